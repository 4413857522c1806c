"""What commands print. Users' text is never read as markup."""

import json
import logging
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.console import Console


class Stream:
    """Standard output or standard error. `--help` prints to neither, and so need not import rich."""

    def __init__(self, stderr: bool) -> None:
        self._stderr = stderr

    @cached_property
    def console(self) -> "Console":
        from rich.console import Console

        return Console(stderr=self._stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)

    def print(self, text: str) -> None:
        self.console.print(text)


say, notices = Stream(stderr=False).print, Stream(stderr=True)

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def emit_json(value: object) -> None:
    print(json.dumps(value, allow_nan=False))


def show_notices() -> None:
    """Send the library's log to standard error, which leaves standard output to the result."""
    logger = logging.getLogger("homebody")
    logger.handlers, logger.propagate = [logging.StreamHandler()], False
    logger.setLevel(logging.INFO)
