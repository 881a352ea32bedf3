"""The probability of every word at one place in a document: a mixture of all layers.

Beside its n-grams, each layer has a class model, P(w | h) ∝ P(class(w) | classes of h) / P(class(w)) * P(w).
It lets a word that was never seen in this context borrow from the words that behave like it.
"""

from functools import cached_property
from math import log
from operator import attrgetter

import numpy as np

from wordhint.ngrams.backoff import Distribution, Floats, Match
from wordhint.ngrams.counts import Integers
from wordhint.predict.counts import ORDER
from wordhint.predict.experts import Expert, LearnedNgrams, Occurrences, StarterNgrams
from wordhint.predict.gate import Features, Gate
from wordhint.predict.lexicon import Lexicon
from wordhint.predict.memory import Memory
from wordhint.predict.predictor import Topic
from wordhint.text.tokens import MARKS, UNKNOWN

_UNKNOWN = MARKS.index(UNKNOWN)
_RECENCY = (1 / (np.arange(600, 0, -1) + 20)).astype(np.float32)
_LIKELY = 0.003


class Forecast:
    def __init__(self, lexicon: Lexicon, memory: Memory, gate: Gate) -> None:
        self.lexicon, self.memory = lexicon, memory
        self.history: list[int] = memory.stream[1 - ORDER :].tolist()
        self.experts: dict[str, Expert] = {}
        self.evidence: dict[str, Features] = {}
        self._topics: dict[str, tuple[Floats, float]] = {}
        self._consult_classes()
        self._consult_ngrams()
        self._consult_document()
        self.weights = gate.weights(self.evidence)

    def contributions(self, symbol: int) -> dict[str, float]:
        """What each model adds to one word's probability."""
        found = {name: self.weights[name] * expert.match(symbol).probability for name, expert in self.experts.items()}
        at = min(symbol, len(self.lexicon.predictor.words))
        lift = self._lifts.item(self.lexicon.predictor.classes.item(at))
        for name, (frequencies, scale) in self._topics.items():
            found[name] = self.weights[name] * scale * lift * frequencies.item(at)
        return found

    def longest_match(self, symbol: int) -> Match:
        """The match of the longest n-gram that ends in this word, in any layer."""
        matches = [expert.match(symbol) for expert in self.experts.values()]
        return max([Match(0, 1, 1), *matches], key=attrgetter("order", "probability"))

    def probabilities(self, symbols: Integers) -> Floats:
        found = self._without_topics.take(symbols, mode="clip")
        lifts = self._lift(symbols)
        for name, (frequencies, scale) in self._topics.items():
            found += lifts * frequencies.take(symbols, mode="clip") * (scale * self.weights[name])
        return found

    @cached_property
    def likely(self) -> Integers:
        """The words worth ranking when nothing is typed."""
        words = self._without_topics[len(MARKS) :]
        return (words > _LIKELY * words.max()).nonzero()[0] + len(MARKS)

    @cached_property
    def _without_topics(self) -> Floats:
        """The topics span the rare words too, so they are worked out only for the words asked about."""
        total = np.zeros(len(self.lexicon) + 1, np.float32)
        for name, expert in self.experts.items():
            expert.add_to(total, self.weights[name])
        return total

    def _lift(self, symbols: Integers) -> Floats:
        return self._lifts.take(self.lexicon.predictor.classes.take(symbols, mode="clip"))

    def _consult_classes(self) -> None:
        predictor = self.lexicon.predictor
        model = predictor.starter.class_model
        distribution = model.after([self.lexicon.word_class(symbol) for symbol in self.history])
        self._lifts = distribution.over(0, len(model.unigrams)) / predictor.starter.class_shares
        if predictor.starter.corpora:
            self._add_topic("starter classes", predictor.topic, _confidence(distribution, 0))
        for name, joined in predictor.layers.items():
            self._add_topic(f"{name} classes", joined.topic, (0, 0, _size(joined.tokens)))

    def _add_topic(self, name: str, topic: Topic, evidence: Features) -> None:
        if total := float(self._lifts.dot(topic.classes)):
            self._topics[name] = topic.words, 1 / total
            self.evidence[name] = evidence

    def _consult_ngrams(self) -> None:
        predictor = self.lexicon.predictor
        common = [symbol if symbol < predictor.starter.common else _UNKNOWN for symbol in self.history]
        for name, model in predictor.starter.models.items():
            distribution = model.after(common)
            self.experts[f"starter {name}"] = StarterNgrams(distribution)
            self.evidence[f"starter {name}"] = _confidence(distribution, 0)
        for name, joined in predictor.layers.items():
            distribution = joined.layer.model.after([joined.own_symbols.get(symbol, -1) for symbol in self.history])
            self.experts[name] = LearnedNgrams(distribution, joined)
            self.evidence[name] = _confidence(distribution, _size(joined.tokens))

    def _consult_document(self) -> None:
        stream = self.memory.stream
        size = log(len(stream)) - 6
        symbols, counts = self.memory.tally()
        self._add_votes("document classes", symbols, counts * self._lift(symbols), 1, size)
        recent = stream[-len(_RECENCY) :]
        self._add_votes("document recent", recent, _RECENCY[-len(recent) :] * self._lift(recent), 1, min(size, 0))
        for length, positions in enumerate(self.memory.repeats(), start=2):
            symbols = stream.take(positions)
            nearness = (len(stream) + 20 - positions).astype(np.float32) ** -0.4
            self._add_votes(f"document {length}", symbols, nearness, length, log(len(symbols)))

    def _add_votes(self, name: str, symbols: Integers, votes: Floats, length: int, size: float) -> None:
        total = float(votes.sum())
        self.experts[name] = Occurrences(symbols, votes / total, length)
        latest = symbols[-32:].tolist()
        variety = log(len(set(latest)) / len(latest)) if length > 1 else 0
        self.evidence[name] = (
            size,
            variety,
            log(total / len(symbols)) if name != "document classes" else log(total / len(self.memory.stream)),
        )


def _confidence(distribution: Distribution, size: float) -> Features:
    return len(distribution.contexts), log(distribution.backoff_weight), size


def _size(tokens: int) -> float:
    return min(0, log(tokens / 50_000))
