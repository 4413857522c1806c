"""Progress through a movement, frame by frame."""

import numpy as np
from numpy.typing import ArrayLike

from homebody.arrays import Array, Poses
from homebody.motion.clip import FPS
from homebody.transforms import from_axis_angle, rigid, to_axis_angle


def progress(seconds: float) -> Array:
    """For each frame of a movement, the share of its time that has passed: the last is 1."""
    frames = max(round(seconds * FPS), 1)
    return np.arange(1, frames + 1) / frames


def eased(share: ArrayLike, start: float = 0.0, end: float = 1.0) -> Array:
    """From 0 to 1 between `start` and `end`, beginning and ending at rest."""
    part = np.clip((np.asarray(share) - start) / (end - start), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))


def swell(share: Array, edge: float = 0.2) -> Array:
    """From 0 up to 1 and back to 0, changing only within `edge` of either end."""
    return np.asarray(eased(share, 0, edge) * eased(1 - share, 0, edge))


def between(first: Poses, last: Poses, share: Array) -> Poses:
    """Poses on the straight line and the shortest turn from `first` to `last`."""
    turn = to_axis_angle(np.swapaxes(first[..., :3, :3], -1, -2) @ last[..., :3, :3])
    position = first[..., :3, 3] + share[:, None] * (last[..., :3, 3] - first[..., :3, 3])
    return rigid(first[..., :3, :3] @ from_axis_angle(turn * share[:, None]), position)


def at_frames(values: Array, times: Array) -> Array:
    """Values by frame, interpolated at times that are counted in frames."""
    before = np.minimum(times.astype(int), len(values) - 1)
    share = (times - before).reshape(-1, *[1] * (values.ndim - 1))
    return np.asarray((1 - share) * values[before] + share * values[np.minimum(before + 1, len(values) - 1)])
