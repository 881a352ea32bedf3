"""Kernel ridge regression from scripts to genres, and a discriminant that turns its fits into scores."""

from dataclasses import dataclass

import numpy as np

from wordhint.classify.genres.script import Matrix

PENALTY = 0.15
SHRINKAGE = 0.3


@dataclass(frozen=True)
class Ridge:
    """A fit of 1 to each script's genre and 0 to the others, with a free intercept b.

    With kernel K and targets Y it solves [[K + λI, 1], [1ᵀ, 0]] [α; b] = [Y; 0]. Taking a script out of that system
    changes its inverse H by rank one, so a fit to the other scripts is exact and needs no new solution.
    """

    targets: Matrix
    inverse: Matrix
    coefficients: Matrix
    """α, and b as the last row."""

    def scores(self, kernel: Matrix) -> Matrix:
        """For each genre, of a new script with this kernel against the known ones."""
        fit = kernel @ self.coefficients[:-1] + self.coefficients[-1]
        return discriminant(self.targets, self._left_out_fits(), fit)

    def left_out_scores(self) -> Matrix:
        """For each script, what `scores` gives after a fit to the others."""
        scores = []
        diagonal, alphas = self.inverse.diagonal()[:-1, None], self.coefficients[:-1]
        for script, fit in enumerate(self._left_out_fits()):
            others = np.arange(len(alphas)) != script
            column = self.inverse[script, :-1][others, None]
            fold_alphas = alphas[others] - column * alphas[script] / diagonal[script]
            fold_diagonal = diagonal[others] - column**2 / diagonal[script]
            scores.append(discriminant(self.targets[others], self.targets[others] - fold_alphas / fold_diagonal, fit))
        return np.array(scores)

    def _left_out_fits(self) -> Matrix:
        """Script i gets Yᵢ - αᵢ / Hᵢᵢ from a fit to the others."""
        return self.targets - self.coefficients[:-1] / self.inverse.diagonal()[:-1, None]


def fit_ridge(kernel: Matrix, targets: Matrix) -> Ridge:
    system = np.pad(kernel + PENALTY * np.eye(len(kernel)), (0, 1), constant_values=1)
    system[-1, -1] = 0
    inverse = np.linalg.inv(system)
    return Ridge(targets, inverse, inverse[:, :-1] @ targets)


def discriminant(targets: Matrix, left_out_fits: Matrix, fit: Matrix) -> Matrix:
    """Each genre's log posterior for `fit`, but for a constant, if fits are Gaussian around a mean for each genre.

    The largest fit would be a poor choice: ridge pulls fits toward the genres' shares, and the more the smaller
    the genre. The known scripts' left-out fits show how far, and so how much evidence is worth against size.
    """
    sizes = targets.sum(axis=0)
    shares = sizes / len(targets)
    evidence = left_out_fits - (sizes - targets) / (len(targets) - 1)
    means = targets.T @ evidence / sizes[:, None]
    deviations = evidence - targets @ means
    covariance = deviations.T @ deviations / len(targets)
    spherical = (covariance.diagonal().mean() + 1e-9) * np.eye(len(sizes))
    weights = np.linalg.solve((1 - SHRINKAGE) * covariance + SHRINKAGE * spherical, means.T).T
    scores: Matrix = (weights * (fit - shares - means / 2)).sum(axis=1) + np.log(shares)
    return scores
