"""From orders to each system's mean scores, with everything left out counted."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from sentorder.experiment.folds import groups_by_topic
from sentorder.experiment.outcome import Outcome
from sentorder.metrics import MEASURES, Combine, chance_level, measure_all, why_unmeasurable
from sentorder.stats.bootstrap import FEWEST_GROUPS, RELIABLE_GROUPS, Estimate, estimate
from sentorder.topic import Corpus
from sentorder.wording import counted

_LOWEST_TRUSTED_CONTINUITY = 0.1
NEAR_FLOOR = (
    f"A mean continuity under {_LOWEST_TRUSTED_CONTINUITY} has no interval, as it rests on rare "
    "high values that the topics at hand may lack."
)


class Case(NamedTuple):
    """An order and what to judge it by. An order of None is a method's failure."""

    topic: str
    group: int
    order: tuple[str, ...] | None
    references: Sequence[tuple[str, ...]]


@dataclass(frozen=True)
class Score:
    """One order's measures, and what a random order gets against the same references."""

    topic: str
    group: int
    order: tuple[str, ...]
    references: Sequence[tuple[str, ...]]
    values: Mapping[str, float]
    combine: Combine

    @cached_property
    def chance(self) -> Mapping[str, float]:
        return _chance(tuple(self.references), self.combine)


_chance = lru_cache(maxsize=20_000)(chance_level)  # every system asks for the same


@dataclass(frozen=True)
class Summary:
    """One system's scores. `left_out` counts the orders without a score, by reason."""

    system: str
    scores: Sequence[Score]
    left_out: Mapping[str, int]

    @property
    def topics(self) -> int:
        return len({score.topic for score in self.scores})

    @cached_property
    def estimates(self) -> dict[str, Estimate]:
        found = {name: topic_mean((s, s.values[name]) for s in self.scores) for name in MEASURES}
        return found | {"continuity": trusted_continuity(found["continuity"])}

    @property
    def means(self) -> dict[str, float | None]:
        return {name: found.mean for name, found in self.estimates.items()}

    @cached_property
    def chance(self) -> dict[str, float | None]:
        return {
            name: topic_mean((s, s.chance[name]) for s in self.scores).mean for name in MEASURES
        }


def trusted_continuity(found: Estimate) -> Estimate:
    """Without its interval where that would be far too narrow; see `NEAR_FLOOR`."""
    near_floor = (found.mean or 0) < _LOWEST_TRUSTED_CONTINUITY
    return replace(found, low=None, high=None) if near_floor else found


def topic_mean(values: Iterable[tuple[Score, float]]) -> Estimate:
    """Each topic weighs the same, and counts once, however many values it has."""
    rows = list(values)
    sizes = Counter(score.topic for score, _ in rows)
    weights = [1 / sizes[score.topic] for score, _ in rows]
    found = estimate([value for _, value in rows], [score.group for score, _ in rows], weights)
    return replace(found, count=len(sizes))


def summarise(system: str, cases: Iterable[Case], combine: Combine) -> Summary:
    scored = []
    left_out: Counter[str] = Counter()
    for topic, group, order, references in cases:
        if order is None:
            left_out["the system gave no order"] += 1
        elif reason := why_unmeasurable(order, references):
            left_out[reason] += 1
        else:
            scored.append((topic, group, order, references))
    rows = measure_all([case[2:] for case in scored], combine).tolist()
    values = (dict(zip(MEASURES, row, strict=True)) for row in rows)
    return Summary(system, [Score(*case, next(values), combine) for case in scored], left_out)


def summarise_methods(
    corpus: Corpus,
    outcomes: Sequence[Outcome],
    combine: Combine = "any",
    groups: Mapping[str, int] | None = None,
) -> list[Summary]:
    """A topic for which a system has no outcome counts as one that it gave no order for."""
    groups = groups or groups_by_topic(corpus)
    orders = {(outcome.method, outcome.topic): outcome.order for outcome in outcomes}
    return [
        summarise(
            method,
            (
                Case(t.id, groups[t.id], orders.get((method, t.id)), corpus.reference_orders(t))
                for t in corpus.topics
            ),
            combine,
        )
        for method in dict.fromkeys(outcome.method for outcome in outcomes)
    ]


def summary_remarks(summaries: Sequence[Summary]) -> list[str]:
    """Why some orders have no score, and when intervals cannot be trusted."""
    systems: dict[tuple[str, int], list[str]] = {}
    for summary in summaries:
        for story in summary.left_out.items():
            systems.setdefault(story, []).append(summary.system)
    remarks = [
        f"{', '.join(names)}: {counted(count, 'order')} not scored, as {reason}."
        for (reason, count), names in systems.items()
    ]
    if any(0 < len({s.group for s in summary.scores}) < RELIABLE_GROUPS for summary in summaries):
        remarks.append(
            f"An interval from fewer than {RELIABLE_GROUPS} groups of topics tends to be too "
            f"narrow, and from fewer than {FEWEST_GROUPS} it is undefined."
        )
    return remarks
