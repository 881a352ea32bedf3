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
from wordhint.languages.names import UNDETERMINED, language_code, language_key

SURE = 0.8
"""A best guess that is less likely gives `und`."""

BACKGROUND_PRIOR = 6 * NAT
EXCLUDED_PRIOR = 8 * NAT
"""A language that is no candidate still competes, or clear text in it would be given to a candidate."""

TEMPERATURE, TEMPERATURE_GROWTH = 1.15, 0.35
"""Words are not independent evidence, so the costs of n of them are divided by TEMPERATURE * n ** GROWTH."""

ENOUGH_WORDS = 8
"""An unsure text with fewer is merely too short."""

MOST_CANDIDATES, LEAST_PROBABILITY = 5, 0.001

_NEVER, _NEGLIGIBLE, _MOST_WORDS = 1e12, 1e-5, 1000


class Verdicts(NamedTuple):
    """For each of many texts, its language as a place in `Judge.names`, and the confidence."""

    languages: Indices
    confidences: Floats


class Judge:
    def __init__(self, scorer: Scorer, languages: Collection[str] | None) -> None:
        self.languages, self.undetectable = _candidates(languages or scorer.columns, scorer.columns)
        self.names = (*self.languages, UNDETERMINED)
        self.columns = np.array([scorer.columns[language] for language in self.languages])
        """The column of each candidate."""
        self.priors = np.full(scorer.width, _NEVER, np.float32)
        self.priors[list(scorer.columns.values())] = EXCLUDED_PRIOR
        self.priors[scorer.background] = BACKGROUND_PRIOR
        self.priors[self.columns] = 0
        temperatures = TEMPERATURE * np.arange(_MOST_WORDS + 1, dtype=np.float32).clip(1) ** TEMPERATURE_GROWTH
        self._scales = -1 / NAT / temperatures
        self._languages = dict(zip(self.columns.tolist(), self.languages, strict=True))

    def labels(self, runs: Stretches) -> Indices:
        """Each run's likeliest column, be it a candidate or not."""
        labels: Indices = (runs.costs + self.priors).argmin(axis=1)
        return labels

    def verdicts(self, runs: Stretches) -> Verdicts:
        odds = runs.costs + self.priors
        every = np.arange(len(odds))
        odds -= odds[every, odds.argmin(axis=1), np.newaxis]
        odds *= self._scales.take(runs.words, mode="clip")[:, np.newaxis]
        best = odds.take(self.columns, 1).argmax(axis=1)
        confidences = np.exp(odds[every, self.columns[best]]) / np.exp(odds, out=odds).sum(axis=1)
        return Verdicts(np.where(confidences >= SURE, best, len(self.languages)), confidences)

    def rankings(self, runs: Stretches) -> Iterator[tuple[str, float, tuple[Candidate, ...]]]:
        """Each run's verdict with its candidates. Few columns matter, so for a few runs a loop beats NumPy."""
        costs = runs.costs + self.priors
        for run, columns in enumerate(costs.argsort(kind="stable").tolist()):
            least, scale = costs.item(run, columns[0]), self._scales.item(min(runs.words.item(run), _MOST_WORDS))
            total = 0.0
            found: list[tuple[str, float]] = []
            for column in columns:
                odds = exp((costs.item(run, column) - least) * scale)
                if found and odds < _NEGLIGIBLE:
                    break
                total += odds
                if column in self._languages:
                    found.append((self._languages[column], odds))
            candidates = [Candidate(found[0][0], found[0][1] / total)]
            for language, odds in found[1:MOST_CANDIDATES]:
                if odds >= LEAST_PROBABILITY * total:
                    candidates.append(Candidate(language, odds / total))
            language, confidence = candidates[0]
            yield language if confidence >= SURE else UNDETERMINED, confidence, tuple(candidates)


def _candidates(names: Collection[str], known: Collection[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The named languages that can be detected, and the others. A name of no language at all is a mistake."""
    wanted = {language_key(name): name for name in names}
    found = sorted(language for language in wanted if language in known)
    lacking = {language: name for language, name in wanted.items() if language not in known}
    for name in lacking.values():
        if not found or not language_code(name):
            remedy = f"Choose from {', '.join(sorted(known))}, or teach it: see `wordhint learn --help`."
            raise WordhintError(f"Cannot detect {name!r}. {remedy}")
    return tuple(found), tuple(lacking)
