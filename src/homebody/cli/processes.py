"""Starting other programs so that none outlives its use."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from homebody.cli.serving import LOOPBACK
from homebody.errors import InputError

SERVER_START_S = 180
STOP_S = 5
POLL_S = 0.05
Environment = Mapping[str, str]


def can_fork() -> bool:
    """Whether a process may copy itself once torch is imported. Neither macOS's libraries nor CUDA allow it."""
    return sys.platform == "linux" and not any(map(os.path.exists, ("/dev/nvidiactl", "/dev/dxg", "/dev/kfd")))


def interrupt_on_termination() -> None:
    """`kill` and a closed terminal then unwind the program as Ctrl-C does."""
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) == signal.SIG_DFL and threading.current_thread() is threading.main_thread():
            signal.signal(ending, signal.default_int_handler)


def run_program(command: Sequence[str], env: Environment, stdout: int | None = subprocess.DEVNULL) -> int:
    """Run a Python module to its end. Progress and errors come on standard error, so only that is shown by default."""
    with started(command, env, stdout) as process:
        return process.wait()


@contextmanager
def started(
    command: Sequence[str], env: Environment, stdout: int | None, stderr: int | None = None, fds: Sequence[int] = ()
) -> Iterator[subprocess.Popen[bytes]]:
    """A Python module that does not outlive the block, and neither does anything that it started."""
    interrupt_on_termination()
    arguments = [sys.executable, "-m", *command]
    with subprocess.Popen(arguments, env=env, stdout=stdout, stderr=stderr, pass_fds=fds) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                stop(process.pid)


def stop(pid: int) -> None:
    """End a process and all below it, by force if they take too long."""
    import psutil

    def runs(process: psutil.Process) -> bool:
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        return False

    try:
        family = [top := psutil.Process(pid), *top.children(recursive=True)]
    except psutil.NoSuchProcess:
        return
    for end in (psutil.Process.terminate, psutil.Process.kill):
        for member in family:
            with suppress(psutil.NoSuchProcess):
                end(member)
        deadline = time.monotonic() + STOP_S
        with suppress(KeyboardInterrupt):  # a second Ctrl-C only hastens it
            while (family := list(filter(runs, family))) and time.monotonic() < deadline:
                time.sleep(POLL_S)


@dataclass(frozen=True)
class Server:
    name: str
    process: subprocess.Popen[bytes]
    log: Path

    def check(self) -> None:
        if self.process.poll() is not None:
            raise InputError(self.log, f"{self.name} has stopped", "Read that file for the cause.")

    def wait_for(self, url: str) -> None:
        deadline = time.monotonic() + SERVER_START_S
        while not answers(url):
            self.check()
            if time.monotonic() > deadline:
                raise InputError(self.log, f"{self.name} did not start", "Read that file for the cause.")
            time.sleep(4 * POLL_S)


@contextmanager
def server(name: str, command: Sequence[str], env: Environment, log: Path) -> Iterator[Server]:
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as output, started(command, env, output.fileno(), subprocess.STDOUT) as process:
        yield Server(name, process, log)


def answers(url: str, within_s: float = 10) -> bool:
    """Whether a web server is there. A refusal is an answer too, as is a certificate that only its client knows."""
    import ssl
    from http.client import HTTPException
    from urllib.error import HTTPError, URLError
    from urllib.parse import urlsplit
    from urllib.request import ProxyHandler, build_opener

    try:
        parts = urlsplit(url)
        direct = [ProxyHandler({})] if parts.hostname == LOOPBACK else []
        build_opener(*direct).open(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}", None, within_s)
    except URLError as error:
        return isinstance(error, HTTPError) or isinstance(error.reason, ssl.SSLError)
    except (OSError, ValueError, HTTPException):
        return False
    return True


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])
