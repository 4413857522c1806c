"""`homebody init`: copy the pipeline's workspace out of the installed package."""

import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from homebody.cli.output import say
from homebody.errors import InputError

PARTS = (".dvc/.gitignore", ".dvc/config", ".gitignore", "dvc.yaml", "params.yaml", "prefect.yaml", "flows", "tasks")


def command(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Make a workspace in which to run and change the pipeline."""
    if not shutil.which("git"):
        raise InputError("git", "not installed, and DVC keeps its history in it", "Install git.")
    original = template()
    try:
        if folder.exists() and any(path.name not in (".git", ".venv") for path in folder.iterdir()):
            raise InputError(folder, "not empty", "Name a new or empty folder.")
        (folder / ".dvc").mkdir(parents=True)
        for part in PARTS:
            if (original / part).is_dir():
                shutil.copytree(original / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
            else:
                shutil.copyfile(original / part, folder / part)
    except OSError as error:
        raise InputError(folder, f"cannot be made a workspace ({error.strerror})", "Name another folder.") from error
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
    say(f"Made a workspace. Its settings are in params.yaml. Next: cd {shlex.quote(str(folder))} && homebody run")


def template() -> Path:
    """The checkout that Homebody is installed from in editable mode, or else the copy that came with the wheel."""
    from importlib import metadata

    source = Path(__file__).parents[2]
    if source.name == "src" and (source.parent / "dvc.yaml").is_file():
        return source.parent
    for file in metadata.files("homebody") or ():
        if file.match("share/homebody/dvc.yaml"):
            return Path(str(file.locate())).parent
    raise InputError("homebody", "installed without its workspace files", "Install it again with pip.")
