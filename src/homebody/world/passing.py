"""The rooms that a walk goes through, and their doors: where one finds a room taken, and waits for it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import dist

import numpy as np
import shapely
from jaxtyping import Bool, Int
from scipy import ndimage

from homebody.arrays import Array, Places
from homebody.homes.grid import CELL_M
from homebody.homes.home import Home
from homebody.homes.paths import distances_from, find_path
from homebody.plans.steps import Step
from homebody.transforms import heading, unit
from homebody.world.rules import apply, impossible
from homebody.world.state import World
from homebody.world.survey import XZ, as_xz

AT_DOOR_M = 2.0
"""The walk to a room within which a person senses whether it is taken."""
WAITING_M = (0.8, 1.5)
"""The walk from a waiting place to the room."""
LANE_M = 0.7
"""To either side of the way through a door, which is left to whoever comes out."""
ELBOW_ROOM_M = 0.5
TOO_NEAR_COST, IN_LANE_COST, CRAMPED_COST, FAR_COST = 4, 2, 6, 0.1
"""Of a waiting place, for each metre: short of those three, and from where the walk began."""
OTHER_ROOM_COST = 10
MARGIN_CELLS = 2
"""Kept between a route and a room that it avoids, as the hips sway."""
NO_ROOM = -1
HOMES_KEPT, ROUTES_KEPT = 8, 256
"""Few, as each entry of a cache keeps its home in memory."""


@dataclass(frozen=True)
class Doorstep:
    """Where to stand outside a room, and the heading that faces its door."""

    storey: int
    place: XZ
    yaw: float


def rooms_entered(world: World, step: Step) -> frozenset[str]:
    """The rooms that a step would newly enter or pass through. It goes round those found taken, where it can."""
    return frozenset(rooms_ahead(world, step))


def rooms_ahead(world: World, step: Step) -> list[str]:
    """The same in the order in which they come."""
    if not world.vocabulary.actions[step.action].moving or impossible(world, step):
        return []
    end = apply(world, step)
    passed = (room for _, _, rooms in _legs(world, end) for room in rooms)
    return [room for room in dict.fromkeys([*passed, end.room]) if room != world.room]


def rooms_under(home: Home, places: Places) -> list[str]:
    """The rooms that hold these places of the storey at height 0, in their order."""
    labels, ids = _labels(home), list(home.rooms)
    cells = np.clip(np.transpose(home.grid.cells_at(places)), 0, np.array(labels.shape) - 1)
    return [ids[label] for label in dict.fromkeys(labels[tuple(cells.T)].tolist()) if label != NO_ROOM]


@lru_cache(maxsize=HOMES_KEPT)
def cells_around(home: Home, rooms: frozenset[str]) -> Bool[Array, "x z"]:
    """The cells of the storey at height 0 that a person keeps off to stay out of these rooms."""
    return np.asarray(ndimage.binary_dilation(_cells_in(home, rooms), iterations=MARGIN_CELLS))


def doors_at_hand(world: World, rooms: Collection[str]) -> frozenset[str]:
    """Those of these rooms that the person is in, or at the door of."""
    if not rooms:
        return frozenset()
    home = world.survey.seen_from(world.storey).home
    near = distances_from(home.grid, np.array(world.position)) <= AT_DOOR_M
    return frozenset(room for room in rooms if room == world.room or (near & _ways_in(world, home, room)).any())


def doorstep(world: World, room: str, step: Step | None = None) -> Doorstep:
    """Where to wait for a room: by the door that this step would take, or else the nearest, and out of its way."""
    end = apply(world, step or Step("walk", (room,)))
    for storey, route, _ in _legs(world, end):
        home = world.survey.seen_from(storey).home
        inside = _ways_in(world, home, room)[home.grid.cells_at(route)]
        if inside.any():
            return _beside(world, home, room, route[: max(int(inside.argmax()), 1) + 1])
    return Doorstep(world.storey, world.position, float(heading(np.subtract(end.position, world.position))))


def _beside(world: World, home: Home, room: str, route: Places) -> Doorstep:
    """A place near the end of a route that leads up to a room."""
    grid, door, ways_in = home.grid, route[-1], _ways_in(world, home, room)
    shunned = cells_around(home, frozenset({room, *world.found_occupied} - {world.room}))
    outside = replace(grid, walkable=grid.walkable & ~shunned)
    walked = distances_from(outside, route[max(len(route) - 2 * MARGIN_CELLS - 1, 0)])
    allowed = walked <= WAITING_M[1]
    if not allowed.any():
        return Doorstep(world.storey, world.position, float(heading(door - world.position)))
    places, centres = grid.centres()[allowed], grid.centres()[ways_in]
    inward = unit(centres[np.linalg.norm(centres - door, axis=1) < LANE_M].mean(axis=0) - door)
    aside = np.abs((places - door) @ [inward[1], -inward[0]])
    too_near, in_lane = np.maximum(WAITING_M[0] - walked[allowed], 0), np.maximum(LANE_M - aside, 0)
    cramped, far = np.maximum(ELBOW_ROOM_M - grid.clearance[allowed], 0), np.linalg.norm(places - route[0], axis=1)
    costs = TOO_NEAR_COST * too_near + IN_LANE_COST * in_lane
    costs += CRAMPED_COST * cramped + FAR_COST * far
    # Another room that is not on the way would need its door opened.
    on_the_way = _cells_in(home, frozenset(rooms_under(home, route)))[allowed]
    place = places[np.argmin(costs + OTHER_ROOM_COST * ~on_the_way)]
    return Doorstep(home.storey, as_xz(place), float(heading(door - place)))


def _ways_in(world: World, home: Home, room: str) -> Bool[Array, "x z"]:
    """A room's cells on the storey at height 0, and the ends there of the stairs that lead straight into it."""
    cells = _cells_in(home, frozenset({room})) & home.grid.walkable
    for flight in (flight for flight in world.home.flights if home.storey in (flight.lower, flight.upper)):
        there = flight.beyond(home.storey)
        if world.home.room_at(flight.end_on(there), there).id == room:
            cells[home.grid.cell_at(flight.end_on(home.storey))] = True
    return np.asarray(cells)


