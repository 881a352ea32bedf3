"""Step 5: a word in the case, and with the apostrophe, that the writer would type."""

from typing import NamedTuple

import regex

from wordhint.languages.rules import Rules, Variant

OVERRULING = 0.75
"""A capital must be this likely to replace a small letter that the writer has typed."""

_THREE_IN_CAPITALS = regex.compile(r"(?r)(?<![\p{L}\p{N}])(?:\p{Lu}[\p{Lu}\p{M}'’]*,? ){3}")


class Style(NamedTuple):
    """What holds for every word at one place."""

    rules: Rules
    variant: Variant | None
    apostrophe: str
    is_shouting: bool

    def apply(self, text: str) -> str:
        if self.variant:
            text = self.variant.respell(text)
        return (self.rules.upper(text) if self.is_shouting else text).replace("'", self.apostrophe)


def spell(word: str, capitalised: str, capital: float, begun: str, starts_sentence: bool, rules: Rules) -> str:
    """`capitalised` is the word's spelling with a capital, which it takes with probability `capital`."""
    if fits_inner_capitals(capitalised, begun):
        return capitalised
    if in_capitals(begun):
        return rules.upper(word)
    if begun[:1].isupper() or (starts_sentence and not begun):
        if capital > 0.5 and (capitalised[0].isupper() or not begun):
            return capitalised
        return "I" + word[1:] if begun[:1] == "I" and rules.capitalise(word)[0] == "İ" else rules.capitalise(word)
    return capitalised if capital > (OVERRULING if begun else 0.5) else word


def in_capitals(begun: str) -> bool:
    return len(begun) > 1 and begun.isupper()


def is_shouting(before: str, begun: str) -> bool:
    """Whether the word begun after `before` goes on with a line in capitals, and not just a few acronyms."""
    return before[-3:].isupper() and begun == begun.upper() and bool(_THREE_IN_CAPITALS.match(before[-80:]))


def fits_inner_capitals(capitalised: str, begun: str) -> bool:
    """Whether a capital was typed after the first letter, just as this spelling has it."""
    return begun[1:] != begun[1:].lower() and capitalised.startswith(begun)
