"""What the checker is shown of one step, and the form of its verdict."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from jaxtyping import Float

from homebody.arrays import Array, Points
from homebody.body.model import Body
from homebody.body.posing import Posed, kinematics, skin
from homebody.homes.home import Home
from homebody.homes.mesh import joined
from homebody.homes.objects import HomeObject
from homebody.homes.proximity import distances
from homebody.motion.clip import Clip
from homebody.transforms import inverse, moved

CONTACT_M = 0.05
"""The widest gap that counts as contact."""
SAMPLES = 160
"""Points of a body part or a prop that are measured."""
HANDS, FEET = ("left_hand", "right_hand"), ("left_foot", "right_foot")

Gaps = Float[Array, " frames"]


@dataclass(frozen=True)
class Contact:
    gap_m: float | None
    """None for a step that has no contact to make."""
    frame: int
    fault: str = ""
    """Empty when the step did what it had to."""


@dataclass(frozen=True, eq=False)
class Scene:
    clip: Clip
    body: Body
    home: Home
    things: Sequence[HomeObject]

    @cached_property
    def posed(self) -> Posed:
        return kinematics(self.body, self.clip.poses, self.clip.pelvis)

    def region(self, *names: str) -> Float[Array, "frames points 3"]:
        return skin(self.body, self.posed, np.concatenate([_sample(self.body.regions[name]) for name in names]))

    def surface(self, thing: HomeObject) -> Float[Array, "frames points 3"]:
        points = _sample(np.vstack([thing.mesh.vertices, thing.mesh.triangles.mean(axis=1)]))
        return moved(self.clip.track(thing)[:, None], points)

    def gaps(self, points: Points, thing: HomeObject, frames: slice = slice(None)) -> Gaps:
        """In each frame, from the nearest of the points to the object, its door taken as it is at the end."""
        doors = [thing.door.mesh.placed(thing.door.pose(self.clip.opening(thing.id)[-1]))] if thing.door else []
        local = moved(inverse(self.clip.track(thing)[frames])[:, None], points[frames])
        gaps = distances(local, joined([thing.mesh, *doors]).triangles).min(axis=1)
        return np.where(self.clip.gone.get(thing.id, np.zeros(len(self.clip), bool))[frames], np.inf, gaps)

    def resting_gap(self) -> float:
        """At the end, from the first thing's base to the second thing, or else to the floor."""
        thing, *holders = self.things
        base = self.clip.track(thing)[:, None, :3, 3]
        return float(self.gaps(base, holders[0], slice(-1, None))[0] if holders else abs(base[-1, 0, 1]))


def _sample(rows: Array) -> Array:
    return rows[:: len(rows) // SAMPLES + 1]


def verdict(gap: float, frame: int, what: str) -> Contact:
    if np.isinf(gap):
        return Contact(None, frame, f"{what} was never in sight")
    return Contact(round(float(gap), 4), int(frame), "" if gap <= CONTACT_M else f"{what} was {100 * gap:.0f} cm short")


def nearest(gaps: Gaps, what: str) -> Contact:
    """For a contact that need only be made at some time."""
    close = np.flatnonzero(gaps <= gaps.min() + 0.01)
    return verdict(gaps.min(), close[len(close) // 2], what)


def changing(values: Array) -> Array:
    """The frames on either side of each change."""
    changes = np.flatnonzero(np.abs(np.diff(values, axis=0)).reshape(len(values) - 1, -1).max(axis=1) > 1e-5)
    return np.union1d(changes, changes + 1)
