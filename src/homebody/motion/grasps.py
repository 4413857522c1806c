"""Where a hand takes hold of a prop, and how it then holds it."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from homebody.arrays import Point, Pose
from homebody.homes.objects import HomeObject
from homebody.homes.proximity import closest, first_hits
from homebody.motion.hands import Attitude, Fingers, palm_normal
from homebody.motion.rig import Rig
from homebody.motion.trunk import SIGNS
from homebody.transforms import Y, about, at_height, heading, inverse, moved, on_floor, rigid, rotated

LOWEST_SIDE_GRIP_M = 0.055
"""Half a hand's width and a little more: any lower and the hand would be in the table."""
HIGHEST_GRIP_M = 1.05
PALM = np.array([(0, y, z) for y in (-0.03, 0, 0.03) for z in (-0.04, 0, 0.025)])
"""Points of the palm, which is drawn back until none is in the prop."""
DEEPEST_M, SKIN_M = 0.03, 0.002
BROAD_M, PALM_SIZED_M = 0.17, 0.12
HANDLE_LENGTH_M, HANDLE_WIDTH_M = 0.09, 0.05


@dataclass(frozen=True, eq=False)
class Grasp:
    """A way to hold a prop that stands level at the origin, for a hand that comes along +Z."""

    thing: HomeObject
    side: int
    attitude: Attitude
    spin: float
    """The prop's heading once it has settled in the hand."""
    aim: Point
    """The palm goes to the point of the prop that is nearest to this."""
    tip: Point
    """The prop's working part, in its own frame: a rim, a blade's end."""
    fingers: Fingers
    """Their shape before they are fitted to the surface."""
    carrying: Attitude
    lifting: "Grasp | None" = None
    """How it is taken and put down, where its support leaves no room for the hand that carries it."""

    def hand(self, spin: float | None = None, height: float | None = None) -> Pose:
        """The hand's pose in the prop's frame, where the prop has another heading or rests at a given height."""
        if self.lifting and height is not None:
            return self.lifting.hand(spin, height)
        turn = about(Y, self.spin if spin is None else spin)
        attitude = self.attitude if height is None else self.attitude_at(height)
        rotation = turn.T @ attitude.rotation(self.side)
        aim = rotated(turn.T, self.aim) if self.attitude.over < 70 else rotated(about(Y, -self.spin), self.aim)
        palm = closest(aim, self.thing.mesh.triangles)
        normal = rotated(rotation, palm_normal(self.side))
        plate = palm + rotated(rotation, PALM)
        sunk = 1 - first_hits(plate - DEEPEST_M * normal, plate, self.thing.mesh.triangles).clip(max=1)
        return rigid(rotation, palm - (SKIN_M + DEEPEST_M * sunk.max()) * normal)

    def taking(self, pose: Pose, bearing: float) -> Pose:
        """The hand's pose in the home, on a prop that rests at `pose`, for an arm that comes with this heading."""
        return np.asarray(pose @ self.hand(float(heading(on_floor(pose[:3, 2])) - bearing), pose[1, 3]))

    def attitude_at(self, height: float) -> Attitude:
        grasp = self.lifting or self
        return replace(grasp.attitude, up=slope_to(height + grasp.aim[1]))

    @property
    def offset(self) -> Pose:
        """The prop's pose in the hand's frame."""
        return inverse(self.hand())

    @property
    def tip_in_hand(self) -> Point:
        return moved(self.offset, self.tip)


def fitted(rig: Rig, grasp: Grasp, offset: Pose) -> Fingers:
    """The fingers closed on a prop that has this pose in the hand's frame."""
    return _fitted(rig, grasp, offset.round(4).tobytes())


@lru_cache(maxsize=16)
def _fitted(rig: Rig, grasp: Grasp, offset: bytes) -> Fingers:
    surface = grasp.thing.mesh.placed(np.frombuffer(offset).reshape(4, 4)).triangles
    return rig.fingers[grasp.side].closed_on(surface, grasp.fingers)


def slope_to(height: float) -> float:
    """How far up the fingers point, in degrees, when a forearm reaches to this height."""
    return float(np.interp(height, [0.1, 0.8, 1.2, 1.6, 1.9], [-45, -22, 0, 25, 55]))


def grasp_of(thing: HomeObject, side: int) -> Grasp:
    """Upright things are held from the side, slim ones and long handles from above, and broad ones from below."""
    width, height, depth = thing.size
    outward, level = SIGNS[side], Attitude(inward=20)
    broad = min(width, depth) > BROAD_M and height < 0.35
    if height > 0.08 and height > 0.6 * max(width, depth) and not broad:
        grip = float(np.clip(0.5 * height if height < 0.6 else 0.85 * height, LOWEST_SIDE_GRIP_M, HIGHEST_GRIP_M))
        aim = np.array([outward * max(width, depth), grip, 0])
        curl = float(np.interp(min(width, depth), [0.02, 0.08, 0.2], [0.75, 0.42, 0.2])) if height < 0.6 else 0.75
        rim = np.array([0, height, min(depth / 2, 0.1) if height < 0.6 else 0])
        return Grasp(thing, side, Attitude(), -outward * np.pi / 2, aim, rim, _curled(curl, thumb=0.9), level)
    if depth > 1.8 * width and width < 0.09:
        spin = -outward * np.radians(60)
        aim = rotated(about(Y, spin), [0, height + 0.05, -0.22 * depth])
        curl = float(np.interp(width, [0.02, 0.08], [0.7, 0.35]))
        end = np.array([0, height / 2, depth / 2])
        return Grasp(thing, side, Attitude(over=85), spin, aim, end, _curled(curl), replace(level, over=40))
    if (handle := _long_handle(thing)) is not None:
        spin = float(-outward * np.radians(55) - heading(-on_floor(handle)))
        lip = at_height(-0.9 * on_floor(handle), height)
        aim = rotated(about(Y, spin), handle + 0.05 * Y)
        return Grasp(thing, side, Attitude(over=75), spin, aim, lip, _curled(0.7), replace(level, over=75))
    aim = np.array([outward * (width / 2 + 0.01), min(height, 0.08) + 0.02, -0.1 * depth])
    edge = np.array([-outward * width / 2, height, 0])
    above = Grasp(thing, side, Attitude(over=50), 0.0, aim, edge, _curled(0.36), replace(level, over=50))
    if not (broad or (min(width, depth) > PALM_SIZED_M and height < 0.06)):
        return above
    under = np.array([outward * (width / 2 - 0.01), -0.03, -0.2 * depth])
    return Grasp(thing, side, Attitude(over=-62), 0.0, under, edge, _curled(0.15, 0.6), Attitude(5, 0, -62), above)


def _curled(curl: float, thumb: float | None = None) -> Fingers:
    return np.array([*[curl] * 4, 0.7 * curl if thumb is None else thumb, *[curl] * 5])


def _long_handle(thing: HomeObject) -> Point | None:
    """The middle of a thin handle that sticks out of a wide thing, as a pan's does."""
    along = 0 if thing.size[0] > thing.size[2] else 2
    vertices, half = thing.mesh.vertices, thing.size[along] / 2
    for sign in (-1, 1) if thing.size[2 - along] > PALM_SIZED_M else ():
        end = vertices[sign * vertices[:, along] > half - HANDLE_LENGTH_M]
        if len(end) and np.ptp(end[:, 2 - along]) < HANDLE_WIDTH_M:
            return np.asarray(end.mean(axis=0) * (1 - 0.6 * HANDLE_LENGTH_M / half * np.eye(3)[along]))
    return None
