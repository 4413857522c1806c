"""What both local decoders choose a token by: the grammar of a schema, and chance that the request fixes."""

from typing import Any

import torch
from llguidance import LLMatcher, LLTokenizer

from homebody.language.requests import Request
from homebody.storage import digest

AS_DUMPED: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
SEED_DIGITS = 15


def grammar_of(schema: dict[str, Any], tokenizer: LLTokenizer) -> LLMatcher:
    """JSON as `json.dumps` writes it. A small model would ramble in white space."""
    return LLMatcher(tokenizer, LLMatcher.grammar_from_json_schema(schema, defaults=AS_DUMPED), log_level=0)


def held_to(grammar: LLMatcher, logits: torch.Tensor) -> torch.Tensor:
    """With the tokens that cannot come next ruled out."""
    allowed = torch.frombuffer(bytearray(grammar.compute_logit_bias()), dtype=torch.uint8)[: len(logits)]
    return logits.masked_fill(allowed == 0, -torch.inf)


def chance_for(request: Request) -> torch.Generator:
    return torch.Generator().manual_seed(int(digest(request.spelt_out())[:SEED_DIGITS], 16))
