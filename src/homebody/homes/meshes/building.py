"""Floors and walls, rebuilt from a scene's surfaces as the level slabs and upright solids that a layout holds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from jaxtyping import Bool

from homebody.arrays import Array, Places
from homebody.homes.mesh import Mesh, area_vectors, joined
from homebody.homes.textures import SAMPLES, baked, draped
from homebody.homes.treads import shadow
from homebody.homes.walls import Opening, Wall, build_walls, polygons, without_gaps
from homebody.transforms import on_floor, unit

LEVEL = np.cos(np.radians(30))
LEAST_FLOOR_M2, LEAST_STOREY_M = 2.0, 1.9
SLAB_M = 0.4
"""Level faces within this of each other are one floor: the two sides of a slab, or rooms a step apart."""
BODY_CUTS_M = (0.15, 0.55, 0.95, 1.35, 1.75)
LINTEL_M = 2.05
CUT_SPACING_M = 0.2
HAIR_M, SHEET_M, THICKEST_M = 0.005, 0.04, 0.6
"""A wall that the file gives as a single sheet is made SHEET_M thick."""
SCAN_CELL_M, SCAN_GAP_M, SCAN_HOLE_M2 = 0.04, 0.3, 1.5
"""A scan is traced on cells of the first size. Narrower gaps than the second, and smaller holes, are closed."""
DENSE = 20_000
"""More faces than this are traced on cells, scanned or not."""


@dataclass(frozen=True, eq=False)
class Walls:
    """In plan: what stops a body, and all that there is, lintels included."""

    low: shapely.Geometry
    whole: shapely.Geometry
    height: float
    lines: Array
    """Where the cuts meet the scene's faces, as shapely lines."""
    faces: Mesh
    """The face that each line is on."""

    def mesh(self, openings: Sequence[Opening]) -> Mesh:
        gaps = self.whole.difference(self.low.buffer(HAIR_M / 2, join_style="mitre"))
        doorways = [Opening(gap.buffer(HAIR_M, join_style="mitre"), 0, LINTEL_M) for gap in polygons(gaps)]
        mesh = build_walls([Wall(part, self.height) for part in polygons(self.whole)], [*doorways, *openings])
        if len(mesh.faces):
            plan, tree = on_floor(mesh.triangles), shapely.STRtree(self.lines)
            middles = shapely.points((plan.min(axis=1) + plan.max(axis=1)) / 2)
            mesh.colours[:] = baked(self.faces).colours[tree.nearest(middles)]
            if self.faces.textures:
                return draped(mesh, self.faces, tree.nearest(shapely.points(SAMPLES @ plan).ravel()).reshape(-1, 4))
        return mesh


def is_level(triangles: Array) -> Bool[Array, " faces"]:
    return np.asarray(np.abs(unit(area_vectors(triangles))[:, 1]) > LEVEL)


def floor_heights(triangles: Array, *, scanned: bool) -> list[float]:
    """The heights at which these faces make a floor, the largest first."""
    level = triangles[is_level(triangles)]
    heights, areas, found = level[..., 1].mean(axis=1), np.abs(area_vectors(level)[:, 1]), []
    while areas.sum() >= LEAST_FLOOR_M2:
        steps, step = np.unique(np.round(heights, 1 if scanned else 3), return_inverse=True)
        totals = np.bincount(step, areas)
        peak = steps[totals.argmax()]
        near = np.abs(heights - peak) < SLAB_M
        if areas[near].sum() >= LEAST_FLOOR_M2:
            top = steps[(np.abs(steps - peak) < SLAB_M) & (totals > totals.max() / 2)].max()
            middle = np.quantile(heights[near], 0.5, weights=areas[near], method="inverted_cdf")
            found.append(float(middle if scanned else top))
        heights, areas = heights[~near], areas[~near]
    return found


def floor_outline(triangles: Array, *, scanned: bool) -> shapely.Geometry:
    """What the level faces near height 0 cover."""
    level = triangles[is_level(triangles) & (np.abs(triangles[..., 1].mean(axis=1)) < SLAB_M)]
    if not scanned and len(level) < DENSE:
        return shadow(level)
    large = np.ptp(level, axis=1).max(axis=1, initial=0) > SCAN_GAP_M / 2
    small = _traced(on_floor(level[~large]).reshape(-1, 2))
    return mended(shapely.union_all([small, shadow(level[large])]))


