"""A body of one shape, in SMPL-X's rest pose: a T with flat hands, +Y up, facing +Z, its left on +X.

This is the only module that imports `smplx`, whose licence is for non-commercial use.
"""

import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np
from jaxtyping import Float, Int, UInt8
from numpy.typing import ArrayLike

from homebody.arrays import Array
from homebody.body.dress import face_colours
from homebody.body.regions import find_regions
from homebody.body.skeleton import JOINTS, PARENTS
from homebody.errors import InputError
from homebody.storage import MAX_ARRAY_BYTES

OPEN_BODY = Path(__file__).parent / "data" / "open_body.npz"
OPEN_LICENCE = "CC0-1.0"
SMPLX_LICENCE = "SMPL-X model licence (non-commercial)"
MOST_BETAS, SHAPE_COLUMNS = 300, 400  # the last 100 are for expression
POSE_FEATURES = 9 * (len(JOINTS) - 1)
USUAL_BETAS = 10
LARGEST_BETA = 10.0
GET_THE_NPZ = "Use an npz from the SMPL-X download, such as SMPLX_NEUTRAL.npz."

_DAMAGE = (OSError, ValueError, EOFError, RuntimeError, SyntaxError, TokenError, zipfile.BadZipFile, zlib.error)
# The arrays that smplx reads. None stands for any length, and "V" for the number of vertices.
_SHAPES: Mapping[str, tuple[int | str | None, ...]] = {
    "v_template": ("V", 3),
    "f": (None, 3),
    "weights": ("V", len(JOINTS)),
    "J_regressor": (len(JOINTS), "V"),
    "kintree_table": (2, len(JOINTS)),
    "shapedirs": ("V", 3, None),
    "posedirs": ("V", 3, POSE_FEATURES),
    "hands_componentsl": (None, 45),
    "hands_componentsr": (None, 45),
    "hands_meanl": (45,),
    "hands_meanr": (45,),
    "lmk_faces_idx": (None,),
    "lmk_bary_coords": (None, 3),
}


@dataclass(frozen=True, eq=False)
class Body:
    name: str
    licence: str
    betas: Float[Array, " betas"]
    rest_joints: Float[Array, "55 3"]
    rest_vertices: Float[Array, "vertices 3"]
    faces: Int[Array, "faces 3"]
    weights: Float[Array, "vertices 55"]
    posedirs: Float[Array, "vertices 3 486"] | None
    """SMPL-X's corrections of shape by pose. The open body has none."""
    colours: UInt8[Array, "faces 4"]
    regions: Mapping[str, Int[Array, " indices"]]


@dataclass(frozen=True, eq=False)
class _Template:
    """A model's mean shape, and smplx's tensors that give the others."""

    mean: Body
    vertices: Any
    shapedirs: Any
    regressor: Any


def load_body(path: Path | None = None, betas: ArrayLike | None = None) -> Body:
    """The shipped open body, or the one in an SMPL-X npz, in the shape that `betas` give."""
    from smplx.lbs import blend_shapes, vertices2joints

    shape = _checked_betas(betas)
    model = _open_template(len(shape)) if path is None else _template(path, len(shape))
    shaped = model.vertices + blend_shapes(model.shapedirs.new_tensor(shape[None]), model.shapedirs)
    vertices, joints = (values[0].double().numpy() for values in (shaped, vertices2joints(model.regressor, shaped)))
    return replace(model.mean, betas=shape, rest_joints=joints, rest_vertices=vertices)


@lru_cache(maxsize=2)
def _open_template(beta_count: int) -> _Template:
    """Reading it takes far longer than shaping it, and a dataset has a shape for each sample."""
    return _template(None, beta_count)


def _template(path: Path | None, beta_count: int) -> _Template:
    model = _smplx_model(OPEN_BODY) if path is None else _users_model(path)
    faces, weights = model.faces.astype(np.int32), model.lbs_weights.double().numpy()

    # Hems and regions are found on the mean shape, so that they are the same vertices for every shape.
    vertices, joints = model.v_template.numpy(), (model.J_regressor @ model.v_template).numpy()
    regions = find_regions(vertices, faces, joints, weights)
    posedirs = model.posedirs.numpy()
    mean = Body(
        name="open" if path is None else path.stem,
        licence=OPEN_LICENCE if path is None else SMPLX_LICENCE,
        betas=np.zeros(beta_count),
        rest_joints=joints,
        rest_vertices=vertices,
        faces=faces,
        weights=weights,
        posedirs=posedirs.T.reshape(-1, 3, POSE_FEATURES) if posedirs.any() else None,
        colours=face_colours(vertices, faces, joints, weights, regions["mouth"]),
        regions=regions,
    )
    return _Template(mean, model.v_template, model.shapedirs[..., :beta_count].clone(), model.J_regressor)


