import errno
import json
import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

from homebody.body.posing import kinematics, skin
from homebody.body.skeleton import joint
from homebody.cli.main import app
from homebody.errors import HomebodyError, InputError
from homebody.metrics.gait import measure_gait
from homebody.motion.capture.labels import action_of
from homebody.motion.library import read_take


@pytest.fixture(scope="module")
def text(bvh_text):
    return bvh_text()


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_bad_files_are_named_and_the_rest_import(text, tmp_path):
    save(tmp_path / "in" / "cut.bvh", "\n".join(text.splitlines()[:20]))
    save(tmp_path / "in" / "markers.c3d", "?")
    save(tmp_path / "in" / "deep" / "Walk01.BVH", text)
    save(tmp_path / "in" / "._Walk01.bvh", "left by macOS")
    paths = [str(tmp_path / name) for name in ("in", "missing.bvh")]
    result = CliRunner().invoke(app, ["motions", "import", *paths, "--out", str(tmp_path / "out"), "--json"])
    report = json.loads(result.stdout)
    assert result.exit_code == 2
    places = [one["where"].removeprefix(f"{tmp_path}/") for one in report["failed"]]
    assert places == ["in/cut.bvh, line 20", "in/markers.c3d, line 1", "missing.bvh"]
    assert "cut.bvh, line 20: truncated" in result.stderr
    assert report["actions"] == {"walk": ["Walk01"]}
    with np.load(tmp_path / "out" / "Walk01.npz") as arrays:
        assert (arrays["format"], arrays["fps"], arrays["betas"].shape) == (1, 30, (10,))
        assert [arrays[name].shape for name in ("poses", "pelvis", "joints")] == [(61, 55, 3), (61, 3), (61, 55, 3)]


def test_a_full_disk_stops_the_import_and_what_was_written_is_indexed(text, imported, monkeypatch, tmp_path):
    files = [save(tmp_path / f"{name}.bvh", text) for name in "abc"]
    write_array = np.lib.format.write_array

    def until_full(*arguments, **options):
        if (tmp_path / "out" / "a.npz").exists():
            raise OSError(errno.ENOSPC, "No space left on device")
        write_array(*arguments, **options)

    monkeypatch.setattr(np.lib.format, "write_array", until_full)
    with pytest.raises(HomebodyError, match=r"b\.npz.*No space left"):
        imported(*files)
    assert [one["name"] for one in json.loads((tmp_path / "out" / "index.json").read_text())["takes"]] == ["a"]


def test_flags_overrule_the_file(text, tmp_path):
    flags = ["--fps", "60", "--action", "Pick Up", "--licence", "CC0-1.0", "--up", "Y", "--out", str(tmp_path)]
    assert CliRunner().invoke(app, ["motions", "import", str(save(tmp_path / "a.bvh", text)), *flags]).exit_code == 0
    take = read_take(tmp_path / "a.npz")
    assert (len(take.clip), take.action, take.licence) == (31, "take", "CC0-1.0")


def test_equal_stems_never_overwrite_each_other_and_a_rerun_adds_nothing(text, imported, tmp_path):
    files = [save(tmp_path / actor / "jump.bvh", text + "\n" * more) for more, actor in enumerate(["a", "b", "c"])]
    imported(*files[:2])
    imported(files[2])
    takes = imported(files[1], files[2], files[0])[1]
    assert {name: take.actor for name, take in takes.items()} == {"jump": "a", "jump-2": "b", "jump-3": "c"}
    assert json.loads((tmp_path / "out" / "index.json").read_text())["actions"] == {"jump": sorted(takes)}


def test_a_file_that_homebody_did_not_index_is_left_alone(text, body, tmp_path):
    save(tmp_path / "a.npz", "mine")
    CliRunner().invoke(app, ["motions", "import", str(save(tmp_path / "a.bvh", text)), "--out", str(tmp_path)])
    assert (tmp_path / "a.npz").read_text() == "mine" and read_take(tmp_path / "a-2.npz").name == "a-2"


