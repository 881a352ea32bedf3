"""A language model as one more class model, in which the class of a word is its first token, t(w).

    P(w | h) = P_lm(t(w) | h) * P_counts(w | h) / sum of P_counts(v | h) over the words v with t(v) = t(w)

So one step of the model serves a whole word, and a word that the counts do not give stays impossible. A word is in two
classes, with a capital and without, by how often it has one.

The result is mixed with the counts at a weight that adapts. That weight is also the exponent of the factor on P_counts,
since a model that knows a language badly is too sure of itself there.
"""

from math import log

import numpy as np

from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers
from wordhint.suggest.capitals import SETTLED
from wordhint.suggest.choice import Choice
from wordhint.suggest.forecast import Forecast, likely_words
from wordhint.suggest.gate import Evidence, Gate, Model
from wordhint.suggest.lexicon import Lexicon
from wordhint.suggest.memory import Memory
from wordhint.suggest.rescoring.answers import SecondTokens
from wordhint.text.tokens import MARKS

COUNTS, NEURAL = Model("counts", "counts"), Model("neural", "neural")

FIRST_WEIGHTS = (0.1, 0.9)
"""The bounds of the model's weight before any word is written."""
OTHER_CASE = 0.01
"""Any word may turn up in its other case about so often, as in a title."""
UNKNOWN_WORDS = 1e-6
"""What each token leaves for the words that no layer knows. Else a rare word takes all that is meant for a name."""
UNKNOWN_ENDINGS = 1e-4
"""The same for a second token, as a share of the first."""
RIVAL = 0.02
"""A second suggestion with the same first token, and so likely, is worth one more step of the model."""
MOST_RIVALS = 64

_BY_SIZE = dict.fromkeys((COUNTS.kind, NEURAL.kind), (0, 0, 0, 1, 0, 0))
"""The gate's coefficients that take `Evidence.size` for the log-odds."""


def first_weight(frequencies: Floats, first_tokens: Integers) -> float:
    """The mean of P(w | t(w)). A model has whole tokens for the words of the languages that it has read much of."""
    of_tokens = np.bincount(first_tokens, frequencies).take(first_tokens) + UNKNOWN_WORDS
    return float(np.clip((frequencies**2 / of_tokens).sum() / (frequencies.sum() + UNKNOWN_WORDS), *FIRST_WEIGHTS))


class TokenClasses:
    """The counts' words at one place, sorted into their first tokens."""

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
        lower, upper = self._parts
        found: Floats = lower * factors.take(self._tokens[0]) + upper * factors.take(self._tokens[1])
        return found


class NeuralForecast(Forecast):
    """Until it is given the language model's answer, it is the counts' forecast."""

    def __init__(self, lexicon: Lexicon, memory: Memory, gate: Gate, trust: Gate) -> None:
        """`trust` weighs the language model against all the counts together."""
        super().__init__(lexicon, memory, gate)
        self._trust = trust
        self._shares = {COUNTS: 1.0, NEURAL: 0.0}
        self._mixed: Floats | None = None
        self._told_apart: set[int] = set()

    @property
    def is_reweighted(self) -> bool:
        return self._mixed is not None

    def reweight(self, first_tokens: Integers, next_token: Floats, first: float, is_word: bool) -> None:
        """`first` is the `first_weight`. With `is_word`, a word is due, so the model's full stop is no rival."""
        odds = {COUNTS: Evidence(), NEURAL: Evidence(size=log(first / (1 - first)))}
        shares = self._trust.weights(_BY_SIZE, odds, self.starts_sentence)
        size, marks = first_tokens.shape[-1], len(MARKS)
        counted = super().probabilities(np.arange(size + 1))
        capitals = self.lexicon.predictor.capitals.take(np.arange(marks, size), mode="clip")
        capitals = (np.ones_like(capitals) if self.starts_sentence else capitals).clip(OTHER_CASE, 1 - OTHER_CASE)
        classes = TokenClasses(counted[marks:size], capitals, first_tokens[:, marks:])
        masses = classes.masses(len(next_token))
        factors = next_token / (masses + UNKNOWN_WORDS)
        tempered: Floats = np.power(factors, shares[NEURAL])
        words = classes.scaled(tempered)
        of_marks, of_words = float(counted[:marks].sum()), float(words.sum())
        if not of_words:
            return
        neural = counted.copy()
        neural[marks:size] = words * ((1 - of_marks if is_word else float(masses.dot(factors))) / of_words)
        self._first_tokens, self._factors = first_tokens, tempered
        self._shares, self._neural = shares, neural * shares[NEURAL]
        self._mixed = self._neural + counted * self._shares[COUNTS]

    def rivals(self, choices: list[Choice]) -> tuple[Integers, bool] | None:
        """The likeliest words of a first token that several likely choices share, and whether they have a capital."""
        if self._mixed is None:
            return None
        seen = set()
        for probability, word, (symbol, *rest), source, _ in choices:
            if probability > RIVAL and source is self and not rest and symbol < self._first_tokens.shape[-1]:
                tokens = self._first_tokens[int(is_capital := word[:1].isupper())]
                if (token := tokens.item(symbol)) in seen and token not in self._told_apart:
                    found = np.flatnonzero(tokens[len(MARKS) :] == token) + len(MARKS)
                    return found[self._neural[found].argsort()[::-1][:MOST_RIVALS]], is_capital
                seen.add(token)
        return None

    def tell_apart(self, rivals: Integers, is_capital: bool, seconds: SecondTokens) -> None:
        """Share the rivals' probability out anew, by the same formula for their second tokens."""
        assert self._mixed is not None
        self._told_apart.add(self._first_tokens.item(int(is_capital), rivals.item(0)))
        old = self._neural[rivals]
        masses = np.bincount(seconds.tokens, old).take(seconds.tokens) / old.sum()
        new = old * (seconds.probabilities / (masses + UNKNOWN_ENDINGS)) ** self._shares[NEURAL]
        if total := new.sum():
            self._mixed[rivals] = np.maximum(self._mixed[rivals] - old, 0) + new * (old.sum() / total)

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

    def capital(self, word: str, symbol: int) -> float:
        """The model tells `Bill` from `bill`, by Bayes' rule, but leaves a word that has only one case as it is."""
        capital = super().capital(word, symbol)
        if self._mixed is None or self.starts_sentence or not SETTLED < capital < 1 - SETTLED:
            return capital
        lower, upper = (self._factors.item(row.take(symbol, mode="clip")) for row in self._first_tokens)
        return float(capital * upper / (capital * upper + (1 - capital) * lower)) if lower or upper else capital

    def adapt(self, written: int) -> None:
        found = self.contributions(written)
        neural = found.pop(NEURAL, 0)
        self._gate.adapt(self.weights, found)
        if self.is_reweighted:
            self._trust.adapt(self._shares, {COUNTS: sum(found.values()), NEURAL: neural})
