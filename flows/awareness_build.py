from collections.abc import Iterator, Sequence
from pathlib import Path

from prefect import flow
from prefect.futures import PrefectFuture

from flows import paths
from flows.batches import gathered
from flows.receipts import Outcome
from homebody.awareness.corpus import join_routes
from homebody.awareness.gathering import join_questions
from homebody.awareness.rxr import guides_file, scene_shares
from homebody.awareness.settings import RXR_SPLITS, BuildSettings
from homebody.errors import InputError
from homebody.hub.homes import StoredHome
from homebody.hub.pool import PARTS, Part
from homebody.hub.records import read_record, write_record
from tasks.awareness_build import Rendered, describe_home, render_questions
from tasks.caching import Hashed

Job = PrefectFuture[Rendered | None]


@flow
def awareness_build(seed: int, simulator: str, enabled: bool, build: BuildSettings) -> Outcome:
    """Describe routes in the homes, and render the awareness questions"""
    if not enabled:
        write_record(paths.AWARENESS / "off.json", "awareness.enabled is false")
        return Outcome(summary="nothing built: awareness.enabled is false", metrics={})
    split = read_record(paths.SPLIT_HOMES, dict[Part, list[StoredHome]])
    homes = [(part, home) for part in PARTS for home in split[part][: getattr(build.homes, part)]]
    described = _described(homes, build, seed)
    for part in PARTS:
        spare = split[part][(count := getattr(build.homes, part)) :]
        while count and spare and not described[part]:  # A part of few homes may begin with one that is too small.
            homes.append((part, spare.pop(0)))
            described[part] = _described(homes[-1:], build, seed, len(homes) - 1)[part]
    routes = join_routes([folder for folders in described.values() for folder in folders], paths.ROUTES)
    jobs = {part: list(_jobs(part, described[part], build, seed, simulator)) for part in PARTS}
    built = {part: join_questions(_folders(part, gathered(part, jobs[part])), paths.QUESTIONS / part) for part in PARTS}
    counts = {f"{part}.{kind}": count for part, one in built.items() for kind, count in one.questions.items()}
    bare, dropped = len(homes) - len(routes), sum(one.dropped for one in built.values())
    notes = [f"{bare} of {len(homes)} homes have no room for a route."] if bare else []
    notes += [f"{dropped:,} records gave no question. Each part's dropped.jsonl says why."] if dropped else []
    total = sum(one.routes for one in routes)
    return Outcome(
        summary=f"{total} routes in {len(routes)} homes; {sum(counts.values()):,} questions",
        metrics={"routes": total, "dropped": dropped, **counts, **_resolutions(split["test"], build, seed, simulator)},
        notes=tuple(notes),
    )


def _described(
    homes: Sequence[tuple[Part, StoredHome]], build: BuildSettings, seed: int, first: int = 0
) -> dict[Part, list[Path]]:
    jobs = (
        describe_home.submit(home, part, build.routes, number * build.routes, build.languages, seed)
        for number, (part, home) in enumerate(homes, first)
    )
    made = list(zip(homes, gathered("homes described", jobs), strict=True))
    return {part: [folder for (its, _), folder in made if folder and its == part] for part in PARTS}


def _jobs(part: Part, described: Sequence[Path], build: BuildSettings, seed: int, simulator: str) -> Iterator[Job]:
    common = build.pixels, seed, simulator
    if limit := getattr(build.episodes, part):
        tables = Hashed.of(*sorted(paths.DATASET.glob("*.parquet")))
        yield render_questions.submit(paths.DATASET, part, *common, limit=limit, content=tables)
    if not build.rxr.folder:
        yield from (render_questions.submit(folder, part, *common) for folder in described)
    elif limit := getattr(build.rxr.instructions, part):
        rxr, split, scenes = build.rxr.folder.expanduser(), RXR_SPLITS[part], build.rxr.scenes.expanduser()
        guides = Hashed.of(guides_file(rxr, split))
        for scan, share in scene_shares(guides.path, limit).items():
            yield render_questions.submit(rxr, split, *common, limit=share, scenes=scenes, content=guides, scan=scan)


def _folders(part: str, rendered: Sequence[Rendered | None]) -> list[Path]:
    if not (folders := [one.folder for one in rendered if one]):
        remedy = "Give it more or larger homes, through split and awareness.build.homes, or switch awareness off."
        raise InputError("awareness.build", f"the {part} part gives no question", remedy)
    return folders


def _resolutions(homes: Sequence[StoredHome], build: BuildSettings, seed: int, simulator: str) -> dict[str, float]:
    """The seconds of rendering at each size. The routes are new ones, so no cache holds the answers at one size."""
    if not build.resolutions.pixels:
        return {}
    described = _described([("test", home) for home in homes[: build.resolutions.homes]], build, seed + 1)["test"]
    seconds = {}
    for pixels in dict.fromkeys(build.resolutions.pixels):
        jobs = (render_questions.submit(one, "test", pixels, seed, simulator, ("panorama",)) for one in described)
        rendered = gathered(f"homes at {pixels} px", jobs)
        join_questions(_folders("test", rendered), paths.RESOLUTIONS / str(pixels))
        seconds[f"render_s.{pixels}"] = sum(one.seconds for one in rendered if one)
    return seconds
