"""Generated textures for plain surfaces. They tile, and are light grey so that a face's colour tints them."""

from collections.abc import Callable
from functools import cache
from typing import Literal, TypeAlias

import numpy as np
from jaxtyping import Bool, Float

from homebody.arrays import Array
from homebody.homes.mesh import Mesh, Texture, area_vectors

Finish: TypeAlias = Literal[
    "planks", "parquet", "tiles", "carpet", "concrete", "plaster", "wallpaper", "brick", "fabric", "wood", "stone"
]
Shade: TypeAlias = Float[Array, "texels texels"]

TEXELS = 256
_DOWN, _ACROSS = np.mgrid[:TEXELS, :TEXELS]
_PLANE_AXES = np.array([(2, 1), (0, 2), (0, 1)])
_PLANE_SIGNS = np.array([(1, 1), (1, -1), (1, 1)], np.float32)
"""The axes that run rightwards and upwards on a face that looks along x, y or z."""
_DOWNWARDS = np.array([1, -1], np.float32)


def finished(mesh: Mesh, finish: Finish, chosen: Bool[Array, " faces"] | bool = True) -> Mesh:
    """The chosen faces with a finish at true scale.

    Faces that have a texture already, or can be seen through, stay as they are.
    """
    uvs, ids = mesh.mapping
    bare = (ids < 0) & (mesh.colours[:, 3] == 255) & chosen
    uvs = np.where(bare[:, None, None], unfolded(mesh) * (_DOWNWARDS / FINISHES[finish][0]), uvs)
    return mesh.textured(uvs, np.where(bare, len(mesh.textures), ids), (*mesh.textures, finish_texture(finish)))


def unfolded(mesh: Mesh) -> Float[Array, "faces 3 2"]:
    """Each corner's place, in metres rightwards and upwards, as seen along the axis that its face looks along."""
    triangles = mesh.triangles
    facing = np.abs(area_vectors(triangles)).argmax(axis=1)
    return np.asarray(np.take_along_axis(triangles, _PLANE_AXES[facing, None], axis=2) * _PLANE_SIGNS[facing, None])


@cache
def finish_texture(finish: Finish) -> Texture:
    grey = np.rint(255 * np.clip(FINISHES[finish][1](), 0, 1)).astype(np.uint8)
    return Texture(np.stack([grey, grey, grey, np.full_like(grey, 255)], axis=-1), finish)


def _noise(across: float, down: float, seed: int = 0) -> Shade:
    """Of unit spread, with blots of about these sizes in texels. It is blurred in frequency, and so tiles."""
    white = np.fft.rfft2(np.random.default_rng(seed).normal(size=(TEXELS, TEXELS)))
    squared = (down * np.fft.fftfreq(TEXELS)[:, None]) ** 2 + (across * np.fft.rfftfreq(TEXELS)) ** 2
    blurred = np.fft.irfft2(white * np.exp(-8 * squared))
    return np.asarray((blurred - blurred.mean()) / blurred.std())


def _courses(length: int, width: int, stagger: int, spread: float, joint: int, joint_shade: float) -> Shade:
    """Rows of blocks, each in its own shade and each row shifted from the last. Sizes are in texels."""
    row = _DOWN // width
    along = (_ACROSS + row * stagger) % TEXELS
    shades = 1 - np.random.default_rng(1).uniform(0, spread, (TEXELS // width, TEXELS // length))
    return np.where((_DOWN % width < joint) | (along % length < joint), joint_shade, shades[row, along // length])


def _grain() -> Shade:
    return 0.95 + 0.022 * _noise(60, 1.5) + 0.012 * _noise(90, 8, seed=2)


def _parquet() -> Shade:
    strips = _courses(64, 16, 0, 0.16, 1, 0.72) * _grain()
    return np.where((_DOWN // 64 + _ACROSS // 64) % 2, strips, strips.T)


def _wallpaper() -> Shade:
    stripes = np.where(_ACROSS % 64 < 28, 0.93, 0.99) - 0.05 * (_ACROSS % 32 == 14)
    return np.asarray(stripes + 0.004 * _noise(2, 2))


def _stone() -> Shade:
    veins = np.exp(-((4 * (_noise(50, 30) + 0.2 * _noise(8, 8, seed=3))) ** 2))
    return 0.95 - 0.1 * veins + 0.015 * _noise(3, 3, seed=4)


FINISHES: dict[Finish, tuple[float, Callable[[], Shade]]] = {
    "planks": (1.28, lambda: _courses(256, 32, 96, 0.14, 1, 0.62) * _grain()),
    "parquet": (1.2, _parquet),
    "tiles": (1.2, lambda: _courses(64, 64, 0, 0.05, 2, 0.72) * (0.98 + 0.006 * _noise(12, 12))),
    "carpet": (0.8, lambda: 0.92 + 0.035 * _noise(1.5, 1.5) + 0.012 * _noise(14, 14, seed=5)),
    "concrete": (2.0, lambda: 0.92 + 0.022 * _noise(30, 30) + 0.018 * _noise(2, 2, seed=6)),
    "plaster": (1.5, lambda: 0.975 + 0.006 * _noise(24, 24) + 0.007 * _noise(2.5, 2.5, seed=7)),
    "wallpaper": (0.6, _wallpaper),
    "brick": (0.9, lambda: _courses(64, 16, 32, 0.2, 2, 0.66) * (0.96 + 0.025 * _noise(3, 3))),
    "fabric": (0.4, lambda: 0.93 + 0.024 * (_noise(14, 1.5) + _noise(1.5, 14, seed=8))),
    "wood": (0.8, _grain),
    "stone": (1.0, _stone),
}
"""The side of one repeat in metres, and its brightness."""
