"""The activities that trials are made of, each tried alone in the home."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from homebody.hub.dynamic.stating import actions_for, deeds_of, stated
from homebody.hub.dynamic.wording import tables
from homebody.hub.pool import Entry, Part, as_clause
from homebody.hub.rehearsal import ordinary_end
from homebody.hub.shuffling import shuffled
from homebody.plans.predicates import Predicate
from homebody.plans.steps import Step
from homebody.plans.tree import Activity, Plan
from homebody.plans.vocabulary import default_vocabulary
from homebody.world.goals import unreached
from homebody.world.rules import apply
from homebody.world.state import World

MAX_STEPS = 16
"""Written steps of one activity. A trial may hold two."""
PLANS_TRIED = 4
"""For one goal in one home. ActivityPrograms has dozens of some."""


@dataclass(frozen=True)
class Job:
    plan: Plan
    family: str
    deeds: tuple[Predicate, ...]
    steps: tuple[Step, ...]
    """As done in this home, up to the one that achieves its deeds."""
    room: str
    """Where that is."""
    end: World

    @property
    def activity(self) -> Activity:
        return Activity(name=self.clause, parts=self.plan.parts, any_order=self.plan.any_order)

    @property
    def clause(self) -> str:
        return as_clause(self.plan.goal)

    @property
    def sort(self) -> str:
        """Such as `chores`. Empty if it is of none, or of several."""
        actions = {action.name for one in self.deeds for action in actions_for(one, default_vocabulary())}
        verb = self.clause.split()[0]
        sorts = [name for name, sort in tables().sorts.items() if actions & sort.actions and verb in sort.verbs]
        return sorts[0] if len(sorts) == 1 else ""


def fair_entries(entries: Sequence[Entry], part: Part) -> list[Entry]:
    """The part's short seeds whose goals say what they are judged by."""
    seeds = (one for one in entries if one.part == part and not one.model and len(one.plan.steps()) <= MAX_STEPS)
    plans = ((one, stated(one.plan, default_vocabulary())) for one in seeds)
    return [one.model_copy(update={"plan": plan}) for one, plan in plans if plan]


def jobs_in(start: World, entries: Sequence[Entry], seed: int) -> list[Job]:
    """One for each goal that this home can serve."""
    by_goal = defaultdict(list)
    for entry in shuffled(entries, lambda entry: f"{start.home.name} {entry.plan.id}", seed):
        by_goal[entry.plan.goal.casefold()].append(entry)
    found = (next(_served(alike[:PLANS_TRIED], start), None) for alike in by_goal.values())
    return [job for job in found if job]


def _served(entries: Sequence[Entry], start: World) -> Iterator[Job]:
    for entry in entries:
        deeds = deeds_of(entry.plan, start.vocabulary)
        if deeds and unreached(start, deeds) and (end := ordinary_end(entry.plan, start)):
            done = next(one for one in accumulate(end.history, apply, initial=start) if not unreached(one, deeds))
            yield Job(entry.plan, entry.family, deeds, done.history, done.room, end)
