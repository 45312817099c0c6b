"""What a measure is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from sentorder.metrics import Formula
from sentorder.topic import Topic, digest

Ids: TypeAlias = tuple[str, ...]
# Of a topic, an order and its references. None, NaN or UndefinedError where there is no number.
Function: TypeAlias = Callable[[Topic, Ids, Sequence[Ids]], float | None]


class OnRanks(NamedTuple):
    """A formula that needs only the ranks in the references, and scores many orders at once."""

    formula: Formula


@dataclass(frozen=True, eq=False)
class Measure:
    """`name` is its key in JSON and CSV, `label` its heading, and `symbol` stands in a sentence."""

    name: str
    label: str
    function: Function | OnRanks
    range: tuple[float, float] | None = None
    higher_is_better: bool | None = True  # None where nobody has said
    needs_references: bool = True
    chance: float | Callable[[Topic], float] | None = None  # None: found from random orders
    symbol: str = ""
    lowest_trusted_mean: float | None = None  # a mean under it gets no interval
    pooled_over: Callable[[int], int] | None = None  # how many units a text of n sentences has
    maximised_by: str = ""  # the method whose search aims at it
    fills_range: bool = True  # if not, a plot shows only the values at hand
    reads_words: bool = False
    resource: str = ""  # for the signature: the version of what is not sentorder's

    @property
    def sign(self) -> int:
        return -1 if self.higher_is_better is False else 1

    @property
    def stem(self) -> str:
        """For the names of files, which a user's own words must not become."""
        is_plain = self.name.isascii() and self.name.isidentifier()
        return self.name if is_plain else f"measure_{digest(self.name)[:6]}"


Measures: TypeAlias = Mapping[str, Measure]
