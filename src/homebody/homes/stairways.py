"""Finding the way up a staircase: where one steps on and off it, and the line between."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage

from homebody.arrays import Array, Place, Places
from homebody.errors import UnservableError
from homebody.homes.flights import Flight, Tread
from homebody.homes.grid import Grid
from homebody.homes.proximity import Triangles, crosses, distances, within
from homebody.homes.treads import GAP_M, RISERS_M, middle_of, tread_of, way_onto
from homebody.homes.walls import polygons, without_gaps
from homebody.transforms import at_height, unit

FLUSH_M = 0.03
"""A tread this near a floor's height is part of that floor."""
FARTHEST_LEAD_M = 1.3
"""From the middle of an end tread to where one stands before it."""
MOST_PLACES, WAY_SAMPLES, SQUEEZE_COST = 300, 12, 5.0
PATCH_M = 0.45
LANDING_M2 = 0.5
SPACING_M, SMOOTHING_M = 0.02, 0.12
BODY_HEIGHTS_M = np.array([0.7, 1.0, 1.3, 1.6])
ROOMY_M, TIGHTEST_M = 0.24, 0.16
"""Around those points of the body: the room that it likes, and the least that it passes through."""
ASIDE_M = np.linspace(-0.2, 0.2, 11)
ASIDE_COST = 0.2


@dataclass(frozen=True, eq=False)
class Landing:
    """A storey as a flight meets it."""

    storey: int
    height: float
    grid: Grid
    floor: shapely.Geometry


def find_flight(parts: Sequence[str], treads: Sequence[Tread], ends: Sequence[Landing], solids: Triangles) -> Flight:
    """`ends` are the lower storey, at height 0, and the upper. UnservableError says why there is no way up."""
    lower, upper = ends
    steps = [tread for tread in treads if FLUSH_M < tread.height < upper.height - FLUSH_M]
    if not steps or steps[0].height > RISERS_M[1] or upper.height - steps[-1].height > RISERS_M[1]:
        raise UnservableError("its treads do not lead from one floor to the next")
    flush = [tread for tread in treads if abs(tread.height - upper.height) <= FLUSH_M]
    floor = shapely.union_all([upper.floor, *(tread.polygon for tread in flush)])
    upper = replace(upper, floor=without_gaps(floor, GAP_M))
    corners = np.concatenate([tread.outline for tread in steps])
    low, high = corners.min(axis=0) - 2 * FARTHEST_LEAD_M, corners.max(axis=0) + 2 * FARTHEST_LEAD_M
    solids = within(solids, at_height(low, 0), at_height(high, upper.height + BODY_HEIGHTS_M[-1] + ROOMY_M))

    foot, bottom = _way_off(steps, lower, solids, "foot")
    head, top = _way_off([*steps, *flush][::-1], upper, solids, "head")
    run = [bottom, *steps, top]
    line = _rounded(np.array([foot, *_waypoints([*steps, *flush]), head]))
    line = _eased_aside(line, _ramp(run, _over(run, line)), solids)
    over = _over(run, line)
    if over[-1] != len(run) - 1:
        raise UnservableError("no line leads over all its treads")
    if _room(line, _ramp(run, over), solids).min() < TIGHTEST_M:
        raise UnservableError("it is too narrow or too low")
    return Flight(tuple(parts), lower.storey, upper.storey, tuple(run), line, over)


def _way_off(steps: Sequence[Tread], end: Landing, solids: Triangles, name: str) -> tuple[Place, Tread]:
    """Where one stands before the first of the steps, and the floor between."""
    middle, ideal = way_onto(steps)
    places = end.grid.places()
    places = places[np.linalg.norm(places - middle, axis=1) < FARTHEST_LEAD_M]
    costs = np.linalg.norm(places - ideal, axis=1) - np.minimum(end.grid.clearance_at(places), ROOMY_M)
    ways = shapely.linestrings(np.stack(np.broadcast_arrays(middle, places), axis=1))
    floored = np.flatnonzero(shapely.contains(shapely.union_all([end.floor, steps[0].polygon.buffer(GAP_M)]), ways))
    tried = floored[costs[floored].argsort(kind="stable")[:MOST_PLACES]]
    lines = np.linspace(middle, places[tried], WAY_SAMPLES, axis=1)
    room = _room(lines, np.linspace(steps[0].height, end.height, WAY_SAMPLES), solids).min(axis=1)
    shins = at_height(middle, steps[0].height + RISERS_M[1]), at_height(places[tried], end.height + RISERS_M[1])
    clear = (room >= TIGHTEST_M) & ~crosses(*shins, solids)
    if not clear.any():
        raise UnservableError(f"there is no way to its {name}")
    best = tried[clear][(costs[tried] - SQUEEZE_COST * np.minimum(room, ROOMY_M))[clear].argmin()]
    patches = polygons(end.floor.intersection(ways[best].buffer(PATCH_M)))
    return places[best], tread_of(end.height, min(patches, key=shapely.Point(places[best]).distance))


def _waypoints(steps: Sequence[Tread]) -> list[Place]:
    """The middle of each tread, and of the edges by which one comes onto a landing and leaves it."""
    points = [middle_of(steps[0].polygon)]
    for below, above in pairwise(steps):
        if max(below.polygon.area, above.polygon.area) > LANDING_M2:
            near = below.polygon.distance(above.polygon) + SPACING_M
            points.append(middle_of(above.polygon.intersection(below.polygon.buffer(near))))
        points.append(middle_of(above.polygon))
    return points


def _rounded(corners: Places) -> Places:
    """Evenly spaced places on a smooth line near the corners, which keeps its ends."""
    path = shapely.LineString(corners)
    places = shapely.get_coordinates(path.interpolate(np.linspace(0, path.length, int(path.length / SPACING_M) + 2)))
    mirrored = np.pad(places, ((len(places), len(places)), (0, 0)), "reflect", reflect_type="odd")
    return np.asarray(ndimage.gaussian_filter1d(mirrored, SMOOTHING_M / SPACING_M, axis=0)[len(places) : -len(places)])


def _over(run: Sequence[Tread], line: Places) -> Array:
    """A spiral passes over itself, so the treads are taken in turn."""
    over, index = [], 0
    for point in shapely.points(line):
        index += index + 1 < len(run) and run[index + 1].polygon.distance(point) < SPACING_M / 2
        over.append(index)
    return np.array(over)


def _ramp(run: Sequence[Tread], over: Array) -> Array:
    heights = np.array([tread.height for tread in run])[over]
    return np.asarray(ndimage.gaussian_filter1d(heights, SMOOTHING_M / SPACING_M, mode="nearest"))


def _room(places: Places, heights: Array, solids: Triangles) -> Array:
    """From a body at each place to the nearest solid."""
    return np.asarray(
        distances(at_height(places[..., None, :], heights[:, None] + BODY_HEIGHTS_M), solids).min(axis=-1)
    )


def _eased_aside(line: Places, heights: Array, solids: Triangles) -> Places:
    """The line moved sideways, away from walls, posts and rails."""
    every = round(SMOOTHING_M / SPACING_M)
    sideways = unit(np.gradient(line, axis=0))[:, ::-1] * (1, -1)
    options = (line + ASIDE_M[:, None, None] * sideways)[:, every:-every:every]
    merits = np.minimum(_room(options, heights[every:-every:every], solids), ROOMY_M)
    best = (merits - ASIDE_COST * np.abs(ASIDE_M)[:, None]).argmax(axis=0)
    return _rounded(np.vstack([line[0], options[best, np.arange(len(best))], line[-1]]))
