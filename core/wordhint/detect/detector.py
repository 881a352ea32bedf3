"""Names the language of a text and of its passages."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, repeat
from typing import NamedTuple

import numpy as np

from wordhint.detect.arrays import Indices
from wordhint.detect.judge import ENOUGH_WORDS, Judge, Verdicts
from wordhint.detect.lexicon import Lexicon
from wordhint.detect.profile import Profile
from wordhint.detect.result import Identification, Span
from wordhint.detect.scorer import Scorer
from wordhint.detect.segment import label, pooled, runs_of
from wordhint.detect.stretches import Stretches, changes, concatenate
from wordhint.languages.names import UNDETERMINED

NO_WORDS = Identification(UNDETERMINED, 0.0, is_too_short=True)


class _Passages(NamedTuple):
    """What is kept of runs once they have been judged."""

    starts: Indices
    ends: Indices
    sizes: Indices
    languages: Indices


class Detector:
    def __init__(self, lexicon: Lexicon, profiles: Mapping[str, Profile], languages: Collection[str] | None) -> None:
        self.scorer = Scorer(lexicon, profiles)
        self.judge = Judge(self.scorer, languages)
        self.languages = self.judge.languages
        """The candidates."""
        self.undetectable = self.judge.undetectable
        """Those of the languages asked for that are left out, since nothing is known of them."""

    def identify(self, prose: str) -> Identification:
        return self._identify(self.scorer.pieces(prose))

    def identify_pieces(self, pieces: Iterable[str]) -> Identification:
        """The same for a text that comes in pieces, in memory that grows only with the number of spans."""

        def sentences() -> Iterator[Stretches]:
            offset = 0
            for piece in pieces:
                yield from (part.shifted(offset) for part in self.scorer.pieces(piece))
                offset += len(piece)

        return self._identify(sentences())

    def identify_each(self, texts: Sequence[str]) -> list[Identification]:
        """What `identify` gives for each text, several times faster."""
        runs, owners = self._runs_of_each(texts)
        found = [NO_WORDS] * len(texts)
        if len(owners):
            described = self._describe(self._main(runs, owners), self._passages(runs), owners)
            for owner, identification in zip(owners[changes(owners)].tolist(), described, strict=True):
                found[owner] = identification
        return found

    def name_each(self, texts: Sequence[str]) -> Verdicts:
        """Just the language and confidence of each text, which is faster again."""
        runs, owners = self._runs_of_each(texts)
        found = Verdicts(np.full(len(texts), len(self.languages)), np.zeros(len(texts), np.float32))
        if len(owners):
            worded = owners[changes(owners)]
            found.languages[worded], found.confidences[worded] = self.judge.verdicts(self._main(runs, owners))
        return found

    def describe(self, runs: Stretches) -> Identification:
        """The result for a text with these runs."""
        if len(runs.starts) > 1:
            return next(self._describe(self._main(runs), self._passages(runs), np.zeros_like(runs.starts)))
        [(language, confidence, candidates)] = self.judge.rankings(runs)
        is_too_short = language == UNDETERMINED and runs.words.item() < ENOUGH_WORDS
        span = Span(runs.starts.item(), runs.ends.item(), language)
        return Identification(language, confidence, candidates, (span,), {language: 1.0}, is_too_short)

    def _identify(self, pieces: Iterable[Stretches]) -> Identification:
        passages: list[_Passages] = []
        totals: list[Stretches] = []
        runs = None
        for sentences in pieces:
            if not len(sentences.starts):
                continue
            if runs is not None:  # All runs are final but the last, which may go on.
                done, sentences = runs.select(slice(-1)), concatenate([runs.select(slice(-1, None)), sentences])
                passages.append(self._passages(done))
                done = concatenate([*totals, done])
                totals = [pooled(done, self.judge.labels(done))[0]]
            runs = self._runs(sentences)
        if runs is None:
            return NO_WORDS
        if not passages:
            return self.describe(runs)
        joined = _Passages._make(map(np.concatenate, zip(*passages, self._passages(runs), strict=True)))
        return next(self._describe(self._main(concatenate([*totals, runs])), joined, np.zeros_like(joined.starts)))

    def _runs(self, sentences: Stretches) -> Stretches:
        if len(sentences.starts) < 2:
            return sentences
        return runs_of(sentences, label(sentences, self.judge.priors), self.judge.priors)

    def _runs_of_each(self, texts: Sequence[str]) -> tuple[Stretches, Indices]:
        """The runs of all texts, each with offsets into its own, and the text that each belongs to."""
        lengths = np.fromiter(map(len, texts), np.intp, len(texts)) + 1
        offsets = lengths.cumsum() - lengths
        sentences = concatenate(list(self.scorer.pieces("\n".join(texts))))
        sentences.switches[changes(offsets.searchsorted(sentences.starts, "right"))] = 0
        runs = self._runs(sentences)
        owners = offsets.searchsorted(runs.starts, "right") - 1
        return runs.shifted(-offsets[owners]), owners

    def _main(self, runs: Stretches, owners: Indices | int = 0) -> Stretches:
        """For each text, the sum of the runs in the language that takes up most of it."""
        width = self.scorer.width
        totals, groups = pooled(runs, owners * width + self.judge.labels(runs))
        return totals.select(np.lexsort([-totals.sizes, groups // width])[changes(groups // width)])

    def _passages(self, runs: Stretches) -> _Passages:
        return _Passages(runs.starts, runs.ends, runs.sizes, self.judge.verdicts(runs).languages)

    def _describe(self, main: Stretches, passages: _Passages, owners: Indices) -> Iterator[Identification]:
        names = self.judge.names
        firsts = (changes(passages.languages) | changes(owners)).nonzero()[0]
        starts, ends = passages.starts[firsts].tolist(), np.maximum.reduceat(passages.ends, firsts).tolist()
        languages = list(map(names.__getitem__, passages.languages[firsts].tolist()))
        sizes = np.add.reduceat(passages.sizes, firsts).tolist()
        # A long text has very many spans, and this makes them twice as fast as calling `Span` does.
        spans = tuple(map(tuple.__new__, repeat(Span), zip(starts, ends, languages, strict=True)))
        bounds = [*changes(owners[firsts]).nonzero()[0].tolist(), len(firsts)]
        rankings = self.judge.rankings(main)
        for (first, last), ranking, words in zip(pairwise(bounds), rankings, main.words.tolist(), strict=True):
            is_too_short = ranking[0] == UNDETERMINED and words < ENOUGH_WORDS
            shares = _shares(languages[first:last], sizes[first:last])
            yield Identification(*ranking, spans[first:last], shares, is_too_short)


def _shares(languages: Sequence[str], sizes: Sequence[int]) -> dict[str, float]:
    totals, total = dict.fromkeys(languages, 0), sum(sizes)
    for language, size in zip(languages, sizes, strict=True):
        totals[language] += size
    return {language: totals[language] / total for language in sorted(totals, key=totals.__getitem__, reverse=True)}
