"""Dividing activities and homes into train, validation and test, before anything is generated from them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from homebody.arrays import Array
from homebody.errors import InputError
from homebody.hub.apart import clauses, kept_apart
from homebody.hub.families import families
from homebody.hub.homes import StoredHome
from homebody.hub.pool import PARTS, Entry, Part, by_goal, folded, wordings
from homebody.hub.records import Record
from homebody.hub.settings import SplitSettings
from homebody.hub.shuffling import by_turns, shuffled
from homebody.language.embedding import Embedder
from homebody.plans.tree import Plan

DEMONSTRATION_SHARE = 0.2
"""Of the seeds, at the most: the paper has 200 to 1,000 goals."""


class Split(Record):
    entries: list[Entry]
    dropped: dict[str, str]
    """Why each near-duplicate of another part's activity is left out, by its id."""


def split_plans(plans: Sequence[Plan], embedder: Embedder, settings: SplitSettings, seed: int) -> Split:
    """Each family goes to one part. What still comes close to another part is dropped."""
    texts = sorted({text for plan in plans for text in wordings(plan)})
    vectors = dict(zip(texts, embedder.stored_vectors(texts), strict=True))
    kin = shuffled(families(plans, vectors, settings.same_meaning), lambda family: family[0].id, seed)
    parts = _dealt("activity families", [len({folded(plan.goal) for plan in family}) for family in kin], settings)
    entries = [
        Entry(plan=plan, part=part, family=family[0].id)
        for family, part in zip(kin, parts, strict=True)
        for plan in family
    ]
    entries = _reworded(entries, vectors, settings.same_meaning)
    # Of two that clash the later gives way: a composed goal to a plain one, and else training to evaluation.
    entries.sort(key=lambda entry: (bool(clauses(entry.plan.goal)), -PARTS.index(entry.part)))
    judged = kept_apart([], entries, embedder, settings.same_meaning)
    kept = [entry for entry in judged if isinstance(entry, Entry)]
    shown = _demonstrations(kept, min(settings.demonstrations, round(DEMONSTRATION_SHARE * len(plans))), seed)
    return Split(
        entries=[entry.model_copy(update={"demonstration": entry.plan.id in shown}) for entry in kept],
        dropped={entry.plan.id: why for entry, why in zip(entries, judged, strict=True) if isinstance(why, str)},
    )


def _reworded(entries: Sequence[Entry], vectors: Mapping[str, Array], same_meaning: float) -> list[Entry]:
    """Without the rewordings that are close to another part's words, and with a training seed's last held back."""
    said = [(entry.part, vectors[text]) for entry in entries for text in wordings(entry.plan)]
    elsewhere = {part: np.array([vector for its, vector in said if its != part]) for part in PARTS}
    uses = Counter(text for entry in entries for text in wordings(entry.plan))

    def reworded(entry: Entry) -> Entry:
        closest = {text: (elsewhere[entry.part] @ vectors[folded(text)]).max() for text in entry.plan.rewordings}
        kept = [text for text, cosine in closest.items() if cosine < same_meaning]
        held = kept.pop() if entry.part == "train" and kept and uses[folded(kept[-1])] == 1 else None
        plan = entry.plan.model_copy(update={"rewordings": tuple(kept)})
        return entry.model_copy(update={"plan": plan, "held_wording": held})

    return [reworded(entry) for entry in entries]


def _demonstrations(entries: Sequence[Entry], count: int, seed: int) -> set[str]:
    """The ids of training seeds with different goals. Families take turns."""
    family = {entry.plan.id: entry.family for entry in entries}
    by_family = defaultdict(list)
    for plan, *_ in by_goal((entry.plan for entry in entries if entry.part == "train"), seed):
        by_family[family[plan.id]].append(plan.id)
    return set(by_turns(by_family.values())[:count])


def split_homes(homes: Sequence[StoredHome], settings: SplitSettings, seed: int) -> dict[Part, list[StoredHome]]:
    """Homes are dealt source by source, so that each part gets its share of each."""
    by_source = defaultdict(list)
    for home in shuffled(homes, lambda home: home.name, seed):
        by_source[home.credit].append(home)
    ordered = [home for source in sorted(by_source) for home in by_source[source]]
    parts = _dealt("homes", [1] * len(ordered), settings)
    return {part: [home for home, its in zip(ordered, parts, strict=True) if its == part] for part in PARTS}


def _dealt(what: str, sizes: Sequence[int], settings: SplitSettings) -> list[Part]:
    """Each group goes to an empty part if there is one, or else to the part that it would fill least."""
    shares: dict[Part, float] = {"train": 1 - settings.validation - settings.test, "test": settings.test}
    if settings.validation:
        shares["validation"] = settings.validation
    if len(sizes) < len(shares):
        cause = f"{len(shares)} parts cannot be made from {len(sizes)}"
        raise InputError(what, cause, "Give the pipeline more of them in params.yaml.")
    held, dealt = dict.fromkeys(shares, 0), []
    for size in sizes:
        part = min(shares, key=lambda part: (held[part] > 0, (held[part] + size / 2) / shares[part]))
        held[part] += size
        dealt.append(part)
    return dealt
