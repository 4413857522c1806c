import numpy as np
import pytest

from homebody.language.embedding import load_embedder

TEXTS = ["I am very hungry and would like a meal", "eat something", "repair the bicycle"]


@pytest.fixture(scope="module")
def embedder():
    return load_embedder()


def test_texts_of_like_meaning_lie_closer(embedder):
    hungry, eat, repair = np.array(embedder.embed_documents(TEXTS))
    assert hungry @ eat > hungry @ repair + 0.2
    assert np.linalg.norm(hungry) == pytest.approx(1, abs=1e-5)


def test_a_vector_does_not_depend_on_its_batch(embedder):
    assert embedder.embed_query(TEXTS[1]) == pytest.approx(embedder.vectors(TEXTS)[1], abs=1e-5)


def test_stored_vectors_are_computed_once_and_again_if_damaged(embedder, tmp_path, monkeypatch):
    monkeypatch.setenv("HOMEBODY_CACHE", str(tmp_path))
    first, calls = embedder.stored_vectors(TEXTS), embedder.calls
    assert np.array_equal(embedder.stored_vectors(TEXTS), first)
    assert embedder.calls == calls
    next(tmp_path.rglob("*.npz")).write_bytes(b"PK")
    assert np.array_equal(embedder.stored_vectors(TEXTS), first)


def test_a_new_collection_encodes_only_its_new_texts_and_comes_out_as_if_alone(embedder, tmp_path, monkeypatch):
    monkeypatch.setenv("HOMEBODY_CACHE", str(tmp_path / "alone"))
    alone = embedder.stored_vectors(TEXTS)
    assert alone == pytest.approx(embedder.vectors(TEXTS), abs=1e-5)
    monkeypatch.setenv("HOMEBODY_CACHE", str(tmp_path / "after others"))
    embedder.stored_vectors(["wash the car", TEXTS[2].upper(), "wave", TEXTS[0]])
    encode, encoded = embedder._encoded, []
    monkeypatch.setattr(embedder, "_encoded", lambda texts: encoded.extend(texts) or encode(texts))
    assert embedder.stored_vectors(TEXTS) == pytest.approx(alone, abs=1e-6)
    assert encoded == [TEXTS[1]]
