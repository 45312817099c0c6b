"""An RBF support vector machine with Platt's posterior, held as plain numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist
from scipy.special import expit

from sentorder.text.similarity import Matrix

C = 32.0
GAMMA = 0.5
_CALIBRATION_FOLDS = 3  # as Platt recommends
_ROWS_AT_ONCE = 2000


@dataclass(frozen=True, eq=False)
class PlattSvm:
    support: Matrix
    coefficients: Matrix
    intercept: float
    slope: float
    offset: float

    def decision(self, rows: Matrix) -> Matrix:
        """The signed distance from the hyperplane."""
        batches = np.split(rows, range(_ROWS_AT_ONCE, len(rows), _ROWS_AT_ONCE))
        kernels = (np.exp(-GAMMA * cdist(batch, self.support, "sqeuclidean")) for batch in batches)
        # Summed row by row: a matrix product can round equal rows differently, and undo a tie.
        sums = [(kernel * self.coefficients).sum(axis=1) for kernel in kernels]
        return np.asarray(np.concatenate(sums) + self.intercept)

    def posterior(self, rows: Matrix) -> Matrix:
        return np.asarray(expit(self.slope * self.decision(rows) + self.offset))

    def to_json(self) -> dict[str, Any]:
        return {
            "intercept": self.intercept,
            "slope": self.slope,
            "offset": self.offset,
            "coefficients": self.coefficients.round(6).tolist(),
            "support": self.support.round(6).tolist(),
        }

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> "PlattSvm":
        support, coefficients = np.array(value["support"]), np.array(value["coefficients"])
        return cls(support, coefficients, value["intercept"], value["slope"], value["offset"])


def fit_svm(rows: Matrix, positive: NDArray[np.bool_], groups: NDArray[np.int64]) -> PlattSvm:
    """Fit on all rows, and calibrate on decisions about groups that were held out."""
    # scikit-learn takes a second to import, and ordering with shipped weights does not need it.
    from sklearn.model_selection import GroupKFold, StratifiedKFold, cross_val_predict
    from sklearn.svm import SVC

    machine = SVC(kernel="rbf", C=C, gamma=GAMMA)
    if len(set(groups)) >= _CALIBRATION_FOLDS:
        folds = GroupKFold(_CALIBRATION_FOLDS).split(rows, positive, groups)
    else:  # one very long reference can fill the whole sample
        folds = StratifiedKFold(_CALIBRATION_FOLDS).split(rows, positive)
    held_out = cross_val_predict(machine, rows, positive, cv=folds, method="decision_function")
    machine.fit(rows, positive)
    return PlattSvm(
        machine.support_vectors_,
        machine.dual_coef_[0],
        float(machine.intercept_[0]),
        *fit_sigmoid(held_out, positive),
    )


def fit_sigmoid(decisions: Matrix, positive: NDArray[np.bool_]) -> tuple[float, float]:
    """Platt's slope and offset: logistic regression on targets smoothed away from 0 and 1."""
    from sklearn.linear_model import LogisticRegression

    positives, negatives = positive.sum(), (~positive).sum()
    targets = np.where(positive, (positives + 1) / (positives + 2), 1 / (negatives + 2))
    sigmoid = LogisticRegression(C=np.inf, tol=1e-8).fit(
        np.tile(decisions, 2)[:, np.newaxis],
        np.repeat([1, 0], len(decisions)),
        sample_weight=np.concatenate([targets, 1 - targets]),
    )
    return float(sigmoid.coef_[0, 0]), float(sigmoid.intercept_[0])
