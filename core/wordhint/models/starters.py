"""Finding and loading the starter packs of words."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordhint.languages.rules import rules_of
from wordhint_store.location import STARTER

if TYPE_CHECKING:
    from wordhint.suggest.starter import Starter
    from wordhint.suggest.starter_counts import StarterCounts


def word_pack(language: str) -> Path:
    return STARTER / f"words-{language}.sqlite"


@cache
def starter_languages() -> tuple[str, ...]:
    """Those that have a pack."""
    return tuple(sorted(path.stem.removeprefix("words-") for path in STARTER.glob("words-*.sqlite")))


@cache
def load_starter(language: str) -> Starter:
    """An empty one for a language without a pack."""
    from wordhint.suggest.starter_arrays import LAYOUT, smooth, starter_of
    from wordhint.suggest.starter_pack import unpack_starter
    from wordhint_store.mapped import map_pack

    rules = rules_of(language)
    if language not in starter_languages():
        return starter_of(smooth(starter_counts(language), rules))
    return starter_of(map_pack(word_pack(language), lambda arrays: smooth(unpack_starter(arrays), rules), LAYOUT))


def starter_counts(language: str) -> StarterCounts:
    """As they were before smoothing."""
    from wordhint.suggest.starter_counts import StarterCounts
    from wordhint.suggest.starter_pack import unpack_starter

    if language not in starter_languages():
        return StarterCounts.blank()
    from wordhint_store.packs import read_pack  # SQLAlchemy takes a tenth of a second to import.

    return unpack_starter(read_pack(word_pack(language)))
