"""A motion on its own skeleton, in its own unit, axes and rate."""

from dataclasses import dataclass, replace

import numpy as np
from jaxtyping import Float
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from homebody.arrays import Array, Points, Rotations
from homebody.errors import InputError
from homebody.motion.clip import FPS
from homebody.motion.timing import at_frames
from homebody.transforms import rotated, unit

MAX_JOINTS = 1000
MAX_JOINT_FRAMES = 20_000_000
MAX_SECONDS = 1800
RATES = (1.0, 2000.0)
BLUR_FRAMES = 0.4
"""Of the output. Marker noise above 15 Hz would otherwise fold into the motion."""
NO_TURN = np.array([0.0, 0.0, 0.0, 1.0])

Quaternions = Float[Array, "*rotations 4"]
"""In the order x, y, z, w."""


@dataclass(frozen=True, eq=False)
class Recording:
    names: tuple[str, ...]
    """The tip of a chain has no name."""
    parents: tuple[int, ...]
    """Each comes before its children. The root has -1."""
    turns: Float[Array, "frames joints 4"]
    """Relative to the parent."""
    offsets: Float[Array, "frames joints 3"]
    """From the parent, in its axes."""
    fps: float | None
    """None if the file does not say."""

    def __len__(self) -> int:
        return len(self.turns)

    def __getitem__(self, frames: slice | Array) -> "Recording":
        return replace(self, turns=self.turns[frames], offsets=self.offsets[frames])

    def posed(self) -> tuple[Points, Rotations]:
        """Each joint's place and whole rotation in each frame."""
        places, rotations = self.offsets.copy(), matrices(self.turns)
        for child, parent in enumerate(self.parents):
            if parent >= 0:
                places[:, child] = places[:, parent] + rotated(rotations[:, parent], self.offsets[:, child])
                rotations[:, child] = rotations[:, parent] @ rotations[:, child]
        return places, rotations

    def resampled(self, fps: float) -> "Recording":
        """At Homebody's rate, given the true one."""
        return replace(self, turns=resampled_turns(self.turns, fps), offsets=resampled(self.offsets, fps), fps=FPS)

    def line(self, joint: int) -> list[int]:
        """The joints from the root to this one."""
        line = [joint]
        while self.parents[line[-1]] >= 0:
            line.append(self.parents[line[-1]])
        return line[::-1]


def matrices(turns: Quaternions) -> Rotations:
    return np.asarray(Rotation.from_quat(turns.reshape(-1, 4)).as_matrix()).reshape(*turns.shape[:-1], 3, 3)


def from_euler(axes: str, angles: Float[Array, "frames axes"]) -> Quaternions:
    """The product of turns about the named axes ("ZXY"), the first outermost. In radians."""
    turns = np.tile(NO_TURN, (len(angles), 1))
    for name, sin, cos in zip(axes, np.sin(angles.T / 2), np.cos(angles.T / 2), strict=True):
        i = "XYZ".index(name)
        j, k = (i + 1) % 3, (i + 2) % 3
        old = turns.T.copy()
        turns[:, i], turns[:, 3] = old[i] * cos + old[3] * sin, old[3] * cos - old[i] * sin
        turns[:, j], turns[:, k] = old[j] * cos + old[k] * sin, old[k] * cos - old[j] * sin
    return turns


def resampled(values: Array, fps: float) -> Array:
    """Values that change smoothly along the first axis, at Homebody's rate."""
    step = fps / FPS
    if step > 1:
        pad = int(np.ceil(4 * BLUR_FRAMES * step))
        # An odd reflection keeps the speed at both ends.
        padded = np.pad(values, [(pad, pad)] + [(0, 0)] * (values.ndim - 1), "reflect", reflect_type="odd")
        values = gaussian_filter1d(padded, BLUR_FRAMES * step, axis=0)[pad:-pad]
    return at_frames(values, np.arange(int((len(values) - 1) / step + 1e-6) + 1) * step)


def resampled_turns(turns: Quaternions, fps: float) -> Quaternions:
    return unit(resampled(unflipped(turns), fps))


def unflipped(turns: Quaternions) -> Quaternions:
    """The same rotations, each with the sign that is nearer to the frame before."""
    flips = np.where(np.sum(turns[1:] * turns[:-1], axis=-1, keepdims=True) < 0, -1, 1)
    return np.concatenate([turns[:1], turns[1:] * np.cumprod(flips, axis=0)])


def check_size(where: object, frames: int, joints: int) -> None:
    if joints > MAX_JOINTS:
        raise InputError(where, f"more than the limit of {MAX_JOINTS} joints", "Export the body's skeleton alone.")
    if frames * joints > MAX_JOINT_FRAMES:
        cause = f"{frames:,} frames of {joints} joints are past the limit of {MAX_JOINT_FRAMES:,} in all"
        raise InputError(where, cause, "Split it into shorter files.")


def checked_rate(where: object, fps: float, frames: int) -> float:
    """The rate without the rounding of a frame time such as 0.0083."""
    if not RATES[0] <= fps <= RATES[1]:
        cause = f"a rate of {fps:g} frames a second is outside {RATES[0]:g} to {RATES[1]:g}"
        raise InputError(where, cause, "Give the true rate with --fps.")
    if frames / fps > MAX_SECONDS:
        raise InputError(where, f"longer than the limit of {MAX_SECONDS // 60} minutes", "Split it into shorter files.")
    whole = FPS * round(fps / FPS)
    return whole if abs(fps - whole) < 0.005 * fps else fps
