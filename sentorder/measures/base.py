"""What a measure is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from sentorder.metrics import Formula
from sentorder.topic import Topic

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
    higher_is_better: bool = True
    needs_references: bool = True
    symbol: str = ""
    lowest_trusted_mean: float | None = None  # a mean under it gets no interval

    @property
    def sign(self) -> int:
        return 1 if self.higher_is_better else -1
