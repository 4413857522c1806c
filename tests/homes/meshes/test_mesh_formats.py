"""glTF, OBJ and COLLADA as they are written, names, axes and units, and bad input."""

import json
import logging
from contextlib import suppress

import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from trimesh.geometry import align_vectors

from homebody.errors import InputError
from homebody.homes.glb_meshes import MeshFile
from homebody.homes.mesh import Mesh, area_vectors, joined
from homebody.homes.meshes.formats import read_source
from homebody.homes.meshes.frame import upright
from homebody.homes.meshes.names import guessed, meaning_of
from homebody.homes.meshes.things import find_things
from homebody.homes.textures import baked

SQUARE = "v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nvt 0.1 0.8\nvt 0.2 0.8\nvt 0.2 0.9\nvt 0.1 0.9\n"
COLLADA = """<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.0254" name="inch"/><up_axis>Z_UP</up_axis></asset>
<library_effects><effect id="fx"><profile_COMMON><technique sid="t"><lambert>
 <diffuse><color>1 0 0 1</color></diffuse></lambert></technique></profile_COMMON></effect></library_effects>
<library_materials><material id="red"><instance_effect url="#fx"/></material></library_materials>
<library_geometries><geometry id="g"><mesh>
 <source id="p"><float_array id="a" count="12">0 0 0 40 0 0 40 20 0 0 20 0</float_array>
  <technique_common><accessor source="#a" count="4" stride="3"/></technique_common></source>
 <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
 <polylist count="1" material="m"><input semantic="VERTEX" source="#v" offset="0"/>
  <input semantic="NORMAL" source="#p" offset="1"/><vcount>4</vcount><p>0 0 1 0 2 0 3 0</p></polylist>
</mesh></geometry></library_geometries>
<library_nodes><node id="n" name="Rug"><instance_geometry url="#g"><bind_material><technique_common>
 <instance_material symbol="m" target="#red"/></technique_common></bind_material></instance_geometry>
</node></library_nodes>
<library_visual_scenes><visual_scene id="s"><node name="SketchUp"><node name="instance_0">
 <translate>100 0 0</translate><rotate>0 0 1 90</rotate><instance_node url="#n"/></node></node></visual_scene>
</library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>"""


def written(folder, name, text):
    (folder / name).write_text(text, "utf-8")
    return folder / name


def things_in(path):
    source = read_source(path)
    return upright(find_things(source.scene, source.corrections, path), source.scene, source.corrections, path)


def surface(path):
    return joined(mesh for node in read_source(path).scene.walk() for mesh in node.meshes)


@pytest.mark.parametrize(
    ("name", "meant", "part"),
    [
        ("SM_Refrigerator_01", "fridge", None),
        ("KitchenCabinet.003", "counter", None),
        ("Wall_Lamp", "lamp", None),
        ("Kitchen_Wall", "wall", None),
        ("TV_Stand_LOD0", "shelf", None),
        ("shower curtain", "shower_curtain", None),
        ("toilet paper", "toilet_paper", None),
        ("Sofa_Orange", "sofa", None),
        ("wardrobe_door_L", "wardrobe", "door"),
        ("ChairLeg2", "chair", "leg"),
        ("Bathroom_Door", "door", None),
        ("GlassDoor", "door", None),
        ("UCX_Sofa_01", "ignore", None),
        ("Cube.017", None, None),
    ],
)
def test_names_resolve_by_their_last_known_noun(name, meant, part):
    assert (meaning_of(name).type, meaning_of(name).part) == (meant, part)


def test_embeddings_place_what_synonyms_miss_and_leave_nonsense():
    assert guessed(["drawers", "refridgerator", "xqzt"]) == {"drawers": "dresser", "refridgerator": "fridge"}


def test_groups_are_split_and_parts_are_kept(flat, tmp_path):
    scene = trimesh.Scene()
    for name, parent in [("Kitchen", "world"), ("Chairs", "Kitchen"), ("Table", "Kitchen")]:
        scene.graph.update(name, parent)
    for name, parent in {
        "Chair.1": "Chairs",
        "Chair.2": "Chairs",
        "Top": "Table",
        "Leg": "Table",
        "Lamp": "Table",
    }.items():
        scene.add_geometry(flat["chair_02"].copy(), node_name=name, parent_node_name=parent)
    scene.export(tmp_path / "tree.glb")
    things, _ = things_in(tmp_path / "tree.glb")
    assert sorted((one.type, len(one.parts)) for one in things) == [
        ("chair", 1),
        ("chair", 1),
        ("lamp", 1),
        ("table", 2),
    ]
    assert {one.region.name for one in things} == {"kitchen"}


