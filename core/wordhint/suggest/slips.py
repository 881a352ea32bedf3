"""Step 3, P(typed | word): the noisy channel (Kernighan, Church and Gale 1990).

What was typed stands for the beginning of a word, perhaps with a slip in it:

    P(typed | word) = max over the word's beginnings b of P(slips from b to typed) * P(accents) * P(case)

The probabilities of slips are those of a typist who slips in about one word of ten.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import TypeVar

from wordhint.languages.rules import Rules
from wordhint.ngrams.backoff import Floats
from wordhint.text.words import accented_letters, fold

SWAP = OMISSION = DOUBLING = 0.004
BY_SOUND = 0.002
NEIGHBOUR = 0.002
"""The key beside the right one, instead of it or with it."""
UNDOUBLING = 0.01
"""One of a double letter left out, which is as much a matter of spelling as of typing."""
ANY_LETTER = 0.0001
MISSING_JOINER = 0.05
"""An apostrophe or a hyphen left out. Many writers do so by habit."""
MISSING_ACCENT = 0.02
WRONG_ACCENT = 0.001
NEEDLESS_CAPITAL, MISSING_CAPITAL = 0.02, 0.03
"""Inside a sentence."""
UNKNOWN_CAPITALS = 0.5
"""A name with capitals inside it, such as `GitHub`, is as often typed in another case as in its own."""

SHORTEST_SLIPPED = 3
"""Fewer letters are within a slip of too many words."""
SHORTEST_WITH_ANY_LETTER = 4
TWICE_SLIPPED_LETTERS = 9
"""Two slips are sought among so many first letters: their pairs grow with the square of the length."""

Share = TypeVar("Share", float, Floats)


@dataclass(frozen=True)
class Beginnings:
    """The beginnings of words that some typed letters may stand for."""

    typed: str
    """Normalised."""
    probabilities: Mapping[str, float]
    """P(typed | beginning), by the folded beginning."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """Those that are meant with other accents than were typed: `möch` for `moech`."""
    is_as_typed: bool = False

    @cached_property
    def _lengths(self) -> set[int]:
        return set(map(len, self.probabilities))

    def likelihood(self, word: str, accents_typed: bool = True) -> float:
        """P(typed | word) for a normalised word, case aside."""
        folded, best = fold(word), 0.0
        if not self.is_as_typed and word.startswith(self.typed):
            return 0  # It needs no slip, and must not count twice.
        for length in self._lengths:
            if probability := self.probabilities.get(beginning := folded[:length]):
                if accents_typed and not (word.isascii() and self.typed.isascii()):
                    probability *= _accent_likelihood(self.spellings.get(beginning, self.typed), word, len(beginning))
                best = max(best, probability)
        return best


@lru_cache(maxsize=1024)
def as_typed(typed: str) -> Beginnings:
    return Beginnings(typed, {fold(typed): 1.0}, is_as_typed=True)


def with_one_slip(typed: str, rules: Rules, alphabet: str) -> Beginnings:
    """`alphabet` has the folded letters that may have been left out or mistyped."""
    folded = fold(typed)
    probabilities = _any_letter(folded, alphabet)
    spellings = {}
    for spelled, probability in _likely_slips(typed, rules):
        if probability > probabilities.get(beginning := fold(spelled), 0):
            probabilities[beginning], spellings[beginning] = probability, spelled
    return Beginnings(typed, probabilities, spellings)


def with_two_slips(typed: str, rules: Rules) -> Beginnings:
    """Of the likely kinds alone, as in `neccesa` or `fonet`."""
    head, tail = typed[:TWICE_SLIPPED_LETTERS], typed[TWICE_SLIPPED_LETTERS:]
    found = sorted(
        (first * second, twice + tail)
        for once, first in dict(_spelling_slips(head, rules)).items()
        for twice, second in _spelling_slips(once, rules)
    )
    folded = [(fold(each), each, probability) for probability, each in found]
    return Beginnings(typed, {key: p for key, _, p in folded}, {key: each for key, each, _ in folded})


def case_likelihood(capital: Share, typed: str, starts_sentence: bool) -> Share | float:
    """How well the case of the first letter fits a word, or many, that has a capital with this probability."""
    if starts_sentence or typed[:1].lower() == typed[:1].upper():
        return 1
    if typed[0].isupper():
        return capital * (1 - NEEDLESS_CAPITAL) + NEEDLESS_CAPITAL
    return 1 - capital * (1 - MISSING_CAPITAL)


def _any_letter(folded: str, alphabet: str) -> dict[str, float]:
    """A letter too many, a wrong one, or one left out. The likelier come later, and so prevail."""
    splits = [(folded[:at], folded[at:]) for at in range(len(folded))]
    found: dict[str, float] = {}
    if len(folded) >= SHORTEST_WITH_ANY_LETTER:
        found = {head + letter + tail[1:]: ANY_LETTER for head, tail in splits for letter in ("", *alphabet)}
    found |= {head + letter + tail: OMISSION for head, tail in splits for letter in alphabet}
    found.pop(folded, None)
    return found


def _likely_slips(typed: str, rules: Rules) -> Iterator[tuple[str, float]]:
    """What was meant, and how likely it is to be typed so."""
    yield from _spelling_slips(typed, rules)
    keys, neighbours = fold(typed), _neighbours(rules)
    for at, key in enumerate(keys):
        head, tail = keys[:at], keys[at + 1 :]
        for meant in neighbours.get(key, ""):
            yield head + meant + tail, NEIGHBOUR
            if meant in head[-1:] + tail[:1] and len(keys) > SHORTEST_SLIPPED:
                yield head + tail, NEIGHBOUR


def _spelling_slips(typed: str, rules: Rules) -> Iterator[tuple[str, float]]:
    letters = typed if accented_letters(typed) else fold(typed)  # A Hangul syllable is several keys.
    for at in range(1, len(letters)):
        head, last, letter, tail = letters[: at - 1], letters[at - 1], letters[at], letters[at + 1 :]
        if last == letter:
            yield head + last + tail, DOUBLING
        else:
            yield head + letter + last + tail, SWAP
            yield head + last + last + letter + tail, UNDOUBLING
        yield head + last + "'" + letter + tail, MISSING_JOINER
    for written, meant in rules.sounds:
        at = typed.find(written)
        while at >= 0:
            yield typed[:at] + meant + typed[at + len(written) :], BY_SOUND
            at = typed.find(written, at + 1)


@cache
def _neighbours(rules: Rules) -> Mapping[str, str]:
    """For each key, those that touch it. Each row starts half a key to the right of the one above."""
    places = [(fold(key), row, column) for row, keys in enumerate(rules.keyboard) for column, key in enumerate(keys)]
    touching = {(0, -1), (0, 1), (-1, 0), (-1, 1), (1, -1), (1, 0)}
    found: dict[str, str] = {}
    for key, row, column in places:
        found[key] = found.get(key, "") + "".join(
            other for other, y, x in places if (y - row, x - column) in touching and other != key
        )
    return found


def _accent_likelihood(typed: str, word: str, letters: int) -> float:
    """For the word's first so many folded letters."""
    if word.startswith(typed):
        return 1
    meant = [letter for place, letter in accented_letters(word) if place < letters]
    for _, letter in accented_letters(typed):
        if letter not in meant:
            return WRONG_ACCENT
        meant.remove(letter)
    return MISSING_ACCENT if meant else 1
