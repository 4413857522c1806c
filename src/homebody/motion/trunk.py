"""The controls for everything but the arms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace

import numpy as np
from jaxtyping import Float
from numpy.typing import ArrayLike

from homebody.arrays import Array, Place, Point
from homebody.transforms import Y, about, at_height, facing, on_floor, wrapped

LEFT, RIGHT = 0, 1
SIGNS = np.array([1.0, -1.0])
"""By side, which way is outwards along the body's X axis."""

PELVIS_SHARE_OF_LEAN = 0.6
HIPS_BACK_PER_LEAN_M = 0.15
HIPS_BACK_PER_DROP = 0.3
"""The hips go back as the chest goes forward or down, which keeps the weight over the feet."""
HIP_OUT_M, HIP_TILT = 0.018, 0.06


@dataclass(frozen=True, eq=False)
class Trunk:
    """One row per frame, or per candidate. Headings are not wrapped, so that they interpolate."""

    pelvis: Float[Array, "rows 3"]
    yaw: Float[Array, " rows"]
    pitch: Float[Array, " rows"]
    """Of the pelvis; forward is positive, and lying on the back is minus a right angle."""
    roll: Float[Array, " rows"]
    bend: Float[Array, " rows"]
    twist: Float[Array, " rows"]
    head: Float[Array, "rows 2"]
    """Its turn to the left and its nod, from the chest."""
    ankles: Float[Array, "rows 2 3"]
    foot_yaw: Float[Array, "rows 2"]
    foot_pitch: Float[Array, "rows 2"]
    """Positive with the heel up."""
    seated: Float[Array, " rows"]
    """From 0 to 1: how far idle hands rest in the lap, and the hips on a seat."""
    swing: Float[Array, "rows 2"]
    """How far each idle arm is swung forward."""
    elbows: Float[Array, "rows 2"]
    """How far each idle arm is bent, beyond the slight bend with which it hangs."""

    def __len__(self) -> int:
        return len(self.yaw)

    def __getitem__(self, rows: slice | Array | list[int]) -> "Trunk":
        return _combined(lambda values: values[rows], self)

    @property
    def place(self) -> Place:
        """Where the pelvis is in the last row."""
        return on_floor(self.pelvis[-1])

    def repeated(self, rows: int) -> "Trunk":
        """The last row, many times."""
        return self[np.full(rows, -1)]

    def towards(self, other: "Trunk", share: Array) -> "Trunk":
        """A row for each share of the way from this to `other`."""
        return _combined(lambda a, b: a + share.reshape(-1, *[1] * (a.ndim - 1)) * (b - a), self, other)

    def shifted(self, offset: Point) -> "Trunk":
        """The same posture elsewhere, feet and all."""
        return replace(self, pelvis=self.pelvis + offset, ankles=self.ankles + offset)

    def turned_near(self, yaw: float) -> "Trunk":
        """The same postures, with the first one's heading within half a turn of `yaw`."""
        turns = yaw + wrapped(self.yaw[0] - yaw) - self.yaw[0]
        return replace(self, yaw=self.yaw + turns, foot_yaw=self.foot_yaw + turns)

    def leaning(self, lean: ArrayLike, drop: ArrayLike = 0.0, twist: ArrayLike = 0.0) -> "Trunk":
        """Bent forward by an angle, lowered by a height and turned at the waist, with the feet where they are."""
        lean, drop = np.asarray(lean), np.asarray(drop)
        back = (1 - self.seated) * (HIPS_BACK_PER_LEAN_M * np.sin(lean) + HIPS_BACK_PER_DROP * drop)
        return replace(
            self,
            pelvis=self.pelvis - at_height(facing(self.yaw) * back[:, None], drop + 0.15 * np.abs(back)),
            pitch=self.pitch + PELVIS_SHARE_OF_LEAN * lean,
            bend=self.bend + (1 - PELVIS_SHARE_OF_LEAN) * lean,
            twist=self.twist + np.asarray(twist),
        )

    def weighted(self, leftward: Array) -> "Trunk":
        """With the weight on one foot, from -1 to 1. The hip over it goes out and up, and the head hardly moves."""
        shift = about(Y, self.yaw)[..., 0] * HIP_OUT_M * leftward[:, None]
        return replace(self, pelvis=self.pelvis + shift, roll=self.roll + HIP_TILT * leftward)


def chained(trunks: Sequence[Trunk]) -> Trunk:
    return _combined(lambda *values: np.concatenate(values), *trunks)


def _combined(combine: Callable[..., Array], *trunks: Trunk) -> Trunk:
    return Trunk(*(combine(*(getattr(trunk, field.name) for trunk in trunks)) for field in fields(Trunk)))
