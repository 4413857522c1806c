"""Pictures from files as textures, and moving them between meshes and into colours."""

import logging
from dataclasses import replace
from io import BytesIO

import numpy as np
from jaxtyping import Float, Int, UInt8
from PIL import Image

from homebody.arrays import Array
from homebody.homes.mesh import Mesh, Texture

logger = logging.getLogger(__name__)

FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TGA", "TIFF")
MAX_PIXELS, MAX_TOTAL_PIXELS, MAX_TEXTURES = 8192**2, 2**30, 512
"""Of one picture and of all of a home's, as they are in its files."""
SIDES = ((16 * 2**20, 1024), (32 * 2**20, 512), (np.inf, 256))
"""While a home holds fewer texels than the first figure, a picture is shrunk to the second."""
FARTHEST_UV = 1e5
SAMPLES = np.array([(2, 2, 2), (4, 1, 1), (1, 4, 1), (1, 1, 4)]) / 6
"""The places in a face, by its corners' weights, at which a texture is looked up."""
WIDE_FACE = 0.25
"""A face that spans more of a texture than this takes the mean of all of it."""
SEAM = 0.02
"""Two faces are under one run of a texture if they agree on a place to within this share of it."""


class Pictures:
    """The textures of one home. Each is decoded once, and one that cannot be used warns once and is None."""

    def __init__(self) -> None:
        self.known: dict[str, Texture | None] = {}
        self._pixels = self._texels = 0

    def add(self, name: str, content: bytes | None) -> Texture | None:
        """`content` is None for a picture that is missing."""
        if name not in self.known:
            try:
                self.known[name] = self._decoded(content)
            except ValueError as fault:
                logger.warning("%s: this texture %s, so a plain colour stands in for it", name, fault)
                self.known[name] = None
        return self.known[name]

    def _decoded(self, content: bytes | None) -> Texture:
        if content is None:
            raise ValueError("is missing")
        if len(self.known) >= MAX_TEXTURES or self._pixels > MAX_TOTAL_PIXELS:
            raise ValueError(f"is past the limit of {MAX_TEXTURES} textures or {MAX_TOTAL_PIXELS:,} pixels to a home")
        texture, pixels = decoded_picture(content, next(side for texels, side in SIDES if self._texels < texels))
        self._pixels, self._texels = self._pixels + pixels, self._texels + texture.image.size // 4
        return texture


def decoded_picture(content: bytes, side: int = MAX_PIXELS) -> tuple[Texture, int]:
    """Shrunk to fit a side, and with the number of pixels that it had. ValueError says why it cannot be had."""
    try:
        with Image.open(BytesIO(content), formats=FORMATS) as image:
            if (pixels := image.width * image.height) > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (side, side))
            rgba = image.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise ValueError(f"has more than {MAX_PIXELS:,} pixels") from error
    except (OSError, ValueError, SyntaxError) as error:
        raise ValueError("cannot be decoded") from error
    rgba.thumbnail((side, side))
    return Texture(np.array(rgba)), pixels


def wearing(mesh: Mesh, texture: Texture, uvs: Float[Array, "faces 3 2"] | None) -> Mesh:
    """With a texture on every face. Where the file gives no places on it, its mean colour does."""
    if uvs is None:
        return replace(mesh, colours=np.rint(mesh.colours * _mean(texture) / 255).astype(np.uint8))
    return mesh.textured(np.nan_to_num(uvs).clip(-FARTHEST_UV, FARTHEST_UV), np.zeros(len(uvs), int), (texture,))


def texels(texture: Texture, uvs: Float[Array, "*places 2"]) -> UInt8[Array, "*places 4"]:
    rows, columns = texture.image.shape[:2]
    cells = np.floor(np.nan_to_num(uvs) * (columns, rows)).astype(int)
    return np.asarray(texture.image[cells[..., 1] % rows, cells[..., 0] % columns])


def baked(mesh: Mesh) -> Mesh:
    """Without textures, each face in the colour that it had on the whole."""
    (uvs, ids), shades = mesh.mapping, np.full(mesh.colours.shape, 255.0)
    small = np.ptp(uvs, axis=1).max(axis=1) < WIDE_FACE
    for number, texture in enumerate(mesh.textures):
        own = ids == number
        shades[own] = _mean(texture)
        shades[own & small, :3] = texels(texture, SAMPLES @ uvs[own & small])[..., :3].mean(axis=1)
    return Mesh(mesh.vertices, mesh.faces, np.rint(mesh.colours * shades / 255).astype(np.uint8))


def face_colour(mesh: Mesh, face: int) -> str:
    """As "#rrggbb", with its texture taken into account."""
    return "#" + bytes(baked(mesh).colours[face, :3]).hex()


def draped(mesh: Mesh, source: Mesh, nearest: Int[Array, "faces 4"]) -> Mesh:
    """A rebuilt surface with the textures of the one that it stands for, run on flat from its faces.

    `nearest` is the source's face at each of a face's SAMPLES. A face stays as it is where those do not lie
    under one run of the texture, as in an atlas.
    """
    (uvs, ids), middle = source.mapping, nearest[:, 0]

    def run_on(faces: Array, points: Array) -> Array:
        corners = source.triangles[faces].astype(float)
        gradients = np.linalg.pinv(corners[..., 1:, :] - corners[..., :1, :]) @ (uvs[faces, 1:] - uvs[faces, :1])
        return np.asarray(uvs[faces, :1] + (points - corners[..., :1, :]) @ gradients)

    points = SAMPLES @ mesh.triangles
    apart = run_on(middle, points) - run_on(nearest, points[:, :, None])[:, :, 0]
    torn = (np.abs(apart - np.rint(apart)).max(axis=2) > SEAM) & (ids[nearest] == ids[middle, None])
    worn = (ids[middle] >= 0) & ~torn.any(axis=1)
    coloured = replace(mesh, colours=np.where(worn[:, None], source.colours[middle], mesh.colours))
    places = run_on(middle, mesh.triangles).clip(-FARTHEST_UV, FARTHEST_UV)
    return coloured.textured(places, np.where(worn, ids[middle], -1), source.textures)


def _mean(texture: Texture) -> Array:
    """Its colour from afar, as if opaque."""
    rows, columns = texture.image.shape[:2]
    return np.append(texture.image[:: rows // 64 + 1, :: columns // 64 + 1, :3].mean(axis=(0, 1)), 255)
