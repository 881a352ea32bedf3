"""The installed model as a `LanguageModel`: its process is started when needed, and again after it has ended."""

from concurrent.futures import Future
from pathlib import Path
from typing import Any

from wordhint.errors import WordhintError
from wordhint.neural.connection import Connection
from wordhint.neural.questions import NextToken
from wordhint.ngrams.backoff import Floats
from wordhint.suggest.rescoring.answers import FirstTokens, SecondTokens, Vocabulary, is_dropped

IDLE_SECONDS = 300
"""Without a question for so long, the process ends and gives its memory back."""
MOST_CRASHES = 3
"""A process that keeps dying is not started for ever."""
REMEMBERED = 16
"""So many of the latest predictions are kept: enough for a phrase, and for going back a few words."""


class Client:
    def __init__(self, folder: Path, stamp: str, patience: float | None, idle_seconds: float = IDLE_SECONDS) -> None:
        """With `patience`, a request waits at most so many seconds, and a failure only leaves it to the counts."""
        self._folder, self._stamp, self._patience, self._idle_seconds = folder, stamp, patience, idle_seconds
        self._connection: Connection | None = None
        self._crashes = 0
        self._predictions: dict[NextToken, Future[Any]] = {}

    def first_tokens(self, vocabulary: Vocabulary) -> Future[FirstTokens | None]:
        return self._ask(vocabulary)

    def next_token(self, text: str, is_guess: bool = False) -> Future[Floats | None]:
        return self._predict(NextToken(text, is_guess))

    def second_tokens(self, text: str, forms: tuple[str, ...]) -> Future[SecondTokens | None]:
        return self._predict(NextToken(text, forms=forms))

    def seconds_to_wait(self) -> float | None:
        return self._patience if self._patience is None or (self._connection and self._connection.is_responsive) else 0

    def stop(self) -> None:
        """End the process now. The next question starts another."""
        if self._connection:
            self._connection.close()
        self._predictions = {}

    def _predict(self, question: NextToken) -> Future[Any]:
        answer = self._predictions.pop(key := question._replace(is_guess=False), None)
        if not answer or is_dropped(answer):
            answer = self._ask(question)
        self._predictions = dict([*self._predictions.items(), (key, answer)][-REMEMBERED:])
        return answer

    def _ask(self, question: NextToken | Vocabulary) -> Future[Any]:
        if not self._connection or (self._connection.has_ended and self._crashes < MOST_CRASHES):
            self._crashes += bool(self._connection and self._connection.has_crashed)
            if self._patience is None and self._crashes:
                self._connection, self._crashes = None, 0
                raise WordhintError("The language model has stopped. Install it again: wordhint neural install")
            if self._crashes < MOST_CRASHES:
                self._connection = Connection(self._folder, self._stamp, self._idle_seconds)
        assert self._connection
        return self._connection.ask(question)
