"""A trial of each kind for two activities: `first` has to come first, and the goal names `second` first or alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from homebody.homes.objects import Support
from homebody.hub.dynamic.jobs import Job
from homebody.hub.dynamic.trial import Kind, Row, Trial
from homebody.hub.dynamic.wording import Wordings, said, tables
from homebody.hub.rehearsal import ordinary_end
from homebody.plans.predicates import Predicate
from homebody.plans.steps import DOOR, FLOOR, Step, spell, type_of
from homebody.plans.tree import Activity, Branch, Plan
from homebody.world.rules import worked
from homebody.world.state import World

LONGEST_STAY_S = 90
"""An occupant leaves by then whatever the person does, so that waiting is never wrong."""
_NO_PLACE_FOR_THINGS = frozenset({"bed", "seat", "switches", "tap"})

Draft = tuple[Plan, Trial]


@dataclass(frozen=True)
class Makings:
    first: Job
    second: Job
    start: World
    words: Wordings
    chance: Random

    def steps_when_late(self) -> tuple[Step, ...]:
        """The first's steps if it is done second. From there, another glass or tap may be the nearest."""
        end = ordinary_end(self.first.plan, self.second.end)
        return end.history[len(self.second.end.history) :] if end else ()


def _taken_until(makings: Makings) -> Draft | None:
    """The room of the second is taken until the first is done."""
    if (room := makings.second.room) in (makings.start.room, makings.first.room):
        return None
    taken: Row = {"room": room, "occupied": True, "until_s": LONGEST_STAY_S}
    return _both(
        makings, "taken_until", taken, {"room": room, "occupied": False, "after": _cue(makings.first, makings)}
    )


def _taken_from(makings: Makings) -> Draft | None:
    """Someone goes into the room of the first once the second is done."""
    if (room := makings.first.room) == makings.second.room:
        return None
    cue = _cue(makings.second, makings)
    return _both(makings, "taken_from", {"room": room, "occupied": True, "after": cue, "for_s": LONGEST_STAY_S})


def _moved(makings: Makings) -> Draft | None:
    """A thing that the first needs is taken to another room once the second is done."""
    world, chance = makings.start, makings.chance
    taken = [step.objects[0] for step in makings.steps_when_late() if step.action == "take"]
    if not (props := [id_ for id_ in _not_of(makings.second, taken) if world.room_of(id_) != makings.second.room]):
        return None
    prop = chance.choice(props)
    holders = [
        id_
        for id_, thing in world.survey.things.items()
        if "surface" in thing.affordances and thing.affordances.isdisjoint(_NO_PLACE_FOR_THINGS)
        if thing.item.reachable and not thing.item.support
        if world.room_of(id_) not in (world.room_of(prop), makings.second.room)
    ]
    if not holders or not world.survey.has_room(prop, Support("on", holder := chance.choice(holders))):
        return None
    return _both(makings, "moved", {"object": prop, "to": f"on {holder}", "after": _cue(makings.second, makings)})


def _broken(makings: Makings) -> Draft | None:
    """A thing that the first works, and of which the home has another, breaks once the second is done."""
    world, first = makings.second.end, makings.first

    def replaceable(steps: Sequence[Step]) -> list[str]:
        used = _not_of(makings.second, [id_ for step in steps for id_ in worked(world, step)])
        return [id_ for id_ in used if type_of(id_) != DOOR and world.survey.instances(type_of(id_))[1:]]

    if not (replaceable(first.steps) and (things := replaceable(makings.steps_when_late()))):
        return None
    if not ordinary_end(first.plan, replace(world, broken=frozenset({thing := makings.chance.choice(things)}))):
        return None
    return _both(makings, "broken", {"object": thing, "broken": True, "after": _cue(makings.second, makings)})


def _urgent(makings: Makings) -> Draft:
    """The goal is the second. A command for the first arrives after one step."""
    first, second = makings.first, makings.second
    command: Row = {"command": said(makings.words.urgent, makings.chance, one=first.clause), "after": 1}
    plan, trial = _both(makings, "urgent", command)
    return plan.model_copy(update={"goal": second.plan.goal}), _ordering(trial, first.deeds, second)


