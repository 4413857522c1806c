"""Joining storeys, each read as if it were a flat, into one home."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from homebody.arrays import Array
from homebody.errors import UnservableError
from homebody.homes.field import FAR_M, DistanceField
from homebody.homes.flights import Flight
from homebody.homes.grid import Grid
from homebody.homes.home import Home, Layout, Storey
from homebody.homes.mesh import joined
from homebody.homes.objects import HomeObject
from homebody.homes.occupancy import FIELD_HEIGHT_M, VOXEL_M, build_grid, obstructed, with_solids
from homebody.homes.prepare import as_home, survey, surveyed_objects
from homebody.homes.proximity import Triangles
from homebody.homes.stairways import Landing, find_flight
from homebody.homes.storeys import lifted, raised, routes_from
from homebody.homes.treads import find_treads, shadow
from homebody.transforms import Y, at_height


@dataclass(frozen=True, eq=False)
class Level:
    """A storey as a reader gives it, with its floor at height 0 and ids of its own."""

    name: str
    elevation: float
    layout: Layout
    staircases: tuple[tuple[str, ...], ...] = ()
    """The ids of the objects that make up each."""


def survey_house(levels: Sequence[Level]) -> Home:
    """The home without props, from its levels, lowest first. Height 0 is the lowest floor that is not under ground."""
    if len(levels) == 1:
        return survey(levels[0].layout)
    ground = next((index for index, level in enumerate(levels) if level.elevation >= 0), len(levels) - 1)
    levels = [replace(one, elevation=one.elevation - levels[ground].elevation) for one in _renumbered(levels, ground)]
    solids = [_solids(level) for level in levels]
    grids = [_grid(level, solids[:index]) for index, level in enumerate(levels)]
    flights, notes = _flights(levels, grids, np.concatenate(solids))
    reached = routes_from(flights, ground)
    objects: dict[str, HomeObject] = {}
    for index, level in enumerate(levels):
        if index not in reached:
            notes.append(f'no stairs that can be climbed lead to "{level.name}", so all on it is out of reach')
            grids[index] = replace(grids[index], walkable=np.zeros_like(grids[index].walkable))
        own = surveyed_objects(level.layout, grids[index]) if index in reached else level.layout.objects
        objects |= {name: lifted(thing, level.elevation) for name, thing in own.items()}
    whole = replace(
        levels[ground].layout,
        rooms={name: room for level in levels for name, room in level.layout.rooms.items()},
        objects=objects,
        walls=joined(raised(level.layout.walls, level.elevation) for level in levels),
        floors=joined(raised(level.layout.floors, level.elevation) for level in levels),
        storeys=tuple(
            Storey(level.name, level.elevation, level.layout.walls, level.layout.floors, grid)
            for level, grid in zip(levels, grids, strict=True)
        ),
        storey=ground,
        flights=flights,
        notes=(*(note for level in levels for note in level.layout.notes), *notes),
    )
    return as_home(whole, grids[ground], _field(levels, grids))


def _renumbered(levels: Sequence[Level], ground: int) -> list[Level]:
    """With ids that run through the home: rooms from the largest of a type, and objects from the ground floor."""
    counts = Counter[str]()

    def numbered(kind: str) -> str:
        counts[kind] += 1
        return f"{kind}_{counts[kind]}"

    rooms = [(index, room) for index, level in enumerate(levels) for room in level.layout.rooms.values()]
    rooms.sort(key=lambda pair: -pair[1].polygon.area)
    room_ids = {(index, room.id): numbered(room.type) for index, room in rooms}
    renamed = {}
    for index in sorted(range(len(levels)), key=lambda index: abs(index - ground)):
        level, layout = levels[index], levels[index].layout
        ids = {name: numbered(thing.type) for name, thing in layout.objects.items()}
        own = [replace(room, id=room_ids[index, name], storey=index) for name, room in layout.rooms.items()]
        things = [replace(one, id=ids[one.id], room=room_ids[index, one.room]) for one in layout.objects.values()]
        renamed[index] = replace(
            level,
            layout=replace(layout, rooms={room.id: room for room in own}, objects={one.id: one for one in things}),
            staircases=tuple(tuple(ids[name] for name in parts) for parts in level.staircases),
        )
    return [renamed[index] for index in range(len(levels))]


def _solids(level: Level) -> Triangles:
    """All that is on a level, in the home's frame."""
    layout = level.layout
    own = [layout.walls.triangles, layout.floors.triangles, *(thing.triangles() for thing in layout.objects.values())]
    return np.asarray(np.concatenate(own) + level.elevation * Y)


def _grid(level: Level, below: Sequence[Triangles]) -> Grid:
    """What rises through the floor, such as a banister, is in the way too."""
    return obstructed(build_grid(level.layout), np.concatenate([np.zeros((0, 3, 3)), *below]) - level.elevation * Y)


def _flights(levels: Sequence[Level], grids: Sequence[Grid], solids: Triangles) -> tuple[tuple[Flight, ...], list[str]]:
    """Those that can be climbed, and a line about each of the others."""
    flights, notes = [], []
    for level, parts in ((one, parts) for one in levels for parts in one.staircases):
        own = np.concatenate([level.layout.objects[name].triangles() for name in parts]) + level.elevation * Y
        lower, upper = _joined_by(own, np.array([one.elevation for one in levels]))
        base = levels[lower].elevation
        ends = [
            Landing(index, levels[index].elevation - base, grids[index], shadow(levels[index].layout.floors.triangles))
            for index in (lower, upper)
        ]
        try:
            flights.append(find_flight(parts, find_treads(own - base * Y), ends, solids - base * Y))
        except UnservableError as refusal:
            notes.append(f'the staircase {parts[0]} on "{level.name}" cannot be climbed: {refusal}')
    return tuple(flights), notes


def _joined_by(staircase: Triangles, elevations: Array) -> tuple[int, int]:
    """The storey nearest to its foot, and of those above, the one nearest to its last tread."""
    foot = staircase[..., 1].min()
    head = max((tread.height for tread in find_treads(staircase)), default=foot)
    lower = int(np.abs(elevations[:-1] - foot).argmin())
    return lower, lower + 1 + int(np.abs(elevations[lower + 1 :] - head).argmin())


def _field(levels: Sequence[Level], grids: Sequence[Grid]) -> DistanceField:
    """One field through all the storeys."""
    corners = np.concatenate([grid.centres()[[0, -1], [0, -1]] for grid in grids])
    low = at_height(corners.min(axis=0) - FAR_M, np.floor(levels[0].elevation / VOXEL_M) * VOXEL_M + VOXEL_M / 2)
    high = at_height(corners.max(axis=0) + FAR_M, levels[-1].elevation + FIELD_HEIGHT_M)
    field = DistanceField(low, VOXEL_M, np.full(np.ceil((high - low) / VOXEL_M).astype(int), FAR_M, np.float32))
    for level in levels:
        own = [level.layout.walls, *(thing.mesh.placed(thing.pose) for thing in level.layout.objects.values())]
        field = with_solids(field, [raised(mesh, level.elevation) for mesh in own], level.elevation)
    return field
