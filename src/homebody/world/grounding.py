"""From a plan's names to a home's ids: which sink, which chair, which glass."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product, takewhile
from math import cos, dist, sin

from homebody.errors import UnservableError
from homebody.homes.objects import Seat, Support
from homebody.plans.steps import FLOOR, PUTS, Step, describe, noun, number_of, type_of
from homebody.world.rules import worked
from homebody.world.state import World
from homebody.world.survey import seat_place

MAX_INSTANCES = 4
LOOK_AHEAD_STEPS = 6
FACING_COSINE = 0.5
# What speaks against an instance, or for it, in metres of walking.
WALK_M = 1.0
OTHER_ROOM_M = 3.0
SHUT_AWAY_M = 1.5
OTHER_TYPE_M = 4.0
FAMILIAR_M = 5.0
ORIGIN_M = 8.0
NO_USE_M = 10.0
OUTSIDE_SETTING_M = 15.0
TAKEN_ROOM_M = 30.0
SPOKEN_FOR_M = 50.0
BOUND_M = 1000.0
CROWDED_M = 2000.0
UNUSABLE_M = 5000.0


@dataclass(frozen=True)
class Context:
    """What the rest of a plan says about which objects a step means."""

    bound: Mapping[str, str] = field(default_factory=dict)
    """The id that each name has had so far."""
    upcoming: Sequence[Step] = ()
    setting: str | None = None
    """The id of the room that the plan last sent the person to."""


def candidates(world: World, step: Step, context: Context | None = None) -> list[Step]:
    """A step's groundings, best first, less those that have failed. Raises UnservableError if there are none."""
    return [grounded for _, grounded in weighed(world, step, context or Context())]


def weighed(world: World, step: Step, context: Context) -> list[tuple[float, Step]]:
    """The candidates, each with what speaks against it, in metres of walking."""
    ranked = [_ranked(world, step, slot, context) for slot in range(len(step.objects))]
    choices = []
    for choice in product(*ranked):
        grounded = _fitted(world, step.action, tuple(id_ for _, id_ in choice))
        crowded = len(choice) == 2 and len(ranked[1]) > 1 and _is_crowded(world, grounded)
        choices.append((sum(cost for cost, _ in choice) + CROWDED_M * crowded, grounded))
    if usable := [(cost, one) for cost, one in sorted(choices) if one not in world.barred and _distinct(one.objects)]:
        return usable
    lacking = [name for name, options in zip(step.objects, ranked, strict=True) if not options]
    reason = f"this home has no {noun(lacking[0])}" if lacking else "nothing else here will do"
    raise UnservableError(f"cannot {describe(step, world.vocabulary)}: {reason}")


def travel(world: World, id_: str) -> float:
    """Roughly how far the person must walk to an object or a room."""
    if world.is_at(id_):
        return 0.0
    gap = world.way_to(id_, world.position, world.storey)
    return WALK_M + gap + OTHER_ROOM_M * (world.room_of(id_) != world.room)


def _distinct(ids: tuple[str, ...]) -> bool:
    return len(set(ids)) == len(ids)


def _is_crowded(world: World, step: Step) -> bool:
    prop, holder = step.objects
    puts = (relation for relation, name in PUTS.items() if step.action == name)
    return any(not world.survey.has_room(prop, Support(relation, holder)) for relation in puts)


def _fitted(world: World, action: str, ids: tuple[str, ...]) -> Step:
    for relation, name in PUTS.items():
        if action == name and ids[1] in world.survey.things:
            return Step(PUTS[world.survey.things[ids[1]].takes(relation)], ids)
    return Step(action, ids)


def _ranked(world: World, step: Step, slot: int, context: Context) -> list[tuple[float, str]]:
    name, affordance = step.objects[slot], world.vocabulary.actions[step.action].arguments[slot]
    ids = [world.room] if name == FLOOR else list(world.survey.instances(name, affordance))
    if affordance == "drinkable" and (vessels := _vessels_of(world, name)):
        return [(travel(world, id_), id_) for id_ in vessels]
    if world.vocabulary.affords(type_of(name), "portable"):
        others = {id_ for other, id_ in context.bound.items() if other != name and type_of(other) == type_of(name)}
        ids = [id_ for id_ in ids if id_ not in others]
    if len(ids) == 1:
        return [(0.0, ids[0])]
    return sorted((_cost(world, step, name, id_, context), id_) for id_ in ids)[:MAX_INSTANCES]


