"""The real DVC, Prefect and MLflow, at a tiny size, in a workspace made by `homebody init`."""

import filecmp
import json
import re
import shlex
import shutil
import subprocess
import sys
from functools import reduce
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import httpx
import numpy as np
import pandas as pd
import pytest
import yaml
from dvc.repo import Repo

from flows.fingerprints import write_fingerprints
from flows.params import Params, read_params
from homebody.evaluation.studies import assignment
from homebody.hub.suites import read_suite
from homebody.review.ballots import import_votes
from homebody.review.database import Database
from homebody.review.stock import offered, restock
from homebody.review.votes import Verification, Vote, Writing
from tests.reviewing import served, signed_in
from tests.workspaces import (
    BIN,
    LOCAL,
    STAGES,
    call,
    configure,
    git,
    locked,
    logged,
    mlflow_of,
    receipts,
    rerun_by,
)

UNSEEDED = ("seeds", "verify", "benchmark", "awareness_eval", "studies", "report")
# A change in each group of params.yaml, and the stages that take it.
MARKED = [
    ("workers=1", []),
    ("seed=1", [stage for stage in STAGES if stage not in UNSEEDED]),
    ("seeds.limit=20", ["seeds"]),
    ("homes.generated=4", ["homes"]),
    ("motions.synthetic_s=20", ["motions"]),
    ("blender.training.steps=9", ["train_blender"]),
    ("split.embedder=other", ["split", "generate"]),
    ("generate.model=other", ["generate"]),
    ("align.test=1", ["align"]),
    ("verify.floating=0.5", ["verify"]),
    ("publish.main_cases=2", ["publish"]),
    ("planner.lora.rank=2", ["train_planner"]),
    ("diffusion.tuning_steps=2", ["train_motion"]),
    ("evaluators.encoder.features=8", ["train_evaluators", "downstream"]),
    ("downstream.seeds=2", ["downstream"]),
    ("agent.search=beam", ["benchmark"]),
    ("benchmark.cases=1", ["benchmark"]),
    ("studies.raters=1", ["studies"]),
    ("report.storyboards=2", ["report"]),
    ("awareness.build.routes=3", ["awareness_build"]),
    ("awareness.matcher.pixels=96", ["train_awareness", "awareness_eval"]),
    ("awareness.test.runs=1", ["awareness_eval"]),
    ("awareness.navigation.max_steps=9", ["navigation"]),
]
AGENT = """
from homebody.plans.tree import Plan
from homebody.world.following import PlanFollower

def agent(goal, world):
    return PlanFollower(Plan(id="mine", goal=goal, steps=["wave"]), world)
"""


def folder_at(uri):
    return Path(url2pathname(urlparse(uri).path))


def test_a_run_leaves_only_its_lock_file_to_commit(workspace):
    assert git(workspace, "status", "--porcelain") == "?? dvc.lock\n"


def test_the_dataset_reads_with_pandas_and_numpy_alone(workspace):
    dataset = workspace / "data/dataset"
    samples, steps, homes = (pd.read_parquet(dataset / f"{name}.parquet") for name in ("samples", "steps", "homes"))
    assert set(samples.checked_by) == {"machine"}
    assert set(samples.plan_licence) == {"MIT"}
    for sample in samples.itertuples():
        assert np.load(dataset / sample.motion)["joints"].shape == (sample.frames, 55, 3)
        assert steps[steps["sample"] == sample.id].last_frame.max() < sample.frames
        assert homes.set_index("name").part[sample.home] == sample.part
    assert "Homebody seeds (model-labelled)" in (dataset / "README.md").read_text()


def test_a_broken_capture_file_is_listed_and_what_skills_made_is_called_synthetic(workspace):
    shelf = json.loads((workspace / "data/motions/motions.json").read_text())["content"]
    assert [failure.partition(", line ")[0] for failure in shelf["failed"]] == ["broken.bvh"]
    assert {bool(np.load(take)["synthetic"]) for take in (workspace / "data/motions").rglob("*.npz")} == {True}
    page = (workspace / "reports/index.html").read_text()
    assert "1 of the files could not be imported" in page
    assert "These takes are synthetic" in page
    assert "blender.synthetic.transformer.l2p_30" in json.loads((workspace / "reports/metrics.json").read_text())
    samples = pd.read_parquet(workspace / "data/dataset/samples.parquet")
    assert set(samples.motion_source.explode()) == {"Homebody skills (synthetic)"}


