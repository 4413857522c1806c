"""What every format is read into: a tree of named meshes, in the file's own axes and unit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from jaxtyping import Float

from homebody.arrays import Array, Pose
from homebody.errors import InputError
from homebody.homes.home import UNSTATED
from homebody.homes.mesh import MAX_TRIANGLES, Mesh
from homebody.storage import MAX_NESTING

MAX_NODES = 50_000


@dataclass(frozen=True)
class Region:
    """A room as the file gives it. Its name may be empty."""

    key: str
    name: str


@dataclass(frozen=True, eq=False)
class Node:
    name: str
    meshes: tuple[Mesh, ...] = ()
    """With the transforms of all the nodes above applied."""
    children: tuple["Node", ...] = ()
    axes: Float[Array, "3 3"] | None = None
    """Its own axes, as columns."""
    region: Region | None = None

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True, eq=False)
class Scene:
    """`up` and `unit` (in metres) are given only where the file can be believed about them."""

    nodes: tuple[Node, ...]
    up: str | None = None
    unit: float | None = None
    scanned: bool = False
    credit: str = UNSTATED
    licence: str = UNSTATED
    notes: tuple[str, ...] = ()

    def walk(self) -> Iterator[Node]:
        for node in self.nodes:
            yield from node.walk()


class Budget:
    """Counts what a file expands to, since a few bytes can place one mesh a million times."""

    def __init__(self, where: object) -> None:
        self._where, self._nodes, self._triangles = where, 0, 0

    def node(self, depth: int) -> None:
        self._nodes += 1
        if depth > MAX_NESTING:
            raise InputError(self._where, f"has nodes nested more than {MAX_NESTING} deep, or in a loop", "Flatten it.")
        if self._nodes > MAX_NODES:
            raise InputError(self._where, f"has more than {MAX_NODES:,} nodes", "Join or remove small objects.")

    def triangles(self, count: int) -> None:
        self._triangles += count
        if self._triangles > MAX_TRIANGLES:
            raise InputError(self._where, f"has more than {MAX_TRIANGLES:,} triangles", "Use lighter models.")


def transformed(mesh: Mesh, matrix: Pose) -> Mesh:
    """Under any affine map, and in double precision, as a file may lie far from its origin."""
    return replace(mesh, vertices=mesh.vertices.astype(float) @ matrix[:3, :3].T + matrix[:3, 3])


def compact(vertices: Array, faces: Array, colours: Array) -> Mesh:
    """The faces with just the vertices that they use."""
    if faces.size and not 0 <= faces.min() <= faces.max() < len(vertices):
        raise ValueError("a face names a vertex that is not there")
    used, corners = np.unique(faces, return_inverse=True)
    if not np.isfinite(vertices[used]).all():
        raise ValueError("a vertex is not a finite number")
    return Mesh(vertices[used].astype(float), corners.reshape(-1, 3).astype(np.int32), colours)


def bounds(meshes: Iterable[Mesh]) -> Float[Array, "2 3"]:
    corners = np.concatenate([mesh.bounds for mesh in meshes])
    return np.stack([corners.min(axis=0), corners.max(axis=0)]).astype(float)
