"""From a Sweet Home 3D document and its models to a `Layout` for each storey."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely

from homebody.errors import InputError
from homebody.homes.home import Layout, with_ids
from homebody.homes.house import Level
from homebody.homes.objects import HomeObject
from homebody.homes.occupancy import BODY_HEIGHTS_M, build_grid
from homebody.homes.reach import Surroundings, surroundings
from homebody.homes.sweethome import room_doors, seating, shell, stairwells
from homebody.homes.sweethome.archive import Archive
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.containers import best_door, with_carcass
from homebody.homes.sweethome.coverings import with_finishes
from homebody.homes.sweethome.document import MAX_XML_BYTES, Document, Piece, is_roof, parse_storeys
from homebody.homes.sweethome.kinds import apparent_type, named_type
from homebody.homes.sweethome.models import Model, fitted, read_model
from homebody.homes.sweethome.sites import made_usable, with_sites
from homebody.homes.sweethome.stairwells import Stairwell
from homebody.homes.sweethome.wall_switches import with_wall_switches
from homebody.homes.walls import FLOOR_THICKNESS_M, WALL_COLOUR, prism
from homebody.plans.vocabulary import default_vocabulary
from homebody.transforms import on_floor

logger = logging.getLogger(__name__)

MAX_TRIANGLES = 3_000_000
SMALLEST_PIECE_M = 0.005
UNSTATED = "not stated"
JOISTS_M = 0.35
"""A wall that ends this near the floor above is drawn up or down to it."""


def read_levels(name: str, archive: Archive, member: str = "Home.xml") -> list[Level]:
    """The storeys that an archive's XML member describes, from the lowest up."""
    if member not in archive:
        raise InputError(archive.where, f"holds no {member}", "Save the home with Sweet Home 3D 5.3 or later.")
    documents = parse_storeys(archive.where, archive.read(member, MAX_XML_BYTES))
    models = _models(archive, documents)
    if len(documents) == 1:
        return [_level(name, archive, documents[0], _assemblies(archive, models, documents[0]), [], grounded=True)]
    contents = [list(map(stairwells.with_headroom, _assemblies(archive, models, document))) for document in documents]
    wells = [
        well
        for document, things in zip(documents, contents, strict=True)
        for well in stairwells.wells_of(things, document.elevation)
    ]
    ceilings = [*(above.elevation - below.elevation for below, above in pairwise(documents)), np.inf]
    levels, notes = [], []
    for document, ceiling, things in zip(documents, ceilings, contents, strict=True):
        try:
            storey = _in_house(document, ceiling)
            levels.append(_level(name, archive, storey, things, wells, grounded=document is documents[0]))
        except InputError:
            notes.append(f'"{document.name}" has no floor with room for a person to stand, so it is left out')
    if not levels:
        raise InputError(archive.where, "has no floor with room for a person to stand", "Check its rooms and units.")
    return [replace(levels[0], layout=replace(levels[0].layout, notes=tuple(notes))), *levels[1:]]


def _in_house(document: Document, ceiling: float) -> Document:
    """With walls that meet the floor above, and without the rooms that are only a roof, a ceiling or a void."""

    def fitted_under(height: float) -> float:
        return ceiling - FLOOR_THICKNESS_M if -FLOOR_THICKNESS_M < ceiling - height < JOISTS_M else height

    walls = [
        replace(one, height=fitted_under(one.height), end_height=fitted_under(one.end_height)) for one in document.walls
    ]
    rooms = [room for room in document.rooms if not is_roof(room.name)]
    return replace(document, walls=tuple(walls), rooms=tuple([room for room in rooms if room.has_floor] or rooms))


def _level(
    name: str,
    archive: Archive,
    document: Document,
    things: list[Assembly],
    wells: Sequence[Stairwell],
    *,
    grounded: bool,
) -> Level:
    areas = shell.find_areas(document, things, grounded=grounded)
    if not areas:
        raise InputError(archive.where, "has no rooms, and its walls enclose none", "Draw a room in Sweet Home 3D.")
    holes = [well.outline for well in wells if well.rises_through(document.elevation)]
    floor = shapely.union_all([*(area.outline for area in areas), *holes])
    things = [room_doors.without_sill(thing) if room_doors.is_passage(thing, floor) else thing for thing in things]
    fittings = [room_doors.frame_of(thing) for thing in things if thing.piece.tag == "doorOrWindow"]
    credit, licence = (document.properties.get(key, UNSTATED) for key in ("Copyright", "License"))
    walls = shell.wall_mesh(document.walls, fittings, archive)
    building = Layout(name, credit, licence, shell.as_rooms(areas), {}, walls, shell.floor_mesh(areas, holes, archive))
    opened = with_doors_hung(building, _identified(building, things), floor, wells, document.elevation)
    layout = furnished(building, opened)
    ids = list(layout.objects)
    stairs = tuple(tuple(ids[index] for index in pieces) for pieces in stairwells.staircases(list(opened.values())))
    return Level(document.name, document.elevation, layout, stairs)


