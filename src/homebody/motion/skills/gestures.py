"""What a person does with a held thing at their own head: drinking, eating, combing, shaving."""

from dataclasses import dataclass, field, replace

import numpy as np

from homebody.arrays import Array
from homebody.homes.proximity import closest
from homebody.motion.approach import make_room
from homebody.motion.clip import FPS
from homebody.motion.grasps import Grasp
from homebody.motion.hands import Attitude
from homebody.motion.performance import Performance
from homebody.motion.rig import HEAD
from homebody.motion.skills.expression import talk
from homebody.motion.skills.keyframes import PINCH, Hand, Key, enact, make_room_for
from homebody.motion.stance import Reach
from homebody.motion.trunk import SIGNS
from homebody.transforms import X, Y, Z, moved, rigid, rotated


@dataclass(frozen=True, eq=False)
class Gesture:
    """Bring a held thing to a point of the head, and move it there."""

    offset: tuple[float, float, float]
    """Outward, up and forward from the mouth."""
    attitude: Attitude
    seconds: float
    nod: float = 0.0
    strokes: Array = field(default_factory=lambda: np.zeros((2, 3)))
    hertz: float = 1.5


SIP = Gesture((0, 0, 0.004), Attitude(55, 18, 22), 0.1)
GULP = Gesture((0, 0, 0.004), Attitude(55, 22, 62), 1.3, nod=-0.22)
BITE = Gesture((0, 0, 0.002), Attitude(70, 12, -15), 0.6, nod=0.08)
BRUSH_TEETH = Gesture((0, 0, -0.005), Attitude(25, 50, 65), 3.0, strokes=np.array([0.014 * X, 0.003 * Y]), hertz=3.5)
GROOM = Gesture((0.075, 0.11, -0.08), Attitude(30, 75, 25), 2.6, strokes=np.array([0.03 * Y, 0.015 * Z]), hertz=1.3)
APPLY = Gesture((0.05, 0.015, -0.035), Attitude(45, 55, 20), 2.4, strokes=np.array([0.015 * Y, 0.006 * Z]))
CALL = Gesture((0.078, 0.045, -0.09), Attitude(0, 85, 0), 3.5)
SPOONING = Attitude(10, -20, 105)
SPOONFUL = Gesture((0, 0, -0.005), Attitude(30, 45, 65), 0.4, nod=0.1)
_DISH = Hand((0.0, -0.15, 0.33), (20, 0, 0))
_DIP = Key(_DISH, Hand((-0.03, 0.09, -0.04), (45, -15, 70), PINCH, "thing"), lean=0.08, head=(0, 0.45), hold=0.2)
_MOUTHFUL = Key(_DISH, Hand((0.03, -0.045, 0.075), (70, 45, -35), PINCH, "head"), lean=0.12, head=(0, 0.1), hold=0.4)
SCOOPING = (_DIP, _MOUTHFUL, _DIP, _MOUTHFUL, Key(_DISH, head=(0, 0.3)))
SHAVE = [
    Gesture(
        (out, up, back), Attitude(inward, 45, 50), 1.1, nod=nod, strokes=np.array([0.025 * Y, 0.004 * Z]), hertz=1.8
    )
    for out, up, back, inward, nod in [
        (0.062, 0.02, -0.05, 25, 0),
        (0.0, -0.05, -0.015, 45, -0.35),
        (-0.04, 0.0, -0.02, 60, -0.1),
    ]
]


def at_head(gesture: Gesture, performance: Performance, object_id: str) -> None:
    _bring_to_head(performance, performance.grasp(object_id), gesture)
    performance.relax()


def shave(performance: Performance, object_id: str) -> None:
    """One cheek, the chin with the head back, and the other cheek."""
    for gesture in SHAVE:
        _bring_to_head(performance, performance.grasp(object_id), gesture)
    performance.relax()


def call(performance: Performance, object_id: str) -> None:
    _bring_to_head(performance, performance.grasp(object_id), CALL)
    talk(performance, performance.frames - round(0.8 * CALL.seconds * FPS))
    performance.relax()


def drink(performance: Performance, object_id: str) -> None:
    for gesture in (SIP, GULP, SIP):
        _tip_to_the_lips(performance, performance.grasp(object_id), gesture)
    performance.relax()


def eat_from(performance: Performance, object_id: str) -> None:
    """Scoop from a dish with the other hand, or with the cutlery in it, and finish the rest at the lips."""
    grasp = performance.grasp(object_id)
    make_room_for(performance, SCOOPING, grasp)
    spoon = performance.stage.grasps.get(1 - grasp.side)
    if spoon and performance.world.vocabulary.affords(spoon.thing.type, "stirs"):
        enact(performance, [Key(_DISH)], grasp)
        food = moved(performance.pose(grasp.thing), 0.6 * grasp.thing.size[1] * Y)
        dip = Reach(spoon.side, food, SPOONING, spoon.tip_in_hand).hand_from(performance.trunk)
        for _ in range(2):
            performance.move({spoon.side: dip}, performance.looking(performance.at_ease, food))
            _bring_to_head(performance, spoon, SPOONFUL)
        performance.move({spoon.side: None})
    else:
        enact(performance, SCOOPING, grasp)
    _tip_to_the_lips(performance, grasp, SIP)
    performance.dwell(0.6)
    performance.relax()


def eat(performance: Performance, object_id: str) -> None:
    grasp = performance.grasp(object_id)
    _bring_to_head(performance, grasp, BITE)
    performance.relax()
    performance.dwell(0.5)
    _bring_to_head(performance, grasp, BITE)
    performance.release(grasp, gone=True)
    performance.relax()


def _tip_to_the_lips(performance: Performance, grasp: Grasp, gesture: Gesture) -> None:
    """A vessel that is held from the side is tipped by rolling the hand, and any other by raising the fingers."""
    attitude = gesture.attitude
    if grasp.attitude.over:
        attitude = Attitude(15, 15 + attitude.over / 3, grasp.attitude.over)
    _bring_to_head(performance, grasp, replace(gesture, attitude=attitude), 0.6 if performance.stage.hands else None)


def _bring_to_head(performance: Performance, grasp: Grasp, gesture: Gesture, seconds: float | None = None) -> None:
    if not performance.stage.hands:
        make_room(performance)
    trunk = replace(performance.at_ease, head=np.array([[0.0, gesture.nod]]))
    head = performance.rig.figure(trunk).frame(HEAD)[0]
    point = moved(head, performance.rig.mouth + np.multiply(gesture.offset, [SIGNS[grasp.side], 1, 1]))
    rotation = gesture.attitude.rotation(grasp.side, trunk.yaw[0])
    # The part that meets the head is the one nearest the working end on the head's side.
    inward = rotated(rotation.T, head[:3, 3] + 0.04 * Y - point)
    tip = closest(grasp.tip_in_hand + 0.6 * inward, grasp.thing.mesh.placed(grasp.offset).triangles)
    performance.move({grasp.side: rigid(rotation, point - rotated(rotation, tip))}, trunk, seconds=seconds)
    performance.dwell(gesture.seconds, {grasp.side: gesture.strokes}, gesture.hertz)
