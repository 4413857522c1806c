"""glTF 2.0, as .gltf or .glb. trimesh's loader renames nodes and drops what it cannot decode without a word."""

import base64
import json
import struct
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from scipy.spatial.transform import Rotation

from homebody.arrays import Array, Pose
from homebody.errors import InputError
from homebody.homes.home import UNSTATED
from homebody.homes.mesh import Mesh, Texture
from homebody.homes.meshes.folder import Folder, refusing_damage
from homebody.homes.meshes.scene import Budget, Node, Scene, compact, transformed
from homebody.homes.meshes.surfaces import Material, srgb, strip
from homebody.homes.textures import decoded_picture, texels
from homebody.storage import decoded
from homebody.transforms import rigid

COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
TRIANGLES, STRIP, FAN = 4, 5, 6
COMPRESSIONS = ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression")


def read_gltf(path: Path, folder: Folder, *, labels: bool = False) -> Scene:
    """With `labels`, colours are codes: each face takes the one at its middle, exactly."""
    with refusing_damage(path):
        file = _File(path, folder, labels)
        tree = file.tree
        scene = tree["scenes"][tree.get("scene", 0)] if tree.get("scenes") else {}
        held = {child for node in tree.get("nodes", []) for child in node.get("children", [])}
        roots = scene.get("nodes", [index for index in range(len(tree.get("nodes", []))) if index not in held])
        extras = scene["extras"] if isinstance(scene.get("extras"), dict) else {}
        return Scene(
            tuple(file.node(index, np.eye(4), 1) for index in roots),
            credit=str(extras.get("credit") or tree["asset"].get("copyright", UNSTATED)),
            licence=str(extras.get("licence", UNSTATED)),
        )


