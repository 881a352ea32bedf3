"""Removing a word, a source, a workspace or everything, so that no trace stays in the database's files."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from wordhint.detect.bigram import count_bigrams
from wordhint.errors import WordhintError
from wordhint.learn.stored_names import Names, digest_of, resolved, within
from wordhint.learn.targets import words_meant
from wordhint.suggest.vocabulary import is_forgotten
from wordhint.text.forgetting import forms_to_forget
from wordhint.text.words import WORD, normalise
from wordhint_store.additions import Additions, delete_additions, read_additions, write_additions
from wordhint_store.cache import clear_cache
from wordhint_store.database import Transaction, note_erasure, reading, scrub, writing
from wordhint_store.forgotten import add_forgotten, read_forgotten, remove_forgotten
from wordhint_store.location import store_exists
from wordhint_store.parts import list_holders, list_parts
from wordhint_store.rows import read_words
from wordhint_store.sources import add_sources, delete_sources, list_sources
from wordhint_store.word_rows import Removed, count_by_part, put_back, remove_letters, remove_word
from wordhint_store.workspaces import delete_workspace, list_workspaces


@dataclass(frozen=True)
class Forgotten:
    """What forgetting took away, which is all that undoing it needs. It is never stored."""

    words: list[str]
    """As they were written."""
    additions: Additions
    rows: Removed


def forget_word(*texts: str) -> Forgotten:
    """Delete all that was counted or added of these words, and neither learn nor suggest them again.

    An abbreviation, or an added word that is never learned, such as an address, is only removed.
    """
    with reading() as store:
        added = read_additions(store)
    asked = set(map(normalise, texts))
    shorts = {short: text for short, text in added.expansions.items() if normalise(short) in asked}
    exact = {word for word in added.words if normalise(word) in asked}
    only_removed = set(map(normalise, [*shorts, *(word for word in exact if not WORD.fullmatch(word))]))
    words = [word for text in texts if normalise(text) not in only_removed for word in words_meant(text)]
    with _erasing() as store:
        for form in _forms(words):
            add_forgotten(store, form)
        forgotten = read_forgotten(store)
        own = tuple(word for word in added.words if word in exact or is_forgotten(normalise(word), forgotten))
        delete_additions(store, additions := Additions(own, shorts))
        return Forgotten(words, additions, _remove_forgotten_rows(store))


def undo_forgetting(forgotten: Forgotten) -> None:
    """Bring back the words with their counts, but for those of files that have been read again since."""
    with writing() as store:
        for form in _forms(forgotten.words):
            remove_forgotten(store, form)
        write_additions(store, forgotten.additions)
        put_back(store, forgotten.rows)
        clear_cache(store)


def allow_word(text: str) -> None:
    """Let a forgotten word be suggested and learned again. What was deleted stays deleted."""
    words = _forms(words_meant(text))
    with reading() as store:
        if not any(map(read_forgotten(store).__contains__, words)):
            raise WordhintError(f'"{text}" is not a forgotten word.')
    with writing() as store:
        for word in words:
            remove_forgotten(store, word)


def forget_sources(paths: Sequence[Path]) -> dict[str | None, list[str]]:
    """Forget these files, and the files in these folders, wherever they were learned. Gives them by workspace."""
    with reading() as store:
        for path in paths:
            if not _sources_under(store, [path]):
                raise WordhintError(f"Nothing was learned from {path}. `wordhint status --sources` lists what was.")
    with _erasing() as store:
        found = _sources_under(store, paths)
        for root, names in found.items():
            known = list_sources(store, root)
            delete_sources(store, root, names)
            if root:  # Known but empty, so that they are not read again until they change.
                present = filter(os.path.lexists, names)
                add_sources(
                    store, root, [replace(known[at], read_by=None, digest=digest_of(Path(at))) for at in present]
                )
    return found


def forget_workspace(folder: Path) -> int:
    """Gives the number of files that had been learned there."""
    with reading() as store:
        root = known_workspace(store, folder)
    with _erasing() as store:
        files = len({part.path for part in list_parts(store, root)})
        delete_workspace(store, root)
    return files


def forget_everything() -> None:
    """Delete all counts, added words and abbreviations. Forgotten words stay forgotten."""
    if store_exists():
        with _erasing() as store:
            for root in list_workspaces(store):
                delete_workspace(store, root)
            delete_sources(store, None, list_sources(store, None))
            delete_additions(store, read_additions(store))
            clear_cache(store)


def known_workspace(store: Transaction, folder: Path) -> str:
    """The root under which a folder was learned as a workspace."""
    roots = list_workspaces(store)
    if (root := Names(roots).of(resolved(folder))) not in roots:
        raise WordhintError(f"{folder} has not been learned as a workspace. `wordhint status` lists those that have.")
    return root


def _remove_forgotten_rows(store: Transaction) -> Removed:
    forgotten, removed = read_forgotten(store), Removed()
    is_doomed = cache(partial(is_forgotten, forgotten=forgotten))
    for root in _roots(store):
        for holder in list_holders(store, root):
            for word in filter(is_doomed, read_words(store, [holder.id])):
                for part_id, count in () if root else count_by_part(store, holder, word).items():
                    remove_letters(store, part_id, count_bigrams({word: count}), removed)
                remove_word(store, holder, word, removed)
    return removed


def _forms(words: Sequence[str]) -> list[str]:
    return [form for word in words for form in forms_to_forget(word)]


def _roots(store: Transaction) -> list[str | None]:
    return [None, *list_workspaces(store)]


def _sources_under(store: Transaction, paths: Sequence[Path]) -> dict[str | None, list[str]]:
    found = {}
    for root in _roots(store):
        names = list_sources(store, root)
        places = Names({*names, *(str(folder) for name in names for folder in Path(name).parents)})
        chosen = [places.of(resolved(path)) for path in paths]
        found[root] = within(names, chosen)
    return {root: names for root, names in found.items() if names}


@contextmanager
def _erasing() -> Iterator[Transaction]:
    with writing() as store:
        yield store
        note_erasure(store)
    if lacking := scrub():
        logging.getLogger(__name__).warning(
            "The counts are deleted. The database's files may hold scraps of them until its next change when %s.",
            lacking,
        )
