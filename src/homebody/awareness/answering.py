"""The test: an answerer is put every question of a folder, and sees none of the answers."""

import logging
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import Protocol

from homebody.awareness.lines import line_writer
from homebody.awareness.questions import Question, read_questions
from homebody.hub.progress import Progress
from homebody.hub.records import FORMAT, Record

log = logging.getLogger(__name__)


class Answerer(Protocol):
    def __call__(self, question: Question, run: int) -> Sequence[int] | None:
        """For each observation, the number of its sentence, from 1. None is an invalid answer."""


class Blind:
    """It opens no picture, and takes them to be listed in the order of their sentences. It should score as chance."""

    def __init__(self) -> None:
        self._instruction: object = None
        self._earlier = Counter[int]()

    def __call__(self, question: Question, run: int) -> list[int]:
        if (instruction := (question.kind, question.sentences)) != self._instruction:
            self._instruction, self._earlier = instruction, Counter()
        first = self._earlier[run]
        self._earlier[run] += len(question.observations)
        return [place % len(question.sentences) + 1 for place in range(first, self._earlier[run])]


class Prediction(Record):
    format: int = FORMAT
    id: str
    run: int
    answers: tuple[int, ...] | None


def predictions_of(
    questions: Iterable[Question], answerer: Answerer, runs: int = 1, at_once: int = 1
) -> Iterator[Prediction]:
    """One for each question and run."""
    asked = ((question, run) for question in questions for run in range(1, runs + 1))
    with ThreadPoolExecutor(at_once) as pool:
        while batch := list(islice(asked, at_once)):
            # One at a time they are asked in this thread, so that Ctrl-C need not wait for an answer.
            replies = (pool.map if at_once > 1 else map)(answerer, *zip(*batch, strict=True))
            for (question, run), reply in zip(batch, replies, strict=True):
                yield Prediction(id=question.id, run=run, answers=None if reply is None else tuple(map(int, reply)))


def answer_questions(folder: Path, answerer: Answerer, predictions: Path, runs: int = 1, at_once: int = 1) -> float:
    """Writes a line for each question and run, and gives the seconds that it took."""
    began, progress = time.monotonic(), Progress(log)
    with line_writer(predictions) as write:
        for done, prediction in enumerate(predictions_of(read_questions(folder), answerer, runs, at_once), 1):
            write(prediction)
            progress.note("Answers so far: %d", done)
    return time.monotonic() - began
