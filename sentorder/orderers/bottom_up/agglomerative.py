"""The four criteria joined by an SVM, in Algorithm 1 (Bollegala et al., section 3.5)."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, Self

import numpy as np

from sentorder.errors import CannotOrder, InputError
from sentorder.orderers.base import Arrangement, Example, Learner, Step, generator
from sentorder.orderers.bottom_up.chronological import lacks_dates
from sentorder.orderers.bottom_up.merging import Numbers
from sentorder.orderers.bottom_up.search import bottom_up, final_order, tie_reason
from sentorder.orderers.bottom_up.svm import PlattSvm, fit_svm
from sentorder.orderers.shared.criteria import CRITERIA, Criteria
from sentorder.orderers.shared.segments import adjacent_pairs, count_pairs
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix

# Unless `sample` is 0, pairs beyond these are left out by a seeded draw.
MOST_PAIRS_PER_REFERENCE = count_pairs(30)
MOST_PAIRS_PER_FIT = 40_000  # the paper has 32,480


class Weights(NamedTuple):
    """A fitted machine, the marks of the documents behind it, and a sentence on its origin."""

    machine: PlattSvm
    seen: frozenset[str]
    origin: str


@dataclass(frozen=True)
class Agglomerative(Learner):
    """Training rows are merged into `sample` at most; 0 is the exact fit, which takes minutes."""

    name = "agglomerative"
    label = "AGL"
    summary = "Chronology, topic, precedence and succession, weighed by an SVM"

    sample: int = 1000
    word_counts: bool = False
    day_distance: bool = False
    without: str = ""  # a criterion to leave out of the SVM (Table 3)
    weights: Weights | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.sample != 0 and self.sample < 100:
            raise InputError(f"sample is {self.sample}; give at least 100 rows, or 0 for all")
        if self.without and self.without not in CRITERIA:
            raise InputError(f"without is {self.without!r}; give one of {', '.join(CRITERIA)}")

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        notes = self.check(analysis)
        machine, _, origin = self.weights or self._shipped_for(analysis)
        if lacks_dates(analysis):
            notes.append("Chronology is 0.5 for a document without a date.")
        criteria = self._criteria(analysis)
        # The highest posterior is the strongest pair under formula 2, and also settles the
        # case that it leaves open, where every strength is 0.
        merges = bottom_up(
            len(analysis),
            lambda pairs: machine.posterior(criteria.table(pairs)[:, self._columns]),
            rng,
        )
        rows = criteria.table([(merge.before, merge.after) for merge in merges])
        steps = []
        for merge, row in zip(merges, rows.tolist(), strict=True):
            values = dict(zip(CRITERIA, row, strict=True))
            values.pop(self.without, None)
            values["posterior"] = merge.strength
            values["strength"] = merge.strength if merge.strength >= 0.5 else 0.0  # formula 2
            steps.append(Step(merge.before, merge.after, values, tie_reason(merge)))
        return Arrangement(final_order(merges), steps, [origin, *notes, analysis.analyzer.caveat])

    def features(self, analysis: Analysis, order: tuple[int, ...], seed: int) -> Matrix:
        """The criteria of each pair of segments, and in the next row those of its mirror."""
        self.check(analysis)
        total = count_pairs(len(order))
        kept = min(total, MOST_PAIRS_PER_REFERENCE) if self.sample else total

        def compute() -> Matrix:
            rng = generator(seed, self.base_name, analysis.fingerprint, str(order))
            pairs = adjacent_pairs(order, _draw(kept, total, rng))
            return self._criteria(analysis).table([p for a, b in pairs for p in ((a, b), (b, a))])

        # `without` is not in the key: the ablations share one table, and drop a column later.
        key = (self.base_name, order, seed, kept, self.word_counts, self.day_distance)
        return analysis.shared(key, compute)

    def trained(self, examples: Sequence[Example], seed: int) -> Self:
        features = [example.features for example in examples]
        if self.sample:
            features = _thinned(features, generator(seed, self.base_name, "sample"))
        rows = np.vstack(features)[:, self._columns]
        groups = np.repeat([example.group for example in examples], [*map(len, features)])
        machine = fit_svm(rows, np.arange(len(rows)) % 2 == 0, groups, self.sample)
        return replace(self, weights=Weights(machine, frozenset(), origin=""))

    @property
    def _columns(self) -> list[int]:
        return [column for column, name in enumerate(CRITERIA) if name != self.without]

    def _criteria(self, analysis: Analysis) -> Criteria:
        return Criteria(analysis, word_counts=self.word_counts, day_distance=self.day_distance)

    def _shipped_for(self, analysis: Analysis) -> Weights:
        if self.word_counts or self.day_distance or self.without:
            raise CannotOrder(
                "it needs references to train on, as the shipped weights are for the default "
                "criteria only"
            )
        for weights in shipped_weights():
            if not weights.seen & analysis.marks:
                return weights
        raise CannotOrder(
            "it needs references to train on, as each of the shipped models has seen one of this "
            "topic's documents"
        )


def _draw(kept: int, total: int, rng: np.random.Generator) -> Numbers:
    return np.sort(rng.choice(total, kept, replace=False)) if kept < total else np.arange(total)


def _thinned(features: list[Matrix], rng: np.random.Generator) -> list[Matrix]:
    """The features with `MOST_PAIRS_PER_FIT` pairs between them at most, each with its mirror."""
    starts = np.cumsum([0, *map(len, features)])
    pairs = _draw(MOST_PAIRS_PER_FIT, starts[-1] // 2, rng)
    rows = np.column_stack([2 * pairs, 2 * pairs + 1]).ravel()
    parts = np.split(rows, rows.searchsorted(starts[1:-1]))
    return [features[n][part - starts[n]] for n, part in enumerate(parts)]


@cache
def shipped_weights() -> tuple[Weights, ...]:
    """The model of the whole training corpus, then one of each half, for the other half's sake."""
    path = files("sentorder.orderers") / "weights" / "agglomerative.json"
    return weights_from_json(json.loads(path.read_bytes()))


def weights_from_json(stored: Mapping[str, Any]) -> tuple[Weights, ...]:
    return tuple(
        Weights(
            PlattSvm.from_json(model),
            frozenset(model["seen"]),
            f"Used the shipped weights, trained on {model['trained_on']}.",
        )
        for model in stored["models"]
    )
