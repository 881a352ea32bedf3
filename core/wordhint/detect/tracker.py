"""Follows the language of one document as it is typed.

Blocks are gathered into sections, of which only the runs are kept. So an edit costs one section's scoring, and memory
goes with the number of passages, however short the paragraphs are.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordhint.detect.arrays import NAT, Flags, Indices
from wordhint.detect.detector import NO_WORDS, Detector
from wordhint.detect.judge import is_too_short
from wordhint.detect.result import Identification
from wordhint.detect.segment import label, passages_of, rejoined, runs_of
from wordhint.detect.stretches import Stretches, concatenate
from wordhint.languages.names import UNDETERMINED

ADOPT, ADOPT_WORDS = 0.95, 3
"""While typing, a new verdict needs this confidence and this many words."""

ADOPT_SHORT = 0.99
"""A document with fewer words needs this when it is opened."""

KEEP = 0.1
"""A verdict stands until its probability falls below this."""

HABIT = 4 * NAT
"""What an edited sentence pays to leave the language that it had."""

SECTION = 24_000
"""In characters: about a millisecond's work."""

OPENING = 4
"""A section is recognised by so many of its first blocks, and then compared whole."""


@dataclass(frozen=True)
class _Section:
    blocks: tuple[str, ...]
    length: int
    runs: Stretches
    """With offsets into the section."""


class Tracker:
    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self._sections: list[_Section] = []
        self._labelled: tuple[Indices, Indices] | None = None
        self._language: str | None = None

    def update(self, blocks: Sequence[str]) -> Identification:
        """The verdict on these blocks of prose, with offsets into their concatenation."""
        parts, priors = list(self._divided(tuple(blocks))), self._detector.judge.priors
        kept = {id(part) for part in parts}
        unchanged = {block for old in self._sections if id(old) not in kept for block in old.blocks}
        self._sections, offsets = [], [0]
        for part in parts:
            self._sections.append(part if isinstance(part, _Section) else self._scored(part, offsets[-1], unchanged))
            offsets.append(offsets[-1] + self._sections[-1].length)
        counts = [len(section.runs.starts) for section in self._sections]
        if not any(counts):
            self._labelled, self._language = None, UNDETERMINED
            return NO_WORDS
        runs = concatenate([section.runs for section in self._sections]).shifted(np.repeat(offsets[:-1], counts))
        if len(counts) > 1:
            runs = rejoined(runs, priors)
        self._labelled = runs.starts, self._detector.judge.labels(runs)
        return self._steady(self._detector.describe(passages_of(runs, priors)), int(runs.words.sum()))

    def _divided(self, blocks: tuple[str, ...]) -> Iterator[_Section | tuple[str, ...]]:
        """The sections that are still there, and between them the blocks of new ones."""
        known: defaultdict[tuple[str, ...], list[_Section]] = defaultdict(list)
        for section in self._sections:
            if section.length >= SECTION // 2:  # Small ones are formed anew, or they would multiply.
                known[section.blocks[:OPENING]].append(section)
        sizes = {len(opening) for opening in known}
        start = place = length = 0
        while place < len(blocks):
            alike = (old for size in sizes for old in known.get(blocks[place : place + size], ()))
            same = next((old for old in alike if old.blocks == blocks[place : place + len(old.blocks)]), None)
            if start < place and (same or length >= SECTION):
                yield blocks[start:place]
                start, length = place, 0
            if same:
                yield same
                start = place = place + len(same.blocks)
            else:
                length, place = length + len(blocks[place]), place + 1
        if start < place:
            yield blocks[start:]

    def _scored(self, blocks: tuple[str, ...], offset: int, unchanged: set[str]) -> _Section:
        prose, runs = "".join(blocks), []
        for sentences in self._detector.scorer.pieces(prose):
            leaning = sentences
            if self._labelled:
                starts, labels = self._labelled
                edited = np.flatnonzero(_in_new_blocks(sentences.starts, blocks, unchanged))
                former = labels[(starts.searchsorted(sentences.starts[edited] + offset, "right") - 1).clip(0)]
                leaning = sentences._replace(costs=sentences.costs.copy())
                leaning.costs[edited, former] -= HABIT
            runs.append(runs_of(sentences, label(leaning, self._detector.judge.priors)))
        return _Section(blocks, len(prose), concatenate(runs))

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
        confidence = dict(found.candidates).get(language, found.confidence)
        too_short = is_too_short(language, confidence, words)
        found = replace(found, language=language, confidence=confidence, is_too_short=too_short)
        if len(found.spans) > 1:
            return found
        return replace(found, spans=(found.spans[0]._replace(language=language),), shares={language: 1.0})


def _in_new_blocks(offsets: Indices, blocks: Sequence[str], unchanged: set[str]) -> Flags:
    ends = np.fromiter(map(len, blocks), np.intp, len(blocks)).cumsum()
    is_unchanged = np.fromiter(map(unchanged.__contains__, blocks), bool, len(blocks))
    return ~is_unchanged[ends.searchsorted(offsets, "right")]
