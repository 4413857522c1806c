"""From a thing's surfaces to a piece of furniture: which way it faces, and which of its parts open."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np
import shapely

from homebody.arrays import Array, Pose
from homebody.homes.mesh import Mesh, area_vectors, joined
from homebody.homes.meshes.scene import bounds
from homebody.homes.meshes.things import Part, Thing
from homebody.homes.shapes import box, centred
from homebody.homes.sweethome import room_doors
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.document import Piece
from homebody.homes.textures import face_colour
from homebody.plans.vocabulary import default_vocabulary
from homebody.transforms import RIGHT_ANGLE, Y, about, facing, heading, inverse, on_floor, rigid, unit

OPENS = re.compile(r"\b(door|leaf|drawer)s?\b")
HANDLE = re.compile(r"\b(handle|knob)")
HIGH_AT_THE_BACK = {"seat", "tap", "keys"}
FLAT = ("door", "window", "picture", "mirror", "tv", "radiator")
"""These are always wider than they are deep."""
AHEAD_M, BEHIND_M = 0.3, 0.12
DRAWER_SHARE = 0.55
"""A part that opens and is this deep, as a share of the whole, is a drawer."""
LOOSER_BOX = 1.08
"""A box along a node's own axes may have this many times the area of the tightest."""
TOP_SHARE = 0.12
"""Of a piece's height: the slice in which a backrest or a tap is looked for."""
PROUD_M = 0.012
"""What stands this far out from the face of a door is its handle."""
PIN_M, JAMB_M, NEAR_WALL_M = 0.001, 0.01, 0.2
WEIGHTS = {"leaf": 3.0, "back": 4.0, "blocked": 2.0, "wall": 0.7, "shape": 0.5, "flat": 5.0, "axes": 0.4}
"""Of the signs of which side is the front."""
ALIGNED, AGREEMENT, LEAST_WITNESSES = 0.9, 0.75, 5

Plan: TypeAlias = shapely.Geometry


def assemblies(furniture: Sequence[Thing], walls: Plan, *, scanned: bool) -> list[Assembly]:
    """Where most pieces prove to face along their node's +Z, all are taken to."""
    rows = default_vocabulary().objects
    hulls = np.array([shapely.multipoints(on_floor(one.triangles).reshape(-1, 2)).convex_hull for one in furniture])
    spans, made = np.reshape([thing.bounds[:, 1] for thing in furniture], (-1, 2)), []
    fixed = np.array([one.type not in ("chair", "stool") for one in furniture])
    for index, thing in enumerate(furniture):
        beside = fixed & (spans[:, 0] < spans[index].mean()) & (spans[:, 1] > spans[index].mean())
        beside &= shapely.dwithin(hulls, hulls[index], 2 * AHEAD_M) & (np.arange(len(hulls)) != index)
        made.append(assembly_of(thing, walls, shapely.union_all(hulls[beside]), scanned=scanned))
    agree = [_along_axes(thing, one.pose) > ALIGNED for thing, one in zip(furniture, made, strict=True)]
    telling = [same for same, one in zip(agree, made, strict=True) if rows[one.type].affordances & {"opens", "seat"}]
    if len(telling) < LEAST_WITNESSES or np.mean(telling) < AGREEMENT:
        return made
    return [
        one if same or thing.axes is None else assembly_of(thing, None, None, scanned=scanned)
        for same, thing, one in zip(agree, furniture, made, strict=True)
    ]


