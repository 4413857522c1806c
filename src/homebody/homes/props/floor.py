"""Places on the floor for props: against a wall, and out of people's way."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np
import shapely

from homebody.arrays import Place
from homebody.homes.grid import BODY_RADIUS_M, CELL_M, Grid
from homebody.homes.home import Home, Layout, Room
from homebody.homes.objects import HomeObject, Spot
from homebody.homes.occupancy import obstructed
from homebody.homes.props.claims import Claim, footprint_radius
from homebody.homes.props.landings import Leeway
from homebody.homes.reach import LEANING_REACH_M, controls, standing_place, surroundings
from homebody.plans.vocabulary import default_vocabulary
from homebody.transforms import at_height, heading, on_floor, rigid, unit

PASSAGE_M = 0.7
"""The free width that is left in front of a prop on the floor."""
STANCE_M: Mapping[Leeway, float] = {"ample": 0.8, "tight": 0.65, "none": 0.5}
"""The depth that is kept free in front of a fixture, beside a bed and on both sides of a door."""
_STEP_M = 0.1
_WALL_GAP_M = 0.03
_JAMB_M = 0.15
"""The least distance from a prop to the end of its wall."""
_NOOK_M = 0.25
"""A prop may shut off a corner this deep."""
_STANDING_M = BODY_RADIUS_M + CELL_M
_CEILING_M = 2.0


def floor_spots(room: Room, grid: Grid, radius: float) -> dict[Spot, float]:
    """Spots along a room's walls for a prop of this radius, each with the heading away from its wall."""
    spots = {}
    corners = shapely.get_coordinates(shapely.orient_polygons(room.polygon).exterior)
    for start, end in pairwise(corners):
        along = unit(end - start)
        inwards = np.array([-along[1], along[0]])
        feet = start + np.arange(radius + _WALL_GAP_M, np.linalg.norm(end - start), _STEP_M)[:, None] * along
        places = feet + (radius + _WALL_GAP_M) * inwards
        passage = places + (radius + PASSAGE_M / 2) * inwards
        walled = [grid.clearance_at(feet + side * (radius + _JAMB_M) * along) < CELL_M for side in (-1, 0, 1)]
        good = (
            np.all(walled, axis=0)
            & (grid.clearance_at(places) >= radius)
            & (grid.clearance_at(passage) >= PASSAGE_M / 2 - CELL_M)
        )
        for place, stance in zip(places[good], passage[good], strict=True):
            if grid.walkable[grid.cell_at(stance)]:
                spots[Spot(at_height(place, 0), False, radius, _CEILING_M)] = float(heading(inwards))
    return spots


def with_prop(home: Home, grid: Grid, prop: HomeObject) -> Grid | None:
    """The grid with a prop on the floor, or None if that would cut off floor beyond the prop's own, or a control."""
    after = obstructed(grid, prop.triangles())
    lost = grid.centres()[grid.walkable & ~after.walkable]
    if (np.linalg.norm(lost - on_floor(prop.centre), axis=1) > footprint_radius(prop) + BODY_RADIUS_M + _NOOK_M).any():
        return None
    at_risk = [
        thing
        for thing in home.objects.values()
        if thing.reachable
        and any((np.linalg.norm(lost - on_floor(point), axis=1) < LEANING_REACH_M).any() for point in controls(thing))
    ]
    return after if all(near.can_be_worked() for near in surroundings(home, after, at_risk)) else None


def stance_claims(home: Home) -> list[Claim]:
    """The floor from which each handle and switch is worked, which may be at an object's side."""
    places = [standing_place(home, thing.id) for thing in home.objects.values() if thing.reachable and controls(thing)]
    return [_disc(place, _STANDING_M) for place in places]


def stair_claims(home: Home) -> list[Claim]:
    """The floor at the foot and the head of the stairs."""
    ends = [flight.end_on(home.storey) for flight in home.flights if home.storey in (flight.lower, flight.upper)]
    return [_disc(place, PASSAGE_M) for place in ends]


def floor_claims(layout: Layout, leeway: Leeway) -> list[Claim]:
    """The floor that furniture covers, and that people stand on to use it."""
    things = [thing for thing in layout.objects.values() if thing.type not in ("rug", "window", "picture")]
    return [_floor_claim(thing, STANCE_M[leeway]) for thing in things]


def _disc(place: Place, radius: float) -> Claim:
    return Claim(rigid(np.eye(3), at_height(place, 0)), np.array([2 * radius, _CEILING_M, 2 * radius]), radius)


def _floor_claim(thing: HomeObject, stance: float) -> Claim:
    width, height, depth = thing.size
    used = thing.type == "door" or bool(default_vocabulary().objects[thing.type].affordances - {"fillable"})
    front = stance if used else 0.0
    back = stance if thing.type == "door" else 0.0
    sides = 2 * stance if thing.type == "bed" else 0.0
    lift = thing.pose[1, 3]
    base = rigid(np.eye(3), (0, -lift, (front - back) / 2))
    return Claim(thing.pose @ base, np.array([width + sides, lift + height, depth + front + back]))
