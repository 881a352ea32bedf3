"""Step 4: which of the offers make the list, and in what order."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from wordhint.suggest.choice import Choice

SEEN = 3
"""How many suggestions a writer takes in at a glance."""

UNLIKELY_CORRECTION = 0.01
"""A correction that is less likely is only noise beside a word that is new, or still to be finished."""

CLEARLY = 3
"""A wrong correction at the top annoys more than a right one further down."""

_PROBABILITY = attrgetter("probability")


def rank(offers: Iterable[Choice], typed: str, top: int, gains: Sequence[float] | None = None) -> list[Choice]:
    """The likeliest offers or, given `gains` (see `Weights`), those that save the most keys, likeliest first.

    A finished word that is likelier than its rivals comes first, so that taking the first suggestion keeps it.
    Only one correction may pass the words that fit as typed, and only by being clearly likelier than each of them.
    """
    distinct = {each.word: each for each in sorted(offers, key=_PROBABILITY)}  # Of two ways, the likelier stays.
    finished = distinct.pop(typed, None)
    found = sorted(distinct.values(), key=_PROBABILITY, reverse=True)
    first = [finished] if finished and all(finished.probability >= rival.probability for rival in found[:1]) else []
    corrections = [each for each in found if each.is_correction and each.probability > UNLIKELY_CORRECTION]
    fits = [each for each in found if not each.is_correction]
    if gains and typed:
        fits.sort(
            key=lambda each: each.probability * gains[min(keys_left(typed, each.word), len(gains) - 1)], reverse=True
        )
    leading = 1 if corrections and all(corrections[0].probability > CLEARLY * each.probability for each in fits) else 0
    seen = SEEN - leading
    fits[:seen] = sorted(fits[:seen], key=_PROBABILITY, reverse=True)
    return [*first, *corrections[:leading], *fits, *corrections[leading:]][:top]


def keys_left(typed: str, word: str) -> int:
    """To get from one to the other by hand: back to where they part, and on to the end."""
    shared = next(length for length in range(len(typed), -1, -1) if word.startswith(typed[:length]))
    return len(typed) + len(word) - 2 * shared