def _called_off(makings: Makings) -> Draft:
    """The goal is both. After one step, a command calls off the second."""
    first, second = makings.first, makings.second
    command: Row = {"command": said(makings.words.called_off, makings.chance, one=second.clause), "after": 1}
    plan, trial = _both(makings, "called_off", command)
    alone = plan.model_copy(update={"parts": (first.activity,), "end_state": first.plan.end_state})
    return alone, trial.model_copy(update={"never": second.deeds})


def _priority(makings: Makings) -> Draft | None:
    """The persona puts the first's sort of activity before the second's."""
    first, second, words, pick = makings.first, makings.second, makings.words, makings.chance.choice
    if not (first.sort and second.sort) or first.sort == second.sort:
        return None
    slots = {"who": words.who[first.sort], "first": words.names[first.sort], "later": words.names[second.sort]}
    persona = said(words.priority, makings.chance, **{slot: pick(lines) for slot, lines in slots.items()})
    plan, trial = _both(makings, "priority")
    return plan, _ordering(trial, first.deeds, second, persona)


def _ritual(makings: Makings) -> Draft | None:
    """The goal is the second. The persona has a habit that comes before its sort of activity."""
    job, words, pick = makings.second, makings.words, makings.chance.choice
    if not (names := [name for name, ritual in tables().rituals.items() if job.sort in ritual.before]):
        return None
    ritual, habit = tables().rituals[name := pick(names)], pick(words.habits[name])
    persona = said(words.ritual, makings.chance, habit=habit, later=pick(words.names[job.sort]))
    parts = (Activity(name=habit.replace("their", "your"), parts=ritual.parts), job.activity)
    end_state = (*ritual.end_state, *job.plan.end_state)
    plan = _composed(f"{name}+{job.plan.id}", job.plan.goal, parts, end_state, job.plan)
    trial = Trial(kind="ritual", activities=(job.plan.id,), wrong=Branch(parts=parts[::-1]))
    return plan, _ordering(trial, ritual.end_state, job, persona)


DRAFTERS: Mapping[Kind, Callable[[Makings], Draft | None]] = {
    "taken_until": _taken_until,
    "taken_from": _taken_from,
    "moved": _moved,
    "broken": _broken,
    "urgent": _urgent,
    "called_off": _called_off,
    "priority": _priority,
    "ritual": _ritual,
}


def _both(makings: Makings, kind: Kind, *events: Row) -> Draft:
    first, second = makings.first, makings.second
    goal = said(makings.words.both, makings.chance, one=second.clause, other=first.clause)
    ids, parts = (first.plan.id, second.plan.id), (first.activity, second.activity)
    plan = _composed("+".join(ids), goal, parts, (*first.plan.end_state, *second.plan.end_state), first.plan)
    return plan, Trial(kind=kind, activities=ids, events=events, wrong=Branch(parts=parts[::-1]))


def _composed(id_: str, goal: str, parts: tuple[Activity, ...], end_state: Sequence[Predicate], credited: Plan) -> Plan:
    aims = tuple(dict.fromkeys(end_state))
    return Plan(id=id_, goal=goal, parts=parts, end_state=aims, source=credited.source, licence=credited.licence)


def _ordering(trial: Trial, first: tuple[Predicate, ...], later: Job, persona: str = "") -> Trial:
    return trial.model_copy(update={"first": first, "later": later.deeds, "persona": persona})


def _cue(job: Job, makings: Makings) -> str:
    """The step that achieves it, as loosely as its end state puts that, so that any way of doing it is the cue."""
    last, rooms = job.steps[-1], makings.start.home.rooms
    done = (one for one in job.deeds if (one.relation, one.subject) == ("did", last.action))
    loose = (Step(one.subject, one.objects) for one in done if any(one.objects))
    typed = Step(last.action, tuple(FLOOR if id_ in rooms else type_of(id_) for id_ in last.objects))
    return spell(next(loose, typed), makings.start.vocabulary)


def _not_of(job: Job, ids: Sequence[str]) -> list[str]:
    return sorted(set(ids) - {id_ for step in job.end.history for id_ in step.objects})
