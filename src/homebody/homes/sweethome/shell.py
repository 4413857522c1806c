"""The building itself: walls with their openings, rooms and floors."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import shapely
import shapely.affinity

from homebody.arrays import Places
from homebody.homes.finishes import unfolded
from homebody.homes.home import Room, ids_for
from homebody.homes.mesh import Mesh, joined
from homebody.homes.sweethome.archive import Archive
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.coverings import Covering
from homebody.homes.sweethome.document import FLOOR_COLOUR, Document, DrawnWall
from homebody.homes.sweethome.kinds import room_type
from homebody.homes.walls import (
    SLIVER_M2,
    Colour,
    Opening,
    Wall,
    build_floor,
    build_walls,
    polygons,
    without_gaps,
    without_strips,
)
from homebody.transforms import on_floor, unit

ARC_STEP = np.radians(3)
PARALLEL = np.cos(np.radians(35))
CUT_DEPTH_M = 0.7
"""How far to each side of a door or window its wall is cut: more than any wall is thick."""
ARCH_STRIPS = 24
SQUARE_SHARE = 0.985
"""A silhouette that fills less of its box is an arch or a circle."""
THRESHOLD_M = 0.6
"""Rooms that come this close have a floor between them."""
SMALLEST_ROOM_M2 = 1.2
NARROWEST_ROOM_M = 0.7
KITCHEN_UNITS = ("stove", "sink", "fridge", "dishwasher", "counter")
KITCHEN_AISLE_M = 0.9


@dataclass(frozen=True)
class Area:
    """A room before it has an id."""

    type: str
    outline: shapely.Polygon
    colour: Colour
    covering: Covering | None = None


def outlines(walls: Sequence[DrawnWall]) -> list[shapely.Polygon]:
    by_id = {wall.id: wall for wall in walls}
    return [
        shapely.LineString(_joined_line(wall, by_id)).buffer(wall.thickness / 2, cap_style="flat") for wall in walls
    ]


def wall_mesh(walls: Sequence[DrawnWall], fittings: Sequence[Assembly], archive: Archive) -> Mesh:
    """The walls, each side in its colour or texture, with a hole for each door and window that is set in them."""
    meshes = []
    for wall, outline in zip(walls, outlines(walls), strict=True):
        line = shapely.LineString(_centre_line(wall))
        set_in = [one for one in fittings if one.footprint.intersects(outline) and _runs_along(one, line)]
        tallest = Wall(outline, max(wall.height, wall.end_height), wall.colours[0])
        meshes.append(_faced(build_walls([tallest], [hole for one in set_in for hole in _holes(one)]), wall, archive))
    return joined(meshes)


def _faced(mesh: Mesh, wall: DrawnWall, archive: Archive) -> Mesh:
    """With its top sloped, and each side's colour and texture."""
    line = shapely.LineString(_centre_line(wall))
    along = shapely.line_locate_point(line, shapely.points(on_floor(mesh.vertices)))
    mesh.vertices[:, 1] = np.minimum(
        mesh.vertices[:, 1], np.interp(along, (0, line.length), (wall.height, wall.end_height))
    )
    # The plan's y points down, so the wall's right is shapely's left.
    right = shapely.intersects_xy(line.buffer(wall.thickness, single_sided=True), on_floor(mesh.triangles.mean(axis=1)))
    mesh.colours[right] = wall.colours[1]
    if not any(wall.coverings):
        return mesh
    places, sides = np.column_stack([along, mesh.vertices[:, 1]])[mesh.faces], []
    for covering, own, way in zip(wall.coverings, (~right, right), (-1, 1), strict=True):
        side = mesh.only(own)
        sides.append(covering.over(side, places[own] * (way, 1), archive) if covering else side)
    return joined(sides)


def find_areas(document: Document, things: Sequence[Assembly], *, grounded: bool = True) -> list[Area]:
    """The rooms that are drawn, the kitchen of an open plan and, on the ground, walled floor that no room covers."""
    drawn = [
        (room.name, part, room.colour, room.covering)
        for room in document.rooms
        for part in polygons(shapely.make_valid(shapely.Polygon(room.corners)))
    ]
    walls = shapely.union_all(outlines(document.walls)).buffer(0.01, join_style="mitre")
    enclosed = shapely.union_all([shapely.Polygon(ring) for part in polygons(walls) for ring in part.interiors])
    bare = enclosed.difference(shapely.union_all([walls, *(outline for _, outline, *_ in drawn)]))
    bare = without_strips(bare, NARROWEST_ROOM_M)
    drawn += [("", part, FLOOR_COLOUR, None) for part in polygons(bare) if grounded and part.area >= SMALLEST_ROOM_M2]
    areas = [
        Area(room_type(name, {thing.type for thing in _inside(outline, things)}), outline, colour, covering)
        for name, outline, colour, covering in drawn
    ]
    if any(area.type == "kitchen" for area in areas):
        return areas
    return [part for area in areas for part in _with_kitchen(area, things)]


