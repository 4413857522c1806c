"""From a scene's things to a surveyed home."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from homebody.errors import InputError
from homebody.homes.home import NO_FLOOR, Home, Layout
from homebody.homes.house import Level, survey_house
from homebody.homes.meshes import building, frame, rooms
from homebody.homes.meshes.building import LEAST_STOREY_M, SLAB_M, Walls
from homebody.homes.meshes.corrections import corrections_path
from homebody.homes.meshes.fitting import usable
from homebody.homes.meshes.formats import Source
from homebody.homes.meshes.furniture import assemblies, with_leaf
from homebody.homes.meshes.props import has_usual_size, is_prop, with_own_props
from homebody.homes.meshes.things import Thing, find_things, with_guesses
from homebody.homes.sweethome import room_doors, stairwells
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.document import MAX_FURNITURE_M3, MAX_HOUSE_M3, MAX_STOREYS
from homebody.homes.sweethome.furnishing import furnished_level
from homebody.homes.sweethome.nodes import MAX_ELEMENTS
from homebody.homes.sweethome.shell import as_rooms
from homebody.homes.sweethome.stairwells import Stairwell
from homebody.homes.treads import find_treads
from homebody.homes.walls import FLOOR_THICKNESS_M, Opening
from homebody.transforms import Y, rigid

SHELL_M = 3.0
"""What has no known name and is this long, and as tall as a storey or this wide too, is part of the building."""
STANDING_M, SMALLEST_M, WINDOW_CUT_M = 0.15, 0.005, 0.3
LEAST_FLIGHT_M, LEAST_TREADS = 0.8, 4
MARGIN_M = 1.0
"""Of the floor that is laid around the furniture of a scene that has none."""


@dataclass(frozen=True, eq=False)
class _Storey:
    """With its floor at height 0."""

    elevation: float
    ceiling: float
    shell: list[Thing]
    furniture: list[Thing]


def survey_source(source: Source) -> Home:
    """The home with the scene's own props and no others. Its notes say what was inferred and what was left out."""
    things = find_things(source.scene, source.corrections, source.path)
    if not things:
        raise InputError(source.path, "has nothing in it that is not ignored", "Check its names and labels.")
    things, framing = frame.upright(things, source.scene, source.corrections, source.path)
    shell = [thing for thing in things if _is_shell(thing)]
    rest, guesses = with_guesses(
        [thing for thing in things if not _is_shell(thing) and np.ptp(thing.bounds, axis=0).max() > SMALLEST_M]
    )
    rest = [one.typed("fixture") if is_prop(one) and not has_usual_size(one) else one for one in rest]
    rest = [one.typed("stairs") if _looks_like_stairs(one) else one for one in rest]
    notes, levels = [*source.scene.notes, *framing, *guesses], []
    wells: list[Stairwell] = []
    for number, storey in enumerate(_storeys(source, shell, [one for one in rest if not is_prop(one)]), 1):
        try:
            with np.errstate(divide="ignore", invalid="ignore"):  # GEOS raises these flags as it mitres slivers
                levels.append(replace(_level(source, storey, notes, wells), name=f"Storey {number}"))
        except InputError:
            notes.append(f'"Storey {number}" {NO_FLOOR}, so it is left out')
    if not levels:
        remedy = "Correct its unit, up axis or labels in a YAML file beside it."
        raise InputError(source.path, NO_FLOOR, remedy)
    ground = levels[0].elevation
    levels = rooms.retyped(levels, source.corrections.rooms, corrections_path(source.path))
    home = survey_house([replace(level, elevation=level.elevation - ground) for level in levels])
    props = [frame.placed(one, rigid(np.eye(3), -ground * Y)) for one in rest if is_prop(one)]
    return with_own_props(replace(home, notes=(*dict.fromkeys(notes), *home.notes)), props)


def _is_shell(thing: Thing) -> bool:
    size = np.ptp(thing.bounds, axis=0)
    is_large = size[::2].max() > SHELL_M and (size[1] > LEAST_STOREY_M or size[::2].min() > SHELL_M)
    return thing.type in ("wall", "floor", "ceiling") or (thing.type is None and is_large)


def _looks_like_stairs(thing: Thing) -> bool:
    is_tall = thing.type == "fixture" and np.ptp(thing.bounds[:, 1]) > LEAST_FLIGHT_M
    return bool(is_tall) and len(find_treads(thing.triangles)) >= LEAST_TREADS


