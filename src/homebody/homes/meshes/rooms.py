"""Dividing a floor into rooms: as the file names them, and else at its walls, doors and narrow places."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product

import numpy as np
import shapely

from homebody.errors import InputError
from homebody.homes.home import ids_for
from homebody.homes.house import Level
from homebody.homes.mesh import Mesh, area_vectors, joined
from homebody.homes.meshes.building import floor_outline, is_level, mended
from homebody.homes.meshes.scene import Region
from homebody.homes.meshes.things import Thing
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.document import FLOOR_COLOUR, Document, DrawnRoom
from homebody.homes.sweethome.shell import Area, find_areas
from homebody.homes.textures import SAMPLES, baked, draped
from homebody.homes.walls import Colour, build_floor, polygons, without_strips
from homebody.transforms import on_floor

DOORWAY_M = 1.0
"""Floor that is narrower than this parts two rooms."""
FLUSH_M = 0.01
"""Faces this near height 0 are the top of the floor."""
SLIVER_M, DOOR_MARGIN_M, SMALLEST_ROOM_M2 = 0.2, 0.03, 0.8


def find_rooms(
    free: shapely.Geometry, floors: Sequence[Thing], things: Mapping[Assembly, Region | None], *, scanned: bool
) -> tuple[list[Area], bool]:
    """The rooms of the floor that no wall stands on or over, and whether any was typed by its furniture."""
    doors = [thing.footprint.buffer(DOOR_MARGIN_M, join_style="mitre") for thing in things if thing.type == "door"]
    free = free.difference(shapely.union_all([shapely.Polygon(), *doors]))
    outlines: list[tuple[str, shapely.Polygon]] = []
    regions = dict.fromkeys(floor.region for floor in floors if floor.region)
    for region in regions:
        own = floor_outline(np.concatenate([one.triangles for one in floors if one.region == region]), scanned=scanned)
        if scanned:  # no scanner sees the floor under furniture
            near = (one for one in things if one.footprint.distance(own) < SLIVER_M)
            hidden = [one.footprint for one in near if things[one] == region or things[one] not in regions]
            own = mended(shapely.union_all([own, *hidden]))
        outlines += [(region.name, part) for part in _roomy(own & free)]
        free = free.difference(own)
    for part in (piece for whole in _roomy(free) for piece in _divided(whole)):
        votes = Counter(one.name for thing, one in things.items() if one and part.contains(thing.footprint.centroid))
        outlines.append((votes.most_common(1)[0][0] if votes else "", part))
    surface = baked(_surface(floors))
    drawn = tuple(
        DrawnRoom(name.replace("_", " "), shapely.get_coordinates(part.exterior), _colour(surface, part), True)
        for name, part in outlines
    )
    areas = find_areas(Document("", 0, {}, (), (), drawn), list(things), grounded=False)
    return areas, not all(name for name, _ in outlines)


def retyped(levels: Sequence[Level], types: Mapping[str, str], where: object) -> list[Level]:
    """With the corrected types, which are keyed by the ids that the rooms would have had in the whole home."""
    rooms = sorted((one for level in levels for one in level.layout.rooms.values()), key=lambda one: -one.polygon.area)
    before = ids_for(room.type for room in rooms)
    for name in types.keys() - before:
        raise InputError(where, f'there is no room "{name}"', f"Without corrections they are {', '.join(before)}.")
    kinds = [types.get(name, room.type) for name, room in zip(before, rooms, strict=True)]
    after = zip(rooms, ids_for(kinds), kinds, strict=True)
    new = {room: replace(room, id=name, type=kind) for room, name, kind in after}
    changed = []
    for level in levels:
        own = {name: new[room] for name, room in level.layout.rooms.items()}
        objects = {name: replace(thing, room=own[thing.room].id) for name, thing in level.layout.objects.items()}
        layout = replace(level.layout, rooms={room.id: room for room in own.values()}, objects=objects)
        changed.append(replace(level, layout=layout))
    return changed


def floor_mesh(floor: shapely.Geometry, areas: Sequence[Area], floors: Sequence[Thing]) -> Mesh:
    """Each room's colour and texture run on under its walls and through its doorways."""
    slabs = []
    for margin, area in product((0, SLIVER_M), sorted(areas, key=lambda area: area.outline.area)):
        outline = area.outline.buffer(margin, join_style="mitre")
        slabs.append(build_floor(floor & outline, area.colour))
        floor = floor.difference(outline)
    mesh, drawn = joined([*slabs, build_floor(floor, FLOOR_COLOUR)]), _surface(floors)
    drawn = drawn.only((np.abs(drawn.triangles[..., 1]) < FLUSH_M).all(axis=1) & is_level(drawn.triangles))
    if not drawn.textures:
        return mesh
    tree = shapely.STRtree(shapely.polygons(on_floor(drawn.triangles)))
    return draped(mesh, drawn, tree.nearest(shapely.points(SAMPLES @ on_floor(mesh.triangles)).ravel()).reshape(-1, 4))


def _surface(floors: Sequence[Thing]) -> Mesh:
    return joined(part.mesh for floor in floors for part in floor.parts)


def _roomy(plan: shapely.Geometry) -> list[shapely.Polygon]:
    opened = without_strips(plan, 2 * SLIVER_M)
    return [part for part in polygons(opened & plan) if part.area >= SMALLEST_ROOM_M2]


def _divided(whole: shapely.Polygon) -> list[shapely.Polygon]:
    cores = polygons(whole.buffer(-DOORWAY_M / 2, join_style="mitre"))
    rooms: list[shapely.Polygon] = []
    for core in sorted(cores, key=lambda core: -core.area):
        rooms += _roomy((core.buffer(DOORWAY_M / 2, join_style="mitre") & whole).difference(shapely.union_all(rooms)))
    return [whole] if len(rooms) < 2 else [*rooms, *_roomy(whole.difference(shapely.union_all(rooms)))]


def _colour(surface: Mesh, outline: shapely.Polygon) -> Colour:
    triangles = surface.triangles
    inside = is_level(triangles) & shapely.intersects_xy(outline, on_floor(triangles.mean(axis=1)))
    if not inside.any():
        return FLOOR_COLOUR
    areas = np.abs(area_vectors(triangles[inside])[:, 1])
    red, green, blue = np.rint(np.average(surface.colours[inside, :3], axis=0, weights=areas)).astype(int).tolist()
    return red, green, blue, 255
