"""What any table of grades says of its systems, its measures and its judges."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, TypeVar

import numpy as np
import pandas as pd

from sentorder.measures.base import Measure
from sentorder.questions import Question
from sentorder.stats import levels
from sentorder.stats.ceiling import judges_ceiling
from sentorder.stats.jackknife import LEVEL, Array, Codes, Judged
from sentorder.stats.reliability import ordinal_alpha
from sentorder.stats.sample import Sample
from sentorder.stats.significance import holm
from sentorder.stats.systems import ByTopic, Pair, by_topic, differences, pair, system_mean
from sentorder.stats.undefined import Undefined

_NO_GRADE = Undefined("there is no grade yet")
_NO_REFERENCE = Undefined("no graded ordering has a reference to be measured against")
Found = TypeVar("Found")


@dataclass(frozen=True)
class Scale:
    """What judges gave: a grade, a score or a rank, and the word for each value if it has one."""

    noun: str
    low: float
    high: float
    words: Mapping[float, str] = field(default_factory=dict)
    upward: int = 1  # -1 if less is better

    @classmethod
    def of(cls, question: Question) -> "Scale":
        scores, words = question.scores.values(), {v.score: v.label for v in question.levels}
        return cls(question.noun, min(scores), max(scores), words, -1 if question.ranks else 1)


@dataclass(frozen=True)
class Comparison:
    """`first` less `second`, with the p-values after Holm's correction."""

    first: str
    second: str
    lead: Judged | Undefined
    p_holm: float | Undefined
    p_holm_these_judges: float | Undefined

    @property
    def count(self) -> int:
        return self.lead.count if isinstance(self.lead, Judged) else 0

    def differ(self, *, at_large: bool = True) -> bool | None:
        """None where there is no test."""
        p = self.p_holm if at_large else self.p_holm_these_judges
        return None if isinstance(p, Undefined) else p < LEVEL


def compared(leads: Mapping[tuple[str, str], Judged | Undefined]) -> list[Comparison]:
    """All are one family."""

    def corrected(*, at_large: bool) -> list[float | Undefined]:
        return holm([p_of(lead, at_large=at_large) for lead in leads.values()])

    rows = zip(leads.items(), corrected(at_large=True), corrected(at_large=False), strict=True)
    return [Comparison(*two, lead, *ps) for (two, lead), *ps in rows]


def p_of(found: Judged | Undefined, *, at_large: bool = True) -> float | Undefined:
    interval = found if isinstance(found, Undefined) else found.interval(at_large=at_large)
    return interval if isinstance(interval, Undefined) else interval.p


class Credited(NamedTuple):
    """The grades as they count for the systems. A text is there once for each set of grades."""

    sample: Sample
    texts: Mapping[str, Codes]  # each system's, in the sample
    places: Codes  # of the sample's texts in the frame


