"""What the two tasks have in common: how a network is taught, and how it is examined."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Protocol, TypeVar

import torch

from homebody.arrays import Array
from homebody.metrics.intervals import Estimate
from homebody.networks.weights import Stored
from homebody.training.loop import seeded

Network = TypeVar("Network", bound=Stored)
Examined = TypeVar("Examined", bound=Stored, contravariant=True)
Row = dict[str, Estimate]


class Exam(Protocol[Examined]):
    """A result is an array with a row for each test case."""

    title: str
    note: str

    def result(self, network: Examined, seed: int, device: torch.device) -> Array: ...

    def scores(self, results: Array, less: Array | None = None) -> Row:
        """Of one result for each seed, or of their paired difference from others."""

    def baselines(self, seeds: range) -> dict[str, Row]:
        """The rows that need no network."""

    def draw(self, networks: Mapping[str, Examined], seed: int, path: Path) -> None:
        """A picture of what each makes of some test cases."""


def untrained(build: Callable[[], Network], seed: int) -> Network:
    """The network from which training with this seed starts."""
    with seeded(seed):
        return build().eval()
