"""An RBF support vector machine with Platt's posterior, held as plain numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import scipy

from sentorder.orderers.bottom_up.merging import Labels, Merged, Numbers, grid_cells, merge
from sentorder.text.similarity import DECIMALS, Matrix

C = 32.0
GAMMA = 0.5
_CALIBRATION_FOLDS = 3  # as Platt recommends
_EXACT_TOLERANCE = 1e-3  # libsvm's own
_MERGED_TOLERANCE = 1e-2  # a fifth of the time, for much the same decisions
_REFIT_TOLERANCE = 1e-1  # the refits only settle the sigmoid's two numbers
_KERNELS_AT_ONCE = 2**15  # few enough to stay in the processor's cache


@dataclass(frozen=True, eq=False)
class PlattSvm:
    support: Matrix
    coefficients: Matrix
    intercept: float
    slope: float
    offset: float

    def decision(self, rows: Matrix) -> Matrix:
        """The signed distance from the hyperplane."""
        sums, at_once = np.empty(len(rows)), 1 + _KERNELS_AT_ONCE // len(self.support)
        for start in range(0, len(rows), at_once):
            kernel = scipy.spatial.distance.cdist(
                rows[start : start + at_once], self.support, "sqeuclidean"
            )
            kernel *= -GAMMA
            np.exp(kernel, out=kernel)
            # Summed row by row: a matrix product can round equal rows differently, and undo a tie.
            kernel *= self.coefficients
            sums[start : start + at_once] = kernel.sum(axis=1)
        return sums + self.intercept

    def posterior(self, rows: Matrix) -> Matrix:
        return np.asarray(scipy.special.expit(self.slope * self.decision(rows) + self.offset))

    def to_json(self) -> dict[str, Any]:
        return {
            "intercept": self.intercept,
            "slope": self.slope,
            "offset": self.offset,
            "coefficients": self.coefficients.round(6).tolist(),
            # A merged row's coefficient can pass 30,000, and magnifies its rounding as much.
            "support": self.support.round(DECIMALS).tolist(),
        }

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> "PlattSvm":
        support, coefficients = np.array(value["support"]), np.array(value["coefficients"])
        return cls(support, coefficients, value["intercept"], value["slope"], value["offset"])


def fit_svm(rows: Matrix, positive: Labels, groups: Numbers, most_rows: int = 0) -> PlattSvm:
    """Fit on all rows, and calibrate on decisions about groups that were held out.

    More than `most_rows` are merged into that many at most; 0 is the exact fit.
    """
    if 0 < most_rows < len(rows):
        cells = grid_cells(rows, positive, most_rows)
        tolerance, refit_tolerance = _MERGED_TOLERANCE, _REFIT_TOLERANCE
    else:
        cells = np.arange(len(rows))
        tolerance = refit_tolerance = _EXACT_TOLERANCE
    held_out = []
    for fold in _calibration_folds(positive, groups):
        train, test = (merge(rows[part], positive[part], cells[part]) for part in fold)
        decisions = _fit(train, refit_tolerance).decision(test.rows)
        held_out.append((decisions, test.positive, test.counts))
    slope, offset = fit_sigmoid(*map(np.concatenate, zip(*held_out, strict=True)))
    return replace(_fit(merge(rows, positive, cells), tolerance), slope=slope, offset=offset)


def _fit(data: Merged, tolerance: float) -> PlattSvm:
    """The machine before its calibration."""
    # scikit-learn takes a second to import, and ordering with shipped weights does not need it.
    from sklearn.svm import SVC

    machine = SVC(kernel="rbf", C=C, gamma=GAMMA, tol=tolerance)
    machine.fit(data.rows, data.positive, sample_weight=data.counts)
    intercept = float(machine.intercept_[0])
    return PlattSvm(machine.support_vectors_, machine.dual_coef_[0], intercept, slope=1, offset=0)


def _calibration_folds(positive: Labels, groups: Numbers) -> list[tuple[Numbers, Numbers]]:
    from sklearn.model_selection import GroupKFold, StratifiedKFold

    if len(np.unique(groups)) >= _CALIBRATION_FOLDS:
        return list(GroupKFold(_CALIBRATION_FOLDS).split(positive, groups=groups))
    return list(StratifiedKFold(_CALIBRATION_FOLDS).split(positive, positive))


def fit_sigmoid(decisions: Matrix, positive: Labels, counts: Numbers) -> tuple[float, float]:
    """Platt's slope and offset: logistic regression on targets smoothed away from 0 and 1."""
    from sklearn.linear_model import LogisticRegression

    positives, negatives = counts[positive].sum(), counts[~positive].sum()
    targets = np.where(positive, (positives + 1) / (positives + 2), 1 / (negatives + 2))
    sigmoid = LogisticRegression(C=np.inf, tol=1e-8).fit(
        np.tile(decisions, 2)[:, np.newaxis],
        np.repeat([1, 0], len(decisions)),
        sample_weight=np.concatenate([counts * targets, counts * (1 - targets)]),
    )
    return float(sigmoid.coef_[0, 0]), float(sigmoid.intercept_[0])
