"""The installed language model, which all documents of a process share."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordhint.errors import WordhintError
from wordhint.neural.installed import has_extra, model_folder, read_manifest, require_extra

if TYPE_CHECKING:
    from wordhint.suggest.reranker import Reranker

KEYSTROKE_SECONDS = 0.05
"""The longest that someone who is typing may be kept waiting."""


def is_installed() -> bool:
    return read_manifest(model_folder()) is not None and has_extra()


def reranker(patience: float | None) -> Reranker:
    """Its process starts at the first question."""
    require_extra()
    if not (manifest := read_manifest(folder := model_folder())):
        raise WordhintError("No language model is installed. Install one: wordhint neural install")
    return _reranker(folder, manifest.stamp, patience)


@lru_cache(maxsize=2)
def _reranker(folder: Path, stamp: str, patience: float | None) -> Reranker:
    from wordhint.neural.client import Client
    from wordhint.suggest.reranker import Reranker

    return Reranker(Client(folder, stamp, patience))
