"""From the costs of a run of text to calibrated probabilities, among the languages that are candidates."""

from collections.abc import Collection
from math import exp, log
from typing import NamedTuple

import numpy as np

from wordhint.detect.adaptation import Adaptation
from wordhint.detect.arrays import NAT, Costs, Floats, Indices, best_two
from wordhint.detect.priors import priors
from wordhint.detect.result import Candidate
from wordhint.detect.stretches import Stretches
from wordhint.errors import WordhintError
from wordhint.languages.names import UNDETERMINED, language_code, language_key

SURE = 0.8
"""A best guess that is less likely gives `und`."""

TEMPERATURE, TEMPERATURE_GROWTH = 1.21, 0.14
"""Words are not independent evidence, so the costs of n of them are divided by TEMPERATURE * n ** GROWTH."""

ENOUGH_WORDS, SOME_FIT, ENOUGH_UNFIT_WORDS = 8, 0.05, 4
"""An unsure text with fewer words is merely too short. If even its best guess is less likely than this, fewer do."""

MOST_CANDIDATES, LEAST_PROBABILITY = 5, 0.001

_NEGLIGIBLE, _MOST_WORDS = 1e-4, 1000
_NO_RIVAL = 3e-4
"""With a runner-up at lower odds, the rest together hardly ever take a whole percent."""
_LEAST_EXPONENT = -80
"""Beyond it floats are subnormal, and slow."""


class Verdicts(NamedTuple):
    """For each of many texts, its language as a place in `Judge.names`, and the confidence."""

    languages: Indices
    confidences: Floats


class Judge:
    def __init__(self, adaptation: Adaptation, named: Collection[str] | None) -> None:
        self.languages, self.undetectable = _candidates(named or adaptation.columns, adaptation.columns)
        self.names = (*self.languages, UNDETERMINED)
        self.columns = np.array([adaptation.columns[language] for language in self.languages])
        """The column of each candidate."""
        learned = [language for language, column in adaptation.columns.items() if column in adaptation.seen]
        self.priors = priors(adaptation.columns, adaptation.width, learned, self.languages if named else ())
        temperatures = TEMPERATURE * np.arange(_MOST_WORDS + 1, dtype=np.float32).clip(1) ** TEMPERATURE_GROWTH
        self._scales = -1 / NAT / temperatures
        self._places = np.full(adaptation.width, len(self.languages))
        self._places[self.columns] = range(len(self.languages))
        self._languages = [(*self.languages, "")[place] for place in self._places.tolist()]
        # A cost times the width, plus its column, sorts faster than `argsort` does.
        self._width = np.array(adaptation.width, np.int64)
        self._ranks = self.priors * self._width + np.arange(adaptation.width)

    def labels(self, runs: Stretches) -> Indices:
        """Each run's likeliest column, be it a candidate or not."""
        labels: Indices = (runs.costs + self.priors).argmin(axis=1)
        return labels

    def verdicts(self, runs: Stretches) -> Verdicts:
        """Probabilities are worked out only where the best column is no candidate or has a rival within reach."""
        costs, scales = runs.costs + self.priors, self._scales.take(runs.words, mode="clip")
        columns, best, second = best_two(costs)
        places, confidences = self._places.take(columns), np.ones(len(costs), np.float32)
        close = np.flatnonzero(((second - best) * scales > log(_NO_RIVAL)) | (places == len(self.languages)))
        exponents = (costs[close] - best[close, np.newaxis]).astype(np.float32)
        exponents *= scales[close, np.newaxis]
        places[close] = exponents.take(self.columns, 1).argmax(axis=1)
        odds = np.exp(exponents.clip(min=_LEAST_EXPONENT), out=exponents)
        confidences[close] = odds[np.arange(len(close)), self.columns[places[close]]] / odds.sum(axis=1)
        return Verdicts(np.where(confidences >= SURE, places, len(self.languages)), confidences)

    def ranking(self, costs: Costs, words: int) -> tuple[str, float, tuple[Candidate, ...]]:
        """One run's verdict, its confidence and its candidates. Few columns matter, so a loop beats NumPy."""
        ranked = costs * self._width
        ranked += self._ranks
        ranked.sort()
        width, scale = len(ranked), self._scales.item(min(words, _MOST_WORDS))
        least, total = ranked.item(0) // width, 0.0
        found: list[tuple[str, float]] = []
        for rank in ranked.data:
            odds = exp((rank // width - least) * scale)
            if odds < _NEGLIGIBLE and found:
                break
            total += odds
            if language := self._languages[rank % width]:
                found.append((language, odds))
        candidates = [Candidate(found[0][0], found[0][1] / total)]
        for language, odds in found[1:MOST_CANDIDATES]:
            if odds >= LEAST_PROBABILITY * total:
                candidates.append(Candidate(language, odds / total))
        language, confidence = candidates[0]
        return language if confidence >= SURE else UNDETERMINED, confidence, tuple(candidates)


def is_too_short(language: str, confidence: float, words: int) -> bool:
    """Whether a verdict is `und` merely for want of text."""
    return language == UNDETERMINED and words < (ENOUGH_WORDS if confidence >= SOME_FIT else ENOUGH_UNFIT_WORDS)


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
