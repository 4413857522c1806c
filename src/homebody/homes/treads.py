"""Finding the treads on a staircase's mesh."""

from collections.abc import Sequence

import numpy as np
import shapely

from homebody.arrays import Place
from homebody.homes.flights import Tread
from homebody.homes.proximity import Triangles
from homebody.homes.walls import outline_of, polygons, without_gaps
from homebody.transforms import on_floor, unit

LEVEL_M = 0.005
"""Corners and faces whose heights differ by less than this are level with each other."""
RISERS_M = (0.04, 0.3)
LEAST_TREAD_M2, NARROWEST_TREAD_M = 0.04, 0.08
OPEN_ABOVE_M = 1.5
"""A face with another less than this far over it is an underside, or is covered by the next tread."""
GAP_M = 0.12
"""The widest gap, in plan, between one tread and the next."""
JOINT_M = 0.01
LEAD_M = 0.55
MOST_HEIGHTS = 200
"""Of a mesh's level faces, those at this many heights are looked at, the largest first."""


def find_treads(triangles: Triangles) -> list[Tread]:
    """The longest run of level faces of which each is a step up from the one before."""
    faces = _open_faces(triangles)
    runs: dict[Tread, list[Tread]] = {}
    for tread in reversed(faces):
        onward = [run for above, run in runs.items() if _is_step(tread, above)]
        runs[tread] = [tread, *max(onward, key=len, default=[])]
    return max(runs.values(), key=len, default=[])


def shadow(triangles: Triangles) -> shapely.Geometry:
    """What a surface covers of the plan, with its joints closed."""
    return without_gaps(outline_of(triangles), 2 * JOINT_M)


def middle_of(area: shapely.Geometry) -> Place:
    return np.asarray(shapely.get_coordinates(area.centroid)[0])


def way_onto(treads: Sequence[Tread]) -> tuple[Place, Place]:
    """The middle of the first tread, and where one would stand before it if nothing were in the way."""
    first, second = middle_of(treads[0].polygon), middle_of(treads[:2][-1].polygon)
    return first, first + LEAD_M * unit(first - second)


def tread_of(height: float, polygon: shapely.Polygon) -> Tread:
    return Tread(height, shapely.get_coordinates(polygon.simplify(LEVEL_M / 5).exterior)[:-1])


def _is_step(lower: Tread, upper: Tread) -> bool:
    return RISERS_M[0] <= upper.height - lower.height <= RISERS_M[1] and lower.polygon.distance(upper.polygon) <= GAP_M


def _open_faces(triangles: Triangles) -> list[Tread]:
    """From the lowest up."""
    level = triangles[np.ptp(triangles[..., 1], axis=1) < LEVEL_M]
    level = level[level[:, 0, 1] > triangles[..., 1].min(initial=np.inf) + LEVEL_M]
    level = level[level[:, 0, 1].argsort()]
    groups = np.split(level, np.flatnonzero(np.diff(level[:, 0, 1]) > LEVEL_M) + 1)
    areas = np.array([shapely.area(shapely.polygons(on_floor(group).astype(float))).sum() for group in groups])
    large = [index for index in sorted((-areas).argsort()[:MOST_HEIGHTS]) if areas[index] >= LEAST_TREAD_M2]
    layers = [(float(groups[index][..., 1].max()), shadow(groups[index])) for index in large]
    faces = []
    for height, outline in layers:
        covered = shapely.union_all([other for above, other in layers if height < above < height + OPEN_ABOVE_M])
        free = outline.difference(covered)
        wide = free.buffer(-NARROWEST_TREAD_M / 2).buffer(NARROWEST_TREAD_M / 2, join_style="mitre").intersection(free)
        faces += [tread_of(height, part) for part in polygons(wide) if part.area >= LEAST_TREAD_M2]
    return faces
