"""From RxR, generated routes or a published dataset to a folder of questions."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from homebody.awareness.observing import observe_guides
from homebody.awareness.questions import Built, Shown, write_questions
from homebody.awareness.rxr import Dropped, guides_file
from homebody.awareness.scenes import HOMES
from homebody.awareness.settings import FEWEST_PIXELS, MOST_PIXELS, Kind
from homebody.errors import InputError
from homebody.simulator.backends import load_simulator
from homebody.simulator.views import PIXELS

ROUTE_KINDS: tuple[Kind, ...] = ("panorama", "video")
PROGRESS_EVERY = 100

log = logging.getLogger(__name__)


def build_questions(
    source: Path,
    part: str,
    folder: Path,
    *,
    kinds: Sequence[Kind] = (),
    pixels: int = PIXELS,
    seed: int = 0,
    limit: int | None = None,
    scenes: Path | None = None,
    simulator: str = "builtin",
    body: Path | None = None,
    scan: str | None = None,
) -> Built:
    """Every kind that the source gives, unless some are named. `limit` counts instructions or episodes' stretches.

    `scan` keeps to one scene of RxR or of generated routes.
    """
    from homebody.hub.loading import check_part, is_dataset, load_dataset  # It brings pandas with it.

    if not FEWEST_PIXELS <= pixels <= MOST_PIXELS:
        raise InputError("pixels", f"cannot be {pixels}", f"Give {FEWEST_PIXELS} to {MOST_PIXELS}; the usual is 224.")
    offered: tuple[Kind, ...] = ("step",) if is_dataset(source) else ROUTE_KINDS
    if wrong := [kind for kind in kinds if kind not in offered]:
        raise InputError(source, f'gives no questions of the kind "{wrong[0]}"', f"Ask for {' or '.join(offered)}.")
    kinds = [kind for kind in offered if kind in kinds or not kinds]
    with closing(load_simulator(simulator)) as drawing:
        if is_dataset(source):
            from homebody.awareness.activities import observe_episodes

            check_part(part)
            items = observe_episodes(load_dataset(source), part, drawing, pixels, body)
        else:
            _check_split(source, part)
            items = observe_guides(source, part, scenes or source / HOMES, drawing, kinds, pixels, seed, scan)
        return write_questions(_counted(items, len(kinds), limit), folder, pixels, seed)


def _check_split(source: Path, part: str) -> None:
    if not (path := guides_file(source, part)).is_file():
        files = source.glob(guides_file(source, "*").name)
        splits = sorted(file.name.removeprefix("rxr_").partition("_guide")[0] for file in files)
        remedy = "Give RxR's folder, one from `homebody awareness routes`, or a published dataset."
        raise InputError(source, f"has no {path.name}", f"Give --part {' or '.join(splits)}." if splits else remedy)


def _counted(items: Iterable[Shown | Dropped], kinds: int, limit: int | None) -> Iterator[Shown | Dropped]:
    shown = 0
    for item in items:
        yield item
        if isinstance(item, Shown):
            shown += 1
            if shown % (PROGRESS_EVERY * kinds) == 0:
                log.info("Rendered %d instructions", shown // kinds)
            if limit and shown == limit * kinds:
                return
