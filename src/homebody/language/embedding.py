"""Sentence embeddings from a Hugging Face encoder, as LangChain `Embeddings`."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from jaxtyping import Float
from langchain_core.embeddings import Embeddings

from homebody.arrays import Array
from homebody.language.checkpoints import Checkpoint, find_checkpoint
from homebody.language.vector_store import VectorStore
from homebody.storage import digest

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
BATCH = 64
MAX_TOKENS = 256
KEY_LETTERS = 24
SPACE_MARKS = "\u0120\u2581"  # how BPE and SentencePiece tokens start a word


class Embedder(Embeddings):
    """The mean of the last layer's token vectors, at unit length: a dot product is a cosine."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        from transformers import AutoModel

        self.identity = checkpoint.identity
        self.calls = 0
        self._tokenizer, self._network = checkpoint.load(AutoModel)
        self._lock = threading.Lock()

    @cached_property
    def words(self) -> frozenset[str]:
        """The tokens that it knows whole, which serve as a dictionary of common words."""
        return frozenset(token.lstrip(SPACE_MARKS) for token in self._tokenizer.get_vocab())

    def vectors(self, texts: Sequence[str]) -> Float[Array, "texts width"]:
        vectors = np.empty((len(texts), self._network.config.hidden_size), np.float32)
        by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        with self._lock:
            self.calls += 1
            for start in range(0, len(texts), BATCH):
                batch = by_length[start : start + BATCH]
                vectors[batch] = self._encoded([texts[index] for index in batch])
        return vectors

    def stored_vectors(self, texts: Sequence[str]) -> Float[Array, "texts width"]:
        """`vectors`, kept on disk: for a collection that recurs. Texts that another has had are not encoded again."""
        store, name = VectorStore(str(self.identity)), digest(*texts)
        if not texts:
            return self.vectors(texts)
        return self._gathered(texts, store, name) if (stored := store.collection(name)) is None else stored

    def _gathered(self, texts: Sequence[str], store: VectorStore, name: str) -> Float[Array, "texts width"]:
        """Only texts of one length share a batch. With no padding, a vector does not depend on what was stored."""
        with self._lock:
            tokens = self._tokenizer(list(texts), truncation=True, max_length=MAX_TOKENS)["input_ids"]
            keys = [digest(str(ids))[:KEY_LETTERS] for ids in tokens]
            found, missing = store.known(keys), defaultdict[int, dict[str, str]](dict)
            for key, text, ids in zip(keys, texts, tokens, strict=True):
                if key not in found:
                    missing[len(ids)][key] = text
            self.calls += bool(missing)
            for alike in missing.values():
                for start in range(0, len(alike), BATCH):
                    batch = list(alike)[start : start + BATCH]
                    found.update(zip(batch, self._encoded([alike[key] for key in batch]), strict=True))
        store.keep(name, keys, vectors := np.array([found[key] for key in keys]))
        return vectors

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [vector.tolist() for vector in self.vectors(texts)]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]

    def _encoded(self, texts: list[str]) -> Array:
        import torch

        tokens = self._tokenizer(texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
        with torch.inference_mode():
            summed = (self._network(**tokens).last_hidden_state * tokens["attention_mask"][..., None]).sum(1)
        return torch.nn.functional.normalize(summed).numpy()


def load_embedder(name: str = DEFAULT_EMBEDDER) -> Embedder:
    """A Hugging Face sentence encoder, by name or folder."""
    return Embedder(find_checkpoint(name))
