"""Where a stage's tasks run when `ray` names a cluster. Its nodes see the workspace at the same path as this one."""

import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from flows.awaiting import StoppedError
from homebody.cli.output import counted
from homebody.cli.workspace import ONE_THREAD, PRIVATE, QUIET, WORKSPACE
from homebody.errors import InputError

if TYPE_CHECKING:
    from prefect.task_runners import TaskRunner

PASSED_ON = ("HOMEBODY_", "PREFECT_", "OPENAI_BASE_URL", "HF_HOME", "HF_HUB_OFFLINE", *PRIVATE, *QUIET, *ONE_THREAD)
# Ray shows a job's variables to all who can see the cluster, so each node has to have its own.
SECRET = ("_KEY", "_AUTH_STRING", "_PASSWORD", "_TOKEN", "_HEADERS")
CONNECT_S = 10

log = logging.getLogger("homebody.pipeline")


def check_cluster(address: str) -> None:
    """Ray itself would try for minutes to reach a head that is not there."""
    if not find_spec("prefect_ray"):
        raise InputError("ray", "prefect-ray is not installed", "pip install prefect-ray")
    host, _, port = address.rpartition(":")
    try:
        socket.create_connection((host.strip("[]"), int(port)), CONNECT_S).close()
    except (OSError, OverflowError, UnicodeError) as error:
        remedy = "Give the address that `ray start --head` printed, or null for this machine alone."
        raise InputError("ray", f"no cluster answers at {address}", remedy) from error


@contextmanager
def cluster_workers(address: str) -> Iterator["TaskRunner[Any]"]:
    """Ray runs a task again on another node when its own is lost, and the task's cache key is the same there."""
    import ray
    from prefect_ray import RayTaskRunner

    here = str(Path.cwd())
    passed = {name: os.environ[name] for name in os.environ if name.startswith(PASSED_ON) and not name.endswith(SECRET)}
    setting = {
        "env_vars": passed | {WORKSPACE: here, "PYTHONPATH": here},
        "worker_process_setup_hook": f"{__name__}.{enter_workspace.__name__}",
    }
    try:
        ray.init(address, runtime_env=setting, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
        remedy = "Run the pipeline on one of the cluster's nodes, with its Python, its Ray and its token."
        raise InputError("ray", f"cannot be joined ({str(error).splitlines()[0]})", remedy) from error
    try:
        nodes = [node for node in ray.nodes() if node["Alive"]]
        _check_reach({node["NodeManagerAddress"] for node in nodes})
        cores = round(sum(node["Resources"].get("CPU", 0) for node in nodes))
        log.info("  on Ray: %s, %s", counted(len(nodes), "node"), counted(cores, "core"))
        yield RayTaskRunner()
    except ray.exceptions.RayError as error:
        raise StoppedError(f"The cluster lost a batch for good: {str(error).strip().splitlines()[0]}") from error
    finally:
        ray.shutdown()


def enter_workspace() -> None:
    os.chdir(os.environ[WORKSPACE])


def _check_reach(machines: set[str]) -> None:
    host = urlsplit(os.environ["PREFECT_API_URL"]).hostname or ""
    if len(machines) > 1 and ip_address(socket.getaddrinfo(host, None)[0][4][0]).is_loopback:
        remedy = "Set it to a Prefect server that all the nodes can reach."
        raise InputError("PREFECT_API_URL", "is on loopback, and the cluster has other machines", remedy)
