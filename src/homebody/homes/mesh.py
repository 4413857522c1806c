"""Coloured and textured triangle meshes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from jaxtyping import Float, Int, UInt8

from homebody.arrays import Array, Pose
from homebody.storage import digest
from homebody.transforms import moved

MAX_TRIANGLES = 3_000_000
"""In a home that is read from a file."""


@dataclass(frozen=True, eq=False)
class Texture:
    """A repeating sRGB picture, top row first. Those with the same content are equal."""

    image: UInt8[Array, "height width 4"]
    finish: str = ""
    """The name of a generated one, which is stored and hashed in place of its pixels."""

    @cached_property
    def key(self) -> str:
        return self.finish or digest(str(self.image.shape), self.image.tobytes())

    @cached_property
    def has_holes(self) -> bool:
        return bool((self.image[..., 3] < 255).any())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Texture) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


@dataclass(frozen=True, eq=False)
class Mesh:
    """Triangles with one RGBA colour each, which the texel of a face that has a texture multiplies.

    Winding is not reliable: treat every face as two-sided. `uvs` and `texture_ids` are None where all are plain.
    """

    vertices: Float[Array, "vertices 3"]
    faces: Int[Array, "faces 3"]
    colours: UInt8[Array, "faces 4"]
    uvs: Float[Array, "faces 3 2"] | None = None
    """As in glTF: (0, 0) is the picture's top left corner and (1, 1) its bottom right."""
    texture_ids: Int[Array, " faces"] | None = None
    """Positions in `textures`, or -1 for a plain face."""
    textures: tuple[Texture, ...] = ()

    @property
    def triangles(self) -> Float[Array, "faces 3 3"]:
        return self.vertices[self.faces]

    @property
    def bounds(self) -> Float[Array, "2 3"]:
        return np.stack([self.vertices.min(axis=0), self.vertices.max(axis=0)])

    @property
    def mapping(self) -> tuple[Float[Array, "faces 3 2"], Int[Array, " faces"]]:
        """`uvs` and `texture_ids`, filled in for a mesh that has none."""
        if self.uvs is None or self.texture_ids is None:
            return np.zeros((len(self.faces), 3, 2), np.float32), np.full(len(self.faces), -1, np.int32)
        return self.uvs, self.texture_ids

    def placed(self, pose: Pose) -> "Mesh":
        return replace(self, vertices=moved(pose, self.vertices).astype(np.float32))

    def only(self, chosen: Array) -> "Mesh":
        """Some of the faces, by mask or by position, with just the vertices and textures that they use."""
        used, corners = np.unique(self.faces[chosen], return_inverse=True)
        plain = Mesh(self.vertices[used], corners.reshape(-1, 3).astype(np.int32), self.colours[chosen])
        if self.uvs is None or self.texture_ids is None:
            return plain
        return plain.textured(self.uvs[chosen], self.texture_ids[chosen], self.textures)

    def textured(self, uvs: Array, texture_ids: Array, textures: tuple[Texture, ...]) -> "Mesh":
        """With these textures in place of its own. Repeats are merged, and unused ones dropped."""
        kept: dict[Texture, int] = {}
        renumbered = np.full(len(textures) + 1, -1, np.int32)
        for number in np.flatnonzero(np.bincount(texture_ids + 1)[1:]):
            renumbered[number] = kept.setdefault(textures[number], len(kept))
        if not kept:
            return Mesh(self.vertices, self.faces, self.colours)
        return replace(self, uvs=np.asarray(uvs, np.float32), texture_ids=renumbered[texture_ids], textures=(*kept,))


def joined(meshes: Iterable[Mesh]) -> Mesh:
    """All the meshes as one, which is empty when there are none."""
    parts = [Mesh(np.zeros((0, 3), np.float32), np.zeros((0, 3), np.int32), np.zeros((0, 4), np.uint8)), *meshes]
    starts = np.cumsum([0, *(len(part.vertices) for part in parts[:-1])])
    whole = Mesh(
        np.concatenate([part.vertices for part in parts]).astype(np.float32),
        np.concatenate([part.faces + start for part, start in zip(parts, starts, strict=True)]).astype(np.int32),
        np.concatenate([part.colours for part in parts]),
    )
    if not (textures := tuple(texture for part in parts for texture in part.textures)):
        return whole
    uvs, ids = (np.concatenate(column) for column in zip(*(part.mapping for part in parts), strict=True))
    firsts = np.cumsum([0, *(len(part.textures) for part in parts[:-1])]).repeat([len(part.faces) for part in parts])
    return whole.textured(uvs, np.where(ids < 0, -1, ids + firsts), textures)


def area_vectors(triangles: Array) -> Float[Array, "faces 3"]:
    """Each face's normal, as long as its area."""
    return np.asarray(np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) / 2)
