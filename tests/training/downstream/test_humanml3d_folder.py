"""On folders written here in the makers' layout."""

import numpy as np
import pytest

from homebody.errors import InputError
from homebody.training.downstream.humanml3d import read_humanml3d
from homebody.training.downstream.layouts import humanml3d_files

TOKENS = "a/DET person/NOUN walk/VERB"


def write(folder, name, frames, *lines):
    """Each frame's features are its number."""
    np.save(folder / "new_joint_vecs" / f"{name}.npy", np.arange(frames)[:, None] * np.ones(263, np.float32))
    (folder / "texts" / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines))


@pytest.fixture
def folder(tmp_path):
    for name in ("new_joint_vecs", "texts"):
        (tmp_path / name).mkdir()
    for number, part in enumerate(("train", "val", "test")):
        write(tmp_path, f"00000{number}", 60, f"A person kicks left.#{TOKENS}#0.0#0.0")
        write(tmp_path, f"M00000{number}", 60, f"A person kicks right.#{TOKENS}#0.0#0.0")
        (tmp_path / f"{part}.txt").write_text(f"00000{number}\nM00000{number}\n")
    return tmp_path


def test_a_caption_with_times_is_a_motion_of_its_own(folder):
    lines = [f"Walks, then sits.#{TOKENS}#0.0#0.0", f"does move #2#{TOKENS}#nan#nan", f"sits#{TOKENS}#2.5#5.0"]
    write(folder, "000000", 199, *lines, f"blinks#{TOKENS}#1.0#1.5")
    parts, notes = read_humanml3d(folder)
    whole, span, _ = parts["train"]
    assert (whole.captions, len(whole.features)) == (("walks then sits", "does move 2"), 199)
    assert (span.captions, span.features[[0, -1], 0].tolist()) == (("sits",), [50, 99])
    assert [len(part) for part in parts.values()] == [3, 2, 2] and not notes


def test_what_is_left_out_is_counted(folder):
    for name, frames in (("short", 39), ("long", 200), ("broken", 50)):
        write(folder, name, frames, f"waves#{TOKENS}#0.0#0.0")
    np.save(folder / "new_joint_vecs/broken.npy", np.full((50, 263), np.nan))
    (folder / "val.txt").write_text("000001\nM000001\nshort\nlong\nbroken\n")
    parts, notes = read_humanml3d(folder)
    assert len(parts["validation"]) == 2
    assert "2, such as short" in notes[0] and "1, such as broken" in notes[1]


def test_files_saved_on_windows_read_the_same(folder):
    (folder / "test.txt").write_bytes(b"\xef\xbb\xbf000002 \r\n\r\nM000002")
    (folder / "texts/000002.txt").write_bytes(f"a café#{TOKENS}#0.0#0.0\r\n\r\n".encode("utf-16"))
    assert [one.captions for one in read_humanml3d(folder)[0]["test"]] == [("a café",), ("a person kicks right",)]


def test_an_accent_stored_apart_from_its_letter_does_not_split_the_word(folder):
    (folder / "texts/000002.txt").write_text(f"does a de\u0301veloppe\u0301#{TOKENS}#0.0#0.0", "utf-8")
    assert read_humanml3d(folder)[0]["test"][0].captions == ("does a développé",)


def test_the_fingerprint_has_every_file_that_is_read(folder):
    assert set(humanml3d_files(folder)) == {path for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("val.txt", None, "val.txt: no such file"),
        ("new_joint_vecs/M000002.npy", None, 'test.txt, line 2: "M000002" has no file in new_joint_vecs'),
        ("test.txt", "000002\n000000\n", 'line 2: "000000" is also in train.txt'),
        ("test.txt", "000002\n", "test.txt: has no two usable motions"),
        ("texts/000000.txt", "\nwalks\n", "000000.txt, line 2: is not a caption"),
        ("texts/000000.txt", "walks#walk/VERB#0,5#3\n", '"0,5" is not a time'),
        ("texts/000000.txt", "walks#walk/VERB#0#inf\n", '"inf" is not a time'),
        ("new_joint_vecs/000000.npy", "text", "not a readable npy file"),
        ("new_joint_vecs/000000.npy", np.zeros((60, 251)), r"\(60, 251\), not frames of 263"),
        ("new_joint_vecs/000000.npy", np.array([{}]), "not a readable npy file"),
    ],
)
def test_a_fault_is_named_with_its_place(folder, file, content, message):
    if content is None:
        (folder / file).unlink()
    elif isinstance(content, str):
        (folder / file).write_text(content)
    else:
        np.save(folder / file, content)
    with pytest.raises(InputError, match=message):
        read_humanml3d(folder)
