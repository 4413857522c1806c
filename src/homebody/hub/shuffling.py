"""Orders to draw in: a random one that is stable as a collection grows, and one in which groups take turns."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from homebody.storage import digest

T = TypeVar("T")


def shuffled(items: Iterable[T], name: Callable[[T], str], seed: int) -> list[T]:
    """The order depends on the names alone, so adding an item leaves the others in theirs."""
    return sorted(items, key=lambda item: digest(str(seed), name(item)))


def by_turns(groups: Iterable[Iterable[T]]) -> list[T]:
    """The first of each group, then the second of each, and so on."""
    placed = (pair for group in groups for pair in enumerate(group))
    return [item for _, item in sorted(placed, key=lambda pair: pair[0])]
