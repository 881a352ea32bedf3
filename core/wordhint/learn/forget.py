"""Removing a word, a source, a workspace or everything, so that no trace stays in the database's files."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from wordhint.detect.bigram import count_bigrams
from wordhint.errors import WordhintError
from wordhint.languages.rules import languages_with_rules, rules_of
from wordhint.learn.paths import Names, resolved, within
from wordhint.text.tokens import MARKS, short_tokens
from wordhint.text.words import normalise
from wordhint_store.cache import clear_cache
from wordhint_store.counts import count_by_part, delete_word, read_words
from wordhint_store.database import Transaction, reading, scrub, writing
from wordhint_store.forgotten import add_forgotten, read_forgotten, remove_forgotten
from wordhint_store.location import store_exists
from wordhint_store.sources import (
    add_source,
    delete_sources,
    delete_workspace,
    list_parts,
    list_sources,
    list_workspaces,
)


def forget_word(*words: str) -> None:
    """Delete all that was counted of these words, and neither learn nor suggest them again."""
    normalised = list(map(single_word, words))
    with _erasing() as store:
        for word in normalised:
            add_forgotten(store, word)
        forgotten = read_forgotten(store)
        part_ids = [part.id for root in _roots(store) for part in list_parts(store, root)]
        for word in filter(forgotten.__contains__, read_words(store, part_ids)):
            for part_id, count in count_by_part(store, word).items():
                delete_word(store, part_id, word, count_bigrams({word: count}))


def allow_word(word: str) -> None:
    """Let a forgotten word be suggested and learned again. What was deleted stays deleted."""
    normalised = single_word(word)
    with reading() as store:
        forgotten = read_forgotten(store)
        if forgotten.hash(normalised) not in forgotten.hashes:
            raise WordhintError(f'"{word}" is not a forgotten word.')
    with writing() as store:
        remove_forgotten(store, normalised)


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
            for name in names:
                if root and os.path.lexists(name):  # Known but empty, so that it is not read again until it changes.
                    add_source(store, root, replace(known[name], read_by=None))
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
    """Delete all counts. Forgotten words stay forgotten."""
    if store_exists():
        with _erasing() as store:
            for root in list_workspaces(store):
                delete_workspace(store, root)
            delete_sources(store, None, list_sources(store, None))
            clear_cache(store)


def single_word(text: str) -> str:
    """The normalised word in `text`, without any elided article."""
    first = normalise(text[: text.replace("’", "'").find("'") + 1])
    eliding = (rules for rules in map(rules_of, languages_with_rules()) if rules.is_elided(first))
    tokens = short_tokens(text, next(eliding, rules_of("")) if first else rules_of(""))[1:]
    words = [token for token in tokens if token not in MARKS]
    words = [word for word in words if not word.endswith("'")] or words
    if not words:
        raise WordhintError(f'"{text}" is not a word. Numbers, links and anything like a password are never learned.')
    if len(words) > 1:
        raise WordhintError(f'"{text}" counts as several words. Name those to forget: {", ".join(words)}.')
    return normalise(words[0])


def known_workspace(store: Transaction, folder: Path) -> str:
    """The root under which a folder was learned as a workspace."""
    roots = list_workspaces(store)
    if (root := Names(roots).of(resolved(folder))) not in roots:
        raise WordhintError(f"{folder} has not been learned as a workspace. `wordhint status` lists those that have.")
    return root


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
    scrub()
