"""The words of one document: the predictor's, those that are new to it, and how this writer spells them."""

from bisect import insort

import numpy as np

from wordhint.ngrams.counts import Integers
from wordhint.predict.predictor import Predictor
from wordhint.predict.vocabulary import starting_with
from wordhint.text.tokens import MARKS, short_tokens
from wordhint.text.words import fold, normalise, sort_key

SPELLING_RATE = 0.3
"""How far one occurrence moves the belief that a word takes a capital."""


class Lexicon:
    def __init__(self, predictor: Predictor) -> None:
        self.predictor = predictor
        self.apostrophe = "'"
        self._symbols: dict[str, int] = {}
        self._new: list[str] = []
        self._new_in_order: list[str] = []
        self._capitals: dict[int, float] = {}
        self._spellings: dict[int, str] = {}

    def __len__(self) -> int:
        return len(self.predictor.words) + len(self._new)

    def read(self, prose: str, previous: int = 0) -> list[int]:
        """The symbols of prose that follows the symbol `previous`. Notes the spellings on the way."""
        if "’" in prose or "'" in prose:
            self.apostrophe = max("'’", key=prose.count)
        symbols, shouting = [], False
        for form in short_tokens("x " + prose)[2:]:  # After a word, a sentence's end at the very start is kept.
            symbol = self._symbols.get(form)
            if symbol is None:
                symbol = self._symbols[form] = self.symbol(normalise(form))
            if symbol >= len(MARKS) and previous and not shouting:
                self._note_spelling(symbol, form)
            if symbol or previous:
                symbols.append(symbol)
            previous, shouting = symbol, len(form) > 1 and form.isupper()
        return symbols

    def word(self, symbol: int) -> str:
        known = self.predictor.words
        return known[symbol] if symbol < len(known) else self._new[symbol - len(known)]

    def word_class(self, symbol: int) -> int:
        if symbol < len(self.predictor.words):
            return self.predictor.classes.item(symbol)
        return self.predictor.starter.guess_class(self.word(symbol), self.capital(symbol) > 0.5)

    def capital(self, symbol: int) -> float:
        """The probability that the word has a capital in it inside a sentence."""
        return self._capitals.get(symbol, self.predictor.capitals.item(min(symbol, len(self.predictor.words))))

    def capitalised(self, symbol: int) -> str:
        """The word's spelling when it has a capital in it."""
        word = self.word(symbol)
        return self._spellings.get(symbol) or self.predictor.spellings.get(word) or word.capitalize()

    def starting_with(self, begun: str) -> tuple[Integers, Integers]:
        """The words that begin so, accents aside, and for each whether its accents match too."""
        symbols, exact = self.predictor.starting_with(begun)
        found = starting_with(self._new_in_order, fold(begun), range(len(self._new)))
        if new := self._new_in_order[found.start : found.stop]:
            symbols = np.concatenate((symbols, [self._symbols[word] for word in new]))
            exact = np.concatenate((exact, [word.startswith(begun) for word in new]))
        return symbols, exact

    def symbol(self, word: str) -> int:
        """The symbol of a normalised word, which is given one if it is new."""
        symbol = self._symbols.get(word, self.predictor.symbol(word))
        if symbol < 0:
            symbol = self._symbols[word] = len(self)
            self._new.append(word)
            insort(self._new_in_order, word, key=sort_key)
        return symbol

    def _note_spelling(self, symbol: int, form: str) -> None:
        capital = not form.islower()
        first = symbol >= len(self.predictor.words) and symbol not in self._capitals
        belief = self.capital(symbol)
        self._capitals[symbol] = capital if first else belief + SPELLING_RATE * (capital - belief)
        if capital and (self._capitals[symbol] > 0.5 or form.istitle()):
            self._spellings[symbol] = form
