"""Which joints of a foreign skeleton are the hips, knees, elbows and so on.

Rigs disagree on most names: "Shoulder" is a collarbone in some and an upper arm in others. They agree on hands, feet
and heads, so those are found by name, and the rest by their place in the hierarchy.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from homebody.body.skeleton import FINGERS, SIDES
from homebody.errors import InputError
from homebody.motion.capture.recording import Recording

NARROWEST_HIPS = 0.02
"""As a share of the trunk's height."""
_HELPER = re.compile(r"twist|roll|\b(ik|pole|target|ctrl|end|nub)\b")
_FINGER_NAMES = {"middle": "mid", "pinky": "pinky|little"}


@dataclass(frozen=True)
class Limb:
    """A hip, a knee and an ankle, or a shoulder, an elbow and a wrist."""

    top: int
    middle: int
    end: int
    above: int | None
    """The collarbone, or the like on the pelvis."""
    beyond: int | None
    """The farthest that one bone goes from the end: the ball of the foot."""

    @property
    def joints(self) -> list[int]:
        return [self.top, self.middle, self.end]


@dataclass(frozen=True)
class Anatomy:
    spine: list[int]
    """From the pelvis to the joint that carries the arms."""
    neck: list[int]
    """From the joint that carries the arms to the head."""
    legs: list[Limb]
    arms: list[Limb]
    """Left, then right."""
    fingers: Mapping[tuple[str, str], list[int]]
    """By side and finger, its three joints and its tip if it has one. Empty unless the hands have every finger."""

    @property
    def limb_joints(self) -> list[int]:
        return [one for limb in (*self.legs, *self.arms) for one in limb.joints]


def find_anatomy(recording: Recording, where: object) -> Anatomy:
    names = [_spaced(name) for name in recording.names]
    ankles, wrists = (
        [_named_end(recording, names, side, parts, where) for side in SIDES] for parts in ("foot|ankle", "hand|wrist")
    )
    pelvis, chest = _fork(recording, *ankles), _fork(recording, *wrists)
    legs = [_limb(recording, names, pelvis, end, where) for end in ankles]
    arms = [_limb(recording, names, chest, end, where) for end in wrists]
    hips, shoulders = (recording[:1].posed()[0][0, [limb.top for limb in limbs]] for limbs in (legs, arms))
    rise = shoulders.mean(axis=0) - hips.mean(axis=0)
    if not np.linalg.norm(np.cross(hips[0] - hips[1], rise)) > NARROWEST_HIPS * (rise @ rise):
        raise InputError(where, "its skeleton collapses: the hips are not side by side", "Check its offsets.")
    spine = [pelvis, *(one for one in recording.line(chest) if one not in recording.line(pelvis))]
    heads = [one for one, name in enumerate(names) if re.search("head|skull", name) and not _HELPER.search(name)]
    heads = heads or [one for one, name in enumerate(names) if "neck" in name][-1:]
    neck = [chest, *(one for head in heads[:1] for one in recording.line(head) if one not in recording.line(chest))]
    fingers = {
        (side, finger): _finger(recording, names, wrist, finger)
        for side, wrist in zip(SIDES, wrists, strict=True)
        for finger in FINGERS
    }
    return Anatomy(spine, neck, legs, arms, fingers if all(len(one) >= 3 for one in fingers.values()) else {})


def _spaced(name: str) -> str:
    """Its words without their numbers: "left up leg" for "mixamorig:LeftUpLeg"."""
    return " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name.rpartition(":")[2])).lower()


def _named_end(recording: Recording, names: list[str], side: str, parts: str, where: object) -> int:
    on_side = re.compile(rf"{side}|\b{side[0]}(\b|{parts})")
    found = [
        one
        for one, name in enumerate(names)
        if re.search(parts, name) and on_side.search(name) and not _HELPER.search(name)
    ]
    first = [one for one in found if not set(recording.line(one)[:-1]) & set(found)]
    if not first:
        part = parts.split("|")[0]
        remedy = f"Use a human skeleton with names such as {side.title()}{part.title()} or {part}_{side[0]}."
        raise InputError(where, f"no joint is named as the {side} {parts.replace('|', ' or ')}", remedy)
    return max(first, key=lambda one: len(recording.line(one)))


def _fork(recording: Recording, first: int, second: int) -> int:
    return max(set(recording.line(first)) & set(recording.line(second)))


def _limb(recording: Recording, names: list[str], fork: int, end: int, where: object) -> Limb:
    # The second half of a split bone has its parent's name and another number.
    line = [
        one
        for one in recording.line(end)[len(recording.line(fork)) : -1]
        if not _HELPER.search(names[one]) and names[one] != names[recording.parents[one]]
    ]
    places = recording[:1].posed()[0][0]
    if len(line) < 2 or not np.linalg.norm(np.diff(places[[*line[-2:], end]], axis=0), axis=1).all():
        cause = f'"{recording.names[end]}" does not end a limb of two bones'
        raise InputError(where, cause, "Use a human skeleton with knees and elbows.")
    reach = {one: np.linalg.norm(places[one] - places[end]) for one in _children(recording, end)}
    beyond = max((one for one in reach if reach[one]), key=reach.__getitem__, default=None)
    return Limb(line[-2], line[-1], end, line[-3] if len(line) > 2 else None, beyond)


def _children(recording: Recording, joint: int) -> list[int]:
    return [one for one, parent in enumerate(recording.parents) if parent == joint]


def _finger(recording: Recording, names: list[str], wrist: int, finger: str) -> list[int]:
    own = [
        one
        for one, name in enumerate(names)
        if re.search(_FINGER_NAMES.get(finger, finger), name)
        and not re.search("carpal|palm|in hand", name)
        and wrist in recording.line(one)
    ][:3]
    return own + _children(recording, own[-1])[:1] if own else []
