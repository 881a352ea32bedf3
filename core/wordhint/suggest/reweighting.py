"""A language model as one more class model, in which the class of a word is its first token, t(w).

    P(w | h) = P_lm(t(w) | h) * P_counts(w | h) / sum of P_counts(v | h) over the words v with t(v) = t(w)

A word is in two classes, with a capital and without, by how often it has one. So one step of the model serves a whole
word, and a word that the counts do not give stays impossible.
"""

import numpy as np

from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers
from wordhint.suggest.forecast import Forecast, likely_words
from wordhint.suggest.gate import Evidence, Gate, Model
from wordhint.suggest.lexicon import Lexicon
from wordhint.suggest.memory import Memory
from wordhint.text.tokens import MARKS

COUNTS, NEURAL = Model("counts", "counts"), Model("neural", "neural")

ODDS = {"counts": (0, 0, 0, 0, 0, 0), "neural": (1.4, 0, 0, 0, 0, 0)}
OTHER_CASE = 0.01
"""Any word may turn up in its other case about so often, as in a title."""
UNKNOWN_WORDS = 1e-6
"""What each token leaves for the words that no layer knows. Else a rare word takes all that is meant for a name."""


class TokenClasses:
    """The counts' words at one place, sorted into their first tokens. It needs nothing of the model's answer."""

    def __init__(self, counted: Floats, capitals: Floats | float, first_tokens: Integers) -> None:
        """`first_tokens` has a row for words without a capital and one for words with."""
        upper = counted * capitals
        self._parts, self._tokens = (counted - upper, upper), first_tokens

    def masses(self, size: int) -> Floats:
        found = np.zeros(size, np.float32)
        for part, tokens in zip(self._parts, self._tokens, strict=True):
            np.add.at(found, tokens, part)
        return found

    def scaled(self, factors: Floats) -> Floats:
        """Each word's probability, times the factor of its token."""
        lower, upper = (part * factors.take(tokens) for part, tokens in zip(self._parts, self._tokens, strict=True))
        return lower + upper


class NeuralForecast(Forecast):
    """Until it is given the language model's answer, it is the counts' forecast."""

    def __init__(self, lexicon: Lexicon, memory: Memory, gate: Gate, trust: Gate) -> None:
        """`trust` weighs the language model against all the counts together."""
        super().__init__(lexicon, memory, gate)
        self._trust = trust
        self._shares = {COUNTS: 1.0, NEURAL: 0.0}
        self._mixed: Floats | None = None

    @property
    def is_reweighted(self) -> bool:
        return self._mixed is not None

    def reweight(self, first_tokens: Integers, next_token: Floats, is_word: bool) -> None:
        """With `is_word`, the writer has begun a word or is about to, so the model's full stop is no rival."""
        size, marks = first_tokens.shape[-1], len(MARKS)
        counted = super().probabilities(np.arange(size + 1))
        capitals = self.lexicon.predictor.capitals.take(np.arange(marks, size), mode="clip")
        capitals = (np.ones_like(capitals) if self.starts_sentence else capitals).clip(OTHER_CASE, 1 - OTHER_CASE)
        classes = TokenClasses(counted[marks:size], capitals, first_tokens[:, marks:])
        words = classes.scaled(next_token / (classes.masses(len(next_token)) + UNKNOWN_WORDS))
        of_marks, of_words = float(counted[:marks].sum()), float(words.sum())
        if not of_words:
            return
        neural = counted.copy()
        neural[marks:size] = words * ((1 - of_marks) / of_words) if is_word else words
        self._shares = self._trust.weights(ODDS, {COUNTS: Evidence(), NEURAL: Evidence()}, self.starts_sentence)
        self._neural = neural * self._shares[NEURAL]
        self._mixed = self._neural + counted * self._shares[COUNTS]

    def probabilities(self, symbols: Integers) -> Floats:
        return super().probabilities(symbols) if self._mixed is None else self._mixed.take(symbols, mode="clip")

    def likely(self, least: int) -> Integers:
        return super().likely(least) if self._mixed is None else likely_words(self._mixed, least)

    def contributions(self, symbol: int) -> dict[Model, float]:
        counted = super().contributions(symbol)
        if self._mixed is None:
            return counted
        found = {model: value * self._shares[COUNTS] for model, value in counted.items()}
        return found | {NEURAL: float(self._neural.take(symbol, mode="clip"))}

    def adapt(self, written: int) -> None:
        found = self.contributions(written)
        neural = found.pop(NEURAL, 0)
        self._gate.adapt(self.weights, found)
        if self.is_reweighted:
            self._trust.adapt(self._shares, {COUNTS: sum(found.values()), NEURAL: neural})