@pytest.mark.parametrize(
    "listing",
    [
        'file,description,fps,actor\na.bvh,"stoop, then pick up a box",60,ann\n',
        "\ufeffMy clips\r\n\r\nFile; FPS; Actor; Description\r\nA.bvh.gz;60,0;ann;stoop, then pick up a box\r\n",
    ],
)
def test_a_list_beside_the_clips_gives_labels_and_the_true_rate(listing, text, imported, tmp_path):
    save(tmp_path / "lab" / "clips.csv", listing)
    report, takes = imported(save(tmp_path / "lab" / "a.bvh", text))
    take = takes["a"]
    assert (len(take.clip), take.action, take.objects, take.actor) == (31, "take", ("box",), "lab/ann")
    assert "not the 30 in its header" in report.notes[0].text


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("WalkToPickUpBox", "take"),
        ("sitting_01", "sit"),
        ("Dancing", "dance"),
        ("LieToCrouch", "stand"),
        ("hopBothLegs1hops", "jump"),
        ("walk_Take 001", "walk"),
        ("jogOnPlace", "run"),
        ("lift left leg", ""),
        ("situation_output", ""),
    ],
)
def test_a_name_says_its_action(words, action):
    assert action_of(words) == action


def test_a_file_that_is_no_take_is_refused(tmp_path):
    np.savez(tmp_path / "a.npz", format=1, poses=np.zeros((2, 55, 3)))
    with pytest.raises(InputError, match="not a take"):
        read_take(tmp_path / "a.npz")


def test_a_cmu_walk_copied_alone_keeps_its_credit_and_its_pace(shared_data, imported, joints_of, body, tmp_path):
    take = imported(shutil.copy(shared_data / "mocap/cmu/07_01.bvh.gz", tmp_path / "07_01.bvh.gz"))[1]["07_01"]
    joints = joints_of(take)
    assert (take.actor, len(take.clip)) == ("cmu/07", 316 // 4) and "CMU" in take.licence
    assert joints[0, joint("left_wrist"), 1] < 1.1, "the T of frame 0 is still there"
    # Its root goes 63.5 units of 0.056444 m in 2.63 s.
    assert measure_gait(joints).speed == pytest.approx(1.36, rel=0.06)
    assert take.contacts.any(axis=1).mean() > 0.9 and 0.45 < take.contacts.mean() < 0.7
    lowest = skin(body, kinematics(body, take.clip.poses, take.clip.pelvis))[..., 1].min(axis=1)
    assert np.abs(lowest).max() < 0.025


def test_cmu_subjects_captured_at_60_are_not_read_at_120(shared_data, imported, tmp_path):
    takes = imported(shutil.copy(shared_data / "mocap/cmu/07_01.bvh.gz", tmp_path / "79_01.bvh.gz"))[1]
    assert len(takes["79_01"].clip) == 316 // 2


@pytest.mark.parametrize(
    ("name", "action", "actor", "part", "heights"),
    [
        ("hdm05/HDM_bk_lieDownFloor_005_120.amc.gz", "lie", "hdm05/bk", "head", (0.05, 0.3)),
        ("hdm05/HDM_dg_squat1Reps_026_120.amc.gz", "squat", "hdm05/dg", "pelvis", (0.2, 0.55)),
        ("hdm05/HDM_bk_depositFloorR_007_120.amc.gz", "put", "hdm05/bk", "right_middle3", (0, 0.1)),
        ("hdm05/HDM_bd_kickLFront1Reps_001_120.amc.gz", "kick", "hdm05/bd", "right_foot", (0.01, 0.05)),
        ("accad/Female1_A09_LieT2.bvh.gz", "lie", "accad/female1", "pelvis", (0.05, 0.2)),
    ],
)
def test_real_clips_go_as_low_as_their_names_say(name, action, actor, part, heights, shared_data, imported, joints_of):
    report, takes = imported(shared_data / "mocap" / name)
    (take,) = takes.values()
    joints = joints_of(take)
    assert (take.action, take.actor, report.notes) == (action, actor, [])
    assert heights[0] < joints[:, joint(part), 1].min() < heights[1]
    assert np.linalg.norm(take.clip.poses[:, [joint("left_ankle"), joint("right_ankle")]], axis=-1).max() < np.pi / 2
    assert joints[..., 1].min() > -0.01 and np.linalg.norm(np.diff(joints, 2, axis=0), axis=-1).max() < 0.2
