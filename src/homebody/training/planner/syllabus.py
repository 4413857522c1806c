"""From a published dataset to the planner's questions. Each part has its own plans, tried in its own homes."""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path

from homebody.agent.baselines.examples import Examples
from homebody.errors import InputError
from homebody.homes.store import read_home
from homebody.hub.loading import COPY_AGAIN, PublishedDataset, load_dataset
from homebody.hub.pool import Part, by_goal, folded
from homebody.hub.records import Record
from homebody.hub.rehearsal import ordinary_end
from homebody.hub.shuffling import by_turns, shuffled
from homebody.language.embedding import Embedder
from homebody.plans.reading import read_plans
from homebody.plans.tree import Plan
from homebody.training.planner.questions import Sheet, agent_questions, generator_question
from homebody.training.planner.settings import QuestionSettings
from homebody.world.state import World

FILES = ("activities.parquet", "homes.parquet", "examples.jsonl")
"""What it reads of a dataset, besides the homes, whose files' names hold their hashes."""
PLANS_PER_HOME, HOMES_PER_PLAN = 12, 3


class Syllabus(Record):
    plans: list[Plan]
    sheets: list[Sheet]


def read_syllabus(folder: Path, part: Part, embedder: Embedder, settings: QuestionSettings, seed: int) -> Syllabus:
    """Training keeps to `examples.jsonl`, which is all that an agent may learn from.

    No prompt shows an example of its plan's own family: the model would learn to copy, which fails on new goals.
    """
    dataset, examples = load_dataset(folder), read_plans(folder / "examples.jsonl").plans
    rows = list(dataset.rows("activities", ["id", "part", "family", "tree"]))
    family, library = {row["id"]: row["family"] for row in rows}, Examples(examples, embedder)
    offered = examples if part == "train" else [_tree(row, folder) for row in rows if row["part"] == part]
    plans, sheets = list[Plan](), list[Sheet]()
    for plan, start, end in _housed(by_turns(by_goal(offered, seed)), _starts(dataset, part, seed)):
        chance, nearest = random.Random(f"{seed} {plan.id}"), library.nearest(plan.goal, len(examples))
        others = [match.plan for match in nearest if family[match.plan.id] != family[plan.id]]
        bare = random.Random(f"{seed} {plan.id} bare").random() < settings.bare_share
        groups = [agent_questions(plan, others[: settings.examples], start, settings.choices, chance, bare)]
        if not any(question.rivals for question in groups[0]):
            continue
        if chance.random() < settings.generator_share:
            groups.append([generator_question(plan, chance.sample(others, min(settings.examples, len(others))), end)])
        plans.append(plan)
        sheets += [Sheet(plan=plan.id, goal=folded(plan.goal), questions=tuple(group)) for group in groups]
        if len(plans) == settings.plans:
            break
    if not plans:
        cause = f"its {part} part has no plan that leaves a choice and can be carried out in that part's homes"
        raise InputError(folder, cause, "Give the part more in `split`, or set planner.enabled to false.")
    return Syllabus(plans=plans, sheets=sheets)


def _tree(row: dict[str, str], folder: Path) -> Plan:
    try:
        return Plan.model_validate_json(row["tree"])
    except ValueError as error:
        raise InputError(folder / "activities.parquet", f'no readable tree for "{row["id"]}"', COPY_AGAIN) from error


def _starts(dataset: PublishedDataset, part: Part, seed: int) -> Iterator[World]:
    """The part's homes, round and round, one in memory at a time."""
    files = [row["file"] for row in dataset.rows("homes", ["part", "file"]) if row["part"] == part]
    return (World.start(read_home(dataset.folder / file)) for file in cycle(shuffled(files, str, seed)))


def _housed(plans: Sequence[Plan], starts: Iterator[World]) -> Iterator[tuple[Plan, World, World]]:
    """Each plan, with the world before and after it. One that a home does not serve is tried in the next few."""
    fresh, refused = deque(plans), list[tuple[Plan, int]]()
    while (fresh or refused) and (start := next(starts, None)):
        trying, refused = refused + [(fresh.popleft(), 1) for _ in range(min(PLANS_PER_HOME, len(fresh)))], []
        for plan, tries in trying:
            if end := ordinary_end(plan, start):
                yield plan, start, end
            elif tries < HOMES_PER_PLAN:
                refused.append((plan, tries + 1))
