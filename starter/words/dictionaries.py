"""Spelling dictionaries, which say whether a word is right and in which case."""

import json
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from enum import Flag, auto
from pathlib import Path

from hunspell import Hunspell

from starter.packages import unpacked
from starter.unpacking import write_whole
from wordhint.languages.rules import Rules


class Case(Flag):
    """The ways in which a dictionary has a word. With none, it lacks the word."""

    LOWER = auto()
    CAPITAL = auto()
    """As a name or a German noun, and not just at the start of a sentence."""
    IRREGULAR = auto()
    """`NASA`, `iPhone`."""


ABSENT = Case(0)
LONGEST_ACRONYM = 5
Verdicts = Mapping[str, Case]
_CASES = [Case(value) for value in range(1 << len(Case))]


def look_up(dictionary: str, words: Collection[str], rules: Rules, cache: Path) -> Verdicts:
    """What one of a profile's dictionaries says of each normalised word. Compounds take long, so answers are kept."""
    package = dictionary.partition("/")[0]
    path = cache / "verdicts" / f"{unpacked(package, cache).name}.json"
    known: dict[str, int] = json.loads(path.read_text("utf-8")) if path.exists() else {}
    if new := [word for word in words if word not in known]:
        # Finnish has too many forms for Hunspell.
        ask = _ask_voikko if package == "pyvoikko" else _hunspell(dictionary, rules, cache)
        known |= {word: ask(word).value for word in new}
        write_whole(path, json.dumps(known, ensure_ascii=False))
    return {word: _CASES[known[word]] for word in words}


def irregular_forms(dictionary: str, rules: Rules, cache: Path) -> dict[str, str]:
    """A Hunspell dictionary's spellings with a capital after the first letter, by their lower case."""
    entries = re.findall(
        r"(?m)^[A-Za-z][a-z]*[A-Z][A-Za-z]*(?=/|$)", _hunspell_file(dictionary, cache).read_text("latin-1")
    )
    return {rules.lower(form): form for form in entries}


def _hunspell_file(dictionary: str, cache: Path) -> Path:
    package, _, name = dictionary.partition("/")
    files = (unpacked(package, cache) / "usr/share/hunspell").glob(f"{name or '*'}.dic")
    return min(path for path in files if not path.is_symlink())


def _hunspell(dictionary: str, rules: Rules, cache: Path) -> Callable[[str], Case]:
    path = _hunspell_file(dictionary, cache)
    checker, irregular = Hunspell(path.stem, str(path.parent)), irregular_forms(dictionary, rules, cache)

    def ask(word: str) -> Case:
        if unicodedata.name(word[0], "").startswith("HANGUL"):  # The dictionary lists the letters of each syllable.
            word = unicodedata.normalize("NFD", word)
        capitalised = rules.capitalise(word)
        try:
            if checker.spell(word):
                is_also_name = capitalised != word and any(stem[:1].isupper() for stem in checker.stem(capitalised))
                return Case.LOWER | Case.CAPITAL if is_also_name else Case.LOWER
            if capitalised != word and checker.spell(capitalised):
                return Case.CAPITAL
            # Capitals can hide a missing ß or accent.
            may_be_acronym = len(word) <= LONGEST_ACRONYM and "ss" not in word and not rules.bare_capitals
            is_irregular = word in irregular or (may_be_acronym and checker.spell(rules.upper(word)))
        except UnicodeError:  # The dictionary's 8-bit encoding lacks one of the letters.
            return ABSENT
        return Case.IRREGULAR if is_irregular else ABSENT

    return ask


def _ask_voikko(word: str) -> Case:
    import pyvoikko  # It loads the whole grammar.

    found = ABSENT
    for analysis in pyvoikko.analyse(word):
        found |= Case.CAPITAL if analysis.BASEFORM[:1].isupper() else Case.LOWER
    return found
