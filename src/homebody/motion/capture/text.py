"""The bytes, lines and numbers of a capture file, plain or gzipped."""

import math
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from homebody.arrays import Array
from homebody.errors import InputError
from homebody.storage import decoded, read_bytes

MAX_TEXT_BYTES = 128 * 2**20
LARGEST_NUMBER = 1e9
GZIP_MARK = b"\x1f\x8b"
GET_IT_AGAIN = "Copy or export it again."


def split_name(path: Path) -> tuple[str, str]:
    """The stem and the kind: ("walk", "bvh") for `walk.BVH.gz`."""
    plain = Path(path.stem) if path.suffix.lower() == ".gz" else path
    return plain.stem, plain.suffix.lower().removeprefix(".")


def sequence_name(path: Path) -> str:
    """The stem, less the ending that tells AMASS's releases apart."""
    return re.sub(r"_(poses|stageii)$", "", split_name(path)[0])


def unpacked(path: Path, limit: int) -> bytes:
    """Gzip is known by its mark, since browsers unpack a download and keep its name."""
    content = read_bytes(path, limit)
    if not content.startswith(GZIP_MARK):
        return content
    whole = bytearray()
    while content.startswith(GZIP_MARK):
        stream = zlib.decompressobj(wbits=31)
        try:
            whole += stream.decompress(content, limit + 1 - len(whole))
        except zlib.error as error:
            raise InputError(path, f"the gzip data are damaged ({error})", GET_IT_AGAIN) from error
        if len(whole) > limit:
            raise InputError(path, f"unpacks to more than the limit of {limit // 2**20} MiB", "Split it up.")
        if not stream.eof:
            where = path if b"\0" in whole else at_line(path, whole.count(b"\n") + 1)
            raise InputError(where, "truncated: the gzip data end here", GET_IT_AGAIN)
        content = stream.unused_data
    return bytes(whole)


def read_lines(path: Path) -> list[str]:
    """Comments and names come in any code page, and Latin-1 reads them all."""
    return decoded(unpacked(path, MAX_TEXT_BYTES), path, "latin-1").replace("\x1a", "").split("\n")


def at_line(path: Path, line: int) -> str:
    return f"{path}, line {line}"


def number(word: str, path: Path, line: int) -> float:
    """Exporters that follow the locale write a decimal comma."""
    try:
        value = float(word.replace(",", "."))
    except ValueError:
        value = math.nan
    if not abs(value) < LARGEST_NUMBER:
        raise InputError(at_line(path, line), f'"{word[:40]}" is not a usable number', "Correct it, or export again.")
    return value


def table(rows: Sequence[str], lines: Sequence[int], columns: int, path: Path, what: str) -> Array:
    """Rows of as many numbers each. `lines` says where each row is, and `what` names a row in errors."""
    try:
        values = np.loadtxt(rows, ndmin=2, comments=None) if columns and all(rows) else np.zeros(0)
        if values.shape == (len(rows), columns) and (np.abs(values) < LARGEST_NUMBER).all():
            return values
    except ValueError:
        pass  # Read again below, slowly, to find the line.
    values = np.zeros((len(rows), columns))
    for index, (row, line) in enumerate(zip(rows, lines, strict=True)):
        words = row.split()
        if len(words) != columns:
            cut = "truncated: " if len(words) < columns and index == len(rows) - 1 else ""
            raise InputError(at_line(path, line), f"{cut}{what} has {len(words)} values, not {columns}", GET_IT_AGAIN)
        values[index] = [number(word, path, line) for word in words]
    return values
