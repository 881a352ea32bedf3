"""A suggestion in the case that the writer would type."""

from typing import TypeVar

from wordhint.ngrams.backoff import Floats

Share = TypeVar("Share", float, Floats)


def spell(word: str, capitalised: str, capital: float, begun: str, starts_sentence: bool) -> str:
    """`capitalised` is the word's spelling with a capital, which it takes with probability `capital`."""
    if fits_inner_capitals(capitalised, begun):
        return capitalised
    if len(begun) > 1 and begun.isupper():
        return word.upper()
    if begun[:1].isupper() or (starts_sentence and not begun):
        return capitalised if capital > 0.5 and (capitalised[0].isupper() or not begun) else word[0].title() + word[1:]
    return capitalised if capital > 0.5 else word


def fits_inner_capitals(capitalised: str, begun: str) -> bool:
    """Whether a capital was typed after the first letter, just as this spelling has it."""
    return begun[1:] != begun[1:].lower() and capitalised.startswith(begun)


def case_likelihood(capital: Share, begun: str, starts_sentence: bool) -> Share | float:
    """How well the case of the first letter fits a word, or many."""
    if not begun or starts_sentence:
        return 1
    return 0.02 + capital if begun[0].isupper() else 1.03 - capital
