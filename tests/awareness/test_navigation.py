import gzip
import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from homebody.awareness.navigation.agents import baselines
from homebody.awareness.navigation.course import TURN, Course
from homebody.awareness.navigation.environment import navigate
from homebody.awareness.navigation.episodes import read_episodes
from homebody.errors import InputError
from homebody.homes.grid import Grid
from homebody.metrics.navigation import Walk, navigation_scores
from homebody.simulator.backends import load_simulator
from homebody.transforms import heading, wrapped


@pytest.fixture
def real(shared_data):
    return shared_data / "navigation" / "r2r-ce"


@pytest.fixture(scope="module")
def episodes(routes):
    return read_episodes(routes / "r2r-ce" / "test.json.gz")


def whole(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def two_rooms():
    """Four metres by two, with a wall across the middle and a gap at its far end."""
    walkable = np.ones((81, 41), bool)
    walkable[36:45, :36] = False
    return Grid(np.zeros(2), np.ones(walkable.shape), walkable)


def test_real_episodes_first_steps_go_the_way_that_their_rotation_and_turns_say(real):
    episodes, truth, errors = read_episodes(real / "val_seen.json.gz"), whole(real / "val_seen_gt.json.gz"), []
    for episode in episodes:
        actions, (start, second, *_) = (truth[str(episode.episode_id)][key] for key in ("actions", "locations"))
        turns = actions[: actions.index(1)]  # Habitat numbers forward 1, left 2 and right 3
        yaw = episode.yaw + TURN * (turns.count(2) - turns.count(3))
        errors.append(abs(wrapped(heading(np.subtract(second, start)[::2]) - yaw)))
    assert (len(episodes), episodes[0].scan) == (778, "s8pcmisQ38h")
    assert np.quantile(errors, 0.8) < 0.001  # the rest slide along something


def test_our_episodes_have_the_real_fields_and_are_six_metres_long(real, routes, episodes):
    theirs, ours = whole(real / "val_seen.json.gz"), whole(routes / "r2r-ce" / "test.json.gz")
    assert ours["instruction_vocab"].keys() == theirs["instruction_vocab"].keys()
    assert {name: type(value) for name, value in ours["episodes"][0].items()} == {
        name: type(value) for name, value in theirs["episodes"][0].items()
    }
    wording = episodes[0].instruction
    words = [ours["instruction_vocab"]["word_list"][token] for token in wording.instruction_tokens]
    assert " ".join(words).replace(" .", ".") == wording.instruction_text.lower().replace(",", "")
    assert [episode.info["geodesic_distance"] >= 6 for episode in episodes] == [True, True]


def test_the_shortest_path_succeeds_and_stopping_at_once_does_not(routes, homebody, tmp_path):
    command = ("awareness", "navigate", routes / "r2r-ce" / "test.json.gz", "--out", tmp_path, "--agent")
    best, still, chance = (homebody(*command, agent)[1] for agent in ("shortest-path", "stop", "random"))
    assert (best["sr"]["value"], best["sr_1m"]["value"]) == (1, 1) and best["spl"]["value"] > 0.95
    assert (still["sr"]["value"], still["path_length"]["value"]) == (0, 0)
    assert still["navigation_error"]["value"] == pytest.approx(best["path_length"]["value"], rel=0.07)
    assert chance["path_length"]["value"] > 0 and chance == homebody(*command, "random")[1]


def test_an_agent_sees_the_present_view_and_up_to_ten_earlier_ones(routes, episodes):
    seen = []

    def agent(sight):
        seen.append(sight.views())
        return ["left", "right", "jump"][sight.step] if sight.step < 3 else "left"

    (walk,) = navigate(episodes[:1], routes / "homes", agent, load_simulator(), max_steps=13)
    assert [len(views) for views in seen] == [*range(1, 12), 11, 11] and seen[0][0].shape == (224, 224, 3)
    assert all(np.array_equal(view, views[-1]) for view, views in zip(seen[12], seen[2:], strict=True))
    first, turned, back = (view.astype(float) for view in seen[2])
    assert np.abs(first - back).mean() < 0.1 < np.abs(first - turned).mean()
    assert (walk.stopped, walk.invalid, walk.path_m) == (False, 1, 0)


def test_a_step_into_a_wall_slides_along_it():
    course = Course(two_rooms(), np.array([4.0, 0]))
    assert course.forward(1, 1, 0) == pytest.approx((1, 1.25))
    assert course.forward(1.77, 1, math.pi / 2) == pytest.approx((1.77, 1), abs=0.05)
    assert course.forward(1.77, 1, math.pi / 4) == pytest.approx((1.77, 1 + 0.25 / 2**0.5), abs=0.02)
    assert course.distance(0, 0) == pytest.approx(2 * math.hypot(1.8, 1.8) + 0.4, rel=0.02)


@given(st.floats(0, 1.7), st.floats(0, 2), st.floats(-4, 4))
def test_the_best_actions_lead_round_the_wall_from_anywhere(x, z, yaw):
    course = Course(two_rooms(), np.array([3.0, 0.2]))
    for _ in range(100):
        if (action := course.best_action(x, z, yaw)) == "forward":
            x, z = course.forward(x, z, yaw)
            assert not (1.8 < x < 2.2 and z < 1.75)
        elif action == "stop":
            break
        else:
            yaw += TURN if action == "left" else -TURN
    assert math.dist((x, z), (3, 0.2)) < 0.3


def test_success_needs_a_stop_and_spl_weighs_it_by_the_path():
    ends = [(True, 16, 0.5), (True, 6, 2), (False, 8, 0), (True, 0, 3)]
    walks = [
        Walk(episode=str(n), route=str(n), stopped=stopped, shortest_m=8, path_m=path, error_m=error, steps=1)
        for n, (stopped, path, error) in enumerate(ends)
    ]
    found = navigation_scores(walks)
    assert [one.value for _, one in list(found)[:6]] == [0.5, 1.5 / 4, 0.25, 0.5 / 4, 5.5 / 4, 7.5]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"start_rotation": [0, 0, 0, 0]}, "episode 1: start_rotation: .*unit quaternion"),
        ({"goals": []}, "episode 1: goals"),
        ({"start_position": [900, 0, 0]}, "nobody can stand at x = 900"),
        ({"goals": [{"position": [0, 3, 0]}]}, "not on one storey"),
        ({"scene_id": "mp3d/a/a.glb"}, "has no a.npz"),
    ],
)
def test_an_episode_that_cannot_be_run_is_refused(routes, episodes, tmp_path, change, message):
    (tmp_path / "a.json").write_text(json.dumps({"episodes": [episodes[0].model_dump() | change]}))
    with pytest.raises(InputError, match=message):
        list(navigate(read_episodes(tmp_path / "a.json"), routes / "homes", baselines()["stop"], load_simulator()))


def test_a_slip_in_an_edited_file_of_episodes_is_given_its_place(tmp_path):
    (tmp_path / "a.json").write_text('{"episodes": [\n  {"episode_id": 1}\n  {"episode_id": 2}\n]}')
    with pytest.raises(InputError, match=r"not valid JSON \(line 3, column 3\)"):
        read_episodes(tmp_path / "a.json")
