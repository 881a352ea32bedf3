"""The starter counts and what the user has learned, as detectors and predictors. Each loads when first asked for."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from typing import TYPE_CHECKING

from wordhint.models.learned import Learned, load_counts, load_learned

if TYPE_CHECKING:
    from wordhint.detect.detector import Detector
    from wordhint.suggest.classic import KatzPredictor
    from wordhint.suggest.predictor import Predictor
    from wordhint.suggest.starter import Starter, StarterCounts

STARTER_LANGUAGES = ("en", "fr", "de", "it", "es")
"""Those with starter counts for suggestions."""


class Models:
    """Without `learned`, the starter alone: the user's database is never opened."""

    def __init__(self, learned: Learned | None = None) -> None:
        self.learned = learned or Learned()
        self._detectors: dict[frozenset[str], Detector] = {}
        self._predictors: dict[str, Predictor] = {}
        self._katz: dict[str, KatzPredictor] = {}

    def detector(self, languages: Collection[str] | None = None) -> Detector:
        """A detector that chooses among these languages, or among all."""
        key = frozenset(languages or ())
        if key not in self._detectors:
            from wordhint.models.detectors import load_detector

            self._detectors[key] = load_detector(self.learned.profiles, languages or None)
        return self._detectors[key]

    def predictor(self, language: str) -> Predictor:
        if language not in self._predictors:
            from wordhint.suggest.predictor import Predictor

            scopes = {"personal": self.learned.personal, "workspace": self.learned.workspace}
            layers = {name: scope[language] for name, scope in scopes.items() if language in scope}
            self._predictors[language] = Predictor(language, load_starter(language), layers, self.learned.forgotten)
        return self._predictors[language]

    def katz(self, language: str) -> KatzPredictor:
        """One classic model: of the personal counts if there are any, else of the starter's."""
        if language not in self._katz:
            from wordhint.suggest.classic import KatzPredictor

            counts = load_counts(language) if language in self.learned.personal else None
            counts = counts or _starter_counts(language).general()
            self._katz[language] = KatzPredictor(language, counts, self.learned.forgotten)
        return self._katz[language]


def user_models() -> Models:
    """The starter and the personal layer."""
    return Models(load_learned())


@cache
def load_starter(language: str) -> Starter:
    from wordhint.suggest.starter import Starter

    return Starter(_starter_counts(language))


def _starter_counts(language: str) -> StarterCounts:
    from wordhint.suggest.starter import StarterCounts
    from wordhint.suggest.starter_pack import unpack_starter
    from wordhint_store.packs import STARTER, read_pack

    if language not in STARTER_LANGUAGES:
        return StarterCounts.blank()
    return unpack_starter(read_pack(STARTER / f"words-{language}.sqlite"))
