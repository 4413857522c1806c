"""Furniture that belongs together, with the floor that must stay free around it.

A group's frame has its origin on the wall behind it, with +Z into the room.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from homebody.arrays import Pose
from homebody.homes.generator import cabinets, fixtures, furniture
from homebody.homes.generator.palette import Palette
from homebody.homes.generator.rect import Rect, standing
from homebody.homes.joinery import PROUD_M, Model

STANCE_M = 0.75
"""The depth of floor that a person needs in front of something."""
SWING_STANCE_M = 1.1
"""The same where a door or a drawer opens towards them."""
AISLE_M = 0.65
LEG_ROOM_M = 0.15
"""Between a table and its chair: enough to step in from the side, with a laptop still within seated reach."""
_SKIRTING_M = 0.01
_CUPBOARD_HEIGHT_M = 1.34
_MIRROR_HEIGHT_M, _LOW_MIRROR_HEIGHT_M = 1.2, 1.1


@dataclass(frozen=True, eq=False)
class Piece:
    type: str
    model: Model
    pose: Pose

    @cached_property
    def floor(self) -> Rect:
        return Rect.around(0, 0, self.model.size[0], self.model.size[2]).placed(self.pose)

    @property
    def top(self) -> float:
        return float(self.pose[1, 3] + self.model.size[1])


@dataclass(frozen=True, eq=False)
class Group:
    pieces: Sequence[Piece]
    free: Sequence[Rect] = ()

    def __add__(self, other: "Group") -> "Group":
        return Group([*self.pieces, *other.pieces], [*self.free, *other.free])

    @cached_property
    def solids(self) -> list[Rect]:
        return [piece.floor for piece in self.pieces if piece.type != "rug"]

    def placed(self, pose: Pose) -> "Group":
        pieces = [replace(piece, pose=pose @ piece.pose) for piece in self.pieces]
        return Group(pieces, [rect.placed(pose) for rect in self.free])


def piece(kind: str, model: Model, x: float, z: float, turns: int = 0, height: float = 0.0) -> Piece:
    return Piece(kind, model, standing(np.array([x, z]), turns, height))


def backed(kind: str, model: Model, height: float = 0.0) -> Group:
    """One thing with its back to the wall, and room in front if it stands on the floor."""
    width, _, depth = model.size
    thing, front = piece(kind, model, 0, _SKIRTING_M + depth / 2, height=height), _SKIRTING_M + depth
    hinge_side = PROUD_M if model.door else 0.0
    stance = Rect(
        -width / 2 - hinge_side, front + PROUD_M, width / 2, front + (SWING_STANCE_M if model.door else STANCE_M)
    )
    return Group([thing], [] if height else [stance])


def _in_a_row(groups: Sequence[Group]) -> Group:
    """Side by side from left to right, each as wide as its first piece."""
    row, left = Group([]), 0.0
    for group in groups:
        width = group.pieces[0].floor.width
        row += group.placed(standing(np.array([left + width / 2, 0])))
        left += width
    return row


def kitchen_run(palette: Palette, units: Sequence[str]) -> Group:
    """Units named from left to right. `counter+cupboard` is a counter with a cupboard over it."""
    kinds = _kitchen_units(palette)
    return _in_a_row([kinds[unit] for unit in units])


@lru_cache(maxsize=4)
def _kitchen_units(palette: Palette) -> Mapping[str, Group]:
    counter = backed("counter", fixtures.counter(palette))
    return {
        "counter": counter,
        "counter+cupboard": counter + backed("cupboard", fixtures.cupboard(palette), _CUPBOARD_HEIGHT_M),
        "fridge": backed("fridge", fixtures.fridge()),
        "sink": backed("sink", fixtures.sink(palette)),
        "stove": backed("stove", fixtures.stove()),
        "dishwasher": backed("dishwasher", fixtures.dishwasher(palette)),
    }


def islands(palette: Palette) -> list[Group]:
    """Two counters that stand free around the origin, facing one way or the other."""
    counters = kitchen_run(palette, ["counter", "counter"]).placed(standing(np.array([-0.6, -0.3])))
    behind = Group([], [Rect(-0.6, -0.3 - AISLE_M, 0.6, -0.3)])
    return [(counters + behind).placed(standing(np.zeros(2), turns)) for turns in (0, 2)]


def laundry_run() -> Group:
    washer, dryer = fixtures.washing_machine(), fixtures.washing_machine(window="#d9dcdf")
    return _in_a_row([backed("washing_machine", washer), backed("dryer", dryer)])


def vanity(palette: Palette, width: float = 1.2) -> Group:
    mirror = backed("mirror", fixtures.mirror(palette), _MIRROR_HEIGHT_M)
    return backed("washbasin", fixtures.washbasin(palette, width)) + mirror


def low_mirror(palette: Palette) -> Group:
    return backed("mirror", fixtures.mirror(palette), _LOW_MIRROR_HEIGHT_M)


def floor_lamp() -> Group:
    return backed("lamp", furniture.lamp(height=1.6, radius=0.18))


def toilet() -> Group:
    """With elbow room, and a place to stand beside the flush."""
    return backed("toilet", fixtures.toilet()) + Group(
        [], [Rect(0.22, 0.1, 0.22 + AISLE_M, 1.1), Rect(-0.42, 0.75, 0.42, 1.4)]
    )


def small_table(palette: Palette) -> Group:
    """For two, with one end at the wall."""
    chair, out = furniture.chair(palette), 0.4 + LEG_ROOM_M + 0.22
    chairs = [piece("chair", chair, side * out, 0.62, -side) for side in (-1, 1)]
    table = piece("table", furniture.table(palette, 0.8, 1.0), 0, 0.5 + _SKIRTING_M)
    return Group([table, *chairs], [Rect.around(side * 0.55, 1.02 + AISLE_M / 2, 1.1, AISLE_M) for side in (-1, 1)])


def dining_table(palette: Palette) -> Group:
    """For four, around the origin. Each chair is entered from the table's end."""
    chair, out = furniture.chair(palette), 0.43 + LEG_ROOM_M + 0.22
    chairs = [piece("chair", chair, x, side * out, side + 1) for x in (-0.4, 0.4) for side in (-1, 1)]
    ends = [Rect.around(side * (0.7 + AISLE_M / 2), 0, AISLE_M, 2 * out) for side in (-1, 1)]
    return Group([piece("table", furniture.table(palette, 1.4, 0.86), 0, 0), *chairs], ends)


