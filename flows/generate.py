import random
from collections.abc import Iterator, Mapping, Sequence

from prefect import flow

from flows import paths
from flows.batches import batched, gathered
from flows.receipts import Outcome
from flows.traces import traced
from homebody.hub.generation.drafts import Draft, funnel
from homebody.hub.generation.settings import GenerateSettings
from homebody.hub.homes import StoredHome
from homebody.hub.pool import Entry, Part
from homebody.hub.records import read_record, write_record
from homebody.language.models import identify
from homebody.language.usage import Call
from tasks.caching import Hashed
from tasks.generate import Filters, draft_batch, screen_round

BATCH = 6


@flow
def generate(seed: int, generate: GenerateSettings, embedder: str, same_meaning: float) -> Outcome:
    """Make new activities from each part's own, and filter them"""
    seeds = read_record(paths.SPLIT_SEEDS, list[Entry])
    homes = read_record(paths.SPLIT_HOMES, dict[Part, list[StoredHome]])
    pool, rejected, calls, attempts = list(seeds), list[Draft](), list[Call](), 0
    write_record(paths.POOL, pool)
    # Each round works against a frozen pool, so the result does not depend on which worker finishes first.
    for number in range(1, generate.rounds + 1):
        frozen, model = Hashed.of(paths.POOL), identify(generate.model)
        filters = Filters(
            embedder=identify(embedder),
            scorer=identify(generate.scorer),
            max_similarity=generate.max_similarity,
            same_meaning=same_meaning,
        )
        batches = list(_batches(seeds, homes, generate.attempts, f"{seed} {number}"))
        drafting = (draft_batch.submit(frozen, *batch, model, filters, generate) for batch in batches)
        drafted = gathered(f"round {number}, batches", drafting)
        judged = screen_round.submit([draft for batch in drafted for draft in batch.drafts], filters).result()
        attempts += sum(len(batch) for _, _, batch in batches)
        calls += [call for batch in drafted for call in batch.calls]
        rejected += [draft for draft in judged if draft.rejected_by]
        pool += [draft.entry for draft in judged if not draft.rejected_by]
        write_record(paths.POOL, pool)
    write_record(paths.REJECTED, rejected)
    left = funnel(accepted := len(pool) - len(seeds), rejected)
    counts = {"attempts": attempts, "accepted": accepted, **{f"funnel/{name}": count for name, count in left.items()}}
    barren = f"{attempts - left['drafted']} of {attempts} attempts gave no tree. docs/generation.md says when that is."
    outcome = Outcome(
        summary=f"{accepted} new activities from {left['drafted']} drafts",
        metrics=counts,
        notes=(barren,) if attempts > left["drafted"] else (),
    )
    return traced("generate", outcome, calls)


def _batches(
    seeds: Sequence[Entry], homes: Mapping[Part, Sequence[StoredHome]], attempts: int, salt: str
) -> Iterator[tuple[Part, StoredHome, list[str]]]:
    """A round's attempts, shared among the parts as the seeds are. Each batch works in one of its part's homes."""
    for part, its_homes in homes.items():
        count = round(attempts * sum(entry.part == part for entry in seeds) / len(seeds))
        for batch in batched([f"{salt} {part} {index}" for index in range(count)], BATCH):
            yield part, random.Random(batch[0]).choice(its_homes), batch
