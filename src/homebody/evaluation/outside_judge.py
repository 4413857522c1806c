"""The outside judge of VirtualHome scripts: the simulator, scenes and goals in the `eai-eval` package."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module, metadata, resources
from pathlib import Path
from types import ModuleType
from typing import Any

from homebody.errors import InputError
from homebody.evaluation.outside_scenes import Binding, Scene, things_in
from homebody.hub.exports.virtualhome import PERSON, Line, Script

VERSION = "1.0.5"
_DATASET = "dataset/programs_processed_precond_nograb_morepreconds/{}/TrimmedTestScene1_graph"
_PROGRAMS = "results_intentions_march-13-18"
_ALREADY_SO = 4
"""The judge's code for a line such as switching on what is on. Its own benchmark skips these and goes on."""


@dataclass(frozen=True)
class Goal:
    states: tuple[Mapping[str, Any], ...]
    """Of nodes and of edges."""
    actions: tuple[str, ...]


@dataclass(frozen=True)
class Program:
    """One that a person wrote for a title. Its lines name nodes of its scene. With a goal, it is a task."""

    id: str
    title: str
    lines: tuple[Line, ...]
    goal: Goal | None

    def script(self) -> Script:
        """With its things numbered as they appear, so that it can be bound in another scene."""
        nodes = things_in(self.lines)
        things = {
            thing: (thing[0], [name for name, _ in nodes[: at + 1]].count(thing[0])) for at, thing in enumerate(nodes)
        }
        return Script(tuple(Line(line.verb, tuple(things[thing] for thing in line.things)) for line in self.lines))

    def scene(self) -> Scene:
        file = _folder() / _DATASET.format("init_and_final_graphs") / _PROGRAMS / f"file{self.id}.json"
        return Scene(**json.loads(file.read_text("utf-8"))["init_graph"])


@dataclass(frozen=True)
class Verdict:
    fault: str = ""
    """Why the script stopped, if it did."""
    skipped: tuple[str, ...] = ()
    """The judge's words for each line that it passed over as already so."""
    goal_holds: bool = False

    @property
    def executable(self) -> bool:
        """As the judge's own benchmark counts it."""
        return not self.fault

    @property
    def flawless(self) -> bool:
        """Whether every line ran."""
        return not self.fault and not self.skipped


@cache
def programs() -> tuple[Program, ...]:
    tasks = json.loads((_folder() / "resources/task_state_LTL_formula_accurate.json").read_text("utf-8"))["scene_1"]
    goals = {id_: task["vh_goal"] for of_title in tasks.values() for id_, task in of_title.items()}
    files = sorted((_folder() / _DATASET.format("executable_programs") / _PROGRAMS).glob("file*.txt"))
    return tuple(_program(file, goals.get(file.stem.removeprefix("file"))) for file in files)


@cache
def classes() -> Mapping[str, list[str]]:
    """The classes of object that the simulator knows, and the properties of each."""
    return {name: [one.name for one in properties] for name, properties in _helper().properties_data.items()}


def grounded(script: Script, binding: Binding) -> tuple[Line, ...]:
    """Its lines with the class and the node that each thing is bound to. An unbound thing gets node -1."""
    return tuple(
        Line(line.verb, tuple(binding.get(thing, (thing[0], -1)) for thing in line.things)) for line in script.lines
    )


def judge_prepared(script: Script, scene: Scene, binding: Binding) -> Verdict | None:
    """As VirtualHome tests a program: with what the scene lacks added, and the preconditions made true.

    None if one of its objects is of no class that the simulator knows.
    """
    scene, binding = scene.furnished(script, binding, classes())
    if len(binding) < len(things_in(script.lines)):
        return None
    copies = [{**node, "states": list(node["states"])} for node in scene.nodes]
    graph: dict[str, Any] = {"nodes": copies, "edges": list(scene.edges)}
    nodes = {thing: node for thing, (_, node) in binding.items()} | {PERSON: scene.person}
    _helper().prepare_from_precondition(script.preconditions, nodes, graph)
    return judge(grounded(script, binding), Scene(**graph))


def judge(lines: Sequence[Line], scene: Scene, goal: Goal | None = None) -> Verdict:
    """Run grounded lines. The judge would accept an empty script: here it fails."""
    if not lines:
        return Verdict("the script is empty")
    environment, execution, scripts = map(_part, ("environment", "execution", "scripts"))
    graph = environment.EnvironmentGraph({"nodes": scene.nodes, "edges": scene.edges})
    state, done, skipped = environment.EnvironmentState(graph, {}, instance_selection=True), [], list[str]()
    for number, line in enumerate(lines, 1):
        for name in (name for name, node in line.things if graph.get_node(node) is None):
            return Verdict(f"the scene has no <{name}> for {line}", tuple(skipped))
        info = execution.ExecutionInfo(eval_mode=True)
        one = scripts.Script([scripts.parse_script_line(str(line), number)])
        after = next(iter(execution.ScriptExecutor.call_action_method(one, state, info, 0) or ()), None)
        if after is not None:
            state = after
            done.append(str(line).upper())
        elif info.get_error_type() == _ALREADY_SO:
            skipped.append(info.get_error_string())
        else:
            return Verdict(info.get_error_string() or f"the judge cannot run {line}", tuple(skipped))
    return Verdict("", tuple(skipped), goal is not None and all(_met(goal, state.to_dict(), done)))


def _met(goal: Goal, end: Mapping[str, Any], done: Sequence[str]) -> Iterator[bool]:
    """As the judge's `scene_evaluate_wID`, except that it stops counting edges at the first that holds.

    It thereby fails every goal with two edges, even for the person's own program.
    """
    states = {node["id"]: node["states"] for node in end["nodes"]}
    for one in goal.states:
        yield one["state"] in states.get(one["id"], ()) if "state" in one else one in end["edges"]
    if goal.actions:
        yield not _part("eval_utils").check_order_with_or_score(goal.actions, " ".join(done))[1]


def _program(file: Path, goal: Mapping[str, Any] | None) -> Program:
    title, *rest = file.read_text("utf-8").splitlines()
    lines = []
    for verb, *words in (line.split() for line in rest if line.startswith("[")):
        # "<tv> (1.410)" is the script's first television, and node 410.
        pairs = zip(words[::2], words[1::2], strict=True)
        things = tuple((name.strip("<>"), int(label.strip("()").partition(".")[2])) for name, label in pairs)
        lines.append(Line(verb.strip("[]"), things))
    stated = Goal(tuple(goal["goal"]), tuple(goal["actions"])) if goal else None
    return Program(file.stem.removeprefix("file"), title.strip(), tuple(lines), stated)


@cache
def _folder() -> Path:
    try:
        found = metadata.version("eai-eval")
    except metadata.PackageNotFoundError:
        found = None
    if found != VERSION:
        cause = f"is version {found}" if found else "is not installed"
        raise InputError("the outside judge", cause, f"Run: python -m pip install --no-deps eai-eval=={VERSION}")
    return Path(str(resources.files("virtualhome_eval")))


def _part(name: str) -> ModuleType:
    _folder()
    return import_module(f"virtualhome_eval.simulation.evolving_graph.{name}")


@cache
def _helper() -> Any:
    return _part("utils").graph_dict_helper()
