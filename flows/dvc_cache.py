"""Keeping DVC from restoring a damaged output. It trusts its cache, whose files are the outputs by another name."""

import hashlib
import logging
from pathlib import Path

from homebody.cli.workspace import STATE

CACHE = Path(".dvc/cache/files/md5")
CHECKED = STATE / "cache-checked"

log = logging.getLogger("homebody.pipeline")


def drop_damaged() -> None:
    """Of the files written since the last check. DVC then runs their stages again, as it does for any that it lacks."""
    if not CACHE.is_dir():
        return
    since = CHECKED.stat().st_mtime_ns if CHECKED.exists() else 0
    STATE.mkdir(exist_ok=True)
    (begun := CHECKED.with_suffix(".begun")).touch()
    for file in CACHE.glob("??/*"):
        name = file.parent.name + file.name.removesuffix(".dir")
        if not file.name.endswith(".tmp") and file.stat().st_mtime_ns >= since and _md5(file) != name:
            log.warning("DVC's copy of an output is damaged, and is made again: %s", file)
            file.unlink()
    begun.replace(CHECKED)


def _md5(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, lambda: hashlib.md5(usedforsecurity=False)).hexdigest()
