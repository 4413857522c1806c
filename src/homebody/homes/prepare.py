"""Making a layout ready for a person, in two stages: the slow geometry, then the props."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from homebody.homes.field import DistanceField
from homebody.homes.grid import Grid
from homebody.homes.home import Home, Layout
from homebody.homes.objects import HomeObject
from homebody.homes.occupancy import build_grid, empty_field, obstructed, roomiest, with_solids
from homebody.homes.props.placement import place_props
from homebody.homes.reach import REACH_HEIGHTS_M, Surroundings, controls, surroundings
from homebody.homes.seats import find_seats
from homebody.homes.spots import find_spots
from homebody.homes.store import digest_of
from homebody.homes.storeys import alone
from homebody.plans.vocabulary import default_vocabulary
from homebody.transforms import Y


def prepare(layout: Layout, seed: int = 0, needs: Sequence[str] = ()) -> Home:
    """`seed` chooses the props and their places; `needs` lists types of prop that must be among them."""
    return with_props(survey(layout), seed, needs)


def survey(layout: Layout) -> Home:
    """The home without props: where one can walk, sit and put things, and what is within reach."""
    grid = build_grid(layout)
    objects = surveyed_objects(layout, grid)
    solids = [layout.walls, *(thing.mesh.placed(thing.pose) for thing in objects.values())]
    return as_home(replace(layout, objects=objects), grid, with_solids(empty_field(grid), solids))


def as_home(layout: Layout, grid: Grid, field: DistanceField) -> Home:
    """A layout whose objects are surveyed, with its entry and its hash."""
    home = Home(**vars(layout), grid=grid, field=field, entry=roomiest(grid, grid.walkable), digest="")
    return replace(home, digest=digest_of(home))


def surveyed_objects(layout: Layout, grid: Grid) -> dict[str, HomeObject]:
    """The objects of one storey with their spots and seats."""
    return {near.thing.id: _surveyed(near) for near in surroundings(layout, grid, layout.objects.values())}


def with_props(home: Home, seed: int, needs: Sequence[str]) -> Home:
    return with_placed(home, place_props(home, seed, sorted(needs)))


def with_placed(home: Home, props: Mapping[str, HomeObject]) -> Home:
    """A surveyed home with these props, of which those on the floor are in the way and the fixed ones are solid."""
    types = default_vocabulary().objects
    field, grids = home.field, []
    for index in home.storey_numbers:
        storey, elevation = alone(home, index), home.elevation(index)
        own = [prop for prop in props.values() if prop.room in storey.rooms]
        lying = [prop.triangles() - elevation * Y for prop in own if prop.support and prop.support.holder in home.rooms]
        grids.append(obstructed(storey.grid, np.concatenate([np.zeros((0, 3, 3)), *lying])))
        fixed = [prop for prop in own if "portable" not in types[prop.type].affordances]
        field = with_solids(field, [prop.mesh.placed(prop.pose) for prop in fixed], elevation)
    grid = grids[home.storey]
    return replace(
        home,
        objects={**home.objects, **props},
        storeys=tuple(replace(storey, grid=grids[index]) for index, storey in enumerate(home.storeys)),
        grid=grid,
        field=field,
        entry=roomiest(grid, grid.walkable),
        digest=digest_of(home.digest, props),
    )


def _surveyed(near: Surroundings) -> HomeObject:
    """An object is reachable when all that it is for can be done: every control worked, and a seat or a spot got to."""
    thing = near.thing
    affordances = default_vocabulary().objects[thing.type].affordances
    if not near.can_be_worked():
        return thing
    spots, seats = find_spots(near, affordances), find_seats(near, affordances)
    if "seat" in affordances:
        reachable = bool(seats)
    elif thing.door and "container" in affordances:
        reachable = any(spot.inside for spot in spots)
    elif affordances & {"surface", "container"} and "switches" not in affordances:
        reachable = bool(spots)
    else:
        reachable = bool(controls(thing)) or _can_be_touched(near)
    return replace(thing, spots=spots, seats=seats, reachable=True) if reachable else thing


def _can_be_touched(near: Surroundings) -> bool:
    samples = 60
    centres = near.thing.triangles().mean(axis=1)
    lifted = np.maximum(centres[:: len(centres) // samples + 1], (-np.inf, REACH_HEIGHTS_M[0], -np.inf))
    few_then_all = (lifted[:: samples // 6], lifted)
    return any(np.isfinite(near.stretch_to(points, leaning=True)).any() for points in few_then_all)
