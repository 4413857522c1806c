"""The process that imports the libraries once for a run, and copies itself for each stage.

`homebody.cli.standby` starts it and sends it the stages. A copy has imported modules and nothing else: no model, no
connection and no thread, so a stage runs as it would in a process of its own.
"""

import gc
import json
import multiprocessing
import os
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import wait

from flows.sources import sources
from homebody.cli.processes import stop

# Those that the library imports only when it first needs them, which each worker would do again.
LIBRARIES = (
    "mlflow.store.tracking.sqlalchemy_store",
    "transformers.modeling_utils",
    "transformers.models.auto.modeling_auto",
    "transformers.models.auto.tokenization_auto",
    "peft",
    "bert_score",
)
WATCH_S = 1


def stand_by(listener: socket.socket) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the stage
    gc.disable()
    starter = os.getppid()
    for library in LIBRARIES:
        import_module(library)
    while os.getppid() == starter:
        if wait([listener], WATCH_S):
            with listener.accept()[0] as connection, suppress(ConnectionError, ValueError):
                connection.sendall(b"%d\n" % _attend(connection))


def _attend(connection: socket.socket) -> int:
    _, (errors,), *_ = socket.recv_fds(connection, 1, 1)
    stage, env = json.loads(connection.makefile().readline())
    os.environ.update(env)  # before Prefect is imported, which is when it reads its settings
    for module in ("flows.commands", "flows.stage", f"flows.{stage}"):
        with suppress(Exception):  # The stage meets the same error, and reports it.
            import_module(module)
    with suppress(Exception):
        sources(f"flows.{stage}", import_module("flows.fingerprints").ROOTS)  # which keeps what it has parsed
    gc.freeze()  # so that the copies go on sharing these pages
    copy = multiprocessing.get_context("fork").Process(target=_run, args=(stage, errors))
    copy.start()
    os.close(errors)
    if copy.sentinel not in wait([copy.sentinel, connection]) and copy.pid:
        stop(copy.pid)
    copy.join()
    return copy.exitcode or 0


def _run(stage: str, errors: int) -> None:
    os.dup2(errors, sys.stderr.fileno())
    signal.signal(signal.SIGINT, signal.default_int_handler)
    gc.enable()
    import_module("flows.commands").main(stage)


if __name__ == "__main__":
    stand_by(socket.socket(fileno=int(sys.argv[1])))
