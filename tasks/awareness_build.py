import time
from contextlib import suppress
from pathlib import Path

from homebody.awareness.building import build_questions
from homebody.awareness.corpus import NoRoutesError, write_routes
from homebody.awareness.questions import NoQuestionsError
from homebody.awareness.settings import Kind, Language
from homebody.hub.homes import StoredHome
from homebody.hub.pool import Part
from homebody.hub.records import Record
from tasks.caching import Hashed, cached_as, outbox


class Rendered(Record):
    folder: Path
    seconds: float


@cached_as("routes in {home.name}")
def describe_home(
    home: StoredHome, part: Part, routes: int, first: int, languages: tuple[Language, ...], seed: int
) -> Path | None:
    """A folder laid out as RxR is, unless the home has no room for a route."""
    with suppress(NoRoutesError):
        write_routes({part: [str(home.path)]}, folder := outbox(), routes, seed, languages, first)
        return folder
    return None


@cached_as("render {split} questions at {pixels} px")
def render_questions(
    source: Path,
    split: str,
    pixels: int,
    seed: int,
    simulator: str,
    kinds: tuple[Kind, ...] = (),
    limit: int | None = None,
    scenes: Path | None = None,
    content: Hashed | None = None,
    scan: str | None = None,
) -> Rendered | None:
    """`content` is for the cache's key. A folder of `describe_home` needs none, as its name is a hash."""
    folder, began = outbox(), time.monotonic()
    with suppress(NoQuestionsError):
        build_questions(
            source,
            split,
            folder,
            kinds=kinds,
            pixels=pixels,
            seed=seed,
            limit=limit,
            scenes=scenes,
            simulator=simulator,
            scan=scan,
        )
        return Rendered(folder=folder, seconds=time.monotonic() - began)
    return None