def workplace(palette: Palette) -> Group:
    desk = piece("desk", furniture.table(palette, 1.3, 0.62), 0, 0.31 + _SKIRTING_M)
    chair = piece("chair", furniture.chair(palette), -0.15, desk.floor.front + LEG_ROOM_M + 0.22, turns=2)
    return Group([desk, chair], [Rect(0.08, desk.floor.front, 0.08 + AISLE_M, desk.floor.front + STANCE_M)])


def piano_corner(palette: Palette) -> Group:
    """With a stool, which is entered from the side."""
    piano = piece("piano", furniture.piano(palette), 0, 0.3 + _SKIRTING_M)
    stool = piece("stool", furniture.bench(palette, 0.42), 0, piano.floor.front + LEG_ROOM_M + 0.17, turns=2)
    return Group([piano, stool], [Rect(0.23, piano.floor.front, 0.23 + AISLE_M, piano.floor.front + STANCE_M)])


def rug(palette: Palette, width: float, depth: float) -> Group:
    return Group([piece("rug", furniture.rug(palette, width, depth), 0, 0)])


def lounge(palette: Palette, depth: float) -> Group:
    """A TV at the wall, and a sofa whose back is `depth` from that wall, with a low table between them."""
    stand = backed("shelf", cabinets.sideboard(palette, 1.6, 0.5))
    sofa = piece("sofa", furniture.sofa(palette, 3), 0, depth - 0.42 - _SKIRTING_M, turns=2)
    legs = Rect(-0.9, sofa.floor.back - AISLE_M, 0.9, sofa.floor.back)
    pieces = [
        piece("tv", furniture.tv(), 0, 0.12, height=stand.pieces[0].top),
        sofa,
        piece("coffee_table", furniture.table(palette, 1.05, 0.52, 0.42), 0, legs.back - 0.26),
        piece("rug", furniture.rug(palette, 1.9, 1.4), 0, legs.back - 0.15),
    ]
    return stand + Group(pieces, [legs])


def hearths(palette: Palette) -> list[Group]:
    """A fireplace to the left of a lounge's TV, and one to the right."""
    hearth = backed("fireplace", furniture.fireplace(palette))
    return [hearth.placed(standing(np.array([side * 1.5, 0]))) for side in (-1, 1)]


def sleeping_place(palette: Palette, width: float, sides: Sequence[int]) -> Group:
    """A bed with its head at the wall. On each of `sides` (-1, 1) are an aisle and a nightstand; one has a lamp."""
    bed = piece("bed", furniture.bed(palette, width), 0, 1.04 + _SKIRTING_M)
    model = cabinets.nightstand(palette)
    stands = [piece("nightstand", model, side * (width / 2 + 0.29), 0.21 + _SKIRTING_M) for side in sides]
    lamp = piece("lamp", furniture.lamp(0.42, 0.1), sides[0] * (width / 2 + 0.44), 0.13, height=stands[0].top)
    rug = piece("rug", furniture.rug(palette, 0.6, 1.2), sides[0] * (width + STANCE_M) / 2, 1.25)
    aisles = [Rect.around(side * (width + STANCE_M) / 2, 1.25, STANCE_M, 1.6) for side in sides]
    return Group([bed, *stands, lamp, rug], aisles)
