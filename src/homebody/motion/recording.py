"""The frames of one step, and the stage as they leave it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from jaxtyping import Float

from homebody.arrays import Array, Place, Pose, Poses
from homebody.body.posing import kinematics
from homebody.errors import UnservableError
from homebody.homes.objects import HomeObject
from homebody.motion.clip import FPS, Clip, in_sequence
from homebody.motion.dodging import dodged, plan_dodges
from homebody.motion.grasps import Grasp, fitted
from homebody.motion.hands import FINGER_JOINTS, Fingers, finger_poses_of, whole
from homebody.motion.obstacles import Obstacles
from homebody.motion.rig import JAW, SHOULDERS, Figure, Rig
from homebody.motion.stage import Stage
from homebody.motion.timing import eased, progress
from homebody.motion.trunk import LEFT, RIGHT, SIGNS, Trunk
from homebody.transforms import Y, about, inverse, rigid, rotated
from homebody.world.state import World


class Recording:
    """One step in the making. Dropping it leaves the stage as it was."""

    def __init__(
        self, rig: Rig, world: World, stage: Stage, rng: np.random.Generator, shunned: Sequence[Place] = ()
    ) -> None:
        """`shunned` are places to stand from which this step has been tried in vain."""
        self.rig, self.world, self.home, self.stage, self.rng = rig, world, world.home, stage, rng
        self.at_ease, self.shunned = stage.trunk, np.reshape(shunned, (-1, 2))
        self.stances: list[Place] = []
        """Where each walk has ended."""
        self._clips: list[Clip] = []

    def clip(self) -> Clip:
        return in_sequence(self._clips, self.home.objects)

    @property
    def begun(self) -> bool:
        return bool(self._clips)

    @property
    def frames(self) -> int:
        return sum(map(len, self._clips))

    def mouth(self, angles: Array) -> None:
        """Open the jaw by these angles in the frames that were recorded last."""
        clip = self.clip()
        clip.poses[len(clip) - len(angles) :, JAW, 0] = angles
        self._clips = [clip]

    def retake(self, clip: Clip) -> None:
        """Put other frames, which leave the stage as it is, in place of all that were recorded."""
        self._clips = [clip]

    @property
    def trunk(self) -> Trunk:
        return self.stage.trunk

    @property
    def standing(self) -> bool:
        return self.stage.way_down is None

    @property
    def obstacles(self) -> Obstacles:
        return Obstacles(self.home, self.stage.openings, self.stage.keep_out)

    @property
    def free_hands(self) -> list[int]:
        """The one that the person prefers comes first."""
        return [side for side in (self.rig.style.hand, 1 - self.rig.style.hand) if side not in self.stage.grasps]

    @property
    def likely_hands(self) -> list[int]:
        """The free hands, or both when choosing where to stand for later."""
        return self.free_hands or [RIGHT, LEFT]

    def grasp_on(self, object_id: str) -> Grasp | None:
        return next((grasp for grasp in self.stage.grasps.values() if grasp.thing.id == object_id), None)

    def grasp(self, object_id: str) -> Grasp:
        if grasp := self.grasp_on(object_id):
            return grasp
        raise UnservableError(f"{object_id} is in neither hand")

    def pose(self, thing: HomeObject) -> Pose:
        return self.stage.pose(thing)

    def triangles(self, thing: HomeObject) -> Float[Array, "faces 3 3"]:
        return thing.mesh.placed(self.pose(thing)).triangles

    def triangles_with_door(self, thing: HomeObject) -> Float[Array, "faces 3 3"]:
        return replace(thing, pose=self.pose(thing)).triangles(self.stage.openings.get(thing.id, 0.0))

    def play(
        self,
        trunks: Trunk,
        hands: Mapping[int, Poses] | None = None,
        *,
        fingers: Mapping[int, Fingers] | None = None,
        offsets: Mapping[int, Poses] | None = None,
        openings: Mapping[str, Array] | None = None,
        freedom: Mapping[int, Array] | None = None,
        tracks: Mapping[str, Poses] | None = None,
    ) -> None:
        """Record frames. What is not given stays as it is, and held things follow the hands as solved.

        `tracks` are of props that move on their own.
        """
        stage, frames = self.stage, len(trunks)
        figure, busy = self.rig.figure(trunks), {**stage.hands, **(hands or {})}
        wanted, free = np.empty((frames, 2, 4, 4)), np.empty((frames, 2))
        for side in (LEFT, RIGHT):
            wanted[:, side] = busy[side] if side in busy else self._idle(trunks, figure, side)
            free[:, side] = (freedom or {}).get(side, side not in busy)
        swinging = {name: opening[:, None, None] for name, opening in (openings or {}).items()}
        dodges = plan_dodges(
            self.rig, Obstacles(self.home, {**stage.openings, **swinging}), figure, wanted, free, stage.dodges
        )
        figure = dodged(self.rig, figure, wanted, dodges, free)

        in_hand = {
            side: np.broadcast_to(at, (frames, 4, 4)) for side, at in {**stage.offsets, **(offsets or {})}.items()
        }
        shapes = np.array([whole((fingers or {}).get(side, stage.fingers[side])) for side in (LEFT, RIGHT)])
        for side, grasp in stage.grasps.items():
            shapes[side] = fitted(self.rig, grasp, in_hand[side][-1])
        curls = whole(stage.fingers) + eased(progress(frames / FPS))[:, None, None] * (shapes - whole(stage.fingers))
        reached = self.rig.hands(figure)
        moving = {grasp.thing.id: reached[:, side] @ in_hand[side] for side, grasp in stage.grasps.items()}
        self._record(Clip(self.rig.poses(figure, curls), trunks.pelvis, {**moving, **(tracks or {})}, openings or {}))
        self.stage = replace(
            self.stage,
            trunk=trunks[-1:],
            hands={side: np.reshape(path, (-1, 4, 4))[-1] for side, path in busy.items()},
            fingers=shapes,
            dodges=dodges[-1],
            offsets={side: path[-1] for side, path in in_hand.items()},
        )

    def still(self, trunk: Trunk | None = None) -> Clip:
        """One frame of the person as they are now, or at ease in another trunk. Nothing is recorded."""
        stage = self.stage if trunk is None else replace(self.stage, hands={}, dodges=np.zeros((2, 4)))
        rehearsal = Recording(self.rig, self.world, stage, self.rng)
        rehearsal.play(self.trunk if trunk is None else trunk)
        return rehearsal.clip()

    def recite(self, clip: Clip, then: Trunk | None = None, *, offsets: Mapping[int, Poses] | None = None) -> None:
        """Record frames that were made elsewhere. They end with the person at ease in `then`, if that is given."""
        in_hand = {**self.stage.offsets, **(offsets or {})}
        posed, poses = kinematics(self.rig.body, clip.poses, clip.pelvis), clip.poses.copy()
        hands = self.rig.hands(Figure(posed.joints, posed.rotations))
        held = {grasp.thing.id: hands[:, side] @ in_hand[side] for side, grasp in self.stage.grasps.items()}
        last = {side: np.reshape(path, (-1, 4, 4))[-1] for side, path in in_hand.items()}
        shapes = whole(self.stage.fingers)
        for side, grasp in self.stage.grasps.items():
            shapes[side] = fitted(self.rig, grasp, last[side])
            poses[:, FINGER_JOINTS[side]] = finger_poses_of(side, shapes[[side]])
        self._record(Clip(poses, clip.pelvis, held))
        self.stage = replace(self.stage, offsets=last, fingers=shapes)
        if then is not None:
            self.at_ease, self.stage = then, replace(self.stage, trunk=then, hands={}, dodges=np.zeros((2, 4)))

    def settle(self, trunks: Trunk, way_down: Trunk | None = None) -> None:
        """Play a change of place or posture, whose end is the new way to be at ease."""
        self.play(trunks)
        self.at_ease, self.stage = self.trunk, replace(self.stage, way_down=way_down)

    def attach(self, grasp: Grasp, offset: Pose | None = None) -> None:
        """From now on the prop goes with the hand, from where it is unless an offset says otherwise."""
        stage, side = self.stage, grasp.side
        if offset is None:
            offset = inverse(self.hand(side)) @ self.pose(grasp.thing)
        grasps, offsets = {**stage.grasps, side: grasp}, {**stage.offsets, side: offset}
        self.stage = replace(stage, grasps=grasps, offsets=offsets, gone=stage.gone - {grasp.thing.id})

    def release(self, grasp: Grasp, *, gone: bool = False) -> None:
        stage = self.stage
        grasps = {side: other for side, other in stage.grasps.items() if side != grasp.side}
        hidden = stage.gone | {grasp.thing.id} if gone else stage.gone
        self.stage = replace(stage, grasps=grasps, offsets={side: stage.offsets[side] for side in grasps}, gone=hidden)

    def hand(self, side: int) -> Pose:
        """Where a hand at work really is, which is short of its aim if the arm is."""
        wanted = np.stack([self.stage.hands[side]] * 2)[None]
        figure = dodged(self.rig, self.rig.figure(self.trunk), wanted, self.stage.dodges[None], np.zeros((1, 2)))
        return np.asarray(self.rig.hands(figure)[0, side])

    def _record(self, moving: Clip) -> None:
        """Add frames that tell only of what moves."""
        self._clips.append(clip := self.stage.around(self.world, moving))
        self.stage = replace(
            self.stage,
            poses={name: track[-1] for name, track in clip.tracks.items()},
            openings={name: float(opening[-1]) for name, opening in clip.doors.items()},
        )

    def _idle(self, trunks: Trunk, figure: Figure, side: int) -> Poses:
        if side not in self.stage.grasps:
            return self.rig.idle_hand(trunks, figure, side)
        turn = about(Y, trunks.yaw + trunks.twist / 2)
        forward = 0.31 if self.stage.grasps[side].lifting else 0.27
        offset = np.array([0.01 * SIGNS[side], -0.27, forward]) + np.outer(trunks.seated + trunks.pitch / 2, 0.05 * Y)
        position = figure.joints[:, SHOULDERS[side]] + rotated(turn, offset)
        return rigid(turn @ self.stage.grasps[side].carrying.rotation(side), position)
