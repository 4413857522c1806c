"""An example with the request's own objects in place of its like ones: juice for milk, the sofa for the bed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from homebody.agent.english import english
from homebody.agent.reading import Circumstances, circumstances_of
from homebody.agent.requests import Mention, Request
from homebody.errors import InputError
from homebody.plans.steps import Step, checked, number_of, numbered, type_of
from homebody.plans.tree import Activity, Branch, Plan
from homebody.plans.vocabulary import Vocabulary

LEAST_LIKENESS = 0.5


@dataclass(frozen=True)
class Adaptation:
    plan: Plan
    nouns: Mapping[str, str]
    """For names in the example's wording, the request's words."""
    swaps: Mapping[str, str]
    aside: tuple[Mention, ...]
    circumstances: Circumstances


def adapt(example: Plan, wordings: Sequence[Request], request: Request, vocabulary: Vocabulary) -> Adaptation | None:
    """None if the request mentions something for which the example has no place."""
    names = names_in(example)
    said = {mention.name for wording in wordings for mention in wording.mentions}
    taken = set(request.names)
    nouns, swaps, aside = {}, {}, []
    for mention in request.mentions:
        if same := _covered(mention.name, [*names, *sorted(said)], vocabulary):
            nouns[same] = mention.noun
        elif mention.name in vocabulary.rooms:
            aside.append(mention if mention.preposition else replace(mention, preposition="in"))
            nouns |= {name: mention.noun for name in said if name in vocabulary.rooms}
        elif old := _replaced(mention, example, [name for name in names if name not in taken], said, vocabulary):
            nouns[old], swaps[old] = mention.noun, mention.name
            taken.add(old)
        else:
            aside.append(mention)
    circumstances = circumstances_of(aside, vocabulary)
    as_said = {new: old for old, new in swaps.items()}
    if circumstances is None or any(
        _is_miscast(one, as_said, request, wordings, vocabulary) for one in request.mentions
    ):
        return None
    return Adaptation(renamed(example, swaps), nouns, swaps, tuple(aside), circumstances)


def _is_miscast(
    mention: Mention, as_said: Mapping[str, str], request: Request, wordings: Sequence[Request], vocabulary: Vocabulary
) -> bool:
    """Whether one of the two acts on what the other has only as a place: "sell the sofa" is not "sit on the sofa"."""
    name = as_said.get(mention.name, mention.name)
    is_place = {one.is_place for wording in wordings for one in wording.mentions if one.name == name}
    if name in vocabulary.rooms:
        return is_place == {not mention.is_place}
    return is_place == {True} and request.tokens[1:2] == (mention,) and request.tokens[0] not in english().light


def names_in(plan: Plan) -> list[str]:
    return list(dict.fromkeys(type_of(name) for step in plan.steps() for name in step.objects))


def renamed(plan: Plan, names: Mapping[str, str]) -> Plan:
    """The plan with other names, or ids, for some of its own. An id stands only for the first of a type."""

    def new(name: str) -> str:
        other = names.get(type_of(name), type_of(name))
        if type_of(other) != other:
            return other if number_of(name) == 1 else name
        return numbered(other, number_of(name)) if type_of(name) in names else name

    end_state = tuple(replace(one, objects=tuple(map(new, one.objects))) for one in plan.end_state)
    parts = rebuilt(plan, lambda step: [Step(step.action, tuple(map(new, step.objects)))])
    return plan.model_copy(update={"parts": parts, "end_state": end_state})


def rebuilt(branch: Branch, steps_for: Callable[[Step], Sequence[Step | Activity]]) -> tuple[Step | Activity, ...]:
    """A branch's parts, with other steps in place of each of its own. They stay together in any order."""
    parts: list[Step | Activity] = []
    for part in branch.parts:
        if isinstance(part, Activity):
            parts.append(part.model_copy(update={"parts": rebuilt(part, steps_for)}))
        elif len(steps := steps_for(part)) > 1 and branch.any_order:
            parts.append(Activity(parts=tuple(steps)))
        else:
            parts.extend(steps)
    return tuple(parts)


def _covered(name: str, names: Sequence[str], vocabulary: Vocabulary) -> str | None:
    """The one of the names that is this, or of this kind."""
    return name if name in names else next((other for other in names if other in vocabulary.types.get(name, ())), None)


def _replaced(
    mention: Mention, example: Plan, names: Sequence[str], said: Collection[str], vocabulary: Vocabulary
) -> str | None:
    """The name whose part in the example the mentioned thing can best take, those in its wording first."""
    alike = {name: likeness(mention.name, name, vocabulary) for name in names if name in vocabulary.types}
    able = [name for name, like in alike.items() if like >= LEAST_LIKENESS]
    able = [name for name in able if is_sound(renamed(example, {name: mention.name}), vocabulary)]
    return max(able, key=lambda name: (name in said, alike[name]), default=None)


def likeness(new: str, old: str, vocabulary: Vocabulary) -> float:
    """The share of their kinds and affordances that two names have in common."""
    if new in vocabulary.types[old]:
        return 1.0
    first, second = (vocabulary.objects[vocabulary.types[name][0]] for name in (new, old))
    ours, theirs = ({*row.kinds, *row.affordances} for row in (first, second))
    shared = ours & theirs - {"portable"}
    return len(ours & theirs) / len(ours | theirs) if shared else 0.0


def is_sound(plan: Plan, vocabulary: Vocabulary) -> bool:
    try:
        return all(checked(step, vocabulary) for step in plan.steps())
    except InputError:
        return False
