"""A batch of capture files into a library. A file that fails is reported, and the rest go on."""

import hashlib
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from homebody.body.model import Body
from homebody.errors import InputError
from homebody.motion.capture.index import Entry, Index
from homebody.motion.capture.reading import KINDS, Options, Reader
from homebody.motion.capture.text import split_name
from homebody.motion.library import Take, write_take

UNREAD_KINDS = ("c3d", "fbx", "htr", "trc", "pkl")
"""Capture that Homebody cannot read. In a folder these are reported, where other files are passed over."""
PAPERWORK = ("csv", "md")


@dataclass(frozen=True)
class Remark:
    file: Path
    text: str


@dataclass(frozen=True)
class Failure:
    file: Path
    error: InputError


@dataclass
class Report:
    written: list[Entry] = field(default_factory=list)
    """Each is in the folder, as its name with `.npz`."""
    failed: list[Failure] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    """Files that rightly hold no motion."""
    notes: list[Remark] = field(default_factory=list)
    """What was assumed of files that were imported."""


def find_captures(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the capture in and under the folders named, each once.

    A path that is missing, or a folder with no capture, stays in the list for `import_files` to report.
    """
    found: dict[str, Path] = {}
    for path in paths:
        inside = [
            Path(folder, name)
            for folder, _, names in os.walk(path)
            for name in names
            if split_name(Path(name))[1] in KINDS + UNREAD_KINDS
            and not any(part.startswith(".") for part in Path(folder, name).relative_to(path).parts)
        ]
        for file in sorted(inside) or [path]:
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def import_files(
    files: Sequence[Path],
    folder: Path,
    body: Body,
    options: Options | None = None,
    progress: Callable[[Sequence[Path]], Iterable[Path]] = iter,
) -> Report:
    """Write each file's takes to the folder, and add them to its index.

    ASF skeletons and BABEL's JSON among the files serve the others. A take that cannot be written, or a lack of memory,
    is no fault of a file's, and stops the import.
    """
    index, report = Index(folder), Report()
    reader = Reader(body, options or Options(), [file for file in files if split_name(file)[1] == "asf"])
    try:
        for file in progress(sorted(files, key=lambda file: split_name(file)[1] != "json")):
            try:
                takes = _read(file, reader, report)
            except InputError as error:
                report.failed.append(Failure(file, error))
                continue
            if takes:
                _write(takes, file, body, folder, index, report)
    finally:
        if report.written:
            index.write()
    return report


def _read(file: Path, reader: Reader, report: Report) -> list[Take]:
    kind = split_name(file)[1]
    if os.path.isdir(file):  # noqa: PTH112 (pathlib raises for a name that is too long)
        raise InputError(file, "no capture files in this folder", "Homebody looks for .bvh, .amc and .npz files.")
    if not os.path.isfile(file):  # noqa: PTH113
        raise InputError(file, "no such file", "Check the path.")
    if kind == "json":
        reader.babel.add(file)
    elif kind in PAPERWORK:
        report.skipped.append(Remark(file, "not capture"))
    elif kind != "asf":
        reading = reader(file)
        (report.notes if reading.takes else report.skipped).extend(Remark(file, note) for note in reading.notes)
        return reading.takes
    return []


def _write(takes: list[Take], file: Path, body: Body, folder: Path, index: Index, report: Report) -> None:
    with file.open("rb") as content:
        origin, sha256 = file.resolve(), hashlib.file_digest(content, "sha256").hexdigest()
    for take in takes:
        name = index.free_name(take.name, origin, sha256)
        if name != take.name:
            report.notes.append(Remark(file, f"written as {name}.npz, since {take.name}.npz is something else"))
        write_take(replace(take, name=name), body, folder / f"{name}.npz")
        labels = {key: getattr(take, key) for key in ("action", "description", "actor", "source", "licence")}
        report.written.append(Entry(name=name, frames=len(take.clip), file=str(origin), sha256=sha256, **labels))
        index.add(report.written[-1])