@dataclass(frozen=True, eq=False)
class Verdicts:
    """Each part is computed when it is asked for. The frames are:

    - `grades`: `text`, `judge` and `score`.
    - `texts`: the graded texts by id, with `topic`, `group`, and a column for each of `measures`.
      A column `is_reference` adds correlations without those texts.
    - `credits`: the same with `system`, for each system that a grade counts for.

    `yardsticks` are systems, such as the references, that are not set against a measure.
    """

    grades: pd.DataFrame
    texts: pd.DataFrame
    credits: pd.DataFrame
    scale: Scale
    measures: Mapping[str, Measure] = field(default_factory=dict)
    yardsticks: Collection[str] = ()
    system_noun: str = "system"
    text_noun: str = "text"
    no_grade: Undefined = _NO_GRADE

    @cached_property
    def labels(self) -> dict[str, str]:
        return {name: measure.label for name, measure in self.measures.items()}

    @cached_property
    def sample(self) -> Sample:
        topic, _ = pd.factorize(self.texts["topic"])
        group = np.zeros(topic.max() + 1, int)
        group[topic] = pd.factorize(self.texts["group"])[0]
        judge, _ = pd.factorize(self.grades["judge"], sort=True)
        text = self.texts.index.get_indexer(self.grades["text"])
        return Sample(text, judge, self.grades["score"].to_numpy(float), topic, group)

    @cached_property
    def credited(self) -> Credited:
        rows, whole = self.credits, self.sample
        text = self.texts.index.get_indexer(rows["text"])
        judge, _ = pd.factorize(rows["judge"], sort=True)
        system, names = pd.factorize(rows["system"])
        own, _ = pd.factorize(system * len(self.texts) + text)
        marks = pd.util.hash_pandas_object(rows[["text", "judge", "score"]], index=False)
        sums = marks.groupby(own).sum().to_numpy()  # alike where text and grades are
        _, first, version = np.unique(sums, return_index=True, return_inverse=True)
        places = np.zeros(len(first), int)
        places[version[own]] = text
        kept, scores = np.isin(own, first), rows["score"].to_numpy(float)
        sample = Sample(
            version[own][kept], judge[kept], scores[kept], whole.topic[places], whole.group
        )
        theirs = {name: np.unique(version[own[system == n]]) for n, name in enumerate(names)}
        return Credited(sample, theirs, places)

    @cached_property
    def texts_of(self) -> dict[str, Codes]:
        """Each system's places in `texts`."""
        if not len(self.credits):
            return {}
        return {system: self.credited.places[own] for system, own in self.credited.texts.items()}

    @cached_property
    def judges(self) -> int:
        return int(self.grades["judge"].nunique())

    @cached_property
    def mean_scores(self) -> Array:
        """Each text's."""
        return np.asarray(self.sample.means[0]) if self.judges else np.zeros(0)

    @cached_property
    def _by_topic(self) -> dict[str, ByTopic]:
        return {s: by_topic(self.credited.sample, self.credited.texts[s]) for s in self.texts_of}

    @cached_property
    def means(self) -> dict[str, Judged]:
        """Best first."""
        low, high, upward = self.scale.low, self.scale.high, self.scale.upward
        found = {s: system_mean(self.credited.sample, own) for s, own in self._by_topic.items()}
        best_first = sorted(found, key=lambda system: -round(found[system].value * upward, 9))
        return {system: found[system].within(low, high) for system in best_first}

    @cached_property
    def pairs(self) -> dict[tuple[str, str], Pair | None]:
        own, pairs = self._by_topic, combinations(self.means, 2)
        return {(a, b): pair(self.credited.sample, own[a], own[b]) for a, b in pairs}

    @cached_property
    def differences(self) -> list[Comparison]:
        widest = self.scale.high - self.scale.low
        leads = (
            lead if isinstance(lead, Undefined) else lead.within(-widest, widest)
            for lead in differences(list(self.pairs.values()))
        )
        return compared(dict(zip(self.pairs, leads, strict=True)))

    @cached_property
    def speaks_at_large(self) -> bool:
        """False where there are verdicts, but only for these judges."""
        leads = [c.lead for c in self.differences if c.differ(at_large=False) is not None]
        return not leads or any(isinstance(p_of(lead), float) for lead in leads)

    @property
    def tied_systems(self) -> list[tuple[str, str]]:
        """The pairs that a test could not tell apart."""
        tested = ((c, c.differ(at_large=self.speaks_at_large)) for c in self.differences)
        return [(c.first, c.second) for c, differ in tested if differ is False]

    def values(self, measure: str) -> Array:
        return np.asarray(self.texts[measure].to_numpy(float))

    def _upward(self, measure: str) -> Array:
        """So that a measure which follows the judges has a positive r, with ranks too."""
        values = self.values(measure)
        unit = np.abs(np.nan_to_num(values)).max(initial=0) or 1  # tiny values still differ
        return np.asarray(values / unit * self.scale.upward)

    def _each_measure(self, figure: Callable[[Array], Found]) -> dict[str, Found | Undefined]:
        def of(name: str) -> Found | Undefined:
            if not self.judges:
                return self.no_grade
            if not np.isnan(values := self._upward(name)).all():
                return figure(values)
            no_value = Undefined(f"no {self.text_noun} has a value for it")
            return _NO_REFERENCE if self.measures[name].needs_references else no_value

        return {name: of(name) for name in self.measures}

    @cached_property
    def pearson(self) -> dict[str, Judged | Undefined]:
        return self._each_measure(lambda x: levels.pearson_over_all(self.sample, x))

    def _by_strength(self, found: Mapping[str, Judged | Undefined]) -> list[str]:
        """Those that have a value for under half as many as another come last."""
        known = {n: r.times(self.direction(n)) for n, r in found.items() if isinstance(r, Judged)}
        has = self.texts[list(known)].count()
        return sorted(known, key=lambda n: (2 * has[n] < has.max(), -round(known[n].value, 9)))

    @cached_property
    def ranked_measures(self) -> dict[str, Judged]:
        """Pearson's r, best first, and turned for those of which less is better."""
        known = {name: r for name, r in self.pearson.items() if isinstance(r, Judged)}
        return {n: known[n].times(self.direction(n)) for n in self._by_strength(known)}

    def strongest(self, found: Mapping[str, Judged | Undefined]) -> str | None:
        """Of the measures' correlations at some level."""
        return next(iter(self._by_strength(found)), None)

    def direction(self, measure: str) -> int:
        """-1 for a measure of which less is declared better, or shown so if nothing is declared."""
        r, found = self.pearson[measure], self.measures[measure]
        is_inverse = isinstance(r, Judged) and r.value < 0 and r.is_shown
        return -1 if is_inverse and found.higher_is_better is None else found.sign

    @cached_property
    def measure_leads(self) -> list[Comparison]:
        values = {name: self._upward(name) * self.direction(name) for name in self.ranked_measures}
        pairs = combinations(values, 2)
        return compared({(a, b): levels.lead(self.sample, values[a], values[b]) for a, b in pairs})

    @cached_property
    def measures_ahead(self) -> list[tuple[str, str]]:
        """The pairs whose first is shown to be the better, on the texts that both have."""
        at_large = all(r.speaks_at_large for r in self.ranked_measures.values())
        return [
            (c.first, c.second) if c.lead.value > 0 else (c.second, c.first)
            for c in self.measure_leads
            if c.differ(at_large=at_large) and isinstance(c.lead, Judged)
        ]

    @property
    def tied_measures(self) -> list[tuple[str, str]]:
        """Also those that allow no test, such as two that are one but for their scale."""
        apart = set(map(frozenset, self.measures_ahead))
        return [two for two in combinations(self.ranked_measures, 2) if set(two) not in apart]

    @cached_property
    def ceiling(self) -> Judged | Undefined:
        """The r that a perfect measure could expect, on the texts that the best one has."""
        if not self.judges:
            return self.no_grade
        texts = self.texts.dropna(subset=list(self.ranked_measures)[:1])
        grades = self.grades[self.grades["text"].isin(texts.index)]
        return judges_ceiling(replace(self, texts=texts, grades=grades).sample)

    @cached_property
    def over_all(self) -> dict[str, levels.Correlations]:
        return self._each_measure(lambda x: levels.over_all(self.sample, x))

    @cached_property
    def _less_references(self) -> dict[str, Array]:
        """References lie in the far corner of every plot, where a few can decide Pearson's r."""
        names = self.measures if np.any(left_out := self.texts.get("is_reference", False)) else ()
        return {name: np.where(left_out, np.nan, self._upward(name)) for name in names}

    @cached_property
    def best_without_references(self) -> str | None:
        each = self._less_references.items()
        return self.strongest({name: levels.pearson_over_all(self.sample, x) for name, x in each})

    @cached_property
    def without_references(self) -> dict[str, levels.Correlations]:
        return {name: levels.over_all(self.sample, x) for name, x in self._less_references.items()}

    @cached_property
    def within_topics(self) -> dict[str, levels.Correlations]:
        return self._each_measure(lambda x: levels.within_topics(self.sample, x))

    @cached_property
    def between_systems(self) -> dict[str, levels.Correlations]:
        def between(x: Array) -> levels.Correlations:
            if not self.texts_of:
                return Undefined(f"no {self.system_noun} has a grade")
            sample, texts, places = self.credited
            systems = [own for system, own in texts.items() if system not in self.yardsticks]
            return levels.between_systems(sample, x[places], systems)

        return self._each_measure(between)

    @cached_property
    def alpha(self) -> Judged | Undefined:
        return ordinal_alpha(self.sample) if self.judges else self.no_grade