def assembly_of(thing: Thing, walls: Plan | None, others: Plan | None, *, scanned: bool) -> Assembly:
    """`walls` and `others` are what stands around it, in plan. Without them it faces as its node does."""
    kind = "fixture" if thing.type == "stairs" else str(thing.type)
    opens = "opens" in default_vocabulary().objects[kind].affordances and not scanned
    leaves: dict[str, list[Part]] = {}
    for part in thing.parts:
        steps = [step for step in part.path if opens and OPENS.search(step)]
        leaves.setdefault(steps[0] if steps and not HANDLE.search(steps[0]) else "", []).append(part)
    fixed = leaves.pop("", [])
    if not fixed:
        fixed, leaves = list(thing.parts), {}
    for part in [part for part in fixed if leaves and re.search(r"(door|drawer) (handle|knob)", " ".join(part.path))]:
        middle = part.mesh.bounds.mean(axis=0)
        min(leaves.values(), key=lambda leaf: np.linalg.norm(np.clip(middle, *_box(leaf)) - middle)).append(part)
        fixed = [one for one in fixed if one is not part] or fixed
    body, moving = joined(part.mesh for part in fixed), joined(one.mesh for leaf in leaves.values() for one in leaf)
    poses = [rigid(about(Y, _yaw(thing, body) + turns * RIGHT_ANGLE), np.zeros(3)) for turns in range(4)]
    if walls is None and thing.axes is not None:
        pose = max(poses, key=lambda pose: _along_axes(thing, pose))
    else:
        pose = max(poses, key=lambda pose: _merit(thing, kind, pose, body, moving, walls, others))
    parts = {f"{' '.join(part.path)} {at}": part.mesh.placed(inverse(pose)) for at, part in enumerate(fixed)}
    depth = np.ptp(body.placed(inverse(pose)).vertices[:, 2])
    for number, leaf in enumerate(leaves.values(), 1):
        own = [replace(part, mesh=part.mesh.placed(inverse(pose))) for part in leaf]
        parts |= _leaf(number, own, kind, depth)
    tag = "doorOrWindow" if kind in ("door", "window") else "pieceOfFurniture"
    piece = Piece(thing.name, "", tag, "", np.eye(3), np.ones(3), False, np.eye(3), pose, None, {}, kind != thing.type)
    made = Assembly(piece, pose, parts, kind)
    return made.centred(on=room_doors.frame_of(made).mesh if kind == "door" else None)


def with_leaf(door: Assembly, walls: Plan) -> Assembly:
    """A door of one piece that fills a doorway from wall to wall is all leaf, and gets a slim frame."""
    width, height, _ = door.size
    ends = shapely.points(on_floor(door.pose[:3, 3] + np.outer([-0.5, 0.5], door.pose[:3, 0]) * width))
    if not room_doors.is_blocked(door) or not shapely.dwithin(walls, ends, NEAR_WALL_M).all():
        return door
    colour = face_colour(door.mesh, 0)
    jambs = joined(box(centred(JAMB_M, x), (0, height), centred(4 * JAMB_M), colour) for x in (-width / 2, width / 2))
    return replace(door, parts={"frame": jambs, **_leaf(1, [Part((), door.mesh)], "door", np.inf)})


def _along_axes(thing: Thing, pose: Pose) -> float:
    return 0.0 if thing.axes is None else float(unit(thing.axes[:, 2]) @ pose[:3, 2])


def _box(parts: Sequence[Part]) -> Array:
    return bounds(part.mesh for part in parts)


def _yaw(thing: Thing, body: Mesh) -> float:
    """A heading along the sides of its tightest box. The node's own axes stand unless they fit clearly worse."""
    hull = shapely.convex_hull(shapely.multipoints(on_floor(body.vertices)))
    corners = shapely.get_coordinates(hull)
    yaws = np.append(heading(np.diff(corners, axis=0)), 0.0)
    if thing.axes is not None:
        level = on_floor(unit(thing.axes.T))
        yaws[-1] = heading(level[np.linalg.norm(level, axis=1).argmax()])
    areas = np.ptp(corners @ facing(yaws).T, axis=0) * np.ptp(corners @ facing(yaws + RIGHT_ANGLE).T, axis=0)
    return float(yaws[-1] if areas[-1] <= LOOSER_BOX * areas.min() else yaws[areas.argmin()])


