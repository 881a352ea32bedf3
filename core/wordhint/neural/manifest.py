"""Where the language model lies, and what it is. Cheap to import and to call, so a user without one pays nothing."""

import json
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint_store.location import database_path

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-135M"

MANIFEST, GRAPH, WEIGHTS, TOKENIZER = "manifest.json", "model.onnx", "model.weights", "tokenizer.json"

_PACKAGES = ("onnxruntime", "tokenizers", "onnx", "safetensors", "huggingface_hub")


@dataclass(frozen=True)
class Manifest:
    name: str
    """On Hugging Face, or the folder that it came from."""
    stamp: str
    """Differs from one installation to the next."""
    parameters: int
    layers: int
    key_heads: int
    head_size: int
    rope_base: float
    start_token: int

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self)), "utf-8")


def model_folder() -> Path:
    return database_path().with_name("neural")


def read_manifest(folder: Path) -> Manifest | None:
    """None unless the folder holds a model."""
    try:
        return Manifest(**json.loads((folder / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def has_extra() -> bool:
    return all(map(find_spec, _PACKAGES))


def require_extra() -> None:
    if not has_extra():
        raise WordhintError(
            'The language model needs the extra `neural`. In a clone of wordhint, run: pipx install --force ".[neural]"'
        )
