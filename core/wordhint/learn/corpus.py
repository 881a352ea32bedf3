"""One language's text, from all the files that are learned together, as a stream of tokens."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import count, pairwise

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.bigram import count_bigrams
from wordhint.languages.rules import rules_of
from wordhint.learn.spill import Spill
from wordhint.ngrams.counts import Integers
from wordhint.text.chunks import ChunkCutter
from wordhint.text.forgetting import respelled_words
from wordhint.text.tokens import MARKS, read_texts

BATCH = 60_000_000
"""Characters tokenized at once. More is faster, since each distinct word is read once a batch, but takes memory."""

_BLOCK = 1 << 16


@dataclass
class CorpusPart:
    """What is kept in memory for each of perhaps many thousands of files, and so is kept small."""

    start: int
    stated: bool
    words: int = 0
    letters: Counter[str] = field(default_factory=Counter)
    spellings: list[tuple[Integers, Integers]] = field(default_factory=list)
    """Forms, and how often each was written, but for the capital that starts a sentence."""


class Corpus:
    """The parts' tokens follow each other in one stream, each part starting with a boundary."""

    def __init__(self, language: str, *, with_letters: bool) -> None:
        self.language, self._with_letters = language, with_letters
        self.parts: dict[str, CorpusPart] = {}
        self.forms = defaultdict(count(len(MARKS)).__next__, zip(MARKS, count()))
        self.respelled: dict[str, str] = {}
        self._stream = Spill()
        self._cutter = ChunkCutter()
        self._waiting: list[tuple[str, bool, int]] = []
        """Each source in the cutter, whether its language was stated, and where its chunks start."""

    @property
    def words(self) -> int:
        return sum(part.words for part in self.parts.values())

    @property
    def tokens(self) -> int:
        return self._stream.length

    def add(self, path: str, prose: str, *, stated: bool) -> None:
        """Take in a source's text, or more of the last source's."""
        if not self._waiting or self._waiting[-1][0] != path:
            self._waiting.append((path, stated, self._cutter.end_text()))
        self._cutter.add(prose)
        if self._cutter.characters >= BATCH:
            self.flush()

    def flush(self) -> None:
        """Tokenize what was added. Only then does it show in `parts`."""
        waiting, chunks = self._waiting, self._cutter.chunks()
        self._waiting, self._cutter = [], ChunkCutter()
        cuts = pairwise([*(start for _, _, start in waiting), len(chunks.ids)])
        texts = [chunks.ids[start : end + 1] for start, end in cuts]
        self.respelled |= respelled_words(chunks.distinct, rules_of(self.language))
        distinct = np.array(chunks.distinct, object)
        with ThreadPoolExecutor(1) as thread:  # Letters are counted in NumPy, which lets Python read on.
            letters = [thread.submit(_count_letters, distinct, text) for text in texts if self._with_letters]
            for at, tokens in enumerate(read_texts(chunks.distinct, texts, rules_of(self.language))):
                if at == 0:  # All have the same forms.
                    numbers = np.fromiter(map(self.forms.__getitem__, tokens.forms), np.int32)
                    in_lower_case = tokens.in_lower_case()
                if words := tokens.words:
                    path, stated, _ = waiting[at]
                    part = self.parts.setdefault(path, CorpusPart(self.tokens, stated))
                    part.words += words
                    forms, counts = _tallied(tokens.as_spelled(in_lower_case), len(numbers))
                    part.spellings.append((numbers.take(forms), counts.astype(np.int32)))
                    for block in _blocks(tokens.ids[:-1]):
                        self._stream.extend(numbers.take(block))
        for (path, _, _), counted in zip(waiting, letters, strict=False):
            if path in self.parts:
                self.parts[path].letters.update(counted.result())

    def symbols(self, symbol_of_form: Integers, size: int) -> tuple[Integers, Integers]:
        """The whole stream with each form turned into its word's symbol, and each symbol's count. This ends it."""
        self._stream.extend(np.zeros(1, np.int32))
        stream, totals = self._stream.finish(), np.zeros(size, np.int64)
        for block in _blocks(stream[:-1]):
            block[:] = symbol_of_form.take(block)
            np.add.at(totals, block, 1)
        return stream, totals


def _count_letters(distinct: NDArray[np.object_], text: Integers) -> dict[str, int]:
    chunks, counts = _tallied(text, len(distinct))
    bigrams = count_bigrams(dict(zip(distinct.take(chunks).tolist(), counts.tolist(), strict=True)))
    return {sys.intern(bigram): total for bigram, total in bigrams.items()}


def _tallied(ids: Integers, size: int) -> tuple[Integers, Integers]:
    """The distinct ids and their counts, at a cost that grows with the ids alone and not with all that there are."""
    if len(ids) < size // 8:
        return np.unique(ids, return_counts=True)
    counts = np.zeros(size, np.int64)
    for block in _blocks(ids):
        np.add.at(counts, block, 1)
    return (seen := np.flatnonzero(counts)), counts.take(seen)


def _blocks(ids: Integers) -> Iterator[Integers]:
    """NumPy copies indices to 64 bits, and fresh memory for all of them at once costs more than the work itself."""
    return (ids[start : start + _BLOCK] for start in range(0, len(ids), _BLOCK))
