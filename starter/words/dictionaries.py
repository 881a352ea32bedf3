"""Spelling dictionaries, which say whether a word is right and in which case."""

import json
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from enum import Flag, auto
from pathlib import Path

from hunspell import Hunspell

from starter.packages import unpacked
from wordhint.languages.rules import Rules


class Case(Flag):
    """The ways in which a dictionary has a word. With none, it lacks the word."""

    LOWER = auto()
    CAPITAL = auto()
    """As a name or a German noun, and not just at the start of a sentence."""
    IRREGULAR = auto()
    """`NASA`, `iPhone`."""


ABSENT = Case(0)
Verdicts = Mapping[str, Case]


def look_up(dictionary: str, words: Collection[str], rules: Rules, cache: Path) -> Verdicts:
    """What one of a profile's dictionaries says of each normalised word."""
    if dictionary == "pyvoikko":  # Finnish has too many forms for Hunspell.
        return _remembered(_ask_voikko, words, cache / "verdicts" / "voikko.json")
    path = _hunspell_file(dictionary, cache)
    checker = Hunspell(path.stem, str(path.parent))
    return {word: _ask_hunspell(checker, word, rules) for word in words}


def irregular_forms(dictionary: str, rules: Rules, cache: Path) -> dict[str, str]:
    """A Hunspell dictionary's spellings with a capital after the first letter, by their lower case."""
    entries = re.findall(r"(?m)^[A-Za-z][a-z]*[A-Z][A-Za-z]*(?=/|$)", _hunspell_file(dictionary, cache).read_text("latin-1"))
    return {rules.lower(form): form for form in entries}


def _hunspell_file(dictionary: str, cache: Path) -> Path:
    package, _, name = dictionary.partition("/")
    files = (unpacked(package, cache) / "usr/share/hunspell").glob(f"{name or '*'}.dic")
    return min(path for path in files if not path.is_symlink())


def _ask_hunspell(checker: Hunspell, word: str, rules: Rules) -> Case:
    if unicodedata.name(word[0]).startswith("HANGUL"):  # The dictionary lists the letters of each syllable.
        word = unicodedata.normalize("NFD", word)
    capitalised = rules.capitalise(word)
    try:
        if checker.spell(word):
            is_also_name = capitalised != word and any(stem[:1].isupper() for stem in checker.stem(capitalised))
            return Case.LOWER | Case.CAPITAL if is_also_name else Case.LOWER
        if checker.spell(capitalised):
            return Case.CAPITAL
        # Capitals would hide a missing ß or accent.
        return Case.IRREGULAR if word.isascii() and "ss" not in word and checker.spell(rules.upper(word)) else ABSENT
    except UnicodeError:  # The dictionary's 8-bit encoding lacks one of the letters.
        return ABSENT


def _ask_voikko(word: str) -> Case:
    import pyvoikko  # It loads the whole grammar.

    found = ABSENT
    for analysis in pyvoikko.analyse(word):
        found |= Case.CAPITAL if analysis.BASEFORM[:1].isupper() else Case.LOWER
    return found


def _remembered(ask: Callable[[str], Case], words: Collection[str], path: Path) -> Verdicts:
    known: dict[str, int] = json.loads(path.read_text("utf-8")) if path.exists() else {}
    known |= {word: ask(word).value for word in words if word not in known}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(known), "utf-8")
    return {word: Case(known[word]) for word in words}
