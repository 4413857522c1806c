"""AMASS and GRAB. Their joints are the body's own, so their rotations carry over as they are. Both are Z up."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from homebody.arrays import Array, Point, Points
from homebody.body.model import Body
from homebody.body.skeleton import BODY_JOINTS, JOINTS, SIDES
from homebody.errors import InputError
from homebody.motion.capture.adjusting import FIRST_FINGER, pose, transposed
from homebody.motion.capture.archives import Archive
from homebody.motion.capture.labels import Labels, action_of, normalised, objects_of
from homebody.motion.capture.recording import check_size, matrices, resampled, resampled_turns
from homebody.motion.capture.reference import levelling
from homebody.motion.capture.text import GET_IT_AGAIN, sequence_name, split_name
from homebody.motion.clip import Clip
from homebody.motion.library import SOLES
from homebody.transforms import on_floor, rigid, to_axis_angle

RATE_KEYS = ("mocap_framerate", "mocap_frame_rate", "framerate")
SMPL, SMPL_H, SMPL_X = 72, 156, 165
"""Columns of poses."""
REST_PELVIS = np.array([0.0, -0.35, 0.01])
"""Where SMPL-X has its pelvis at no translation, for an average shape. The objects' places depend on it."""
SCALES = (0.75, 1.35)
TRUSTED_TRAVEL = 0.002
"""In square metres: the summed squares of the pelvis's steps that count as much as assuming the body's own size."""


@dataclass(frozen=True, eq=False)
class Fitted:
    """An SMPL body fitted to an actor, in the file's axes and at its rate."""

    poses: Float[Array, "frames 55 3"]
    pelvis: Float[Array, "frames 3"]
    fps: float | None
    labels: Labels
    thing: tuple[Float[Array, "frames 3"], Float[Array, "frames 3"]] | None = None
    """The axis-angle and the place of the object handled."""


def why_no_motion(archive: Archive) -> str:
    """What a file is that belongs among capture but holds none. Empty for any other."""
    if "format" in archive and "pelvis" in archive:
        return "Homebody wrote it"
    if "v_template" in archive and "J_regressor" in archive:
        return "a body model with no motion"
    return (
        "a body shape with no motion" if "betas" in archive and not ("poses" in archive or "trans" in archive) else ""
    )


def read_fitted(archive: Archive, hand_model: Path | None = None) -> Fitted:
    rates = [archive.numbers(key) for key in RATE_KEYS if key in archive]
    fps = float(rates[0].item()) if rates and rates[0].size == 1 else None
    if "body" in archive:
        return _grab(archive, fps, hand_model)
    if "poses" not in archive:
        raise InputError(archive.path, 'neither AMASS nor GRAB: it has no "poses" and no "body"', "Check the path.")
    columns = _rows(archive, "poses", (SMPL, SMPL_H, SMPL_X))
    poses, given = np.zeros((len(columns), len(JOINTS), 3)), columns.reshape(len(columns), -1, 3)
    poses[:, :BODY_JOINTS] = given[:, :BODY_JOINTS]
    if columns.shape[1] != SMPL:
        poses[:, FIRST_FINGER:] = given[:, FIRST_FINGER - len(JOINTS) :]
    if columns.shape[1] == SMPL_X:
        poses = given
    # Homebody's own exports add these keys: they have another body, and are not under AMASS's licence.
    text = archive.text("description") or sequence_name(archive.path)
    credit = archive.text("source") or "AMASS", archive.text("licence") or "AMASS licence (non-commercial)"
    rest = np.resize(archive.numbers("rest_pelvis"), 3) if "rest_pelvis" in archive else REST_PELVIS
    actor = "/".join(["amass", *archive.path.absolute().parent.parts[1:][-2:]])
    labels = Labels(text, action_of(text), actor, *credit, objects_of(text))
    return Fitted(poses, _rows(archive, "trans", (3,), len(poses)) + rest, fps, labels)


def _rows(archive: Archive, place: str, widths: tuple[int, ...], frames: int | None = None) -> Array:
    values = archive.numbers(place)
    rows = values.reshape(len(values), -1) if values.ndim > 1 and values.size else np.zeros((0, 0))
    if rows.shape[1] not in widths or frames not in (None, len(rows)):
        wanted = f"{frames or 'some'} frames of {' or '.join(map(str, widths))}"
        raise InputError(archive.path, f'"{place}" has the shape {values.shape}, not {wanted}', GET_IT_AGAIN)
    check_size(archive.path, len(rows), len(JOINTS))
    return rows


