"""Scoring someone's own predictions: plans, as text, and answers to awareness questions."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from homebody.errors import InputError, suggestion
from homebody.evaluation.answer_files import Ids, Row, compare_ids, rows_of, tidied, unique, values_in
from homebody.hub.progress import Progress
from homebody.hub.records import Record
from homebody.language.bertscore import BertScorer
from homebody.metrics.awareness import Accuracy, Key, accuracy, accuracy_by_group, marked
from homebody.metrics.intervals import Estimate, mean
from homebody.metrics.orders import Listed, Tree
from homebody.metrics.text import best_bertscore, best_bleu
from homebody.plans.sketches import MAX_DEPTH, MAX_STEPS
from homebody.plans.vocabulary import explained
from homebody.plans.wording import unmarked

MAX_LETTERS = 50_000
"""In one plan."""
MAX_RUNS = 100
ACTIVITY_FIELDS = ("activity", "any_order", "steps")
NOT_ANY_ORDER = ("anyorder", "any-order", "any order", "interchangeable", "unordered")
"""A plan may have fields of its author's, but to pass over one of these would change its score."""

log = logging.getLogger("homebody.evaluation")


@dataclass(frozen=True)
class Reference:
    id: str
    goal: str
    orders: Tree | Listed


class PlanScore(Record):
    id: str
    sentence_bleu: float
    bertscore: float


class PlanScores(Ids):
    sentence_bleu: Estimate
    bertscore: Estimate
    bertscore_model: str
    empty: tuple[str, ...]
    """Predictions with no step. They score 0."""
    approximate: tuple[str, ...]
    """References with too many orders to try them all, for one score or both."""
    plans: tuple[PlanScore, ...]


class AwarenessScores(Ids, Accuracy):
    groups: dict[str, Accuracy]


def score_awareness(predictions: Path, references: Path) -> AwarenessScores:
    """Every reference counts once in each run. A prediction names its run in `run`, if there are several."""
    unique(wanted := list(rows_of(values_in(references))))
    keys, runs = list(map(_key, wanted)), dict[str, list[tuple[str, list[int | None]]]]()
    for row in rows_of(values_in(predictions)):
        runs.setdefault(str(row.fields.get("run", "")), []).append((row.id, _numbers(row.required("answers"))))
        if len(runs) > MAX_RUNS:
            raise InputError(
                row.where, f"begins run number {MAX_RUNS + 1}", 'Give the lines of one run the same "run".'
            )
    firsts = [dict(reversed(run)) for run in runs.values()]
    questions = [
        marked(key, key.route or row.id, [first.get(row.id) for first in firsts])
        for row, key in zip(wanted, keys, strict=True)
    ]
    compared = [dict(compare_ids([id_ for id_, _ in run], [row.id for row in wanted])) for run in runs.values()]
    ids = {name: tuple(dict.fromkeys(id_ for run in compared for id_ in run[name])) for name in Ids.model_fields}
    return AwarenessScores(**ids, **dict(accuracy(questions)), groups=accuracy_by_group(questions))


def _key(row: Row) -> Key:
    """Another's references may have the sentences themselves."""
    answers, sentences = _numbers(row.required("answers")), row.fields.get("sentences")
    count = len(sentences) if isinstance(sentences, list) else sentences
    try:
        return Key.model_validate({**row.fields, "answers": answers, "sentences": count})
    except ValidationError as error:
        raise explained(error, row.where, Key.model_fields, "docs/awareness.md") from error


def _numbers(written: object) -> list[int | None]:
    """2, 2.0 and "2" are one number, and a lone one is a list of one. Anything else is None."""
    found = (
        re.fullmatch(r"\s*(\d{1,9})(\.0*)?\s*", str(one))
        for one in (written if isinstance(written, list) else [written])
    )
    return [int(number[1]) if number else None for number in found]


