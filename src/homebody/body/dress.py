"""Clothes, hair and a face, coloured on by where they lie on the rest pose. Lengths are metres from a joint."""

import numpy as np

from homebody.arrays import Array, Points
from homebody.body.skeleton import EYES, joint

COLOURS = {
    "skin": (214, 163, 130),
    "shirt": (226, 104, 58),
    "trousers": (52, 72, 108),
    "shoes": (58, 54, 56),
    "soles": (236, 233, 226),
    "hair": (62, 43, 32),
    "brows": (84, 58, 44),
    "lips": (190, 122, 108),
    "eyes": (236, 232, 226),
    "irises": (52, 40, 34),
}
# The hairline's height over the eyes, by the angle round the head from the nose.
HAIRLINE_DEGREES = (0, 35, 55, 68, 80, 100, 115, 135, 180)
HAIRLINE_HEIGHTS = (0.058, 0.058, 0.036, 0.004, 0.016, 0.016, -0.010, -0.050, -0.064)
SLEEVE = 0.55  # of the upper arm
IRIS_RADIUS = 0.0068


def coverings(vertices: Points, joints: Points) -> dict[str, Array]:
    """How far inside each covering each vertex lies, negative outside. A later one hides an earlier."""
    x, y, _ = vertices.T
    shoulder, elbow, hip, ankle = (joints[joint(f"left_{name}")] for name in ("shoulder", "elbow", "hip", "ankle"))
    across, up, ahead = (vertices - joints[joint("neck")]).T
    neckline = 6 * across**2 - 0.45 * ahead - 0.012 - up
    cuff = shoulder[0] + SLEEVE * (elbow[0] - shoulder[0]) - np.abs(x)
    return {
        "shirt": np.minimum(neckline, cuff),
        "trousers": hip[1] + 0.05 - y,
        "shoes": ankle[1] + 0.012 - y,
        "soles": y.min() + 0.016 - y,
        "hair": _over_hairline(vertices, joints),
        "brows": _in_brows(vertices, joints),
    }


def _over_hairline(vertices: Points, joints: Points) -> Array:
    head, eye = joints[joint("head")], joints[joint("left_eye_smplhf")]
    middle_of_skull = head[2] + 0.25 * (eye[2] - head[2])
    angle = np.degrees(np.arctan2(np.abs(vertices[:, 0] - head[0]), vertices[:, 2] - middle_of_skull))
    return np.asarray(vertices[:, 1] - eye[1] - np.interp(angle, HAIRLINE_DEGREES, HAIRLINE_HEIGHTS))


def _from_nearer_eye(points: Points, joints: Points) -> Points:
    left, right = joints[EYES]
    on_left = points[:, :1] > (left[0] + right[0]) / 2
    return np.asarray(np.where(on_left, points - left, (points - right) * [-1, 1, 1]))


def _in_brows(vertices: Points, joints: Points) -> Array:
    outward, up, ahead = _from_nearer_eye(vertices, joints).T
    arch = 0.019 - 9 * (outward - 0.004) ** 2
    return np.asarray(np.min([0.0038 - np.abs(up - arch), 0.022 - np.abs(outward - 0.002), ahead], axis=0))


def face_colours(vertices: Points, faces: Array, joints: Points, weights: Array, lips: Array) -> Array:
    """RGBA for each face of a body in its rest pose. `lips` are vertex indices."""
    eyes = np.isin(weights.argmax(axis=1), EYES)[faces].all(axis=1)
    off_gaze = np.linalg.norm(_from_nearer_eye(vertices[faces].mean(axis=1), joints)[:, :2], axis=1)
    painted = {name: depth[faces].mean(axis=1) > 0 for name, depth in coverings(vertices, joints).items()}
    painted |= {"lips": np.isin(faces, lips).all(axis=1), "eyes": eyes, "irises": eyes & (off_gaze < IRIS_RADIUS)}
    colours = np.full((len(faces), 4), (*COLOURS["skin"], 255), np.uint8)
    for name, mask in painted.items():
        colours[mask, :3] = COLOURS[name]
    return colours