def test_no_goal_of_a_suite_is_among_the_agents_examples(workspace):
    dataset = workspace / "data/dataset"
    examples = [json.loads(line) for line in (dataset / "examples.jsonl").read_text().splitlines()]
    known = {text for example in examples for text in (example["goal"], *example["rewordings"])}
    suites = [json.loads(path.read_text())["content"]["suite"] for path in (dataset / "suites").iterdir()]
    goals = {case["goal"] for suite in suites for case in suite["cases"]}
    assert len(goals) == 2
    assert len(known) > 20
    assert known.isdisjoint(goals)


def test_the_report_is_one_page_and_dvc_reads_its_figures(workspace):
    page = (workspace / "reports/index.html").read_text()
    assert 'src="data:video/mp4' in page
    assert 'src="data:image/jpeg' in page
    assert page.count("src=") == page.count('src="data:')
    shown = json.loads(call(workspace, "dvc", "metrics", "show", "--json").stdout)
    figure = shown[""]["data"]["reports/metrics.json"]["data"]["main.actor.end_state_success"]
    assert 0 <= figure["low"] <= figure["value"] <= figure["high"] <= 1
    assert figure["n"] == 1


def test_no_output_names_the_folder_that_it_was_made_in(workspace, finished):
    files = [file for top in ("data", "reports") for file in (workspace / top).rglob("*") if file.is_file()]
    assert [file for file in files if bytes(finished) in file.read_bytes()] == []


def test_a_second_run_does_nothing(workspace):
    stages, done = rerun_by(workspace, "homebody", "run")
    assert stages == []
    assert str(workspace / "reports/index.html") in done.stdout


def test_each_group_of_parameters_makes_stale_only_the_stages_that_take_it(workspace, monkeypatch):
    monkeypatch.chdir(workspace)
    monkeypatch.setenv("DVC_NO_ANALYTICS", "1")
    written, groups = Path("params.yaml").read_text(), {re.split("[.=]", override)[0] for override, _ in MARKED}
    assert set(Params.model_fields) - groups == {"profile", "ray", "simulator"}
    try:
        for override, stages in [*MARKED, ("profile=starter", [])]:
            Path("params.yaml").write_text(written)
            key, value = override.split("=")
            change = reduce(lambda inner, name: {name: inner}, key.split(".")[::-1], yaml.safe_load(value))
            configure(workspace, **change)
            write_fingerprints(read_params(Path("params.yaml")))
            with Repo() as repo:
                assert set(repo.status()) - {"fingerprints"} == set(stages), override
    finally:
        Path("params.yaml").write_text(written)


def test_push_and_pull_give_a_fresh_clone_the_dataset(workspace, tmp_path):
    call(workspace, "dvc", "remote", "add", "--default", "store", tmp_path / "store")
    call(workspace, "dvc", "push")
    git(workspace, "add", ".")
    git(workspace, "commit", "-m", "Run")
    git(tmp_path, "clone", workspace, "clone")
    call(tmp_path / "clone", "dvc", "pull")
    ours, theirs = (folder / "data/dataset" for folder in (workspace, tmp_path / "clone"))
    files = [file.relative_to(ours) for file in ours.rglob("*") if file.is_file()]
    assert sum(file.name == "motion.npz" for file in files) == 4
    assert filecmp.cmpfiles(ours, theirs, files, shallow=False) == (files, [], [])
    assert "Every stage is up to date" in call(tmp_path / "clone", "homebody", "run").stdout


