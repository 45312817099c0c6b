"""How well one series of numbers follows another."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from sentorder.stats.undefined import Undefined
from sentorder.wording import counted

Series: TypeAlias = Sequence[float] | NDArray[np.float64]

FEWEST_POINTS = 3  # any two points lie on a line


@dataclass(frozen=True)
class Fit:
    """Pearson's r, with the least-squares line of y on x."""

    r: float
    points: int
    slope: float
    intercept: float


def why_undefined(
    x: Series, y: Series, names: tuple[str, str] = ("x", "y"), unit: str = "point"
) -> Undefined | None:
    if len(x) < FEWEST_POINTS:
        return Undefined(f"it takes {FEWEST_POINTS} {unit}s, and has {counted(len(x), unit)}")
    for name, values in zip(names, (x, y), strict=True):
        if np.ptp(values) < 1e-12:
            return Undefined(f"{name} is the same for every {unit}; it takes two different values")
    return None


def pearson(x: Series, y: Series, names: tuple[str, str] = ("x", "y")) -> Fit | Undefined:
    if undefined := why_undefined(x, y, names):
        return undefined
    slope, intercept = np.polyfit(x, y, 1)
    return Fit(float(np.corrcoef(x, y)[0, 1]), len(x), float(slope), float(intercept))
