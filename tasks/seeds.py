from homebody.hub.records import Record
from homebody.hub.shuffling import shuffled
from homebody.plans.losses import Dropped
from homebody.plans.reading import Reading, read_plans
from homebody.plans.seeds import seed_plans
from homebody.plans.tree import Plan
from tasks.caching import Hashed, cached


class Seeds(Record):
    plans: list[Plan]
    dropped: list[Dropped]


@cached
def read_seeds(programs: Hashed | None, limit: int | None, own: list[Hashed]) -> Seeds:
    """The plans of ActivityPrograms or the project's, and all of the user's."""
    reading = read_plans(programs.path) if programs else Reading(tuple(seed_plans()), ())
    plans = {plan.id: plan for plan in shuffled(reading.plans, lambda plan: plan.id, 0)[:limit]}
    dropped = list(reading.dropped)
    for source in own:
        reading, name = read_plans(source.path), source.path.name
        dropped += reading.dropped
        for plan in reading.plans:
            # A file's ids need only differ from one another.
            credit = {"source": plan.source or name, "licence": plan.licence or "not stated"}
            while plan.id in plans:
                plan = plan.model_copy(update={"id": f"{source.path.stem}-{plan.id}"})
            plans[plan.id] = plan.model_copy(update=credit)
    return Seeds(plans=list(plans.values()), dropped=dropped)
