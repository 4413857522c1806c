"""Scoring and writing with a Hugging Face causal network."""

import json
from functools import cached_property
from itertools import takewhile
from typing import Any

import torch
from llguidance import LLMatcher, LLTokenizer, hf
from pydantic import BaseModel
from transformers import AutoModelForCausalLM, DynamicCache

from homebody.errors import InputError
from homebody.language.checkpoints import Checkpoint
from homebody.language.choosing import chance_for, grammar_of, held_to
from homebody.language.echoes import echo
from homebody.language.kernels import attend_blockwise
from homebody.language.prefix_tree import PrefixTree, pack
from homebody.language.requests import Reply, Request, before


class Decoder:
    """The network, with the keys and values of the last prompt kept for the next one that begins as it did."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self.tokenizer, self.network = checkpoint.load(AutoModelForCausalLM, packed=True)
        attend_blockwise(self.network)
        self.name = checkpoint.identity.name
        self._cache = DynamicCache()
        self._cached: list[int] = []

    def answer(self, request: Request) -> Reply:
        if not (context := self._encoded(request)):
            raise ValueError("the prompt needs some text")
        ways = {"score": self._scored, "suggest": self._suggested, "generate": self._written, "ask": self._written}
        return ways[request.kind](context, request)

    def _encoded(self, request: Request) -> list[int]:
        if request.kind != "ask" or not self.tokenizer.chat_template:
            return list(self.tokenizer.encode("\n".join(request.turns)))
        chat = self.tokenizer.apply_chat_template(request.messages, add_generation_prompt=True, tokenize=False)
        return list(self.tokenizer.encode(chat, add_special_tokens=False))

    def _scored(self, context: list[int], request: Request) -> Reply:
        endings = [self.tokenizer.encode(text, add_special_tokens=False) for text in request.candidates]
        if not all(endings):
            raise ValueError("every candidate needs some text")
        # An ending's last token predicts nothing that is needed, and the prompt's last predicts every first one.
        tree = pack([[context[-1], *ending[:-1]] for ending in endings])
        logs = self._logits(context[:-1], tree).log_softmax(-1)
        means = (float(logs[list(path), ending].mean()) for path, ending in zip(tree.paths, endings, strict=True))
        scores = dict(zip(request.candidates, means, strict=True))
        return Reply(scores=scores, input_tokens=len(context) + sum(map(len, endings)))

    def _suggested(self, context: list[int], request: Request) -> Reply:
        """A beam search to the end of the line, with the whole beam in each pass."""
        beam: dict[tuple[int, ...], float] = {(): 0.0}
        grown: list[tuple[int, ...]] = []
        for _ in range(request.max_tokens):
            if not (growing := [line for line in beam if not self._ends_line(line)]):
                break
            # Each line is one token longer than an earlier one, and so is one more node of the tree.
            tree = pack([[context[-1], *line] for line in (*grown, *growing)])
            logs = self._logits(context[:-1], tree, done=len(grown)).log_softmax(-1)
            grown += growing
            for line, values, tokens in zip(growing, *logs.topk(request.count), strict=True):
                so_far = beam.pop(line)
                beam |= {(*line, int(token)): so_far + float(log) for log, token in zip(values, tokens, strict=True)}
            beam = dict(sorted(beam.items(), key=lambda pair: -pair[1])[: request.count])
        scores: dict[str, float] = {}
        for line, total in beam.items():
            text = before(self.tokenizer.decode(line, skip_special_tokens=True), ["\n"])
            scores.setdefault(text, total / max(len(line), 1))
        return Reply(scores=scores, input_tokens=len(context), output_tokens=sum(map(len, beam)))

    def _ends_line(self, line: tuple[int, ...]) -> bool:
        return self.tokenizer.eos_token_id in line or "\n" in self.tokenizer.decode(line[-1:])

    def _written(self, context: list[int], request: Request) -> Reply:
        grammar = self._grammar(request.schema) if request.schema else None
        chance = chance_for(request)
        tokens, text, has_ended = list[int](), "", False
        ahead: dict[tuple[int, ...], torch.Tensor] = {}
        while len(tokens) < request.max_tokens and not has_ended:
            # What the grammar leaves no choice in needs no pass of its own.
            if not (new := grammar.compute_ff_tokens()[: request.max_tokens - len(tokens)] if grammar else []):
                if tuple(tokens) not in ahead:
                    ahead = self._looking_ahead(context, tokens)
                new = [_picked(ahead[tuple(tokens)], grammar, request.temperature, chance)]
            if grammar and not grammar.consume_tokens(new):
                raise RuntimeError(f"the grammar failed: {grammar.get_error()}")
            tokens += new
            text = self.tokenizer.decode(tokens, skip_special_tokens=True)
            has_ended = self.tokenizer.eos_token_id in new or any(mark in text for mark in request.stop)
            has_ended |= bool(grammar and grammar.is_stopped())
        fault = None if has_ended or not grammar else "cut_short"
        return Reply(text=text, fault=fault, input_tokens=len(context), output_tokens=len(tokens))

    def _looking_ahead(self, context: list[int], tokens: list[int]) -> dict[tuple[int, ...], torch.Tensor]:
        """The logits after this reply so far, and after each longer one that goes on as is guessed, from one pass."""
        *known, last = whole = [*context, *tokens]
        guess = echo(whole)[: max(self.network.config.max_position_embeddings - len(whole), 0)]
        logits = self._logits(known, pack([[last, *guess]]))
        return {(*tokens, *guess[:length]): row for length, row in enumerate(logits)}

    def _grammar(self, schema: type[BaseModel]) -> LLMatcher:
        """Every object is closed, or a small model would ramble in fields of its own."""
        closed = json.loads(json.dumps(schema.model_json_schema()), object_hook=_closed)
        if (matcher := grammar_of(closed, self._grammar_tokenizer)).is_error():
            raise InputError(
                f"schema {schema.__name__}", f"cannot be a grammar ({matcher.get_error()})", "Simplify it."
            )
        return matcher

    @cached_property
    def _grammar_tokenizer(self) -> LLTokenizer:
        return hf.from_tokenizer(self.tokenizer, n_vocab=self.network.config.vocab_size)

    @torch.inference_mode()
    def _logits(self, context: list[int], tree: PrefixTree, done: int = 0) -> torch.Tensor:
        """The next-token logits at the nodes of a tree that follows the context, from one pass.

        The first `done` nodes are left out. They must be the whole tree of the last pass, after the same context.
        """
        limit = self.network.config.max_position_embeddings
        if len(context) + tree.depths.max() >= limit:
            raise InputError(f'model "{self.name}"', f"reads at most {limit} tokens", "Use fewer examples.")
        shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(context, self._cached, strict=False)))
        self._cached, kept = context[:shared], shared + done
        if surplus := self._cache.get_seq_length() - kept:
            self._cache.crop(-surplus)
        size, fresh = len(context) + len(tree.tokens), len(tree.tokens) - done
        sees = torch.ones(size - kept, size, dtype=torch.bool).tril(kept)
        sees[-fresh:, len(context) :] = torch.from_numpy(tree.sees[done:])
        output = self.network(
            input_ids=torch.tensor([[*context, *tree.tokens][kept:]]),
            position_ids=torch.tensor([[*range(len(context)), *(len(context) + tree.depths)][kept:]]),
            attention_mask=torch.where(sees, 0.0, torch.finfo(torch.float32).min)[None, None],
            cache=self._cache,
            use_cache=True,
            logits_to_keep=fresh,
        )
        self._cached = [*context, *tree.tokens[: len(tree.paths[0])]]
        logits: torch.Tensor = output.logits[0]
        return logits


def _picked(logits: torch.Tensor, grammar: LLMatcher | None, temperature: float | None, chance: torch.Generator) -> int:
    if grammar:
        logits = held_to(grammar, logits)
    return int(
        torch.multinomial((logits / temperature).softmax(-1), 1, generator=chance) if temperature else logits.argmax()
    )


def _closed(node: dict[str, Any]) -> dict[str, Any]:
    return {"additionalProperties": False, **node} if node.get("type") == "object" and "properties" in node else node
