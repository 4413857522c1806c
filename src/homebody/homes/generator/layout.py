"""A furnished home from a seed."""

from contextlib import suppress

import numpy as np
import shapely

from homebody.homes.generator import openings, shell
from homebody.homes.generator.arranging import Arrangement
from homebody.homes.generator.families import family_of
from homebody.homes.generator.palette import Palette, Style, draw_palettes, style_of
from homebody.homes.generator.plan import Cell, CrampedError, FloorPlan, draw_plan
from homebody.homes.generator.rooms import RECIPES
from homebody.homes.home import Layout, Room, ids_for, with_ids

_TRIES_PER_ROOM = 6


def generate(seed: int) -> Layout:
    """The seed picks a family of plan and a style. Plans are drawn from that family until all that they need fits."""
    rng = np.random.default_rng(seed)
    sketches = family_of(seed)(rng)
    while True:
        with suppress(CrampedError):
            return _furnished(f"generated:{seed}", draw_plan(next(sketches), rng), style_of(seed), rng)


def _furnished(name: str, plan: FloorPlan, style: Style, rng: np.random.Generator) -> Layout:
    types = [cell.type for cell in plan.cells]
    palettes = draw_palettes(types, style, rng)
    rooms, contents = {}, []
    for room_id, cell, palette in zip(ids_for(types), plan.cells, palettes, strict=True):
        arrangement = _arranged(cell, plan, palette, rng)
        ways = [way for way in plan.doorways if way.cell == cell and way.framed]
        doors = [openings.room_door(way) if way.has_leaf else openings.door(way) for way in ways]
        if plan.entrance.cell == cell:
            doors.append(openings.door(plan.entrance, palette.accent))
        pieces = [*arrangement.contents.pieces, *doors, *openings.wall_pieces(arrangement, plan, palette)]
        contents += [(room_id, piece) for piece in pieces]
        rooms[room_id] = Room(room_id, cell.type, shapely.get_coordinates(cell.floor.polygon)[:-1])
    pieces = [piece for _, piece in contents]
    objects = with_ids([piece.model.at(piece.pose, "", piece.type, room_id) for room_id, piece in contents])
    walls, floors = shell.walls(plan, palettes, pieces), shell.floors(plan, palettes)
    return Layout(name, "Homebody's home generator", "MIT", rooms, objects, walls, floors)


def _arranged(cell: Cell, plan: FloorPlan, palette: Palette, rng: np.random.Generator) -> Arrangement:
    for _ in range(_TRIES_PER_ROOM):
        with suppress(CrampedError):
            arrangement = Arrangement(cell, plan, rng)
            RECIPES[cell.type](arrangement, palette, plan)
            return arrangement
    raise CrampedError
