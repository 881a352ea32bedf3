"""Follows the language of one document as it is typed."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise

import numpy as np

from wordhint.detect.arrays import NAT, Floats, Indices
from wordhint.detect.detector import NO_WORDS, Detector
from wordhint.detect.judge import ENOUGH_WORDS
from wordhint.detect.result import Identification
from wordhint.detect.segment import label, runs_of
from wordhint.detect.stretches import Stretches, concatenate
from wordhint.languages.names import UNDETERMINED
from wordhint.text.words import begun_word

ADOPT, ADOPT_WORDS = 0.95, 3
"""While typing, a new verdict needs this confidence and this many words."""

ADOPT_SHORT = 0.99
"""A document with fewer words needs this when it is opened."""

KEEP = 0.1
"""A verdict stands until its probability falls below this."""

HABIT = 4 * NAT
"""What an edited sentence pays to leave the language that it had."""

AROUND = 5 * NAT
"""What the sentence being typed pays to leave the language around it."""

UNFAVOURED = 5 * NAT

LOOK_BACK = 240


class Tracker:
    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self._scored: dict[str, Stretches] = {}
        self._labelled: tuple[Indices, Indices] | None = None
        self._language: str | None = None
        self._recent = lru_cache(maxsize=8)(partial(_recent_costs, detector))

    def update(self, blocks: Sequence[str]) -> Identification:
        """The verdict on these blocks of prose, with offsets into their concatenation."""
        known = self._scored
        fresh = self._score([block for block in dict.fromkeys(blocks) if block not in known])
        self._scored = {block: fresh[block] if block in fresh else known[block] for block in blocks}
        parts = [self._scored[block] for block in blocks]
        counts = np.array([len(part.starts) for part in parts], np.intp)
        if not counts.any():
            self._labelled, self._language = None, UNDETERMINED
            return NO_WORDS
        lengths = np.fromiter(map(len, blocks), np.intp, len(blocks))
        sentences = concatenate(parts).shifted((lengths.cumsum() - lengths).repeat(counts))
        is_edited = np.fromiter(map(fresh.__contains__, blocks), bool, len(blocks)).repeat(counts)
        labels = label(self._with_habits(sentences, np.flatnonzero(is_edited)), self._detector.judge.priors)
        self._labelled = sentences.starts, labels
        found = self._detector.describe(runs_of(sentences, labels, self._detector.judge.priors))
        return self._steady(found, int(sentences.words.sum()))

    def language_at(self, before: str, around: str | None, favoured: Collection[str] = ()) -> str:
        """The best guess for the sentence that `before` ends in, which leans on the language `around` it.

        On thin evidence a `favoured` language wins, and with none at all the first of them.
        """
        languages, recent = self._detector.languages, before[-LOOK_BACK:]
        earlier, costs = self._recent(before[: len(before) - len(begun_word(recent))][-LOOK_BACK:])
        if around not in languages and not costs.any():  # A begun word is better than nothing.
            earlier, costs = self._recent(recent)
        leans, penalties = _leanings(languages, around, tuple(favoured))
        for sentence in earlier:
            leans = leans + sentence
            leans = np.minimum(leans - leans.min(), AROUND)
        return languages[int((costs + leans + penalties).argmin())]

    def _score(self, blocks: Sequence[str]) -> dict[str, Stretches]:
        if not blocks:
            return {}
        sentences = concatenate(list(self._detector.scorer.pieces("\n".join(blocks))))
        offsets = np.cumsum([0, *(len(block) + 1 for block in blocks)])
        bounds = sentences.starts.searchsorted(offsets)
        sentences = sentences.shifted(-offsets[:-1].repeat(np.diff(bounds)))
        ranges = pairwise(bounds.tolist())
        return {block: sentences.select(slice(*own)) for block, own in zip(blocks, ranges, strict=True)}

    def _with_habits(self, sentences: Stretches, edited: Indices) -> Stretches:
        if self._labelled is None:
            return sentences
        starts, labels = self._labelled
        costs = sentences.costs.copy()
        costs[edited, labels[(starts.searchsorted(sentences.starts[edited], "right") - 1).clip(0)]] -= HABIT
        return sentences._replace(costs=costs)

    def _steady(self, found: Identification, words: int) -> Identification:
        """Hysteresis: a verdict is harder to change than to keep."""
        language, is_short = found.language, words < ADOPT_WORDS
        if self._language is None:  # Just opened, so the last word is whole.
            if is_short and found.confidence < ADOPT_SHORT:
                language = UNDETERMINED
        elif language != self._language and (is_short or found.confidence < ADOPT):
            language = self._language if dict(found.candidates).get(self._language, 0) >= KEEP else UNDETERMINED
        self._language = language
        if language == found.language:
            return found
        found = replace(found, language=language, confidence=dict(found.candidates).get(language, found.confidence))
        found = replace(found, is_too_short=language == UNDETERMINED and words < ENOUGH_WORDS)
        if len(found.spans) > 1:
            return found
        return replace(found, spans=(found.spans[0]._replace(language=language),), shares={language: 1.0})


def _recent_costs(detector: Detector, prose: str) -> tuple[Floats, Floats]:
    """Each candidate's costs in the earlier sentences, and in the last."""
    costs = detector.scorer.sentences(prose).costs.take(detector.judge.columns, axis=1)
    return costs[-3:-1], costs[-1] if len(costs) else costs.sum(axis=0)


@lru_cache(maxsize=64)
def _leanings(languages: tuple[str, ...], around: str | None, favoured: tuple[str, ...]) -> tuple[Floats, Floats]:
    """What each language pays for not being the one around, and for not being favoured."""
    penalties = dict.fromkeys([*favoured, around], NAT / 2) | dict.fromkeys(favoured[:1], 0)
    return (
        np.array([AROUND * (language != around) for language in languages], np.float32),
        np.array([penalties.get(language, UNFAVOURED) for language in languages], np.float32),
    )
