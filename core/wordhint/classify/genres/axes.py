"""The singular value decomposition of a matrix, and a quick way to that of a slightly different one."""

from dataclasses import dataclass

import numpy as np

from wordhint.classify.genres.script import Matrix

_SPARE_AXES = 10
_TOLERANCE = 1e-6
_MOST_STEPS = 8


@dataclass(frozen=True)
class Decomposition:
    values: Matrix
    """The singular values, largest first."""
    axes: Matrix
    """The right singular vectors, as columns."""


def decompose(matrix: Matrix) -> Decomposition:
    _, values, axes = np.linalg.svd(matrix, full_matrices=False)
    return Decomposition(values, axes.T)


def leading_axes(matrix: Matrix, rank: int, near: Decomposition) -> Matrix:
    """`decompose(matrix).axes[:, :rank]` up to sign, by Davidson's method.

    It looks for the eigenvectors of MᵀM among the leading axes of a similar matrix, and widens that space by
    first-order corrections until every residual is negligible. With one row left out, two steps usually do.
    """
    kept = rank + _SPARE_AXES
    basis, others, squares = near.axes[:, :kept], near.axes[:, kept:], near.values[kept:, None] ** 2
    is_small = min(matrix.shape) <= 3 * kept  # Then decomposing it afresh is as quick.
    for _ in range(0 if is_small else _MOST_STEPS):
        image = matrix @ basis
        values, turn = np.linalg.eigh(image.T @ image)
        values, turn = values[::-1][:rank], turn[:, ::-1]
        basis = basis @ turn
        residuals = matrix.T @ (image @ turn[:, :rank]) - basis[:, :rank] * values
        if (np.linalg.norm(residuals, axis=0) <= _TOLERANCE * values).all():
            return np.asarray(basis[:, :rank])
        # (1 - near's MᵀM / value)⁻¹ × residual, outside the kept axes.
        gains = squares / np.maximum(values - squares, _TOLERANCE * values[0])
        corrections = residuals + others @ (gains * (others.T @ residuals))
        basis = np.linalg.qr(np.hstack([basis[:, :kept], corrections])).Q
    return decompose(matrix).axes[:, :rank]