@pytest.mark.parametrize(
    ("name", "up", "unit", "said"),
    [
        ("a.glb", (0, 1, 0), 1, "+Y metres"),
        ("a.gltf", (0, 0, 1), 0.001, "+Z millimetres"),
        ("a.obj", (0, 0, -1), 0.0254, "-Z inches"),
        ("a.GLB", (1, 0, 0), 0.3048, "+X feet"),
        ("a.obj", (0, -1, 0), 0.01, "-Y centimetres"),
    ],
)
def test_up_axis_and_unit_are_inferred(flat, saved, name, up, unit, said):
    things, notes = things_in(saved(flat, name, np.diag([1 / unit] * 3 + [1]) @ align_vectors((0, 1, 0), up)))
    assert notes == [f"inferred that {said.split()[0]} is up", f"inferred that the unit is {said.split()[1]}"]
    assert next(one for one in things if one.type == "fridge").bounds[:, 1] == pytest.approx((0, 1.8), abs=1e-4)


def test_collada_gives_its_unit_axis_instances_and_colours(tmp_path):
    (rug,), notes = things_in(written(tmp_path, "a.dae", COLLADA))
    assert (rug.type, notes) == ("rug", [])
    assert rug.bounds == pytest.approx(np.array([(80, 0, -40), (100, 0, 0)]) * 0.0254)
    assert rug.parts[0].mesh.colours.tolist() == [[255, 0, 0, 255]] * 2


def test_obj_reads_concave_faces_negative_indices_and_windows_text(tmp_path):
    corners = "".join(f"v\t{x} 0 {z}\r\n" for x, z in [(2, 1), (1, 1), (1, 2), (0, 2), (0, 0), (2, 0)])
    (tmp_path / "a.obj").write_bytes(f"\ufeff{corners}g floor\r\nf -6 -5 -4 \\\r\n -3 -2 -1\r\n".encode())
    assert np.abs(area_vectors(surface(tmp_path / "a.obj").triangles)).sum() == pytest.approx(3)


COLLADA_TEXTURED = """<COLLADA><image id="i"><init_from>{image}</init_from></image>
<effect id="e"><newparam sid="f"><surface><init_from>i</init_from></surface></newparam>
<newparam sid="s"><sampler2D><source>f</source></sampler2D></newparam><diffuse><texture texture="s"/></diffuse></effect>
<material id="m"><instance_effect url="#e"/></material><geometry id="g"><mesh>
<source id="p"><float_array>1 0 0 0 1 0 0 0 1</float_array><technique_common><accessor stride="3"/></technique_common>
</source><source id="t"><float_array>.1 .8 .2 .8 .2 .9</float_array>
<technique_common><accessor stride="2"/></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices><triangles material="m">
<input semantic="VERTEX" source="#v"/><input semantic="TEXCOORD" source="#t"/><p>0 1 2</p></triangles></mesh></geometry>
<visual_scene><node><instance_geometry url="#g"><instance_material symbol="m" target="#m"/></instance_geometry></node>
</visual_scene></COLLADA>"""


def test_each_format_keeps_its_texture_the_right_way_up(tmp_path):
    image = Image.new("RGB", (8, 8), "blue")
    image.paste("red", (0, 0, 4, 4))
    image.save(tmp_path / "oak wood.png")
    written(tmp_path, "a.mtl", "newmtl m\nKd 1 1 1\nmap_Kd oak wood.png")
    path = written(tmp_path, "a.obj", f"mtllib a.mtl\n{SQUARE}usemtl m\nf 1/1 2/2 3/3 4/4")
    visual = trimesh.visual.TextureVisuals(uv=[(0.1, 0.8), (0.2, 0.8), (0.2, 0.9)], image=image)
    visual.material.diffuse = np.full(4, 255, np.uint8)
    trimesh.Trimesh(np.eye(3), [(0, 1, 2)], visual=visual).export(tmp_path / "a.glb")
    collada = COLLADA_TEXTURED.format(image="oak%20wood.png")
    for one in (path, tmp_path / "a.glb", written(tmp_path, "a.dae", collada)):
        assert np.array_equal(surface(one).textures[0].image, image.convert("RGBA"))
        assert baked(surface(one)).colours[0].tolist() == [255, 0, 0, 255]
    written(tmp_path, "a.mtl", "newmtl m\nmap_Kd -s 1 1 1 C:\\Users\\me\\Oak Wood.PNG")
    assert baked(surface(path)).colours[0].tolist() == [255, 0, 0, 255]


def test_a_missing_texture_warns_once(tmp_path, caplog):
    written(tmp_path, "a.mtl", "newmtl m\nKd 0 1 0\nmap_Kd oak.png\nnewmtl n\nmap_Kd oak.png")
    path = written(tmp_path, "a.obj", f"mtllib a.mtl\n{SQUARE}usemtl m\nf 1 2 3\nusemtl n\nf 1 3 4")
    with caplog.at_level(logging.WARNING):
        assert surface(path).colours[0].tolist() == [0, 255, 0, 255]
    assert ["oak.png" in record.message for record in caplog.records] == [True]


@pytest.mark.parametrize("image", ["../oak.png", "..\\oak.png", "/nowhere/oak.png"])
def test_a_texture_outside_the_folder_is_refused(tmp_path, image):
    Image.new("RGB", (2, 2)).save(tmp_path / "oak.png")
    (folder := tmp_path / "scene").mkdir()
    written(folder, "a.mtl", f"newmtl m\nmap_Kd {image}")
    obj = written(folder, "a.obj", f"mtllib a.mtl\n{SQUARE}usemtl m\nf 1 2 3")
    for path in (obj, written(folder, "a.dae", COLLADA_TEXTURED.format(image=image))):
        with pytest.raises(InputError, match="outside its folder"):
            read_source(path)


