"""`homebody motions`: motion capture into a library of takes."""

from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from homebody.cli.output import JsonFlag, emit_json, notices, say
from homebody.errors import InputError

if TYPE_CHECKING:
    from homebody.motion.capture.importing import Report

app = typer.Typer(help="Bring motion capture onto the body.", no_args_is_help=True)

Axis = StrEnum("Axis", ["x", "y", "z"])


@app.command("import")
def import_motions(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="BVH, AMC, AMASS or GRAB files, or folders; also ASF and BABEL's JSON."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets <stem>.npz for each clip, and index.json.")],
    skeleton: Annotated[Path | None, typer.Option(metavar="ASF", help="The skeleton of the AMC files.")] = None,
    fps: Annotated[float | None, typer.Option(help="The true rate, where the files state none or a wrong one.")] = None,
    up: Annotated[Axis | None, typer.Option(case_sensitive=False, help="The files' up axis, if misjudged.")] = None,
    hand_model: Annotated[Path | None, typer.Option(metavar="NPZ", help="SMPL-X's file, for PCA hands.")] = None,
    action: Annotated[str | None, typer.Option(help="Label every clip with this action.")] = None,
    source: Annotated[str | None, typer.Option(help="Whom to credit for the clips.")] = None,
    licence: Annotated[str | None, typer.Option(help="The clips' terms.")] = None,
    json: JsonFlag = False,
) -> None:
    """Retarget capture to the body, at 30 frames a second and on the floor, and index it by action.

    A file that cannot be read is named and the rest are still imported. The exit status is then 2.
    """
    import numpy as np
    from rich.progress import track

    from homebody.body.model import load_body
    from homebody.motion.capture.importing import find_captures, import_files
    from homebody.motion.capture.labels import normalised
    from homebody.motion.capture.reading import Options
    from homebody.motion.capture.recording import checked_rate

    if fps is not None:
        checked_rate("--fps", fps, 0)
    axis = None if up is None else np.eye(3)["xyz".index(up)]
    options = Options(skeleton, fps, axis, hand_model, action and normalised(action), source, licence)
    console = notices.console
    report = import_files(
        find_captures(files),
        out,
        load_body(),
        options,
        lambda found: track(found, "Importing", console=console, transient=True, disable=not console.is_terminal),
    )
    if not (report.written or report.failed):
        why = f" ({report.skipped[0].text})" if report.skipped else ""
        raise InputError(files[0], f"no motion to import{why}", "Name .bvh, .amc or .npz files that hold some.")
    for failure in report.failed:
        notices.print(f"{_prefix(failure.file, failure.error)}{failure.error}")
    (_emit if json else _tell)(report, out)
    if report.failed:
        raise typer.Exit(2)


def _prefix(file: Path, error: InputError) -> str:
    """The fault may lie in another file, such as the skeleton."""
    return "" if error.where.startswith(str(file)) else f"{file}: "


def _emit(report: "Report", out: Path) -> None:
    from homebody.motion.capture.index import by_action

    emit_json(
        {
            "imported": [one.model_dump() | {"path": str(out / f"{one.name}.npz")} for one in report.written],
            "failed": [
                {"file": str(one.file), "where": one.error.where, "cause": one.error.cause, "remedy": one.error.remedy}
                for one in report.failed
            ],
            "skipped": [{"file": str(one.file), "why": one.text} for one in report.skipped],
            "notes": [{"file": str(one.file), "note": one.text} for one in report.notes],
            "actions": by_action(report.written),
        }
    )


def _tell(report: "Report", out: Path) -> None:
    from homebody.motion.capture.index import UNLABELLED
    from homebody.motion.clip import FPS

    for heading, remarks in {"Skipped": report.skipped, "Note": report.notes}.items():
        for one in remarks:
            say(f"{heading}: {one.file}: {one.text}")
    if report.written:
        actions = Counter(one.action or UNLABELLED for one in report.written)
        say("Actions: " + ", ".join(f"{name} {count}" for name, count in actions.most_common()))
    seconds = sum(one.frames for one in report.written) / FPS
    say(f"Takes written to {out}: {len(report.written)} ({seconds:.0f} s). Files that failed: {len(report.failed)}.")
