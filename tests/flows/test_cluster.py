"""The mapped stages on a real Ray cluster."""

import os
import secrets
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.workspaces import BIN, LOCAL, configure, eventually, locked

# The first keeps every one of Ray's servers on loopback.
RAY = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
RAY |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex()}
STAGES = ("homes", "align", "publish")


@pytest.fixture
def cluster():
    with TemporaryDirectory(prefix="ray") as folder:  # pytest's own are too long for a socket's path
        command = [sys.executable, Path(__file__).parents[1] / "ray_cluster.py"]
        with subprocess.Popen(
            command,
            env=os.environ | RAY | {"RAY_TMPDIR": folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            yield process


def test_two_nodes_make_the_same_dataset_though_one_is_lost_in_the_middle_of_a_batch(
    workspace, finished, prefect, cluster
):
    address = cluster.stdout.readline().split()[0]
    configure(workspace, ray=address)
    shutil.rmtree(files := workspace / ".homebody/tasks")
    command = [BIN / "dvc", "repro", "--force", "--single-item", *STAGES]
    with subprocess.Popen(command, cwd=workspace, env=LOCAL | RAY | prefect, stderr=subprocess.PIPE, text=True) as dvc:
        try:
            eventually(lambda: len(list(files.glob("files/*/episodes"))) == 2 or dvc.poll() is not None)
            print(file=cluster.stdin, flush=True)
            said = dvc.communicate(timeout=600)[1]
        finally:
            dvc.terminate()
    assert dvc.returncode == 0, said
    assert [line.split(": ")[1] for line in said.splitlines() if "on Ray" in line] == ["2 nodes, 2 cores"] * 2 + [
        "1 node, 1 core"
    ]
    assert [locked(workspace, stage) for stage in STAGES] == [locked(finished, stage) for stage in STAGES]
