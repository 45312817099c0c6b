"""The chosen measures' values for an order and for a random one, or why there is none."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, TypeAlias

import numpy as np

from sentorder.errors import SentorderError
from sentorder.grouping import grouped
from sentorder.measures import PAPERS
from sentorder.measures.base import Ids, Measure, Measures
from sentorder.measures.formulas import by_formulas, chance_by_formulas, in_batches, random_orders
from sentorder.metrics import NO_REFERENCE, TOO_SHORT, Combine, Values
from sentorder.orderers.base import generator
from sentorder.topic import Topic
from sentorder.wording import joined

Found: TypeAlias = float | str  # a value, or why there is none
MAXIMISED = "a measure is not compared on the method that maximises it"
_ORDERS_FOR_A_FUNCTION = 24  # few, as it may be a large model; other ones for each topic
_LARGEST = 1e150  # beyond it, a variance is no number either
_NO_NUMBER = "the measure gave no number"


@dataclass(frozen=True, eq=False)
class Scorer:
    """It calls a function only once for the same question. Orders are taken to be sound."""

    combine: Combine = "any"
    measures: Measures = field(default_factory=lambda: PAPERS)
    _answers: dict[tuple[object, ...], Found] = field(default_factory=dict)
    _first_errors: dict[tuple[str, type], str] = field(default_factory=dict)

    def table(self, cases: Sequence[tuple[Topic, Ids, Sequence[Ids]]]) -> Values:
        """A row for each case and a column for each measure; NaN where there is no value."""
        values = {name: np.full(len(cases), np.nan) for name in self.measures}
        for batch, ranks in in_batches([case[1:] for case in cases]):
            for name, column in by_formulas(self.measures.values(), ranks, self.combine).items():
                values[name][batch] = column
        for measure in self._functions:
            values[measure.name][:] = [_or_nan(self._found(measure, *case)) for case in cases]
        return np.column_stack(list(values.values()))

    def by_name(self, row: Iterable[float]) -> dict[str, float]:
        """A row of `table`, without the measures that gave no number."""
        return {name: v for name, v in zip(self.measures, row, strict=True) if not math.isnan(v)}

    def one(self, topic: Topic, order: Ids, references: Sequence[Ids]) -> dict[str, float]:
        return self.by_name(self.table([(topic, order, references)])[0].tolist())

    def why_no_value(
        self,
        case: tuple[Topic, Ids, Sequence[Ids]],
        found: Collection[str],
        no_reference: str = NO_REFERENCE,
    ) -> list[str]:
        """Each reason that measures are not among those `found`, with their labels unless all."""

        def why(measure: Measure) -> str:
            answer = self._found(measure, *case)
            # One that has a value here was taken out by the caller, for this one cause.
            reason = answer if isinstance(answer, str) else MAXIMISED
            return no_reference if reason == NO_REFERENCE else reason

        lacking = (each for name, each in self.measures.items() if name not in found)
        return [
            reason if len(labels) == len(self.measures) > 1 else f"{reason} (for {joined(labels)})"
            for reason, labels in grouped((why(each), each.label) for each in lacking).items()
        ]

    def chance(self, topic: Topic, references: Sequence[Ids]) -> dict[str, float]:
        """What a random order scores on average. Under "any" it rises with each reference."""
        levels = {each.name: self._chance(each, topic, references) for each in self._functions}
        known = {name: level for name, level in levels.items() if not math.isnan(level)}
        return chance_by_formulas(self.measures.values(), references, self.combine) | known

    @property
    def _functions(self) -> list[Measure]:
        return [each for each in self.measures.values() if callable(each.function)]

    def _found(self, measure: Measure, topic: Topic, order: Ids, given: Sequence[Ids]) -> Found:
        if measure.needs_references and not given:
            return NO_REFERENCE
        if len(order) < 2 or not callable(measure.function):
            return TOO_SHORT
        references = tuple(given) if measure.needs_references else ()
        alone = references and self.combine != "any"
        sets = [(one,) for one in references] if alone else [references]
        answers = [self._asked(measure, measure.function, topic, order, each) for each in sets]
        values = [answer for answer in answers if not isinstance(answer, str)]
        if len(values) < len(answers):
            return next(answer for answer in answers if isinstance(answer, str))
        best = max if measure.sign > 0 else min
        return fmean(values) if self.combine == "mean" else best(values)

    def _chance(self, measure: Measure, topic: Topic, references: Sequence[Ids]) -> float:
        if callable(measure.chance):
            return _or_nan(self._asked(measure, measure.chance, topic))
        if measure.chance is not None:
            return measure.chance
        ids = np.array([s.id for s in sorted(topic.sentences, key=lambda s: s.text)], object)
        rng = generator(0, *topic.texts(ids))
        orders = map(tuple, ids[random_orders(len(ids), _ORDERS_FOR_A_FUNCTION, rng)])
        found = (self._found(measure, topic, order, references) for order in orders)
        return fmean([value for value in found if not isinstance(value, str)] or [math.nan])

    def _asked(
        self, measure: Measure, function: Callable[..., Any], topic: Topic, *rest: object
    ) -> Found:
        if (question := (measure.name, topic.id, *rest)) not in self._answers:
            try:
                self._answers[question] = _checked(measure, function(topic, *rest))
            except SentorderError as error:
                self._answers[question] = str(error)
            except (Exception, SystemExit) as error:
                # Errors of one kind are counted together, though their texts differ.
                told = f"the measure failed, as with {repr(error)[:200]} on topic {topic.id!r}"
                kind = (measure.name, type(error))
                self._answers[question] = self._first_errors.setdefault(kind, told)
        return self._answers[question]


def _checked(measure: Measure, answer: Any) -> Found:
    if answer is not None and (isinstance(answer, str) or not hasattr(answer, "__float__")):
        return f"the measure gave a {type(answer).__name__}, not a number"
    if answer is None or not abs(value := float(answer)) < _LARGEST:
        return _NO_NUMBER
    low, high = measure.range or (value, value)
    slack = 1e-6 * (high - low)
    inside = low - slack <= value <= high + slack
    return value if inside else f"the measure gave a value outside its range, {low:g} to {high:g}"


def _or_nan(found: Found) -> float:
    return math.nan if isinstance(found, str) else found
