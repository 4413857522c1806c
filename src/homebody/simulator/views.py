"""The usual cameras: through a person's eyes, all around a point, and following a person."""

import numpy as np
from numpy.typing import ArrayLike

from homebody.arrays import Point
from homebody.body.skeleton import EYES, joint
from homebody.simulator.camera import Camera, looking_at
from homebody.simulator.interface import Simulator, View
from homebody.simulator.state import Person
from homebody.transforms import RIGHT_ANGLE, Y, Z, about, at_height, facing, heading, on_floor, rigid

PIXELS = 224
SURROUND_VIEWS = 12
BEFORE_EYES_M = 0.03  # from the eyeballs' centres; the near plane then lies beyond the nose and the brows
FOLLOW_M, LEAST_FOLLOW_M, CLEARANCE_M = 2.2, 0.3, 0.15
FOLLOW_ELEVATION = np.radians(20)
FOLLOW_TURNS = np.radians([0, 30, -30, 60, -60, 90, -90, 135, -135, 180])  # from behind, in order of preference
ROOMY = 0.75  # the share of the distance wanted that is enough
PROBE_PIXELS, PROBE_FOV = 9, np.radians(14)


def egocentric(person: Person, width: int = PIXELS, height: int = PIXELS, fov: float = RIGHT_ANGLE) -> View:
    """It turns and tilts with the head, and sees the person's own body."""
    head = person.posed.rotations[0, joint("head")]
    return View(Camera(rigid(head @ about(Y, np.pi), _eyes(person) + BEFORE_EYES_M * head @ Z), width, height, fov))


def around(
    eye: ArrayLike, yaw: float, width: int = PIXELS, height: int = PIXELS, fov: float = RIGHT_ANGLE
) -> list[View]:
    """Twelve level views. The first has the heading `yaw`, and each is 30 degrees to the right of the last."""
    headings = yaw - np.arange(SURROUND_VIEWS) * 2 * np.pi / SURROUND_VIEWS
    return [View(Camera(pose, width, height, fov)) for pose in rigid(about(Y, headings + np.pi), eye)]


def surround(person: Person, width: int = PIXELS, height: int = PIXELS, fov: float = RIGHT_ANGLE) -> list[View]:
    """Those views from a person's eyes, starting the way that the hips face. The person is not in them."""
    views = around(_eyes(person), _yaw(person), width, height, fov)
    return [View(view.camera, (person.name,)) for view in views]


def third_person(
    person: Person, simulator: Simulator, width: int = PIXELS, height: int = PIXELS, fov: float = RIGHT_ANGLE
) -> View:
    """From behind and above, or from the nearest side that has room. Step the simulator first."""
    chest = person.posed.joints[0, joint("spine3")]
    tried = []
    for turn in FOLLOW_TURNS:
        way = at_height(-np.cos(FOLLOW_ELEVATION) * facing(_yaw(person) + turn), np.sin(FOLLOW_ELEVATION))
        probe = View(looking_at(chest, chest + way, PROBE_PIXELS, PROBE_PIXELS, PROBE_FOV), (person.name,))
        room = min(float(simulator.observe(probe, rgb=False).depth.min()) - CLEARANCE_M, FOLLOW_M)
        tried.append((room, way))
        if room >= ROOMY * FOLLOW_M:
            break
    room, way = max(tried, key=lambda pair: pair[0])
    return View(looking_at(chest + max(room, LEAST_FOLLOW_M) * way, chest, width, height, fov))


def _eyes(person: Person) -> Point:
    return np.asarray(person.posed.joints[0, EYES].mean(axis=0))


def _yaw(person: Person) -> float:
    """From the front and the side of the hips together, because either may point straight up."""
    left, _, front = person.posed.rotations[0, joint("pelvis")].T
    return float(heading(on_floor(front + np.cross(left, Y))))
