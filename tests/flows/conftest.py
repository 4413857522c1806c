import os
import subprocess
from contextlib import ExitStack, chdir
from unittest.mock import patch

import pytest
from filelock import FileLock

from homebody.cli.workspace import environment, prefect_server
from tests.workspaces import LOCAL, TINY, call, configure, git, processes_in


@pytest.fixture
def fresh(tmp_path):
    call(tmp_path, "homebody", "init", "my runs")
    return tmp_path / "my runs"


@pytest.fixture(scope="session")
def finished(tmp_path_factory, worker_id):
    """A workspace after one run, which the test processes make once between them and do not change."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "first run"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            call(folder.parent, "homebody", "init", folder)
            configure(folder, **TINY)
            (folder / "broken.bvh").write_text("HIERARCHY\nROOT Hips\n")
            git(folder, "add", ".")
            git(folder, "commit", "-m", "Start")
            call(folder, "homebody", "run")
            assert processes_in(folder) == []
    assert (folder / "reports/index.html").exists(), "the first run failed"
    return folder


@pytest.fixture(scope="module")
def workspace(finished, tmp_path_factory):
    """A copy of it, for one file's tests to go on in."""
    folder = tmp_path_factory.mktemp("copy") / "work space"
    subprocess.run(["cp", "-a", finished, folder], check=True)  # which keeps the hard links
    return folder


@pytest.fixture(scope="module")
def prefect(tmp_path_factory):
    """The variable that names a running Prefect server, which spares each run starting its own."""
    call(folder := tmp_path_factory.mktemp("prefect"), "homebody", "init", ".")
    with ExitStack() as stack:
        with chdir(folder), patch.dict(os.environ, LOCAL, clear=True):
            env = stack.enter_context(prefect_server(environment()))
        yield {"PREFECT_API_URL": env["PREFECT_API_URL"]}
