"""A folder of questions. What a model may see is in one file, and the answers are in another."""

from bisect import insort
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar, get_args

from pydantic import BaseModel, Field, ValidationError

from homebody.awareness.lines import each_line, line_writer
from homebody.awareness.rxr import MAX_SENTENCES, Dropped
from homebody.awareness.settings import Kind
from homebody.awareness.sheets import VIDEO_FRAMES, read_sheet
from homebody.errors import InputError
from homebody.hub.records import FORMAT, Record, write_record
from homebody.hub.shuffling import shuffled
from homebody.metrics.awareness import Key
from homebody.plans.vocabulary import explained
from homebody.simulator.views import SURROUND_VIEWS
from homebody.storage import atomic, check_format, digest

QUESTIONS, REFERENCES, DROPPED, SUMMARY = "questions.jsonl", "references.jsonl", "dropped.jsonl", "summary.json"
PAGE = "docs/awareness.md"
NAME_LETTERS = 20

KINDS: tuple[Kind, ...] = get_args(Kind)
M = TypeVar("M", bound=BaseModel)


class NoQuestionsError(InputError):
    """Every record was dropped, or there was none."""


class Question(Record):
    id: str
    kind: Kind
    language: str
    generated: bool
    sentences: Annotated[tuple[str, ...], Field(min_length=2, max_length=MAX_SENTENCES)]
    observations: Annotated[tuple[Path, ...], Field(min_length=1, max_length=MAX_SENTENCES)]

    @property
    def views(self) -> int:
        """In each observation."""
        return SURROUND_VIEWS if self.kind == "panorama" else VIDEO_FRAMES

    def pictures(self) -> list[bytes]:
        return [read_sheet(path) for path in self.observations]


Answered = tuple[Question, tuple[int, ...]]


class _Reference(Key):
    id: str
    scene: str


@dataclass(frozen=True)
class Shown:
    """An instruction with what is seen at the ends of its sentences."""

    name: str
    kind: Kind
    scene: str
    route: str
    language: str
    generated: bool
    sentences: tuple[str, ...]
    viewpoints: tuple[int, ...]
    sheets: dict[int, bytes]
    """By the sentence's number, from 1."""


class Built(Record):
    questions: dict[Kind, int]
    observations: int
    dropped: int
    pixels: int
    seed: int


def write_questions(items: Iterable[Shown | Dropped], folder: Path, pixels: int, seed: int) -> Built:
    """One item at a time. Names, order and the times of files follow from the pictures' bytes, never from answers."""
    counts, observations, dropped, first = Counter[Kind](), 0, 0, None
    with (
        line_writer(folder / DROPPED) as drop,
        line_writer(folder / REFERENCES) as refer,
        line_writer(folder / QUESTIONS) as ask,
    ):
        for item in items:
            if isinstance(item, Dropped):
                drop({"format": FORMAT, **dict(item)})
                dropped, first = dropped + 1, first or item
                continue
            for question, reference in _stored(item, folder, seed):
                ask({"format": FORMAT, **dict(question)})
                refer({"format": FORMAT, "id": question.id, **dict(reference)})
                counts[item.kind] += 1
            observations += len(item.sheets)
        if not counts:
            why = f": {dropped:,} were dropped, first {first.where} ({first.why})" if first else ""
            raise NoQuestionsError(folder, f"no record gave a question{why}", f"See {PAGE}.")
    built = Built(questions=counts, observations=observations, dropped=dropped, pixels=pixels, seed=seed)
    write_record(folder / SUMMARY, built)
    return built


def _stored(item: Shown, folder: Path, seed: int) -> Iterator[tuple[Question, _Reference]]:
    names = {number: digest(str(seed), content)[:NAME_LETTERS] for number, content in item.sheets.items()}
    # Equal pictures have one name, and a stable sort would leave them in the order of their sentences.
    order = sorted(shuffled(names, lambda number: f"{item.name} {number}", seed), key=names.__getitem__)
    files = {number: Path("pictures", names[number][:2], f"{names[number]}.jpg") for number in order}
    for number, file in files.items():
        with atomic(folder / file) as partial:
            partial.write_bytes(item.sheets[number])
    for place, numbers in enumerate([order] if item.kind == "panorama" else ([number] for number in order)):
        question = Question(
            id=digest(item.name, item.kind, str(place), str(seed))[:NAME_LETTERS],
            kind=item.kind,
            language=item.language,
            generated=item.generated,
            sentences=item.sentences,
            observations=tuple(files[number] for number in numbers),
        )
        reference = _Reference(
            id=question.id,
            kind=item.kind,
            language=item.language,
            answers=tuple(numbers),
            sentences=len(item.sentences),
            viewpoints=item.viewpoints,
            route=item.route,
            scene=item.scene,
        )
        yield question, reference


def read_questions(folder: Path) -> Iterator[Question]:
    """One at a time, with the pictures' whole paths."""
    for where, question in _each(folder / QUESTIONS, Question):
        if any(path.is_absolute() or ".." in path.parts for path in question.observations):
            raise InputError(where, "a picture is outside the folder", "Give paths that start at it.")
        if len(question.observations) != (len(question.sentences) if question.kind == "panorama" else 1):
            raise InputError(where, "has the wrong number of observations", f"See {PAGE}.")
        yield question.model_copy(update={"observations": tuple(folder / path for path in question.observations)})


def with_answers(folder: Path) -> Iterator[Answered]:
    references = _each(folder / REFERENCES, _Reference)
    for question in read_questions(folder):
        where, reference = next(references, (str(folder / REFERENCES), None))
        asked = (question.id, len(question.sentences), len(question.observations))
        if reference is None or (reference.id, reference.choices, len(reference.answers)) != asked:
            raise InputError(where, f'does not answer question "{question.id}"', "Build the questions again.")
        yield question, reference.answers


def drawn(folder: Path, count: int, languages: Collection[str]) -> dict[Kind, list[Answered]]:
    """Up to `count` of each kind with their answers, at random: ids are hashes, and the least are taken, in order."""
    kept: dict[Kind, list[Answered]] = {kind: [] for kind in KINDS}
    for question, answers in with_answers(folder):
        if question.language in languages:
            insort(kept[question.kind], (question, answers), key=lambda pair: pair[0].id)
            del kept[question.kind][count:]
    return kept


def check_apart(taught: Path, held: Path) -> None:
    """RxR's val_seen has new routes in the training homes, so it is routes that two folders must not share."""
    if both := _routes_of(taught) & _routes_of(held):
        raise InputError(held, f'shares the route "{min(both)}" with {taught}', "Validate on routes of their own.")


def _routes_of(folder: Path) -> set[str]:
    return {reference.route or reference.id for _, reference in _each(folder / REFERENCES, _Reference)}


def _each(path: Path, kind: type[M]) -> Iterator[tuple[str, M]]:
    if not path.is_file():
        raise InputError(path.parent, f"has no {path.name}", "Give a folder that `homebody awareness build` wrote.")
    for where, record in each_line(path):
        check_format(where, record.pop("format", None) if isinstance(record, dict) else None, FORMAT)
        try:
            yield where, kind.model_validate(record)
        except ValidationError as error:
            raise explained(error, where, kind.model_fields, PAGE) from error
