"""Neighbouring requests whose plans overlap. What both would do is done once."""

from collections.abc import Sequence
from dataclasses import replace

from homebody.agent.adaptation import rebuilt
from homebody.agent.english import Lexicon, english
from homebody.agent.reading import Reading, circumstances_of
from homebody.agent.requests import Request
from homebody.plans.steps import PUTS
from homebody.plans.tree import Plan
from homebody.plans.vocabulary import Vocabulary


def carried_on(readings: Sequence[Reading], earlier: Request, later: Request, lexicon: Lexicon) -> list[Reading]:
    """The earlier request's readings, in the later one's place, if they go on to meet it: "make tea and drink it"."""
    actions = lexicon.actions_called(str(later.tokens[0]))
    doing = [one for one in readings if any(p.relation == "did" and p.subject in actions for p in one.plan.end_state)]
    place = circumstances_of([one for one in later.mentions if one.name not in earlier.names], lexicon.vocabulary)
    if not (doing and doing[0] is readings[0] and place and refers_back(earlier, later)):
        return []
    if not (place.room or place.seat):
        return doing
    return [replace(one, circumstances=replace(place, origin=one.circumstances.origin)) for one in doing]


def is_begun_by(plan: Plan, first: Plan, earlier: Request, later: Request) -> bool:
    """Whether the later request's plan would put or pour over again what the earlier one's has."""
    steps = first.steps()
    is_placing = steps[-1].action in ("pour", *PUTS.values())
    return is_placing and set(steps) < set(plan.steps()) and refers_back(earlier, later)


def leaving_to(plan: Plan, following: Plan, vocabulary: Vocabulary) -> Plan:
    """Less a closing step that the next plan is for: the washing of hands in "use the toilet and wash up"."""
    *steps, last = plan.steps()
    action = vocabulary.actions[last.action]
    is_on_oneself = not (action.effects or action.slots_needing("held") or action.slots_needing("same_room"))
    events, later = ({one.subject for one in each.end_state if one.relation == "did"} for each in (plan, following))
    if not (is_on_oneself and last.action in later and events - {last.action}) or last in steps:
        return plan
    end_state = tuple(one for one in plan.end_state if one.subject != last.action)
    return plan.model_copy(
        update={"parts": rebuilt(plan, lambda step: [step] * (step != last)), "end_state": end_state}
    )


def refers_back(earlier: Request, later: Request) -> bool:
    """Whether it does something else with the same thing."""
    is_same = any(one.name in earlier.names and not one.is_indefinite for one in later.mentions)
    return earlier.tokens[0] != later.tokens[0] and (is_same or not english().pronouns.isdisjoint(later.words))
