from collections.abc import Iterator, Sequence
from pathlib import Path

from prefect import flow

from flows import paths
from flows.batches import batched, gathered
from flows.receipts import Outcome
from homebody.hub.mishaps import check_few
from homebody.hub.motions import Shelf, shelve
from homebody.hub.records import write_record
from homebody.hub.settings import MotionSettings, with_sidecars
from homebody.motion.capture.importing import find_captures
from homebody.motion.capture.text import split_name
from homebody.motion.clip import FPS
from tasks.caching import Hashed
from tasks.motions import act_out, import_batch

BATCH = 40
SHARED_KINDS = ("asf", "json")
"""Skeletons and BABEL's labels, which serve the files of every batch."""


@flow
def motions(seed: int, motions: MotionSettings) -> Outcome:
    """Import capture, and make synthetic takes with the skills"""
    files = find_captures(motions.sources())
    importing = (
        import_batch.submit(batch, [Hashed.of(file) for file in with_sidecars(batch)]) for batch in _batches(files)
    )
    imported = gathered("batches imported", importing)
    mishaps = list(dict.fromkeys(mishap for batch in imported for mishap in batch.failed))
    check_few(mishaps, len(files))
    people = range(seed + 1, seed + 1 + motions.synthetic_actors)
    acted = gathered("synthetic actors", (act_out.submit(person, motions.synthetic_s, seed) for person in people))
    shelf = Shelf(
        captured=shelve((batch.folder for batch in imported), paths.CAPTURED),
        synthetic=shelve((batch.folder for batch in acted), paths.SYNTHETIC),
        failed=tuple(str(mishap.error()) for mishap in mishaps),
        remarks=tuple(dict.fromkeys(text for batch in imported for text in batch.remarks)),
    )
    write_record(paths.MOTIONS, shelf)
    stocks, failed = {"captured": shelf.captured, "synthetic": shelf.synthetic}, len(shelf.failed)
    return Outcome(
        summary="; ".join(
            f"{stock.takes} {kind} takes by {len(stock.actors)} actors, {stock.frames / FPS / 60:.1f} minutes"
            if stock.takes
            else f"no {kind} takes"
            for kind, stock in stocks.items()
        ),
        metrics={
            "failed_files": failed,
            **{f"{kind}_takes": stock.takes for kind, stock in stocks.items()},
            **{f"{kind}_frames": stock.frames for kind, stock in stocks.items()},
        },
        notes=(f"{failed} of the files could not be imported. {paths.MOTIONS} says why.",) if failed else (),
    )


def _batches(files: Sequence[Path]) -> Iterator[list[Path]]:
    shared = [file for file in files if split_name(file)[1] in SHARED_KINDS]
    for batch in batched([file for file in files if file not in shared], BATCH):
        yield [*shared, *batch]
