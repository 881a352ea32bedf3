"""A forgotten word has no language, but a counted one is normalised by its language's rules. These join the two."""

import re
from collections.abc import Iterable
from functools import cache

from wordhint.languages.rules import Letters, Rules, languages_with_rules, rules_of
from wordhint.text.words import WORD, normalise

_INNER_DOTS = re.compile("[·׳״]")


def forms_to_forget(written: str) -> set[str]:
    """The forms whose hashes make every language forget a word: with and without its vowel marks, say."""
    plain = normalise(written)
    if written.isascii():
        return {plain}
    counted = {normalise(written, rules_of(language)) for language in languages_with_rules()}
    return {plain, *(form for form in counted if plain not in forgotten_as(form))}


def forgotten_as(counted: str) -> set[str]:
    """The forms under which a counted word may have been forgotten.

    Turkish counts `Işık` as `ışık`, which is forgotten as `işık`. Release 0.1.0 took `col·legi` for two words.
    """
    if counted.isascii():
        return {counted}
    forms = {counted, *_INNER_DOTS.split(counted), *map(counted.translate, _other_letters())}
    return forms | {normalise(counted.capitalize()), normalise(counted.upper())} if "ı" in counted else forms


def respelled_words(chunks: Iterable[str], rules: Rules) -> dict[str, str]:
    """How the words that the rules respell are counted, by the form that release 0.1.0 would have forgotten.

    Dropped vowel marks cannot be guessed from the counted form, so they must be noted while the text is at hand.
    """
    changed = (chunk for chunk in chunks if chunk != chunk.translate(rules.letters)) if rules.letters else ()
    return {normalise(word): normalise(word, rules) for chunk in changed for word in WORD.findall(chunk)}


@cache
def _other_letters() -> list[Letters]:
    """From standard letters back to those that they replace."""
    tables = (rules_of(language).letters for language in languages_with_rules())
    return [
        {ord(new): chr(old) for old, new in reversed([*table.items()]) if len(new) == 1} for table in tables if table
    ]
