"""Giving a container the one door that a person would use, and an inside with shelves."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from homebody.homes.mesh import Mesh, area_vectors, joined
from homebody.homes.objects import Door
from homebody.homes.proximity import Triangles, first_hits
from homebody.homes.reach import REACH_M, Surroundings
from homebody.homes.shapes import PANEL_M, box, cabinet, centred
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.leaves import HAND_HEIGHT_M, as_door, slab, unobstructed
from homebody.homes.textures import face_colour
from homebody.transforms import X, Y, Z, about, moved, rigid

FRONT_ONLY_M = 0.2
"""Sliding doors no deeper than this close off a recess."""
RECESS_M = (0.3, 1.0)
USUAL_RECESS_M = 0.6
SHALLOWEST_INSIDE_M = 0.1
SHELF_SPACING_M = 0.3
SHELF_SETBACK_M = 0.05
SHELVED_SHARE = 0.7
"""Where less of a door's height is free behind it, the model has shelves of its own."""
WIDEST_DOOR_M = 0.65
RECESS_COST = 5
"""Of two sliding doors, this picks the one in front."""


def with_carcass(thing: Assembly, walls: Triangles) -> Assembly:
    """A container that has a door and is hollow behind it. A solid block is rebuilt as a plain cabinet."""
    if thing.size[2] < FRONT_ONLY_M and any(leaf.startswith("rail") for leaf in thing.leaves):
        return _built_in(thing, walls)
    if any(_is_hollow(thing, leaf) for leaf in thing.leaves):
        return thing
    (left, low, back), (right, high, front) = thing.mesh.bounds.tolist()
    colour, face = _main_colour(thing.mesh), (front - PANEL_M, front)
    if thing.leaves:
        moving = {name: part for name, part in thing.parts.items() if name.startswith("sweethome3d_")}
        face = (min(slab(thing, leaf).bounds[0, 2] for leaf in thing.leaves if not as_door(thing, leaf).carries), front)
    else:
        edges = np.linspace(left, right, 2 if right - left <= WIDEST_DOOR_M else 3)
        moving = {"sweethome3d_opening_on_hinge_1": box((edges[0], edges[1]), (low + PANEL_M, high), face, colour)}
        moving["front"] = box((edges[1] - 1e-3, right), (low, high), face, colour)
    return replace(thing, parts={**moving, "carcass": cabinet((left, right), (low, high), (back, face[0]), colour)})


def best_door(thing: Assembly, near: Surroundings) -> tuple[Mesh, Door]:
    """The fixed mesh with its shelves, and the door that is easiest to use."""
    options = []
    for leaf, free, rehung in _hangings(thing):
        door = unobstructed(free, thing.pose, near.others)
        handle, share = moved(thing.pose, door.handle), door.travel / free.travel
        stretch = near.stretch_to(handle[None])[0]
        recessed = thing.size[2] / 2 - slab(thing, leaf).bounds[1, 2]
        effort = min(stretch, REACH_M) + abs(handle[1] - HAND_HEIGHT_M) + RECESS_COST * recessed - share
        stuck = not (door.lets_a_hand_in and _is_hollow(thing, leaf))
        options.append((stuck, np.isinf(stretch), rehung, effort, leaf, door))
    *_, leaf, door = min(options)
    body = thing.without(thing.leaves[leaf]).mesh
    return (body if door.carries else joined([body, *_shelves(body, slab(thing, leaf))])), door


def _hangings(thing: Assembly) -> Iterator[tuple[str, Door, bool]]:
    """Each leaf as it is drawn, and those that swing sideways also as if hung from their other edge."""
    for leaf in thing.leaves:
        door = as_door(thing, leaf)
        yield leaf, door, False
        if door.hinged and door.axis[1]:
            mirror = rigid(np.diag([-1.0, 1, 1]), slab(thing, leaf).bounds.sum(axis=0) * X)
            origin, handle = moved(mirror, [door.origin, door.handle])
            yield (
                leaf,
                replace(door, mesh=door.mesh.placed(mirror), origin=origin, axis=-door.axis, handle=handle),
                True,
            )


def _built_in(thing: Assembly, walls: Triangles) -> Assembly:
    """Sliding doors with a carcass that fills the recess, which is on the side where a wall is nearer."""
    middle = np.array([0, thing.size[1] / 2, 0])
    ends = moved(thing.pose, middle + np.outer([-1, 1], Z) * RECESS_M[1])
    behind, ahead = first_hits(moved(thing.pose, middle), ends, walls) * RECESS_M[1]
    if ahead < behind:
        turn = rigid(about(Y, np.pi), np.zeros(3))
        thing = replace(thing, pose=thing.pose @ turn, parts={n: p.placed(turn) for n, p in thing.parts.items()})
    depth = max(min(behind, ahead), RECESS_M[0]) if np.isfinite(min(behind, ahead)) else USUAL_RECESS_M
    carcass = cabinet(centred(thing.size[0]), (0, thing.size[1]), (-depth, -thing.size[2] / 2), "#e6e0d4")
    return replace(thing, parts={**thing.parts, "carcass": carcass}).centred()


def _is_hollow(thing: Assembly, leaf: str) -> bool:
    if as_door(thing, leaf).carries:
        return True
    body = thing.without_leaves().mesh
    start = slab(thing, leaf).bounds.mean(axis=0)
    return bool(SHALLOWEST_INSIDE_M < first_hits(start, start - 2 * Z, body.triangles) * 2 < np.inf)


def _shelves(body: Mesh, panel: Mesh) -> list[Mesh]:
    """Boards across the space behind a door, from its sill up, unless the model has shelves of its own."""
    (_, sill, inner), (_, lintel, _) = panel.bounds
    middle = np.array([*panel.bounds.mean(axis=0)[:2], inner - SHALLOWEST_INSIDE_M]) + 0.001
    rays = np.vstack([-np.eye(3), np.eye(3)[:2]]) * 4
    reaches = first_hits(middle, middle + rays, body.triangles)
    if not np.isfinite(reaches).all():
        return []
    left, floor, back, right, roof = (middle + rays * reaches[:, None])[range(5), [0, 1, 2, 0, 1]]
    if roof - floor < SHELVED_SHARE * (lintel - sill):
        return []
    low, high = max(floor, sill + PANEL_M), min(roof, lintel)
    heights = np.linspace(low, high, max(round((high - low) / SHELF_SPACING_M), 1), endpoint=False)
    deep, colour = (back, inner - SHELF_SETBACK_M * min(1, 2 * (inner - back))), _main_colour(body)
    return [box((left, right), (top - PANEL_M, top), deep, colour) for top in heights if top > floor + PANEL_M]


def _main_colour(mesh: Mesh) -> str:
    areas = np.linalg.norm(area_vectors(mesh.triangles), axis=1)
    return face_colour(mesh, int(areas.argmax()))
