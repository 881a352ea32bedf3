"""Slurs and obscenities, which the starter never volunteers.

A word with a common innocent sense stays off the lists (`dick` in German, `negro` in Spanish, `baiser` in French).
A writer who uses the rest teaches them to wordhint.
"""

import re
import unicodedata
from functools import cache

from wordhint.languages.rules import Rules, rules_of


def is_offensive(word: str, language: str) -> bool:
    """Whether the word, in any case and with any elision or possessive, is a slur or an obscenity in the language."""
    rules = rules_of(language)
    plain = rules.lower(unicodedata.normalize("NFC", word).translate(rules.letters))
    return any(map(_pattern(rules).fullmatch, plain.replace("’", "'").split("'")))


@cache
def _pattern(rules: Rules) -> re.Pattern[str]:
    return re.compile("|".join(rules.offensive))
