"""Finding Sweet Home 3D's jar, which holds the example homes and their furniture."""

import io
import logging
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from homebody.errors import InputError
from homebody.storage import atomic, cache_folder

logger = logging.getLogger(__name__)

VARIABLE = "HOMEBODY_SWEETHOME3D"
PACKAGE = "sweethome3d"
JAR = "usr/share/sweethome3d/sweethome3d.jar"
INSTALLED = Path("/", JAR)
TIMEOUT_S = 300


class ExamplesUnavailableError(InputError):
    """No copy of Sweet Home 3D is installed or named, and none could be fetched."""


def find_jar(download: bool = True) -> Path:
    """The copy that `HOMEBODY_SWEETHOME3D` names, an installed one, or Debian's, fetched once into the cache."""
    if named := os.environ.get(VARIABLE):
        return _named_jar(Path(named).expanduser())
    cached = cache_folder() / PACKAGE / INSTALLED.name
    for jar in (INSTALLED, cached):
        if jar.is_file():
            return jar
    try:
        if not download:
            raise _ToolError("no download was asked for")
        _fetch(cached)
    except _ToolError as error:
        remedy = f"Set {VARIABLE} to Debian's {PACKAGE} package or its jar, or use a home such as generated:0."
        raise ExamplesUnavailableError("Sweet Home 3D's homes", f"cannot be fetched ({error})", remedy) from error
    return cached


class _ToolError(Exception):
    """A program is missing or failed. The message is one line."""


def _named_jar(path: Path) -> Path:
    remedy = f"Set {VARIABLE} to {INSTALLED.name}, a folder that holds it, or Debian's {PACKAGE} package."
    if path.is_dir():
        found = [jar for jar in (path / INSTALLED.name, path / JAR) if jar.is_file()]
        if not (found := found or sorted(path.glob(f"{PACKAGE}_*.deb"))):
            raise InputError(path, f"holds no {INSTALLED.name}", remedy)
        path = found[-1]
    if not path.is_file():
        raise InputError(path, "no such file", remedy)
    if path.suffix != ".deb":
        return path
    status = path.stat()
    jar = cache_folder() / PACKAGE / f"{path.stem}-{status.st_size}-{status.st_mtime_ns}.jar"
    try:
        if not jar.is_file():
            _unpack(path, jar)
    except _ToolError as error:
        raise InputError(path, f"cannot be unpacked ({error})", remedy) from error
    return jar


def _fetch(jar: Path) -> None:
    """Download with the system's own apt, which needs no root for that and checks the package's signature."""
    logger.info("Fetching Sweet Home 3D's example homes (17 MB) with apt-get")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        try:
            _run("apt-get", "download", PACKAGE, folder=folder)
        except _ToolError:
            # The system's package lists are missing or stale, and only root can renew those.
            lists = jar.parent.absolute() / "lists"
            _make_folder(lists / "partial")
            private = ("-o", f"Dir::State::Lists={lists}", "-o", f"Dir::Cache={folder}", "-o", "Debug::NoLocking=1")
            _run("apt-get", *private, "update", folder=folder)
            _run("apt-get", *private, "download", PACKAGE, folder=folder)
        if not (packages := sorted(folder.glob("*.deb"))):
            raise _ToolError("apt-get left no package")
        _unpack(packages[0], jar)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _ToolError(f"{folder}: {error.strerror}") from error


def _unpack(package: Path, jar: Path) -> None:
    files = _run("dpkg-deb", "--fsys-tarfile", str(package.absolute()), folder=package.parent)
    try:
        with tarfile.open(fileobj=io.BytesIO(files)) as archive:
            content = archive.extractfile(f"./{JAR}")
            if content is None:
                raise KeyError(JAR)
            with atomic(jar) as partial:
                partial.write_bytes(content.read())
    except (KeyError, tarfile.TarError) as error:
        raise _ToolError(f"the package holds no {JAR}") from error


def _run(program: str, *arguments: str, folder: Path) -> bytes:
    if shutil.which(program) is None:
        raise _ToolError(f"this system has no {program}")
    try:
        done = subprocess.run(
            [program, *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT_S
        )
    except subprocess.TimeoutExpired as error:
        raise _ToolError(f"{program} took more than {TIMEOUT_S} s") from error
    if done.returncode:
        complaints = done.stderr.decode(errors="replace").strip().splitlines()
        raise _ToolError(f"{program}: {complaints[-1] if complaints else 'failed'}")
    return done.stdout
