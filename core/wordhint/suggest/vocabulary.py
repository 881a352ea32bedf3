"""Words in alphabetical order, so that those with a common beginning have consecutive symbols."""

from bisect import bisect_left
from collections.abc import Container, Iterable

from wordhint.text.forgetting import forgotten_as
from wordhint.text.tokens import MARKS
from wordhint.text.words import fold, sort_key

LONGEST_ENDING = 3
"""What is joined by an apostrophe and no longer than this, such as `'ll` or `qu'`, gives no word away."""


def vocabulary(words: Iterable[str]) -> list[str]:
    """The marks, then the distinct normalised words in order. A word's index is its symbol."""
    ordered = sorted(set(words).difference(MARKS))
    ordered.sort(key=fold)  # The order of `sort_key`, several times faster than comparing pairs.
    return [*MARKS, *ordered]


def starting_with(words: list[str], folded: str) -> range:
    """The words of a vocabulary that begin so, accents aside."""
    first = bisect_left(words, folded, len(MARKS), key=fold)
    return range(first, bisect_left(words, folded + "\U0010ffff", first, key=fold))


def symbol_of(words: list[str], word: str) -> int:
    """The symbol of a normalised word or a mark, or -1."""
    if word in MARKS:
        return MARKS.index(word)
    index = bisect_left(words, sort_key(word), len(MARKS), key=sort_key)
    return index if words[index : index + 1] == [word] else -1


def is_forgotten(word: str, forgotten: Container[str]) -> bool:
    """Whether a normalised word is forgotten, or would give such a word away: `bob's`, `d'zorblat`, `zorblat'ın`.

    This one rule decides what is deleted, what is not learned and what is not suggested.
    """
    if any(form in forgotten for form in forgotten_as(word)):
        return True
    stem, apostrophe, ending = word.rpartition("'")
    if not apostrophe or word.endswith("n't"):  # `don't` and `won't` are no forms of `don` and `won`.
        return False
    if len(ending) > LONGEST_ENDING:  # A short stem is an article, or the `O'` of a name.
        return ending in forgotten or (len(stem) > LONGEST_ENDING and is_forgotten(stem, forgotten))
    return is_forgotten(stem, forgotten)
