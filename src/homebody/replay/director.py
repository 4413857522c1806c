"""Where the camera stands: the side from which the person, the working hand and the thing touched are best seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from jaxtyping import Float
from scipy.interpolate import PchipInterpolator
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from homebody.arrays import Array, Point, Poses
from homebody.body.skeleton import joint
from homebody.execution.episode import StepRecord
from homebody.homes.proximity import crosses
from homebody.motion.clip import FPS
from homebody.replay.cutaway import Cut, Cutaway
from homebody.replay.sightlines import Subject, stopping_short, subject_at
from homebody.simulator.camera import Camera
from homebody.transforms import RIGHT_ANGLE, X, Y, about, at_height, facing, heading, on_floor, rigid, wrapped

AZIMUTHS = np.arange(20) * np.pi / 10
ELEVATIONS = np.radians([19, 36])
ANGLES = np.array([(azimuth, elevation) for azimuth in AZIMUTHS for elevation in ELEVATIONS])
VERTICAL_FOV = np.radians(40)
HEADROOM_M, LEAST_RADIUS_M, AIM_ABOVE_M = 0.3, 1.0, 0.04
FLESH_M = 0.06  # a hand does not hide its own joints

# What a view costs, in the units of a subject's weights, where a hidden hand costs 6.
FADED_SHARE = 0.25  # of the weight of what is seen through faded furniture
FADING, LOOMING, LOWERING = 0.5, 0.4, 0.4  # for each object and each wall
STEEP = 1.2  # for each radian of elevation
FROM_BEHIND, HEAD_ON, BEHIND_SCREEN = 1.8, 1.0, 8.0
THREE_QUARTERS, DEAD_AHEAD = 0.4, 0.93  # cosines of the angle from the front
TURNING, HURRYING = 0.7, 2.0  # for each radian, and for each square radian over the seconds that it takes

BEAT_S = 1.5  # the longest time between two choices of side
PASSING_SHARE = 0.5  # of the cost of a view, at a beat that is no key frame
CUT_EVERY = 6  # frames
STEADY_S, FADE_S, LINGER_S = 0.45, 0.15, 1.3


@dataclass(frozen=True, eq=False)
class Shot:
    frame: int
    camera: Camera
    cut: Cut
    touch: Point | None = None


def stills(stage: Cutaway, size: tuple[int, int], azimuth: float | None = None) -> list[Shot]:
    """A shot of each step at its key frame, from the best side or from the one given."""
    steps = stage.playback.episode.steps
    frames = [step.key_frame for step in steps]
    subjects = [subject_at(stage.playback, step.key_frame, step) for step in steps]
    choices = ANGLES if azimuth is None else np.array([(azimuth, elevation) for elevation in ELEVATIONS])
    costs = [_costs(stage, frame, subject, choices) for frame, subject in zip(frames, subjects, strict=True)]
    shots = []
    for frame, subject, angles in zip(
        frames, subjects, _steadiest(costs, choices, np.full(len(steps), np.inf)), strict=True
    ):
        camera = _camera(*_framing(subject), angles, size)
        shots.append(Shot(frame, camera, stage.cut(frame, camera, subject), subject.touch))
    return shots


def film(stage: Cutaway, size: tuple[int, int]) -> Iterator[Shot]:
    """A shot for every frame. The camera glides, and walls and furniture give way before they would hide anything."""
    count = len(stage.playback.clip)
    frames, samples = np.arange(count), range(0, count, CUT_EVERY)
    subjects = [subject_at(stage.playback, frame, _step(stage, frame)) for frame in samples]
    framings = np.array([np.append(*_framing(subject)) for subject in subjects])
    framings[:, 3] = maximum_filter1d(framings[:, 3], _odd(LINGER_S))
    framings = _smoothed(framings, frames, STEADY_S)
    angles = gaussian_filter1d(_orbit(stage, frames), STEADY_S * FPS / 2, axis=0, mode="nearest")
    cameras = [_camera(framing[:3], framing[3], at, size) for framing, at in zip(framings, angles, strict=True)]

    cuts = [stage.cut(frame, cameras[frame], subject) for frame, subject in zip(samples, subjects, strict=True)]
    walls, objects = (
        _smoothed(maximum_filter1d(np.array(shares), _odd(LINGER_S), axis=0), frames, FADE_S)
        for shares in ([cut.walls for cut in cuts], [cut.objects for cut in cuts])
    )
    return (Shot(frame, cameras[frame], Cut(walls[frame], objects[frame])) for frame in range(count))


def _step(stage: Cutaway, frame: int) -> StepRecord | None:
    index = stage.playback.step_at(frame)
    return None if index is None else stage.playback.episode.steps[index]


def _odd(seconds: float) -> int:
    return round(seconds * FPS / CUT_EVERY) | 1


def _smoothed(sampled: Array, frames: Array, seconds: float) -> Array:
    """Values taken every CUT_EVERY frames, as a smooth value for each frame."""
    nearest = np.minimum(np.round(frames / CUT_EVERY).astype(int), len(sampled) - 1)
    return np.asarray(gaussian_filter1d(sampled[nearest].astype(np.float32), seconds * FPS, axis=0, mode="nearest"))


def _orbit(stage: Cutaway, frames: Array) -> Float[Array, "frames 2"]:
    """Azimuth and elevation through the best views at the key frames, and at beats between those that are far apart."""
    keys = sorted({0, len(frames) - 1, *(step.key_frame for step in stage.playback.episode.steps)})
    spans = (np.linspace(a, b, int(np.ceil((b - a) / (BEAT_S * FPS))) + 1).astype(int) for a, b in pairwise(keys))
    beats = np.unique(np.concatenate([keys, *spans]))
    costs = [
        _costs(stage, beat, subject_at(stage.playback, beat, _step(stage, beat)), ANGLES)
        * (1 if beat in keys else PASSING_SHARE)
        for beat in beats
    ]
    chosen = np.unwrap(_steadiest(costs, ANGLES, np.diff(beats, prepend=-1) / FPS), axis=0)
    return np.asarray(PchipInterpolator(beats, chosen)(frames) if len(beats) > 1 else chosen)


def _steadiest(costs: Sequence[Array], choices: Array, seconds: Array) -> Float[Array, "beats 2"]:
    """The angles, one for each beat, with the least cost of views and of turns between them (Viterbi)."""
    turns = np.linalg.norm(wrapped(choices[:, None] - choices), axis=2)
    total, came_from = np.zeros(len(choices)), []
    for cost, time in zip(costs, seconds, strict=True):
        ways = total + TURNING * turns + HURRYING * turns**2 / time
        came_from.append(ways.argmin(axis=1))
        total = ways.min(axis=1) + cost
    path = [total.argmin()]
    for earlier in reversed(came_from[1:]):
        path.append(earlier[path[-1]])
    return choices[path[::-1]][: len(costs)]


def _costs(stage: Cutaway, frame: int, subject: Subject, choices: Array) -> Float[Array, " choices"]:
    poses = _poses(*_framing(subject), choices)
    found, eyes = stage.obstructions(frame, subject, poses), poses[:, None, :3, 3]
    details = stopping_short(eyes, subject.points[subject.is_detail], FLESH_M)
    hidden = np.zeros((len(choices), len(subject.points)))
    hidden[:, subject.is_detail] = crosses(eyes, details, stage.playback.person(frame).triangles)
    cost = (
        LOWERING * found.walls.sum(axis=0) + STEEP * choices[:, 1] + _turned_away(stage, frame, subject, choices[:, 0])
    )
    for name, lines in found.hiding.items():
        hidden = np.maximum(hidden, lines * (FADED_SHARE if name in found.removable else 1))
        if name in found.removable:
            cost += FADING * (lines.any(axis=1) | found.looming[name])
        else:
            cost += LOOMING * found.looming[name]
    return np.asarray(cost + hidden @ subject.weights)


def _turned_away(stage: Cutaway, frame: int, subject: Subject, azimuths: Array) -> Array:
    """The cost of seeing the back of the person or of a screen in use. Dead ahead is flat, so it costs too."""
    playback, joints = stage.playback, stage.playback.episode.joints[frame]
    across = on_floor(joints[joint("left_shoulder")] - joints[joint("right_shoulder")])
    front = np.cos(azimuths - heading(across) + RIGHT_ANGLE)
    cost = FROM_BEHIND * np.clip(THREE_QUARTERS - front, 0, None) + HEAD_ON * (front > DEAD_AHEAD)
    for thing in (playback.home.objects[name] for name in sorted(subject.in_use)):
        if "screen" in thing.sites:
            shown = facing(azimuths) @ on_floor(playback.pose(thing, frame)[:3, 2])
            cost += BEHIND_SCREEN * np.clip(THREE_QUARTERS - shown, 0, THREE_QUARTERS)
    return np.asarray(cost)


def _framing(subject: Subject) -> tuple[Point, float]:
    """The centre and radius of what the picture must hold: the subject and the floor under it."""
    points = np.vstack([subject.points, at_height(on_floor(subject.pelvis), subject.ground)])
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    radius = np.linalg.norm(points - centre, axis=1).max() + HEADROOM_M
    return centre + AIM_ABOVE_M * Y, max(float(radius), LEAST_RADIUS_M)


def _poses(centre: Point, radius: float, angles: Array) -> Poses:
    turn = about(Y, angles[..., 0]) @ about(X, -angles[..., 1])
    return rigid(turn, centre + turn[..., 2] * radius / np.tan(VERTICAL_FOV / 2))


def _camera(centre: Point, radius: float, angles: Array, size: tuple[int, int]) -> Camera:
    return Camera(_poses(centre, radius, angles), *size, 2 * np.arctan(np.tan(VERTICAL_FOV / 2) * size[0] / size[1]))
