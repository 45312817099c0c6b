"""How well one series of numbers follows another."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from sentorder.stats.undefined import Undefined
from sentorder.wording import counted

Series: TypeAlias = Sequence[float] | NDArray[np.float64]

FEWEST_POINTS = 3  # any two points lie on a line


def why_undefined(
    x: Series, y: Series, names: tuple[str, str] = ("x", "y"), unit: str = "point"
) -> Undefined | None:
    if len(x) < FEWEST_POINTS:
        return Undefined(f"it takes {FEWEST_POINTS} {unit}s, and has {counted(len(x), unit)}")
    for name, values in zip(names, (x, y), strict=True):
        if np.ptp(values) < 1e-12:
            return Undefined(f"{name} is the same for every {unit}; a correlation needs two values")
    return None


def pearson(x: Series, y: Series, names: tuple[str, str] = ("x", "y")) -> float | Undefined:
    return why_undefined(x, y, names) or float(np.corrcoef(x, y)[0, 1])
