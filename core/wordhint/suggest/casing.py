"""A suggestion in the case that the writer would type."""

from typing import TypeVar

import regex

from wordhint.languages.rules import Rules
from wordhint.ngrams.backoff import Floats

Share = TypeVar("Share", float, Floats)

_THREE_IN_CAPITALS = regex.compile(r"(?r)(?<![\p{L}\p{N}])(?:\p{Lu}[\p{Lu}\p{M}'’]*,? ){3}")


def spell(word: str, capitalised: str, capital: float, begun: str, starts_sentence: bool, rules: Rules) -> str:
    """`capitalised` is the word's spelling with a capital, which it takes with probability `capital`."""
    if fits_inner_capitals(capitalised, begun):
        return capitalised
    if len(begun) > 1 and begun.isupper():
        return rules.upper(word)
    if begun[:1].isupper() or (starts_sentence and not begun):
        if capital > 0.5 and (capitalised[0].isupper() or not begun):
            return capitalised
        return "I" + word[1:] if begun[:1] == "I" and rules.capitalise(word)[0] == "İ" else rules.capitalise(word)
    return capitalised if capital > 0.5 else word


def is_shouting(before: str, begun: str) -> bool:
    """Whether the word begun after `before` goes on with a line in capitals, and not just a few acronyms."""
    return before[-3:].isupper() and begun == begun.upper() and bool(_THREE_IN_CAPITALS.match(before[-80:]))


def fits_inner_capitals(capitalised: str, begun: str) -> bool:
    """Whether a capital was typed after the first letter, just as this spelling has it."""
    return begun[1:] != begun[1:].lower() and capitalised.startswith(begun)


def case_likelihood(capital: Share, begun: str, starts_sentence: bool) -> Share | float:
    """How well the case of the first letter fits a word, or many."""
    if not begun or starts_sentence:
        return 1
    return 0.02 + capital if begun[0].isupper() else 1.03 - capital
