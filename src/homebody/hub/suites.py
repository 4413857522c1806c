"""Frozen suites: goals in homes, each with the reference that an agent is judged by."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Self

from pydantic_core import to_json

from homebody.errors import InputError, UnservableError
from homebody.hub.align import Match, Sample, match_plans
from homebody.hub.dynamic.building import dynamic_matches
from homebody.hub.dynamic.checking import right_replay
from homebody.hub.dynamic.trial import starting_world
from homebody.hub.homes import StoredHome
from homebody.hub.outline import Outline, outline_of
from homebody.hub.pool import Entry
from homebody.hub.records import Record, read_record, write_record
from homebody.hub.rehearsal import rehearse
from homebody.hub.shuffling import by_turns
from homebody.plans.steps import describe
from homebody.storage import digest
from homebody.world.state import World

MAX_ORDERS = 24


class Case(Record):
    id: str
    goal: str
    reference: Match
    """A Dynamic case has its trial here."""
    orders: tuple[tuple[str, ...], ...]
    """The reference's steps in this home, implied ones included, for each of its orders that is right there."""
    all_orders: bool
    """False if the plan has more orders than were tried. Those are then a random sample."""
    tree: Outline | None
    """Where to search for the others. None if there are none, or under a trial, where some may be wrong."""
    path_m: float | None
    """How far the reference walked, if it was performed."""


class Suite(Record):
    name: str
    about: str
    cases: tuple[Case, ...]

    @property
    def sha256(self) -> str:
        """It covers each home's content, by the digest that loading checks, and not where the home lies."""
        return digest(to_json(self.with_homes_in(Path())))

    def with_homes_in(self, folder: Path) -> Self:
        def moved(case: Case) -> Case:
            home = case.reference.home.model_copy(update={"path": folder / case.reference.home.path.name})
            return case.model_copy(update={"reference": case.reference.model_copy(update={"home": home})})

        return self.model_copy(update={"cases": tuple(map(moved, self.cases))})


class _Frozen(Record):
    sha256: str
    suite: Suite


def main_suite(samples: Sequence[Sample], entries: Sequence[Entry], size: int) -> Suite:
    """Verified test samples, one for each activity, and a second from one family only when all families have one."""
    family = {entry.plan.id: entry.family for entry in entries if entry.part == "test"}
    ordinary = (sample for sample in reversed(samples) if not sample.match.trial)
    firsts = {sample.match.plan.id: sample for sample in ordinary if sample.match.plan.id in family}
    leaders = {family[plan]: plan for plan in sorted(firsts, reverse=True)}.values()
    chosen = sorted(firsts.values(), key=lambda sample: (sample.match.plan.id not in leaders, sample.id))[:size]
    cases = [_case(sample.match.plan.goal, sample.match, sample.path_m) for sample in chosen]
    return Suite(name="main", about="held-out activities in held-out homes", cases=tuple(cases))


def dynamic_suite(samples: Sequence[Sample], size: int) -> Suite:
    """Of the verified samples, those with a trial. The kinds take turns."""
    turns: dict[str, list[Sample]] = {}
    for sample in sorted(samples, key=lambda sample: sample.id):
        if sample.match.trial:
            turns.setdefault(sample.match.trial.kind, []).append(sample)
    cases = [_case(sample.match.plan.goal, sample.match, sample.path_m) for sample in by_turns(turns.values())[:size]]
    about = "held-out activities in held-out homes, under events, commands and personas"
    return Suite(name="dynamic", about=about, cases=tuple(cases))


def tuning_suite(entries: Sequence[Entry], homes: Sequence[StoredHome], size: int, seed: int) -> Suite:
    """Dynamic cases to improve an agent on: of these entries' training part, in other words, and never performed."""
    cases = [_case(match.plan.goal, match, None) for match in dynamic_matches(entries, homes, size, seed, "train")]
    return Suite(name="tuning", about="training activities under events, commands and personas", cases=tuple(cases))


def wording_suite(entries: Sequence[Entry], homes: Sequence[StoredHome], size: int, seed: int) -> Suite:
    """Training activities, asked for in the words that the split held back."""
    held = {entry.plan.id: entry.held_wording for entry in entries if entry.held_wording}
    matches = match_plans([entry.plan for entry in entries if entry.held_wording], homes, size, seed)
    once = {match.plan.id: match for match in matches}
    cases = [_case(held[plan], match, None) for plan, match in once.items()]
    return Suite(name="wordings", about="held-out wordings of known activities in held-out homes", cases=tuple(cases))


def _case(goal: str, reference: Match, path_m: float | None) -> Case:
    plan, start = reference.plan, starting_world(reference.home.load(), reference.trial)
    all_orders = plan.variant_count() <= MAX_ORDERS
    orders = (tuple(describe(step, end.vocabulary) for step in end.history) for end in _ends(reference, start))
    return Case(
        id=reference.id,
        goal=goal,
        reference=reference,
        orders=tuple(dict.fromkeys(orders)),
        all_orders=all_orders,
        tree=None if all_orders or reference.trial else outline_of(plan, start, reference.seed),
        path_m=path_m,
    )


def _ends(reference: Match, start: World) -> Iterator[World]:
    """The world after the reference's own order, and after each other that is tried and proves right."""
    plan, trial, seed = reference.plan, reference.trial, reference.seed
    count, chance = plan.variant_count(), Random(seed)
    tried = range(count) if count <= MAX_ORDERS else [chance.randrange(count) for _ in range(MAX_ORDERS)]
    others = (steps for steps in map(plan.variant, tried) if steps != plan.drawn(seed))
    for ordered in (plan, *(plan.model_copy(update={"parts": tuple(steps), "any_order": False}) for steps in others)):
        if not trial:
            with suppress(UnservableError):
                yield rehearse(ordered, start.home, seed)
        elif replay := right_replay(ordered, trial, start, seed):
            yield replay.world


def write_suite(suite: Suite, path: Path) -> None:
    write_record(path, _Frozen(sha256=suite.sha256, suite=suite.with_homes_in(Path())))


def read_suite(path: Path) -> Suite:
    """A suite in a published dataset, whose homes lie in the folder beside its own."""
    frozen = read_record(path, _Frozen)
    if frozen.suite.sha256 != frozen.sha256:
        raise InputError(path, "changed since it was frozen", "Restore it with `dvc checkout`.")
    return frozen.suite.with_homes_in(path.resolve().parent.with_name("homes"))


def read_suites(dataset: Path) -> list[Suite]:
    return [read_suite(path) for path in sorted((dataset / "suites").glob("*.json"))]