def joints_by_shape(path: Path | None = None) -> tuple[Float[Array, "55 3"], Float[Array, "55 3 betas"]]:
    """The rest joints of the mean shape, and how far each beta moves them: for many shapes, without their skins."""
    arrays = _checked_arrays(path or OPEN_BODY)
    regressor, shapedirs = arrays["J_regressor"].astype(float), arrays["shapedirs"][..., :MOST_BETAS]
    used = regressor.any(axis=0)
    return regressor @ arrays["v_template"], np.tensordot(regressor[:, used], shapedirs[used], axes=1)


def _smplx_model(path: Path) -> Any:
    import smplx

    return smplx.SMPLX(str(path), num_betas=smplx.SMPLX.SHAPE_SPACE_DIM, use_pca=False, flat_hand_mean=True)


def _users_model(path: Path) -> Any:
    """smplx would unpickle whatever an npz holds, so it is given a copy of the numeric arrays alone."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "body.npz"
        np.savez(copy, allow_pickle=False, **_checked_arrays(path))
        return _smplx_model(copy)


def _checked_arrays(path: Path) -> dict[str, Array]:
    arrays = _read_numeric(path)
    _check_layout(arrays, path)
    shapedirs = arrays["shapedirs"]
    if shapedirs.shape[2] < SHAPE_COLUMNS:  # SMPL-X 1.0: ten columns of shape, then ten of expression
        shape = shapedirs[..., :USUAL_BETAS]
        arrays["shapedirs"] = np.pad(shape, [(0, 0), (0, 0), (0, SHAPE_COLUMNS - shape.shape[2])])
    return arrays


def _read_numeric(path: Path) -> dict[str, Array]:
    if not path.is_file():
        raise InputError(path, "a folder, not a file" if path.is_dir() else "no such file", GET_THE_NPZ)
    if path.suffix.lower() in (".pkl", ".pickle"):
        raise InputError(path, "a pickle, which Homebody does not open because it can run code", GET_THE_NPZ)
    try:
        with zipfile.ZipFile(path) as archive:
            if missing := [name for name in _SHAPES if f"{name}.npy" not in archive.namelist()]:
                raise InputError(path, f'not an SMPL-X model: it has no "{missing[0]}"', GET_THE_NPZ)
            if sum(entry.file_size for entry in archive.infolist()) > MAX_ARRAY_BYTES:
                raise ValueError(f"it unpacks to more than {MAX_ARRAY_BYTES // 2**30} GiB")
        with np.load(path, allow_pickle=False) as arrays:
            return {name: arrays[name] for name in _SHAPES}
    except _DAMAGE as error:
        raise InputError(path, f"not a readable npz file ({error})", GET_THE_NPZ) from error


def _check_layout(arrays: Mapping[str, Array], path: Path) -> None:
    def refuse(cause: str) -> InputError:
        return InputError(path, f"not an SMPL-X model: {cause}", GET_THE_NPZ)

    count = arrays["v_template"].size // 3
    for name, lengths in _SHAPES.items():
        values = arrays[name]
        wanted = [count if length == "V" else length for length in lengths]
        if values.ndim != len(wanted) or any(w not in (None, n) for w, n in zip(wanted, values.shape, strict=True)):
            raise refuse(f'"{name}" has the shape {values.shape}')
        if not values.size or values.dtype.kind not in "iuf" or not np.isfinite(values).all():
            raise refuse(f'"{name}" does not hold finite numbers')
    if tuple(arrays["kintree_table"][0, 1:]) != PARENTS[1:]:
        raise refuse("its joints are linked differently")
    if arrays["f"].min() < 0 or arrays["f"].max() >= count:
        raise refuse("its faces name vertices that it lacks")
    if not np.allclose(arrays["weights"].sum(axis=1), 1, atol=1e-3):
        raise refuse("its skin weights do not add up to one")
    if JOINTS.index("jaw") not in arrays["weights"].argmax(axis=1):
        raise refuse("its jaw moves no part of the skin")


def _checked_betas(betas: ArrayLike | None) -> Array:
    remedy = f"Give a list of 1 to {MOST_BETAS} numbers between -{LARGEST_BETA:g} and {LARGEST_BETA:g}."
    try:
        values = np.zeros(USUAL_BETAS) if betas is None else np.array(betas, float)
    except (TypeError, ValueError) as error:
        raise InputError("betas", "not numbers", remedy) from error
    if values.ndim != 1 or not 1 <= len(values) <= MOST_BETAS or not (np.abs(values) <= LARGEST_BETA).all():
        raise InputError("betas", "not a body shape", remedy)
    return values
