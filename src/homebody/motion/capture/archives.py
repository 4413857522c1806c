"""An npz whose entries are read one by one, as plain data.

GRAB keeps its motion in pickled dictionaries, and unpickling can run any code. Here a pickle can name nothing but the
parts of a numpy array, and even those are inert stand-ins: the array is built afterwards, from its bytes.
"""

import io
import pickle
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from homebody.arrays import Array
from homebody.errors import InputError
from homebody.motion.capture.text import GET_IT_AGAIN, LARGEST_NUMBER, unpacked

MAX_ARCHIVE_BYTES = 2**30
MAX_ENTRY_BYTES = 256 * 2**20
_ARRAY_PARTS = {("numpy", "ndarray"), ("numpy", "dtype"), ("_codecs", "encode")} | {
    (f"numpy.{core}.multiarray", name) for core in ("core", "_core") for name in ("_reconstruct", "scalar")
}


class _Noted:
    """Keeps what a pickle would have passed to numpy."""

    def __init__(self, *arguments: Any) -> None:
        self.arguments, self.state = arguments, ()

    def __setstate__(self, state: Any) -> None:
        self.state = state


class _DataOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in _ARRAY_PARTS:
            raise pickle.UnpicklingError(f"it asks for {module}.{name}, and only arrays and plain values are read")
        return lambda *arguments: _Noted(*arguments)


def _plain(value: Any) -> Any:
    """An array of numbers, or the one thing in an array of objects. Anything else is plain already."""
    if not isinstance(value, _Noted):
        return value
    _, shape, kind, fortran, content = value.state or (1, (), value.arguments[0], False, value.arguments[1])
    code, order = kind.arguments[0], kind.state[1]
    if code.startswith("O"):
        (only,) = content
        return only
    text = content.arguments[0] if isinstance(content, _Noted) else content
    raw = text.encode("latin-1") if isinstance(text, str) else text
    return np.frombuffer(raw, order + code).reshape(shape, order="F" if fortran else "C")


def read_pickled(path: Path) -> dict[str, Any]:
    """A file that is one pickled dictionary, such as a fit of PROX's, read in the same way."""
    content = unpacked(path, MAX_ENTRY_BYTES)
    try:
        return {key: _plain(value) for key, value in _DataOnly(io.BytesIO(content), encoding="latin-1").load().items()}
    except MemoryError:
        raise
    except Exception as error:  # A damaged pickle can raise nearly any kind.
        raise InputError(path, f"not a pickled dictionary of arrays ({error})", GET_IT_AGAIN) from error


class Archive:
    def __init__(self, path: Path) -> None:
        self.path, self._entries = path, dict[str, Any]()
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(unpacked(path, MAX_ARCHIVE_BYTES)))
        except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
            raise InputError(path, f"truncated, or not an npz file ({error})", GET_IT_AGAIN) from error

    def __contains__(self, place: str) -> bool:
        return self._find(place) is not None

    def numbers(self, place: str) -> Array:
        """The array at a place such as "poses", or "body/params/transl" within dictionaries."""
        if (found := self._find(place)) is None:
            raise InputError(self.path, f'it has no "{place}"', GET_IT_AGAIN)
        values = np.asarray(found if isinstance(found, np.ndarray | int | float) else "")
        if values.dtype.kind not in "iuf" or not (np.abs(values := values.astype(float)) < LARGEST_NUMBER).all():
            raise InputError(self.path, f'"{place}" does not hold finite numbers', GET_IT_AGAIN)
        return values

    def text(self, place: str) -> str:
        """Empty if there is none."""
        found = self._find(place)
        value = found.item() if isinstance(found, np.ndarray) and found.size == 1 else found
        return value.decode("latin-1") if isinstance(value, bytes) else value if isinstance(value, str) else ""

    def _find(self, place: str) -> Any:
        name, *keys = place.split("/")
        if f"{name}.npy" not in self._zip.namelist():
            return None
        try:
            if name not in self._entries:
                self._entries[name] = self._read(f"{name}.npy")
            found = self._entries[name]
            for key in keys:
                found = _plain(found.get(key)) if isinstance(found, dict) else None
        except MemoryError:
            raise
        except Exception as error:  # A damaged pickle or array header can raise nearly any kind.
            raise InputError(self.path, f'"{name}" cannot be read ({error})', GET_IT_AGAIN) from error
        return found

    def _read(self, entry: str) -> Any:
        if self._zip.getinfo(entry).file_size > MAX_ENTRY_BYTES:
            raise ValueError(f"it unpacks to more than the limit of {MAX_ENTRY_BYTES // 2**20} MiB")
        file, npy = io.BytesIO(self._zip.read(entry)), np.lib.format
        read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
        shape, fortran, kind = read_header(file)
        if kind.hasobject:
            return _plain(_DataOnly(file, encoding="latin-1").load())
        return np.frombuffer(file.read(), kind).reshape(shape, order="F" if fortran else "C")
