"""COLLADA 1.4 and 1.5: the nodes of its visual scene, with their meshes and diffuse colours or textures."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError

import numpy as np
from defusedxml import DefusedXmlException, ElementTree

from homebody.arrays import Array, Pose
from homebody.errors import InputError
from homebody.homes.home import UNSTATED
from homebody.homes.mesh import Mesh
from homebody.homes.meshes.folder import MAX_TEXT_BYTES, Folder, refusing_damage
from homebody.homes.meshes.scene import Budget, Node, Scene, transformed
from homebody.homes.meshes.surfaces import Material, strip, triangulated
from homebody.transforms import about, rigid, unit

PRIMITIVES = ("triangles", "polylist", "polygons", "tristrips", "trifans")


def read_collada(path: Path, folder: Folder) -> Scene:
    with refusing_damage(path):
        file = _File(path, folder)
        root = file.root
        shown = root.find("scene/instance_visual_scene")
        scenes = root.findall(".//visual_scene")[:1] if shown is None else [file.by_url(shown.attrib["url"])]
        up, length = root.findtext("asset/up_axis", "").strip(), root.find("asset/unit")
        return Scene(
            tuple(file.node(node, np.eye(4), 1) for scene in scenes for node in scene.findall("node")),
            up={"X_UP": "x", "Y_UP": "y", "Z_UP": "z"}.get(up),
            unit=None if length is None else float(length.get("meter", "1").replace(",", ".")),
            credit=root.findtext("asset/contributor/author") or UNSTATED,
            licence=root.findtext("asset/contributor/copyright") or UNSTATED,
        )


class _File:
    def __init__(self, path: Path, folder: Folder) -> None:
        self.path, self.folder, self.budget = path, folder, Budget(path)
        try:
            self.root: Element = ElementTree.fromstring(folder.read(path, MAX_TEXT_BYTES))
        except DefusedXmlException as error:
            raise InputError(path, "declares XML entities, which a scene never needs", "Remove them.") from error
        except ParseError as error:
            raise ValueError(error) from error
        for element in self.root.iter():
            element.tag = element.tag.rpartition("}")[2]
        self.ids = {element.attrib["id"]: element for element in self.root.iter() if "id" in element.attrib}
        self._built: dict[object, list[Mesh]] = {}

    def by_url(self, url: str) -> Element:
        if not url.startswith("#"):
            raise InputError(self.path, f'refers to another document, "{url[:200]}"', "Export it as one file.")
        return self.ids[url[1:]]

    def node(self, node: Element, matrix: Pose, depth: int) -> Node:
        self.budget.node(depth)
        for step in node:
            matrix = matrix @ _transform(step)
        meshes = [mesh for instance in node.findall("instance_geometry") for mesh in self._meshes(instance)]
        self.budget.triangles(sum(len(mesh.faces) for mesh in meshes))
        below = [*node.findall("node"), *(self.by_url(one.attrib["url"]) for one in node.findall("instance_node"))]
        children = tuple(self.node(child, matrix, depth + 1) for child in below)
        name = node.get("name") or node.get("id", "")
        return Node(name, tuple(transformed(mesh, matrix) for mesh in meshes), children, matrix[:3, :3])

    def _meshes(self, instance: Element) -> list[Mesh]:
        bound = {one.attrib["symbol"]: one.attrib["target"] for one in instance.iter("instance_material")}
        key = (instance.attrib["url"], *bound.items())
        if key not in self._built:
            parts = (part for part in self.by_url(instance.attrib["url"]).findall("mesh/*") if part.tag in PRIMITIVES)
            self._built[key] = [
                mesh for part in parts for mesh in self._mesh(part, bound.get(part.get("material", "")))
            ]
        return self._built[key]

    def _mesh(self, part: Element, material: str | None) -> Iterator[Mesh]:
        inputs = {one.attrib["semantic"]: one for one in reversed(part.findall("input"))}
        width = 1 + max(int(one.get("offset", 0)) for one in part.findall("input"))
        runs = [_numbers(run, int).reshape(-1, width) for run in part.iter("p")]
        if not sum(map(len, runs)):
            return
        corners, lengths = np.concatenate(runs), np.array([len(run) for run in runs])
        shared = {one.attrib["semantic"]: one for one in self.by_url(inputs["VERTEX"].attrib["source"]).iter("input")}
        points, used = self._source(shared["POSITION"])[:, :3], corners[:, int(inputs["VERTEX"].get("offset", 0))]
        if part.tag == "triangles":
            faces = np.arange(len(corners)).reshape(-1, 3)
        elif part.tag in ("polylist", "polygons"):
            counts = _numbers(part.findall("vcount")[0], int) if part.tag == "polylist" else lengths
            faces = triangulated(points[used], counts)
        else:
            ends = zip(np.cumsum(lengths) - lengths, lengths, strict=True)
            faces = np.concatenate([start + strip(count, fan=part.tag == "trifans") for start, count in ends])
        uv = None
        if (mapping := inputs.get("TEXCOORD")) is not None:
            uv = self._source(mapping)[corners[faces, int(mapping.get("offset", 0))], :2] * (1, -1)
        if len(faces):
            yield self._material(material).on(points, used[faces], uv)

    def _source(self, entry: Element) -> Array:
        source = self.by_url(entry.attrib["source"])
        stride = int(source.findall("technique_common/accessor")[0].get("stride", 1))
        return _numbers(source.findall("float_array")[0], float).reshape(-1, stride)

    def _material(self, url: str | None) -> Material:
        if url is None:
            return Material()
        effect = self.by_url(self.by_url(url).findall("instance_effect")[0].attrib["url"])
        if (colour := effect.find(".//diffuse/color")) is not None:
            return Material((*_numbers(colour, float).tolist(), 1.0)[:4])
        if (mapping := effect.find(".//diffuse/texture")) is None:
            return Material()
        # A texture names a sampler, which names a surface (1.4) or an image (1.5). Some exporters skip to the image.
        name, parameters = mapping.attrib["texture"], {one.get("sid"): one for one in effect.iter("newparam")}
        for step in ("*/source", "*/init_from", "*/instance_image"):
            if name in parameters and (link := parameters[name].find(step)) is not None:
                name = link.get("url", link.text or "").strip().lstrip("#")
        file = "".join(self.ids[name].findall("init_from")[0].itertext()).strip()
        texture = self.folder.texture(self.folder.find(re.sub("^file://", "", unquote(file)), self.path))
        return Material() if texture is None else Material((1, 1, 1, 1), texture)


def _numbers(element: Element, kind: type) -> Array:
    return np.array((element.text or "").split(), kind)


def _transform(step: Element) -> Pose:
    if step.tag == "matrix":
        return _numbers(step, float).reshape(4, 4)
    if step.tag == "translate":
        return rigid(np.eye(3), _numbers(step, float))
    if step.tag == "rotate":
        *axis, degrees = _numbers(step, float)
        return rigid(about(unit(axis), np.radians(degrees)), np.zeros(3))
    return np.diag([*_numbers(step, float), 1.0]) if step.tag == "scale" else np.eye(4)
