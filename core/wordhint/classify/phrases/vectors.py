"""Word vectors, learned from the company that each word keeps in the training phrases. No label is used."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordhint.classify.phrases.phrase import Phrase

DIMENSIONS = 100
_POWER_STEPS = 4

Word = tuple[str, str]  # Its part of speech and its term: nouns and objects share their vectors.


@dataclass(frozen=True)
class WordVectors:
    rows: dict[Word, int]
    vectors: NDArray[np.float32]  # The last row is zero, and stands for any unknown word.

    def of(self, phrases: Sequence[Phrase]) -> NDArray[np.float32]:
        """For each phrase, the vectors of its verb, noun and object, end to end."""
        rows = [[self.rows.get(word, -1) for word, _ in _company(phrase)] for phrase in phrases]
        return self.vectors[rows].reshape(len(phrases), -1)


def learn_vectors(phrases: Sequence[Phrase]) -> WordVectors:
    """Reduce the word-by-context matrix, weighted by log count times inverse frequency, to its main axes."""
    pairs = Counter(
        (word, context) for phrase in phrases for word, contexts in _company(phrase) if word[1] for context in contexts
    )
    words: dict[Word, int] = {}
    contexts: dict[tuple[str, ...], int] = {}
    rows = np.array([words.setdefault(word, len(words)) for word, _ in pairs], dtype=np.intp)
    columns = np.array([contexts.setdefault(context, len(contexts)) for _, context in pairs], dtype=np.intp)
    counts = np.array(list(pairs.values()))

    weights = np.log1p(counts) * np.log(len(words) / np.bincount(columns)[columns])
    repeated = np.bincount(columns, counts)[columns] > 1
    vectors = _left_axes(rows[repeated], columns[repeated], weights[repeated], (len(words) + 1, len(contexts)))
    seen = np.bincount(rows, counts, len(words) + 1)
    trust = seen / (seen + 2)  # A rare word's company says little.
    vectors *= (trust / (np.linalg.norm(vectors, axis=1) + 1e-9))[:, None]
    return WordVectors(words, vectors.astype(np.float32))


def _company(phrase: Phrase) -> Iterator[tuple[Word, list[tuple[str, ...]]]]:
    verb, noun, prep, prepobj = phrase
    yield ("verb", verb), [("verb before", prep), ("verb before", prep, prepobj), ("verb of", noun)]
    yield ("noun", noun), [("noun before", prep), ("noun before", prep, prepobj), ("noun of", verb)]
    yield ("noun", prepobj), [("after", prep), ("after verb", verb, prep), ("after noun", noun, prep)]


def _left_axes(
    rows: NDArray[np.intp], columns: NDArray[np.intp], values: NDArray[np.float64], shape: tuple[int, int]
) -> NDArray[np.float64]:
    """U √S of a sparse matrix's truncated singular value decomposition, by subspace iteration from a fixed seed."""

    def times_square(axes: NDArray[np.float64]) -> NDArray[np.float64]:
        halfway = (np.bincount(columns, values * axis[rows], shape[1]) for axis in np.ascontiguousarray(axes.T))
        return np.array([np.bincount(rows, values * half[columns], shape[0]) for half in halfway], dtype=float).T

    axes = np.random.default_rng(0).standard_normal((shape[0], DIMENSIONS + 10))
    for _ in range(_POWER_STEPS):
        axes = np.linalg.qr(times_square(axes)).Q
    squares, turn = np.linalg.eigh(axes.T @ times_square(axes))
    scaled: NDArray[np.float64] = axes @ turn * np.abs(squares) ** 0.25
    return scaled[:, -DIMENSIONS:]
