"""What is left of a request's readings once the goal has ruled out some objects and actions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from homebody.agent.adaptation import names_in
from homebody.agent.reading import Reading
from homebody.agent.requests import Request
from homebody.agent.substitution import stand_ins, swapped
from homebody.plans.outcome import outcome_of
from homebody.plans.steps import Step, type_of
from homebody.plans.tree import Activity, Branch, Plan
from homebody.plans.vocabulary import Vocabulary

STAND_IN_COST = 0.1
MAX_STAND_INS = 3


def allowed(readings: Sequence[Reading], request: Request, least: float, vocabulary: Vocabulary) -> list[Reading]:
    """Those that can do without it, best first. One that matches under `least` must be for the same end as the best
    of all: juice will do for "a drink, but not water", and drying the dishes will not do for washing them.
    """
    kept = []
    for reading in readings:
        if reading.match >= least or purpose(reading.plan) & purpose(readings[0].plan):
            if plan := _spared(reading.plan, request, vocabulary):
                kept.append(replace(reading, plan=plan))
            elif reading.match >= least:
                changed = _with_stand_ins(reading.plan, request, vocabulary)
                others = islice(filter(None, (_spared(one, request, vocabulary) for one in changed)), MAX_STAND_INS)
                kept += [replace(reading, plan=plan, match=reading.match - STAND_IN_COST) for plan in others]
    return sorted(kept, key=lambda reading: -reading.match)


def purpose(plan: Plan) -> set[object]:
    """What a plan is for, whatever it is done with: its last event, or else the last state that it brings about."""
    events = [one.subject for one in plan.end_state if one.relation == "did"]
    return {*events[-1:]} or {*[(one.subject, one.value) for one in plan.end_state if one.subject == "dirty"][-1:]}


def _excluded_types(request: Request, vocabulary: Vocabulary) -> set[str]:
    return {name for one in request.excluded for name in (one, *vocabulary.types.get(one, ()))}


def _with_stand_ins(plan: Plan, request: Request, vocabulary: Vocabulary) -> Iterator[Plan]:
    """With like things for the one excluded thing that it uses."""
    excluded, names = _excluded_types(request, vocabulary), names_in(plan)
    for name in [name for name in names if name in excluded][:1]:
        others = (other for other in stand_ins(name, plan, vocabulary) if other not in (*excluded, *names))
        yield from (swapped(plan, name, other) for other in others)


def _spared(plan: Plan, request: Request, vocabulary: Vocabulary) -> Plan | None:
    """Less its forbidden steps and its interchangeable parts with an excluded object. None if that is not enough."""
    names = _excluded_types(request, vocabulary)

    def uses_excluded(objects: Sequence[str]) -> bool:
        return not names.isdisjoint(map(type_of, objects))

    def is_dropped(part: Step | Activity, branch: Branch) -> bool:
        steps = [part] if isinstance(part, Step) else part.steps()
        is_forbidden = all(step.action in request.forbidden for step in steps)
        is_detour = isinstance(part, Step) and part.action == "walk" and uses_excluded(part.objects)
        return is_forbidden or is_detour or (branch.any_order and any(uses_excluded(step.objects) for step in steps))

    spared = plan.model_copy(update={"parts": _pruned(plan, is_dropped)})
    if any(uses_excluded(step.objects) for step in spared.steps()):
        return None
    if spared.steps() == plan.steps():
        # Water is drunk without being named by any step.
        return None if any(uses_excluded(one.objects) for one in plan.end_state) else plan
    outcome = outcome_of(spared.steps(), vocabulary)
    if not any(vocabulary.actions[step.action].is_work for step in spared.steps()):
        return None
    return spared.model_copy(update={"goal": f"{plan.goal}, with no {request.ruled_out}", "end_state": outcome})


def _pruned(branch: Branch, is_dropped: Callable[[Step | Activity, Branch], bool]) -> tuple[Step | Activity, ...]:
    kept = (part for part in branch.parts if not is_dropped(part, branch))
    parts = (
        one if isinstance(one, Step) else one.model_copy(update={"parts": _pruned(one, is_dropped)}) for one in kept
    )
    return tuple(part for part in parts if isinstance(part, Step) or part.parts)
