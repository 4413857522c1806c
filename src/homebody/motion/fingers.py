"""Closing the fingers on a surface."""

import numpy as np
from jaxtyping import Float

from homebody.arrays import Array, Pose
from homebody.body.model import Body
from homebody.body.skeleton import FINGERS
from homebody.homes.proximity import Triangles, crosses, distances, within
from homebody.motion.hands import FINGER_JOINTS, FINGERTIP_M, Fingers, finger_poses_of, whole
from homebody.transforms import from_axis_angle, inverse, moved, rotated, unit

CURLS = np.stack(np.meshgrid(np.linspace(-0.15, 1.1, 16), np.linspace(0, 1, 11)), axis=-1).reshape(-1, 2)
"""The shapes that are tried for each finger: the curl of its knuckle, and of its outer joints."""
FINGER_RADIUS_M, HAND_SPAN_M = 0.008, 0.17
PULLS = np.array([0.15, 0.3, 0.3, 0.6, 1.0])
"""How much each measured point of a finger wants to touch, from the first bone's middle to the tip."""
LARGEST_GAP_M = 0.025
"""A finger that cannot come nearer than this gains nothing by trying."""
DEPTH_COST, CROSSING_COST_M, HABIT_COST_M, KINK_COST_M = 4.0, 0.15, 0.012, 0.006


class Hand:
    """One hand's fingers in every shape that is tried, in the hand's frame."""

    def __init__(self, body: Body, side: int, palm: Pose) -> None:
        """`palm` is the hand's frame in the rest pose."""
        rest = body.rest_joints[FINGER_JOINTS[side]].reshape(len(FINGERS), 3, 3)
        bones = np.diff(rest, axis=1)
        bones = np.concatenate([bones, (FINGERTIP_M - FINGER_RADIUS_M / 2) * unit(bones[:, -1:])], axis=1)
        shapes = np.repeat(CURLS, len(FINGERS), axis=1)
        local = from_axis_angle(finger_poses_of(side, shapes).reshape(len(CURLS), -1, 3, 3))
        chain, turn = [np.broadcast_to(rest[:, 0], (*local.shape[:2], 3))], np.eye(3)
        for link in range(3):
            turn = turn @ local[:, :, link]
            chain.append(chain[-1] + rotated(turn, bones[:, link]))
        self.joints: Float[Array, "shapes 5 4 3"] = moved(inverse(palm), np.stack(chain, axis=2))
        middles = (self.joints[:, :, :-1] + self.joints[:, :, 1:]) / 2
        self._points = np.concatenate(
            [middles[:, :, :1], self.joints[:, :, 1:2], middles[:, :, 1:], self.joints[:, :, 3:]], 2
        )

    def closed_on(self, surface: Triangles, habit: Fingers) -> Fingers:
        """For each finger, the shape of least energy: near the surface, in nothing, and like the habitual one."""
        habit = whole(habit)
        surface = within(surface, np.full(3, -HAND_SPAN_M), np.full(3, HAND_SPAN_M))
        if not len(surface):
            return habit
        gaps = distances(self._points, surface) - FINGER_RADIUS_M
        energy = np.clip(gaps, 0, LARGEST_GAP_M) @ PULLS + DEPTH_COST * np.maximum(-gaps, 0).sum(axis=-1)
        energy += CROSSING_COST_M * crosses(self.joints[:, :, :-1], self.joints[:, :, 1:], surface).any(axis=-1)
        energy += HABIT_COST_M * np.abs(CURLS[:, :, None] - habit.reshape(2, -1)).sum(axis=1)
        energy += KINK_COST_M * np.abs(CURLS[:, :1] - CURLS[:, 1:])
        return np.asarray(CURLS[energy.argmin(axis=0)].T.ravel())
