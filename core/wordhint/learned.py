"""What the user's store has to offer, as models ready for use."""

from __future__ import annotations

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from wordhint_store.location import file_states

if TYPE_CHECKING:
    from wordhint.detect.profile import Profile
    from wordhint.predict.counts import WordCounts
    from wordhint.predict.layer import Layer


@dataclass(frozen=True)
class Learned:
    """Each mapping goes by language. `forgotten` takes normalised words."""

    personal: Mapping[str, Layer] = field(default_factory=dict)
    workspace: Mapping[str, Layer] = field(default_factory=dict)
    profiles: Mapping[str, Profile] = field(default_factory=dict)
    forgotten: Container[str] = frozenset()
    stamps: Mapping[tuple[str, str], str] = field(default_factory=dict)


def load_learned(workspace: Path | None = None) -> Learned:
    return Learned()


def load_counts(language: str) -> WordCounts | None:
    return None


def store_revision() -> object:
    """A value that changes with every write to the store."""
    return file_states()