def gltf(**fields):
    return json.dumps({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{}], **fields})


BAD_FILES = [
    ("a.obj", "", "holds no triangles"),
    ("a.obj", SQUARE, "holds no triangles"),
    ("a.obj", SQUARE + "f 1 2 9", "truncated or damaged"),
    ("a.obj", SQUARE + "f 1 2", "truncated or damaged"),
    ("a.obj", SQUARE + "v nan 0 0\nf 1 2 5", "not a finite number"),
    ("a.obj", "mtllib ../a.mtl\n", "outside its folder"),
    ("a.obj", "mtllib /somewhere/else.mtl\n", "outside its folder"),
    ("a.glb", "", "truncated or damaged"),
    ("a.gltf", gltf(), "holds no triangles"),
    ("a.gltf", gltf(nodes=[{"children": [0]}]), "in a loop"),
    ("a.gltf", gltf(extensionsRequired=["KHR_draco_mesh_compression"]), "without compression"),
    ("a.gltf", "[" * 100_000, "truncated or damaged"),
    ("a.dae", COLLADA[:900], "truncated or damaged"),
    ("a.dae", COLLADA.replace('url="#n"', 'url="b.dae#n"'), "another document"),
    ("a.dae", '<!DOCTYPE a [<!ENTITY b "c">]><COLLADA>&b;</COLLADA>', "XML entities"),
    ("a.json", "{}", "not a Habitat scene"),
]


@pytest.mark.parametrize(("name", "text", "cause"), BAD_FILES, ids=range(len(BAD_FILES)))
def test_bad_files_are_refused(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=cause):
        read_source(written(tmp_path, name, text))


def test_a_link_out_of_the_folder_is_refused(flat, saved, tmp_path):
    path = saved(flat, "scene/a.gltf")
    buffer = next(path.parent.glob("*.bin"))
    buffer.symlink_to(buffer.rename(tmp_path / "moved.bin"))
    with pytest.raises(InputError, match="outside its folder"):
        read_source(path)


def test_what_is_too_large_is_refused(flat, saved, tmp_path):
    with (tmp_path / "big.glb").open("wb") as file:
        file.truncate(2**30 + 1)
    with pytest.raises(InputError, match="past the limit of 1024 MiB"):
        read_source(tmp_path / "big.glb")
    doubling = [{"children": [index + 1] * 2} for index in range(40)]
    with pytest.raises(InputError, match="more than 50,000 nodes"):
        read_source(written(tmp_path, "a.gltf", gltf(nodes=[*doubling, {}])))
    with pytest.raises(InputError, match="past the limit of 40 m"):
        things_in(saved({**flat, "Garden": trimesh.creation.box((90, 0.1, 90))}))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("units: cm", 'Did you mean "unit"'),
        ("unit: cubits", "not a unit"),
        ("unit: 0", "greater than 0"),
        ("up: w", "up: Input should be"),
        ("labels: {Coker: stove}", 'Did you mean "Cooker"'),
        ("labels: {Cooker: frige}", 'Did you mean "fridge"'),
        ("- cm", "not a table"),
    ],
)
def test_a_mistake_in_the_corrections_is_explained(flat, saved, tmp_path, text, message):
    written(tmp_path, "flat.yaml", text)
    with pytest.raises(InputError, match=message):
        read_source(saved(flat))


@given(st.sampled_from(["glb", "obj", "dae"]), st.floats(0, 0.999), st.binary(max_size=3), st.booleans())
def test_damage_never_gives_a_traceback(tmp_path_factory, suffix, share, junk, cut):
    exported = COLLADA if suffix == "dae" else trimesh.creation.box().export(file_type=suffix)
    content = exported.encode() if isinstance(exported, str) else exported
    at, path = int(share * len(content)), tmp_path_factory.getbasetemp() / f"damaged.{suffix}"
    path.write_bytes(content[:at] + (b"" if cut else junk + content[at + len(junk) :]))
    with pytest.raises(InputError) if cut and suffix != "obj" else suppress(InputError):
        assert np.isfinite(surface(path).vertices).all()


def test_a_unit_in_quotes_is_a_length(tmp_path):
    written(tmp_path, "a.yaml", 'unit: "0.01"')
    assert read_source(written(tmp_path, "a.obj", SQUARE + "f 1 2 3")).corrections.unit == 0.01


def test_a_mesh_of_many_colours_is_exported_as_one_piece(tmp_path, gltf_faults):
    random = np.random.default_rng(0)
    colours = np.column_stack([random.integers(256, size=(200, 3)), np.full(200, 255)]).astype(np.uint8)
    file = MeshFile()
    file.add_mesh("scan", Mesh(random.random((202, 3)), np.arange(200)[:, None] + np.arange(3), colours))
    file.write(path := tmp_path / "a.glb")
    assert len(file.tree["meshes"]) == 1
    assert np.array_equal(surface(path).colours, colours)
    assert gltf_faults(path) == []
