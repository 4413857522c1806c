"""Something that Homebody needs, and whether this machine has it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from homebody.errors import InputError


@dataclass(frozen=True)
class Need:
    what: str
    present: bool
    remedy: str = ""
    fetched: bool = False
    """Whether a run would download it."""
    only_for: str = ""
    """What it serves, if a run can do without it."""

    @property
    def blocks(self) -> bool:
        return not (self.present or self.fetched or self.only_for)

    @classmethod
    def unless_refused(cls, what: str, check: Callable[[], object], only_for: str = "") -> Self:
        try:
            check()
        except InputError as error:
            return cls(what=what, present=False, remedy=str(error), only_for=only_for)
        return cls(what=what, present=True, only_for=only_for)
