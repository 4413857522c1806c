"""Reading files as people save them, and writing files whole or not at all."""

import codecs
import errno
import hashlib
import json
import os
import secrets
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np
import yaml
from numpy.typing import ArrayLike

from homebody.arrays import Array
from homebody.errors import InputError, WriteError

MAX_TEXT_BYTES = 32 * 2**20
MAX_NESTING = 64
MAX_ARRAY_BYTES = 4 * 2**30


def cache_folder() -> Path:
    """Where downloads, prepared homes and model calls are kept: `HOMEBODY_CACHE`, or the user's cache."""
    if named := os.environ.get("HOMEBODY_CACHE"):
        return Path(named).expanduser()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "homebody"


def digest(*parts: str | bytes) -> str:
    """A SHA-256 over the parts, in which their boundaries count."""
    hashes = (hashlib.sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return hashlib.sha256(b"".join(hashes)).hexdigest()


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """A temporary path with the same suffix, which replaces `path` if the block ends well."""
    partial = path.with_name(f".{secrets.token_hex(6)}.partial{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield partial
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        remedy = "Make room, and try again." if error.errno in (errno.ENOSPC, errno.EDQUOT) else "Check the folder."
        raise WriteError(path, f"cannot be written ({error.strerror or error})", remedy) from error


def write_text(path: Path, text: str) -> None:
    with atomic(path) as partial:
        partial.write_text(text, "utf-8", newline="\n")


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, indent=1, ensure_ascii=False, allow_nan=False) + "\n")


def write_arrays(path: Path, arrays: Mapping[str, ArrayLike]) -> None:
    """A compressed npz whose bytes depend on the arrays alone, not on the clock."""
    with atomic(path) as partial, zipfile.ZipFile(partial, "w") as archive:
        for name, values in arrays.items():
            entry = zipfile.ZipInfo(f"{name}.npy")
            entry.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(entry, "w", force_zip64=True) as file:
                np.lib.format.write_array(file, np.asarray(values), allow_pickle=False)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except FileNotFoundError as error:
        raise InputError(path, "no such file", "Check the path.") from error
    except OSError as error:
        raise InputError(path, f"cannot be read ({error.strerror or error})", "Check the path.") from error
    if len(content) > limit:
        raise InputError(path, f"larger than the limit of {limit // 2**20} MiB", "Split it into smaller files.")
    return content


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    return decoded(read_bytes(path, limit), path)


def decoded(content: bytes, path: Path, legacy: str = "cp1252") -> str:
    """UTF-8, UTF-16 with its mark, or else the `legacy` encoding, with any kind of line ending."""
    encodings = ["utf-16"] if content[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else ["utf-8-sig", legacy]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(path, "not a text file", "Save it as UTF-8 text.")


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> Any:
    """One YAML document. Aliases, repeated keys and deep nesting are refused."""
    try:
        _check_yaml_shape(text, path)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}", f"not valid YAML ({error.problem})", "Correct it there.") from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(path, f"not valid YAML ({' '.join(str(error).split())})", "Correct it.") from error


def _check_yaml_shape(text: str, path: Path) -> None:
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_NESTING or isinstance(event, yaml.AliasEvent):
            cause = f"nested deeper than {MAX_NESTING} levels" if depth > MAX_NESTING else "aliases are not supported"
            line = f", line {event.start_mark.line + 1}" if event.start_mark else ""
            raise InputError(f"{path}{line}", cause, "Write it out plainly.")


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f'"{key.value}" is given twice', problem_mark=key.start_mark)
            seen.add(key.value)
            if key.tag == "tag:yaml.org,2002:bool":  # YAML 1.1 would read the key `on` as true
                key.tag = "tag:yaml.org,2002:str"
        return super().construct_mapping(node, deep)


def read_arrays(path: Path) -> dict[str, Array]:
    """Every array of an npz. Pickled ones are refused."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_ARRAY_BYTES:
                raise ValueError(f"it unpacks to more than {MAX_ARRAY_BYTES // 2**30} GiB")
        with np.load(path, allow_pickle=False) as arrays:
            return dict(arrays)
    except FileNotFoundError as error:
        raise InputError(path, "no such file", "Check the path.") from error
    except (
        OSError,
        ValueError,
        EOFError,
        RuntimeError,
        SyntaxError,
        TokenError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise InputError(path, f"not a readable npz file ({error})", "Copy or make it again.") from error


def check_format(where: object, found: object, newest: int) -> None:
    """Refuse a stored file that has no format number, or one from a later Homebody."""
    if not isinstance(found, int):
        raise InputError(where, "has no format number, so Homebody did not write it", "Check the path.")
    if found > newest:
        raise InputError(where, f"has format {found}, and this Homebody reads up to {newest}", "Upgrade Homebody.")
