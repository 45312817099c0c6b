"""Grades as a sample of topics and of judges."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sentorder.stats.jackknife import Array, Codes, Spread, jackknife, ratio, sums_by

# A crowd is dealt at random into blocks that are left out whole, which bounds time and memory.
_MOST_CELLS, _FEWEST_BLOCKS = 500_000, 16


@dataclass(frozen=True, eq=False)
class Sample:
    """Each grade's text, judge and score; each text's topic; each topic's group. All from 0."""

    text: Codes
    judge: Codes
    score: Array
    topic: Codes
    group: Codes

    @property
    def judges(self) -> int:
        return int(self.judge.max(initial=-1)) + 1

    @cached_property
    def _block(self) -> Codes:
        most = max(_FEWEST_BLOCKS, _MOST_CELLS // len(self.topic))
        if self.judges <= most:
            return self.judge
        return (np.random.default_rng(0).permutation(self.judges) % most)[self.judge]

    def _by_judge(self, values: Array) -> Array:
        shape = (int(self._block.max()) + 1, len(self.topic))
        cells = self._block * shape[1] + self.text
        return sums_by(values, cells, shape[0] * shape[1]).reshape(shape)

    def totals(self, values: Array) -> Array:
        """Each text's sum of a value per grade: over all judges, then without each judge."""
        sums = self._by_judge(values)
        return np.vstack([whole := sums.sum(axis=0), whole - sums])

    @cached_property
    def counts(self) -> Array:
        return self.totals(np.ones(len(self.score)))

    @cached_property
    def means(self) -> Array:
        """NaN where a text has no grade left."""
        return ratio(self.totals(self.score), self.counts)

    @cached_property
    def shares(self) -> Array:
        """How much of each text's mean is each judge's."""
        return np.asarray(1 - self.counts[1:] / self.counts[0])

    @cached_property
    def text_group(self) -> Codes:
        return self.group[self.topic]

    @property
    def rows_by_judge(self) -> list[Codes]:
        ends = np.bincount(self.judge).cumsum()
        return np.split(np.argsort(self.judge, kind="stable"), ends)[:-1]

    @property
    def complete(self) -> "Sample":
        """Only the grades of those texts that every judge has graded."""
        kept = np.bincount(self.text)[self.text] == self.judges
        return replace(self, text=self.text[kept], judge=self.judge[kept], score=self.score[kept])

    def spread(self, left_out: Array, used: np.ndarray) -> Spread:
        """Of a figure in which the `used` texts weigh the same."""
        by_group = sums_by(used * 1.0, self.text_group, int(self.group.max()) + 1)
        return jackknife(left_out, by_group, self.shares @ used)
