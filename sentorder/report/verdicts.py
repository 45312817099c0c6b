"""What any table of grades says of its systems, its measures and its judges."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd

from sentorder.report.leaders import ranked
from sentorder.stats import levels
from sentorder.stats.jackknife import LEVEL, Array, Codes, Judged
from sentorder.stats.reliability import ordinal_alpha
from sentorder.stats.sample import Sample
from sentorder.stats.significance import holm
from sentorder.stats.systems import ByTopic, Pair, all_pairs, by_topic, differences, system_mean
from sentorder.stats.undefined import Undefined

NO_GRADE = Undefined("there is no grade yet")


@dataclass(frozen=True)
class Scale:
    """What judges gave: a grade, a score or a rank, and the word for each value if it has one."""

    noun: str
    low: float
    high: float
    words: Mapping[float, str] = field(default_factory=dict)

    @property
    def upward(self) -> int:
        """1 if more is better."""
        return -1 if self.noun == "rank" else 1


@dataclass(frozen=True)
class Comparison:
    """`first` less `second`, with the p-values after Holm's correction."""

    first: str
    second: str
    lead: Judged | Undefined
    p_holm: float | Undefined
    p_holm_these_judges: float | Undefined

    def differ(self, *, at_large: bool = True) -> bool | None:
        """None where there is no test."""
        p = self.p_holm if at_large else self.p_holm_these_judges
        return None if isinstance(p, Undefined) else p < LEVEL


def compared(leads: Mapping[tuple[str, str], Judged | Undefined]) -> list[Comparison]:
    """All are one family."""

    def corrected(*, at_large: bool) -> list[float | Undefined]:
        return holm([p_of(lead, at_large=at_large) for lead in leads.values()])

    rows = zip(leads.items(), corrected(at_large=True), corrected(at_large=False), strict=True)
    return [Comparison(*pair, lead, *ps) for (pair, lead), *ps in rows]


def p_of(found: Judged | Undefined, *, at_large: bool = True) -> float | Undefined:
    if isinstance(found, Undefined):
        return found
    interval = found.at_large if at_large else found.these_judges
    return interval if isinstance(interval, Undefined) else interval.p


@dataclass(frozen=True, eq=False)
class Verdicts:
    """Each part is computed when it is asked for. The frames are:

    - `grades`: `text`, `judge` and `score`.
    - `texts`: the graded texts by id, with `topic`, `group`, and a column for each of `measures`,
      which holds their labels. A column `is_reference` adds correlations without those texts.
    - `credits`: `system` and `text`. A text can be several systems' or none's.

    `yardsticks` are systems, such as the references, that are not set against a measure.
    """

    grades: pd.DataFrame
    texts: pd.DataFrame
    credits: pd.DataFrame
    scale: Scale
    measures: Mapping[str, str] = field(default_factory=dict)
    yardsticks: Collection[str] = ()
    system_noun: str = "system"
    text_noun: str = "text"

    @cached_property
    def sample(self) -> Sample:
        topic, _ = pd.factorize(self.texts["topic"])
        group = np.zeros(topic.max() + 1, int)
        group[topic] = pd.factorize(self.texts["group"])[0]
        judge, _ = pd.factorize(self.grades["judge"], sort=True)
        text = self.texts.index.get_indexer(self.grades["text"])
        return Sample(text, judge, self.grades["score"].to_numpy(float), topic, group)

    @cached_property
    def texts_of(self) -> dict[str, Codes]:
        """Each system's places in `texts`."""
        places = self.texts.index.get_indexer(self.credits["text"])
        rows = self.credits.groupby("system", sort=False).indices
        return {system: places[own] for system, own in rows.items()}

    @cached_property
    def judges(self) -> int:
        return int(self.grades["judge"].nunique())

    @cached_property
    def mean_scores(self) -> Array:
        """Each text's."""
        return np.asarray(self.sample.means[0]) if self.judges else np.zeros(0)

    @cached_property
    def _by_topic(self) -> dict[str, ByTopic]:
        return {system: by_topic(self.sample, texts) for system, texts in self.texts_of.items()}

    @cached_property
    def means(self) -> dict[str, Judged]:
        """Best first, but for those that lack many topics."""
        found = {
            system: system_mean(self.sample, own).within(self.scale.low, self.scale.high)
            for system, own in self._by_topic.items()
        }
        upward = {s: mean.times(self.scale.upward).estimate() for s, mean in found.items()}
        return {system: found[system] for system in ranked(upward)}

    @cached_property
    def pairs(self) -> dict[tuple[str, str], Pair | None]:
        systems = [self._by_topic[system] for system in self.means]
        found = all_pairs(self.sample, systems) if systems else []
        return dict(zip(combinations(self.means, 2), found, strict=True))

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

    def values(self, measure: str) -> Array:
        return np.asarray(self.texts[measure].to_numpy(float))

    def _upward(self, measure: str) -> Array:
        """So that a measure which follows the judges has a positive r, with ranks too."""
        values = self.values(measure)
        unit = np.abs(np.nan_to_num(values)).max(initial=0) or 1  # tiny values still differ
        return np.asarray(values / unit * self.scale.upward)

    @cached_property
    def pearson(self) -> dict[str, Judged | Undefined]:
        return {
            name: levels.pearson_over_all(self.sample, self._upward(name))
            if self.judges
            else NO_GRADE
            for name in self.measures
        }

    @cached_property
    def measure_leads(self) -> list[Comparison]:
        """Each pair with the higher r first."""
        found = {name: r.value for name, r in self.pearson.items() if isinstance(r, Judged)}
        pairs = combinations(sorted(found, key=lambda name: -found[name]), 2)
        return compared({ab: levels.lead(self.sample, *map(self._upward, ab)) for ab in pairs})

    @cached_property
    def over_all(self) -> dict[str, levels.Correlations]:
        return {name: levels.over_all(self.sample, self._upward(name)) for name in self.measures}

    @cached_property
    def _less_references(self) -> dict[str, Array]:
        """References lie in the far corner of every plot, where a few can decide Pearson's r."""
        if not np.any(left_out := self.texts.get("is_reference", False)):
            return {}
        return {name: np.where(left_out, np.nan, self._upward(name)) for name in self.measures}

    @cached_property
    def pearson_without_references(self) -> dict[str, Judged | Undefined]:
        return {
            n: levels.pearson_over_all(self.sample, x) for n, x in self._less_references.items()
        }

    @cached_property
    def without_references(self) -> dict[str, levels.Correlations]:
        return {name: levels.over_all(self.sample, x) for name, x in self._less_references.items()}

    @cached_property
    def within_topics(self) -> dict[str, levels.Correlations]:
        return {n: levels.within_topics(self.sample, self._upward(n)) for n in self.measures}

    @cached_property
    def between_systems(self) -> dict[str, levels.Correlations]:
        systems = [texts for s, texts in self.texts_of.items() if s not in self.yardsticks]
        return {
            n: levels.between_systems(self.sample, self._upward(n), systems) for n in self.measures
        }

    @cached_property
    def alpha(self) -> Judged | Undefined:
        return ordinal_alpha(self.sample) if self.judges else NO_GRADE
