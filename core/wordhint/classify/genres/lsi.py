"""Latent semantic indexing: a script takes the genre of the nearest one, by angle, in concept space."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wordhint.classify.genres.axes import Decomposition, decompose, leading_axes
from wordhint.classify.genres.script import Matrix

LOWEST_RANK, HIGHEST_RANK = 5, 20

Ranks = tuple[int, int]
Axis = tuple[tuple[str, float], ...]
Weighting = Callable[[Matrix, Matrix], tuple[Matrix, Matrix]]
"""From the counts of the known scripts and of new ones to their weights, which only the known may shape."""


def raw_counts(known: Matrix, new: Matrix) -> tuple[Matrix, Matrix]:
    return known, new


def z_scores(known: Matrix, new: Matrix) -> tuple[Matrix, Matrix]:
    """(count - the word's mean) / its standard deviation, and 0 for a word that never varies."""
    means = known.mean(axis=0)
    centred = known - means
    deviations = np.sqrt(np.einsum("ij,ij->j", centred, centred) / len(known))
    scales = np.divide(1, deviations, out=np.zeros_like(deviations), where=deviations > 0)
    return centred * scales, (new - means) * scales


WEIGHTINGS: dict[str, Weighting] = {"counts": raw_counts, "z-scores": z_scores}


def highest_rank(scripts: int, words: int) -> int:
    """One script is left out, and centring the others costs another dimension."""
    return min(scripts - 2, words)


def bends(values: Matrix, highest: int) -> Ranks:
    """The two ranks from 5 to 20 at which the logarithm of the singular values bends upward most sharply.

    They are not neighbours where there is a choice, since those would be one bend. `highest` is at least 6.
    """
    logs = np.log(np.pad(values, (0, 1), mode="edge") + 1e-9)
    candidates = range(LOWEST_RANK, min(HIGHEST_RANK, highest) + 1)
    first, *others = sorted(candidates, key=lambda rank: 2 * logs[rank - 1] - logs[rank - 2] - logs[rank])
    second = next((rank for rank in others if abs(rank - first) > 1), others[0])
    return min(first, second), max(first, second)


@dataclass(frozen=True)
class Index:
    """A collection's counts under one weighting. A neighbour is a row of `counts`, or None if no word is shared."""

    counts: Matrix
    weighting: Weighting
    whole: Decomposition

    def neighbours(self, new: Matrix, ranks: Ranks) -> list[int | None]:
        """At each rank, the script that is nearest to a new one."""
        return self._nearest(self.counts, new, ranks)

    def leave_one_out(self, ranks: Ranks) -> Iterator[list[int | None]]:
        """Each script's neighbours, with weights and axes fitted to the others alone."""
        for left_out, counts in enumerate(self.counts):
            nearest = self._nearest(np.delete(self.counts, left_out, axis=0), counts, ranks)
            yield [None if row is None else row + (row >= left_out) for row in nearest]

    def axis(self, number: int, words: Sequence[str], top: int) -> Axis:
        """The heaviest words of an axis. Its sign is arbitrary, so the heaviest is made positive."""
        weights = self.whole.axes[:, number]
        heaviest = np.argsort(-np.abs(weights), kind="stable")[:top]
        return tuple((words[column], float(weights[column] * np.sign(weights[heaviest[0]]))) for column in heaviest)

    def _nearest(self, known: Matrix, new: Matrix, ranks: Ranks) -> list[int | None]:
        if not new.any():
            return [None for _ in ranks]
        known, new = self.weighting(known, new)
        axes = leading_axes(known, max(ranks), self.whole)
        points, point = known @ axes, new @ axes
        return [_smallest_angle(points[:, :rank], point[:rank]) for rank in ranks]


def build_index(counts: Matrix, weighting: Weighting) -> Index:
    weights, _ = weighting(counts, counts)
    return Index(counts, weighting, decompose(weights))


def formula(axis: Axis) -> str:
    """Such as `0.71*"kill" - 0.41*"laugh"`."""
    signed = " ".join(f'{"-" if weight < 0 else "+"} {abs(weight):.3f}*"{word}"' for word, weight in axis)
    return signed.removeprefix("+ ")


def _smallest_angle(points: Matrix, point: Matrix) -> int:
    return int((points @ point / (np.linalg.norm(points, axis=1) + 1e-12)).argmax())