def _grab(archive: Archive, fps: float | None, hand_model: Path | None) -> Fitted:
    pelvis = _rows(archive, "body/params/transl", (3,)) + REST_PELVIS

    def part(place: str, width: int) -> Array:
        return _rows(archive, place, (width,), len(pelvis))

    if "body/params/fullpose" in archive:
        columns = part("body/params/fullpose", SMPL_X)
    else:
        trunk = [part("body/params/global_orient", 3), part("body/params/body_pose", 3 * (BODY_JOINTS - 1))]
        face = np.zeros((len(pelvis), 3 * (FIRST_FINGER - BODY_JOINTS)))
        columns = np.hstack([*trunk, face, *(_hand(archive, side, len(pelvis), hand_model) for side in SIDES)])
    stem, name = split_name(archive.path)[0], archive.text("obj_name")
    labels = Labels(
        description=stem,
        action=normalised(archive.text("motion_intent")) or action_of(stem),
        actor=f"grab/{archive.text('sbj_id') or archive.path.absolute().parent.name}",
        source="GRAB",
        licence="GRAB licence (non-commercial)",
        objects=objects_of(name) or ((name,) if name else ()),
    )
    # GRAB multiplies an object's vertices from the left, which applies the inverse of the stored rotation.
    thing = (-part("object/params/global_orient", 3), part("object/params/transl", 3)) if name else None
    return Fitted(columns.reshape(len(pelvis), -1, 3), pelvis, fps, labels, thing)


def _hand(archive: Archive, side: str, frames: int, hand_model: Path | None) -> Array:
    """The body's own hand values are weights of principal components, not angles."""
    if (own := f"{side[0]}hand/params/fullpose") in archive:
        return _rows(archive, own, (45,), frames)
    if hand_model is None:
        raise InputError(archive.path, "its hands are PCA values only", "Give SMPL-X's npz file with --hand-model.")
    model = Archive(hand_model)
    components, mean = _rows(model, f"hands_components{side[0]}", (45,)), model.numbers(f"hands_mean{side[0]}")
    weights = _rows(archive, f"body/params/{side}_hand_pose", tuple(range(1, len(components) + 1)), frames)
    return np.asarray(weights @ components[: weights.shape[1]] + np.resize(mean, 45))


def on_body(fitted: Fitted, fps: float, up: Point, body: Body) -> Clip:
    level = levelling(up)

    def turns(vectors: Points) -> Array:
        quaternions = Rotation.from_rotvec(vectors.reshape(-1, 3)).as_quat().reshape(*vectors.shape[:-1], 4)
        return matrices(resampled_turns(quaternions, fps))

    rotations, pelvis = turns(fitted.poses), resampled(fitted.pelvis, fps) @ level.T
    rotations[:, 0] = level @ rotations[:, 0]
    clip = Clip(to_axis_angle(rotations), pelvis)
    moved = (_scale(clip, body) - 1) * (pelvis - pelvis[0])
    tracks = {}
    if fitted.thing:
        pose_of_thing = level @ turns(fitted.thing[0]) @ transposed(level)
        places = resampled(fitted.thing[1], fps) @ level.T + np.median(moved, axis=0)
        tracks[f"{fitted.labels.objects[0]}_1"] = rigid(pose_of_thing, places)
    return replace(clip, pelvis=pelvis + moved, tracks=tracks)


def _scale(clip: Clip, body: Body) -> float:
    """The body's size over the actor's, whose shape needs the licensed model: what keeps the lower foot still."""
    soles = pose(body, clip).joints[:, SOLES.ravel()]
    rises = soles[..., 1] - body.rest_joints[SOLES.ravel(), 1]
    steps, slides = np.diff(on_floor(clip.pelvis), axis=0), np.diff(on_floor(soles), axis=0)
    lowest = rises[1:].argmin(axis=1)
    slide = slides[np.arange(len(steps)), lowest]
    planted = np.linalg.norm(slide, axis=1) < (SCALES[1] - 1) * np.linalg.norm(steps, axis=1)
    change = np.sum(steps[planted] * slide[planted]) / (np.sum(steps[planted] ** 2) + TRUSTED_TRAVEL)
    return float(np.clip(1 - change, *SCALES))
