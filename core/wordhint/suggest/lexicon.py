"""The words of one document: the predictor's, those that are new to it, and how this writer spells them."""

from bisect import insort
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wordhint.ngrams.counts import Integers
from wordhint.suggest.predictor import Predictor
from wordhint.suggest.spellings import Spellings
from wordhint.suggest.vocabulary import starting_with
from wordhint.text.tokens import BOUNDARY, QUESTION, short_tokens
from wordhint.text.words import fold, normalise, sort_key


class Reading(NamedTuple):
    symbols: Integers
    forms: list[str]
    """The tokens whose case tells something: those that neither start a sentence nor follow a word in capitals."""


class Lexicon:
    def __init__(self, predictor: Predictor) -> None:
        self.predictor = predictor
        self.spellings = Spellings(predictor)
        self.apostrophe = "'"
        self._forms: dict[str, int] = {}
        self._new: list[str] = []
        self._new_symbols: dict[str, int] = {}
        self._new_in_order: list[str] = []

    def __len__(self) -> int:
        return len(self.predictor.words) + len(self._new)

    @property
    def forms_met(self) -> int:
        return len(self._forms)

    def read(self, prose: str, in_sentence: bool = False) -> Reading:
        """Prose that starts a sentence, or goes on with one."""
        if "’" in prose or "'" in prose:
            self.apostrophe = max("'’", key=prose.count)
        # The first token is only what precedes the prose. After a stand-in word, an opening full stop still counts.
        rules = self.predictor.rules
        tokens = short_tokens("x " + prose, rules)[1:] if in_sentence else short_tokens(prose, rules)
        forms = self._forms
        symbols = [forms[form] if form in forms else self._meet(form) for form in tokens[1:]]
        telling = [
            form
            for last, form in pairwise(tokens)
            if last not in (BOUNDARY, QUESTION) and not (last.isupper() and last[1:])
        ]
        return Reading(np.array(symbols, np.int32), telling)

    def word(self, symbol: int) -> str:
        known = self.predictor.words
        return known[symbol] if symbol < len(known) else self._new[symbol - len(known)]

    def word_class(self, symbol: int) -> int:
        if symbol < len(self.predictor.words):
            return self.predictor.classes.item(symbol)
        return self.predictor.starter.guess_class(self.word(symbol), self.capital(symbol) > 0.5)

    def capital(self, symbol: int) -> float:
        """The probability that the word has a capital in it inside a sentence."""
        return self.spellings.capital(self.word(symbol), symbol)

    def starting_with(self, begun: str) -> tuple[Integers, Integers]:
        """The words that begin so, accents aside, and for each whether its accents match too."""
        symbols, exact = self.predictor.starting_with(begun)
        found = starting_with(self._new_in_order, fold(begun), range(len(self._new)))
        if new := self._new_in_order[found.start : found.stop]:
            symbols = np.concatenate((symbols, [self._new_symbols[word] for word in new]))
            exact = np.concatenate((exact, [word.startswith(begun) for word in new]))
        return symbols, exact

    def symbol(self, word: str) -> int:
        """The symbol of a normalised word, which is given one if it is new."""
        symbol = self._new_symbols.get(word, self.predictor.symbol(word))
        if symbol < 0:
            symbol = self._new_symbols[word] = len(self)
            self._new.append(word)
            insort(self._new_in_order, word, key=sort_key)
        return symbol

    def _meet(self, form: str) -> int:
        word = normalise(form, self.predictor.rules)
        self.spellings.meet(word, form)
        symbol = self._forms[form] = self.symbol(word)
        return symbol
