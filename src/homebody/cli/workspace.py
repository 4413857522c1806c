"""A workspace, and the programs that run in it: DVC, Prefect and MLflow, all local and with their telemetry off."""

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from homebody.cli.output import notices
from homebody.cli.processes import Environment, Server, answers, free_port, server
from homebody.cli.serving import LOOPBACK
from homebody.errors import InputError

STATE = Path(".homebody")
SERVED = STATE / "served.json"
"""While `homebody serve` runs, the variables that lead other commands to its servers."""
SERVING = STATE / "served.lock"
MLFLOW_PORT = 5050
MLFLOW_PAGE = "HOMEBODY_MLFLOW_PAGE"
"""Where a browser finds MLflow, if that is not at the tracking URI."""
WORKSPACE = "HOMEBODY_WORKSPACE"
"""For workers, Prefect's and Ray's, which start in folders of their own."""
PRIVATE = {
    "DO_NOT_TRACK": "1",
    "DVC_NO_ANALYTICS": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_UPDATE_CHECK": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
    "RAY_USAGE_STATS_ENABLED": "0",
}
QUIET = {
    "HF_HUB_VERBOSITY": "error",
    "MLFLOW_DISABLE_AGENT_HINT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_LOGGING_LEVEL": "ERROR",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
    "PYTHONWARNINGS": "ignore:resource_tracker",  # which reports the locks of workers that were interrupted
}
# The workers are processes. One thread each also makes sums come out the same on any number of cores.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def is_workspace() -> bool:
    return Path("dvc.yaml").is_file() and Path("flows").is_dir()


def check_workspace() -> None:
    if not is_workspace():
        raise InputError(Path.cwd(), "not a Homebody workspace", "Change to one, or make one: homebody init DIR")


def records_folder() -> Path:
    """Prefect's and MLflow's. A queued DVC experiment runs in a copy of the workspace, and records in the original."""
    return Path(os.environ.get("DVC_ROOT", ""), STATE).absolute()


def environment() -> dict[str, str]:
    """For programs started in the current folder, which must be a workspace. The user's own settings win."""
    check_workspace()
    local = {
        "MLFLOW_TRACKING_URI": f"sqlite:///{records_folder() / 'mlflow.db'}",
        "PREFECT_HOME": str(records_folder() / "prefect"),
        "PREFECT_LOCAL_STORAGE_PATH": str(STATE.absolute() / "tasks"),
    }
    own = {name: value for name, value in os.environ.items() if value or name not in local}
    path = os.pathsep.join(dict.fromkeys([str(Path(sys.executable).parent), *os.get_exec_path()]))
    return {**PRIVATE, **QUIET, **local, **served(), **own, **ONE_THREAD, "PATH": path}


def served() -> dict[str, str]:
    """Empty unless `homebody serve` runs in this workspace. The note of one that was killed does not count."""
    if not (note := records_folder() / SERVED.name).exists():
        return {}
    from filelock import FileLock, Timeout

    with suppress(Timeout), FileLock(note.with_name(SERVING.name), timeout=0):
        return {}
    with suppress(OSError, ValueError):
        return dict(json.loads(note.read_bytes()))
    return {}


def check_servers(env: Environment) -> None:
    """Those that the user named. Their clients would try for minutes before they said so."""
    prefect, mlflow = (env.get(variable, "") for variable in ("PREFECT_API_URL", "MLFLOW_TRACKING_URI"))
    if prefect and not re.match(r"https?://.+/api(/|$)", prefect):
        raise InputError("PREFECT_API_URL", "not the address of Prefect's API", "Write it as http://HOST:4200/api.")
    if re.fullmatch(r"[\w.-]+:\d+/?", mlflow):
        raise InputError("MLFLOW_TRACKING_URI", "has no scheme", f"Write it as http://{mlflow}.")
    for variable, url in {"PREFECT_API_URL": prefect, "MLFLOW_TRACKING_URI": mlflow}.items():
        if url.startswith("http") and not answers(f"{url.rstrip('/')}/health"):
            raise InputError(variable, "no server answers there", "Start it, or unset the variable to use a local one.")


@contextmanager
def turn() -> Iterator[None]:
    """One run at a time writes a workspace's outputs, and the others wait."""
    from filelock import FileLock, Timeout

    STATE.mkdir(exist_ok=True)
    lock = FileLock(STATE / "run.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        notices.print("Waiting for another run of this workspace to end.")
        lock.acquire(poll_interval=0.5)
    try:
        yield
    finally:
        lock.release()


@contextmanager
def prefect_server(env: Environment) -> Iterator[dict[str, str]]:
    """The environment, with a Prefect server in it: the one that it names, or one that lasts for the block."""
    check_servers(env)
    if env.get("PREFECT_API_URL"):
        yield dict(env)
        return
    port = free_port()
    env = {**env, "PREFECT_API_URL": f"http://{LOOPBACK}:{port}/api"}
    with start_prefect(env, port, "--no-ui") as prefect:
        prefect.wait_for(f"{env['PREFECT_API_URL']}/health")
        yield env


@contextmanager
def start_prefect(env: Environment, port: int, *options: str) -> Iterator[Server]:
    command = ["prefect", "--no-prompt", "server", "start", "--host", LOOPBACK, "--port", str(port), *options]
    with server("Prefect's server", command, env, STATE / "prefect.log") as prefect:
        yield prefect
