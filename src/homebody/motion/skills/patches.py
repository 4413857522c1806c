"""The parts of an object's surface that a hand can work on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from homebody.arrays import Point, Points
from homebody.errors import UnservableError
from homebody.homes.objects import HomeObject
from homebody.homes.proximity import closest, crosses
from homebody.motion.performance import Performance
from homebody.motion.walking import travel_costs
from homebody.transforms import Y, at_height, inverse, moved, on_floor, unit

HIGHEST_TOP_M = 1.15
"""Anything taller is worked on from its side."""
CHEST_HIGH_M, INSET_M, STAND_OFF_M = 1.25, 0.15, 0.45
PATCHES_TRIED, APART_M = 3, 0.3


@dataclass(frozen=True, eq=False)
class Patch:
    point: Point
    normal: Point

    @property
    def level(self) -> bool:
        return bool(self.normal[1] > 0.7)


def patches_of(performance: Performance, object_id: str) -> list[Patch]:
    """The handiest few: on the top of a low object, and at chest height on a tall one."""
    thing = performance.home.objects[object_id]
    thing = replace(thing, pose=performance.pose(thing))
    probes = thing.centre[None] + (thing.size[1] / 2 + 0.1) * Y
    if thing.support is None or thing.size[1] > HIGHEST_TOP_M:
        probes = _probes(performance, thing)
    points = closest(probes, performance.triangles_with_door(thing))
    return [Patch(point, unit(probe - point)) for probe, point in zip(probes, points, strict=True)]


def patch_near(patches: Sequence[Patch], point: Point) -> Patch:
    return min(patches, key=lambda patch: float(np.linalg.norm(patch.point - point)))


def _probes(performance: Performance, thing: HomeObject) -> Points:
    """Points a little off the surface, each facing a place from which the object is easily got at."""
    places = performance.home.grid.places()[::3] if performance.standing else performance.trunk.place[None]
    eyes = moved(inverse(thing.pose), at_height(places, CHEST_HIGH_M))
    half = thing.size / 2
    outside = np.linalg.norm(np.maximum(np.abs(on_floor(eyes)) - on_floor(half), 0), axis=1)
    near = outside < outside.min() + 2 * STAND_OFF_M
    places, eyes, outside = places[near], eyes[near], outside[near]
    inner = np.maximum(half - INSET_M, 0)
    probes = np.clip(eyes, half * Y - inner, half * Y + inner)
    if thing.pose[1, 3] + thing.size[1] < HIGHEST_TOP_M:
        probes[:, 1] = thing.size[1] + 0.1
    else:
        axis, rows = 2 * (np.abs(on_floor(eyes)) - on_floor(half)).argmax(axis=1), np.arange(len(eyes))
        probes[rows, axis] = np.sign(eyes[rows, axis]) * (half[axis] + 0.05)
    probes = moved(thing.pose, probes)
    costs = np.abs(outside - STAND_OFF_M) + np.linalg.norm(on_floor(probes) - places, axis=1)
    costs += travel_costs(performance, places) if performance.standing else 0
    costs[crosses(at_height(places, CHEST_HIGH_M), probes, performance.home.walls.triangles)] = np.inf
    if np.isinf(costs.min()):
        raise UnservableError(f"there is no way to {thing.id}")
    chosen: list[Point] = []
    while len(chosen) < PATCHES_TRIED and np.isfinite(costs.min()):
        chosen.append(probes[costs.argmin()])
        costs[np.linalg.norm(probes - chosen[-1], axis=1) < APART_M] = np.inf
    return np.array(chosen)
