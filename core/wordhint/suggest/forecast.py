"""Step 1, P(word | history): the probability of every word at one place in a document, as a mixture of all layers.

    P(w | h) = sum over the models m of weight(m, h) * P_m(w | h)

Beside its n-grams, each layer has a class model, P(w | h) ∝ P(class(w) | h) / P(class(w)) * P(w).
It lets a word that was never seen in this context borrow from the words that behave like it.
"""

from collections import defaultdict
from functools import cached_property
from math import log
from operator import attrgetter

import numpy as np

from wordhint.ngrams.backoff import BackoffModel, Distribution, Floats, Match
from wordhint.ngrams.counts import Integers
from wordhint.suggest.choice import Reasons
from wordhint.suggest.class_network import WINDOW
from wordhint.suggest.experts import Expert, LearnedNgrams, Occurrences, StarterNgrams
from wordhint.suggest.gate import Evidence, Gate, Model
from wordhint.suggest.lexicon import Lexicon
from wordhint.suggest.memory import Memory
from wordhint.suggest.predictor import Topic
from wordhint.suggest.starter_counts import CLOSINGS, GENERAL, GREETINGS
from wordhint.suggest.word_counts import ORDER
from wordhint.text.tokens import MARKS, UNKNOWN, starts_sentence

MOST_ODDS = 8
"""As a logarithm: how much likelier a line's words can make it that it is a greeting or a closing."""

NETWORK_SHARE = 0.7
"""The class network's exponent in a geometric mean with the classes' n-grams, which predicts better than either."""

RECENT_TOKENS = 600
NOT_AT_ONCE = 6
NEARBY = 20
"""A word is likeliest to return a sentence or so after it was written: hardly within `NOT_AT_ONCE` tokens, and
beyond `NEARBY` ever more rarely."""
FADING = 0.4
"""What followed the same words before counts by its distance to the power of minus this."""
LATEST_REPEATS = 32
"""So many of them tell whether the same words always go on alike."""
FEW_TOKENS, AMPLE_TOKENS = 2000, 50_000
"""Between these, a layer earns trust by its size. They span the sizes that the gate was fitted on."""
NEGLIGIBLE = 2e-4
"""A word that the n-grams give less cannot be among the first few when nothing is typed."""

_UNKNOWN = MARKS.index(UNKNOWN)
_DISTANCES = np.arange(RECENT_TOKENS, 0, -1, dtype=np.float32)
_RECENCY = _DISTANCES**2 / (_DISTANCES**2 + NOT_AT_ONCE**2) / (_DISTANCES + NEARBY)


def likely_words(probabilities: Floats, least: int) -> Integers:
    words = probabilities[len(MARKS) :]
    found = (words > NEGLIGIBLE).nonzero()[0]
    return (found if len(found) >= least else words.nonzero()[0]) + len(MARKS)


