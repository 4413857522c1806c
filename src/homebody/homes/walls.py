"""Walls and floors, raised from their outlines on the plan."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely
from jaxtyping import Float

from homebody.arrays import Array
from homebody.homes.mesh import Mesh, joined
from homebody.transforms import at_height, on_floor

Colour = tuple[int, int, int, int]
WALL_COLOUR: Colour = (236, 232, 224, 255)
FLOOR_THICKNESS_M = 0.02
SLIVER_M2 = 1e-6


@dataclass(frozen=True)
class Wall:
    outline: shapely.Polygon
    height: float
    colour: Colour = WALL_COLOUR


@dataclass(frozen=True)
class Opening:
    """The hole for a door or a window. Its outline should stick out of the wall on both sides."""

    outline: shapely.Polygon
    bottom: float
    top: float


def build_walls(walls: Iterable[Wall], openings: Sequence[Opening]) -> Mesh:
    """Closed solids, one for each band of heights in which a wall's outline stays the same."""
    parts = []
    for wall in walls:
        holes = [opening for opening in openings if opening.outline.intersects(wall.outline)]
        edges = {min(max(height, 0.0), wall.height) for hole in holes for height in (hole.bottom, hole.top)}
        for bottom, top in pairwise(sorted({0.0, wall.height, *edges})):
            cut = shapely.union_all([hole.outline for hole in holes if hole.bottom <= bottom and top <= hole.top])
            parts.append(prism(wall.outline.difference(cut), bottom, top, wall.colour))
    return joined(parts)


def build_floor(outline: shapely.Geometry, colour: Colour) -> Mesh:
    """A slab whose top is at height 0."""
    return prism(outline, -FLOOR_THICKNESS_M, 0.0, colour)


def prism(outline: shapely.Geometry, bottom: float, top: float, colour: Colour) -> Mesh:
    """The closed solid over an outline, which may have holes and several parts. Its faces wind outwards."""
    return joined(_prism(polygon, bottom, top, colour) for polygon in polygons(outline))


def polygons(geometry: shapely.Geometry) -> list[shapely.Polygon]:
    """The parts of a geometry that have an area."""
    return [part for part in shapely.get_parts(shapely.get_parts(geometry)) if part.area > SLIVER_M2]


def outline_of(triangles: Float[Array, "faces 3 3"]) -> shapely.Geometry:
    """What a surface covers of the plan."""
    pieces = shapely.polygons(on_floor(triangles).astype(float))
    return shapely.union_all(pieces[shapely.area(pieces) > 0])


def without_gaps(outline: shapely.Geometry, narrowest: float) -> shapely.Geometry:
    """With narrower gaps filled in, and its corners as sharp as they were."""
    return outline.buffer(narrowest / 2, join_style="mitre").buffer(-narrowest / 2, join_style="mitre")


def without_strips(outline: shapely.Geometry, narrowest: float) -> shapely.Geometry:
    """With narrower parts taken away, and its corners as sharp as they were."""
    return outline.buffer(-narrowest / 2, join_style="mitre").buffer(narrowest / 2, join_style="mitre")


def _prism(polygon: shapely.Polygon, bottom: float, top: float, colour: Colour) -> Mesh:
    pieces = shapely.orient_polygons(shapely.constrained_delaunay_triangles(polygon))
    cap = shapely.get_coordinates(pieces).reshape(-1, 4, 2)[:, :3]
    triangles = [at_height(cap, bottom), at_height(cap[:, ::-1], top)]
    for ring in shapely.get_rings(shapely.orient_polygons(polygon)):
        low, high = (at_height(shapely.get_coordinates(ring), height) for height in (bottom, top))
        triangles += [np.stack([low[:-1], high[:-1], high[1:]], 1), np.stack([low[:-1], high[1:], low[1:]], 1)]
    vertices, corners = np.unique(np.concatenate(triangles).reshape(-1, 3), axis=0, return_inverse=True)
    faces = corners.reshape(-1, 3).astype(np.int32)
    return Mesh(vertices.astype(np.float32), faces, np.full((len(faces), 4), colour, np.uint8))
