"""Room-Across-Room's guide annotations, and the moment at which each of their sentences ends."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, ValidationError

from homebody.awareness.lines import each_line
from homebody.awareness.sentences import sentence_spans
from homebody.awareness.traces import Trace, read_trace
from homebody.errors import InputError
from homebody.hub.records import FORMAT, Record
from homebody.storage import check_format

TRACES = "pose_traces"
MAX_SENTENCES = 10
OVERRUN_S = 2.0
"""How long after its trace a recording may end."""

Name = Annotated[str, Field(pattern=r"^\w[\w.-]{0,99}$")]


class Word(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    word: Annotated[str, Field(max_length=1000)]
    start_time: float | None = None
    end_time: float | None = None


class Guide(BaseModel):
    """The fields of RxR's that are needed here."""

    model_config = ConfigDict(frozen=True)

    instruction_id: NonNegativeInt
    path_id: int
    split: Name
    scan: Name
    language: Annotated[str, Field(pattern=r"^[a-z]{2,3}(-\w{1,8})*$")]
    timed_instruction: Annotated[tuple[Word, ...], Field(max_length=10_000)]
    generated: bool = False
    """Not in RxR, whose instructions are all people's."""


class Dropped(Record):
    where: str
    why: str


@dataclass(frozen=True, eq=False)
class Instruction:
    guide: Guide
    trace: Trace
    sentences: tuple[str, ...]
    ends: tuple[float, ...]
    """When the last word of each sentence has been said."""


def guides_file(folder: Path, split: str) -> Path:
    return folder / f"rxr_{split}_guide.jsonl.gz"


def trace_file(folder: Path, split: str, instruction_id: int) -> Path:
    return folder / TRACES / f"rxr_{split}" / f"{instruction_id:06}_guide_pose_trace.npz"


def read_guides(path: Path) -> Iterator[Guide | Dropped]:
    for where, record in each_line(path):
        if isinstance(record, dict) and "format" in record:
            check_format(where, record["format"], FORMAT)
        try:
            yield Guide.model_validate(record)
        except ValidationError as error:
            fault = error.errors()[0]
            yield Dropped(where=where, why=f"{'.'.join(map(str, fault['loc'])) or 'the record'}: {fault['msg']}")


def scene_shares(path: Path, limit: int) -> dict[str, int]:
    """How many instructions each scene gives, of `limit` in all: its share of the file's. The first gives some."""
    counts = sorted(Counter(guide.scan for guide in read_guides(path) if isinstance(guide, Guide)).items())
    sums = list(accumulate((count for _, count in counts), initial=0))
    ends = [-(-min(limit, sums[-1]) * one // max(sums[-1], 1)) for one in sums]
    return {scan: stop - first for (scan, _), (first, stop) in zip(counts, pairwise(ends), strict=True) if stop > first}


def timed_sentences(words: tuple[Word, ...]) -> list[tuple[str, float | None]]:
    """Each sentence, and the time of the last of its words that has one. A word may belong to two sentences."""
    text = " ".join(word.word for word in words)
    starts = list(accumulate((len(word.word) + 1 for word in words), initial=0))
    sentences = []
    for first, stop in sentence_spans(text):
        own = (word for word, at in zip(words, starts, strict=False) if at < stop and at + len(word.word) > first)
        times = [time for word in own for time in (word.start_time, word.end_time) if time is not None]
        sentences.append((" ".join(text[first:stop].split()), times[-1] if times else None))
    return sentences


def aligned(guide: Guide, trace_path: Path) -> Instruction | Dropped:
    def dropped(why: str) -> Dropped:
        return Dropped(where=f"instruction {guide.instruction_id}", why=why)

    timed = timed_sentences(guide.timed_instruction)
    if len(timed) < 2:
        return dropped("fewer than two sentences, so there is nothing to ask")
    if len(timed) > MAX_SENTENCES:
        return dropped(f"more than {MAX_SENTENCES} sentences")
    if len(ends := tuple(end for _, end in timed if end is not None)) < len(timed):
        return dropped("a sentence has no word with a time")
    if any(later < earlier for earlier, later in pairwise(ends)):
        return dropped("a sentence ends before the one that it follows")
    try:
        trace = read_trace(trace_path)
    except InputError as error:
        return dropped(f"{error.where}: {error.cause}")
    if ends[-1] > trace.times[-1] + OVERRUN_S:
        return dropped("its pose trace ends before its last word")
    return Instruction(guide, trace, tuple(sentence for sentence, _ in timed), ends)
