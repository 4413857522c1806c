"""Where a stage's tasks run on one machine: in processes that begin as copies of the stage's, with its imports done."""

import multiprocessing
import os
import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Thread
from typing import Any, Self
from uuid import UUID, uuid4

import cloudpickle
from prefect import Task
from prefect.context import SyncClientContext, serialize_context
from prefect.futures import PrefectConcurrentFuture, PrefectFuture, PrefectFutureList
from prefect.task_engine import run_task_sync
from prefect.task_runners import TaskRunner

from homebody.cli.processes import can_fork, stop


class Workers(TaskRunner[PrefectConcurrentFuture[Any]]):
    """Prefect's own pool starts each process afresh, which takes ten seconds in every stage."""

    def __init__(self, pool: ProcessPoolExecutor | None = None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._pool = pool

    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        """The flow travels with each task, and its pool cannot."""
        return type(self), ()

    def duplicate(self) -> Self:
        return type(self)(self._pool)

    def submit(
        self,
        task: Task[..., Any],
        parameters: dict[str, Any],
        wait_for: Iterable[PrefectFuture[Any]] | None = None,
        dependencies: dict[str, Any] | None = None,
    ) -> PrefectConcurrentFuture[Any]:
        assert self._pool and not wait_for, "only a stage's flow submits tasks, and it passes them values"
        job = cloudpickle.dumps((task, parameters, serialize_context()))
        return PrefectConcurrentFuture(run := uuid4(), self._pool.submit(_work, run, job))

    def map(
        self, task: Task[..., Any], parameters: dict[str, Any], wait_for: Iterable[PrefectFuture[Any]] | None = None
    ) -> PrefectFutureList[Any]:
        return super().map(task, parameters, wait_for)


@contextmanager
def local_workers(count: int) -> Iterator[Workers]:
    """To be entered before Prefect has started a thread. An error ends the tasks that are under way."""
    context = multiprocessing.get_context("fork" if can_fork() else "spawn")
    with ProcessPoolExecutor(count, context, _prepare) as pool:
        if can_fork():
            pool.submit(int).result()  # which makes all the copies
        try:
            yield Workers(pool)
        except BaseException:
            for worker in multiprocessing.active_children():
                stop(worker.pid or 0)
            raise


def _prepare() -> None:
    """Ctrl-C reaches every process of the terminal. A worker is stopped from above, or ends when its stage has."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.SIG_DFL)

    def follow() -> None:
        if stage := multiprocessing.parent_process():
            stage.join()
            os._exit(1)

    Thread(target=follow, daemon=True).start()


@cache
def _connect() -> ExitStack:
    """One client for all of a worker's tasks. Each would make its own, which takes longer than many a task."""
    (held := ExitStack()).enter_context(SyncClientContext.get_or_create())
    return held


def _work(run: UUID, job: bytes) -> Any:
    _connect()
    task, parameters, context = cloudpickle.loads(job)
    return run_task_sync(task, run, parameters=parameters, return_type="state", context=context)
