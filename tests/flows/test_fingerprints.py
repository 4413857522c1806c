import shutil
from pathlib import Path

import pytest

from flows import fingerprints
from flows.graph import declared_params
from flows.params import read_params
from flows.sources import sources

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(CHECKOUT)


def taken(*overrides):
    params = read_params(Path("params.yaml"), overrides)
    return {stage: fingerprints.fingerprint(stage, params) for stage in declared_params()}


def changed(before, after):
    return [stage for stage in before if before[stage] != after[stage]]


def test_the_simulator_marks_only_the_stages_that_draw():
    assert changed(taken(), taken("simulator=habitat")) == ["awareness_build", "navigation", "report"]


@pytest.mark.parametrize(
    ("file", "first"),
    [
        ("plans/data/seeds/food.yaml", ["seeds", "motions"]),
        ("homes/generator/layout.py", ["homes", "motions"]),
        ("hub/generation/prompts.py", ["generate"]),
        ("motion/gait.py", ["motions", "align"]),
        ("motion/capture/bvh.py", ["motions"]),
        ("training/loop.py", ["train_blender", "train_planner"]),
        ("training/motion/lesson.py", ["train_motion"]),
        ("motion/alignment/fitting.py", ["align", "verify"]),
        ("hub/card.md.jinja", ["publish", "report"]),
        ("agent/search.py", ["benchmark"]),
        ("evaluation/report.html.jinja", ["report"]),
        ("plans/data/actions.yaml", ["seeds", "homes"]),
        ("review/data/server/app.js", []),
        ("cli/init.py", []),
    ],
)
def test_an_edit_to_the_installed_library_marks_no_stage_before_its_user(tmp_path, monkeypatch, file, first):
    library = shutil.copytree(CHECKOUT / "src/homebody", tmp_path / "homebody", ignore=shutil.ignore_patterns("*.nb?"))
    before = taken()
    monkeypatch.setitem(fingerprints.ROOTS, "homebody", library)
    assert taken() == before
    with (library / file).open("a") as source:
        source.write("\n# edited\n")
    after = taken()
    assert changed(before, after)[:2] == first
    assert all(before[stage].code_digest != after[stage].code_digest for stage in first)


def test_a_users_home_counts_by_its_content(tmp_path):
    (home := tmp_path / "mine.sh3d").write_text("one")
    before = taken(f"homes.own=[{home}]")
    home.write_text("two")
    assert changed(before, after := taken(f"homes.own=[{home}]")) == ["homes"]
    home.with_suffix(".yaml").write_text("unit: cm")
    assert changed(after, taken(f"homes.own=[{home}]")) == ["homes"]


def test_capture_counts_by_its_content_and_by_the_skeleton_and_list_beside_it(tmp_path):
    (folder := tmp_path / "takes").mkdir()
    (folder / "gone.bvh").symlink_to("nowhere")
    for named in (folder, folder / "a_1.amc"):
        for file in (folder / "a_1.amc", folder / "clips.csv", tmp_path / "A.ASF.gz"):
            file.touch()
            settings = read_params(Path("params.yaml"), [f"motions.own=[{named}]"])
            before = fingerprints.fingerprint("motions", settings)
            file.write_text(str(named))
            assert fingerprints.fingerprint("motions", settings) != before


def test_late_and_relative_imports_count_and_caches_do_not(tmp_path):
    (tmp_path / "__pycache__").mkdir()
    files = {
        "__init__.py": "",
        "a.py": "def f():\n    from . import b",
        "b.py": "import json, top.c",
        "c.py": "",
        "c.txt": "",
        "unused.py": "",
        "unused.txt": "",
        "shared.txt": "",
        "__pycache__/a.nbi": "",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    found = [name.removeprefix("top/") for name in sources("top.a", {"top": tmp_path})]
    assert found == ["__init__.py", "a.py", "b.py", "c.py", "c.txt", "shared.txt"]
