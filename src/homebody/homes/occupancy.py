"""Building the walkable grid and the distance field from meshes."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import shapely
from jaxtyping import Bool, Float
from scipy import ndimage

from homebody.arrays import Array, Place
from homebody.errors import InputError
from homebody.homes.field import FAR_M, STEP_M, DistanceField
from homebody.homes.grid import BODY_RADIUS_M, CELL_M, Grid
from homebody.homes.home import NO_FLOOR, Layout
from homebody.homes.mesh import Mesh
from homebody.homes.proximity import Triangles
from homebody.homes.voxels import Lattice, signed_distances, unsigned_distances
from homebody.homes.walls import outline_of
from homebody.transforms import at_height, on_floor

BODY_HEIGHTS_M = (0.06, 1.8)
"""A person steps over what is lower, and walks under what is higher."""
FLOOR_GAP_M = 0.02
"""Floors that come this close to each other count as joined."""
VOXEL_M = 0.04
FIELD_HEIGHT_M = 2.2


def build_grid(layout: Layout) -> Grid:
    """The walkable cells are those of the largest connected floor."""
    floor = outline_of(layout.floors.triangles).buffer(FLOOR_GAP_M, join_style="mitre")
    low, high = np.reshape(floor.bounds, (2, 2)) / CELL_M
    origin, shape = (np.floor(low) - 1) * CELL_M, (np.ceil(high) - np.floor(low)).astype(int) + 3
    floored = shapely.contains_xy(floor, *(origin[:, None, None] + np.indices(shape) * CELL_M))
    to_edge = np.maximum(ndimage.distance_transform_edt(floored) - 0.5, 0) * CELL_M
    solids = np.concatenate([layout.walls.triangles, *(thing.triangles() for thing in layout.objects.values())])
    grid = obstructed(Grid(origin, to_edge.astype(np.float32), floored), solids)
    if not grid.walkable.any():
        raise InputError(layout.name, NO_FLOOR, "Check its rooms and units.")
    return grid


def obstructed(grid: Grid, triangles: Triangles) -> Grid:
    """The grid with more in the way."""
    clearance = np.minimum(grid.clearance, clearance_from(grid, triangles))
    walkable = largest_region(grid.walkable & (clearance >= BODY_RADIUS_M))
    regions, _ = ndimage.label(clearance > CELL_M / 2 + 1e-4)
    in_the_open = ndimage.binary_dilation(np.isin(regions, np.unique(regions[walkable])))
    return Grid(grid.origin, np.where(in_the_open, clearance, np.float32(0)), walkable)


def clearance_from(grid: Grid, triangles: Triangles) -> Float[Array, "x z"]:
    """From each cell, in plan, to the nearest of these triangles that a standing body would hit."""
    heights = triangles[..., 1]
    in_the_way = triangles[(heights.max(axis=1) > BODY_HEIGHTS_M[0]) & (heights.min(axis=1) < BODY_HEIGHTS_M[1])]
    lattice = Lattice(at_height(grid.origin, 0), CELL_M, (grid.walkable.shape[0], 1, grid.walkable.shape[1]))
    return unsigned_distances(lattice, at_height(on_floor(in_the_way), 0))[:, 0]


def largest_region(cells: Bool[Array, "x z"]) -> Bool[Array, "x z"]:
    regions, _ = ndimage.label(cells)
    return np.asarray(cells & (regions == np.bincount(regions[cells], minlength=1).argmax()))


def roomiest(grid: Grid, among: Bool[Array, "x z"]) -> Place:
    """The centre of the cell that is furthest from everything."""
    cell = np.unravel_index(np.where(among, grid.clearance, -1).argmax(), among.shape)
    return np.asarray(grid.origin + np.array(cell) * CELL_M)


def empty_field(grid: Grid) -> DistanceField:
    """A field with nothing in it, over the floor and a margin around it."""
    width, depth = np.ceil((np.array(grid.walkable.shape) * CELL_M + 2 * FAR_M) / VOXEL_M).astype(int)
    values = np.full((width, round(FIELD_HEIGHT_M / VOXEL_M), depth), FAR_M, np.float32)
    return DistanceField(at_height(grid.origin - FAR_M, VOXEL_M / 2), VOXEL_M, values)


def with_solids(field: DistanceField, meshes: Iterable[Mesh], floor: float = 0.0) -> DistanceField:
    """Each mesh is filled by itself, so that a space which several enclose together stays free."""
    values, lowest = field.values.copy(), int(np.ceil((floor - field.origin[1]) / field.cell))
    for mesh in (mesh for mesh in meshes if len(mesh.faces)):
        low, high = np.rint((mesh.bounds + np.array([[-FAR_M], [FAR_M]]) - field.origin) / field.cell).astype(int)
        low[1] = max(low[1], lowest)  # the floor closes what is open underneath
        start, end = np.maximum(low, 0), np.minimum(high, values.shape)
        if (start < end).all():
            lattice = Lattice(field.origin + low * field.cell, field.cell, tuple((high - low).tolist()))
            own = signed_distances(lattice, mesh.triangles)[tuple(map(slice, start - low, end - low))]
            shared = values[tuple(map(slice, start, end))]
            np.minimum(shared, np.rint(np.maximum(own, -FAR_M) / STEP_M) * np.float32(STEP_M), out=shared)
    return replace(field, values=values)
