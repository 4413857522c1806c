"""Running a task over batches, with progress shown."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from prefect.futures import PrefectFuture

from homebody.errors import WriteError
from homebody.hub.progress import Progress

T = TypeVar("T")
log = logging.getLogger("homebody.pipeline")


def batched(items: Sequence[T], size: int) -> list[list[T]]:
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def gathered(what: str, futures: Iterable[PrefectFuture[T]]) -> list[T]:
    """The results in the order of submission, whichever worker finishes first."""
    return [future.result() for future in _in_turn(what, futures)]


def settled(what: str, futures: Iterable[PrefectFuture[T]]) -> list[T | BaseException]:
    """As `gathered`, with its error in the place of a task that failed, unless that is the machine's doing."""
    results: list[T | BaseException] = []
    for future in _in_turn(what, futures):
        results.append(result := future.result(raise_on_failure=False))
        is_final = future.state.is_completed() or future.state.is_failed()  # and not crashed
        if isinstance(result, WriteError | OSError | MemoryError) or not is_final:
            future.result()
    return results


def _in_turn(what: str, futures: Iterable[PrefectFuture[T]]) -> Iterator[PrefectFuture[T]]:
    submitted, progress = list(futures), Progress(log)
    for done, future in enumerate(submitted, 1):
        yield future
        progress.note("  %s: %d of %d", what, done, len(submitted))
    if reused := sum(future.state.name == "Cached" for future in submitted):
        log.info("  %s: %d of %d kept from an earlier run", what, reused, len(submitted))
