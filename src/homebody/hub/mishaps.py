"""What went wrong with a few of many homes or samples, which a long stage notes and goes on from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb
from typing import Self

from homebody.errors import InputError
from homebody.hub.records import Record

TOLERATED = 0.1
"""The share that may go wrong, though one always may. More is taken for a fault of the run, not of the items."""


class Mishap(Record):
    where: str
    cause: str
    remedy: str

    @classmethod
    def of(cls, where: str, error: BaseException) -> Self:
        if isinstance(error, InputError):
            return cls(where=error.where, cause=error.cause, remedy=error.remedy)
        line = "".join(f" at {Path(one.filename).name}:{one.lineno}" for one in extract_tb(error.__traceback__)[-1:])
        return cls(where=where, cause=f"{type(error).__name__}{line} ({error})", remedy="Report it as a bug.")

    def error(self, further: str = "") -> InputError:
        return InputError(self.where, self.cause, f"{self.remedy} {further}".strip())


@contextmanager
def noting(mishaps: list[Mishap] | None, where: str) -> Iterator[None]:
    """Put a crash in the list, if there is one. Bad input and a full machine are not the item's doing, and pass."""
    try:
        yield
    except (InputError, MemoryError, OSError):
        raise
    except Exception as error:
        if mishaps is None:
            raise
        mishaps.append(Mishap.of(where, error))


def check_few(mishaps: Sequence[Mishap], tried: int) -> None:
    if len(mishaps) > max(1, TOLERATED * tried):
        raise mishaps[0].error(f"{len(mishaps) - 1} more of {tried} failed, which is over {TOLERATED:.0%}.")
