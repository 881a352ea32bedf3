"""A language model with the first token of every word, and the time that a request may wait for either."""

from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property
from time import monotonic
from typing import TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from wordhint.suggest.lexicon import Lexicon
from wordhint.suggest.numbering import Numbering
from wordhint.suggest.rescoring.answers import FirstTokens, LanguageModel, Vocabulary, is_dropped
from wordhint.suggest.rescoring.reweighting import first_weight
from wordhint.suggest.starter import Starter
from wordhint.text.tokens import MARKS

Answer = TypeVar("Answer")


class Deadline:
    """One for each request, however many answers that needs."""

    def __init__(self, seconds: float | None) -> None:
        self._at = None if seconds is None else monotonic() + seconds

    @property
    def is_endless(self) -> bool:
        return self._at is None

    def wait(self, answer: Future[Answer | None]) -> Answer | None:
        with suppress(TimeoutError):
            return answer.result(None if self._at is None else self._at - monotonic())
        return None


def starter_vocabulary(starter: Starter) -> Vocabulary:
    return Vocabulary(starter.words, starter.capitalised, is_public=True)


class Reranker:
    """What all documents share."""

    def __init__(self, model: LanguageModel) -> None:
        self.model = model
        self._asked: WeakKeyDictionary[Starter | Numbering, Future[FirstTokens | None]] = WeakKeyDictionary()

    def first_tokens(self, owner: Starter | Numbering) -> Future[FirstTokens | None]:
        """Of a starter's words, or of the learned words that follow them."""
        answer = self._asked.get(owner)
        if not answer or is_dropped(answer):
            words = starter_vocabulary(owner) if isinstance(owner, Starter) else Vocabulary(owner.learned)
            answer = self._asked[owner] = self.model.first_tokens(words)
        return answer


class TokenTable:
    """The first tokens of one document's words. It grows with the lexicon."""

    def __init__(self, reranker: Reranker, lexicon: Lexicon) -> None:
        self._reranker, self._lexicon = reranker, lexicon
        self._tokens: FirstTokens = np.zeros((2, 2, 0), np.int32)
        self._asked: Future[FirstTokens | None] | None = None

    def whole(self, deadline: Deadline) -> FirstTokens | None:
        """None if some are not known in time. A starter's take too long to be worth a keystroke's wait."""
        while (known := self._tokens.shape[-1]) < len(self._lexicon):
            asked = self._asked = self._asked or self._ask(known)
            if known or deadline.is_endless:
                deadline.wait(asked)
            if not asked.done():
                return None
            self._asked = None
            if (more := asked.result()) is None:
                return None
            self._tokens = np.concatenate((self._tokens, more), axis=-1) if known else more
        return self._tokens

    @cached_property
    def first_weight(self) -> float:
        """Once the table is whole."""
        frequencies = self._lexicon.predictor.starter.frequencies
        return first_weight(frequencies[len(MARKS) :], self._tokens[1, 0, len(MARKS) : len(frequencies)])

    def _ask(self, start: int) -> Future[FirstTokens | None]:
        lexicon, predictor = self._lexicon, self._lexicon.predictor
        if start < len(predictor.words):
            return self._reranker.first_tokens(predictor.words if start else predictor.starter)
        words = list(map(lexicon.word, range(start, len(lexicon))))
        capitalised = [lexicon.capitals.capitalised(word, symbol, 1) for symbol, word in enumerate(words, start)]
        return self._reranker.model.first_tokens(Vocabulary(words, capitalised))
