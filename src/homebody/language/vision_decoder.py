"""Structured replies from a Hugging Face vision-language network, such as SmolVLM."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from llguidance import hf
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor, DynamicCache

from homebody.errors import InputError
from homebody.language.checkpoints import Checkpoint
from homebody.language.choosing import chance_for, grammar_of, held_to
from homebody.language.requests import Reply, Request
from homebody.language.vision import PicturedRequest


class Prompter:
    """A prompt and its JPEGs as a network's inputs. Each is seen whole: in tiles it would take many times as long."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        try:
            self._processor = AutoProcessor.from_pretrained(checkpoint.folder, trust_remote_code=False)
        except (OSError, ValueError, ImportError) as error:
            cause = f"its processor cannot be loaded ({' '.join(str(error).split())[:200]})"
            raise InputError(f'model "{checkpoint.identity.name}"', cause, f"Check {checkpoint.folder}.") from error

    def inputs(
        self,
        asked: Sequence[tuple[str, Sequence[bytes]]],
        replies: Sequence[str],
        later: Sequence[Mapping[str, Any]] = (),
    ) -> dict[str, torch.Tensor]:
        """A row for each, padded on the right: the prompt, any `later` turns, and what there is of the reply."""
        texts = []
        for (prompt, pictures), reply in zip(asked, replies, strict=True):
            first = [*({"type": "image"} for _ in pictures), {"type": "text", "text": self._plain(prompt)}]
            messages = [{"role": "user", "content": first}, *map(self._in_parts, later)]
            texts.append(
                self._processor.apply_chat_template(messages, add_generation_prompt=True, tokenize=False) + reply
            )
        images = [[Image.open(io.BytesIO(one)).convert("RGB") for one in pictures] for _, pictures in asked]
        options = {"do_image_splitting": False, "padding": True, "padding_side": "right", "return_tensors": "pt"}
        return dict(self._processor(text=texts, images=images, **options))

    def length(self, text: str) -> int:
        return len(self._processor.tokenizer.encode(text, add_special_tokens=False))

    def _in_parts(self, message: Mapping[str, Any]) -> dict[str, Any]:
        return {"role": message["role"], "content": [{"type": "text", "text": self._plain(message["content"])}]}

    def _plain(self, text: str) -> str:
        """An instruction that spells a special token, such as <image>, must stay text."""
        for token in self._processor.tokenizer.added_tokens_decoder.values():
            if token.special:
                text = text.replace(token.content, f"{token.content[0]} {token.content[1:]}")
        return text


class VisionDecoder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._tokenizer, self._network = checkpoint.load(AutoModelForImageTextToText)
        self._where, self._text = f'model "{checkpoint.identity.name}"', self._network.config.get_text_config()
        self._prompter = Prompter(checkpoint)
        self._grammar_tokenizer = hf.from_tokenizer(self._tokenizer, n_vocab=self._text.vocab_size)

    @torch.inference_mode()
    def answer(self, request: Request) -> Reply:
        if not (isinstance(request, PicturedRequest) and request.schema):
            raise ValueError("a local vision model needs pictures and a schema")
        schema = {**request.schema.model_json_schema(), "additionalProperties": False}
        grammar, chance = grammar_of(schema, self._grammar_tokenizer), chance_for(request)
        inputs, cache, tokens = self._inputs(request), DynamicCache(), list[int]()
        read = inputs["input_ids"].shape[1]
        while len(tokens) < request.max_tokens and not grammar.is_stopped():
            # What the grammar leaves no choice in goes through the network with the next token that it does.
            if not (new := grammar.compute_ff_tokens()):
                logits = self._network(**inputs, cache=cache, use_cache=True, logits_to_keep=1).logits[0, -1]
                logits = held_to(grammar, logits)
                if request.temperature:
                    logits = (
                        logits / request.temperature - torch.empty_like(logits).exponential_(generator=chance).log()
                    )
                new, inputs = [int(logits.argmax())], {"input_ids": inputs["input_ids"][:, :0]}
            grammar.consume_tokens(new)
            inputs["input_ids"] = torch.cat([inputs["input_ids"], torch.tensor([new])], dim=1)
            tokens += new
        if grammar.is_error():
            raise RuntimeError(f"the grammar failed: {grammar.get_error()}")
        return Reply(
            text=self._tokenizer.decode(tokens, skip_special_tokens=True),
            fault=None if grammar.is_stopped() else "cut_short",
            input_tokens=read,
            output_tokens=len(tokens),
        )

    def _inputs(self, request: PicturedRequest) -> dict[str, torch.Tensor]:
        inputs = self._prompter.inputs([(request.turns[0], request.pictures)], [""], request.messages[1:])
        if inputs["input_ids"].shape[1] >= (limit := self._text.max_position_embeddings):
            raise InputError(self._where, f"reads at most {limit} tokens", "Use a model that reads more.")
        inputs.pop("attention_mask", None)
        return inputs
