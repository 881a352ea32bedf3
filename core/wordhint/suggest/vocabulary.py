"""Words in alphabetical order, so that those with a common beginning have consecutive symbols."""

from bisect import bisect_left
from collections.abc import Container, Iterable

from wordhint.text.tokens import MARKS
from wordhint.text.words import fold, sort_key

LONGEST_ENDING = 3
"""What is joined by an apostrophe and no longer than this, such as `'ll` or `don'`, gives no word away."""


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


def is_forgotten(word: str, forgotten: Container[str]) -> bool:
    """Whether a normalised word is forgotten, or holds such a word: `zorblat'll`, `d'zorblat`."""
    if "'" in word and any(part in forgotten for part in word.split("'") if len(part) > LONGEST_ENDING):
        return True
    return word in forgotten
