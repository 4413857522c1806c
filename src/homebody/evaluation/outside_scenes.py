"""A scene of the outside judge's, and which of its nodes a script's things stand for."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise, product
from typing import Any

from homebody.hub.exports.virtualhome import Line, Script, Thing

FIRST_LOOSE_NODE = 1000
"""Below this is the furnished flat that all scenes share. From here on are the things added for one program."""
MAX_CANDIDATES = 4
MAX_BINDINGS = 2000
# What speaks against a binding: a thing in a closed container, and two in a row that are apart or in different rooms.
SHUT_AWAY, APART, OTHER_ROOM = 3, 1, 2

Binding = Mapping[Thing, tuple[str, int]]
"""For each thing, the class and the number of its node."""


@dataclass(frozen=True, eq=False)
class Scene:
    nodes: Sequence[Mapping[str, Any]]
    edges: Sequence[Mapping[str, Any]]

    @cached_property
    def names(self) -> Mapping[int, str]:
        return {node["id"]: node["class_name"] for node in self.nodes}

    @property
    def things(self) -> frozenset[Thing]:
        """("cup", 2) is among them if it has two cups."""
        counts = Counter(self.names.values())
        return frozenset((name, number + 1) for name, count in counts.items() for number in range(count))

    @property
    def person(self) -> int:
        return next(node for node, name in self.names.items() if name == "character")

    def flat(self) -> "Scene":
        """Without its loose things."""
        edges = [edge for edge in self.edges if max(edge["from_id"], edge["to_id"]) < FIRST_LOOSE_NODE]
        return Scene([node for node in self.nodes if node["id"] < FIRST_LOOSE_NODE], edges)

    def furnished(self, script: Script, binding: Binding, classes: Mapping[str, list[str]]) -> tuple["Scene", Binding]:
        """With a node for each unbound thing of a known class, in the person's room, as VirtualHome adds them."""
        nodes, edges, bound = list(self.nodes), list(self.edges), dict(binding)
        lacking = [thing for thing in things_in(script.lines) if thing not in binding and thing[0] in classes]
        for node, thing in enumerate(lacking, max(FIRST_LOOSE_NODE, *self.names) + 1):
            name, properties = thing[0], classes[thing[0]]
            usual = {"CAN_OPEN": "CLOSED", "HAS_SWITCH": "OFF", "HAS_PLUG": "PLUGGED_IN"}
            states = [state for needed, state in usual.items() if needed in properties]
            nodes.append({"id": node, "class_name": name, "properties": properties, "states": states})
            links = [(node, "INSIDE", self._room(self.person))]
            links += [(node, "CLOSE", self.person), (self.person, "CLOSE", node)] * ("BODY_PART" in properties)
            edges += [{"from_id": one, "relation_type": relation, "to_id": other} for one, relation, other in links]
            bound[thing] = (name, node)
        return Scene(nodes, edges), bound

    def bind(self, script: Script, preferred: Mapping[str, Sequence[int]] | None = None) -> Binding:
        """A node of its own for each thing that can have one, chosen to keep the script's moves short.

        `preferred` gives nodes to be used first for a class. The script is not run to make the choice.
        """
        options: dict[Thing, list[int]] = {}
        for name, number in things_in(script.lines):
            first = list((preferred or {}).get(name, ()))
            others = [node for node, its in self.names.items() if its == name and node not in first]
            if number <= len(first) + len(others):
                options[name, number] = [first[number - 1]] if number <= len(first) else others[:MAX_CANDIDATES]
        mentions = [thing for line in script.lines for thing in line.things if thing in options]
        moves = {pair for pair in pairwise(mentions) if pair[0] != pair[1]}
        choices = (dict(zip(options, nodes, strict=True)) for nodes in product(*options.values()))
        best = min(islice(choices, MAX_BINDINGS), key=lambda choice: self._cost(choice, moves))
        first_users = {node: thing for thing, node in reversed(best.items())}
        return {thing: (self.names[node], node) for node, thing in first_users.items()}

    def _cost(self, choice: Mapping[Thing, int], moves: Collection[tuple[Thing, Thing]]) -> tuple[int, int]:
        nodes = set(choice.values())
        cost = SHUT_AWAY * sum(bool(self._links[node, "INSIDE"] & (self._closed - nodes)) for node in nodes)
        for one, other in ((choice[one], choice[other]) for one, other in moves):
            cost += APART * (other not in self._links[one, "CLOSE"])
            cost += OTHER_ROOM * (self._room(one) != self._room(other))
        return -len(nodes), cost

    def _room(self, node: int) -> int:
        return min(self._rooms & {node, *self._links[node, "INSIDE"]}, default=-1)

    @cached_property
    def _rooms(self) -> set[int]:
        return {node["id"] for node in self.nodes if node.get("category") == "Rooms"}

    @cached_property
    def _closed(self) -> set[int]:
        return {node["id"] for node in self.nodes if "CLOSED" in node["states"]}

    @cached_property
    def _links(self) -> Mapping[tuple[int, str], set[int]]:
        links = defaultdict(set)
        for edge in self.edges:
            links[edge["from_id"], edge["relation_type"]].add(edge["to_id"])
        return links


def things_in(lines: Sequence[Line]) -> list[Thing]:
    return list(dict.fromkeys(thing for line in lines for thing in line.things))