class _File:
    def __init__(self, path: Path, folder: Folder, labels: bool) -> None:
        self.path, self.folder, self.labels, self.budget = path, folder, labels, Budget(path)
        description, self.binary = _chunks(folder.read(path))
        self.tree = json.loads(decoded(description, path))
        if not str(self.tree["asset"]["version"]).startswith("2"):
            raise InputError(path, "is not glTF 2.0", "Export it as glTF 2.0.")
        for name in set(self.tree.get("extensionsRequired", [])) & set(COMPRESSIONS):
            raise InputError(path, f"is compressed with {name}, which is not read", "Export it without compression.")
        self._kept: dict[tuple[str, int], Any] = {}
        self._opaque = cache(_opaque)

    def node(self, index: int, parent: Pose, depth: int) -> Node:
        self.budget.node(depth)
        node = self.tree["nodes"][index]
        matrix, name, meshes = parent @ _matrix(node), node.get("name"), []
        if "mesh" in node:
            name = name or self.tree["meshes"][node["mesh"]].get("name")
            meshes = self._once("meshes", node["mesh"], self._meshes)
            self.budget.triangles(sum(len(mesh.faces) for mesh in meshes))
        children = tuple(self.node(child, matrix, depth + 1) for child in node.get("children", []))
        return Node(str(name or ""), tuple(transformed(mesh, matrix) for mesh in meshes), children, matrix[:3, :3])

    def _once(self, table: str, index: int, read: Callable[[Any], Any]) -> Any:
        if (table, index) not in self._kept:
            self._kept[table, index] = read(self.tree[table][index])
        return self._kept[table, index]

    def _meshes(self, mesh: Any) -> list[Mesh]:
        meshes, budget = [], Budget(self.path)
        for part in mesh["primitives"]:
            if (mode := part.get("mode", TRIANGLES)) in (TRIANGLES, STRIP, FAN) and "POSITION" in part["attributes"]:
                points = self._values(part["attributes"]["POSITION"]).reshape(-1, 3)
                order = self._values(part["indices"])[:, 0].astype(int) if "indices" in part else np.arange(len(points))
                faces = order.reshape(-1, 3) if mode == TRIANGLES else order[strip(len(order), fan=mode == FAN)]
                budget.triangles(len(faces))
                meshes.append(self._mesh(part, points, faces))
        return [mesh for mesh in meshes if len(mesh.faces)]

    def _mesh(self, part: Any, points: Array, faces: Array) -> Mesh:
        attributes = part["attributes"]
        material = self.tree["materials"][part["material"]] if "material" in part else {}
        shading = material.get("pbrMetallicRoughness", {})
        texture, uv = None, None
        if mapping := shading.get("baseColorTexture"):
            entry = self.tree["textures"][mapping["index"]]
            sources = [one["source"] for one in (entry, *entry.get("extensions", {}).values()) if "source" in one]
            texture = self._once("images", sources[0], self._image) if sources else None
            if (key := f"TEXCOORD_{mapping.get('texCoord', 0)}") in attributes:
                uv = _moved(self._values(attributes[key]), mapping)[faces]
        tints = self._values(attributes["COLOR_0"])[faces][..., :3] if "COLOR_0" in attributes else None
        if self.labels:
            codes = np.zeros((len(faces), 3)) if tints is None else np.rint(np.median(tints, axis=1) * 255)
            codes = codes if texture is None or uv is None else texels(texture, uv.mean(axis=1))[:, :3]
            return compact(points, faces, np.column_stack([codes, np.full(len(faces), 255)]).astype(np.uint8))
        if "baseColorFactor" not in shading and texture is None and tints is None:
            return Material().on(points, faces, None)
        *linear, alpha = shading.get("baseColorFactor", (1, 1, 1, 1))
        opacity = alpha if material.get("alphaMode") == "BLEND" else 1
        if texture and material.get("alphaMode", "OPAQUE") == "OPAQUE":
            texture = self._opaque(texture)
        mesh = Material((*srgb(np.array(linear, float)), opacity), texture).on(points, faces, uv)
        if tints is not None:
            mesh.colours[:, :3] = np.rint(mesh.colours[:, :3] * np.clip(srgb(tints.mean(axis=1)), 0, 1))
        return mesh

    def _image(self, image: Any) -> Texture | None:
        uri = image.get("uri", "")
        if uri and not uri.startswith("data:") and not self.labels:
            return self.folder.texture(self.folder.find(unquote(uri), self.path))
        content = self._buffer(image) if uri else bytes(self._view(image["bufferView"]))
        if self.labels:
            return decoded_picture(content)[0]
        return self.folder.pictures.add(f"{self.path}, image {self.tree['images'].index(image)}", content)

    def _buffer(self, buffer: Any) -> bytes:
        if "uri" not in buffer:
            return self.binary
        if buffer["uri"].startswith("data:"):
            return base64.b64decode(buffer["uri"].partition(",")[2])
        return self.folder.read(self.folder.find(unquote(buffer["uri"]), self.path))

    def _view(self, index: int) -> memoryview:
        view = self.tree["bufferViews"][index]
        content, start = self._once("buffers", view["buffer"], self._buffer), view.get("byteOffset", 0)
        if start + view["byteLength"] > len(content):
            raise ValueError("a buffer ends too soon")
        return memoryview(content)[start : start + view["byteLength"]]

    def _values(self, index: int) -> Array:
        accessor = self.tree["accessors"][index]
        if "sparse" in accessor:
            raise InputError(self.path, "has sparse accessors, which are not read", "Export it without them.")
        kind, width = np.dtype(COMPONENTS[accessor["componentType"]]), WIDTHS[accessor["type"]]
        stride = self.tree["bufferViews"][accessor["bufferView"]].get("byteStride") or width * kind.itemsize
        view, start = self._view(accessor["bufferView"]), accessor.get("byteOffset", 0)
        values: Array = np.ndarray((accessor["count"], width), kind, view, start, (stride, kind.itemsize))
        return np.maximum(values / np.iinfo(kind).max, -1) if accessor.get("normalized") else values


def _chunks(content: bytes) -> tuple[bytes, bytes]:
    """The JSON and the binary chunk of a GLB. Anything else is all JSON."""
    if content[:4] != b"glTF":
        return content, b""
    total, length = struct.unpack_from("<II", content, 8)
    if len(content) < total:
        raise ValueError(f"it has {len(content):,} of its {total:,} bytes")
    return content[20 : 20 + length], content[28 + length : total]


def _opaque(texture: Texture) -> Texture:
    """An opaque material takes no notice of its picture's alpha, which may hold something else."""
    return Texture(texture.image | np.array([0, 0, 0, 255], np.uint8)) if texture.image[..., 3].min() < 255 else texture


def _moved(uv: Array, mapping: Any) -> Array:
    change = mapping.get("extensions", {}).get("KHR_texture_transform", {})
    cos, sin = np.cos(change.get("rotation", 0)), np.sin(change.get("rotation", 0))
    return np.asarray((uv * change.get("scale", 1)) @ np.array([(cos, -sin), (sin, cos)]) + change.get("offset", 0))


def _matrix(node: Any) -> Pose:
    if "matrix" in node:
        return np.array(node["matrix"], float).reshape(4, 4).T
    turn = Rotation.from_quat(node["rotation"]).as_matrix() if "rotation" in node else np.eye(3)
    return rigid(turn * np.array(node.get("scale", 1), float), np.array(node.get("translation", (0, 0, 0)), float))
