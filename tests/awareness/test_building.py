import gzip
import json
import shutil
import tracemalloc
from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import trimesh
from PIL import Image

from homebody.awareness.building import build_questions
from homebody.awareness.lines import each_line
from homebody.awareness.observing import video_poses
from homebody.awareness.questions import Shown, read_questions, with_answers, write_questions
from homebody.awareness.rxr import Guide, Instruction, aligned, guides_file, read_guides, scene_shares, trace_file
from homebody.awareness.scenes import show
from homebody.awareness.sheets import views_in
from homebody.awareness.traces import Trace
from homebody.body.model import load_body
from homebody.errors import InputError
from homebody.execution.episode import Episode, Quality, StepRecord
from homebody.execution.files import write_episode
from homebody.homes.store import write_home
from homebody.motion.clip import Clip
from homebody.simulator.backends import load_simulator
from homebody.simulator.camera import looking_at
from homebody.simulator.interface import View


def rows(path):
    return [row for _, row in each_line(path)]


def shown(number, kind="panorama", size=0, same=False):
    sheets = {at: f"{number} {0 if same else at}".encode() + bytes(size) for at in (1, 2, 3, 4)}
    return Shown(str(number), kind, "a", str(number), "en", True, tuple("abcd"), (1, 2, 3, 4), sheets)


def test_each_observation_ends_with_the_view_at_its_sentences_end(home, routes, questions):
    show(simulator := load_simulator(), home)
    expected = {}
    for guide in read_guides(routes / "rxr_test_guide.jsonl.gz"):
        one = aligned(guide, trace_file(routes, "test", guide.instruction_id))
        steps = [one.trace.eyes[[round(end) - 1, round(end)]] for end in one.ends]
        cameras = [looking_at(eye, 2 * eye - before, 32, 32, np.pi / 2) for before, eye in steps]
        expected[one.sentences] = np.array([simulator.observe(View(camera)).rgb for camera in cameras], float)
    for question, answers in with_answers(questions):
        views = [views_in(path, question.views)[-(question.kind == "video")] for path in question.observations]
        nearest = [np.abs(expected[question.sentences] - view).mean(axis=(1, 2, 3)).argmin() + 1 for view in views]
        assert tuple(nearest) == answers
    kinds = [question.kind for question in read_questions(questions)]
    assert (kinds.count("panorama"), kinds.count("video")) == (9, sum(map(len, expected)))


@pytest.mark.parametrize(("kind", "same"), [("panorama", False), ("panorama", True), ("video", False)])
def test_neither_order_nor_names_nor_times_tell_the_answers(tmp_path, kind, same):
    write_questions((shown(number, kind, same=same) for number in range(150)), tmp_path, 32, 0)
    pairs = [pair for one, answers in with_answers(tmp_path) for pair in zip(one.observations, answers, strict=True)]
    for clue in (lambda pair: 0, lambda pair: pair[0].name, lambda pair: pair[0].stat().st_mtime_ns):
        guessed = [[answer for _, answer in sorted(pairs[at : at + 4], key=clue)] for at in range(0, 600, 4)]
        assert np.mean(np.equal(guessed, [1, 2, 3, 4])) == pytest.approx(0.25, abs=0.06)
    assert "answers" not in (tmp_path / "questions.jsonl").read_text()


def test_memory_does_not_grow_with_the_number_of_questions(tmp_path):
    peaks = []
    for count in (5, 50):
        tracemalloc.start()
        write_questions((shown(number, size=50_000) for number in range(count)), tmp_path, 32, 0)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


def test_videos_are_ten_steps_long_and_five_steps_apart():
    trace = Trace(np.arange(30.0), np.outer(np.arange(30), (0, 0, 0.25)), np.zeros(30))
    kept = set()
    for path_id in range(8):
        guide = Guide(instruction_id=0, path_id=path_id, split="a", scan="a", language="en", timed_instruction=())
        videos = video_poses(Instruction(guide, trace, tuple("abcd"), (2, 15, 19, 24)), seed=0)
        steps = {number: (4 * poses[:, 2, 3]).tolist() for number, poses in videos.items()}
        assert steps[1] == [0] * 8 + [1, 2] and steps[4] == list(range(15, 25))
        assert all(abs(a[-1] - b[-1]) >= 5 for a, b in combinations(steps.values(), 2))
        kept.add(tuple(sorted(steps)))
    assert kept == {(1, 2, 4), (1, 3, 4)}


@pytest.fixture
def real(shared_data, tmp_path):
    """The real records, with the follower's trace for the first guide's. Their scenes are gated."""
    rxr = shared_data / "navigation" / "rxr"
    shutil.copy(rxr / "rxr_train_guide_sample.jsonl.gz", tmp_path / "rxr_train_guide.jsonl.gz")
    (trace := trace_file(tmp_path, "train", 0)).parent.mkdir(parents=True)
    shutil.copy(rxr / "000000_follower_pose_trace.npz", trace)
    return tmp_path


