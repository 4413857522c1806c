from pathlib import Path

from homebody.body.model import load_body
from homebody.homes.catalogue import GENERATED, load_home
from homebody.hub.mishaps import Mishap
from homebody.hub.records import Record
from homebody.hub.synthetic import synthetic_takes
from homebody.motion.capture.importing import import_files
from homebody.motion.library import write_take
from homebody.plans.seeds import seed_plans
from tasks.caching import Hashed, cached_as, outbox


class Takes(Record):
    folder: Path
    failed: tuple[Mishap, ...] = ()
    remarks: tuple[str, ...] = ()


@cached_as(lambda parameters: f"import up to {parameters['files'][-1].name}")
def import_batch(files: list[Path], contents: list[Hashed]) -> Takes:
    """`contents` are the files that can be read, and those beside them that bear on the result."""
    report = import_files(files, folder := outbox(), load_body())
    return Takes(
        folder=folder,
        failed=tuple(Mishap.of(str(failure.file), failure.error) for failure in report.failed),
        remarks=tuple(f"{remark.file}: {remark.text}" for remark in (*report.skipped, *report.notes)),
    )


@cached_as("synthetic actor {person}")
def act_out(person: int, seconds: float, seed: int) -> Takes:
    body, folder = load_body(), outbox()
    for take in synthetic_takes(seed_plans(), load_home(f"{GENERATED}0", seed), body, person, seconds):
        write_take(take, body, folder / f"{take.name}.npz")
    return Takes(folder=folder)
