"""`homebody export`: an episode, a dataset or a home, for other tools."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from homebody.cli.output import JsonFlag, emit_json, notices, say
from homebody.errors import InputError

BodyOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The SMPL-X model (.npz) that the episode was made with.")
]


class Format(StrEnum):
    AMASS = "amass"
    HUMANML3D = "humanml3d"
    BVH = "bvh"
    GLB = "glb"
    VIRTUALHOME = "virtualhome"
    HABITAT = "habitat"


Part = StrEnum("Part", ["train", "validation", "test"])


def command(
    source: Annotated[
        str, typer.Argument(metavar="DIR", help="An episode's folder or a dataset. For habitat, a home, as in `act`.")
    ],
    to: Annotated[Format, typer.Option(case_sensitive=False, help="The format. docs/export.md describes each.")],
    out: Annotated[
        Path,
        typer.Option(metavar="PATH", help="A new or empty folder. One episode may go to a .npz, .bvh, .glb or .txt."),
    ],
    part: Annotated[Part | None, typer.Option(case_sensitive=False, help="Only this part of a dataset.")] = None,
    sample: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this sample. Repeat for more.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the first N samples.")] = None,
    body: BodyOption = None,
    skeleton: Annotated[
        Path | None, typer.Option(metavar="NPY", help="For humanml3d: use the bone lengths of this file of joints.")
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="For habitat: chooses the props. The default is 0.")] = None,
    json: JsonFlag = False,
) -> None:
    """Write an episode, a dataset or a home in a format that other tools read, with its credits and licences."""
    episodes = {*Format} - {Format.HABITAT}
    for option, value, formats in (
        ("--part", part, episodes),
        ("--sample", sample or None, episodes),
        ("--limit", limit, episodes),
        ("--body", body, {Format.AMASS, Format.GLB}),
        ("--skeleton", skeleton, {Format.HUMANML3D}),
        ("--seed", seed, {Format.HABITAT}),
    ):
        if value is not None and to not in formats:
            raise InputError(option, f"is not for --to {to}", "Leave it out.")
    if to is Format.HABITAT:
        _export_home(source, seed or 0, out, json)
        return
    from rich.progress import track

    from homebody.hub.exports.items import Choice, find_items
    from homebody.hub.exports.writing import INDEX, export

    items = find_items(Path(source), Choice(part and part.value, sample or (), limit))
    if notices.console.is_terminal and items.count > 1:
        shown = track(items.each, "Exporting", items.count, console=notices.console, transient=True)
        items = replace(items, each=iter(shown))
    done = export(items, to.value, out, body, skeleton)
    terms = out / "README.md" if out.is_dir() else out.with_name(f"{out.name}.md")
    if json:
        counts = {"written": done.written, "left_out": done.left_out, "notes": done.note_count}
        emit_json({"out": str(out), "terms": str(terms), **counts})
        return
    for note in done.notes:
        notices.print(f"Note: {note}")
    if more := done.note_count - len(done.notes):
        notices.print(f"{more} more notes are in {out / INDEX if out.is_dir() else terms}")
    extent = f": {done.written} of {items.count} episodes" if items.count > 1 or done.left_out else ""
    say(f"Wrote {out}{extent}. Credits and licences are in {terms}")


def _export_home(name: str, seed: int, out: Path, json: bool) -> None:
    from homebody.homes.catalogue import load_home
    from homebody.simulator.habitat_files import DATASET_FILE, export_dataset

    scene = export_dataset(load_home(name, seed), out)
    if json:
        emit_json({"out": str(out), "scene": str(scene)})
    else:
        say(f"Wrote {scene}, in the dataset {out / DATASET_FILE}")
