"""The errors that a user is meant to read. The command line prints them without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class HomebodyError(Exception):
    """Something that the user can put right."""


class InputError(HomebodyError):
    """Bad input: where it is, what is wrong and what to do. Exit status 2."""

    def __init__(self, where: object, cause: str, remedy: str = "") -> None:
        super().__init__(str(where), cause, remedy)
        self.where, self.cause, self.remedy = str(where), cause, remedy

    def __str__(self) -> str:
        return f"{self.where}: {self.cause.rstrip('.')}. {self.remedy}".rstrip()


class WriteError(InputError):
    """A file that cannot be written. It says nothing about the input, so no item is ever set aside for it."""


class UnservableError(HomebodyError):
    """A goal, plan or step that cannot be carried out in this home. Exit status 1."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A "Did you mean" remedy naming the closest known word, or nothing when none is close."""
    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.7)
    return f'Did you mean "{by_folded[close[0]]}"?' if close else ""
