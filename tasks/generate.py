from collections.abc import Sequence
from functools import cache, lru_cache

from homebody.hub.generation.drafting import Drafter
from homebody.hub.generation.drafts import Draft
from homebody.hub.generation.novelty import Screen
from homebody.hub.generation.settings import GenerateSettings
from homebody.hub.homes import StoredHome
from homebody.hub.pool import Entry, Part
from homebody.hub.records import Record, read_record
from homebody.language.bertscore import BertScorer
from homebody.language.checkpoints import ModelId
from homebody.language.usage import Call
from tasks.caching import Hashed, cached, cached_as
from tasks.models import answered, embedding_model, language_model


class Filters(Record):
    embedder: ModelId
    scorer: ModelId
    max_similarity: float
    same_meaning: float

    def over(self, entries: Sequence[Entry]) -> Screen:
        models = embedding_model(self.embedder), _scorer(self.scorer.name)
        return Screen(entries, *models, self.max_similarity, self.same_meaning)


class Drafted(Record):
    drafts: list[Draft]
    calls: list[Call]


@cached_as("draft from attempt {seeds[0]} in {home.name}")
def draft_batch(
    pool: Hashed,
    part: Part,
    home: StoredHome,
    seeds: list[str],
    model: ModelId,
    filters: Filters,
    settings: GenerateSettings,
) -> Drafted:
    (entries, screen), writer = _frozen(pool, filters), language_model(model, settings.calls)
    with answered(writer) as calls:
        drafts = list(Drafter(entries, part, screen, writer, settings).drafts(home.load(), seeds))
    return Drafted(drafts=drafts, calls=calls)


@cached
def screen_round(drafts: list[Draft], filters: Filters) -> list[Draft]:
    """Each has been compared with the frozen pool. This compares them with one another."""
    return filters.over([]).admitting(drafts)


@lru_cache(1)
def _frozen(pool: Hashed, filters: Filters) -> tuple[list[Entry], Screen]:
    entries = read_record(pool.path, list[Entry])
    return entries, filters.over(entries)


@cache
def _scorer(name: str) -> BertScorer:
    return BertScorer(name)
