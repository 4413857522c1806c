"""A request in the vocabulary's own words is owed the step that it says, whatever a like example does."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from homebody.agent.commands import COMMAND, LATER_FORM_COST, STATE_MATCH
from homebody.agent.english import Lexicon, english
from homebody.agent.gist import GIST_MATCH
from homebody.agent.reading import Reading
from homebody.agent.requests import Request
from homebody.agent.retrieval import Library
from homebody.plans.steps import Step, describe, type_of
from homebody.plans.tree import Plan
from homebody.plans.vocabulary import Vocabulary

USUAL_OBJECTS = 3
OMISSION_COST = LATER_FORM_COST


def usual_readings(request: Request, lexicon: Lexicon, library: Library) -> list[Reading]:
    """For a verb alone, such as "dust": its action, done to what the examples most often do it to."""
    if len(request.tokens) > 1 or request.tokens[0] in english().light:
        return []
    vocabulary, actions = lexicon.vocabulary, lexicon.actions_called(str(request))
    work = {name for name in actions if vocabulary.actions[name].is_work}
    done = (step for example in library.examples for step in example.plan.steps() if step.action in work)
    usual = Counter(Step(step.action, tuple(map(type_of, step.objects))) for step in done).most_common(USUAL_OBJECTS)
    return [Reading(Plan(id=COMMAND, goal=describe(step, vocabulary), parts=(step,)), GIST_MATCH) for step, _ in usual]


def held_to(said: Reading, examples: Sequence[Reading], request: Request, vocabulary: Vocabulary) -> list[Reading]:
    """Those that omit the step that was said rank below it, unless they are worded as the request is."""
    step = said.plan.steps()[-1]
    actions = {step.action, *(one.also for name, one in english().demands.items() if name == step.action)}

    def is_it(other: Step) -> bool:
        pairs = zip(step.objects, map(type_of, other.objects), strict=False)
        return other.action in actions and all(
            ours not in request.names or theirs in (ours, *vocabulary.types.get(ours, ())) for ours, theirs in pairs
        )

    return [
        one
        if one.match > STATE_MATCH or any(map(is_it, _deeds(one.plan)))
        else replace(one, match=min(one.match, said.match - OMISSION_COST), is_tried=False, is_reserve=True)
        for one in examples
    ]


def _deeds(plan: Plan) -> list[Step]:
    """Its steps and the events that it is for. Only these tell that drinking from the glass is drinking juice."""
    return [*plan.steps(), *(Step(one.subject, one.objects) for one in plan.end_state if one.relation == "did")]
