"""Words that are offered just as they are spelled, in any language: the writer's own, names, and identifiers."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from heapq import nlargest
from operator import itemgetter
from typing import Self

from wordhint.text.words import fold, normalise

ADDED = 2e-4
"""The probability of a word that the writer added: that of an everyday word, among the commonest 500."""
IDENTIFIER = 1e-4
"""Of an identifier in the file, for each of its first few uses."""
NAME = 1e-7
"""Of a name from text in another language, likewise: below most of this language's own words."""
_MOST_USES = 10

_IDENTIFIER = re.compile(r"\b(?=\w*?(?:[^\W_]_[^\W_]|[a-z][A-Z][a-z]))[^\W\d]\w{2,47}\b")
"""In snake case or camel case. A plain word needs no help."""


class Terms:
    def __init__(self, layer: str, read: Callable[[], Mapping[str, float]]) -> None:
        """`read` gives each term's probability. It is called when a term is first looked for."""
        self.layer, self._read = layer, read

    @classmethod
    def identifiers(cls, code: str) -> Self:
        return cls("document", lambda: _by_uses(Counter(_IDENTIFIER.findall(code)), IDENTIFIER))

    def starting_with(self, typed: str, limit: int) -> list[tuple[float, str]]:
        """The likeliest terms that begin so, case and accents aside, each after its probability."""
        keys, terms = self._sorted
        if not keys:
            return []
        start = bisect_left(keys, key := _key(typed))
        return nlargest(limit, terms[start : bisect_left(keys, key + "\U0010ffff", start)], itemgetter(0))

    @cached_property
    def _sorted(self) -> tuple[list[str], list[tuple[float, str]]]:
        rows = sorted((_key(term), probability, term) for term, probability in self._read().items())
        return [row[0] for row in rows], [row[1:] for row in rows]


@dataclass(frozen=True)
class OwnWords:
    """What the writer's store holds for every language."""

    words: Sequence[str] = ()
    expansions: Mapping[str, str] = field(default_factory=dict)
    name_uses: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def added(self) -> Terms:
        words = self.words
        return Terms("personal", lambda: dict.fromkeys(words, ADDED))

    @cached_property
    def names(self) -> Terms:
        uses = self.name_uses
        return Terms("personal", lambda: _by_uses(uses, NAME))


def _by_uses(uses: Mapping[str, int], each: float) -> dict[str, float]:
    return {term: each * min(total, _MOST_USES) for term, total in uses.items()}


def _key(term: str) -> str:
    return fold(normalise(term))
