"""Words in alphabetical order, so that those with a common beginning have consecutive symbols."""

from bisect import bisect_left
from collections.abc import Iterable

from wordhint.text.tokens import MARKS
from wordhint.text.words import fold, sort_key


def vocabulary(words: Iterable[str]) -> list[str]:
    """The marks, then the distinct normalised words in order. A word's index is its symbol."""
    return [*MARKS, *sorted(set(words).difference(MARKS), key=sort_key)]


def starting_with(words: list[str], folded: str, section: range | None = None) -> range:
    """The words of a vocabulary, or of a sorted section of a list, that begin so, accents aside."""
    start, stop = (len(MARKS), len(words)) if section is None else (section.start, section.stop)
    first = bisect_left(words, folded, start, stop, key=fold)
    return range(first, bisect_left(words, folded + "\U0010ffff", first, stop, key=fold))


def symbol_of(words: list[str], word: str) -> int:
    """The symbol of a normalised word or a mark, or -1."""
    if word in MARKS:
        return MARKS.index(word)
    index = bisect_left(words, sort_key(word), len(MARKS), key=sort_key)
    return index if words[index : index + 1] == [word] else -1