def test_an_experiment_reruns_only_what_follows_and_dvc_and_mlflow_compare_it(workspace, prefect):
    (workspace / "mine.py").write_text(AGENT)
    changes = ["-S", "benchmark.own=['mine.py:agent']"]
    stages, _ = rerun_by(workspace, "dvc", "exp", "run", "--name", "with-mine", *changes, **prefect)
    assert stages == ["benchmark", "studies", "report"]
    diff = json.loads(call(workspace, "dvc", "metrics", "diff", "--json").stdout)["reports/metrics.json"]
    assert (diff["main.mine_agent.ssr.value"]["old"], diff["main.mine_agent.ssr.value"]["new"]) == (None, 1)
    plots = json.loads(call(workspace, "dvc", "plots", "show", "--json").stdout)
    (curve,) = plots["data"]["data/blender/curve.csv"]
    assert [int(point["step"]) for point in curve["content"]["data"]["values"]] == [0, 2, 4]

    parent, children = logged(workspace)
    assert parent.info.run_name == "with-mine, starter"
    assert parent.data.params["benchmark.own"] == "['mine.py:agent']"
    assert "main.mine_agent.gsr" in parent.data.metrics
    assert [stage for stage in STAGES if children[stage].data.tags["skipped"] == "false"] == stages
    seeds = children["seeds"]
    assert (seeds.data.params["seeds.limit"], seeds.data.metrics["plans"]) == ("24", 24)
    assert seeds.data.tags["dvc.outs.data/seeds"] == locked(workspace, "seeds")["data/seeds"]
    assert seeds.data.tags["mlflow.source.git.commit"] == git(workspace, "rev-parse", "HEAD~").strip()
    curve = mlflow_of(workspace).get_metric_history(children["train_blender"].info.run_id, "validation_loss")
    assert sorted(point.step for point in curve) == [0, 2, 4]
    (blender,) = mlflow_of(workspace).search_model_versions("name = 'homebody-blender'")
    assert blender.run_id == children["train_blender"].data.tags["first_logged_in"]
    assert (
        blender.tags["data_digest"] == json.loads((workspace / "data/blender/blender.json").read_text())["data_digest"]
    )
    assert folder_at(blender.source).is_file()


def test_mlflow_has_every_output_and_each_large_one_once(workspace):
    parent, children = logged(workspace)
    client, listed = mlflow_of(workspace), {}
    for run in children.values():
        outputs = json.loads((folder_at(run.info.artifact_uri) / "outputs.json").read_text())["content"]
        listed |= {output["path"]: output["uri"] for output in outputs}
    made = [file for top in ("data", "reports") for file in (workspace / top).rglob("*") if file.is_file()]
    assert set(listed) == {str(file.relative_to(workspace)) for file in made if "votes" not in file.parts}
    for path, uri in listed.items():
        _, holder, stored = uri.split("/", 2)
        assert filecmp.cmp(workspace / path, folder_at(client.get_run(holder).info.artifact_uri) / stored, False)
    runs = client.search_runs([parent.info.experiment_id])
    files = [file for run in runs for file in folder_at(run.info.artifact_uri).rglob("*") if file.is_file()]
    large = [file.read_bytes() for file in files if file.stat().st_size > 2**16]
    assert len(set(large)) == len(large) > 5


def test_plain_dvc_notices_changed_code_and_only_unchanged_tasks_are_kept(workspace, prefect):
    with (workspace / "tasks/verify.py").open("a") as source:
        source.write("# edited\n")
    before = set((workspace / ".homebody/tasks").iterdir())
    stages, done = rerun_by(workspace, "dvc", "repro", **prefect)
    assert stages == ["verify", "report"]
    assert len(set((workspace / ".homebody/tasks").iterdir()) - before) == 1
    assert "replays: 2 of 2 kept from an earlier run" in done.stderr


def test_three_people_vote_in_a_browser_and_dvc_publishes_the_majoritys_choice(workspace, prefect, browser):
    configure(workspace, verify={"by": "people"})
    before, (case,) = receipts(workspace), read_suite(workspace / "data/dataset/suites/main.json").cases
    assert "4 samples await votes at http://127.0.0.1:" in call(workspace, "dvc", "repro", status=255, **prefect).stderr

    restock(database := Database(workspace / "review"), workspace)
    checks = sorted((item for item in offered(database) if item.queue == "verification"), key=lambda one: one.key)
    database.media.mkdir()
    for check in checks:  # in the place of four renders
        shutil.copy(next((workspace / "reports/replays").glob("*.mp4")), database.media / check.film.name)
    # Of the test home's samples the suite's own is kept, so that the benchmark's cached tasks serve.
    others = (check for check in checks if check.sample != case.reference.id)
    first, second, third = sorted(others, key=lambda check: check.film.home.name != case.reference.home.name)
    ballots = {first.key: ["yy", "ny1", "yn5"], second.key: ["ny1", "ny2", "nn1"], third.key: ["yn5", "yy", "yy"]}
    with served(workspace) as (url, _):
        for number, name in enumerate(["First", "Second", "Third"]):
            with signed_in(browser, url, name) as page:
                for done, check in enumerate(checks, 1):
                    page.wait_for_selector("video:visible")
                    page.keyboard.type(ballots.get(check.key, ["yy"] * 3)[number] + "\n")
                    page.get_by_text(f"{done} done").wait_for()
    goal = assignment(case, 1).key
    import_votes(database, [("", Vote(goal, "First", Writing(plan="wave")))])

    call(workspace, "dvc", "repro", **prefect)
    rerun = [stage for stage, receipt in receipts(workspace).items() if receipt != before[stage]]
    assert rerun == [*STAGES[7:15], "studies", "report"]  # With awareness off, its first stage's output is the same.
    samples = pd.read_parquet(workspace / "data/dataset/samples.parquet")
    assert set(samples.id) == {case.reference.id, third.sample}
    assert set(samples.checked_by) == {"people"}
    assert len(pd.read_csv(workspace / "data/votes/verification.csv")) == 12
    parent, children = logged(workspace)
    assert parent.data.metrics["verification.accepted"] == 0.5
    assert parent.data.metrics["main.human.ssr"] == 1
    assert [n for name, n in children["studies"].data.metrics.items() if name.endswith(".verification")] == [4, 4, 4]
    assert "Alpha, on accepting" in (workspace / "reports/index.html").read_text()


