"""The installed language model, which all documents of a process share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from wordhint.errors import WordhintError
from wordhint.neural.manifest import has_extra, model_folder, read_manifest, require_extra

if TYPE_CHECKING:
    from wordhint.suggest.rescoring.reranker import Reranker

KEYSTROKE_SECONDS = 0.05
"""The longest that someone who is typing may be kept waiting."""

_rerankers: dict[tuple[Path, str, float | None], Reranker] = {}


def is_installed() -> bool:
    return read_manifest(model_folder()) is not None and has_extra()


def reranker(patience: float | None) -> Reranker:
    """Its process starts at the first question."""
    require_extra()
    if not (manifest := read_manifest(folder := model_folder())):
        raise WordhintError("No language model is installed. Install one: wordhint neural install")
    if (key := (folder, manifest.stamp, patience)) not in _rerankers:
        from wordhint.neural.client import Client
        from wordhint.suggest.rescoring.reranker import Reranker

        _rerankers[key] = Reranker(Client(*key))
    return _rerankers[key]


def stop_language_models() -> None:
    for each in _rerankers.values():
        each.model.stop()
