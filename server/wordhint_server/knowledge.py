"""The models in use: one detector, and predictors for each workspace folder that know no other folder's text."""

from collections.abc import Container
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path

from wordhint.detect.detector import Detector
from wordhint.errors import WordhintError
from wordhint.learn.targets import words_meant
from wordhint.models.loading import Models
from wordhint.models.stored import Learned, Update
from wordhint.text.words import normalise


@dataclass(frozen=True)
class _Either:
    first: Container[str]
    second: Container[str]

    def __contains__(self, word: object) -> bool:
        return word in self.first or word in self.second


class Knowledge:
    """Keeps each model for as long as what it was built from stays the same, so documents can tell by identity."""

    def __init__(self) -> None:
        self._own = Learned()
        self._folders: dict[Path | None, Learned] = {}
        self._just_forgotten: frozenset[str] = frozenset()
        self._detection = Models()
        self._prediction: dict[Path | None, Models] = {}

    def detector(self, languages: tuple[str, ...]) -> Detector:
        """Among those of these languages that can be detected, or among all if none can."""
        return self._detection.detector(set(languages).difference(self.unknown(languages)))

    def unknown(self, languages: tuple[str, ...]) -> list[str]:
        return [language for language in languages if language not in self._detection.detector().languages]

    def models(self, root: Path | None) -> Models:
        """For predicting in a folder or, with no `root`, outside every folder."""
        if root not in self._prediction:
            forgotten = self._own.forgotten
            if self._just_forgotten:
                forgotten = _Either(self._just_forgotten, forgotten)
            learned = self._own.in_workspace(self._folders.get(root, Learned()))
            self._prediction[root] = Models(replace(learned, forgotten=forgotten))
        return self._prediction[root]

    def update(self, root: Path | None, update: Update) -> None:
        if root:
            self._folders[root] = update.apply(self._folders.get(root, Learned()))
            self._prediction.pop(root, None)
            return
        own = update.apply(self._own)
        if own.profiles is not self._own.profiles:
            self._detection = Models(Learned(profiles=own.profiles))
        self._own = own
        self._just_forgotten = frozenset(word for word in self._just_forgotten if word not in own.forgotten)
        self._prediction.clear()

    def copy(self) -> "Knowledge":
        """One that can be updated and loaded on another thread."""
        other = copy(self)
        other._folders, other._prediction = dict(self._folders), {}
        return other

    def adopt(self, other: "Knowledge") -> None:
        """Take over the models that a copy has loaded, unless something has been learned or forgotten since."""
        if other._detection.learned == self._detection.learned:
            self._detection = other._detection
        for root, models in other._prediction.items():
            if models.learned == self.models(root).learned:
                self._prediction[root] = models

    def drop(self, root: Path) -> None:
        self._folders.pop(root, None)
        self._prediction.pop(root, None)

    def forget(self, text: str) -> None:
        """Stop suggesting a word now, without waiting for the store."""
        self._just_forgotten |= _words(text)
        self._prediction.clear()

    def allow(self, text: str) -> None:
        """Leave it to the store again whether a word is forgotten."""
        self._just_forgotten -= _words(text)
        self._prediction.clear()


def _words(text: str) -> frozenset[str]:
    try:
        return frozenset(map(normalise, words_meant(text)))
    except WordhintError:
        return frozenset([normalise(text)])
