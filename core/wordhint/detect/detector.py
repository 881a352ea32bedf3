"""Names the language of a text and of its passages, with a calibrated confidence."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import exp
from typing import NamedTuple

import numpy as np

from wordhint.detect.arrays import NAT, Floats, Indices
from wordhint.detect.lexicon import Lexicon
from wordhint.detect.profile import Profile
from wordhint.detect.result import Candidate, Identification, Span
from wordhint.detect.scorer import Scorer
from wordhint.detect.segment import label, pooled, runs_of
from wordhint.detect.stretches import Stretches, changes, concatenate
from wordhint.errors import WordhintError
from wordhint.languages import UNDETERMINED, language_key

SURE = 0.7
"""A best guess that is less likely gives `und`."""

BACKGROUND_PRIOR = 4 * NAT
EXCLUDED_PRIOR = 7 * NAT
"""A language that is no candidate still competes, or clear text in it would be given to a candidate."""

TEMPERATURE, TEMPERATURE_GROWTH = 1.1, 0.25
"""Words are not independent evidence, so the costs of n of them are divided by TEMPERATURE * n ** GROWTH."""

MOST_CANDIDATES, LEAST_PROBABILITY = 5, 0.001

NO_WORDS = Identification(UNDETERMINED, 0.0)

_COOLING = (-1 / NAT / TEMPERATURE / np.arange(1000).clip(1) ** TEMPERATURE_GROWTH).astype(np.float32)[:, np.newaxis]


class Verdicts(NamedTuple):
    """For each of many texts, its language as a place in `Detector.names`, and the confidence."""

    languages: Indices
    confidences: Floats


class Detector:
    def __init__(self, lexicon: Lexicon, profiles: Mapping[str, Profile], languages: Collection[str] | None) -> None:
        self.scorer = scorer = Scorer(lexicon, profiles)
        self.languages = tuple(sorted({_known(name, scorer.columns) for name in languages or ()} or scorer.columns))
        """The candidates."""
        self.names = (*self.languages, UNDETERMINED)
        self.columns = np.array([scorer.columns[language] for language in self.languages])
        """The column of each candidate."""
        self.priors = np.full(scorer.width, 1e9, np.float32)
        self.priors[list(scorer.columns.values())] = EXCLUDED_PRIOR
        self.priors[scorer.background] = BACKGROUND_PRIOR
        self.priors[self.columns] = 0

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
            spans, main = self._spans(runs), self._main(runs, owners)
            bounds = [*np.flatnonzero(changes(owners)).tolist(), len(owners)]
            sizes = runs.sizes.tolist()
            for (first, last), candidates in zip(pairwise(bounds), self._candidates(main), strict=True):
                found[owners[first]] = _identification(candidates, spans[first:last], sizes[first:last])
        return found

    def name_each(self, texts: Sequence[str]) -> Verdicts:
        """Just the language and confidence of each text, which is faster again."""
        runs, owners = self._runs_of_each(texts)
        found = Verdicts(np.full(len(texts), len(self.languages)), np.zeros(len(texts), np.float32))
        if len(owners):
            worded = owners[changes(owners)]
            found.languages[worded], found.confidences[worded] = self._verdicts(self._main(runs, owners))
        return found

    def describe(self, runs: Stretches) -> Identification:
        """The result for a text with these runs."""
        if len(runs.starts) > 1:
            return _identification(self._candidates(self._main(runs))[0], self._spans(runs), runs.sizes.tolist())
        candidates = self._candidates(runs)[0]
        language, confidence = _verdict(candidates)
        span = Span(runs.starts.item(), runs.ends.item(), language)
        return Identification(language, confidence, candidates, (span,), {language: 1.0})

    def _identify(self, pieces: Iterable[Stretches]) -> Identification:
        spans: list[Span] = []
        sizes: list[int] = []
        totals: list[Stretches] = []
        runs = None
        for sentences in pieces:
            if not len(sentences.starts):
                continue
            if runs is not None:  # All runs are final but the last, which may go on.
                done, sentences = runs.select(slice(-1)), concatenate([runs.select(slice(-1, None)), sentences])
                spans += self._spans(done)
                sizes += done.sizes.tolist()
                done = concatenate([*totals, done])
                totals = [pooled(done, self._labels(done))[0]]
            runs = self._runs(sentences)
        if runs is None:
            return NO_WORDS
        if not totals:
            return self.describe(runs)
        candidates = self._candidates(self._main(concatenate([*totals, runs])))[0]
        return _identification(candidates, spans + self._spans(runs), sizes + runs.sizes.tolist())

    def _runs(self, sentences: Stretches) -> Stretches:
        if len(sentences.starts) < 2:
            return sentences
        return runs_of(sentences, label(sentences, self.priors), self.priors)

    def _runs_of_each(self, texts: Sequence[str]) -> tuple[Stretches, Indices]:
        """The runs of all texts, each with offsets into its own, and the text that each belongs to."""
        lengths = np.fromiter(map(len, texts), np.intp, len(texts)) + 1
        offsets = lengths.cumsum() - lengths
        sentences = concatenate(list(self.scorer.pieces("\n".join(texts))))
        sentences.switches[changes(offsets.searchsorted(sentences.starts, "right"))] = 0
        runs = self._runs(sentences)
        owners = offsets.searchsorted(runs.starts, "right") - 1
        return runs.shifted(-offsets[owners]), owners

    def _labels(self, runs: Stretches) -> Indices:
        labels: Indices = (runs.costs + self.priors).argmin(axis=1)
        return labels

    def _main(self, runs: Stretches, owners: Indices | int = 0) -> Stretches:
        """For each text, the sum of the runs in the language that takes up most of it."""
        totals, groups = pooled(runs, owners * len(self.priors) + self._labels(runs))
        texts = groups // len(self.priors)
        return totals.select(np.lexsort([-totals.sizes, texts])[changes(texts)])

    def _odds(self, runs: Stretches) -> tuple[Floats, Floats]:
        """Each candidate's log odds against the best column, and the sum of the odds of all columns."""
        odds = runs.costs + self.priors
        odds -= np.minimum.reduce(odds, axis=1, keepdims=True)
        odds *= _COOLING.take(runs.words, axis=0, mode="clip")
        return odds.take(self.columns, axis=1), np.add.reduce(np.exp(np.maximum(odds, -30)), axis=1)

    def _verdicts(self, runs: Stretches) -> Verdicts:
        odds, totals = self._odds(runs)
        best = odds.argmax(axis=1)
        confidences = np.exp(odds[np.arange(len(best)), best]) / totals
        return Verdicts(np.where(confidences >= SURE, best, len(self.languages)), confidences)

    def _spans(self, runs: Stretches) -> list[Span]:
        languages = map(self.names.__getitem__, self._verdicts(runs).languages.tolist())
        return list(map(Span._make, zip(runs.starts.tolist(), runs.ends.tolist(), languages, strict=True)))

    def _candidates(self, runs: Stretches) -> list[tuple[Candidate, ...]]:
        odds, totals = self._odds(runs)
        found = []
        for ranking, row, total in zip((-odds).argsort()[:, :MOST_CANDIDATES].tolist(), odds, totals.tolist()):
            candidates: list[Candidate] = []
            for place in ranking:
                probability = exp(row.item(place)) / total
                if candidates and probability < LEAST_PROBABILITY:
                    break
                candidates.append(Candidate(self.names[place], probability))
            found.append(tuple(candidates))
        return found


def _known(name: str, languages: Collection[str]) -> str:
    if (language := language_key(name)) not in languages:
        choices = ", ".join(sorted(languages))
        raise WordhintError(
            f"Cannot detect {name!r}. Teach it with `wordhint learn --language`, or choose from {choices}."
        )
    return language


def _verdict(candidates: Sequence[Candidate]) -> tuple[str, float]:
    language, confidence = candidates[0]
    return language if confidence >= SURE else UNDETERMINED, confidence


def _identification(candidates: tuple[Candidate, ...], spans: Sequence[Span], sizes: Sequence[int]) -> Identification:
    joined: list[Span] = []
    totals: dict[str, int] = {}
    for span, size in zip(spans, sizes, strict=True):
        totals[span.language] = totals.get(span.language, 0) + size
        if joined and joined[-1].language == span.language:
            span = span._replace(start=joined.pop().start)
        joined.append(span)
    total = sum(sizes)
    shares = {language: size / total for language, size in sorted(totals.items(), key=lambda item: -item[1])}
    return Identification(*_verdict(candidates), candidates, tuple(joined), shares)