def mended(floor: shapely.Geometry) -> shapely.Geometry:
    """A scanned floor without its small holes. Filling them before the gaps too makes that much quicker."""
    return _filled(_closed(_filled(floor)).simplify(SCAN_CELL_M))


def _filled(floor: shapely.Geometry) -> shapely.Geometry:
    return shapely.union_all(
        [
            shapely.Polygon(part.exterior, [one for one in part.interiors if shapely.Polygon(one).area > SCAN_HOLE_M2])
            for part in polygons(floor)
        ]
    )


def find_walls(meshes: Sequence[Mesh], ceiling: float, *, scanned: bool) -> Walls:
    """From level cuts through the meshes, between height 0 and the floor above."""
    mesh = joined(meshes)
    triangles = mesh.triangles.astype(float)
    upright = ~is_level(triangles) & (triangles[..., 1].min(axis=1) < ceiling - SLAB_M)
    triangles, mesh = triangles[upright], mesh.only(upright)
    height = min(float(triangles[..., 1].max(initial=0)), ceiling)
    cuts = [_cut(triangles, at) for at in (*BODY_CUTS_M, *np.arange(LINTEL_M + 0.07, height, CUT_SPACING_M)[:3])]
    every, faces = (np.concatenate(column) for column in zip(*cuts, strict=True))
    plans = [_solid(segments, scanned or len(segments) > DENSE) for segments, _ in cuts]
    low, whole = (shapely.union_all(some) for some in (plans[: len(BODY_CUTS_M)], plans))
    if scanned:
        low, whole = (_closed(plan).simplify(SCAN_CELL_M) for plan in (low, whole))
    return Walls(
        low.simplify(HAIR_M / 5), whole.simplify(HAIR_M / 5), height, shapely.linestrings(every), mesh.only(faces)
    )


def _cut(triangles: Array, height: float) -> tuple[Array, Array]:
    """The segments, in plan, in which a level plane meets the faces, and which faces those are."""
    over = triangles[..., 1] > height
    faces = np.flatnonzero(over.any(axis=1) & ~over.all(axis=1))
    crossing = over[faces] != np.roll(over[faces], 1, axis=1)
    start, end = triangles[faces][crossing], np.roll(triangles[faces], 1, axis=1)[crossing]
    points = start + (end - start) * ((height - start[:, 1]) / (end[:, 1] - start[:, 1]))[:, None]
    return on_floor(points).reshape(-1, 2, 2), faces


def _solid(segments: Array, traced: bool) -> shapely.Geometry:
    """What is between the faces of a wall is wall."""
    lines = shapely.linestrings(segments)
    if traced:
        return _traced(shapely.get_coordinates(shapely.segmentize(lines, SCAN_CELL_M)))
    grown = shapely.union_all(shapely.buffer(lines, HAIR_M, cap_style="square", join_style="mitre"))
    holes = polygons(shapely.union_all([shapely.Polygon(part.exterior) for part in polygons(grown)]).difference(grown))
    filled = shapely.union_all([grown, *(hole for hole in holes if hole.buffer(-THICKEST_M / 2).is_empty)])
    solid = filled.buffer(-1.5 * HAIR_M, join_style="mitre").buffer(HAIR_M / 2, join_style="mitre")
    sheets = filled.difference(solid.buffer(3 * HAIR_M, join_style="mitre"))
    return solid.union(sheets.buffer(SHEET_M / 2 - HAIR_M, join_style="mitre"))


def _traced(places: Places) -> shapely.Geometry:
    """The cells that hold any of the places, joined as runs along z to keep the union quick."""
    cells = np.unique(np.floor(places / SCAN_CELL_M).astype(int), axis=0)
    if not len(cells):
        return shapely.Polygon()
    breaks = np.flatnonzero((np.diff(cells, axis=0) != (0, 1)).any(axis=1))
    first, last = cells[np.append(0, breaks + 1)], cells[np.append(breaks, -1)]
    return shapely.union_all(shapely.box(*(first * SCAN_CELL_M).T, *((last + 1) * SCAN_CELL_M).T))


def _closed(plan: shapely.Geometry) -> shapely.Geometry:
    return without_gaps(plan, SCAN_GAP_M).union(plan)
