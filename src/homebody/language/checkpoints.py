"""Hugging Face checkpoints: found in a folder or the cache, downloaded only when missing, and loaded quietly."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from homebody.errors import InputError
from homebody.language.adapters import CONFIG_FILE, Adapter, is_adapter, read_adapter
from homebody.storage import digest

NEEDED_FILES = ("*.json", "*.jinja", "*.safetensors", "*.txt", "*.model")
WEIGHT_FILES = ("model.safetensors", "model.safetensors.index.json")


@dataclass(frozen=True)
class ModelId:
    name: str
    revision: str
    """The hub's commit, or a hash of a folder's files. A hosted model has none to tell."""

    def __str__(self) -> str:
        return f"{self.name}@{self.revision}"


@dataclass(frozen=True)
class Checkpoint:
    identity: ModelId
    folder: Path
    """Of the whole model, which for an adapter is its base."""
    adapter: Adapter | None = None

    def load(self, auto_class: Any, packed: bool = False) -> tuple[Any, Any]:
        """The tokenizer, and the network as one of transformers' `AutoModel` classes builds it, for inference."""
        from homebody.language.kernels import replace_linear_layers

        tokenizer, network = self.load_plain(auto_class)
        replace_linear_layers(network, packed)
        return tokenizer, network

    def load_plain(self, auto_class: Any) -> tuple[Any, Any]:
        """The same with torch's own layers, which can be trained."""
        import transformers
        from safetensors import SafetensorError

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            network, report = auto_class.from_pretrained(
                self.folder, dtype="float32", use_safetensors=True, trust_remote_code=False, output_loading_info=True
            )
            if missing := sorted(key for key in report["missing_keys"] if not key.startswith("pooler.")):
                raise ValueError(f"it has no weights for {missing[0]}")
            if self.adapter:
                self.adapter.merge_into(network)
            return transformers.AutoTokenizer.from_pretrained(self.folder, trust_remote_code=False), network.eval()
        except (OSError, ValueError, RuntimeError, ImportError, SafetensorError) as error:
            cause = f"cannot be loaded as {auto_class.__name__} ({str(error).strip().splitlines()[0]})"
            raise InputError(f'model "{self.identity.name}"', cause, f"Check {self.folder}.") from error


def find_checkpoint(name: str) -> Checkpoint:
    folder = Path(name).expanduser()
    if _is_whole(folder) or not is_adapter(folder):
        return _whole(name)
    adapter = read_adapter(folder)
    base = _base_of(adapter)
    return Checkpoint(ModelId(name, digest(base.identity.revision, _folder_digest(folder))), base.folder, adapter)


def is_at_hand(name: str) -> bool:
    """Whether it is a folder, or in the cache, and so needs no download."""
    folder = Path(name).expanduser()
    with suppress(InputError):
        return _is_whole(folder) or is_adapter(folder) or bool(_cached(name, None))
    return False


def _whole(name: str, revision: str | None = None) -> Checkpoint:
    """Only the hub has revisions to choose from."""
    folder = Path(name).expanduser()
    if _is_whole(folder):
        return Checkpoint(ModelId(name, _folder_digest(folder)), folder)
    snapshot = _cached(name, revision) or _downloaded(name, revision)
    return Checkpoint(ModelId(name, snapshot.name), snapshot)


def _base_of(adapter: Adapter) -> Checkpoint:
    name, revision = adapter.config.base_model_name_or_path, adapter.config.revision
    where, made_for = adapter.folder / CONFIG_FILE, f'it was made for "{name}" at revision {revision}'
    remedy = "Provide that very model, or train the adapter again."
    try:
        base = _whole(name, revision)
    except InputError as error:
        raise InputError(where, f"{made_for}, which {error.cause}", remedy) from error
    if base.identity.revision != revision:
        raise InputError(where, f"{made_for}, and the one found is {base.identity.revision}", remedy)
    return base


def _is_whole(folder: Path) -> bool:
    try:
        files = {path.name for path in folder.iterdir()}
    except OSError:
        return False
    return {"config.json", "tokenizer_config.json"} <= files and not files.isdisjoint(WEIGHT_FILES)


def _folder_digest(folder: Path) -> str:
    hashes = []
    for path in sorted(path for pattern in NEEDED_FILES for path in folder.glob(pattern)):
        with path.open("rb") as file:
            hashes.append(hashlib.file_digest(file, "sha256").digest())
    return digest(*hashes)


def _cached(name: str, revision: str | None) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    try:
        config = try_to_load_from_cache(name, "config.json", revision=revision)
    except ValueError as error:
        raise _unknown(name, "is neither a model's folder nor a Hugging Face name") from error
    return Path(config).parent if isinstance(config, str) and _is_whole(Path(config).parent) else None


def _downloaded(name: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download

    try:
        # The hub's patterns match at any depth, and sub-folders hold copies for other runtimes.
        snapshot = Path(
            snapshot_download(name, revision=revision, allow_patterns=list(NEEDED_FILES), ignore_patterns="*/*")
        )
    except Exception as error:  # the hub passes on its HTTP client's errors, which share no base with its own
        raise _unknown(name, f"is not in the cache and could not be downloaded ({type(error).__name__})") from error
    if not _is_whole(snapshot):
        raise _unknown(name, "has no tokenizer or no safetensors weights")
    return snapshot


def _unknown(name: str, cause: str) -> InputError:
    remedy = "Give a Hugging Face name (and check the connection), a model's folder, or openai:NAME for a server."
    return InputError(f'model "{name}"', cause, remedy)