def _vessels_of(world: World, name: str) -> list[str]:
    """What a drink has been poured into: after pouring milk, "drink milk" means from the glass."""
    filled = [id_ for id_, state in world.states if state == "contents"]
    return [
        id_ for id_ in filled if name in world.contents(id_) and "drinkable" in world.survey.things[id_].affordances
    ]


def _cost(world: World, step: Step, name: str, id_: str, context: Context) -> float:
    if id_ in world.unseen or id_ in world.avoided or (id_ in world.broken and name in worked(world, step)):
        return UNUSABLE_M
    if context.bound.get(name) == id_:
        return -BOUND_M
    cost = travel(world, id_) + _onward(world, name, id_, context)
    cost += TAKEN_ROOM_M * (world.room_of(id_) in world.found_occupied)
    if id_ in world.home.rooms:
        return cost
    thing, action = world.survey.things[id_], world.vocabulary.actions[step.action]
    familiar = any(id_ in past.objects for past in world.history)
    origin = (
        world.home.objects[held].support if (held := context.bound.get(step.objects[0], "")) in world.held else None
    )
    undoes_nothing = any(
        effect.state in thing.row.states
        and effect.value == thing.row.states[effect.state] == world.state(id_, effect.state)
        for effect in action.effects
    )
    cost += SHUT_AWAY_M * len(world.shut_around(id_))
    cost += OTHER_TYPE_M * (thing.row.name != type_of(name))
    cost += FAMILIAR_M * familiar * (-1 if number_of(name) == 1 else 1)
    cost -= ORIGIN_M * bool(origin and origin.holder == id_ and step.action in PUTS.values())
    cost += NO_USE_M * (undoes_nothing + (id_ in world.eaten))
    # A doorway has nothing to knock on.
    cost += NO_USE_M * (action.contact == "blow" and "opens" in thing.row.affordances - thing.affordances)
    cost += OUTSIDE_SETTING_M * (context.setting not in (None, world.room_of(id_)))
    cost += SPOKEN_FOR_M * any(
        id_ == bound and type_of(other) == type_of(name) for other, bound in context.bound.items()
    )
    return cost + (_discomfort(world, id_, context) if thing.item.seats else 0.0)


def _meant(world: World, name: str, context: Context) -> list[str]:
    """The objects that a later step may mean, other than what is in hand and so goes wherever the person does."""
    ids = [context.bound[name]] if name in context.bound else world.survey.instances(name)
    return [id_ for id_ in ids if id_ in world.survey.things and id_ not in world.held and id_ not in world.unseen]


def _onward(world: World, name: str, id_: str, context: Context) -> float:
    """How far it is from here to the next thing that the plan handles: open the cupboard that has the plates."""
    later = (other for step in context.upcoming[:LOOK_AHEAD_STEPS] for other in step.objects if other != name)
    targets = next(filter(None, (_meant(world, other, context) for other in later)), [])
    place = world.survey.stand(id_) if id_ in world.home.rooms else world.position_of(id_).place
    room, storey = world.room_of(id_), world.storey_of(id_)
    return min(
        (
            -SHUT_AWAY_M
            if id_ in world.shut_around(target)
            else world.way_to(target, place, storey) + OTHER_ROOM_M * (world.room_of(target) != room)
            for target in targets
        ),
        default=0.0,
    )


def _discomfort(world: World, id_: str, context: Context) -> float:
    """How badly a seat suits what the plan does next: things out of reach, or a screen out of sight."""
    actions, seats = world.vocabulary.actions, world.home.objects[id_].seats

    def seated(step: Step) -> bool:
        return step.action in ("walk", "sit") or all(need.word != "standing" for need in actions[step.action].needs)

    misses = 0
    for step in takewhile(seated, context.upcoming[:LOOK_AHEAD_STEPS]):
        for need in (need for need in actions[step.action].needs if need.word in ("near", "same_room")):
            targets = _meant(world, step.objects[need.slots[0]], context) if step.action != "sit" else []
            served = (_serves(world, seat, id_, target, need.word) for seat in seats for target in targets)
            misses += bool(targets) and not any(served)
    return NO_USE_M * min(misses, 1)


def _serves(world: World, seat: Seat, id_: str, target: str, need: str) -> bool:
    place = seat_place(seat)
    if need == "near":
        return world.reached_from_seat(target, place, world.storey_of(id_))
    there = world.position_of(target).place
    ahead = (there[0] - place[0]) * sin(seat.yaw) + (there[1] - place[1]) * cos(seat.yaw)
    return world.room_of(target) == world.room_of(id_) and ahead > FACING_COSINE * dist(there, place)