def _seen(document: Document) -> list[Piece]:
    """A light source is an aid to drawing, not a lamp."""
    return [piece for piece in document.pieces if not piece.catalogue_id.lower().endswith("lightsource")]


def _models(archive: Archive, documents: Sequence[Document]) -> dict[str, Model]:
    pieces = [piece for document in documents for piece in _seen(document)]
    models = {name: read_model(archive, name) for name in dict.fromkeys(piece.model for piece in pieces)}
    if sum(len(faces) for piece in pieces for faces in models[piece.model].faces.values()) > MAX_TRIANGLES:
        raise InputError(archive.where, f"has more than {MAX_TRIANGLES:,} triangles", "Use lighter models.")
    return models


def _assemblies(archive: Archive, models: Mapping[str, Model], document: Document) -> list[Assembly]:
    """Every piece that can be seen, with the type that it claims."""
    things = []
    for piece in _seen(document):
        thing = Assembly(piece, piece.pose, fitted(models[piece.model], piece, archive))
        if thing.parts and thing.size[::2].max() > SMALLEST_PIECE_M:
            thing = thing.centred(on=room_doors.frame_of(thing).mesh if piece.tag == "doorOrWindow" else None)
            things.append(replace(thing, type=named_type(thing)))
    return things


def _identified(building: Layout, things: list[Assembly]) -> dict[str, Assembly]:
    """The pieces with their final types and with what those need, under keys that are not yet their ids."""
    identified = {}
    for index, thing in enumerate(things):
        room = building.room_at(on_floor(thing.pose[:3, 3]))
        typed = replace(thing, type=apparent_type(thing, room.type, things))
        if "opens" in affordances_of(typed):
            typed = with_carcass(typed, building.walls.triangles)
        identified[str(index)] = made_usable(typed, affordances_of(typed))
    return identified


def with_doors_hung(
    building: Layout, things: dict[str, Assembly], floor: shapely.Geometry, wells: Sequence[Stairwell], elevation: float
) -> dict[str, Assembly]:
    """No leaf swings over the stairs, and one that is passed in stepping onto them stands open."""
    stairs = [outline for well in wells for outline in well.kept_clear(elevation)]
    kept_clear = [prism(outline, *BODY_HEIGHTS_M, WALL_COLOUR).triangles for outline in stairs]
    things = dict(things)
    doors = {key: thing for key, thing in things.items() if room_doors.is_passage(thing, floor)}
    for key in [key for key, door in doors.items() if room_doors.is_blocked(door)]:
        logger.warning('%s: door "%s" has no part that opens, so it is left out', building.name, things[key].piece.name)
        del things[key], doors[key]
    doorless = with_things(building, things | {key: room_doors.frame_of(door) for key, door in doors.items()})
    grid = build_grid(doorless)
    worth, swept = room_doors.frontages(grid, list(things.values())), room_doors.sweeps(list(things.values()))
    for key, door in doors.items():
        others = next(surroundings(doorless, grid, [doorless.objects[key]])).others
        things[key], grid = room_doors.hung(door, grid, worth, swept, np.concatenate([others, *kept_clear]))
        doorless = replace(doorless, objects={**doorless.objects, **with_things(building, {key: things[key]}).objects})
        if any(well.ends_at(things[key], elevation) for well in wells):
            things[key] = room_doors.open_for_good(things[key])
    return things


def furnished(building: Layout, things: Mapping[str, Assembly]) -> Layout:
    """The building with its things, arranged and equipped for use, under their ids and in the same order."""
    things = seating.rearranged(with_things(building, things), things)
    draft = with_things(building, things)
    grid = build_grid(draft)
    equipped = [_equipped(things[near.thing.id], near) for near in surroundings(draft, grid, draft.objects.values())]
    return with_finishes(with_wall_switches(replace(building, objects=with_ids(equipped)), grid))


def _equipped(thing: Assembly, near: Surroundings) -> HomeObject:
    """The object with its sites and door. A counter or dresser whose doors are all stuck is only a shelf."""
    affordances = affordances_of(thing)
    equipped = with_sites(thing, affordances, near)
    if "opens" not in affordances:
        return equipped
    body, door = best_door(thing, near)
    if not door.lets_a_hand_in and thing.type in ("counter", "dresser"):
        return replace(equipped, type="shelf")
    return replace(equipped, mesh=body, door=door)


def with_things(building: Layout, things: Mapping[str, Assembly]) -> Layout:
    rooms = {key: building.room_at(on_floor(thing.pose[:3, 3])).id for key, thing in things.items()}
    return replace(building, objects={key: thing.as_object(key, rooms[key]) for key, thing in things.items()})


def affordances_of(thing: Assembly) -> frozenset[str]:
    """Those that the reader must provide for. Room doors are seen to apart."""
    return frozenset() if thing.type == "door" else default_vocabulary().objects[thing.type].affordances
