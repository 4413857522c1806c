"""SMPL-X's 55 joints, in its order."""

SIDES = ("left", "right")
FINGERS = ("index", "middle", "pinky", "ring", "thumb")

_PARENT_OF = {
    "pelvis": None,
    "left_hip": "pelvis",
    "right_hip": "pelvis",
    "spine1": "pelvis",
    "left_knee": "left_hip",
    "right_knee": "right_hip",
    "spine2": "spine1",
    "left_ankle": "left_knee",
    "right_ankle": "right_knee",
    "spine3": "spine2",
    "left_foot": "left_ankle",
    "right_foot": "right_ankle",
    "neck": "spine3",
    "left_collar": "spine3",
    "right_collar": "spine3",
    "head": "neck",
    "left_shoulder": "left_collar",
    "right_shoulder": "right_collar",
    "left_elbow": "left_shoulder",
    "right_elbow": "right_shoulder",
    "left_wrist": "left_elbow",
    "right_wrist": "right_elbow",
    "jaw": "head",
    "left_eye_smplhf": "head",
    "right_eye_smplhf": "head",
} | {
    f"{side}_{finger}{link}": f"{side}_{finger}{link - 1}" if link > 1 else f"{side}_wrist"
    for side in SIDES
    for finger in FINGERS
    for link in (1, 2, 3)
}

JOINTS = tuple(_PARENT_OF)
_INDEX = {name: index for index, name in enumerate(JOINTS)}
PARENTS = tuple(_INDEX[parent] if parent else -1 for parent in _PARENT_OF.values())
"""Each joint's parent, which comes before it. The pelvis has -1."""
BODY_JOINTS = _INDEX["jaw"]
"""How many come before the face and the fingers."""
EYES = [_INDEX[f"{side}_eye_smplhf"] for side in SIDES]


def joint(name: str) -> int:
    return _INDEX[name]


def branch(name: str) -> list[int]:
    """A joint and every joint that it carries."""
    found = [joint(name)]
    for index, parent in enumerate(PARENTS):
        if parent in found:
            found.append(index)
    return found
