"""What a simulator is told at each step: who is there, and how the objects differ from the home's start."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
from jaxtyping import Float

from homebody.arrays import Array, Point, Pose
from homebody.body.model import Body
from homebody.body.posing import Posed, kinematics, skin
from homebody.body.skeleton import JOINTS
from homebody.errors import InputError, suggestion
from homebody.homes.home import Layout
from homebody.homes.mesh import Mesh
from homebody.homes.objects import Door, HomeObject

SHELL = ("walls", "floors", "ceilings")


@dataclass(frozen=True, eq=False)
class Person:
    name: str
    body: Body
    poses: Float[Array, "55 3"]
    """Axis-angle, in SMPL-X joint order."""
    pelvis: Point

    def __post_init__(self) -> None:
        if not (_finite(self.poses, (len(JOINTS), 3)) and _finite(self.pelvis, (3,))):
            raise InputError(self.name, "has no valid pose", "Give finite poses (55, 3) and a pelvis (3,).")

    @cached_property
    def posed(self) -> Posed:
        return kinematics(self.body, np.array([self.poses]), np.array([self.pelvis]))

    @cached_property
    def mesh(self) -> Mesh:
        """In the home's frame."""
        return Mesh(skin(self.body, self.posed)[0], self.body.faces, self.body.colours)


@dataclass(frozen=True, eq=False)
class SceneState:
    """It is whole: an object that it does not name is as the home has it, whatever earlier states said."""

    people: tuple[Person, ...] = ()
    poses: Mapping[str, Pose] = field(default_factory=dict)
    """By object id, in the home's frame."""
    openings: Mapping[str, float] = field(default_factory=dict)
    """How far each object's door is open, from 0 to 1."""
    gone: Set[str] = frozenset()
    """The objects that are out of sight: eaten or worn."""

    def placed(self, thing: HomeObject) -> list[Pose]:
        """The pose of each of an object's `pieces`."""
        pose = np.array(self.poses.get(thing.id, thing.pose), float)
        return [pose, pose @ _swung(thing.door, float(self.openings.get(thing.id, 0)))] if thing.door else [pose]

    def check(self, home: Layout) -> None:
        """Refuse a state that is not one of this home."""
        if unknown := sorted({*self.poses, *self.openings, *self.gone} - {*home.objects}):
            raise InputError(home.name, f"has no {unknown[0]}", suggestion(unknown[0], home.objects))
        for name, pose in self.poses.items():
            if not _finite(pose, (4, 4)):
                raise InputError(name, "has no valid pose", "Give a finite 4 by 4 matrix.")
        for name, opening in self.openings.items():
            if home.objects[name].door is None:
                raise InputError(name, "has nothing that opens", "Leave it out of the openings.")
            if not 0 <= opening <= 1:
                raise InputError(name, f"cannot be open by {opening}", "Give a number from 0 to 1.")
        taken = {*SHELL, *home.objects}
        for person in self.people:
            if person.name in taken:
                raise InputError(person.name, "already names someone or something", "Give each person their own name.")
            taken.add(person.name)


def pieces(thing: HomeObject) -> list[Mesh]:
    """What moves as one: the object, then its door if it has one."""
    return [thing.mesh, thing.door.mesh] if thing.door else [thing.mesh]


@lru_cache(maxsize=256)
def _swung(door: Door, opening: float) -> Pose:
    """Most doors stand as they stood at the last step."""
    return door.pose(opening)


def _finite(values: Array, shape: tuple[int, ...]) -> bool:
    return np.shape(values) == shape and bool(np.isfinite(values).all())
