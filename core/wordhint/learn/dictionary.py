"""`wordhint add`: words and abbreviations that the writer gives, for every language."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.sources.files import read_text
from wordhint.suggest.vocabulary import is_forgotten
from wordhint.text.words import normalise
from wordhint_store.additions import Additions, write_additions
from wordhint_store.database import writing
from wordhint_store.forgotten import read_forgotten, remove_forgotten

LONGEST_ENTRY = 254
"""As long as a mail address can be."""
LONGEST_EXPANSION = 10_000
MOST_WORDS = 500_000
"""In one list: more than a language's whole Hunspell dictionary."""

_NOT_AN_ENTRY = re.compile(r"[#/*\s]|\d+$|personal_ws-|OOoUserDict|(?:lang|type|title): |---$")
"""Comments, Vim's settings, Hunspell's forbidden words and its count, and Aspell's and LibreOffice's headers."""
_ENTRY = re.compile(r"(?P<word>(?:\\/|[^/\t])+?)(?:/(?P<flags>\S*).*|\t.*| +\w\w:.*|\s*)")
"""Flags follow a slash, and Hunspell's morphological fields a tab or a space."""


def add_words(words: Iterable[str]) -> list[str]:
    """Keep words as they are typed, even if they were forgotten before. Gives them as they were kept."""
    kept = list(map(_checked, words))
    with writing() as store:
        for word in kept:
            remove_forgotten(store, normalise(word))
        write_additions(store, Additions(tuple(kept)))
    return kept


def add_word_list(path: Path) -> tuple[list[str], list[str]]:
    """The words that were kept, and the entries that were not: phrases, and words that are forgotten for good."""
    entries = dict.fromkeys(unicodedata.normalize("NFC", entry) for entry in _entries(read_text(path)))
    if len(entries) > MOST_WORDS:
        raise WordhintError(f"{path} has over {MOST_WORDS:,} words. Add only those that wordhint lacks.")
    if not any(map(_is_word, entries)):
        raise WordhintError(f"{path} is not a list of words, one to a line.")
    with writing() as store:
        forgotten = read_forgotten(store)
        kept = {entry: None for entry in entries if _is_word(entry) and not is_forgotten(normalise(entry), forgotten)}
        write_additions(store, Additions(tuple(kept)))
    return list(kept), [entry for entry in entries if entry not in kept]


def add_abbreviation(short: str, text: str) -> None:
    if not text.strip() or len(text) > LONGEST_EXPANSION or not all(map(_is_shown, text.split())):
        raise WordhintError(f"An expansion must be text of 1 to {LONGEST_EXPANSION:,} characters.")
    new = Additions(expansions={_checked(short): unicodedata.normalize("NFC", text)})
    with writing() as store:
        write_additions(store, new)


def _entries(text: str) -> Iterator[str]:
    for line in text.splitlines():
        # Vim marks a word as wrong with the flag `!`.
        if not _NOT_AN_ENTRY.match(line) and (found := _ENTRY.fullmatch(line)) and found["flags"] != "!":
            yield found["word"].replace("\\/", "/")


def _checked(text: str) -> str:
    word = unicodedata.normalize("NFC", text.strip())
    if not _is_word(word):
        remedy = "Add each word by itself, or a phrase with --expand." if " " in word else ""
        raise WordhintError(f"{word[:LONGEST_ENTRY]!r} is not one word. {remedy}".rstrip())
    return word


def _is_word(text: str) -> bool:
    return len(text.split()) == 1 and len(text) <= LONGEST_ENTRY and _is_shown(text) and any(map(str.isalnum, text))


def _is_shown(text: str) -> bool:
    """Whether it is free of control characters, and of bytes that were no text."""
    return all(unicodedata.category(character) not in ("Cc", "Cs") for character in text)