def score_plans(predictions: Path, references: Path, scorer: BertScorer) -> PlanScores:
    """Every reference counts once in the means. Both files are checked whole before anything is scored."""
    predicted = [(row.id, _tree(row).steps) for row in rows_of(values_in(predictions))]
    wanted, first = read_references(references), dict(reversed(predicted))
    plans, approximate, progress = [], [], Progress(log)
    for reference in wanted:
        steps = first.get(reference.id, ())
        bleu, bert = best_bleu(steps, reference.orders), best_bertscore(steps, reference.orders, scorer)
        plans.append(PlanScore(id=reference.id, sentence_bleu=bleu.value, bertscore=bert.value))
        approximate += [reference.id] * (bleu.approximate or bert.approximate)
        progress.note("Scored %d of %d plans", len(plans), len(wanted))
    goals = [(one.goal.casefold(), "" if one.goal else one.id) for one in wanted]
    return PlanScores(
        **dict(compare_ids([id_ for id_, _ in predicted], [one.id for one in wanted])),
        sentence_bleu=mean([one.sentence_bleu for one in plans], goals=goals),
        bertscore=mean([one.bertscore for one in plans], goals=goals),
        bertscore_model=scorer.model,
        empty=tuple(one.id for one in wanted if first.get(one.id) == ()),
        approximate=tuple(approximate),
        plans=tuple(plans),
    )


def read_references(path: Path) -> Sequence[Reference]:
    values = values_in(path)
    if isinstance(whole := values[0][1], dict) and {"format", "content"} <= whole.keys():
        from homebody.hub.suites import read_suite  # It brings the world and the executor with it.

        cases = read_suite(path).cases
        return [Reference(case.id, case.goal, Listed(case.orders, case.all_orders, case.tree)) for case in cases]
    unique(rows := list(rows_of(values)))
    return list(map(_reference, rows))


def _reference(row: Row) -> Reference:
    if not (tree := _tree(row)).steps:
        raise InputError(row.where, "the reference has no steps", "Give it some, or take it out.")
    return Reference(row.id, tidied(str(row.fields.get("goal") or "")), tree)


def _tree(row: Row) -> Tree:
    """Steps are kept in their own words, whether or not the vocabulary has them."""
    row.required("steps")
    if misspelt := [name for name in NOT_ANY_ORDER if name in row.fields]:
        raise InputError(row.where, f'unknown field "{misspelt[0]}"', 'Did you mean "any_order"?')
    tree = _branch(row.fields, row.where, f"{row.where}, step ", depth=1)
    if len(tree.steps) > MAX_STEPS or sum(map(len, tree.steps)) > MAX_LETTERS:
        raise InputError(row.where, f"has more than {MAX_STEPS:,} steps or {MAX_LETTERS:,} letters", "Shorten it.")
    return tree


def _branch(fields: Mapping[str, object], where: str, prefix: str, depth: int) -> Tree:
    if depth > MAX_DEPTH:
        raise InputError(where, f"activities are nested deeper than {MAX_DEPTH} levels", "Flatten them.")
    if (any_order := fields.get("any_order")) not in (None, True, False):
        raise InputError(where, '"any_order" is neither true nor false', "Write one of them, without quotes.")
    written = [] if fields["steps"] is None else fields["steps"]
    if isinstance(written, str):
        written = [unmarked(line) for line in written.splitlines()]
    if not isinstance(written, list):
        raise InputError(where, '"steps" is not a list', 'Write it as ["walk to sink", "wash hands"].')
    return Tree(tuple(_parts(written, prefix, depth)), bool(any_order))


def _parts(written: Sequence[object], prefix: str, depth: int) -> Iterator[str | Tree]:
    for number, part in enumerate(written, 1):
        where = f"{prefix}{number}"
        if isinstance(part, str):
            yield from filter(None, [tidied(part)])
        elif not (isinstance(part, dict) and "steps" in part):
            remedy = 'Write it as "walk to sink", or as {"any_order": true, "steps": [...]}.'
            raise InputError(where, "neither a text nor an activity with steps", remedy)
        elif unknown := [name for name in part if name not in ACTIVITY_FIELDS]:
            remedy = suggestion(unknown[0], ACTIVITY_FIELDS) or f"An activity has {', '.join(ACTIVITY_FIELDS)}."
            raise InputError(where, f'unknown field "{unknown[0]}"', remedy)
        elif (tree := _branch(part, where, f"{where}.", depth + 1)).steps:
            yield tree
