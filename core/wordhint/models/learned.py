"""What the user's store has to offer, as models ready for use. Without a store, this imports nothing heavy."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordhint_store.location import file_states, store_exists

if TYPE_CHECKING:
    from wordhint.detect.profile import Profile
    from wordhint.models.snapshot import Key, Snapshot
    from wordhint.suggest.counts import WordCounts
    from wordhint.suggest.layer import Layer

_FIELDS = ("personal", "workspace", "profiles")


@dataclass(frozen=True)
class Learned:
    """Each mapping goes by language. `forgotten` takes normalised words."""

    personal: Mapping[str, Layer] = field(default_factory=dict)
    workspace: Mapping[str, Layer] = field(default_factory=dict)
    profiles: Mapping[str, Profile] = field(default_factory=dict)
    forgotten: Container[str] = frozenset()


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
        fields = {}
        for name in _FIELDS:
            old = getattr(learned, name)
            kept = {language: old[language] for language in old if (name, language) in self.stamps}
            new = {language: value for (owner, language), value in self.changed.items() if owner == name}
            fields[name] = kept | new if new or len(kept) < len(old) else old
        return Learned(**fields, forgotten=self.forgotten)


def load_learned(workspace: Path | None = None) -> Learned:
    """Each language is loaded when it is first used."""
    if not store_exists():
        return Learned()
    with _snapshot(workspace) as store:
        keys, forgotten = list(store.parts), store.forgotten
    return Learned(**{name: _Lazy(name, keys, workspace) for name in _FIELDS}, forgotten=forgotten)


def load_update(workspace: Path | None, stamps: Mapping[Key, str]) -> Update:
    """What differs from the state that `stamps` describes: an earlier update's, or empty at first."""
    if not store_exists():
        return Update({}, {}, is_news=bool(stamps))
    with _snapshot(workspace) as store:
        changed = {key: store.model(key) for key in store.parts if store.stamps[key] != stamps.get(key)}
        return Update(store.stamps, changed, store.forgotten, is_news=store.stamps != stamps)


def load_counts(language: str) -> WordCounts | None:
    """The personal counts of a language, if it was learned."""
    if not store_exists():
        return None
    with _snapshot(None) as store:
        return store.counts(("personal", language)) if ("personal", language) in store.parts else None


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
