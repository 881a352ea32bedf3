"""Words in alphabetical order, so that those with a common beginning have consecutive symbols."""

from bisect import bisect_left
from collections.abc import Iterable

from wordhint.text.tokens import MARKS
from wordhint.text.words import fold, sort_key


def vocabulary(words: Iterable[str]) -> list[str]:
    """The marks, then the distinct normalised words in order. A word's index is its symbol."""
    return [*MARKS, *sorted(set(words).difference(MARKS), key=sort_key)]


def starting_with(words: list[str], folded: str) -> tuple[int, int]:
    """The range of a vocabulary's words that begin so, accents aside."""
    first = bisect_left(words, folded, len(MARKS), key=fold)
    return first, bisect_left(words, folded + "\U0010ffff", first, key=fold)


def symbol_of(words: list[str], word: str) -> int:
    """The symbol of a normalised word or a mark, or -1."""
    if word in MARKS:
        return MARKS.index(word)
    index = bisect_left(words, sort_key(word), len(MARKS), key=sort_key)
    return index if words[index : index + 1] == [word] else -1
