"""Step 4: which of the offers make the list, and in what order."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter

from wordhint.suggest.choice import Choice

SEEN = 3
"""How many suggestions a writer takes in at a glance."""

UNLIKELY_CORRECTION = 0.001
"""A correction that is less likely is only noise beside a word that is new, or still to be finished."""
HOPELESS = 1e-6
"""A word that is so much less likely than the best only fills the list with the vocabulary's dregs."""
FIRST_MARGIN, FURTHER_MARGIN = 5, 100
"""How many times likelier the best correction, and any other, must be than a word that fits as typed, to pass it."""

_PROBABILITY = attrgetter("probability")


def rank(offers: Iterable[Choice], typed: str, top: int, gains: Sequence[float] | None = None) -> list[Choice]:
    """The likeliest offers or, given `gains` (see `Weights`), those that save the most keys, likeliest first.

    A finished word that is likelier than its rivals comes first, so that taking the first suggestion keeps it.
    """
    distinct = {each.word: each for each in sorted(offers, key=_PROBABILITY)}  # Of two ways, the likelier stays.
    finished = distinct.pop(typed, None)
    found = sorted(distinct.values(), key=_PROBABILITY, reverse=True)
    first = [finished] if finished and all(finished.probability >= rival.probability for rival in found[:1]) else []
    least = HOPELESS * max((each.probability for each in distinct.values()), default=0)
    fits = [each for each in found if not each.is_correction and each.probability > least]
    if gains and typed:
        fits.sort(key=partial(_worth, typed, gains), reverse=True)
        fits[:SEEN] = sorted(fits[:SEEN], key=_PROBABILITY, reverse=True)
    corrections = [each for each in found if each.is_correction and each.probability > UNLIKELY_CORRECTION]
    return [*first, *_merged(fits, corrections)][:top]


def _worth(typed: str, gains: Sequence[float], choice: Choice) -> float:
    return choice.probability * gains[min(keys_left(typed, choice.word), len(gains) - 1)]


def _merged(fits: list[Choice], corrections: list[Choice]) -> Iterator[Choice]:
    passed = 0
    for fit in fits:
        for correction in corrections[passed:]:
            if correction.probability <= fit.probability * (FURTHER_MARGIN if passed else FIRST_MARGIN):
                break
            passed += 1
            yield correction
        yield fit
    yield from corrections[passed:]


def keys_left(typed: str, word: str) -> int:
    """To get from one to the other by hand: back to where they part, and on to the end."""
    shared = next(length for length in range(len(typed), -1, -1) if word.startswith(typed[:length]))
    return len(typed) + len(word) - 2 * shared
