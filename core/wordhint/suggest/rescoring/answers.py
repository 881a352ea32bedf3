"""What the suggestions ask of a neural language model. It works elsewhere, so each answer comes in its own time."""

from collections.abc import Iterable
from concurrent.futures import Future
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.backoff import Floats

FirstTokens = NDArray[np.int32]
"""The first token of each word, indexed by `[follows a space][has a capital][word]`."""


class Vocabulary(NamedTuple):
    words: Iterable[str]
    capitalised: Iterable[str] = ()
    """Each word's spelling with a capital, or nothing where that is just its first letter."""
    is_public: bool = False
    """Whether it holds nothing of the writer's, so that its first tokens may be kept on disk."""


class SecondTokens(NamedTuple):
    """For each of some words that share their first token."""

    tokens: NDArray[np.int32]
    """Numbered from 0 among these words. To have no second token counts as one."""
    probabilities: Floats
    """Of that token, after the first."""


class LanguageModel(Protocol):
    """An answer of None means that the question was dropped, and may be asked again."""

    def first_tokens(self, vocabulary: Vocabulary) -> Future[FirstTokens | None]: ...

    def next_token(self, text: str, is_guess: bool = False) -> Future[Floats | None]:
        """The probability of each token after a text. A guess at a later question gives way to any other."""

    def second_tokens(self, text: str, forms: tuple[str, ...]) -> Future[SecondTokens | None]:
        """Of words that may follow a text, each as it would be appended."""

    def seconds_to_wait(self) -> float | None:
        """How long a request may wait for its answers now, or None for as long as they take."""

    def stop(self) -> None:
        """Give the memory back until the next question."""


def is_dropped(answer: Future[Any]) -> bool:
    return answer.done() and answer.result() is None