def _legs(world: World, end: World) -> Iterator[tuple[int, Places, list[str]]]:
    """For each level part of the way: its storey, a place in each cell's length of it, and its rooms."""
    avoided = frozenset(world.found_occupied) - {world.room, end.room}
    for storey, start, goal in world.survey.legs(world.storey, world.position, end.storey, end.position)[0]:
        yield storey, *_route(world.survey.seen_from(storey).home, start, goal, avoided)


@lru_cache(maxsize=ROUTES_KEPT)
def _route(home: Home, start: XZ, goal: XZ, avoided: frozenset[str]) -> tuple[Places, list[str]]:
    corners = None
    if dist(start, goal) > CELL_M:
        corners = find_path(home.grid, np.array(start), np.array(goal), cells_around(home, avoided))
        if corners is None and avoided:
            return _route(home, start, goal, frozenset())
    line = shapely.LineString([start, start] if corners is None else corners)
    places = shapely.get_coordinates(line.segmentize(CELL_M) if line.length else line)
    return places, rooms_under(home, places)


def _cells_in(home: Home, rooms: frozenset[str]) -> Bool[Array, "x z"]:
    return np.isin(_labels(home), [index for index, id_ in enumerate(home.rooms) if id_ in rooms])


@lru_cache(maxsize=HOMES_KEPT)
def _labels(home: Home) -> Int[Array, "x z"]:
    """The index of each cell's room. Where rooms overlap, the smaller has it, as in `room_at`."""
    grid = home.grid
    labels, centres = np.full(grid.walkable.shape, NO_ROOM), grid.centres()
    for index, room in sorted(enumerate(home.rooms.values()), key=lambda pair: -pair[1].polygon.area):
        if room.storey == home.storey:
            labels[shapely.contains_xy(room.polygon, centres[..., 0], centres[..., 1])] = index
    return labels
