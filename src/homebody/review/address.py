"""Where a workspace's review page is, for messages and personal links."""

from pathlib import Path

DEFAULT_PORT = 8765
FILE = "address.txt"


def address(folder: Path) -> str:
    """Where it was last served, or else where it will be by default."""
    return file.read_text("utf-8").strip() if (file := folder / FILE).exists() else f"http://127.0.0.1:{DEFAULT_PORT}/"


def note_address(folder: Path, url: str) -> None:
    from homebody.storage import write_text  # `homebody --help` imports this module, and need not wait for numpy

    write_text(folder / FILE, f"{url}\n")
