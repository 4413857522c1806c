"""Workspaces of a tiny size, and the programs that the pipeline's tests run in them."""

import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import yaml

STAGES = ["seeds", "homes", "motions", "split", "generate", "train_blender", "align", "verify", "publish"]
STAGES += ["train_planner", "train_motion", "train_evaluators", "benchmark", "downstream"]
STAGES += ["awareness_build", "train_awareness", "awareness_eval", "navigation", "studies", "report"]
TINY = {
    "seeds": {"limit": 24},
    "homes": {"generated": 2, "sweethome": False},
    "motions": {"synthetic_actors": 3, "synthetic_s": 5, "own": ["broken.bvh"]},
    "blender": {"width": 32, "layers": 1, "training": {"steps": 4, "validate_every": 2}},
    "split": {"validation": 0, "test": 0.5},
    "generate": {"rounds": 1, "attempts": 2, "options": 3},
    "align": {"train": 1, "validation": 0, "test": 3, "dynamic": 0, "per_goal": 1},
    "publish": {"main_cases": 1, "dynamic_cases": 0, "wording_cases": 1},
    "evaluators": {
        name: {"width": 8, "training": {"steps": 4, "validate_every": 2}} for name in ("classifier", "encoder")
    },
    **{group: {"enabled": False} for group in ("planner", "diffusion", "downstream", "awareness")},
    "benchmark": {"agents": ["actor"]},
    "report": {"storyboards": 1, "longest_s": 1},
}
LOCAL = {name: value for name, value in os.environ.items() if not name.startswith(("PREFECT_", "MLFLOW_"))}
BIN = Path(sys.executable).parent
LOCAL["PATH"] = f"{BIN}{os.pathsep}{os.environ['PATH']}"


def call(folder, program, *arguments, status=0, **variables):
    done = subprocess.run(
        [BIN / program, *arguments], cwd=folder, env=LOCAL | variables, capture_output=True, text=True
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done


def configure(workspace, **groups):
    def merged(old, new):
        return old | {name: merged(old[name], new[name]) for name in new} if isinstance(new, dict) else new

    path = workspace / "params.yaml"
    path.write_text(yaml.safe_dump(merged(yaml.safe_load(path.read_text()), groups)))


def receipts(workspace):
    return {stage: (workspace / f"data/receipts/{stage}.json").read_text() for stage in STAGES}


def rerun_by(workspace, *command, **variables):
    before = receipts(workspace)
    done = call(workspace, *command, **variables)
    return [stage for stage, receipt in receipts(workspace).items() if receipt != before[stage]], done


def mlflow_of(workspace):
    os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
    from mlflow import MlflowClient

    return MlflowClient(f"sqlite:///{workspace}/.homebody/mlflow.db")


def logged(workspace):
    """The latest parent run, and its children by name."""
    client = mlflow_of(workspace)
    runs = client.search_runs([client.get_experiment_by_name("homebody").experiment_id], order_by=["end_time DESC"])
    parent = next(run for run in runs if "mlflow.parentRunId" not in run.data.tags)
    return parent, {
        run.info.run_name: run for run in runs if run.data.tags.get("mlflow.parentRunId") == parent.info.run_id
    }


def git(folder, *arguments):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *author, *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


def locked(workspace, stage):
    """DVC's hashes of the stage's outputs, but for its receipt and its traces, which hold times."""
    outputs = yaml.safe_load((workspace / "dvc.lock").read_text())["stages"][stage]["outs"]
    return {one["path"]: one["md5"] for one in outputs if not one["path"].startswith(("data/receipts", "data/traces"))}


def processes_in(workspace):
    return [one for one in psutil.process_iter(["cwd", "cmdline"]) if one.info["cwd"] == str(workspace)]


def eventually(condition, within_s=300):
    deadline = time.monotonic() + within_s
    while not (found := condition()):
        assert time.monotonic() < deadline, "it did not come about"
        time.sleep(0.1)
    return found
