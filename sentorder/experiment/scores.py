"""From orders to each system's mean scores, with everything left out counted."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from sentorder.experiment.folds import groups_by_topic
from sentorder.experiment.outcome import Outcome
from sentorder.grouping import grouped
from sentorder.measures import MEASURES
from sentorder.measures.base import Ids, Measure
from sentorder.measures.scoring import by_name, chance_level, measure_all, why_no_value
from sentorder.metrics import Combine
from sentorder.stats.bootstrap import FEWEST_GROUPS, RELIABLE_GROUPS, Estimate, estimate
from sentorder.topic import Corpus, Topic
from sentorder.wording import counted


class Case(NamedTuple):
    """An order and what to judge it by. An order of None is a method's failure."""

    topic: Topic
    group: int
    order: Ids | None
    references: Sequence[Ids]


class Score(NamedTuple):
    """The measures that have a number for one order, and what a random order gets instead."""

    topic: str
    group: int
    order: Ids
    references: Sequence[Ids]
    values: Mapping[str, float]
    chance: Callable[[], Mapping[str, float]]


@dataclass(frozen=True)
class Summary:
    """One system's scores. `left_out` counts the orders that lack any measure, by reason."""

    system: str
    scores: Sequence[Score]
    left_out: Mapping[str, int]

    @property
    def topics(self) -> int:
        return len({score.topic for score in self.scores})

    @property
    def with_references(self) -> list[Score]:
        return [score for score in self.scores if score.references]

    @cached_property
    def estimates(self) -> dict[str, Estimate]:
        return {
            name: trusted(topic_mean((s, s.values.get(name)) for s in self.scores), measure)
            for name, measure in MEASURES.items()
        }

    @property
    def means(self) -> dict[str, float | None]:
        return {name: found.mean for name, found in self.estimates.items()}

    @cached_property
    def chance_estimates(self) -> dict[str, Estimate]:
        """Over the same orders as the means. A level has no interval."""
        levels = [(score, score.chance()) for score in self.scores]
        found = {
            name: topic_mean((s, level.get(name)) for s, level in levels if name in s.values)
            for name in MEASURES
        }
        return {name: Estimate(each.mean, count=each.count) for name, each in found.items()}

    @property
    def chance(self) -> dict[str, float | None]:
        return {name: found.mean for name, found in self.chance_estimates.items()}


def trusted(found: Estimate, measure: Measure) -> Estimate:
    """Without its interval where that would be far too narrow; see `floor_notes`."""
    floor = measure.lowest_trusted_mean
    near_floor = floor is not None and (found.mean or 0) < floor
    return replace(found, low=None, high=None) if near_floor else found


def floor_notes() -> list[str]:
    return [
        f"A mean {name} under {measure.lowest_trusted_mean} has no interval, as it rests on rare "
        "high values that the topics at hand may lack."
        for name, measure in MEASURES.items()
        if measure.lowest_trusted_mean is not None
    ]


def topic_mean(values: Iterable[tuple[Score, float | None]]) -> Estimate:
    """Each topic weighs the same, and counts once, however many values it has. None is left out."""
    rows = [(score, value) for score, value in values if value is not None]
    sizes = Counter(score.topic for score, _ in rows)
    weights = [1 / sizes[score.topic] for score, _ in rows]
    found = estimate([value for _, value in rows], [score.group for score, _ in rows], weights)
    return replace(found, count=len(sizes))


def summarise(system: str, cases: Iterable[Case], combine: Combine) -> Summary:
    cases, scores, left_out = list(cases), [], Counter[str]()
    rows = measure_all([(c.topic, c.order or (), c.references) for c in cases], combine)
    for (topic, group, order, references), row in zip(cases, rows.tolist(), strict=True):
        if len(values := by_name(row)) < len(MEASURES):
            why = why_no_value(order, references, values) if order else "the system gave no order"
            left_out[why] += 1
        if order and values:
            chance = partial(chance_level, topic, references, combine)
            scores.append(Score(topic.id, group, order, references, values, chance))
    return Summary(system, scores, left_out)


def summarise_methods(
    corpus: Corpus,
    outcomes: Sequence[Outcome],
    combine: Combine = "any",
    groups: Mapping[str, int] | None = None,
) -> list[Summary]:
    """A topic for which a system has no outcome counts as one that it gave no order for."""
    groups = groups or groups_by_topic(corpus.topics)
    orders = {(outcome.method, outcome.topic): outcome.order for outcome in outcomes}

    def cases(method: str) -> Iterable[Case]:
        for t in corpus.topics:
            yield Case(t, groups[t.id], orders.get((method, t.id)), corpus.reference_orders(t))

    methods = dict.fromkeys(outcome.method for outcome in outcomes)
    return [summarise(method, cases(method), combine) for method in methods]


def summary_remarks(summaries: Sequence[Summary]) -> list[str]:
    """Why some orders have no score, and when intervals cannot be trusted."""
    systems = grouped((story, s.system) for s in summaries for story in s.left_out.items())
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
