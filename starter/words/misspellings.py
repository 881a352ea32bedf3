"""Which of the words that a dictionary lacks are mistakes, and which are names and new words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby

from wordhint.text.words import fold

SHORTEST_SLIP = 4
"""Any shorter word is one letter away from some common one."""
LIKELIER = 5
"""The word that was meant is at least so many times as frequent as a slip for it."""
RIVAL_USE = 0.1
"""Edited text that has a word this often for each use of its neighbour did not slip."""
HABIT = 5
"""A word that edited text has fewer times may be one writer's slip."""


class Neighbours:
    """The correct words near a doubtful one."""

    def __init__(self, correct: Mapping[str, float], counts: Mapping[str, int]) -> None:
        """`correct` has the frequency of each, and `counts` how often our text has any word."""
        self._frequencies, self._counts = correct, counts
        self._by_letters: defaultdict[str, list[str]] = defaultdict(list)
        self._by_skeleton: dict[str, str] = {}
        self._by_deletion: dict[str, str] = {}
        rarest = min(correct.values())
        for word in sorted(correct, key=correct.__getitem__):  # The commonest is written last.
            self._by_letters[_letters(word)].append(word)
            self._by_skeleton[bare := _skeleton(word)] = word
            if correct[word] >= LIKELIER * rarest:
                self._by_deletion.update(dict.fromkeys(deletions(bare), word))
            if "'" in word[:-1]:
                self._by_skeleton[_skeleton(word.partition("'")[0]) + "'"] = word

    def respellings(self, word: str) -> list[str]:
        """The words that differ only in accents and apostrophes: `perché` for `perchè`, `don't` for `dont`."""
        return self._by_letters.get(_letters(word), [])

    def is_common_slip(self, word: str, frequency: float) -> bool:
        """A wrong accent, a doubled letter, two letters swapped, or a word cut at its apostrophe."""
        bare = _skeleton(word)
        swapped = (bare[:at] + bare[at + 1] + bare[at] + bare[at + 2 :] for at in range(1, len(bare) - 1))
        if (
            (whole := self._by_skeleton.get(f"{bare}'"))
            and len(word) > SHORTEST_SLIP
            and frequency < self._frequencies[whole]
        ):
            return True
        return any(self._outweighs(self._by_skeleton.get(key), word, frequency) for key in (bare, *swapped))

    def is_slip(self, word: str, frequency: float) -> bool:
        """Those, any one letter added, lost or changed, and two words run together."""
        near = map(self._by_deletion.get, deletions(_skeleton(word))) if len(word) >= SHORTEST_SLIP else ()
        return (
            self.is_common_slip(word, frequency)
            or any(self._outweighs(meant, word, frequency) for meant in near)
            or (self._counts.get(word, 0) < HABIT and self._is_two_words(word, frequency))
        )

    def _outweighs(self, meant: str | None, word: str, frequency: float) -> bool:
        if meant is None or meant == word or self._frequencies[meant] < LIKELIER * frequency:
            return False
        return self._counts.get(word, 0) < max(HABIT, RIVAL_USE * self._counts.get(meant, 0))

    def _is_two_words(self, word: str, frequency: float) -> bool:
        parts = ((word[:at], word[at:]) for at in range(1, len(word) - 1))
        return any(min(self._frequencies.get(part, 0) for part in pair) > 20 * LIKELIER * frequency for pair in parts)


def deletions(word: str) -> Iterator[str]:
    """The word, and the word without each letter. Two words within one edit share one of these."""
    yield word
    yield from (word[:at] + word[at + 1 :] for at in range(len(word)))


def _letters(word: str) -> str:
    return fold(word).replace("'", "")


def _skeleton(word: str) -> str:
    """Without accents, apostrophes or doubled letters."""
    return "".join(letter for letter, _ in groupby(_letters(word)))
