"""The doors between rooms: how each is hung, and how far it opens."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import shapely

from homebody.arrays import Array, Places, Point, Pose
from homebody.homes.grid import Grid
from homebody.homes.mesh import Mesh, joined
from homebody.homes.objects import Door
from homebody.homes.occupancy import largest_region, obstructed
from homebody.homes.proximity import Triangles, closest, crosses
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.leaves import as_door, hinge, slab
from homebody.plans.vocabulary import default_vocabulary
from homebody.transforms import RIGHT_ANGLE, Y, Z, about, at_height, heading, moved, on_floor, rigid, rotated, unit

BEYOND_DOOR_M = 0.5
SILL_M = 0.005
SWINGS = np.radians(np.arange(80, 181, 5))
LEAF_GAP_M = 0.03
HANDLE_M = 0.06
UNHINDERED_M = 0.26
"""Floor that is reached with this much clearance all the way counts twice."""
FRONTAGE_M, SWEEP_M = 0.45, 0.55
FRONTAGE_WORTH = 400
"""The floor in front of one usable object counts for as much as this many other cells."""
REHANGING_COST = 150
"""The cells that a leaf must save by opening to the other side than it was drawn to."""
COST_PER_RADIAN = 40
"""The same, by opening farther from a right angle."""
HANDLE_HEIGHT_M, HANDLE_INSET_M = 1.0, 0.07


def is_passage(door: Assembly, floor: shapely.Geometry) -> bool:
    """Whether there is a room on both sides of a door."""
    sides = on_floor(moved(door.pose, np.outer([-1, 1], Z) * BEYOND_DOOR_M))
    return door.type == "door" and bool(shapely.contains_xy(floor, sides).all())


def frame_of(fitting: Assembly) -> Assembly:
    """A door or window without its leaves, which may stand ajar in the model."""
    frame = fitting.without_leaves()
    return frame if frame.parts else fitting


def without_sill(door: Assembly) -> Assembly:
    """A door brought down to the floor, with any sill under its leaves pressed flat: a person takes no steps up."""
    sill = min((float(slab(door, leaf).bounds[0, 1]) for leaf in door.leaves), default=0.0) + LEAF_GAP_M
    parts = {}
    for name, part in door.parts.items():
        x, y, z = part.vertices.T
        lowered = np.where(y < sill, y * SILL_M / sill, y + door.bottom)
        parts[name] = replace(part, vertices=np.column_stack([x, lowered, z]).astype(np.float32))
    return replace(door, pose=rigid(np.eye(3), -door.bottom * Y) @ door.pose, parts=parts)


def is_blocked(door: Assembly) -> bool:
    """Whether something that cannot be moved aside, such as a leaf that is not named as one, fills the doorway."""
    middle = np.array([0.1, 1.0, 0.0]) * (door.size[0], 1, 0)
    return not door.leaves and bool(crosses(middle - Z, middle + Z, door.mesh.triangles))


def frontages(grid: Grid, things: Sequence[Assembly]) -> Array:
    """How much it matters that each cell stays walkable."""
    worth, centres = np.ones(grid.walkable.shape), grid.centres()
    for thing in things:
        if default_vocabulary().objects[thing.type].affordances & {"opens", "seat", "tap"}:
            front = on_floor(moved(thing.pose, Z * (thing.size[2] / 2 + FRONTAGE_M / 2)))
            before = grid.walkable & (np.linalg.norm(centres - front, axis=-1) < FRONTAGE_M)
            worth[before] += FRONTAGE_WORTH / max(before.sum(), 1)
    return worth


def sweeps(things: Sequence[Assembly]) -> list[shapely.Polygon]:
    """The floor that each container's own door needs."""
    rows, corners = default_vocabulary().objects, np.array([(-0.5, 0), (0.5, 0), (0.5, 1), (-0.5, 1)])
    return [
        shapely.Polygon(on_floor(moved(one.pose, at_height(corners * (one.size[0], SWEEP_M), 0) + one.size * Z / 2)))
        for one in things
        if {"opens", "container"} <= rows[one.type].affordances
    ]


