from pathlib import Path

import pytest

from flows.params import read_params
from homebody.errors import InputError

PARAMS = Path(__file__).parents[2] / "params.yaml"


def edited(tmp_path, old, new):
    path = tmp_path / "params.yaml"
    path.write_text(PARAMS.read_text().replace(old, new, 1))
    return path


def test_an_override_beats_the_profile_which_beats_the_file():
    assert read_params(PARAMS).seeds.public_data is None
    params = read_params(PARAMS, ["profile=open", "align.test=7", "agent.search=beam"])
    assert params.seeds.public_data == Path("../shared/data")
    assert (params.align.test, params.agent.search) == (7, "beam")
    assert params.align.train > read_params(PARAMS).align.train


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("homes.genrated=3", 'no such parameter. Did you mean "homes.generated"'),
        ("genrate.rounds=3", 'Did you mean "generate.rounds"'),
        ("profile=opne", 'Did you mean "open"'),
        ("profile=huge", "Choose from starter, open, paper"),
        ("homes.generated=-1", "--set homes.generated: cannot be -1: it should be greater than or equal to 0"),
        ("homes.generated=yes", "cannot be true"),
        ("verify.penetration=.nan", "verify.penetration: cannot be NaN"),
        ("agent.search=dfs", "'mcts', 'beam' or 'greedy'"),
        ("benchmark.agents=[acter]", "'reference', 'empty' or 'actor_tuned'"),
        ("split.test=0.95", "validation and test must add up to less than 1"),
        ("align=3", "Set align.train, align.validation, align.test"),
        ("motions.synthetic_actors=2", "it should be 0, or 3 or more"),
        ("verify.votes=4", "it should be odd"),
        ("blender.width=100", "a multiple of 32"),
        ("blender.training.device=gpu", "blender.training.device: cannot be"),
        ("workers", "Write KEY=VALUE"),
        ("homes.own=[", "not valid YAML"),
    ],
)
def test_a_bad_override_is_refused_with_its_remedy(override, message):
    with pytest.raises(InputError, match=message):
        read_params(PARAMS, [override])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  rounds:", "  ronds:", r'params.yaml, generate.ronds: no such parameter. Did you mean "generate.rounds"'),
        ("seed: 0", "", "params.yaml, seed: missing"),
        ("profiles:", "profile_s:", "no table of profiles"),
    ],
)
def test_a_bad_file_is_refused_at_its_key(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        read_params(edited(tmp_path, old, new))


def test_the_paper_profile_has_the_papers_sizes_and_names_the_data_that_it_lacks(tmp_path, monkeypatch):
    params = read_params(PARAMS.absolute(), ["profile=paper"])
    assert params.align.train + params.align.validation + params.align.test == 10_000
    assert (params.align.dynamic, params.split.demonstrations) == (300, 200)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=r"hm3d.*no file matches it"):
        params.homes.files()


def test_named_public_data_must_be_there(tmp_path):
    params = read_params(PARAMS, ["profile=open", f"seeds.public_data={tmp_path}"])
    with pytest.raises(InputError, match=r"programs\.jsonl: no such file"):
        params.seeds.files()


@pytest.mark.parametrize(("setting", "missing"), [("public_data={}", "mocap"), ("own=[{}/walk.bvh]", "walk.bvh")])
def test_named_capture_must_be_there(tmp_path, setting, missing):
    with pytest.raises(InputError, match=f"{missing}: no such file or folder"):
        read_params(PARAMS, [f"motions.{setting.format(tmp_path)}"]).motions.files()


def test_a_number_with_an_exponent_is_a_number_in_the_file_and_in_an_override(tmp_path):
    file = edited(tmp_path, "same_meaning: 0.75", "same_meaning: 5e-05")
    params = read_params(file, ["blender.training.learning_rate=1e-4"])
    assert (params.split.same_meaning, params.blender.training.learning_rate) == (0.00005, 0.0001)
