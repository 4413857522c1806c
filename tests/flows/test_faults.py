"""What a stage does when it is killed, when its cache is damaged, when the disk is full and when a home is bad."""

import json
import os
import shutil
import subprocess

import pytest

from tests.workspaces import BIN, LOCAL, call, configure, eventually, locked, mlflow_of, processes_in


def homes_in(workspace):
    return {file.name: file.read_bytes() for file in (workspace / "data/homes").glob("*.npz")}


def test_after_dvc_is_killed_nothing_runs_on_and_only_unfinished_batches_are_done_again(fresh, finished, tmp_path):
    configure(fresh, workers=1, homes={"generated": 4, "sweethome": False})
    uncached, seals = {"HOMEBODY_CACHE": str(tmp_path / "cache")}, fresh / ".homebody/tasks/seals"
    with subprocess.Popen([BIN / "dvc", "repro", "homes"], cwd=fresh, env=LOCAL | uncached) as dvc:
        try:
            eventually(lambda: any(seals.glob("[!.]*")))
        finally:
            dvc.kill()
    eventually(lambda: not processes_in(fresh), 60)
    done = len(list(seals.glob("[!.]*")))
    assert done < 4
    assert not (fresh / "data/homes").exists()
    assert f"homes: {done} of 4 kept from an earlier run" in call(fresh, "dvc", "repro", "homes", **uncached).stderr
    assert len(homes_in(fresh)) == 4
    assert homes_in(finished).items() < homes_in(fresh).items()
    assert sorted(run.info.status for run in mlflow_of(fresh).search_runs(["1"])) == ["FINISHED", "KILLED"]


def test_damaged_entries_of_dvcs_cache_and_the_tasks_are_made_again(workspace, finished, prefect):
    tasks = workspace / ".homebody/tasks"
    first, second = tasks.glob("files/*/generated-*.npz")
    output = workspace / "data/homes" / first.name
    for name in (first, output):  # the second is DVC's copy too, which it keeps read-only and so trusts
        name.chmod(0o644)
        os.truncate(name, 1000)
        name.chmod(0o444)
    (tasks / second.parent.name).write_text('{"metadata": ')
    done = call(workspace, "dvc", "repro", "homes", **prefect)
    assert "DVC's copy of an output is damaged" in done.stderr
    assert homes_in(workspace) == homes_in(finished)
    assert done.stderr.count("A cached result of prepare_home is damaged") == 2
    assert locked(workspace, "homes") == locked(finished, "homes")


def test_one_bad_home_is_set_aside_and_two_of_two_stop_the_stage(workspace, prefect):
    for name in ("bad.sh3d", "worse.glb"):
        (workspace / name).write_text("no home")
    done = call(workspace, "homebody", "stage", "homes", HOMEBODY_SET='["homes.own=[bad.sh3d]"]', **prefect)
    assert "1 of the homes could not be prepared (bad.sh3d)" in done.stderr
    (failure,) = json.loads((workspace / "data/homes/failed.json").read_text())["content"]
    assert (failure["where"], len(homes_in(workspace))) == ("bad.sh3d", 2)
    both = '["homes.own=[bad.sh3d, worse.glb]"]'
    done = call(workspace, "homebody", "stage", "homes", status=2, HOMEBODY_SET=both, **prefect)
    assert "1 more of 2 failed, which is over 10%" in done.stderr
    assert not (workspace / "data/homes").exists()


def test_a_full_disk_stops_the_stage_and_leaves_no_part_of_a_file(fresh, prefect, tmp_path):
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("this system does not let a test mount a small disk of its own")
    configure(fresh, homes={"generated": 2, "sweethome": False})
    (fresh / ".homebody/tasks").mkdir(parents=True)
    script = "mount -t tmpfs -o size=100k tmpfs .homebody/tasks && homebody stage homes; echo $?; "
    script += "find .homebody/tasks -name '*.npz'"
    done = subprocess.run(
        ["unshare", "-rm", "sh", "-c", script], cwd=fresh, env=LOCAL | prefect, capture_output=True, text=True
    )
    assert done.stdout == "2\n", done.stderr
    assert done.stderr.endswith("cannot be written (No space left on device). Make room, and try again.\n")
    assert not (fresh / "data/homes").exists()
