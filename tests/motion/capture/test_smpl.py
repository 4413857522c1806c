"""AMASS, GRAB and BABEL are gated. These files are written to the layout that their makers' code reads."""

import gzip
import json
import pickle
import zipfile
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from homebody.body.posing import kinematics
from homebody.body.skeleton import joint

Z_UP = Rotation.from_euler("x", 90, degrees=True)
SMPLX_PELVIS = np.array([0.0031, -0.3514, 0.0120])


def stored(poses, pelvis):
    poses = poses.copy()
    poses[:, 0] = (Z_UP * Rotation.from_rotvec(poses[:, 0])).as_rotvec()
    return poses.reshape(len(poses), 165), Z_UP.apply(pelvis) - SMPLX_PELVIS


def write_amass(path, motion, fps=120.0, **changes):
    poses, trans = stored(*motion)
    path.parent.mkdir(parents=True, exist_ok=True)
    arrays = {"trans": trans, "poses": np.delete(poses, range(66, 75), axis=1), "mocap_framerate": fps}
    arrays |= {"gender": b"female", "betas": np.zeros(16), "dmpls": np.zeros((len(poses), 8))} | changes
    np.savez(path, **{name: value for name, value in arrays.items() if value is not None})
    return path


def write_grab(path, motion, without=(), **changes):
    poses, transl = (part.astype(np.float32) for part in stored(*motion))
    frames = len(poses)
    params = {"transl": transl, "global_orient": poses[:, :3], "body_pose": poses[:, 3:66], "fullpose": poses}
    params |= {"left_hand_pose": np.full((frames, 24), 0.5), "right_hand_pose": np.zeros((frames, 24))}
    thing = {"transl": np.tile([1.0, -2.5, 0.9], (frames, 1)), "global_orient": np.tile([0, 0, 0.5], (frames, 1))}
    arrays = {
        "body": {"params": {name: one for name, one in params.items() if name not in without}, "vtemp": "s1.ply"},
        "lhand": {"params": {"fullpose": poses[:, 75:120]}},
        "rhand": {"params": {"fullpose": poses[:, 120:]}},
        "object": {"params": thing, "object_mesh": "wineglass.ply"},
        "contact": {"body": np.zeros((frames, 8), np.int8), "threshold": np.float64(2e-5)},
        "gender": "male",
        "sbj_id": "s1",
        "framerate": 120.0,
        "n_frames": frames,
        "n_comps": 24,
        "obj_name": "wineglass",
        "motion_intent": "drink",
    }
    np.savez_compressed(path, **{name: one for name, one in (arrays | changes).items() if name not in without})
    return path


def test_smpl_h_gives_back_the_motion_with_its_hands(acted, body, imported, joints_of, tmp_path):
    path = write_amass(tmp_path / "KIT" / "3" / "kick_high01_poses.npz", acted(120))
    take = imported(path)[1]["kick_high01_poses"]
    assert np.abs(joints_of(take) - kinematics(body, *acted()).joints).max() < 0.01
    assert (take.action, take.actor, take.source) == ("kick", "amass/KIT/3", "AMASS")


def test_gzipped_smpl_x_imports_beside_its_shape_file(acted, body, imported, joints_of, tmp_path):
    changes = {"poses": stored(*acted(100))[0], "mocap_frame_rate": 100.0, "markers_meta": {"kind": Path("unread")}}
    path = write_amass(tmp_path / "in" / "a_stageii.npz", acted(100), None, **changes)
    path.with_suffix(".npz.gz").write_bytes(gzip.compress(path.read_bytes()))
    path.unlink()
    np.savez(tmp_path / "in" / "neutral_stagei.npz", gender="neutral", betas=np.zeros(16))
    report, takes = imported(tmp_path / "in")
    assert np.abs(joints_of(takes["a_stageii"]) - kinematics(body, *acted()).joints).max() < 0.01
    assert [(one.file.name, one.text) for one in report.skipped] == [
        ("neutral_stagei.npz", "a body shape with no motion")
    ]


def test_a_taller_actors_planted_foot_does_not_slide(body, imported, joints_of, tmp_path):
    poses, swing = np.zeros((60, 55, 3)), 0.3 * np.sin(np.arange(60) / 5)
    poses[:, joint("left_hip"), 0], poses[:, joint("left_ankle"), 0] = swing, -swing
    poses[:, joint("right_hip"), 0], poses[:, joint("right_knee"), 0] = -1, 2
    pelvis = body.rest_joints[7] - kinematics(body, poses, np.zeros((60, 3))).joints[:, 7]
    take = imported(write_amass(tmp_path / "a.npz", (poses, 1.15 * pelvis), 30.0))[1]["a"]
    assert np.ptp(joints_of(take)[:, joint("left_ankle")], axis=0).max() < 0.01


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"poses": np.zeros((61, 100))}, '"poses" has the shape (61, 100)'),
        ({"trans": np.zeros((5, 3))}, '"trans" has the shape (5, 3), not 61 frames of 3'),
        ({"trans": np.full((61, 3), np.nan)}, '"trans" does not hold finite numbers'),
        ({"poses": None}, "neither AMASS nor GRAB"),
        ({"mocap_framerate": None}, "it states no frame rate"),
        ({"mocap_framerate": 0.0}, "a rate of 0 frames a second"),
    ],
)
def test_a_misshapen_file_says_what_is_wrong(changes, cause, acted, imported, tmp_path):
    assert cause in imported(write_amass(tmp_path / "a.npz", acted(), **changes))[0].failed[0].error.cause


def test_a_lack_of_memory_is_not_blamed_on_the_file(acted, imported, monkeypatch, tmp_path):
    path = write_amass(tmp_path / "a.npz", acted(120))
    monkeypatch.setattr(zipfile.ZipFile, "read", Mock(side_effect=MemoryError))
    with pytest.raises(MemoryError):
        imported(path)


