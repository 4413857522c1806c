"""From a Sweet Home 3D document and its models to a `Layout` for each storey."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely

from homebody.errors import InputError
from homebody.homes.home import NO_FLOOR, UNSTATED, Layout
from homebody.homes.house import Level
from homebody.homes.mesh import MAX_TRIANGLES
from homebody.homes.sweethome import room_doors, shell, stairwells
from homebody.homes.sweethome.archive import Archive
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.containers import with_carcass
from homebody.homes.sweethome.document import MAX_XML_BYTES, Document, Piece, is_roof, parse_storeys
from homebody.homes.sweethome.furnishing import affordances_of, furnished_level
from homebody.homes.sweethome.kinds import apparent_type, named_type
from homebody.homes.sweethome.models import Model, fitted, read_model
from homebody.homes.sweethome.sites import made_usable
from homebody.homes.sweethome.stairwells import Stairwell
from homebody.homes.walls import FLOOR_THICKNESS_M

SMALLEST_PIECE_M = 0.005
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
            notes.append(f'"{document.name}" {NO_FLOOR}, so it is left out')
    if not levels:
        raise InputError(archive.where, NO_FLOOR, "Check its rooms and units.")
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
    identified = [_identified(thing, building, things) for thing in things]
    return furnished_level(document.name, document.elevation, building, identified, floor, wells)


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


def _identified(thing: Assembly, building: Layout, others: Sequence[Assembly]) -> Assembly:
    """With its final type, and with what that needs."""
    typed = replace(thing, type=apparent_type(thing, building.room_at(thing.place).type, others))
    if "opens" in affordances_of(typed):
        typed = with_carcass(typed, building.walls.triangles)
    return made_usable(typed, affordances_of(typed))
