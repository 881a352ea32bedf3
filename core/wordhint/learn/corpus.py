"""One language's text, from all the files that are learned together, on its way into the store."""

import sys
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import count

import numpy as np

from wordhint.detect.bigram import count_bigrams
from wordhint.languages.rules import rules_of
from wordhint.learn.shares import BLOCK, Tally
from wordhint.learn.spill import Spill
from wordhint.ngrams.counts import Integers
from wordhint.suggest.counts import count_spellings
from wordhint.suggest.vocabulary import vocabulary
from wordhint.text.chunks import Chunks
from wordhint.text.tokens import MARKS, read_chunks
from wordhint.text.words import normalise
from wordhint_store import counts as rows
from wordhint_store.database import Transaction
from wordhint_store.forgotten import read_forgotten
from wordhint_store.sources import add_part

_MIN_COUNT_STEPS = (500_000, 4_000_000, 12_000_000, 25_000_000, 50_000_000, 80_000_000)


def default_min_count(words: int) -> int:
    """Notes keep every n-gram. A corpus keeps one or two million, which is quick to load."""
    return 1 + bisect_right(_MIN_COUNT_STEPS, words)


@dataclass
class _Part:
    """What is kept in memory for each of perhaps many thousands of files, and so is kept small."""

    start: int
    stated: bool
    words: int = 0
    letters: Counter[str] = field(default_factory=Counter)
    spellings: list[tuple[Integers, Integers]] = field(default_factory=list)


class Corpus:
    """The parts' tokens follow each other in one stream, each part starting with a boundary."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.parts: dict[str, _Part] = {}
        self._forms = defaultdict(count(len(MARKS)).__next__, zip(MARKS, count()))
        self._stream = Spill()

    @property
    def words(self) -> int:
        return sum(part.words for part in self.parts.values())

    @property
    def tokens(self) -> int:
        return self._stream.length

    def add(self, path: str, chunks: Chunks, *, stated: bool) -> int:
        """Take in a source's text, or more of the last source's. Gives the number of words in it."""
        with ThreadPoolExecutor(1) as thread:  # Letters are counted in NumPy, which lets Python read on.
            letters = thread.submit(_count_letters, chunks)
            tokens = read_chunks(chunks, rules_of(self.language))
        if words := tokens.words:
            part = self.parts.setdefault(path, _Part(self.tokens, stated))
            part.words += words
            part.letters.update({sys.intern(bigram): total for bigram, total in letters.result().items()})
            spelled = count_spellings(tokens)
            part.spellings.append((self._numbers(spelled), np.fromiter(spelled.values(), np.int32)))
            self._stream.extend(self._numbers(tokens.forms)[tokens.ids[:-1]])
        return words

    def save(
        self, store: Transaction, source_ids: Mapping[str, int], min_count: int, advance: Callable[[int], object]
    ) -> None:
        """Count the n-grams and write the parts with all their rows. `advance` is told of the tokens done."""
        forms = list(self._forms)
        normalised = [normalise(form, rules_of(self.language)) for form in forms]
        words = vocabulary(normalised)
        symbols = np.fromiter(map(dict(zip(words, count())).__getitem__, normalised), np.int32)
        stream, totals = self._finish(symbols, len(words))
        forgotten = read_forgotten(store)
        allowed = np.array([word not in forgotten for word in words])
        form_is_kept = (allowed & (totals >= min_count))[symbols]

        bounds = np.array([*(part.start for part in self.parts.values()), len(stream) - 1])
        part_ids = np.empty(len(self.parts), np.int64)
        for index, (path, part) in enumerate(self.parts.items()):
            part_ids[index] = part_id = add_part(
                store, source_ids[path], self.language, stated=part.stated, words=part.words, min_count=min_count
            )
            if forgotten.hashes:
                text = stream[bounds[index] : bounds[index + 1]]
                part.letters -= count_bigrams(Counter(words[symbol] for symbol in text[~allowed[text]]))
            rows.add_letter_ngrams(store, part_id, part.letters)
            spelled: Counter[int] = Counter()
            for ids, counts in part.spellings:
                spelled.update(
                    dict(zip(ids[form_is_kept[ids]].tolist(), counts[form_is_kept[ids]].tolist(), strict=True))
                )
            rows.add_spellings(store, part_id, sorted((normalised[at], forms[at], n) for at, n in spelled.items()))

        tally = Tally(stream, bounds[:-1], words, allowed, min_count)
        for tokens, share in tally.shares(totals):
            for n, parts, ngrams, times in share:
                owners = part_ids[parts].tolist() if len(part_ids) > 1 else int(part_ids[0])
                rows.add_word_ngrams(store, owners, n, ngrams, times)
            advance(tokens)
        for (n, seen), dropped in tally.dropped.items():  # Shared out by size, so as to go with a forgotten part.
            rows.add_dropped(store, part_ids.tolist(), n, seen, np.diff(bounds * dropped // bounds[-1]).tolist())

    def _numbers(self, forms: Iterable[str]) -> Integers:
        return np.fromiter(map(self._forms.__getitem__, forms), np.int32)

    def _finish(self, symbols: Integers, size: int) -> tuple[Integers, Integers]:
        """The whole stream with each form turned into its word's symbol, and each symbol's count."""
        self._stream.extend(np.zeros(1, np.int32))
        stream, totals = self._stream.finish(), np.zeros(size, np.int64)
        for start in range(0, len(stream) - 1, BLOCK):
            block = stream[:-1][start : start + BLOCK]
            block[:] = symbols.take(block)
            totals += np.bincount(block, minlength=size)
        return stream, totals


def _count_letters(chunks: Chunks) -> Counter[str]:
    return count_bigrams(dict(zip(chunks.distinct, np.bincount(chunks.ids).tolist(), strict=True)))
