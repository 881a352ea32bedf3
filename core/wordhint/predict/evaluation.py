"""How well a model predicts a text, judged by typing it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, fsum, log

from wordhint.predict.suggestion import Suggestion
from wordhint.text.words import WORD, normalise

Suggest = Callable[[str], list[Suggestion]]
"""The top three suggestions after some text."""


@dataclass
class Typing:
    """A typist sees three suggestions before each letter, and takes the right one with one key."""

    words: int = 0
    letters: int = 0
    keys: int = 0
    first: int = 0
    """Words that were the first suggestion before any letter was typed."""
    among_three: int = 0

    def type(self, paragraph: str, suggest: Suggest) -> None:
        for found in WORD.finditer(paragraph):
            word = normalise(found[0])
            self.words += 1
            self.letters += len(found[0])
            for cursor in range(*found.span()):
                self.keys += 1
                offered = [normalise(suggestion.word) for suggestion in suggest(paragraph[:cursor])]
                if word in offered:
                    self.first += cursor == found.start() and word == offered[0]
                    self.among_three += cursor == found.start()
                    break

    @property
    def saved(self) -> float:
        """The share of keystrokes saved. Spaces and punctuation count on neither side."""
        return 1 - self.keys / self.letters


@dataclass
class Phrases:
    """What ghost text shows at the start of each word."""

    chances: int = 0
    shown: int = 0
    words: int = 0
    right: int = 0
    """Words that were right, and so were all before them in their phrase."""

    def type(self, paragraph: str, phrase: Callable[[str], str]) -> None:
        found = list(WORD.finditer(paragraph))
        written = [normalise(word[0]) for word in found]
        for index, word in enumerate(found):
            shown = normalise(phrase(paragraph[: word.start()])).split()
            self.chances += 1
            self.shown += bool(shown)
            self.words += len(shown)
            self.right += sum(shown[:length] == written[index : index + length] for length in range(1, len(shown) + 1))


def perplexity(probabilities: Sequence[float]) -> float:
    """The inverse of the probabilities' geometric mean."""
    return exp(-fsum(map(log, probabilities)) / len(probabilities))