def test_a_cut_npz_is_named(acted, imported, tmp_path):
    path = write_amass(tmp_path / "a.npz", acted())
    path.write_bytes(path.read_bytes()[:5000])
    assert "a.npz: truncated" in str(imported(path)[0].failed[0].error)


@pytest.mark.parametrize("without", [(), ("fullpose",)])
def test_grab_gives_the_body_the_hands_and_the_object(without, acted, body, imported, joints_of, tmp_path):
    take = imported(write_grab(tmp_path / "wineglass_drink_1.npz", acted(120), without))[1]["wineglass_drink_1"]
    assert np.abs(joints_of(take) - kinematics(body, *acted()).joints).max() < 0.01
    assert (take.action, take.actor, take.objects) == ("drink", "grab/s1", ("wine_glass",))
    # GRAB places a vertex at v @ R + t.
    vertex = np.array([0.1, 0.0, 0.2])
    wanted = Z_UP.inv().apply(vertex @ Rotation.from_rotvec([0, 0, 0.5]).as_matrix() + [1.0, -2.5, 0.9])
    pose = take.clip.tracks["wine_glass_1"][-1]
    assert pose[:3, :3] @ Z_UP.inv().apply(vertex) + pose[:3, 3] == pytest.approx(wanted, abs=0.005)


def test_pca_hands_need_the_model_and_then_use_it(acted, imported, tmp_path):
    path = write_grab(tmp_path / "a.npz", acted(120), ("fullpose", "lhand", "rhand"))
    assert "--hand-model" in imported(path)[0].failed[0].error.remedy
    parts = {"components": 0.2 * np.eye(45), "mean": np.full(45, 0.05)}
    np.savez(tmp_path / "model.npz", **{f"hands_{name}{side}": one for name, one in parts.items() for side in "lr"})
    hand = imported(path, hand_model=tmp_path / "model.npz")[1]["a"].clip.poses[0, 25:40].ravel()
    assert hand == pytest.approx([0.15] * 24 + [0.05] * 21, abs=1e-4)


@pytest.mark.parametrize("protocol", [2, 3, 4])
def test_dictionaries_read_whichever_numpy_saved_them(protocol, acted, imported, tmp_path):
    path = write_grab(tmp_path / "a.npz", acted(120))
    entry = np.load(path, allow_pickle=True)["body"]
    write_grab(path, acted(120), ("body",))
    with zipfile.ZipFile(path, "a") as archive, archive.open("body.npy", "w") as file:
        np.lib.format.write_array_header_1_0(file, {"descr": "|O", "fortran_order": False, "shape": ()})
        content = pickle.dumps(entry, protocol)
        file.write(content.replace(b"numpy._core", b"numpy.core") if protocol < 4 else content)
    assert imported(path)[1]["a"].clip.poses[-1, joint("right_knee"), 0] == pytest.approx(1.5, abs=0.01)


def test_a_pickle_that_would_run_code_is_refused_and_not_run(acted, imported, tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "sprung"), "w")

    report, _ = imported(write_grab(tmp_path / "a.npz", acted(), body={"params": Trap()}))
    assert "only arrays and plain values are read" in report.failed[0].error.cause
    assert not (tmp_path / "sprung").exists()


def label(text, categories, *seconds):
    return {"raw_label": text, "proc_label": text, "seg_id": "id", "act_cat": categories} | dict(
        zip(("start_t", "end_t"), seconds, strict=False)
    )


def sequence(path, whole, timed=None):
    annotation = {"babel_lid": "id", "anntr_id": "id", "mul_act": bool(timed)}
    frames = annotation | {"labels": timed} if timed else None
    return {"babel_sid": 1, "feat_p": path, "dur": 2.0, "seq_ann": annotation | {"labels": whole}, "frame_ann": frames}


def test_babels_overlapping_segments_become_labelled_takes(acted, imported, tmp_path):
    timed = [
        label("raise right knee", ["raising body part", "knee movement"], 0.8, 2.5),
        label("transition", ["transition"], 0.6, 0.8),
        label("standing", ["stand"], 0.0, 1.0),
    ]
    labels = {
        "1": sequence("ACCAD/ACCAD/s1/A1 - Move_poses.npz", [label("march", None)], timed),
        "2": sequence("ACCAD/ACCAD/s2/A1 - Move_poses.npz", [label("pick up a box", ["lift something"])]),
    }
    (tmp_path / "train.json").write_text(json.dumps(labels))
    for name in ("s1/A1_-_Move_stageii", "s2/A1 - Move_poses", "s2/other_poses"):
        write_amass(tmp_path / "ACCAD" / f"{name}.npz", acted(120))
    report, takes = imported(tmp_path / "ACCAD", tmp_path / "train.json")
    assert {name: (take.action, len(take.clip)) for name, take in takes.items()} == {
        "A1_-_Move_stageii": ("", 61),
        "A1_-_Move_stageii_01": ("wait", 30),
        "A1_-_Move_stageii_02": ("raising_body_part", 37),
        "A1 - Move_poses": ("take", 61),
        "other_poses": ("", 61),
    }
    assert np.array_equal(takes["A1_-_Move_stageii_02"].clip.poses, takes["A1_-_Move_stageii"].clip.poses[24:])
    assert [one.text for one in report.notes] == ["BABEL has no labels for it"]


@pytest.mark.parametrize(("text", "message"), [('{\n"1": {', "line 2: not valid JSON"), ('{"1": {}}', "1, feat_p")])
def test_bad_labels_are_named(text, message, imported, tmp_path):
    (tmp_path / "val.json").write_text(text)
    assert message in str(imported(tmp_path / "val.json")[0].failed[0].error)
