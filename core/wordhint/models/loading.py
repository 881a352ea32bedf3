"""The starter counts and what the user has learned, as detectors and predictors. Each loads when first asked for."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from wordhint.errors import WordhintError
from wordhint.models.language_model import is_installed, reranker
from wordhint.models.starters import load_starter, starter_counts
from wordhint.models.stored import Learned, load_counts, load_learned
from wordhint.suggest.choice import Suggester
from wordhint.suggest.terms import OwnWords

if TYPE_CHECKING:
    from wordhint.detect.detector import Detector
    from wordhint.suggest.classic import Katz
    from wordhint.suggest.draft import Draft
    from wordhint.suggest.predictor import Predictor
    from wordhint.suggest.rescoring.reranker import Reranker

MODELS = ("default", "katz", "neural")


def available_models() -> tuple[str, ...]:
    """Those of `MODELS` that can be used: `neural` only once it is installed."""
    return tuple(model for model in MODELS if model != "neural" or is_installed())


Suggesters = Callable[[str, Suggester | None], Suggester]
"""Sets a model to work on a document in a language. It takes over from an earlier one there, if there was any."""


class Models:
    """Without `learned`, the starter alone: the user's database is never opened."""

    def __init__(self, learned: Learned | None = None) -> None:
        self.learned = learned or Learned()
        self._detectors: dict[frozenset[str], Detector] = {}
        self._predictors: dict[str, Predictor] = {}
        self._katz: dict[str, Katz] = {}

    def detector(self, languages: Collection[str] | None = None) -> Detector:
        """A detector that chooses among these languages, or among all."""
        key = frozenset(languages or ())
        if key not in self._detectors:
            from wordhint.models.detection_pack import load_detector

            self._detectors[key] = load_detector(self.learned.profiles, languages or None)
        return self._detectors[key]

    def suggesters(self, model: str, patience: float | None = None) -> Suggesters:
        """The model of this name, which is one of `MODELS`.

        With `patience`, a request waits at most so many seconds for the neural one, and is else left to the counts.
        """
        if model == "neural":
            return _Reranked(self, reranker(patience))
        by_name: dict[str, Suggesters] = {"default": self.draft, "katz": self.katz}
        if model not in by_name:
            raise WordhintError(f"There is no model {model!r}. Choose from {', '.join(MODELS)}.")
        return by_name[model]

    def draft(self, language: str, earlier: Suggester | None = None) -> Draft:
        """The mixture of all layers."""
        from wordhint.suggest.draft import Draft

        return Draft(self.predictor(language), earlier.gate if isinstance(earlier, Draft) else None)

    def katz(self, language: str, earlier: Suggester | None = None) -> Katz:
        """One classic model: of the personal counts if there are any, else of the starter's."""
        if language not in self._katz:
            from wordhint.suggest.classic import Katz

            personal = load_counts(language) if language in self.learned.personal else None
            layer, counts = ("personal", personal) if personal else ("starter", starter_counts(language).general())
            self._katz[language] = Katz(language, layer, counts, load_starter(language), self.learned.forgotten)
        return self._katz[language]

    def predictor(self, language: str) -> Predictor:
        if language not in self._predictors:
            from wordhint.suggest.predictor import Predictor

            learned = self.learned
            scopes = {
                "personal": learned.personal,
                "archive": learned.archive,
                "workspace": learned.workspace,
            }
            layers = {name: scope[language] for name, scope in scopes.items() if language in scope}
            starter = load_starter(language)
            self._predictors[language] = Predictor(language, starter, layers, learned.forgotten, self._own_words)
        return self._predictors[language]

    def preload(self, language: str) -> None:
        """Do now what the first keystrokes in a language would have to."""
        self.predictor(language).own_words.names.starting_with("", 0)

    @cached_property
    def _own_words(self) -> OwnWords:
        return OwnWords(self.learned.words, self.learned.expansions, self.learned.names)


@dataclass(frozen=True)
class _Reranked:
    """`Suggesters`, equal for as long as both models stay the same."""

    models: Models
    reranker: Reranker

    def __call__(self, language: str, earlier: Suggester | None = None) -> Suggester:
        from wordhint.suggest.rescoring.neural_draft import NeuralDraft

        return NeuralDraft(self.models.predictor(language), self.reranker, earlier)


def user_models() -> Models:
    """The starter and the personal layer."""
    return Models(load_learned())