def _merit(
    thing: Thing, kind: str, pose: Pose, body: Mesh, moving: Mesh, walls: Plan | None, others: Plan | None
) -> float:
    row, own = default_vocabulary().objects[kind], body.placed(inverse(pose))
    low, high = own.bounds
    size = np.maximum(high - low, PIN_M)
    across = np.linspace(low[0], high[0], 7)[1:-1]
    ahead, behind = (
        np.outer(across, on_floor(pose[:3, 0])) + on_floor(pose[:3, 2]) * z for z in (high[2] + AHEAD_M, low[2])
    )
    wideness = np.log(size[0] / size[2])
    signs = {
        "wall": shapely.dwithin(walls, shapely.points(behind), BEHIND_M).mean(),
        "blocked": -shapely.dwithin(walls, shapely.points(ahead), AHEAD_M - BEHIND_M).mean()
        - ("seat" not in row.affordances) * shapely.intersects_xy(others, ahead).mean(),
        "shape": np.clip(wideness, -1, 1) * np.clip(2 * np.log(row.size[0] / row.size[2]), -1, 1),
        "flat": np.sign(wideness) * (kind in FLAT),
        "axes": _along_axes(thing, pose),
    }
    if row.affordances & HIGH_AT_THE_BACK:
        top = own.vertices[own.vertices[:, 1] >= high[1] - TOP_SHARE * size[1], 2]
        signs["back"] = ((low[2] + high[2]) / 2 - (top.min() + top.max()) / 2) / size[2]
    if len(moving.faces):
        back, front = moving.placed(inverse(pose)).bounds[:, 2]
        signs["leaf"] = float(front > high[2] + PIN_M) + ((back + front) - (low[2] + high[2])) / size[2] / 2
    return float(sum(WEIGHTS[name] * sign for name, sign in signs.items()))


def _leaf(number: int, parts: Sequence[Part], kind: str, depth: float) -> dict[str, Mesh]:
    """The parts of a door or drawer, named as `Assembly` expects, with a hinge at the edge away from the handle."""
    named = [part for part in parts if HANDLE.search(" ".join(part.path))]
    if 0 < len(named) < len(parts):
        panel, handle = joined(one.mesh for one in parts if one not in named), joined(one.mesh for one in named)
    else:
        panel, handle = _without_handle(joined(part.mesh for part in parts), both_sides=kind == "door")
    (left, low, back), (right, high, front) = panel.bounds.tolist()
    is_drawer = kind != "door" and front - back > DRAWER_SHARE * depth
    leaf = f"{'rail' if is_drawer else 'hinge'}_{number}"
    made = {f"sweethome3d_opening_on_{leaf}": panel}
    if len(handle.faces):
        made[f"sweethome3d_opening_on_{leaf}_handle"] = handle
    if not is_drawer:
        on_right = len(handle.faces) and handle.bounds.mean(axis=0)[0] < (left + right) / 2 - PROUD_M
        across, up = (right - PIN_M, right) if on_right else (left, left + PIN_M), (low, high)
        if kind == "dishwasher":
            across, up = (left, right), (low, low + PIN_M)
        made[f"sweethome3d_{leaf}"] = box(across, up, (front - PIN_M, front), face_colour(panel, 0))
    return made


def _without_handle(mesh: Mesh, *, both_sides: bool) -> tuple[Mesh, Mesh]:
    """The panel, and what stands out from its large faces."""
    triangles = mesh.triangles
    depths, layer = np.unique(np.round(triangles[..., 2].mean(axis=1), 2), return_inverse=True)
    areas = np.bincount(layer, np.abs(area_vectors(triangles)[:, 2]))
    faces = depths[areas >= areas.max() / 2]
    proud = triangles[..., 2].max(axis=1) > faces.max() + PROUD_M
    proud |= both_sides & (triangles[..., 2].min(axis=1) < faces.min() - PROUD_M)
    if proud.all():
        return mesh, joined([])
    panel, handle = (mesh.only(some) for some in (~proud, proud))
    return panel, handle