class Forecast:
    def __init__(self, lexicon: Lexicon, memory: Memory, gate: Gate) -> None:
        self.lexicon, self.memory, self._gate = lexicon, memory, gate
        self.history: list[int] = memory.stream[1 - ORDER :].tolist()
        self.starts_sentence = starts_sentence(self.history)
        self.evidence: dict[Model, Evidence] = {}
        self._experts: dict[Model, Expert] = {}
        self._topics: dict[Model, tuple[Floats, float]] = {}
        self._lifts = self._class_lifts()
        matched = self._consult_starter()
        self._consult_learned(matched)
        self._consult_document(matched)
        self.weights = gate.weights(lexicon.predictor.starter.weights.gate, self.evidence, self.starts_sentence)

    def probabilities(self, symbols: Integers) -> Floats:
        found = self._without_topics.take(symbols, mode="clip")
        lifts = self._lift(symbols)
        for model, (frequencies, scale) in self._topics.items():
            found += lifts * frequencies.take(symbols, mode="clip") * (scale * self.weights[model])
        return found

    def likely(self, least: int) -> Integers:
        """The words worth ranking when nothing is typed: at least so many, if so many are known."""
        return likely_words(self._without_topics, least)

    def contributions(self, symbol: int) -> dict[Model, float]:
        """What each model adds to one word's probability."""
        found = {name: self.weights[name] * expert.match(symbol).probability for name, expert in self._experts.items()}
        classes = self.lexicon.predictor.classes
        at = min(symbol, len(classes) - 1)
        lift = self._lifts.item(classes.item(at))
        for model, (frequencies, scale) in self._topics.items():
            found[model] = self.weights[model] * scale * lift * frequencies.item(at)
        return found

    def capital(self, word: str, symbol: int) -> float:
        """The probability that a word has a capital here, if this is not the start of a sentence."""
        return self.lexicon.capitals.probability(word, symbol, self.history[-1])

    def adapt(self, written: int) -> None:
        """Trust the models more that foresaw the word."""
        self._gate.adapt(self.weights, self.contributions(written))

    def suits(self, symbol: int) -> bool:
        """Whether the word's class is likelier here than usual."""
        return self._lifts.item(self.lexicon.word_class(symbol)) > 1

    def reasons(self, symbol: int) -> Reasons:
        matches = [expert.match(symbol) for expert in self._experts.values()]
        _, order, weight = max([*matches, Match(0, 1, 1)], key=attrgetter("order"))
        contributions = self.contributions(symbol)
        total, shares = sum(contributions.values()), defaultdict[str, float](float)
        for model, contribution in contributions.items():
            shares[model.layer] += contribution / total
        return Reasons(order, list(map(self.lexicon.word, [*self.history, symbol][-order:])), weight, dict(shares))

    @cached_property
    def _without_topics(self) -> Floats:
        """The topics span the rare words too, so they are worked out only for the words asked about."""
        total = np.zeros(len(self.lexicon) + 1, np.float32)
        for model, expert in self._experts.items():
            expert.add_to(total, self.weights[model])
        return total

    def _class_lifts(self) -> Floats:
        """How much likelier than usual each class is here."""
        starter = self.lexicon.predictor.starter
        window = [0] * (WINDOW - len(self.memory.stream)) + self.memory.stream[-WINDOW:].tolist()
        classes = list(map(self.lexicon.word_class, window))
        counted = starter.class_model.after(classes).over(0, len(starter.class_shares))
        scores = starter.network.scores(window, classes)
        found: Floats = counted ** (1 - NETWORK_SHARE) * np.exp((scores - scores.max()) * NETWORK_SHARE)
        found /= found.sum() * starter.class_shares
        return found

    def _lift(self, symbols: Integers) -> Floats:
        return self._lifts.take(self.lexicon.predictor.classes.take(symbols, mode="clip"))

    def _consult_starter(self) -> int:
        """Returns the length of the longest context that the starter knows."""
        starter, line, matched = self.lexicon.predictor.starter, self.memory.line, 0
        common = [symbol if symbol < starter.common else _UNKNOWN for symbol in self.history]
        for kind, model in starter.models.items():
            if kind not in (GREETINGS, CLOSINGS):
                distribution = model.after(common)
                lead = max(0, len(distribution.contexts) - matched) if kind != GENERAL else 0.0
                matched = max(matched, len(distribution.contexts))
            elif line and line.is_first == (kind == GREETINGS):
                written = [0, *common[max(0, len(common) - line.tokens) :]]
                distribution = model.after(written)
                lead = min(
                    MOST_ODDS, _log_probability(model, written) - _log_probability(starter.models[GENERAL], written)
                )
            else:
                continue
            evidence = Evidence(
                len(distribution.contexts), log(distribution.backoff_weight), _variety(distribution), lead
            )
            self._add(Model("starter", kind), StarterNgrams(distribution), evidence)
        self._add_topic(Model("starter", "classes"), self.lexicon.predictor.topic, Evidence())
        return matched

    def _consult_learned(self, matched: int) -> None:
        for layer, joined in self.lexicon.predictor.layers.items():
            distribution = joined.model.after(list(map(joined.own_symbol, self.history)))
            length, size = len(distribution.contexts), min(0, log(max(joined.tokens, FEW_TOKENS) / AMPLE_TOKENS))
            evidence = Evidence(length, log(distribution.backoff_weight), size, max(0, length - matched))
            self._add(Model(layer, "learned n-grams"), LearnedNgrams(distribution, joined), evidence)
            self._add_topic(Model(layer, "learned classes"), joined.topic, Evidence(size=size))

    def _consult_document(self, matched: int) -> None:
        stream = self.memory.stream
        size = log(len(stream) / RECENT_TOKENS)
        symbols, counts = self.memory.tally()
        self._add_votes("document classes", symbols, counts * self._lift(symbols), 1, Evidence(size=size))
        recent = stream[-RECENT_TOKENS:]
        votes = _RECENCY[-len(recent) :] * self._lift(recent)
        self._add_votes("recent words", recent, votes, 1, Evidence(size=min(size, 0)))
        for length, positions in enumerate(self.memory.repeats(), start=1):
            symbols = stream.take(positions)
            nearness = (len(stream) + NEARBY - positions).astype(np.float32) ** -FADING
            latest = symbols[-LATEST_REPEATS:].tolist()
            variety = log(len(set(latest)) / len(latest))
            evidence = Evidence(0, variety, log(nearness.sum()), max(0, length - matched))
            self._add_votes(f"document {length + 1}-grams", symbols, nearness, length + 1, evidence)

    def _add(self, model: Model, expert: Expert, evidence: Evidence) -> None:
        self._experts[model], self.evidence[model] = expert, evidence

    def _add_topic(self, model: Model, topic: Topic, evidence: Evidence) -> None:
        if total := float(self._lifts.dot(topic.classes)):
            self._topics[model], self.evidence[model] = (topic.words, 1 / total), evidence

    def _add_votes(self, kind: str, symbols: Integers, votes: Floats, order: int, evidence: Evidence) -> None:
        self._add(Model("document", kind), Occurrences(symbols, votes / votes.sum(), order), evidence)


def _variety(distribution: Distribution) -> float:
    """How many words have followed the longest context, as a logarithm."""
    _, start, end, _ = distribution.contexts[-1] if distribution.contexts else (None, 0, 1, 1)
    return log(end - start)


def _log_probability(model: BackoffModel, symbols: list[int]) -> float:
    """Of all the symbols but the first."""
    return sum(log(model.after(symbols[:at]).match(symbols[at]).probability) for at in range(1, len(symbols)))
