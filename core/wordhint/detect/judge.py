"""From the costs of a run of text to calibrated probabilities, among the languages that are candidates."""

from collections.abc import Collection, Iterator
from math import exp
from typing import NamedTuple

import numpy as np

from wordhint.detect.arrays import NAT, Floats, Indices
from wordhint.detect.result import Candidate
from wordhint.detect.scorer import Scorer
from wordhint.detect.stretches import Stretches
from wordhint.errors import WordhintError
from wordhint.languages import UNDETERMINED, language_key

SURE = 0.8
"""A best guess that is less likely gives `und`."""

BACKGROUND_PRIOR = 5 * NAT
EXCLUDED_PRIOR = 7 * NAT
"""A language that is no candidate still competes, or clear text in it would be given to a candidate."""

TEMPERATURE, TEMPERATURE_GROWTH = 1.2, 0.35
"""Words are not independent evidence, so the costs of n of them are divided by TEMPERATURE * n ** GROWTH."""

MOST_CANDIDATES, LEAST_PROBABILITY = 5, 0.001

_NEVER = 1e12


class Verdicts(NamedTuple):
    """For each of many texts, its language as a place in `Judge.names`, and the confidence."""

    languages: Indices
    confidences: Floats


class Judge:
    def __init__(self, scorer: Scorer, languages: Collection[str] | None) -> None:
        self.languages = tuple(sorted({_known(name, scorer.columns) for name in languages or ()} or scorer.columns))
        self.names = (*self.languages, UNDETERMINED)
        self.columns = np.array([scorer.columns[language] for language in self.languages])
        """The column of each candidate."""
        self.priors = np.full(scorer.width, _NEVER, np.float32)
        self.priors[list(scorer.columns.values())] = EXCLUDED_PRIOR
        self.priors[scorer.background] = BACKGROUND_PRIOR
        self.priors[self.columns] = 0
        temperatures = TEMPERATURE * np.arange(1000, dtype=np.float32).clip(1) ** TEMPERATURE_GROWTH
        self._scales = (-1 / NAT / temperatures)[:, np.newaxis]

    def labels(self, runs: Stretches) -> Indices:
        """Each run's likeliest column, be it a candidate or not."""
        labels: Indices = (runs.costs + self.priors).argmin(axis=1)
        return labels

    def verdicts(self, runs: Stretches) -> Verdicts:
        odds, totals = self._odds(runs)
        best = odds.argmax(axis=1)
        confidences = np.exp(odds[np.arange(len(best)), best]) / totals
        return Verdicts(np.where(confidences >= SURE, best, len(self.languages)), confidences)

    def rankings(self, runs: Stretches) -> Iterator[tuple[str, float, tuple[Candidate, ...]]]:
        """Each run's language, confidence and candidates."""
        odds, totals = self._odds(runs)
        for run, ranking in enumerate((-odds).argsort()[:, :MOST_CANDIDATES].tolist()):
            candidates: list[Candidate] = []
            for place in ranking:
                probability = exp(odds.item(run, place)) / totals.item(run)
                if candidates and probability < LEAST_PROBABILITY:
                    break
                candidates.append(Candidate(self.names[place], probability))
            language, confidence = candidates[0]
            yield language if confidence >= SURE else UNDETERMINED, confidence, tuple(candidates)

    def _odds(self, runs: Stretches) -> tuple[Floats, Floats]:
        """Each candidate's log odds against the best column, and the sum of the odds of all columns."""
        odds = runs.costs + self.priors
        odds -= np.minimum.reduce(odds, 1, keepdims=True)
        odds *= self._scales.take(runs.words, 0, mode="clip")
        return odds.take(self.columns, 1), np.add.reduce(np.exp(odds), 1)


def _known(name: str, languages: Collection[str]) -> str:
    if (language := language_key(name)) not in languages:
        choices = ", ".join(sorted(languages))
        raise WordhintError(f"Cannot detect {name!r}. Choose from {choices}, or teach it with `wordhint learn`.")
    return language
