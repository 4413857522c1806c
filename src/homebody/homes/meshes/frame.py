"""Which way is up in a scene and what its unit is, judged by its floors and by the sizes of its furniture."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from homebody.arrays import Array
from homebody.errors import InputError
from homebody.homes.mesh import area_vectors
from homebody.homes.meshes.corrections import UNITS, Corrections
from homebody.homes.meshes.scene import Scene, transformed
from homebody.homes.meshes.things import Thing
from homebody.plans.vocabulary import default_vocabulary
from homebody.transforms import rigid

UPRIGHT = {
    "y": np.eye(3),
    "z": np.array([(1, 0, 0), (0, 0, 1), (0, -1, 0)]),
    "x": np.array([(0, -1, 0), (1, 0, 0), (0, 0, 1)]),
    "-y": np.diag([1, -1, -1]),
    "-z": np.array([(1, 0, 0), (0, 0, -1), (0, 1, 0)]),
    "-x": np.array([(0, 1, 0), (-1, 0, 0), (0, 0, 1)]),
}
"""The rotation that turns each axis to +Y."""
HABIT = {"y": 0.3, "z": 0.25}
"""A head start for the axes that are up in most files."""
ANY_SIZE = ("fixture", "rug", "lamp", "plant", "picture", "mirror", "shelf", "window", "cupboard", "tv", "radiator")
SAME_LEVEL = 0.03
"""As a share of the furniture's usual height."""
STOREY_M = 2.6
IMPLAUSIBLE = 2.0
"""A stated unit is not believed if it makes the furniture this many times too large or small."""
MAX_ACROSS_M, MAX_HEIGHT_M = 40.0, 25.0
FAR_FROM_ORIGIN_M = 100.0


def upright(things: Sequence[Thing], scene: Scene, given: Corrections, where: object) -> tuple[list[Thing], list[str]]:
    """The things in metres with +Y up, and a note for whichever of the two was inferred."""
    rows, notes = default_vocabulary().objects, []
    known = [thing for thing in things if thing.type in rows and not rows[str(thing.type)].shape]
    known = [thing for thing in known if not rows[str(thing.type)].rare]
    known = [thing for thing in known if thing.type not in ANY_SIZE and np.ptp(thing.bounds, axis=0).all()]
    boxes = np.reshape([thing.bounds for thing in known], (-1, 2, 3))
    usual = np.reshape([rows[str(thing.type)].size for thing in known], (-1, 3))
    corners = np.concatenate([thing.bounds for thing in things])
    if not np.isfinite(corners).all() or np.count_nonzero(np.ptp(corners, axis=0)) < 2:
        raise InputError(where, "has no extent, or coordinates that are not finite", "Export it again.")
    if (up := given.up or scene.up) is None:
        floors = [thing.triangles for thing in things if thing.type == "floor"]
        flat = np.abs(area_vectors(np.concatenate(floors))).sum(axis=0) if floors else np.zeros(3)
        up = max(UPRIGHT, key=lambda axis: HABIT.get(axis, 0) + _merit(UPRIGHT[axis], boxes, usual, flat))
        notes.append(f"inferred that {'' if '-' in up else '+'}{up.upper()} is up")
    turn = UPRIGHT[up]
    heights = np.ptp(boxes @ turn[1], axis=1)
    likely = np.median(usual[:, 1] / heights) if known else STOREY_M / (np.ptp(corners @ turn[1]) or STOREY_M)
    unit = given.unit or scene.unit
    if not unit or (known and not given.unit and not 1 / IMPLAUSIBLE < unit / likely < IMPLAUSIBLE):
        name = min(UNITS, key=lambda name: abs(np.log(UNITS[name] / likely)) - 0.5 * (name == "metres" and not known))
        notes.append(f"inferred that the unit is {name}" + (f", though the file says {unit:g} m" if unit else ""))
        unit = UNITS[name]
    corners = corners @ turn.T * unit
    size, middle = np.ptp(corners, axis=0), corners.mean(axis=0)
    if size[::2].max() > MAX_ACROSS_M or size[1] > MAX_HEIGHT_M:
        limit = f"past the limit of {MAX_ACROSS_M:.0f} m across and {MAX_HEIGHT_M:.0f} m high"
        remedy = "Correct its unit, or label its surroundings `ignore`, in a YAML file beside it."
        raise InputError(where, f"is {size[0]:.0f} by {size[2]:.0f} m and {size[1]:.0f} m high, {limit}", remedy)
    matrix = rigid(turn * unit, -middle * (np.abs(middle) > FAR_FROM_ORIGIN_M))
    return [placed(thing, matrix) for thing in things], notes


def placed(thing: Thing, matrix: Array) -> Thing:
    parts = tuple(replace(part, mesh=transformed(part.mesh, matrix)) for part in thing.parts)
    return replace(thing, parts=parts, axes=None if thing.axes is None else matrix[:3, :3] @ thing.axes)


def _merit(turn: Array, boxes: Array, usual: Array, flat: Array) -> float:
    """With the right axis up, floors are level, and furniture stands on one plane and has its usual proportions."""
    level = 2 * float(np.abs(turn[1]) @ flat / (flat.sum() or 1))
    if not len(boxes):
        return level
    turned = boxes @ turn.T
    sizes, bases = np.ptp(turned, axis=1), turned[..., 1].min(axis=1)
    together = (np.abs(bases[:, None] - bases) < SAME_LEVEL * np.median(sizes[:, 1])).mean(axis=1).max()
    tallness = [np.log(one[:, 1] / np.sqrt(one[:, 0] * one[:, 2])) for one in (sizes, usual)]
    return level + float(together - np.abs(tallness[0] - tallness[1]).mean())
