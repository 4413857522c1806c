"""Finding, on an object's mesh, the level places where a prop can rest."""

import numpy as np

from homebody.arrays import Array, Points
from homebody.homes.mesh import area_vectors
from homebody.homes.objects import HomeObject, Spot
from homebody.homes.proximity import Triangles, crosses, distances, first_hits, within
from homebody.homes.reach import REACH_HEIGHTS_M, Surroundings
from homebody.transforms import Y, at_height, facing, inverse, moved, unit

SPACING_M = 0.1
FINE_SAMPLES = 3
"""A basin's rim, a burner and a drum are narrow, so things that switch are searched this much more finely."""
LEVEL = np.cos(np.radians(15))
FLATNESS_M = 0.012
"""How far a surface may rise or fall under a prop."""
RADII_M = (0.02, 0.035, 0.05, 0.07, 0.09, 0.12, 0.15, 0.18, 0.21, 0.25, 0.3)
RING = at_height(facing(np.arange(8) * np.pi / 4), 0)
HEADROOM_M = (0.09, 0.6)
"""The least that lets a hand in, and the most that is measured."""
AMPLE_M = 0.3
"""A spot gives up headroom beyond this to be wider."""
GRIP_HEIGHT_M = 0.05


def find_spots(near: Surroundings, affordances: frozenset[str]) -> tuple[Spot, ...]:
    """The spots that a standing person can reach: on top with the door shut, and inside with it open."""
    thing = near.thing
    if not affordances & {"surface", "container"}:
        return ()
    own = thing.triangles().astype(float)
    points = _level_points(thing, own, SPACING_M / (FINE_SAMPLES if "switches" in affordances else 1))
    inside = _behind_door(thing, points)
    reached = np.zeros(len(points), bool)
    if "surface" in affordances:
        reached[~inside] = np.isfinite(near.stretch_to(points[~inside] + GRIP_HEIGHT_M * Y))
    if thing.door and thing.door.lets_a_hand_in and inside.any():
        carried = thing.pose @ thing.door.pose(float(thing.door.carries)) @ inverse(thing.pose)
        grips, opened = moved(carried, points[inside]) + GRIP_HEIGHT_M * Y, near.opened()
        reached[inside] = np.isfinite(opened.stretch_to(grips))
        if not reached[inside].any():  # as in a cupboard over a basin
            reached[inside] = np.isfinite(opened.stretch_to(grips, leaning=True))
    points, inside = points[reached], inside[reached]
    solids = within(near.solids, own.min(axis=(0, 1)), own.max(axis=(0, 1)) + HEADROOM_M[1] * Y)
    radii, headrooms = _room_around(points, own, solids, thing.type == "stove")
    spots = map(Spot, points, inside.tolist(), radii.tolist(), headrooms.tolist())
    return _thinned([spot for spot in spots if spot.radius > 0])


def _level_points(thing: HomeObject, own: Triangles, spacing: float) -> Points:
    """Every point at which a lattice of plumb lines meets a level face, be it a top, an underside or hidden."""
    level = own[np.abs(unit(area_vectors(own))[:, 1]) > LEVEL]
    counts = np.maximum(np.rint(thing.size[::2] / spacing - 0.4), 1).astype(int)
    lattice = (np.indices(counts.tolist()).reshape(2, -1).T - (counts - 1) / 2) * spacing
    starts = moved(thing.pose, at_height(lattice, 0))
    starts[:, 1] = REACH_HEIGHTS_M[1]
    found = []
    while len(starts):
        drops = first_hits(starts, starts - REACH_HEIGHTS_M[1] * Y, level) * REACH_HEIGHTS_M[1]
        hit = np.isfinite(drops)
        found.append(starts[hit] - drops[hit, None] * Y)
        starts = found[-1] - FLATNESS_M * Y
    points = np.concatenate(found)
    return points[_headroom(points, own) >= HEADROOM_M[0]]


def _behind_door(thing: HomeObject, points: Points) -> Array:
    if thing.door is None:
        return np.zeros(len(points), bool)
    door, starts = thing.door.mesh.placed(thing.pose).triangles, points + GRIP_HEIGHT_M * Y
    if thing.door.carries:
        return np.asarray(distances(points, door) < FLATNESS_M / 2)
    ahead, above = thing.pose[:3, 2] * thing.size[2], Y * thing.size[1]
    return np.asarray(crosses(starts, starts + ahead, door) | crosses(starts, starts + above, door))


def _headroom(points: Points, solids: Triangles) -> Array:
    lift = 0.002  # clear of the surface itself, yet under the top of the thinnest thing that lies on it
    hits = first_hits(points + lift * Y, points + HEADROOM_M[1] * Y, solids)
    return np.asarray(lift + np.minimum(hits, 1) * (HEADROOM_M[1] - lift))


def _room_around(points: Points, own: Triangles, solids: Triangles, hob: bool) -> tuple[Array, Array]:
    """The radius and height of the free, supported cylinder on each point.

    On a hob, a pan needs support only from the burner under its middle.
    """
    radii, headrooms = np.zeros(len(points)), _headroom(points, solids)
    growing = np.flatnonzero(headrooms >= HEADROOM_M[0])
    for radius in RADII_M:
        if not len(growing):
            break
        centres = points[growing, None] + FLATNESS_M * Y
        rims = centres + radius * RING
        supported = crosses(rims, rims - 2 * FLATNESS_M * Y, own).all(axis=1) | (hob and radius > RADII_M[0])
        growing, centres, rims = growing[supported], centres[supported], rims[supported]
        room = np.minimum(_headroom(rims, solids).min(axis=1) + FLATNESS_M, headrooms[growing])
        needed = HEADROOM_M[0] if radius <= RADII_M[2] else np.minimum(headrooms[growing] - FLATNESS_M, AMPLE_M)
        free = (room >= needed) & ~crosses(centres, rims, solids).any(axis=1)
        growing = growing[free]
        radii[growing], headrooms[growing] = radius, room[free]
    return radii, headrooms


def _thinned(spots: list[Spot]) -> tuple[Spot, ...]:
    """The roomiest of any that crowd each other."""
    points = np.array([spot.point for spot in spots])
    kept, free = [], np.ones(len(spots), bool)
    for index in sorted(range(len(spots)), key=lambda index: -spots[index].radius):
        if free[index]:
            kept.append(index)
            free &= np.square(points - points[index]).sum(axis=1) > (0.9 * SPACING_M) ** 2
    return tuple(spots[index] for index in sorted(kept))
