"""Slow libraries that are loaded when first used, since many commands never use them.

SciPy does this itself, given `import scipy` and then `scipy.stats.rankdata`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["alt", "pd"]


class _Library:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        return getattr(import_module(self._name), attribute)


if TYPE_CHECKING:
    import altair as alt
    import pandas as pd
else:
    alt, pd = _Library("altair"), _Library("pandas")