def _storeys(source: Source, shell: list[Thing], furniture: list[Thing]) -> list[_Storey]:
    """A floor is named as one, or has furniture standing on it."""
    bases, heights = np.array([thing.bounds[0, 1] for thing in furniture]), list[float]()
    for kind in ("floor", None):
        triangles = np.concatenate([np.zeros((0, 3, 3)), *(one.triangles for one in shell if one.type == kind)])
        for height in building.floor_heights(triangles, scanned=source.scene.scanned):
            is_floor = kind or (np.abs(bases - height) < STANDING_M).any()
            heights += [height] if is_floor and all(abs(height - one) > LEAST_STOREY_M for one in heights) else []
    boxes = np.array([thing.bounds for thing in (*shell, *furniture)])
    heights = sorted(heights) or [float(boxes[:, 0, 1].min())]
    volume = np.ptp(boxes, axis=(0, 1))[::2].prod() * (heights[-1] - heights[0])
    bulk = sum(np.ptp(thing.bounds, axis=0).prod() for thing in furniture)
    if len(heights) > MAX_STOREYS or len(furniture) > MAX_ELEMENTS or volume > MAX_HOUSE_M3 or bulk > MAX_FURNITURE_M3:
        limits = f"{MAX_STOREYS} storeys, {MAX_HOUSE_M3:,} m³ of them, {MAX_ELEMENTS:,} objects"
        raise InputError(source.path, f"has more than {limits} or {MAX_FURNITURE_M3:,} m³ of those", "Export a part.")
    tops = np.array([thing.bounds[1, 1] for thing in furniture])
    on = np.maximum(np.searchsorted(heights, np.minimum(bases + SLAB_M, tops + SMALLEST_M)) - 1, 0)
    storeys = []
    for index, (height, ceiling) in enumerate(zip(heights, [*np.diff(heights), np.inf], strict=True)):
        own = [thing for thing, storey in zip(furniture, on, strict=True) if storey == index]
        lowered = ([frame.placed(one, rigid(np.eye(3), -height * Y)) for one in some] for some in (shell, own))
        storeys.append(_Storey(height, ceiling - FLOOR_THICKNESS_M, *lowered))
    return storeys


def _level(source: Source, storey: _Storey, notes: list[str], wells: list[Stairwell]) -> Level:
    """Its own staircases are added to `wells`, which has those of the storeys below."""
    scanned = source.scene.scanned
    meshes = [part.mesh for thing in storey.shell if thing.type in ("wall", None) for part in thing.parts]
    walls = building.find_walls(meshes, storey.ceiling, scanned=scanned)
    things = assemblies(storey.furniture, walls.whole, scanned=scanned)
    things = [stairwells.with_headroom(one) if one.piece.is_stairs else one for one in things]
    floors = [thing for thing in storey.shell if thing.type in ("floor", None)]
    floor = _floor(floors, things, walls, notes, scanned=scanned)
    regions = {thing: own.region for thing, own in zip(things, storey.furniture, strict=True)}
    areas, guessed = rooms.find_rooms(floor.difference(walls.whole), floors, regions, scanned=scanned)
    if not areas:
        raise InputError(source.path, "has no room")
    notes += ["inferred rooms from the walls and doors, and their types from the furniture"] if guessed else []
    doors = [thing for thing in things if room_doors.is_passage(thing, floor)]
    things = [room_doors.without_sill(with_leaf(one, walls.whole)) if one in doors else one for one in things]
    openings = [Opening(_through(one), one.bottom, one.top) for one in things if one.type == "window"]
    scene = source.scene
    bare = Layout(
        source.name,
        scene.credit,
        scene.licence,
        as_rooms(areas),
        {},
        walls.mesh(openings),
        rooms.floor_mesh(floor, areas, floors),
    )
    fitted = [usable(one, own.stated, bare, things) for one, own in zip(things, storey.furniture, strict=True)]
    wells += stairwells.wells_of(things, storey.elevation)
    return furnished_level("", storey.elevation, bare, fitted, floor, wells)


def _floor(
    floors: Sequence[Thing], things: Sequence[Assembly], walls: Walls, notes: list[str], *, scanned: bool
) -> shapely.Geometry:
    triangles = np.concatenate([np.zeros((0, 3, 3)), *(floor.triangles for floor in floors)])
    floor = building.floor_outline(triangles, scanned=scanned)
    if floor.area < building.LEAST_FLOOR_M2 and all(one.type is None for one in floors):
        notes.append("inferred a floor, as the file has none")
        around = [one.footprint.buffer(MARGIN_M * walls.whole.is_empty, join_style="mitre") for one in things]
        return shapely.union_all([walls.whole, *around]).convex_hull
    if not scanned:
        return floor
    hidden = [one.footprint for one in things if one.bottom < SLAB_M and not one.piece.is_stairs]
    return building.mended(shapely.union_all([floor, *hidden]))


def _through(window: Assembly) -> shapely.Polygon:
    return window.patch(window.size[0] / 2, WINDOW_CUT_M)