def test_the_pipeline_flow_pauses_for_votes_and_goes_on_when_they_are_in(fresh, prefect):
    key, python = "verification-" + "0" * 20, shlex.quote(sys.executable)
    (fresh / "vote.py").write_text(
        "from flows.awaiting import stop_for_votes\n"
        f"if {key!r} not in open('data/votes/verification.csv').read():\n"
        f"    raise SystemExit(stop_for_votes('vote', {{{key!r}: 1}}))"
    )
    stages = {
        "last": {"cmd": "cp data/voted last", "deps": ["data/voted"], "outs": ["last"]},
        "vote": {"cmd": f"{python} vote.py && touch data/voted", "deps": ["data/votes"], "outs": ["data/voted"]},
        "fingerprints": yaml.safe_load((fresh / "dvc.yaml").read_text())["stages"]["fingerprints"],
    }
    (fresh / "dvc.yaml").write_text(yaml.safe_dump({"vars": [{"stage": "homebody stage"}], "stages": stages}))
    command = [BIN / "homebody", "run", "--wait"]
    with subprocess.Popen(command, cwd=fresh, env=LOCAL | prefect, stderr=subprocess.PIPE, text=True) as run:
        try:
            assert "Paused until the votes are in.\n" in run.stderr
            assert not (fresh / "last").exists()
            import_votes(
                Database(fresh / "review"), [("", Vote(key, "First", Verification(complete=True, valid=True)))]
            )
            assert run.wait(300) == 0
        finally:
            run.terminate()
    assert (fresh / "last").exists()
    runs = httpx.post(f"{prefect['PREFECT_API_URL']}/flow_runs/filter", json={"sort": "START_TIME_DESC"}).json()
    states = httpx.get(f"{prefect['PREFECT_API_URL']}/flow_run_states/", params={"flow_run_id": runs[0]["id"]}).json()
    assert [state["type"] for state in states][-4:] == ["RUNNING", "PAUSED", "RUNNING", "COMPLETED"]


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("homes.genrated=3", 'Did you mean "homes.generated"?'),
        ("agent.search=gready", 'Did you mean "greedy"?'),
        ("split.test=1.5", "it should be less than 1"),
        ("ray=127.0.0.1:99999", "no cluster answers"),
        ("homes.own=[gone.sh3d]", "gone.sh3d: cannot be read"),
    ],
)
def test_bad_settings_get_one_line_before_any_work(fresh, override, message):
    done = call(fresh, "homebody", "run", "--set", override, status=2)
    assert message in done.stderr
    assert done.stderr.count("\n") == 1
    assert not (fresh / "data").exists()


def test_init_overwrites_nothing_and_run_needs_a_workspace(fresh):
    assert "not empty" in call(fresh, "homebody", "init", ".", status=2).stderr
    assert "homebody init DIR" in call(fresh.parent, "homebody", "run", status=2).stderr


def test_the_flats_are_done_without_if_they_cannot_be_had(fresh, tmp_path):
    if Path("/usr/share/sweethome3d").exists():
        pytest.skip("Sweet Home 3D is installed here")
    configure(fresh, homes={"generated": 1})
    bare = {"PATH": str(tmp_path), "HOMEBODY_CACHE": str(tmp_path / "cache"), "HOMEBODY_SWEETHOME3D": ""}
    (tmp_path / "git").symlink_to(shutil.which("git"))
    done = call(fresh, "homebody", "stage", "homes", **bare)
    note = "Going on without Sweet Home 3D's homes, which cannot be fetched (this system has no apt-get)."
    assert note in done.stderr
    assert json.loads((fresh / "data/receipts/homes.json").read_text())["content"]["outcome"]["notes"] == [note]
