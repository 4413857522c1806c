"""What the action classifier is shown of a motion, and the names that it gives."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import torch
from jaxtyping import Float, Int
from torch.nn.utils.rnn import pad_sequence

from homebody.arrays import Array
from homebody.body.model import load_body
from homebody.body.posing import kinematics
from homebody.body.skeleton import BODY_JOINTS, joint
from homebody.motion.clip import FPS, Clip
from homebody.networks.classifier import Classifier
from homebody.plans.vocabulary import default_vocabulary
from homebody.transforms import Y, about, heading, wrapped

CHANNELS = 6 * BODY_JOINTS + 1
STRIDE = 3
"""Every third frame is read. Its speeds are from one frame to the next, so jitter still shows."""
FEWEST_FRAMES, AT_ONCE = 10, 32
POSE_SCALE = 3.0
"""It brings metres from the rest pose near to the size of metres a second."""
SAME_MOTION = {"put_on": "put", "put_in": "put", "throw_in": "throw", "throw_on": "throw", "kick_at": "kick"}
"""Skills that differ only in their object, by the label that capture has for them."""

Frames = Float[Array, "frames channels"]


_default_body = cache(load_body)


def label_of(action: str) -> str:
    """Actions that one skill performs look alike, and share its name. A label that is no action stays as it is."""
    row = default_vocabulary().actions.get(action)
    return SAME_MOTION.get(skill := row.skill if row else action, skill)


def frames_of(clip: Clip) -> Frames:
    """The places and speeds of the trunk and limbs, as seen from the pelvis on the default body, and its turning.

    They are the same wherever the motion happens, on any storey and facing any way.
    """
    body = _default_body()
    joints = kinematics(body, clip.poses, clip.pelvis).joints[:, :BODY_JOINTS]
    left = sum(joints[:, joint(f"left_{name}")] - joints[:, joint(f"right_{name}")] for name in ("hip", "shoulder"))
    yaw = heading(np.asarray(left)[:, [2, 0]] * [-1, 1])
    turned = about(Y, yaw)
    places = (joints - joints[:, :1]) @ turned - (body.rest_joints[:BODY_JOINTS] - body.rest_joints[0])
    places[:, 0, 1] = joints[:, 0, 1] - joints[..., 1].min(axis=1)
    speeds = FPS * np.diff(joints, axis=0) @ turned[:-1]
    speeds[:, 1:] -= speeds[:, :1]
    channels = [POSE_SCALE * places[:-1], speeds, FPS * wrapped(np.diff(yaw))]
    return np.concatenate([one.reshape(len(speeds), -1) for one in channels], axis=1, dtype=np.float32)


def padded(motions: Sequence[Frames]) -> dict[str, torch.Tensor]:
    """The classifier's arguments."""
    read = [torch.tensor(frames[::STRIDE]) for frames in motions]
    return {"frames": pad_sequence(read, batch_first=True), "lengths": torch.tensor(list(map(len, read)))}


def classify(
    network: Classifier, motions: Sequence[Frames]
) -> tuple[Float[Array, "motions features"], Int[Array, " motions"]]:
    """Each motion's features, and the index of its likeliest action."""
    with torch.inference_mode():
        found = [network(**padded(motions[start : start + AT_ONCE])) for start in range(0, len(motions), AT_ONCE)]
    features, logits = (torch.cat(parts).numpy() for parts in zip(*found, strict=True))
    return features, logits.argmax(axis=1)
