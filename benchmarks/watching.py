"""Running a command of Homebody's, for its time, its memory and its stages' receipts."""

import json
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

HOMEBODY = Path(sys.executable).with_name("homebody")
WHOLE = "whole run"
EVERY_S = 1


class Watched(NamedTuple):
    seconds: float
    gib: dict[str, float]
    """The most that all its processes held at once, during each stage and in the `WHOLE`."""


def watched(arguments: Sequence[str], folder: Path, environment: Mapping[str, str]) -> Watched:
    """A page of memory that several processes share counts once (Linux's PSS)."""
    began, peaks = time.perf_counter(), defaultdict[str, float](float)
    process = psutil.Popen([HOMEBODY, *arguments], cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            gib = sum(one.memory_full_info().pss for one in family) / 2**30
            for name in (WHOLE, *filter(None, map(stage_of, family))):
                peaks[name] = max(peaks[name], gib)
        with suppress(psutil.TimeoutExpired):
            process.wait(EVERY_S)
    if process.returncode:
        raise SystemExit(f"homebody {' '.join(arguments)} ended with status {process.returncode}")
    return Watched(time.perf_counter() - began, peaks)


def stage_of(process: psutil.Process) -> str | None:
    words = process.cmdline()
    return words[3] if words[2:3] == ["stage"] else None


def receipts(folder: Path) -> dict[str, Any]:
    found = (json.loads(file.read_text())["content"] for file in (folder / "data/receipts").glob("*.json"))
    return {one["stage"]: one for one in sorted(found, key=lambda one: one["started"])}