def as_rooms(areas: Sequence[Area]) -> dict[str, Room]:
    areas = sorted(areas, key=lambda area: -area.outline.area)
    return {
        name: Room(name, area.type, shapely.get_coordinates(area.outline.exterior)[:-1])
        for name, area in zip(ids_for(area.type for area in areas), areas, strict=True)
    }


def floor_mesh(areas: Sequence[Area], wells: Sequence[shapely.Geometry], archive: Archive) -> Mesh:
    """Where rooms overlap, the smaller one's floor shows. There is none in the stairwells."""
    floors, covered = [], shapely.union_all([shapely.Polygon(), *wells])
    for area in sorted(areas, key=lambda area: area.outline.area):
        slab = build_floor(area.outline.difference(covered), area.colour)
        floors.append(area.covering.over(slab, unfolded(slab), archive) if area.covering else slab)
        covered = covered.union(area.outline)
    closed = without_gaps(covered, THRESHOLD_M)
    return joined([*floors, build_floor(closed.difference(covered), FLOOR_COLOUR)])


def _centre_line(wall: DrawnWall) -> Places:
    if abs(wall.arc) < ARC_STEP:
        return np.array([wall.start, wall.end])
    start, end = complex(*wall.start), complex(*wall.end)
    centre = (start + end) / 2 + 1j * (end - start) / 2 / np.tan(wall.arc / 2)
    points = centre + (start - centre) * np.exp(1j * np.linspace(0, wall.arc, int(abs(wall.arc) / ARC_STEP) + 2))
    return np.column_stack([points.real, points.imag])


def _joined_line(wall: DrawnWall, walls: Mapping[str, DrawnWall]) -> Places:
    """Its centre line, drawn out at each joined end to the outer corner of the joint."""
    line = _centre_line(wall)
    for ours, joined_id in zip((line, line[::-1]), wall.joined_to, strict=True):
        if joined_id and (other := walls.get(joined_id)):
            theirs = _centre_line(other)
            theirs = min(theirs, theirs[::-1], key=lambda points: float(np.linalg.norm(points[0] - ours[0])))
            outward = unit(ours[0] - ours[1])
            cosine = outward @ unit(theirs[1] - theirs[0])
            mitre = (other.thickness - cosine * wall.thickness) / 2 / np.sqrt(max(1 - cosine**2, 1e-6))
            ours[0] += outward * np.clip(mitre, 0, other.thickness / 2)
    return line


def _runs_along(fitting: Assembly, line: shapely.LineString) -> bool:
    at = line.project(fitting.footprint.centroid)
    before, after = shapely.get_coordinates(line.interpolate(np.clip([at - 0.01, at + 0.01], 0, line.length)))
    return bool(abs(unit(after - before) @ on_floor(fitting.pose[:3, 0])) > PARALLEL)


def _holes(fitting: Assembly) -> Iterator[Opening]:
    """The fitting's silhouette from the front: one rectangle, or upright strips for an arch or a circle."""
    silhouette = shapely.MultiPoint(fitting.mesh.vertices[:, :2]).convex_hull
    strips = 1 if silhouette.area >= SQUARE_SHARE * silhouette.envelope.area else ARCH_STRIPS
    if silhouette.area <= SLIVER_M2:
        return
    across = on_floor(fitting.pose[:3, 0])
    for left, right in pairwise(np.linspace(-fitting.size[0] / 2, fitting.size[0] / 2, strips + 1)):
        _, bottom, _, top = shapely.clip_by_rect(silhouette, left, -1, right, fitting.size[1] + 1).bounds
        strip = fitting.patch((right - left) / 2 + 1e-4, CUT_DEPTH_M)
        outline = shapely.affinity.translate(strip, *(across * (left + right) / 2))
        yield Opening(outline, round(fitting.bottom + bottom, 3), round(fitting.bottom + top, 3))


def _inside(outline: shapely.Polygon, things: Sequence[Assembly]) -> list[Assembly]:
    return [thing for thing in things if outline.contains(thing.footprint.centroid)]


def _with_kitchen(area: Area, things: Sequence[Assembly]) -> list[Area]:
    """A room with a stove in it, divided into the floor in front of the kitchen's units and the rest."""
    units = [thing for thing in _inside(area.outline, things) if thing.type in KITCHEN_UNITS]
    if not any(thing.type == "stove" for thing in units):
        return [area]
    aisles = [
        shapely.affinity.translate(thing.footprint.convex_hull, *(on_floor(thing.pose[:3, 2]) * ahead))
        for thing in units
        for ahead in (0, KITCHEN_AISLE_M)
    ]
    zone = shapely.union_all(aisles).convex_hull.buffer(0.05, join_style="mitre").intersection(area.outline)
    kitchen = max(polygons(zone), key=lambda part: part.area, default=area.outline)
    rest = [part for part in polygons(area.outline.difference(kitchen)) if part.area >= SMALLEST_ROOM_M2]
    kitchen = max(polygons(area.outline.difference(shapely.union_all(rest))), key=lambda part: part.area)
    return [*(replace(area, outline=part) for part in rest), replace(area, type="kitchen", outline=kitchen)]
