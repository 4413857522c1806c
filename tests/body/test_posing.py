import pickle
import zipfile

import numpy as np
import pytest
import smplx
import torch

from homebody.body.model import OPEN_BODY, load_body
from homebody.body.posing import kinematics, skin
from homebody.errors import InputError

HUNDREDTH_OF_A_MILLIMETRE = 1e-5


@pytest.fixture(scope="module")
def arrays():
    with np.load(OPEN_BODY) as stored:
        return dict(stored)


@pytest.fixture(scope="module")
def licensed(arrays, tmp_path_factory):
    """Laid out like the SMPL-X download: pose corrections, an origin off the floor, and a pickled table."""
    path = tmp_path_factory.mktemp("body") / "SMPLX_NEUTRAL.npz"
    posedirs = np.random.default_rng(0).standard_normal(arrays["posedirs"].shape, np.float32) * 1e-3
    changed = {"posedirs": posedirs, "v_template": arrays["v_template"] - [0, 1.3, 0]}
    np.savez(path, **(arrays | changed), joint2num=np.array({"Pelvis": 0}))
    return path


def by_smplx(path, betas, poses, pelvis):
    model = smplx.SMPLX(str(path), use_pca=False, flat_hand_mean=True, batch_size=len(poses))
    names = ["global_orient", "body_pose", "jaw_pose", "leye_pose", "reye_pose", "left_hand_pose", "right_hand_pose"]
    parts = torch.tensor(poses, dtype=torch.float32).split([1, 21, 1, 1, 1, 15, 15], dim=1)
    with torch.no_grad():
        output = model(
            betas=torch.tensor(betas, dtype=torch.float32).repeat(len(poses), 1),
            **{name: part.flatten(1) for name, part in zip(names, parts, strict=True)},
        )
    shift = pelvis[:, None] - output.joints[:, :1].numpy()
    return output.joints[:, :55].numpy() + shift, output.vertices.numpy() + shift


@pytest.mark.parametrize("is_licensed", [False, True])
def test_joints_and_skin_are_those_of_smplx(is_licensed, licensed):
    rng = np.random.default_rng(1)
    betas, poses, pelvis = rng.normal(size=10), rng.normal(0, 0.6, (4, 55, 3)), rng.normal(size=(4, 3))
    poses[0] = 0
    body = load_body(licensed if is_licensed else None, betas)
    posed = kinematics(body, poses, pelvis)
    joints, vertices = by_smplx(licensed if is_licensed else OPEN_BODY, betas, poses, pelvis)

    assert np.abs(posed.joints - joints).max() < HUNDREDTH_OF_A_MILLIMETRE
    assert np.abs(skin(body, posed) - vertices).max() < HUNDREDTH_OF_A_MILLIMETRE
    hand = body.regions["left_hand"]
    assert np.abs(skin(body, posed[2], hand) - vertices[2:3, hand]).max() < HUNDREDTH_OF_A_MILLIMETRE
    assert skin(body, posed[:0]).shape == (0, len(body.rest_vertices), 3)
    assert (body.licence == "CC0-1.0") != is_licensed


def test_poses_of_the_wrong_shape_are_refused():
    with pytest.raises(ValueError, match="55"):
        kinematics(load_body(), np.zeros((2, 24, 3)), np.zeros((2, 3)))


def test_a_model_with_twenty_shape_columns_loads_silently(arrays, tmp_path, capsys):
    np.savez(tmp_path / "old.npz", **(arrays | {"shapedirs": arrays["shapedirs"][..., :20]}))
    assert np.ptp(load_body(tmp_path / "old.npz", [1]).rest_vertices[:, 1]) == pytest.approx(1.72 * 1.04, abs=0.005)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("SMPLX_NEUTRAL.pkl", pickle.dumps({}), "a pickle"),
        ("renamed.npz", pickle.dumps({}), "not a readable npz"),
        ("cut.npz", OPEN_BODY.read_bytes()[:5000], "not a readable npz"),
        ("absent.npz", None, "no such file"),
    ],
    ids=["pickle", "renamed pickle", "truncated", "missing"],
)
def test_a_file_that_is_no_npz_gets_one_message(tmp_path, name, content, message):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        load_body(tmp_path / name)


def test_a_model_with_a_damaged_array_header_gets_one_message(arrays, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "damaged.npz", "w") as archive:
        for name in arrays:
            archive.writestr(f"{name}.npy", b"\x93NUMPY\x01\x00\x0c\x00{'shape': (\n")
    with pytest.raises(InputError, match="not a readable npz"):
        load_body(path)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"weights": None}, 'no "weights"'),
        ({"weights": np.zeros((5, 24))}, '"weights" has the shape'),
        ({"f": np.array([[0, 1, 10**6]])}, "vertices that it lacks"),
        ({"kintree_table": np.zeros((2, 55))}, "linked differently"),
        ({"hands_meanl": np.full(45, np.nan)}, "finite"),
        ({"hands_meanl": np.array([{}] * 45)}, "not a readable npz"),
    ],
)
def test_another_kind_of_model_gets_one_message(arrays, tmp_path, change, message):
    np.savez(
        tmp_path / "body.npz", **{name: values for name, values in (arrays | change).items() if values is not None}
    )
    with pytest.raises(InputError, match=message):
        load_body(tmp_path / "body.npz")


@pytest.mark.parametrize("betas", [[np.nan], [[1.0]], "tall", [1e6], np.zeros(301)])
def test_impossible_betas_are_refused(betas):
    with pytest.raises(InputError, match="betas"):
        load_body(betas=betas)
