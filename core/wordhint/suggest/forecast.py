"""The probability of every word at one place in a document: a mixture of all layers.

Beside its n-grams, each layer has a class model, P(w | h) ∝ P(class(w) | classes of h) / P(class(w)) * P(w).
It lets a word that was never seen in this context borrow from the words that behave like it.
"""

from functools import cached_property
from math import log
from operator import attrgetter

import numpy as np

from wordhint.ngrams.backoff import Floats, Match
from wordhint.ngrams.counts import Integers
from wordhint.suggest.counts import ORDER
from wordhint.suggest.experts import Expert, LearnedNgrams, Occurrences, StarterNgrams
from wordhint.suggest.gate import Evidence, Gate
from wordhint.suggest.lexicon import Lexicon
from wordhint.suggest.memory import Memory
from wordhint.suggest.predictor import Topic
from wordhint.text.tokens import MARKS, UNKNOWN

_UNKNOWN = MARKS.index(UNKNOWN)
_DISTANCES = np.arange(600, 0, -1, dtype=np.float32)
_RECENCY = _DISTANCES**2 / (_DISTANCES**2 + 36) / (_DISTANCES + 20)
"""A word is likeliest to return a sentence or so after it was written, and not at once."""
_AMPLE_TOKENS = 50_000
_NEGLIGIBLE = 2e-4


class Forecast:
    def __init__(self, lexicon: Lexicon, memory: Memory, gate: Gate) -> None:
        self.lexicon, self.memory = lexicon, memory
        self.history: list[int] = memory.stream[1 - ORDER :].tolist()
        self.evidence: dict[str, Evidence] = {}
        self._experts: dict[str, Expert] = {}
        self._topics: dict[str, tuple[Floats, float]] = {}
        self._lifts = self._class_lifts()
        matched = self._consult_starter()
        self._consult_learned(matched)
        self._consult_document(matched)
        self.weights = gate.weights(self.evidence)

    def probabilities(self, symbols: Integers) -> Floats:
        found = self._without_topics.take(symbols, mode="clip")
        lifts = self._lift(symbols)
        for name, (frequencies, scale) in self._topics.items():
            found += lifts * frequencies.take(symbols, mode="clip") * (scale * self.weights[name])
        return found

    def likely(self, least: int) -> Integers:
        """The words worth ranking when nothing is typed: at least so many, if so many are known."""
        words = self._without_topics[len(MARKS) :]
        found = (words > _NEGLIGIBLE).nonzero()[0]
        return (found if len(found) >= least else words.nonzero()[0]) + len(MARKS)

    def contributions(self, symbol: int) -> dict[str, float]:
        """What each model adds to one word's probability."""
        found = {name: self.weights[name] * expert.match(symbol).probability for name, expert in self._experts.items()}
        at = min(symbol, len(self.lexicon.predictor.words))
        lift = self._lifts.item(self.lexicon.predictor.classes.item(at))
        for name, (frequencies, scale) in self._topics.items():
            found[name] = self.weights[name] * scale * lift * frequencies.item(at)
        return found

    def longest_match(self, symbol: int) -> Match:
        """The match of the longest n-gram that ends in this word, in any layer."""
        matches = [expert.match(symbol) for expert in self._experts.values()]
        return max([*matches, Match(0, 1, 1)], key=attrgetter("order"))

    @cached_property
    def _without_topics(self) -> Floats:
        """The topics span the rare words too, so they are worked out only for the words asked about."""
        total = np.zeros(len(self.lexicon) + 1, np.float32)
        for name, expert in self._experts.items():
            expert.add_to(total, self.weights[name])
        return total

    def _class_lifts(self) -> Floats:
        """How much likelier than usual each class is here."""
        starter = self.lexicon.predictor.starter
        distribution = starter.class_model.after([self.lexicon.word_class(symbol) for symbol in self.history])
        return distribution.over(0, len(starter.class_shares)) / starter.class_shares

    def _lift(self, symbols: Integers) -> Floats:
        return self._lifts.take(self.lexicon.predictor.classes.take(symbols, mode="clip"))

    def _consult_starter(self) -> int:
        """Returns the length of the longest context that the starter knows."""
        predictor, matched = self.lexicon.predictor, 0
        common = [symbol if symbol < predictor.starter.common else _UNKNOWN for symbol in self.history]
        for kind, model in predictor.starter.models.items():
            distribution = model.after(common)
            self._experts[f"starter {kind}"] = StarterNgrams(distribution)
            self.evidence[f"starter {kind}"] = Evidence(len(distribution.contexts), log(distribution.backoff_weight))
            matched = max(matched, len(distribution.contexts))
        self._add_topic("starter classes", predictor.topic, Evidence())
        return matched

    def _consult_learned(self, matched: int) -> None:
        for name, joined in self.lexicon.predictor.layers.items():
            distribution = joined.layer.model.after([joined.own_symbols.get(symbol, -1) for symbol in self.history])
            length, size = len(distribution.contexts), min(0, log(joined.tokens / _AMPLE_TOKENS))
            self._experts[name] = LearnedNgrams(distribution, joined)
            self.evidence[name] = Evidence(length, log(distribution.backoff_weight), size, max(0, length - matched))
            self._add_topic(f"{name} classes", joined.topic, Evidence(size=size))

    def _consult_document(self, matched: int) -> None:
        stream = self.memory.stream
        size = log(len(stream) / len(_RECENCY))
        symbols, counts = self.memory.tally()
        self._add_votes("document classes", symbols, counts * self._lift(symbols), 1, Evidence(size=size))
        recent = stream[-len(_RECENCY) :]
        votes = _RECENCY[-len(recent) :] * self._lift(recent)
        self._add_votes("document recent", recent, votes, 1, Evidence(size=min(size, 0)))
        for length, positions in enumerate(self.memory.repeats(), start=1):
            symbols = stream.take(positions)
            nearness = (len(stream) + 20 - positions).astype(np.float32) ** -0.4
            latest = symbols[-32:].tolist()
            variety = log(len(set(latest)) / len(latest))
            evidence = Evidence(0, variety, log(nearness.sum()), max(0, length - matched))
            self._add_votes(f"document {length + 1}-grams", symbols, nearness, length + 1, evidence)

    def _add_topic(self, name: str, topic: Topic, evidence: Evidence) -> None:
        if total := float(self._lifts.dot(topic.classes)):
            self._topics[name], self.evidence[name] = (topic.words, 1 / total), evidence

    def _add_votes(self, name: str, symbols: Integers, votes: Floats, order: int, evidence: Evidence) -> None:
        self._experts[name], self.evidence[name] = Occurrences(symbols, votes / votes.sum(), order), evidence
