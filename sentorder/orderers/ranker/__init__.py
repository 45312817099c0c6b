"""This project's own method: a learned model of pairs, joins and openings, and a search."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

import numpy as np

from sentorder.grouping import grouped
from sentorder.orderers.base import Arrangement, Example, Learner, generator
from sentorder.orderers.ranker.evidence import evidence_in, signals_of, what_lacks
from sentorder.orderers.ranker.model import Beliefs, Weights
from sentorder.orderers.ranker.pins import Pins
from sentorder.orderers.ranker.reasons import steps_of
from sentorder.orderers.ranker.search import MOST_EXACT, best_order
from sentorder.orderers.ranker.shipped import shipped
from sentorder.orderers.ranker.signals import Signals
from sentorder.orderers.ranker.training import fit_first, ordered_pairs
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix

_MOST_REFERENCES = 500  # beyond this many, a seeded draw; more hardly moves the weights


class View(NamedTuple):
    """A topic before any adapting. It learns only from topics of its `kind`."""

    signals: Signals
    weights: Weights
    kind: Hashable
    origin: str
    notes: Sequence[str]


class _Features(NamedTuple):
    kind: Hashable
    pairs: Matrix


class _Adaptation:
    """A study's references. The fit waits for the topic, which decides the model to start from."""

    def __init__(self, features: Mapping[Hashable, Sequence[Matrix]]) -> None:
        self._features = features
        self._fitted: dict[tuple[Hashable, bytes], Weights] = {}

    def of(self, kind: Hashable, start: Weights) -> Weights | None:
        if not (pairs := self._features.get(kind)):
            return None
        if (key := (kind, start.first.tobytes())) not in self._fitted:
            first = fit_first(pairs, [1.0] * len(pairs), start.first)
            self._fitted[key] = replace(start, first=first)
        return self._fitted[key]


@dataclass(frozen=True)
class Ranker(Learner):
    name = "ranker"
    label = "RNK"
    summary = "A learned model of which comes first, which follows and which opens"
    reads = "words"

    pins: Pins = field(default=Pins(), repr=False)
    adaptation: _Adaptation | None = field(default=None, repr=False)

    def view(self, analysis: Analysis) -> View:
        (model, origin), evidence = shipped().unseen_by(analysis), evidence_in(analysis)
        weights = shipped().models[model][evidence]
        return View(signals_of(analysis), weights, evidence, origin, what_lacks(analysis))

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        self.check(analysis)
        layout, view = self.pins.layout(analysis.numbers), self.view(analysis)
        adapted = self.adaptation and self.adaptation.of(view.kind, view.weights)
        beliefs = Beliefs(view.signals, adapted or view.weights)
        order = best_order(beliefs.scores(), rng, *layout)
        ids, joins = [analysis.sentences[number].id for number in order], self.pins.joins
        pinned = {
            place
            for place, name in enumerate(ids)
            if name in (self.pins.first, self.pins.last) or (ids[place - 1], name) in joins
        }
        notes = [
            f"{'Started from' if adapted else 'Used'} {view.origin}.",
            *view.notes,
            analysis.analyzer.caveat,
        ]
        if self.adaptation and not adapted:
            notes.append("It did not adapt: no other group has this topic's kind of sources.")
        if len(layout.blocks) > MOST_EXACT:
            notes.append(f"Above {MOST_EXACT} sentences the search is not exact.")
        return Arrangement(order, steps_of(beliefs, order, pinned), notes)

    def arrange_from(self, analysis: Analysis, rng: np.random.Generator, first: int) -> Arrangement:
        pins = replace(self.pins, first=analysis.sentences[first].id)
        return replace(self, pins=pins).arrange(analysis, rng)

    def features(self, analysis: Analysis, order: tuple[int, ...], seed: int) -> _Features:
        self.check(analysis)
        view = self.view(analysis)
        return _Features(view.kind, ordered_pairs(view.signals, order))

    def trained(self, examples: Sequence[Example], seed: int) -> Self:
        rng = generator(seed, self.base_name, "sample")
        drawn = rng.permutation(len(examples))[:_MOST_REFERENCES]
        kept: list[_Features] = [examples[number].features for number in sorted(drawn)]
        return replace(self, adaptation=_Adaptation(grouped(kept)))
