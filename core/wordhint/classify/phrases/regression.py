"""The method `best`: logistic regression on a phrase's words, their combinations and their vectors."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordhint.classify.phrases.phrase import VERB, Phrase, lowered, pooled, stem
from wordhint.classify.phrases.vectors import WordVectors, learn_vectors

Vector = NDArray[np.float64]

_PENALTY = 1.4
_VECTOR_STRENGTH = 1.2
_SHARED_STRENGTH = 0.5  # Of the vector weights common to all prepositions, beside each one's own.

# Which of verb (0), noun (1), prep (2) and prepobj (3) a feature joins, and its value when they match.
# 4 to 7 are the same words before stemming and pooling. Smaller values are penalised more.
_TEMPLATES: dict[tuple[int, ...], float] = {
    **dict.fromkeys([(), (2,), (0, 2), (1, 2), (2, 3), (0, 1, 2), (0, 2, 3), (1, 2, 3), (0, 1, 2, 3)], 1.0),
    **dict.fromkeys([(0,), (1,), (3,)], 0.7),
    **dict.fromkeys([(4, 2), (5, 2), (2, 7)], 0.6),
    **dict.fromkeys([(4,), (5,), (7,)], 0.4),
}


def verb_probabilities(training: Sequence[Phrase], labels: Sequence[str], phrases: Sequence[Phrase]) -> Vector:
    """For each of `phrases`, the probability that it attaches to the verb."""
    known = len(training)
    both = [*training, *phrases]
    terms = [_terms(phrase) for phrase in both]
    features, count = _features([(*own, *lowered(phrase)) for own, phrase in zip(terms, both, strict=True)], known)
    vectors = learn_vectors(terms[:known])
    preps = {prep: number for number, prep in enumerate(dict.fromkeys(phrase.prep for phrase in terms[:known]))}
    is_verb = np.array([label == VERB for label in labels])
    weights = _fit(_design(terms[:known], features[:known], count, preps, vectors), is_verb)
    return _logistic(_design(terms[known:], features[known:], count, preps, vectors).times(weights))


def _terms(phrase: Phrase) -> Phrase:
    verb, noun, prep, prepobj = pooled(phrase)
    return Phrase(stem(verb), stem(noun), prep, stem(prepobj))


def _features(rows: Sequence[tuple[str, ...]], known: int) -> tuple[NDArray[np.intp], int]:
    """Number the features of the first `known` rows. Any other, and any with a missing word, is -1."""
    words = list(zip(*rows, strict=True))
    columns, count = [], 0
    for places in _TEMPLATES:
        features = list(zip(*(words[place] for place in places), strict=True)) or [()] * len(rows)
        complete = (feature for feature in dict.fromkeys(features[:known]) if "" not in feature)
        numbers = {feature: number for number, feature in enumerate(complete, start=count)}
        columns.append([numbers.get(feature, -1) for feature in features])
        count += len(numbers)
    return np.column_stack(columns), count


@dataclass(frozen=True)
class _Design:
    """The matrix of phrases by weights, without its zeros.

    The weights are one for each feature, a block for the word vectors, and another block for each preposition.
    """

    feature_count: int
    features: NDArray[np.intp]  # Phrases by templates.
    values: Vector
    blocks: list[tuple[NDArray[np.intp], NDArray[np.float32], int]]  # Rows, their vectors, the preposition's number.
    block_shape: tuple[int, int]

    def times(self, weights: Vector) -> Vector:
        scores: Vector = (weights[self.features] * self.values).sum(axis=1)
        own = weights[self.feature_count :].reshape(self.block_shape).astype(np.float32)
        for rows, vectors, prep in self.blocks:
            scores[rows] += vectors @ (own[prep] + _SHARED_STRENGTH * own[-1])
        return scores

    def transposed_times(self, errors: Vector) -> Vector:
        by_feature = np.bincount(self.features.ravel(), (errors[:, None] * self.values).ravel(), self.feature_count)
        own = np.zeros(self.block_shape)
        for rows, vectors, prep in self.blocks:
            own[prep] = errors[rows].astype(np.float32) @ vectors
        own[-1] = _SHARED_STRENGTH * own.sum(axis=0)
        return np.concatenate([by_feature, own.ravel()])


def _design(
    terms: Sequence[Phrase], features: NDArray[np.intp], count: int, preps: dict[str, int], vectors: WordVectors
) -> _Design:
    groups: dict[int, list[int]] = {}
    for row, phrase in enumerate(terms):
        groups.setdefault(preps.get(phrase.prep, len(preps)), []).append(row)  # An unknown one's block stays zero.
    blocks = [
        (np.array(rows), _VECTOR_STRENGTH * vectors.of([terms[row] for row in rows]), prep)
        for prep, rows in groups.items()
    ]
    values = (features >= 0) * np.array(list(_TEMPLATES.values()))
    return _Design(count, features.clip(0), values, blocks, (len(preps) + 2, blocks[0][1].shape[1]))


def _fit(design: _Design, is_verb: NDArray[np.bool_]) -> Vector:
    """Minimise log loss + penalty × |weights|² / 2 by Newton's method."""
    weights = np.zeros_like(design.transposed_times(np.zeros(len(is_verb))))
    for _ in range(20):
        chance = _logistic(design.times(weights))
        gradient = design.transposed_times(chance - is_verb) + _PENALTY * weights
        if np.linalg.norm(gradient) < 1e-3 * np.sqrt(len(is_verb)):
            break

        def hessian(step: Vector, curvature: Vector = chance * (1 - chance)) -> Vector:
            return design.transposed_times(curvature * design.times(step)) + _PENALTY * step

        weights -= _conjugate_gradient(hessian, gradient)
    return weights


def _conjugate_gradient(times: Callable[[Vector], Vector], target: Vector) -> Vector:
    """An x that brings `times(x)` within a tenth of `target`, which is close enough for a Newton step."""
    solution, residual, direction = np.zeros_like(target), target, target
    error = start = residual @ residual
    while error > start / 100:
        image = times(direction)
        length = error / (direction @ image)
        solution, residual = solution + length * direction, residual - length * image
        previous, error = error, residual @ residual
        direction = residual + error / previous * direction
    return solution


def _logistic(scores: Vector) -> Vector:
    chances: Vector = (1 + np.tanh(scores / 2)) / 2
    return chances
