"""The words that one regional variant spells otherwise than another."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice, permutations, takewhile
from operator import eq

from starter.words.dictionaries import ABSENT, Case, Verdicts
from starter.words.misspellings import SHORTEST_SLIP, deletions

COMPARED = 40_000
"""Among rarer words, a dictionary's gaps look like differences."""
RECURS, RELIABLE = 5, 0.6
"""A difference is regional if it sets so many pairs apart, and that share of the pairs that have it."""


def foreign_to_each(by_variant: Mapping[str, Verdicts], commonest_first: list[str]) -> dict[str, list[str]]:
    """For each variant, the words that its dictionary lacks because it spells them otherwise: `color` for en-GB.

    Either each of the two spellings is in just one dictionary, or they differ as many such pairs do. A
    last letter alone is more often an ending that one dictionary lacks.
    """
    words = [
        word for word in commonest_first if any(Case.LOWER in each.get(word, ABSENT) for each in by_variant.values())
    ]
    pairs = [(word, other, _difference(word, other)) for word, other in _near_pairs(words)]
    all_pairs = Counter(difference for _, _, difference in pairs)
    found = {}
    for tag, own in by_variant.items():
        apart = [(word, other, difference) for word, other, difference in pairs if not own[word] and own[other]]
        counts = Counter(difference for _, _, difference in apart)
        found[tag] = sorted(
            {
                word
                for word, other, difference in apart
                if (counts[difference] >= max(RECURS, RELIABLE * all_pairs[difference]) and word[:-1] != other[:-1])
                or not all(each[other] for each in by_variant.values())
            }
        )
    return found


def _near_pairs(words: list[str]) -> Iterator[tuple[str, str]]:
    """Words that start alike and are one edit apart, in both orders."""
    by_deletion = defaultdict(set)
    for word in islice(words, COMPARED):
        for rest in deletions(word[1:]) if len(word) >= SHORTEST_SLIP else ():
            by_deletion[word[0] + rest].add(word)
    return iter({pair for near in by_deletion.values() for pair in permutations(near, 2)})


def _difference(word: str, other: str) -> tuple[str, str]:
    """What differs, between the letters on either side: `our` and `or` for `colour` and `color`."""
    start = _shared(word, other)
    end = _shared(word[start:][::-1], other[start:][::-1])
    return word[start - 1 : len(word) - end + 1], other[start - 1 : len(other) - end + 1]


def _shared(word: str, other: str) -> int:
    """The length of their common beginning."""
    return sum(takewhile(bool, map(eq, word, other)))
