"""The method `perplexity`: a bigram model for each class, of which the less surprised one wins."""

from collections.abc import Callable, Sequence
from math import log2
from typing import NamedTuple

import numpy as np

from wordhint.classify.phrases.phrase import NOUN, VERB, Phrase, pooled, stem
from wordhint.ngrams.backoff import BackoffModel
from wordhint.ngrams.counts import count_ngrams
from wordhint.ngrams.smoothing import katz

Entropy = Callable[[Sequence[float]], float]

_START, _UNKNOWN = 0, -1


class Perplexities(NamedTuple):
    verb: float
    noun: float

    @property
    def label(self) -> str:
        return VERB if self.verb < self.noun else NOUN


def cross_entropy(probabilities: Sequence[float]) -> float:
    """H = -(1/m) Σ log₂ p"""
    return -sum(map(log2, probabilities)) / len(probabilities)


def weighted_entropy(probabilities: Sequence[float]) -> float:
    """H = -Σ p log₂ p. It grows with p up to 1/e, so it favours the class that finds a phrase less likely."""
    return -sum(p * log2(p) for p in probabilities)


ENTROPIES: dict[str, Entropy] = {"cross": cross_entropy, "weighted": weighted_entropy}


def perplexities(
    training: Sequence[Phrase], labels: Sequence[str], phrases: Sequence[Phrase], entropy: Entropy = cross_entropy
) -> list[Perplexities]:
    """2^H of each phrase under each class's model. A phrase needs at least one word."""
    symbols: dict[str, int] = {}
    streams = {VERB: [_START], NOUN: [_START]}
    for phrase, label in zip(training, labels, strict=True):
        streams[label] += [symbols.setdefault(term, len(symbols) + 1) for term in _terms(phrase)] + [_START]
    models = [katz(count_ngrams(np.array(streams[label]), len(symbols) + 1, order=2)) for label in (VERB, NOUN)]
    return [
        Perplexities(*(2 ** entropy(_probabilities(model, symbols, terms)) for model in models))
        for terms in map(_terms, phrases)
    ]


def _terms(phrase: Phrase) -> Phrase:
    """The noun is the preposition's only context, so its forms share their counts."""
    terms = pooled(phrase)
    return terms._replace(noun=stem(terms.noun))


def _probabilities(model: BackoffModel, symbols: dict[str, int], terms: Phrase) -> list[float]:
    """Of each word given the one before it. A missing word is not scored, and the next has no context."""
    chain = [_START, *(symbols.get(term, _UNKNOWN) if term else _UNKNOWN for term in terms)]
    return [model.after([chain[place]]).match(chain[place + 1]).probability for place, term in enumerate(terms) if term]
