"""A home's walls one by one, so that those in the way of a camera can be lowered."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from homebody.arrays import Array
from homebody.homes.mesh import Mesh, area_vectors, joined
from homebody.homes.walls import SLIVER_M2, WALL_COLOUR, outline_of, polygons, prism
from homebody.simulator.parts import Part, Surface, creased
from homebody.transforms import Y, rigid, unit

CUT_COLOUR = (88, 92, 100, 255)
HAIRLINE_M, SLACK_M, THICKEST_M, LEAST_WALL_M2 = 0.001, 0.004, 0.6, 0.02
LEVEL_M = 1e-4


@dataclass(frozen=True, eq=False)
class WholeWall:
    """A straight wall: both its faces, and the solids under its openings, beside them and over them."""

    solids: tuple[Mesh, ...]
    footprint: shapely.Geometry
    elevation: float = 0.0
    """Of its storey's floor, from which its solids and heights are measured."""

    @cached_property
    def triangles(self) -> Array:
        """In the home's frame."""
        return np.asarray(joined(self.solids).triangles + self.elevation * Y)

    @cached_property
    def height(self) -> float:
        return float(joined(self.solids).bounds[1, 1])

    @cached_property
    def _surfaces(self) -> dict[float, Surface]:
        return {}

    def lowered(self, height: float) -> Part:
        """The wall cut down to a height, to the centimetre, with a dark top like that of a drawn section."""
        height = min(round(height, 2), self.height)
        if height not in self._surfaces:
            mesh = joined(solid for solid in self.solids if solid.bounds[0, 1] < height)
            low = replace(mesh, vertices=np.minimum(mesh.vertices, [np.inf, height, np.inf]))
            low, top = (
                _painted(low, mesh, np.arange(len(mesh.faces))),
                low.triangles[..., 1].min(axis=1) > height - LEVEL_M,
            )
            low.colours[top], (uvs, ids) = CUT_COLOUR, low.mapping
            self._surfaces[height] = creased(low.textured(uvs, np.where(top, -1, ids), low.textures), solid=True)
        return Part(self._surfaces[height], rigid(np.eye(3), self.elevation * Y), casts_shadow=False)


def whole_walls(walls: Mesh, elevation: float = 0.0) -> list[WholeWall]:
    """Divide a mesh of upright prisms into straight walls, however its solids were joined or layered."""
    if not len(walls.faces):
        return []
    solids = _solids(walls)
    footprints = np.array([outline_of(solid.triangles) for solid in solids])
    found = []
    for run in _straight_runs(shapely.union_all(shapely.buffer(footprints, HAIRLINE_M, join_style="mitre"))):
        shares = shapely.intersection(footprints, run)
        pieces = [_recut(solid, share) for solid, share in zip(solids, shares, strict=True) if share.area > SLIVER_M2]
        if pieces := [piece for piece in pieces if len(piece.faces)]:
            found.append(WholeWall(tuple(pieces), run, elevation))
    return found


def _recut(solid: Mesh, outline: shapely.Geometry) -> Mesh:
    """The part of a solid over an outline. Each face takes the paint of the solid's face that it best lies along."""
    piece = prism(outline, solid.bounds[0, 1], solid.bounds[1, 1], WALL_COLOUR)
    first, normals = solid.triangles[:, 0], unit(area_vectors(solid.triangles))
    off_plane = np.abs(np.einsum("ncfk,fk->ncf", piece.triangles[:, :, None] - first, normals)).max(axis=1)
    return _painted(piece, solid, np.where(normals.any(axis=1), off_plane, np.inf).argmin(axis=1))


def _painted(mesh: Mesh, model: Mesh, alike: Array) -> Mesh:
    """Each face with the colour of a face of the model, and with that face's texture carried on along its plane."""
    plain = Mesh(mesh.vertices, mesh.faces, model.colours[alike])
    if not model.textures:
        return plain
    (uvs, ids), corners = (values[alike] for values in model.mapping), model.triangles[alike].astype(float)
    along_sides = (mesh.triangles - corners[:, :1]) @ np.linalg.pinv(corners[:, 1:] - corners[:, :1])
    return plain.textured(uvs[:, :1] + along_sides @ (uvs[:, 1:] - uvs[:, :1]), ids, model.textures)


def _straight_runs(plan: shapely.Geometry) -> Iterator[shapely.Geometry]:
    """Peel off the strip behind the longest edge, again and again."""
    left = polygons(plan)
    while left:
        polygon = shapely.orient_polygons(left.pop())
        rings = [shapely.get_coordinates(ring) for ring in shapely.get_rings(polygon.simplify(HAIRLINE_M))]
        edges = np.concatenate([np.stack([ring[:-1], ring[1:]], axis=1) for ring in rings])
        start, end = edges[np.linalg.norm(edges[:, 1] - edges[:, 0], axis=1).argmax()]
        along = unit(end - start)
        inward = np.array([-along[1], along[0]])
        feet = np.linspace(start, end, 11)[1:-1]
        probes = shapely.linestrings(np.stack([feet, feet + THICKEST_M * inward], axis=1))
        depth = np.median(shapely.length(shapely.intersection(probes, polygon))) + SLACK_M
        base = np.array([start - SLACK_M * (along + inward), end + SLACK_M * (along - inward)])
        strip = shapely.Polygon([*base, *(base[::-1] + (depth + SLACK_M) * inward)])
        rest = polygon.difference(strip)
        if polygon.area < LEAST_WALL_M2 or rest.area > polygon.area - SLACK_M**2:
            yield polygon
        else:
            yield polygon.intersection(strip)
            left += polygons(rest)


def _solids(mesh: Mesh) -> list[Mesh]:
    edges = mesh.faces.ravel(), np.roll(mesh.faces, 1, axis=1).ravel()
    links = coo_array((np.ones(mesh.faces.size), edges), (len(mesh.vertices),) * 2)
    owner = connected_components(links, directed=False)[1][mesh.faces[:, 0]]
    return [mesh.only(owner == label) for label in np.unique(owner)]