def test_real_records_are_rendered_in_a_scans_own_frame(real):
    """A red box stands where the first sentence's camera looks, in a file that has +Z up as Matterport3D's do."""
    instruction = aligned(next(read_guides(real / "rxr_train_guide.jsonl.gz")), trace_file(real, "train", 0))
    with np.load(trace_file(real, "train", 0)) as raw:
        pose = raw["extrinsic_matrix"][instruction.trace.at(10.3)]
    x, y, z = pose[:3, 3] - 2 * pose[:3, 2] * (1, 0, 1)
    box = trimesh.creation.box((0.6, 0.6, 0.6)).apply_translation((x, -z, y))
    box.visual.vertex_colors = (255, 0, 0, 255)
    for scan in ("SN83YJsR3w2", "8WUmhLawc2A"):
        (real / "mp3d" / scan).mkdir(parents=True)
        box.export(real / "mp3d" / scan / f"{scan}.glb")
    built = build_questions(real, "train", real / "out", kinds=["panorama"], pixels=32, scenes=real / "mp3d")
    ((question, answers),) = with_answers(real / "out")
    views = views_in(question.observations[answers.index(1)], 12)
    assert [int(view[16, 16, 0]) > 2 * int(view[16, 16, 2]) for view in views] == [True] + [False] * 11
    (dropped,) = rows(real / "out" / "dropped.jsonl")
    assert (built.dropped, dropped["where"], question.generated) == (1, "instruction 6", False)
    assert dropped["why"].endswith("000006_guide_pose_trace.npz: no such file")
    assert rows(real / "out" / "references.jsonl")[0]["viewpoints"][:2] == [1, 1]


@pytest.mark.parametrize(
    ("part", "options", "message"),
    [
        ("train", {}, "Matterport3D's scenes are gated"),
        ("test", {}, "Give --part train"),
        ("train", {"pixels": 4096}, "cannot be 4096"),
        ("train", {"kinds": ["step"]}, "Ask for panorama or video"),
    ],
)
def test_what_cannot_be_built_is_explained(real, part, options, message):
    with pytest.raises(InputError, match=message):
        build_questions(real, part, real / "out", **options)
    assert not (real / "out" / "questions.jsonl").exists()


def test_a_larger_resolution_gives_the_same_question_larger(routes, tmp_path):
    built = build_questions(routes, "test", tmp_path, kinds=["panorama"], pixels=96, limit=1)
    (question,) = read_questions(tmp_path)
    assert built.questions == {"panorama": 1} and Image.open(question.observations[0]).size == (384, 288)


def test_a_long_episode_is_asked_about_in_stretches_and_equal_steps_count_alike(home, tmp_path):
    texts, body = ["wave", "stretch", "wave", *"abcdefghi"], load_body()
    common = {"action": "wave", "objects": (), "room": "hall", "reason": "", "contact_m": None, "changes": ()}
    steps = [StepRecord(text=t, frames=(n, n), key_frame=n, success=t != "i", **common) for n, t in enumerate(texts)]
    poses = np.zeros((12, 55, 3))
    poses[:, 0, 1] = np.arange(12) / 2
    clip = Clip(poses, np.tile([home.entry[0], 0.95, home.entry[1]], (12, 1)))
    quality = Quality(**dict.fromkeys(Quality.model_fields, 0))
    episode = Episode("Turn", home.name, True, "", 0, quality, tuple(steps), {"body": "open"}, clip, body.betas, poses)
    write_episode(episode, tmp_path / "samples" / "a")
    write_home(home, tmp_path / "home.npz")
    tables = {"samples": {"id": "a", "home": home.name}, "steps": {"index": 0}, "activities": {"id": "a"}}
    for name, row in {**tables, "homes": {"name": home.name, "part": "test", "file": "home.npz"}}.items():
        table = pa.Table.from_pandas(pd.DataFrame([row])).replace_schema_metadata({"format": "1"})
        pq.write_table(table, tmp_path / f"{name}.parquet")
    assert build_questions(tmp_path, "test", tmp_path / "out", pixels=32).questions == {"step": 11}
    references = rows(tmp_path / "out" / "references.jsonl")
    assert [one["sentences"] for one in references] == [6] * 6 + [5] * 5
    assert references[0]["viewpoints"] == [1, 2, 1, 4, 5, 6]
    assert len({question.observations for question in read_questions(tmp_path / "out")}) == 11
    write_episode(replace(episode, provenance={"body": "SMPLX_NEUTRAL"}), tmp_path / "samples" / "a")
    with pytest.raises(InputError, match="Give --body"):
        build_questions(tmp_path, "test", tmp_path / "out", pixels=32)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"observations": ["../a.jpg"]}, "outside the folder"), ({"format": 9}, "Upgrade"), ({"kind": "film"}, "kind")],
)
def test_a_changed_question_is_refused(questions, tmp_path, change, message):
    (tmp_path / "questions.jsonl").write_text(json.dumps(rows(questions / "questions.jsonl")[0] | change))
    with pytest.raises(InputError, match=f"line 1: .*{message}"):
        list(read_questions(tmp_path))


def test_scenes_share_a_limit_and_built_apart_give_the_questions_of_the_whole(routes, tmp_path):
    both = shutil.copytree(routes, tmp_path / "both")
    shutil.copytree(trace_file(both, "train", 0).parent, trace_file(both, "test", 0).parent, dirs_exist_ok=True)
    guides = guides_file(both, "test")
    guides.write_bytes(guides_file(both, "train").read_bytes() + guides.read_bytes() + gzip.compress(b"{}\n"))
    assert list(scene_shares(guides, 5).values()) == [3, 2]
    shares = scene_shares(guides, 100)
    assert list(shares.values()) == [9, 9]
    for scan in (None, *shares):
        build_questions(both, "test", tmp_path / str(scan), kinds=["panorama"], pixels=32, scan=scan)
    for name in ("references.jsonl", "dropped.jsonl"):
        assert [row for scan in shares for row in rows(tmp_path / scan / name)] == rows(tmp_path / "None" / name) != []