def hung(
    door: Assembly, grid: Grid, worth: Array, swept: Sequence[shapely.Polygon], others: Triangles
) -> tuple[Assembly, Grid]:
    """The door with each leaf opening to where it hits nothing and costs the least floor, and the grid that is left.

    Of a double door, the second leaf stands open for good.
    """
    parts, moving = dict(door.parts), None
    for leaf, names in door.leaves.items():
        if leaf.startswith("rail") and moving:
            continue
        hangings = list(_hangings(door, leaf))
        clear = [hanging for hanging in hangings if not _hits(door.pose, hanging[2], others)]
        options = []
        for option, own_cost, ends in clear or hangings:
            line = shapely.LineString(on_floor(moved(door.pose, at_height(ends, 0))))
            cost = own_cost + FRONTAGE_WORTH * sum(line.intersects(sweep) for sweep in swept)
            left = obstructed(grid, option.mesh.placed(door.pose @ option.pose(1)).triangles)
            roomy = largest_region(left.clearance >= UNHINDERED_M)
            options.append((cost - worth[left.walkable].sum() - worth[roomy].sum(), option, left))
        _, chosen, grid = min(options, key=lambda option: option[0])
        parts = {name: part for name, part in parts.items() if name not in names}
        if moving:
            parts[leaf] = chosen.mesh.placed(chosen.pose(1))
        moving = moving or chosen
    return (replace(door, parts=parts, room_door=moving) if parts else door), grid


def open_for_good(door: Assembly) -> Assembly:
    """A hung door with its leaf fixed where it opens to."""
    if door.room_door is None:
        return door
    return replace(
        door, parts={**door.parts, "leaf": door.room_door.mesh.placed(door.room_door.pose(1))}, room_door=None
    )


def _hangings(door: Assembly, leaf: str) -> Iterator[tuple[Door, float, Places]]:
    """The ways in which a leaf could open, each with what it costs and with the open leaf's two ends on the plan."""
    panel = slab(door, leaf)
    if leaf.startswith("rail"):
        sliding = replace(as_door(door, leaf), travel=0.8 * float(np.ptp(panel.vertices[:, 0])))
        sliding = replace(sliding, far_handle=closest(sliding.handle - Z, sliding.mesh.triangles))
        yield sliding, 0, on_floor(moved(sliding.pose(1), panel.bounds))
        return
    pins = hinge(door, leaf)
    pivot = pins.bounds.mean(axis=0) if pins else panel.bounds[0]
    spans = on_floor(panel.vertices - pivot)
    lengths = np.linalg.norm(spans, axis=1)
    span, across = spans[lengths > lengths.max() - LEAF_GAP_M].mean(axis=0), np.sign(-pivot[0])
    for side, cost in ((1, 0), (-1, REHANGING_COST)):
        turn, pin = about(Y, across * RIGHT_ANGLE - heading(span)), pivot * (1, 1, side)
        shut = rigid(turn, pin - rotated(turn, pivot))
        mesh = joined(door.parts[name] for name in door.leaves[leaf]).placed(shut)
        front, back = _handles(door, leaf, mesh, shut, pin[0] + across * (lengths.max() - HANDLE_INSET_M))
        for swing in SWINGS:
            direction = np.array([across * np.cos(swing), side * np.sin(swing)])
            yield (
                Door(mesh, True, pin, -across * side * Y, float(swing), front, far_handle=back),
                cost + COST_PER_RADIAN * abs(swing - RIGHT_ANGLE),
                on_floor(pin) + np.outer([0, lengths.max()], direction),
            )


def _handles(door: Assembly, leaf: str, mesh: Mesh, shut: Pose, latch_x: float) -> list[Point]:
    """On the front and the back of a shut leaf: the model's handles, or else where they would be."""
    named = [door.parts[name].placed(shut) for name in door.leaves[leaf] if "handle" in name.lower()]
    grip = joined(named).bounds.mean(axis=0) if named else np.array([latch_x, HANDLE_HEIGHT_M, 0])
    return [closest(np.array([*grip[:2], depth]), mesh.triangles) for depth in mesh.bounds[::-1, 2]]


def _hits(pose: Pose, ends: Places, others: Triangles) -> bool:
    """Whether a leaf, or the handle near its far end, would be in something."""
    near, far = ends[0] + 0.15 * (ends[1] - ends[0]), ends[1]
    aside = unit(far - near)[::-1] * (1, -1) * HANDLE_M
    heights = np.arange(0.1, 2.0, 0.05)[:, None]
    starts, stops = (moved(pose, at_height(line, heights)) for line in ([near, near], [far + aside, far - aside]))
    return bool(crosses(starts, stops, others).any())
