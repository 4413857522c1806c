from collections import Counter

from prefect import flow

from flows import paths
from flows.batches import settled
from flows.receipts import Outcome
from homebody.errors import InputError
from homebody.homes.catalogue import GENERATED, example_names, house_names
from homebody.homes.sweethome_source import ExamplesUnavailableError, find_jar
from homebody.hub.homes import StoredHome
from homebody.hub.linking import link
from homebody.hub.mishaps import Mishap, check_few
from homebody.hub.records import write_record
from homebody.hub.settings import HomeSettings
from tasks.caching import Hashed
from tasks.homes import prepare_home

FAILED = paths.HOMES.with_name("failed.json")
NAMED = 5


@flow
def homes(seed: int, homes: HomeSettings) -> Outcome:
    """Read or generate the homes, and place their props"""
    examples, notes = _examples() if homes.sweethome else ({}, [])
    own = {str(path): Hashed.of(*files) for path, files in homes.sources().items()}
    sources = {**examples, **own, **{f"{GENERATED}{number}": None for number in range(homes.generated)}}
    preparing = (prepare_home.submit(name, source, seed) for name, source in sources.items())
    results = dict(zip(sources, settled("homes", preparing), strict=True))
    failed = {name: Mishap.of(name, result) for name, result in results.items() if isinstance(result, BaseException)}
    check_few([mishap for name, mishap in failed.items() if name in own], len(own))
    check_few(list(failed.values()), len(sources))
    prepared = [result for result in results.values() if isinstance(result, StoredHome)]
    if failed and not prepared:
        raise next(iter(failed.values())).error()
    for name, count in Counter(home.name for home in prepared).most_common(1):
        if count > 1:
            raise InputError("homes.own", f'two homes are called "{name}"', "Rename one, or leave it out.")
    write_record(FAILED, list(failed.values()))
    stored = [home.model_copy(update={"path": paths.HOMES.with_name(home.path.name)}) for home in prepared]
    for cached, home in zip(prepared, stored, strict=True):
        link(cached.path, home.path)
    write_record(paths.HOMES, stored)
    if failed:
        first = ", ".join(list(failed)[:NAMED])
        notes.append(f"{len(failed)} of the homes could not be prepared ({first}). {FAILED} says why.")
    kinds = Counter("sweethome" if name in examples else "generated" for name in sources.keys() - own - failed.keys())
    kinds["own"] = len(own.keys() - failed)
    return Outcome(
        summary=f"{len(prepared)} homes: {kinds['generated']} generated, {kinds['sweethome']} of Sweet Home 3D's"
        + (f", {kinds['own']} of your own" if own else ""),
        metrics={"homes": len(prepared), "failed": len(failed), **dict(sorted(kinds.items()))},
        notes=tuple(notes),
    )


def _examples() -> tuple[dict[str, Hashed], list[str]]:
    """Sweet Home 3D's homes with their source, the slowest first, or else a note of why there are none."""
    try:
        return dict.fromkeys((*house_names(), *example_names()), Hashed.of(find_jar())), []
    except ExamplesUnavailableError as error:
        return {}, [f"Going on without {error.where}, which {error.cause}."]
