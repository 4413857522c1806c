"""Preconditions and effects: what each word in an action's row means in a world."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from homebody.homes.objects import Support
from homebody.plans.clauses import Clause, Relation, State
from homebody.plans.steps import FLOOR, PUT_BACK, PUT_DOWN, Step, describe, noun
from homebody.plans.vocabulary import ANY_OBJECT
from homebody.world.state import HANDS, MIXED, Resting, World
from homebody.world.survey import Position

Change = tuple[str, str, State, State]

WAIT, LOOK_AROUND, LOOK_OVER = Step("wait"), Step("turn"), "check"
_PASSIVE = (*ANY_OBJECT, "portable", "surface", "container")
"""Affordances that a broken thing keeps."""
_OPERATING = ("use", "play", "press", "watch")
"""Actions that work their object though they ask no affordance of it."""


def _is_out(world: World, id_: str) -> bool:
    inside = any(support.relation == "in" for support in world.supports(id_))
    return not (inside and "portable" in world.survey.things[id_].affordances)


# For each need but `state`: its test, and what is wrong when it fails.
_NEEDS: Mapping[str, tuple[Callable[[World, str], bool], str]] = {
    "standing": (lambda world, _: world.posture == "standing", "the person is not standing"),
    "upright": (lambda world, _: world.posture != "lying", "the person is lying down"),
    "resting": (lambda world, _: world.posture != "standing", "the person is standing"),
    "lying": (lambda world, _: world.posture == "lying", "the person is not lying down"),
    "free_hand": (lambda world, _: len(world.held) < HANDS, "both hands are full"),
    "empty_hands": (lambda world, _: not world.held, "the hands are not empty"),
    "near": (World.near, "the {} is out of reach"),
    "same_room": (World.in_same_room, "the {} is in another room"),
    "held": (lambda world, id_: id_ in world.held, "the {} is not in hand"),
    "worn": (lambda world, id_: id_ in world.worn, "the {} is not being worn"),
    "exposed": (lambda world, id_: not (id_ in world.worn or world.shut_around(id_)), "the {} is shut away or worn"),
    "accessible": (lambda world, id_: not (world.is_shut(id_) or world.shut_around(id_)), "the {} is shut"),
    "out": (_is_out, "the {} is inside something"),
    "laid_out": (
        lambda world, id_: not world.is_carried(id_) and _is_out(world, id_),
        "the {} is not set out",
    ),
    "filled": (lambda world, id_: bool(world.contents(id_)), "the {} is empty"),
}


def subject(clause: Clause, step: Step) -> str:
    """The id that a clause is about, or "" for one about the person."""
    return step.objects[clause.slots[0]] if clause.slots else ""


def first_unmet(world: World, step: Step) -> Clause | None:
    for need in world.vocabulary.actions[step.action].needs:
        id_ = subject(need, step)
        if not (
            world.state(id_, need.state) == need.value if need.word == "state" else _NEEDS[need.word][0](world, id_)
        ):
            return need
    return None


def complaint(need: Clause, step: Step) -> str:
    name = noun(subject(need, step))
    if need.word != "state":
        return _NEEDS[need.word][1].format(name)
    if isinstance(need.value, bool):
        return f"the {name} is {'not' if need.value else 'already'} {need.state}"
    return f"the {need.state} of the {name} is not {need.value}"


def worked(world: World, step: Step) -> list[str]:
    """The objects that must be in order for a step. A broken thing can still be carried, shut and switched off."""
    action = world.vocabulary.actions[step.action]
    if any(effect.state in ("open", "on") and not effect.value for effect in action.effects):
        return []
    pairs = zip(step.objects, action.arguments, strict=True)
    return [id_ for id_, affordance in pairs if affordance not in _PASSIVE or action.name in _OPERATING]


def impossible(world: World, step: Step) -> str | None:
    """Why no steps before it could make a grounded step possible."""
    action, things = world.vocabulary.actions[step.action], world.survey.things
    if len(step.objects) != len(action.arguments) or len(set(step.objects)) < len(step.objects):
        return f"{step.action} takes {len(action.arguments)} different objects"
    if step in world.barred:
        return f"it was tried and failed ({describe(step, world.vocabulary)})"
    for id_, affordance in zip(step.objects, action.arguments, strict=True):
        if id_ in world.avoided:
            return f"the {noun(id_)} is ruled out"
        if id_ not in things:
            if affordance not in ("place", "surface") or id_ not in world.home.rooms:
                return f"this home has no object {id_}"
        elif id_ in world.unseen:
            return f"the person does not know where the {noun(id_)} is"
        elif id_ in world.broken and id_ in worked(world, step):
            return f"the {noun(id_)} is broken"
        elif id_ in world.eaten:
            return f"the {noun(id_)} has been eaten"
        elif affordance not in ANY_OBJECT and affordance not in things[id_].affordances:
            return f'the {noun(id_)} here lacks "{affordance}"'
        elif affordance != "any" and not things[world.base(id_)].item.reachable:
            return f"the {noun(id_)} cannot be reached"
    return None


def unmet(world: World, step: Step) -> str | None:
    """Why a grounded step cannot be done now, or None if it can."""
    if reason := impossible(world, step):
        return reason
    if step.action in (PUT_BACK, PUT_DOWN):
        return "it does not say where"
    if need := first_unmet(world, step):
        return complaint(need, step)
    effects = world.vocabulary.actions[step.action].effects
    if any(effect.word == "hold" and subject(effect, step) in world.held for effect in effects):
        return "it is in hand already"
    return None


def is_done(world: World, step: Step) -> bool:
    """Whether all that a grounded step would bring about holds already. Work, such as wiping, is never done."""
    if step.action in (PUT_BACK, PUT_DOWN):
        id_ = step.objects[0]
        strayed = step.action == PUT_BACK and world.support(id_) not in (None, world.home.objects[id_].support)
        return id_ not in world.held and not strayed
    action = world.vocabulary.actions[step.action]
    return not action.is_work and all(_holds(world, effect, step) for effect in action.effects)


def _holds(world: World, effect: Clause, step: Step) -> bool:
    id_ = subject(effect, step)
    match effect.word:
        case "approach":
            return world.is_at(id_)
        case "sit" | "lie":
            return (world.posture, world.seat) == ("sitting" if effect.word == "sit" else "lying", id_)
        case "stand":
            return world.posture == "standing"
        case "hold":
            return id_ in world.held
        case "wear" | "unwear":
            return (id_ in world.worn) == (effect.word == "wear")
        case "place":
            return world.support(id_) == Support(effect.relation, step.objects[effect.slots[1]])
    return world.state(id_, effect.state) == effect.value


def apply(world: World, step: Step) -> World:
    """The world after a grounded step. Its preconditions are not checked."""
    contained = world.contents(step.objects[0]) if step.objects else ()
    action = world.vocabulary.actions[step.action]
    for slot in action.slots_needing("near"):
        if world.posture == "standing" and not world.is_carried(step.objects[slot]):
            world = replace(world, focus=world.base(step.objects[slot]))
    for effect in action.effects:
        world = _after(world, effect, *(step.objects[slot] for slot in effect.slots))
    if step == WAIT:  # Whether a room is still taken has to be sensed anew.
        world = replace(world, occupied=frozenset())
    elif world.unseen and step == LOOK_AROUND and world.history[-1:] == (step,):
        world = replace(world, searched=world.searched | {world.room})
    elif world.unseen and step.action == LOOK_OVER and not world.is_shut(step.objects[0]):
        world = replace(world, searched=world.searched | {step.objects[0]})
    return replace(world, history=(*world.history, step), contained=(*world.contained, contained))


def _after(world: World, effect: Clause, id_: str = "", other: str = "") -> World:
    match effect.word:
        case "approach":
            return _approached(world, id_)
        case "sit" | "lie":
            return _seated(world, id_, lying=effect.word == "lie")
        case "stand":
            return replace(world, posture="standing", seat=None)
        case "hold" | "unwear":
            worn = _without(world.worn, id_)
            return replace(world, held=(*world.held, id_), worn=worn, moved={**world.moved, id_: None})
        case "wear":
            return replace(world, held=_without(world.held, id_), worn=(*world.worn, id_))
        case "consume":
            return replace(world, held=_without(world.held, id_), eaten=(*world.eaten, id_))
        case "place":
            return _placed(world, id_, effect.relation, other)
        case "transfer":
            mixture = MIXED.join(sorted({*world.contents(id_), *world.contents(other)}))
            return _set(world, other, "contents", mixture or None)
        case "empty":
            return _set(world, id_, "contents", None)
    return _set(world, id_, effect.state, effect.value)


def _without(ids: tuple[str, ...], id_: str) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id_)


def _set(world: World, id_: str, state: str, value: State) -> World:
    return replace(world, states={**world.states, (id_, state): value})


def _approached(world: World, id_: str) -> World:
    if id_ in world.home.rooms:
        return replace(world, position=world.survey.stand(id_), room=id_, focus=None)
    if world.is_carried(id_):
        return world
    base, now = world.base(id_), world.position_of(id_)
    if now is world.survey.things[id_].centre:
        position = world.survey.stand(id_)
    else:
        position = now.place if base in world.moved else world.survey.stand(base)
    return replace(world, position=position, room=world.room_of(id_), focus=base)


def _seated(world: World, id_: str, lying: bool) -> World:
    thing = world.survey.things[id_]
    position = thing.nearest_seat(world.position, default=thing.centre.place)
    return replace(
        world, posture="lying" if lying else "sitting", seat=id_, focus=id_, position=position, room=thing.item.room
    )


def _placed(world: World, id_: str, relation: Relation, holder: str) -> World:
    support, things = Support(relation, holder), world.survey.things
    if holder in world.home.rooms:
        position = things[id_].centre if support == things[id_].item.support else Position(world.position, 0.0)
    elif things[holder].item.support:
        position = world.position_of(holder)
    else:
        position = things[holder].nearest_spot(relation, world.position)
    return replace(world, held=_without(world.held, id_), moved={**world.moved, id_: Resting(support, position)})


def relocated(world: World, prop: str, support: Support) -> World:
    """The world once someone else has put a prop somewhere."""
    there = replace(world, position=world.survey.stand(support.holder))
    return replace(world, moved=_placed(there, prop, support.relation, support.holder).moved)


def changes(before: World, after: World) -> list[Change]:
    """Each (object, state, from, to). A thing that was taken, put, worn or eaten changes its `place`."""

    def compared() -> Iterator[Change]:
        for id_, name in after.states:
            yield id_, name, before.state(id_, name), after.state(id_, name)
        for id_ in after.moved:
            yield id_, "place", whereabouts(before, id_), whereabouts(after, id_)

    return [change for change in compared() if change[2] != change[3]]


def whereabouts(world: World, id_: str) -> str:
    """Where a prop is: `in fridge_1`, `held`, `worn` or `eaten`."""
    if support := world.support(id_):
        return f"{support.relation} {support.holder if support.holder in world.survey.things else FLOOR}"
    return "held" if id_ in world.held else "worn" if id_ in world.worn else "eaten"
