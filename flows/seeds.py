from prefect import flow

from flows import paths
from flows.receipts import Outcome
from homebody.errors import InputError
from homebody.hub.records import write_record
from homebody.hub.settings import SeedSettings
from homebody.plans.reading import write_plans
from tasks.caching import Hashed
from tasks.seeds import read_seeds


@flow
def seeds(seeds: SeedSettings) -> Outcome:
    """Read the seed activities"""
    programs, own = seeds.programs(), [Hashed.tree(path, files) for path, files in seeds.sources().items()]
    found = read_seeds(Hashed.of(programs) if programs else None, seeds.limit, own)
    if not found.plans:
        raise InputError("seeds.limit", "leaves no activity", "Raise it, or name your plans in seeds.own.")
    write_plans(found.plans, paths.SEEDS)
    write_record(paths.DROPPED, found.dropped)
    lost = sum(dropped.lost for dropped in found.dropped)
    return Outcome(
        summary=f"{len(found.plans)} activities from {'; '.join(sorted({plan.source for plan in found.plans}))}",
        metrics={"plans": len(found.plans), "steps": sum(len(plan.steps()) for plan in found.plans), "lost": lost},
        notes=(f"{lost} steps or plans could not be read. {paths.DROPPED} says why.",) if lost else (),
    )
