"""Names the language of a text and of its passages."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, repeat
from typing import NamedTuple

import numpy as np

from wordhint.detect.adaptation import Adaptation
from wordhint.detect.arrays import Costs, Indices
from wordhint.detect.judge import Judge, Verdicts, is_too_short
from wordhint.detect.profile import Profile
from wordhint.detect.result import Identification, Span
from wordhint.detect.scan import scan
from wordhint.detect.scorer import PIECE, Scorer
from wordhint.detect.segment import label, passages_of, pooled, rejoined, runs_of
from wordhint.detect.separate_texts import SeparateTexts
from wordhint.detect.stretches import Stretches, changes, concatenate
from wordhint.detect.word_costs import WordCosts
from wordhint.languages.names import UNDETERMINED

NO_WORDS = Identification(UNDETERMINED, 0.0, is_too_short=True)


class _Passages(NamedTuple):
    """What is kept of runs once they have been judged."""

    starts: Indices
    ends: Indices
    sizes: Indices
    languages: Indices


class Detector:
    def __init__(self, starter: WordCosts, profiles: Mapping[str, Profile], languages: Collection[str] | None) -> None:
        adaptation = Adaptation(starter, profiles)
        self.judge = Judge(adaptation, languages)
        self.scorer = Scorer(starter, adaptation, self.judge.priors)
        self.languages = self.judge.languages
        """The candidates."""
        self.undetectable = self.judge.undetectable
        """Those of the languages asked for that are left out, since nothing is known of them."""

    def identify(self, prose: str) -> Identification:
        if len(prose) > PIECE:
            return self._identify(self.scorer.pieces(prose))
        text = scan(prose)
        if (bounds := text.sole_sentence()) and (costs := self.scorer.sole_sentence(text)) is not None:
            return self._describe_one(*bounds, len(text.keys), costs)
        return self._identify([self.scorer.scored(text)])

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
        found, joined = [NO_WORDS] * len(texts), SeparateTexts(texts)
        for sentences in joined.sentences(self.scorer):
            runs = self._runs(sentences)
            owners = joined.owners(runs)
            passages = self._passages(runs.shifted(-joined.offsets[owners]))
            described = self._describe(self._main(runs, owners), passages, owners)
            for owner, identification in zip(owners[changes(owners)].tolist(), described, strict=True):
                found[owner] = identification
        for owner in joined.too_long:
            found[owner] = self.identify(texts[owner])
        return found

    def name_each(self, texts: Sequence[str]) -> Verdicts:
        """Just the language and confidence of each text, which is faster again."""
        found = Verdicts(np.full(len(texts), len(self.languages)), np.zeros(len(texts), np.float32))
        joined = SeparateTexts(texts)
        for sentences in joined.sentences(self.scorer):
            owners = joined.owners(sentences)
            found.languages[owners], found.confidences[owners] = self.judge.verdicts(sentences)
            # That is all for a text of one sentence.
            if len(several := np.flatnonzero(np.bincount(owners)[owners] > 1)):
                runs = self._runs(sentences.select(several))
                owners = joined.owners(runs)
                worded = owners[changes(owners)]
                found.languages[worded], found.confidences[worded] = self.judge.verdicts(self._main(runs, owners))
        for owner in joined.too_long:
            whole = self.identify(texts[owner])
            found.languages[owner], found.confidences[owner] = self.judge.names.index(whole.language), whole.confidence
        return found

    def describe(self, runs: Stretches) -> Identification:
        """The result for a text with these passages."""
        if len(runs.starts) > 1:
            return next(self._describe(self._main(runs), self._passages(runs), np.zeros_like(runs.starts)))
        return self._describe_one(runs.starts.item(), runs.ends.item(), runs.words.item(), runs.costs[0])

    def _describe_one(self, start: int, end: int, words: int, costs: Costs) -> Identification:
        language, confidence, candidates = self.judge.ranking(costs, words)
        spans, too_short = (Span(start, end, language),), is_too_short(language, confidence, words)
        return Identification(language, confidence, candidates, spans, {language: 1.0}, too_short)

    def _identify(self, pieces: Iterable[Stretches]) -> Identification:
        passages: list[_Passages] = []
        totals: list[Stretches] = []
        runs, priors = None, self.judge.priors
        for sentences in pieces:
            if not len(sentences.starts):
                continue
            if runs is None:
                runs = self._runs(sentences)
                continue
            # All passages are final but the last, which may go on.
            done, last = runs.select(slice(-1)), runs.select(slice(-1, None))
            passages.append(self._passages(done))
            done = concatenate([*totals, done])
            totals = [pooled(done, self.judge.labels(done))[0]]
            runs = concatenate([last, runs_of(sentences, label(sentences, priors))])
            runs = passages_of(rejoined(runs, priors), priors)
        if runs is None:
            return NO_WORDS
        if not passages:
            return self.describe(runs)
        joined = _Passages._make(map(np.concatenate, zip(*passages, self._passages(runs), strict=True)))
        return next(self._describe(self._main(concatenate([*totals, runs])), joined, np.zeros_like(joined.starts)))

    def _runs(self, sentences: Stretches) -> Stretches:
        if len(sentences.starts) < 2:
            return sentences
        return passages_of(runs_of(sentences, label(sentences, self.judge.priors)), self.judge.priors)

    def _main(self, runs: Stretches, owners: Indices | int = 0) -> Stretches:
        """For each text, the sum of the runs in the language that takes up most of it."""
        width = len(self.judge.priors)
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
        for (first, last), costs, words in zip(pairwise(bounds), main.costs, main.words.tolist(), strict=True):
            language, confidence, candidates = self.judge.ranking(costs, words)
            shares = _shares(languages[first:last], sizes[first:last])
            yield Identification(
                language, confidence, candidates, spans[first:last], shares, is_too_short(language, confidence, words)
            )


def _shares(languages: Sequence[str], sizes: Sequence[int]) -> dict[str, float]:
    totals, total = dict.fromkeys(languages, 0), sum(sizes)
    for language, size in zip(languages, sizes, strict=True):
        totals[language] += size
    return {language: totals[language] / total for language in sorted(totals, key=totals.__getitem__, reverse=True)}
