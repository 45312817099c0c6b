"""Newton's method for the ranker's two kinds of model. Both are convex, so a fit is repeatable."""

from collections.abc import Callable, Sequence

import numpy as np
import scipy

from sentorder.text.similarity import Matrix

_MOST_STEPS, _CLOSE_ENOUGH, _LONGEST_STEP = 60, 1e-7, 2.0


def _newton(
    slopes: Callable[[Matrix], tuple[Matrix, Matrix]], prior: Matrix, pull: float
) -> Matrix:
    """`slopes` gives the log likelihood's gradient and information; `pull` draws to `prior`."""
    weights = prior.copy()
    for _ in range(_MOST_STEPS):
        gradient, information = slopes(weights)
        step = np.linalg.solve(
            information + pull * np.eye(len(prior)), gradient - pull * (weights - prior)
        )
        length = float(abs(step).max())
        weights += step / max(1, length / _LONGEST_STEP)
        if length < _CLOSE_ENOUGH:
            break
    return weights


def fit_logistic(rows: Matrix, counts: Matrix, pull: float, prior: Matrix | None = None) -> Matrix:
    """Each row is a case of yes; give a case of no as its negative."""

    def slopes(weights: Matrix) -> tuple[Matrix, Matrix]:
        yes = scipy.special.expit(rows @ weights)
        return rows.T @ (counts * (1 - yes)), (rows.T * (counts * yes * (1 - yes))) @ rows

    return _newton(slopes, np.zeros(rows.shape[1]) if prior is None else prior, pull)


def fit_choices(choices: Sequence[Matrix], counts: Matrix, pull: float) -> Matrix:
    """Conditional logit: each choice has a row per candidate, and its first was the one chosen."""
    rows, sizes = np.vstack(choices), [len(choice) for choice in choices]
    starts, each = np.cumsum([0, *sizes[:-1]]), np.repeat(counts, sizes)

    def slopes(weights: Matrix) -> tuple[Matrix, Matrix]:
        logits = rows @ weights
        shares = np.exp(logits - np.repeat(np.maximum.reduceat(logits, starts), sizes))
        shares /= np.repeat(np.add.reduceat(shares, starts), sizes)
        expected = np.add.reduceat(rows * shares[:, np.newaxis], starts)
        information = (rows.T * (each * shares)) @ rows - (expected.T * counts) @ expected
        return counts @ (rows[starts] - expected), information

    return _newton(slopes, np.zeros(rows.shape[1]), pull)
