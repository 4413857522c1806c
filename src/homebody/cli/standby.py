"""What the stages of one run share, so that they do not each start it: Prefect's server, and the standby.

DVC starts a program for each stage, and importing torch, transformers, Prefect and MLflow takes ten seconds. The
standby, `flows/standby.py`, imports them once and copies itself for each stage that `hand_over` sends it.
"""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from homebody.cli.output import notices
from homebody.cli.processes import POLL_S, Environment, can_fork, started
from homebody.cli.workspace import STATE, environment, prefect_server
from homebody.errors import HomebodyError

STANDBY = "HOMEBODY_STANDBY"
"""The standby's socket. Empty where there can be none, and each stage then imports for itself."""
SHARED = (STANDBY, "PREFECT_API_URL")
BAD_INPUT = 2


@contextmanager
def shared(env: Environment) -> Iterator[dict[str, str]]:
    """The environment for the stages of one run."""
    with ExitStack() as server, ExitStack() as stack:  # A stage that is ended tells the server, so that goes last.
        address = ""
        if can_fork():
            folder = stack.enter_context(TemporaryDirectory(prefix="homebody-"))  # which only its owner can enter
            with socket.socket(socket.AF_UNIX) as listener:
                listener.bind(address := f"{folder}/standby")
                listener.listen()
                command = ["flows.standby", str(listener.fileno())]
                stack.enter_context(started(command, env, subprocess.DEVNULL, fds=[listener.fileno()]))
        yield server.enter_context(prefect_server(env)) | {STANDBY: address}


def hand_over(stage: str, env: Environment) -> int:
    """The stage's exit status. It writes to this process's standard error, and ends if this process does."""
    with socket.socket(socket.AF_UNIX) as connection, suppress(OSError, ValueError):
        connection.connect(env[STANDBY])
        socket.send_fds(connection, [b"\0"], [sys.stderr.fileno()])
        connection.sendall(json.dumps([stage, dict(env)]).encode() + b"\n")
        return int(connection.makefile().readline())
    notices.print("The process that starts the stages has ended.")
    return 1


def shared_under_dvc(env: Environment) -> dict[str, str] | None:
    """Under plain `dvc repro`, the first stage starts what is shared, for as long as DVC runs. None without DVC."""
    import psutil

    for parent in psutil.Process().parents()[:2]:  # a shell may stand between
        with suppress(psutil.Error):
            if any(Path(word).name == "dvc" for word in parent.cmdline()[:3]):
                return {**env, **_kept_for(parent.pid, parent.create_time(), env)}
    return None


def _kept_for(pid: int, born: float, env: Environment) -> dict[str, str]:
    note = STATE / f"shared-{pid}-{born:.0f}.json"
    if not note.exists():
        keeper = subprocess.Popen([sys.executable, "-m", __name__, str(pid), note], env=env, stdout=subprocess.DEVNULL)
        while not note.exists():
            if keeper.poll() is not None:
                raise SystemExit(keeper.returncode)
            time.sleep(POLL_S)
    variables: dict[str, str] = json.loads(note.read_bytes())
    return variables


def _keep(pid: int, note: Path) -> None:
    import psutil

    from homebody.storage import write_json

    with suppress(psutil.NoSuchProcess, KeyboardInterrupt):
        dvc = psutil.Process(pid)
        with shared(environment()) as env:
            write_json(note, {name: env[name] for name in SHARED})
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())  # whoever reads DVC's need not wait for it
            try:
                while dvc.is_running() and dvc.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(4 * POLL_S)
            finally:
                note.unlink(missing_ok=True)


if __name__ == "__main__":
    try:
        _keep(int(sys.argv[1]), Path(sys.argv[2]))
    except HomebodyError as error:
        notices.print(str(error))
        sys.exit(BAD_INPUT)
