"""One folder of questions from several, or from part of one. Pictures are linked, not copied."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from homebody.awareness.lines import each_line, line_writer
from homebody.awareness.questions import DROPPED, QUESTIONS, REFERENCES, SUMMARY, Built, Question, drawn, read_questions
from homebody.awareness.settings import Kind
from homebody.errors import InputError
from homebody.hub.linking import link
from homebody.hub.records import read_record, write_record


def join_questions(folders: Sequence[Path], folder: Path) -> Built:
    dropped = 0
    with line_writer(folder / DROPPED) as drop:
        for _, record in (line for source in folders for line in each_line(source / DROPPED)):
            drop(record)
            dropped += 1
    return _gather(folders, folder, None, dropped)


def sample_questions(
    source: Path, folder: Path, count: int, kinds: Collection[Kind], languages: Collection[str]
) -> Built:
    """Up to `count` in all, at random."""
    ids = (one.id for kind, its in drawn(source, count, languages).items() if kind in kinds for one, _ in its)
    if not (chosen := set(sorted(ids)[:count])):
        cause = f"gives no {' or '.join(kinds)} question in {' or '.join(languages)}, of {count} that were asked for"
        raise InputError(source, cause, "Ask for some, of a kind and a language that were built.")
    return _gather([source], folder, chosen, 0)


def _gather(sources: Sequence[Path], folder: Path, chosen: set[str] | None, dropped: int) -> Built:
    counts, observations = Counter[Kind](), 0
    with line_writer(folder / REFERENCES) as refer, line_writer(folder / QUESTIONS) as ask:
        for source in sources:
            for question, asked, reference in _lines(source):
                if chosen is not None and question.id not in chosen:
                    continue
                for picture in question.observations:
                    (target := folder / picture.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
                    link(picture, target)
                ask(asked)
                refer(reference)
                counts[question.kind] += 1
                observations += len(question.observations)
    sizes = {"questions": counts, "observations": observations, "dropped": dropped}
    write_record(folder / SUMMARY, built := read_record(sources[0] / SUMMARY, Built).model_copy(update=sizes))
    return built


def _lines(source: Path) -> Iterator[tuple[Question, object, object]]:
    asked, references = ((record for _, record in each_line(source / name)) for name in (QUESTIONS, REFERENCES))
    return zip(read_questions(source), asked, references, strict=True)
