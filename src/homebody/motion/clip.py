"""Motion of the body and of the objects that it moves, in the home's frame."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from jaxtyping import Bool, Float

from homebody.arrays import Array
from homebody.homes.objects import HomeObject

FPS = 30


@dataclass(frozen=True, eq=False)
class Clip:
    poses: Float[Array, "frames 55 3"]
    """Axis-angle, in SMPL-X joint order."""
    pelvis: Float[Array, "frames 3"]
    tracks: Mapping[str, Float[Array, "frames 4 4"]] = field(default_factory=dict)
    """Poses of the objects that are not where the home has them."""
    doors: Mapping[str, Float[Array, " frames"]] = field(default_factory=dict)
    """How far each object's door is open, from 0 to 1. The others are shut."""
    gone: Mapping[str, Bool[Array, " frames"]] = field(default_factory=dict)
    """When an object is out of sight for good reason: eaten or worn."""

    def __len__(self) -> int:
        return len(self.pelvis)

    def cut(self, frames: slice) -> "Clip":
        """Some of the frames, with what the objects do in them."""
        tracks, doors, gone = (
            {name: values[frames] for name, values in table.items()} for table in (self.tracks, self.doors, self.gone)
        )
        return Clip(self.poses[frames], self.pelvis[frames], tracks, doors, gone)

    def track(self, thing: HomeObject) -> Float[Array, "frames 4 4"]:
        return np.broadcast_to(self.tracks.get(thing.id, thing.pose), (len(self), 4, 4))

    def opening(self, object_id: str) -> Float[Array, " frames"]:
        return self.doors.get(object_id, np.zeros(len(self)))


def in_sequence(clips: Sequence[Clip], objects: Mapping[str, HomeObject]) -> Clip:
    """One clip after another."""

    def gathered(tables: Iterable[Mapping[str, Array]], values: Callable[[Clip, str], Array]) -> dict[str, Array]:
        ids = sorted({object_id for table in tables for object_id in table})
        return {object_id: np.concatenate([values(clip, object_id) for clip in clips]) for object_id in ids}

    return Clip(
        np.concatenate([clip.poses for clip in clips]),
        np.concatenate([clip.pelvis for clip in clips]),
        gathered((clip.tracks for clip in clips), lambda clip, name: clip.track(objects[name])),
        gathered((clip.doors for clip in clips), Clip.opening),
        gathered((clip.gone for clip in clips), lambda clip, name: clip.gone.get(name, np.zeros(len(clip), bool))),
    )
