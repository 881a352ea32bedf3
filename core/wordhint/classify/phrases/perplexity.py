"""The method `perplexity`: a bigram model for each class, of which the less surprised one wins."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import log2
from typing import NamedTuple

import numpy as np

from wordhint.classify.phrases.phrase import NOUN, VERB, Phrase, pooled, stem
from wordhint.ngrams.backoff import BackoffModel, Floats
from wordhint.ngrams.counts import Integers, NgramCounts
from wordhint.ngrams.entropy import cross_entropy
from wordhint.ngrams.smoothing import kneser_ney

Entropy = Callable[[Sequence[float]], float]

_START, _UNKNOWN = "<s>", -1
_PULL = 4  # Occurrences lent from both classes for each different word that a class has seen.


class Perplexities(NamedTuple):
    verb: float
    noun: float

    @property
    def label(self) -> str:
        return VERB if self.verb < self.noun else NOUN


def weighted_entropy(probabilities: Sequence[float]) -> float:
    """H = -Σ p log₂ p. It grows with p up to 1/e, so it favours the class that finds a phrase less likely."""
    return -sum(p * log2(p) for p in probabilities)


ENTROPIES: dict[str, Entropy] = {"cross": cross_entropy, "weighted": weighted_entropy}


def perplexities(
    training: Sequence[Phrase], labels: Sequence[str], phrases: Sequence[Phrase], entropy: Entropy = cross_entropy
) -> list[Perplexities]:
    """2^H of each phrase under each class's models. A missing word is not scored, so a phrase needs one word."""
    known, new = [_chain(phrase) for phrase in training], [_chain(phrase) for phrase in phrases]
    steps = [_fit_step([chain[place : place + 2] for chain in known], labels) for place in range(len(Phrase._fields))]

    def perplexity(chain: tuple[str, ...], label: str) -> float:
        pairs = zip(steps, pairwise(chain), strict=True)
        return 2 ** entropy([step.probability(before, word, label) for step, (before, word) in pairs if word])

    return [Perplexities(perplexity(chain, VERB), perplexity(chain, NOUN)) for chain in new]


def _chain(phrase: Phrase) -> tuple[str, ...]:
    """The noun is the preposition's only context, so its forms share their counts."""
    verb, noun, prep, prepobj = pooled(phrase)
    return _START, verb, stem(noun), prep, prepobj


@dataclass(frozen=True)
class _Step:
    """Each class's model of one attribute given the one before it."""

    contexts: dict[str, int]
    words: dict[str, int]
    models: dict[str, BackoffModel]

    def probability(self, before: str, word: str, label: str) -> float:
        after = self.models[label].after([self.contexts.get(before, _UNKNOWN)])
        return after.match(self.words.get(word, _UNKNOWN)).probability


def _fit_step(pairs: Sequence[tuple[str, ...]], labels: Sequence[str]) -> _Step:
    contexts = _numbered((before for before, _ in pairs), start=1)
    words = _numbered((word for _, word in pairs), start=len(contexts) + 1)
    size = len(contexts) + len(words) + 1
    symbols = np.array([(contexts.get(before, _UNKNOWN), words.get(word, _UNKNOWN)) for before, word in pairs])
    has_word, is_whole = symbols[:, 1] != _UNKNOWN, (symbols != _UNKNOWN).all(axis=1)
    overall = np.bincount(symbols[has_word, 1], minlength=size)
    models = {}
    for label in (VERB, NOUN):
        in_class = np.array([own == label for own in labels])
        bigrams = symbols[in_class & is_whole]
        rows = [(grams, np.ones(len(grams), np.int64)) for grams in (bigrams.reshape(-1, 1), bigrams)]
        base = _base(np.bincount(symbols[in_class & has_word, 1], minlength=size), overall)
        models[label] = kneser_ney(NgramCounts.from_rows(size, rows), base)
    return _Step(contexts, words, models)


def _base(own: Integers, overall: Integers) -> Floats:
    """A class's word frequencies, drawn toward those of both classes so that a rare word sways little.

    What they leave of 1 goes to the unknown word, which counts as often as all the words seen once, plus one.
    """
    shared = overall / (overall.sum() + np.count_nonzero(overall == 1) + 1)
    pull = _PULL * max(int(np.count_nonzero(own)), 1)
    base: Floats = ((own + pull * shared) / (own.sum() + pull)).astype(np.float32)
    return base


def _numbered(words: Iterable[str], start: int) -> dict[str, int]:
    return {word: number for number, word in enumerate(dict.fromkeys(filter(None, words)), start)}
