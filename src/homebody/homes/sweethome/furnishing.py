"""From a bare storey and its typed pieces to a `Level`: doors hung, seats drawn out, and switches within reach."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import shapely

from homebody.homes.home import Layout, with_ids
from homebody.homes.house import Level
from homebody.homes.objects import HomeObject
from homebody.homes.occupancy import BODY_HEIGHTS_M, build_grid
from homebody.homes.reach import Surroundings, surroundings
from homebody.homes.sweethome import room_doors, seating, stairwells
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.containers import best_door
from homebody.homes.sweethome.coverings import with_finishes
from homebody.homes.sweethome.sites import with_sites
from homebody.homes.sweethome.stairwells import Stairwell
from homebody.homes.sweethome.wall_switches import with_wall_switches
from homebody.homes.walls import WALL_COLOUR, prism
from homebody.plans.vocabulary import default_vocabulary

logger = logging.getLogger(__name__)


def furnished_level(
    name: str,
    elevation: float,
    building: Layout,
    things: Sequence[Assembly],
    floor: shapely.Geometry,
    wells: Sequence[Stairwell],
) -> Level:
    keyed = {str(index): thing for index, thing in enumerate(things)}  # ids have to wait for the final types
    hung = _with_doors_hung(building, keyed, floor, wells, elevation)
    layout = _furnished(building, hung)
    ids = list(layout.objects)
    stairs = tuple(tuple(ids[index] for index in pieces) for pieces in stairwells.staircases(list(hung.values())))
    return Level(name, elevation, layout, stairs)


def _with_doors_hung(
    building: Layout, things: dict[str, Assembly], floor: shapely.Geometry, wells: Sequence[Stairwell], elevation: float
) -> dict[str, Assembly]:
    """No leaf swings over the stairs, and one that is passed in stepping onto them stands open."""
    stairs = [outline for well in wells for outline in well.kept_clear(elevation)]
    kept_clear = [prism(outline, *BODY_HEIGHTS_M, WALL_COLOUR).triangles for outline in stairs]
    things = dict(things)
    doors = {key: thing for key, thing in things.items() if room_doors.is_passage(thing, floor)}
    for key in [key for key, door in doors.items() if room_doors.is_blocked(door)]:
        logger.warning('%s: door "%s" has no part that opens, so it is left out', building.name, things[key].piece.name)
        del things[key], doors[key]
    doorless = _with_things(building, things | {key: room_doors.frame_of(door) for key, door in doors.items()})
    grid = build_grid(doorless)
    worth, swept = room_doors.frontages(grid, list(things.values())), room_doors.sweeps(list(things.values()))
    for key, door in doors.items():
        others = next(surroundings(doorless, grid, [doorless.objects[key]])).others
        things[key], grid = room_doors.hung(door, grid, worth, swept, np.concatenate([others, *kept_clear]))
        doorless = replace(doorless, objects={**doorless.objects, **_with_things(building, {key: things[key]}).objects})
        if any(well.ends_at(things[key], elevation) for well in wells):
            things[key] = room_doors.open_for_good(things[key])
    return things


def _furnished(building: Layout, things: Mapping[str, Assembly]) -> Layout:
    """The building with its things, arranged and equipped for use, under their ids and in the same order."""
    things = seating.rearranged(_with_things(building, things), things)
    draft = _with_things(building, things)
    grid = build_grid(draft)
    equipped = [_equipped(things[near.thing.id], near) for near in surroundings(draft, grid, draft.objects.values())]
    return with_finishes(with_wall_switches(replace(building, objects=with_ids(equipped)), grid))


def _equipped(thing: Assembly, near: Surroundings) -> HomeObject:
    """The object with its sites and door. A counter or dresser whose doors are all stuck is only a shelf."""
    affordances = affordances_of(thing)
    equipped = with_sites(thing, affordances, near)
    if "opens" not in affordances:
        return equipped
    body, door = best_door(thing, near)
    if not door.lets_a_hand_in and thing.type in ("counter", "dresser"):
        return replace(equipped, type="shelf")
    return replace(equipped, mesh=body, door=door)


def _with_things(building: Layout, things: Mapping[str, Assembly]) -> Layout:
    rooms = {key: building.room_at(thing.place).id for key, thing in things.items()}
    return replace(building, objects={key: thing.as_object(key, rooms[key]) for key, thing in things.items()})


def affordances_of(thing: Assembly) -> frozenset[str]:
    """Those that the reader must provide for. Room doors are seen to apart."""
    return frozenset() if thing.type == "door" else default_vocabulary().objects[thing.type].affordances
