"""How tasks are cached and retried. A task is keyed by its stage's code and by its own arguments."""

import logging
import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, ParamSpec, Self, TypeVar

from prefect import Task, task
from prefect.client.schemas.objects import State, TaskRun
from prefect.context import TaskRunContext
from prefect.logging.loggers import task_run_logger
from pydantic_core import to_json

from homebody.errors import HomebodyError, InputError
from homebody.hub.records import Record, file_digest
from homebody.storage import digest, write_text

# The environment carries these to the workers: the digest of the stage's code, and its page in MLflow.
CODE_VARIABLE, PAGE_VARIABLE = "HOMEBODY_STAGE_CODE", "HOMEBODY_STAGE_PAGE"
RETRIES = 2

P = ParamSpec("P")
R = TypeVar("R")
log = logging.getLogger("homebody.pipeline")


class Hashed(Record):
    """A file or a folder as a task's argument, so that its content is part of the cache key."""

    path: Path
    sha256: str

    @classmethod
    def of(cls, path: Path, *companions: Path) -> Self:
        files = sorted(path.iterdir()) if path.is_dir() else [path]
        return cls(path=path, sha256=digest(*map(file_digest, [*files, *companions])))

    @classmethod
    def tree(cls, path: Path, files: Sequence[Path]) -> Self:
        """By the names and the content of some files, at any depth in a folder."""
        return cls(path=path, sha256=digest(*map(str, files), *map(file_digest, files)))


def cached(function: Callable[P, R]) -> Task[P, R]:
    return cached_as(function.__name__.replace("_", " "))(function)


def cached_as(name: str | Callable[..., str]) -> Callable[[Callable[P, R]], Task[P, R]]:
    """For a task that is run on many batches. Its arguments fill the fields of `name`, to tell its runs apart."""
    return task(
        task_run_name=name,
        cache_key_fn=_checked_key,
        persist_result=True,
        result_serializer="json",
        retries=RETRIES,
        retry_condition_fn=_worth_retrying,
        on_completion=[_seal],
    )


def outbox() -> Path:
    """The running task's own empty folder. It lies with the cached results, which outlive a stage's outputs."""
    folder = _stored("files", _own_key())
    shutil.rmtree(folder, ignore_errors=True)  # what an interrupted try left
    folder.mkdir(parents=True)
    return folder


def checkpoint_file() -> Path:
    """Where the running task keeps its training's progress, which a later try of the same task finds again."""
    return _stored("checkpoints", f"{_own_key()}.safetensors")


def _own_key() -> str:
    context = TaskRunContext.get()
    assert context, "only a task has files of its own"
    return _key(context, context.parameters)


def _key(context: TaskRunContext, arguments: dict[str, Any]) -> str:
    return digest(os.environ[CODE_VARIABLE], context.task.name, to_json(arguments))


def _checked_key(context: TaskRunContext, arguments: dict[str, Any]) -> str:
    """An entry is kept only if it is as its task left it. Otherwise Prefect finds none, and runs the task."""
    key = _key(context, arguments)
    if _stored(key).exists() and not _is_intact(key):
        log.warning("  A cached result of %s is damaged or unfinished, and is made again.", context.task.name)
        _stored(key).unlink(missing_ok=True)
    return key


def _is_intact(key: str) -> bool:
    with suppress(OSError, InputError):
        return _stored("seals", key).read_bytes() == _content(key).encode()
    return False


def _seal(task: Task[..., Any], run: TaskRun, state: State[Any]) -> None:
    task_run_logger(run, task).info("In MLflow: %s", os.environ[PAGE_VARIABLE])
    if state.name != "Cached":
        record: Any = state.data
        key = Path(record.metadata.storage_key).name
        write_text(_stored("seals", key), _content(key))


def _content(key: str) -> str:
    files = [_stored(key), *sorted(filter(Path.is_file, _stored("files", key).rglob("*")))]
    return digest(*(file.relative_to(_stored()).as_posix() for file in files), *map(file_digest, files))


def _stored(*parts: str) -> Path:
    return Path(os.path.relpath(os.environ["PREFECT_LOCAL_STORAGE_PATH"]), *parts)  # so that the workspace can be moved


def _worth_retrying(task: object, run: object, state: State[Any]) -> bool:
    return not isinstance(state.result(raise_on_failure=False), HomebodyError)
