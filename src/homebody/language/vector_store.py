"""Collections of one model's vectors on disk. A new collection takes what it can from the latest of them."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from homebody.arrays import Array
from homebody.errors import InputError
from homebody.storage import cache_folder, check_format, digest, read_arrays, write_arrays

FORMAT = 1
CONSULTED = 16

log = logging.getLogger(__name__)


class VectorStore:
    def __init__(self, model: str) -> None:
        self._folder = cache_folder() / "embeddings" / "texts" / digest(model)

    def collection(self, name: str) -> Array | None:
        return _read(self._folder / f"{name}.npz").get("vectors")

    def known(self, keys: Sequence[str]) -> dict[str, Array]:
        wanted, found = set(keys), dict[str, Array]()
        with suppress(OSError):
            for path in sorted(self._folder.glob("[!.]*.npz"), key=lambda one: -one.stat().st_mtime)[:CONSULTED]:
                stored = _read(path)
                pairs = zip(map(str, stored.get("keys", ())), stored.get("vectors", ()), strict=True)
                found |= {key: vector for key, vector in pairs if key in wanted}
        return found

    def keep(self, name: str, keys: Sequence[str], vectors: Array) -> None:
        try:
            write_arrays(self._folder / f"{name}.npz", {"format": FORMAT, "keys": np.array(keys), "vectors": vectors})
        except InputError as error:
            log.warning("Embeddings will be computed again next time: %s", error)


def _read(path: Path) -> Mapping[str, Array]:
    """Nothing of a file that is missing or damaged."""
    with suppress(InputError, KeyError):
        stored = read_arrays(path)
        check_format(path, int(stored["format"]), FORMAT)
        return {name: stored[name] for name in ("keys", "vectors")}
    return {}
