"""What the user's store has to offer, as models ready for use. Without a store, this imports nothing heavy."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordhint_store.location import file_states, store_exists

if TYPE_CHECKING:
    from wordhint.detect.profile import Profile
    from wordhint.models.snapshot import Key, Snapshot
    from wordhint.suggest.layer import Layer
    from wordhint.suggest.word_counts import WordCounts

_BY_KEY = ("personal", "workspace", "archive", "profiles", "names_by_layer")
_WHOLE = ("words", "expansions")


@dataclass(frozen=True)
class Learned:
    """Layers and profiles go by language."""

    personal: Mapping[str, Layer] = field(default_factory=dict)
    workspace: Mapping[str, Layer] = field(default_factory=dict)
    """A workspace's files or, in a large one, those that were changed last."""
    archive: Mapping[str, Layer] = field(default_factory=dict)
    """A large workspace's other files."""
    profiles: Mapping[str, Profile] = field(default_factory=dict)
    forgotten: Container[str] = frozenset()
    """Of normalised words. `is_forgotten` knows which other forms go with them."""
    words: Sequence[str] = ()
    """Those that the writer added, as they were typed."""
    expansions: Mapping[str, str] = field(default_factory=dict)
    """By their abbreviations."""
    names_by_layer: Mapping[str, Mapping[str, int]] = field(default_factory=dict)

    @cached_property
    def names(self) -> Mapping[str, int]:
        """The words of any language that have a capital inside a sentence, as they are spelled, with their counts."""
        names: Counter[str] = Counter()
        for counts in self.names_by_layer.values():
            names.update(counts)
        return names

    def in_workspace(self, other: Learned) -> Learned:
        """The personal counts and words of this one, with the workspace of another."""
        names = {layer: counts for layer, counts in other.names_by_layer.items() if layer != "personal"}
        return replace(
            self, workspace=other.workspace, archive=other.archive, names_by_layer={**self.names_by_layer, **names}
        )


@dataclass(frozen=True)
class Update:
    """What has changed in the store, small enough to send between processes. False if nothing has."""

    stamps: Mapping[Key, str]
    """The state of all that there now is, to ask for the next update with."""
    changed: Mapping[Key, Any]
    forgotten: Container[str] = frozenset()
    is_news: bool = True

    def __bool__(self) -> bool:
        return self.is_news

    def apply(self, learned: Learned) -> Learned:
        """Whatever has not changed keeps its identity."""
        fields = {
            name: self.changed.get((name, ""), getattr(learned, name)) for name in _WHOLE if (name, "") in self.stamps
        }
        for name in _BY_KEY:
            old = getattr(learned, name)
            kept = {key: old[key] for key in old if (name, key) in self.stamps}
            new = {key: value for (owner, key), value in self.changed.items() if owner == name}
            fields[name] = kept | new if new or len(kept) < len(old) else old
        return Learned(**fields, forgotten=self.forgotten)


def load_learned(workspace: Path | None = None) -> Learned:
    """Each language is loaded when it is first used."""
    if not store_exists():
        return Learned()
    with _snapshot(workspace) as store:
        fields: dict[str, Any] = {name: _Lazy(name, list(store.holders), workspace) for name in _BY_KEY}
        return Learned(**fields, **vars(store.additions), forgotten=store.forgotten)


def load_update(workspace: Path | None, stamps: Mapping[Key, str], *, with_archive: bool = True) -> Update:
    """What differs from the state that `stamps` describes: an earlier update's, or empty at first.

    The archive is slow to load. Without it, it stays as `stamps` has it, for a later update to bring.
    """
    if not store_exists():
        return Update({}, {}, is_news=bool(stamps))
    with _snapshot(workspace) as store:
        now = store.stamps
        if not with_archive:
            now = {key: stamp for key, stamp in now.items() if not _is_archive(key)}
            now |= {key: stamp for key, stamp in stamps.items() if _is_archive(key)}
        changed = {key: store.model(key) for key in now if now[key] != stamps.get(key)}
        return Update(now, changed, store.forgotten, is_news=now != stamps)


def _is_archive(key: Key) -> bool:
    return key[0] == "archive" or key == ("names_by_layer", "archive")


def load_counts(language: str) -> WordCounts | None:
    """The personal counts of a language, if it was learned."""
    if not store_exists():
        return None
    with _snapshot(None) as store:
        return store.counts(("personal", language)) if ("personal", language) in store.holders else None


def store_revision() -> object:
    """A value that changes with every write to the store."""
    return file_states()


def check_store() -> None:
    """Raise StoreError if the store is damaged, read-only or from a newer version."""
    if store_exists():
        from wordhint_store.database import check

        check()


def _snapshot(workspace: Path | None) -> AbstractContextManager[Snapshot]:
    from wordhint.models.snapshot import snapshot

    return snapshot(workspace)


class _Lazy(Mapping[str, Any]):
    """One field of `Learned`. It is pickled as a plain dictionary, with everything loaded."""

    def __init__(self, name: str, keys: list[Key], workspace: Path | None) -> None:
        self._name, self._workspace = name, workspace
        self._values: dict[str, object] = {language: None for owner, language in keys if owner == name}

    def __getitem__(self, language: str) -> Any:
        if self._values[language] is None:
            with _snapshot(self._workspace) as store:
                self._values[language] = store.model((self._name, language))
        return self._values[language]

    def __contains__(self, language: object) -> bool:
        return language in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]]]:
        return dict, (dict(self),)
