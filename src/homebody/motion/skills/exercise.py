"""Movements of the whole body on open floor."""

from dataclasses import replace

import numpy as np

from homebody.arrays import Array, Poses
from homebody.motion.clip import FPS
from homebody.motion.hands import HOOKED, SPREAD, Attitude
from homebody.motion.performance import Performance
from homebody.motion.rig import KNEES, SHOULDERS
from homebody.motion.skills.flight import GRAVITY
from homebody.motion.skills.footwork import tilted, with_foot
from homebody.motion.skills.keyframes import Hand, Key, enact, lead_side
from homebody.motion.skills.room import find_open_floor, footing
from homebody.motion.timing import eased, progress, swell
from homebody.motion.trunk import LEFT, RIGHT, SIGNS, Trunk
from homebody.transforms import X, Y, about, moved, rigid

BEAT_HERTZ = 1.8
JUMP_M, CROUCH_M, TIPTOE_M, TIPTOE_PITCH = 0.22, 0.2, 0.06, 0.55

_FORWARD = Hand((0.3, 0.05, 0.38), (0, 35, 30), SPREAD)
_OVERHEAD = Hand((0.2, 0.55, 0.06), (0, 88, 20), SPREAD, stroke=(0.08, 0, 0))
STRETCH = (
    Key(_FORWARD, _FORWARD),
    Key(_OVERHEAD, _OVERHEAD.opposed(), lean=-0.12, head=(0, -0.2), hold=1.8, hertz=0.6),
    Key(_FORWARD, _FORWARD),
)
_LEVEL = Hand((0.17, -0.08, 0.54), (0, 0, 85), SPREAD)
_LEVEL_LEANING = Hand((0.17, 0.24, 0.48), (0, 32, 85), SPREAD)
SQUATS = (
    Key(_LEVEL_LEANING, _LEVEL_LEANING, 0.55, 0.36, head=(0, -0.3), seconds=0.9),
    Key(_LEVEL, _LEVEL, seconds=0.8),
) * 3
_PRAYING = Hand((0.02, -0.08, 0.27), (25, 55, 0), SPREAD)
_BRANCHES = Hand((0.03, 0.52, 0.14), (0, 82, 10), SPREAD)
_AT_THE_SHINS = Hand((0.12, 0.25, 0.2), (0, -80, 70), SPREAD, "floor")
_READY = Hand((0.26, -0.2, 0.28), (10, 25, 20), HOOKED)


def stretch(performance: Performance) -> None:
    _on_open_floor(performance, STRETCH)


def squat(performance: Performance) -> None:
    _on_open_floor(performance, SQUATS)


def yoga(performance: Performance) -> None:
    """The tree pose, with the palms joined at the chest and then overhead, and a forward fold."""
    find_open_floor(performance)
    ease, side = performance.at_ease, lead_side(performance)
    enact(performance, [Key(_PRAYING, _PRAYING)])
    outward = SIGNS[side] * footing(performance)[:3, 0]
    knee = performance.rig.figure(ease).joints[0, KNEES[1 - side]]
    tree = with_foot(ease, side, knee + 0.11 * outward - 0.02 * Y, pitch=1.0, turn=SIGNS[side] * 1.75)
    performance.at_ease = replace(tree, pelvis=tree.pelvis - 0.07 * outward)
    held = [Key(_PRAYING, _PRAYING, seconds=1.6), Key(_BRANCHES, _BRANCHES, seconds=1.4, hold=1.6)]
    enact(performance, [*held, Key(_PRAYING, _PRAYING, seconds=1.2)])
    performance.at_ease = ease
    fold = Key(_AT_THE_SHINS, _AT_THE_SHINS, lean=1.9, drop=0.02, head=(0, 0.2), seconds=1.8, hold=1.0)
    enact(performance, [held[0], fold, Key(seconds=1.6)])
    performance.relax()


def dance(performance: Performance) -> None:
    """Sway and bounce to a beat, raising a heel and a hand by turns."""
    find_open_floor(performance)
    enact(performance, [Key(_READY, _READY)])
    share = progress(4.5)
    phase, size = np.pi * BEAT_HERTZ * share * len(share) / FPS, swell(share, 0.12)
    sway, trunks = np.sin(phase) * size, performance.trunk.repeated(len(share))
    trunks = trunks.leaning(0.05 * size, (0.03 + 0.06 * np.cos(phase) ** 2) * size, 0.45 * sway)
    left, hands = about(Y, trunks.yaw)[..., 0], {}
    trunks = replace(trunks, pelvis=trunks.pelvis + 0.08 * sway[:, None] * left, roll=0.16 * sway)
    for side, ready in performance.stage.hands.items():
        trunks = tilted(performance.rig, trunks, side, 0.5 * np.maximum(-SIGNS[side] * sway, 0) ** 2)
        rise = 0.1 * SIGNS[side] * sway + 0.32 * np.maximum(SIGNS[side] * sway, 0) ** 2
        hands[side] = rigid(np.eye(3), 0.1 * sway[:, None] * left + np.outer(rise, Y)) @ ready
        hands[side] = hands[side] @ rigid(about(X, -2 * rise), np.zeros(3))
    performance.play(trunks, hands)
    performance.relax()


def jump(performance: Performance) -> None:
    """Crouch with the arms back, spring up under gravity, and give at the knees on landing."""
    find_open_floor(performance)
    speed = np.sqrt(2 * GRAVITY * JUMP_M)
    push_s, half_s = 2 * (CROUCH_M + TIPTOE_M) / speed, speed / GRAVITY
    share = np.append(0, progress(2 * (push_s + half_s)))
    from_top = np.abs(2 * share - 1) * (push_s + half_s)
    pushing = -CROUCH_M + (CROUCH_M + TIPTOE_M) * (1 - (from_top - half_s) / push_s) ** 2
    rise = np.where(from_top > half_s, pushing, TIPTOE_M + JUMP_M - GRAVITY * from_top**2 / 2)
    drop, aloft = np.maximum(-rise, 0), np.maximum(rise - TIPTOE_M, 0)
    trunks = performance.at_ease.repeated(len(share)).leaning(3 * drop, drop)
    for side in (LEFT, RIGHT):
        trunks = tilted(performance.rig, trunks, side, TIPTOE_PITCH * np.clip(rise / TIPTOE_M, 0, 1))
    pelvis, ankles = trunks.pelvis + np.outer(rise + drop, Y), trunks.ankles + 1.25 * np.outer(aloft, Y)[:, None]
    trunks = replace(trunks, pelvis=pelvis, ankles=ankles)
    angles = -0.6 + 2.5 * eased(share, 0, 0.5) - 1.2 * eased(share, 0.5, 1)
    hands = {side: _swung(performance, trunks, side, angles) for side in performance.free_hands}
    performance.move({side: path[0] for side, path in hands.items()}, trunks[:1], seconds=0.55)
    performance.play(trunks, hands)
    performance.relax()


def _on_open_floor(performance: Performance, keys: tuple[Key, ...]) -> None:
    find_open_floor(performance)
    enact(performance, keys)
    performance.relax()


def _swung(performance: Performance, trunks: Trunk, side: int, angles: Array) -> Poses:
    """A hand at the end of an arm that swings forward from hanging."""
    swing = about(Y, trunks.yaw) @ about(X, -angles)
    arm = rigid(swing, performance.rig.figure(trunks).joints[:, SHOULDERS[side]])
    reach = [0.09 * SIGNS[side], -performance.rig.arm.length, 0.06]
    return rigid(swing @ Attitude(up=-65, over=12).rotation(side), moved(arm, reach))
