"""What in the home a take is anchored to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import shapely
from jaxtyping import Float

from homebody.arrays import Array, Places, Point, Points, Pose
from homebody.errors import UnservableError
from homebody.homes.objects import HomeObject, Seat, Support
from homebody.homes.proximity import closest, first_hits
from homebody.motion.alignment.uses import Kind
from homebody.motion.grasps import grasp_of
from homebody.motion.performance import Performance
from homebody.motion.setting_down import resting_points
from homebody.motion.skills.handling import nearest_part, reach_to_rest, reaches_to_press, switch_of
from homebody.motion.stance import Reach
from homebody.motion.walking import travel_costs
from homebody.transforms import Y, at_height, facing, on_floor, unit

SURFACE_POINTS = 64
FLOOR_PLACES, ROOMY_M, APART_M = 12, 0.9, 0.3
SEATS_TRIED = 3
SEAT_RADIUS_M, BED_RADIUS_M, LYING_INWARD_M = 0.12, 0.45, 0.3
UNEVEN_M = 0.08
_SPIRAL = np.arange(SURFACE_POINTS) + 0.5
DISC = np.sqrt(_SPIRAL / SURFACE_POINTS)[:, None] * facing(_SPIRAL * np.pi * (3 - np.sqrt(5)))
SPHERE = unit(at_height(unit(DISC), np.tan(np.arcsin(2 * _SPIRAL / SURFACE_POINTS - 1))))
"""Like the disc, evenly spread by the golden angle."""


@dataclass(frozen=True, eq=False)
class Target:
    places: Places
    """Where the search may start from: under the contact, or for a take that has none, under the person."""
    surface: Float[Array, "points 3"] | None = None
    """What is to be touched."""
    height: float = 0.0
    """Of the contact."""
    reach: Reach | None = None
    """How a skill's hand would make it."""
    thing: HomeObject | None = None
    """A prop that is to be taken, or furniture to rest on."""
    costs: Array = field(default_factory=lambda: np.zeros(1))
    """Of going to each place."""

    def hand(self, performance: Performance, place: Places, yaw: Array) -> Pose:
        """The hand's exact pose at the contact, for a person at one place and heading."""
        assert self.reach
        if self.thing is None:
            return np.asarray(self.reach.hand(place, yaw)[0])
        grasp = grasp_of(self.thing, self.reach.side)
        return grasp.taking(performance.pose(self.thing), self.reach.bearing(place, yaw)[0])


def targets_of(performance: Performance, kind: Kind, skill: str, objects: Sequence[str]) -> list[Target]:
    """The alternatives for a step that would otherwise be made by this skill."""
    if kind == "free":
        return [_open_floor(performance)]
    thing = performance.home.objects[objects[0]]
    if kind in ("sit", "lie"):
        gap = partial(_gap, performance)
        return [_seat(thing, seat, lying=kind == "lie") for seat in sorted(thing.seats, key=gap)[:SEATS_TRIED]]
    if kind == "press":
        point = (switch_of if skill == "press" else nearest_part)(performance, thing.id)
        reach = reaches_to_press(performance, point)[0]
        return [Target(on_floor(point)[None], np.tile(point, (SURFACE_POINTS, 1)), float(point[1]), reach)]
    if skill == "take":
        return [_prop(thing, performance.free_hands[0], performance.pose(thing), taken=True)]
    support = Support("in" if skill == "put_in" else "on", objects[1])
    side, poses = performance.grasp(thing.id).side, np.eye(4)[None]
    poses = np.repeat(poses, len(points := resting_points(performance, thing, support)), axis=0)
    poses[:, :3, 3] = points
    return [_prop(thing, side, pose, taken=False) for pose in poses]


def _gap(performance: Performance, seat: Seat) -> float:
    return float(np.linalg.norm(on_floor(seat.point) - performance.trunk.place))


def _open_floor(performance: Performance) -> Target:
    """Where the person is, and the roomiest places of the same room."""
    home, here = performance.home, performance.trunk.place
    places = home.grid.places()[::2]
    places = np.vstack([here, places[shapely.contains_xy(home.rooms[performance.world.room].polygon, *places.T)]])
    travel = travel_costs(performance, places)
    costs, chosen = 0.1 * travel - np.minimum(home.grid.clearance_at(places), ROOMY_M), [0]
    while len(chosen) < FLOOR_PLACES:
        costs[np.linalg.norm(places - places[chosen[-1]], axis=1) < APART_M] = np.inf
        if not np.isfinite(costs).any():
            break
        chosen.append(int(costs.argmin()))
    return Target(places[chosen], costs=travel[chosen])


def _prop(thing: HomeObject, side: int, pose: Pose, *, taken: bool) -> Target:
    """The band of a prop's surface at the height where a hand holds it."""
    base: Point = pose[:3, 3]
    reach = reach_to_rest(thing, side, base)
    height = float(reach.hand(on_floor(base)[None] + 1, np.zeros(1))[0, 1, 3])
    around: Points = at_height(on_floor(base), height) + SPHERE * thing.size.max() * [1, 0.1, 1]
    surface = closest(around, thing.mesh.placed(pose).triangles)
    return Target(on_floor(base)[None], surface, height, reach, thing if taken else None)


def _seat(thing: HomeObject, seat: Seat, *, lying: bool) -> Target:
    """The level surface around a seat, found with plumb lines."""
    middle = on_floor(seat.point) - facing(seat.yaw) * LYING_INWARD_M * lying
    tops = at_height(middle + DISC * (BED_RADIUS_M if lying else SEAT_RADIUS_M), seat.point[1] + UNEVEN_M)
    drops = 2 * UNEVEN_M * first_hits(tops, tops - 2 * UNEVEN_M * Y, thing.triangles())
    if not (hit := np.isfinite(drops)).any():
        raise UnservableError(f"{thing.id} has no level surface to rest on")
    surface = np.resize(tops[hit] - drops[hit, None] * Y, (SURFACE_POINTS, 3))
    return Target(middle[None], surface, float(np.median(surface[:, 1])), thing=thing)
