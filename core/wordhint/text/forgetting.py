"""A forgotten word has no language, but a counted one is normalised by its language's rules. These join the two."""

import re
from functools import cache

from wordhint.languages.rules import Letters, languages_with_rules, rules_of
from wordhint.text.words import normalise

_INNER_DOTS = re.compile("[·׳״]")


def counted_as(written: str) -> set[str]:
    """The forms under which a word may be counted, in any language: with and without its vowel marks, say."""
    return {normalise(written, rules_of(language)) for language in languages_with_rules()}


def forgotten_as(counted: str) -> set[str]:
    """The forms under which a counted word may have been forgotten.

    Turkish counts `Işık` as `ışık`, which is forgotten as `işık`. Release 0.1.0 took `col·legi` for two words.
    """
    if counted.isascii():
        return {counted}
    forms = {counted, *_INNER_DOTS.split(counted), *map(counted.translate, _other_letters())}
    return forms | {normalise(counted.capitalize()), normalise(counted.upper())} if "ı" in counted else forms


@cache
def _other_letters() -> list[Letters]:
    """From standard letters back to those that they replace."""
    tables = (rules_of(language).letters for language in languages_with_rules())
    return [
        {ord(new): chr(old) for old, new in reversed([*table.items()]) if len(new) == 1} for table in tables if table
    ]
