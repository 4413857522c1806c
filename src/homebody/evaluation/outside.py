"""The outside test: an agent plans for VirtualHome's task titles, and the outside judge scores its scripts."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from homebody.errors import InputError, UnservableError
from homebody.evaluation.outside_judge import Program, Verdict, grounded, judge, judge_prepared, programs
from homebody.evaluation.outside_scenes import things_in
from homebody.execution.loop import rehearse
from homebody.homes.catalogue import load_home
from homebody.hub.exports.virtualhome import Line, Script, class_of, script
from homebody.language.embedding import Embedder
from homebody.plans.tree import Plan
from homebody.plans.virtualhome import type_for
from homebody.plans.vocabulary import default_vocabulary
from homebody.storage import read_yaml
from homebody.world.policy import Agent
from homebody.world.state import World

SAME_MEANING = 0.75
"""The cosine from which a wording counts as a synonym of a title. The dataset's split uses the same."""


@dataclass(frozen=True)
class Attempt:
    script: Script
    """Empty after a refusal."""
    outcome: str


@dataclass(frozen=True)
class Score:
    in_scene: Verdict
    """In the task's scene as it is."""
    runs_when_prepared: bool
    lcs: float
    """With the nearest of the programs that people wrote for the title."""


def tasks() -> list[Program]:
    return [program for program in programs() if program.goal]


def kept_apart(examples: Sequence[Plan], titles: Sequence[str], embedder: Embedder) -> list[Plan]:
    """Without each activity that has a wording near one of the titles, or is listed as a synonym of one."""
    table = read_yaml(Path(__file__).with_name("outside_synonyms.yaml"))
    listed = {goal for title in titles for goal in table.get(title, ())}
    wordings = [(plan.id, text.casefold()) for plan in examples for text in (plan.goal, *plan.rewordings)]
    vectors = embedder.stored_vectors([text for _, text in wordings])
    nearness = (vectors @ embedder.vectors([title.casefold() for title in titles]).T).max(axis=1)
    synonyms = {id_ for (id_, _), cosine in zip(wordings, nearness, strict=True) if cosine >= SAME_MEANING}
    return [plan for plan in examples if plan.id not in synonyms and plan.goal not in listed]


def attempt(agent: Agent, title: str, home: str) -> Attempt:
    """The agent acts in one of our homes, without motion. It sees nothing of the judge's scene or goal."""
    try:
        needs = agent.props_for(title) if hasattr(agent, "props_for") else ()
        world = World.start(load_home(home, needs=needs))
        played = rehearse(agent(title, world), world)
    except UnservableError as refusal:
        return Attempt(Script(()), f"refused: {refusal}")
    return Attempt(script(played.world.history), played.reason)


def score(task: Program, made: Script) -> Score:
    scene = task.scene()
    binding = scene.bind(made, _task_objects(task))
    lines, prepared = grounded(made, binding), judge_prepared(made, scene, binding)
    nearest = max(lcs(lines, other.lines) for other in programs() if other.title == task.title)
    return Score(judge(lines, scene, task.goal), prepared is not None and prepared.flawless, nearest)


def own_score(task: Program) -> Score:
    """For the person's own program, whose scene was prepared for it. Its LCS is with the others for its title."""
    verdict = judge(task.lines, task.scene(), task.goal)
    others = (other for other in programs() if other.title == task.title and other is not task)
    return Score(verdict, verdict.flawless, max((lcs(task.lines, other.lines) for other in others), default=0.0))


def lcs(one: Sequence[Line], other: Sequence[Line]) -> float:
    """The longest common subsequence over the longer script's length. Lines are equal in verb and classes."""
    first, second = (
        [(line.verb.upper(), *(name for name, _ in line.things)) for line in lines] for lines in (one, other)
    )
    longest = [0] * (len(second) + 1)
    for line in first:
        before = list(longest)
        for at, its in enumerate(second):
            longest[at + 1] = before[at] + 1 if line == its else max(before[at + 1], longest[at])
    return longest[-1] / max(len(first), len(second), 1)


def _task_objects(task: Program) -> Mapping[str, list[int]]:
    """A goal names nodes, so "book" has to mean the task's own novel: each node under the name that we export it by."""
    nodes = defaultdict[str, list[int]](list)
    for name, node in things_in(task.lines):
        ours = None
        with suppress(InputError):
            ours = class_of(type_for(name, default_vocabulary()))
        for one in {name, ours or name}:
            nodes[one].append(node)
    return nodes
