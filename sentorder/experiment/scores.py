"""From orders to each system's mean scores, with everything left out counted."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from sentorder.experiment.folds import groups_by_topic
from sentorder.experiment.outcome import Outcome
from sentorder.grouping import grouped
from sentorder.measures.base import Ids, Measure, Measures
from sentorder.measures.scoring import Scorer
from sentorder.stats.bootstrap import FEWEST_GROUPS, RELIABLE_GROUPS, Estimate, estimate
from sentorder.topic import Corpus, Topic
from sentorder.wording import counted


class Case(NamedTuple):
    """An order and what to judge it by. An order of None is a method's failure."""

    topic: Topic
    group: int
    order: Ids | None
    references: Sequence[Ids]
    for_chance: Sequence[Ids] = ()  # if other than the references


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
    """One system's scores. `left_out` counts the orders that lack a measure, by reason.

    `maximised` names the measures that the system's own search aims at, for which it has no value.
    """

    system: str
    measures: Measures
    scores: Sequence[Score]
    left_out: Mapping[str, int]
    maximised: Collection[str] = ()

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
            for name, measure in self.measures.items()
        }

    @cached_property
    def pooled(self) -> dict[str, Estimate]:
        """Each sentence, or each pair of them, weighs the same."""
        return {
            name: topic_mean(((s, s.values.get(name)) for s in self.scores), measure.pooled_over)
            for name, measure in self.measures.items()
            if measure.pooled_over
        }

    @property
    def means(self) -> dict[str, float | None]:
        return {name: found.mean for name, found in self.estimates.items()}

    @cached_property
    def columns(self) -> dict[str, Estimate]:
        """By heading: the means, then those that can be pooled."""
        labels = {name: measure.label for name, measure in self.measures.items()}
        pooled = {f"{labels[name]}, pooled": found for name, found in self.pooled.items()}
        return {labels[name]: found for name, found in self.estimates.items()} | pooled

    @cached_property
    def by_chance(self) -> "Summary":
        """What random orders would score in place of these. Its intervals mean nothing."""

        def levels(score: Score) -> dict[str, float]:
            has = (*score.values, *self.maximised)
            return {name: level for name, level in score.chance().items() if name in has}

        return replace(self, scores=[s._replace(values=levels(s)) for s in self.scores])

    @property
    def chance(self) -> dict[str, float | None]:
        return self.by_chance.means

    @property
    def chance_columns(self) -> dict[str, Estimate]:
        found = self.by_chance.columns.items()
        return {heading: Estimate(each.mean, count=each.count) for heading, each in found}


def trusted(found: Estimate, measure: Measure) -> Estimate:
    """Without its interval where that would be far too narrow; see `floor_notes`."""
    floor = measure.lowest_trusted_mean
    near_floor = floor is not None and (found.mean or 0) < floor
    return replace(found, low=None, high=None) if near_floor else found


def floor_notes(measures: Measures) -> list[str]:
    return [
        f"A mean {name} under {measure.lowest_trusted_mean} has no interval, as it rests on rare "
        "high values that the topics at hand may lack."
        for name, measure in measures.items()
        if measure.lowest_trusted_mean is not None
    ]


def topic_mean(
    values: Iterable[tuple[Score, float | None]], units: Callable[[int], int] = lambda _: 1
) -> Estimate:
    """A topic counts once, however many values it has, and weighs its `units`. None is left out."""
    rows = [(score, value) for score, value in values if value is not None]
    sizes = Counter(score.topic for score, _ in rows)
    weights = [units(len(score.order)) / sizes[score.topic] for score, _ in rows]
    found = estimate([value for _, value in rows], [score.group for score, _ in rows], weights)
    return replace(found, count=len(sizes))


def summarise(system: str, cases: Iterable[Case], scorer: Scorer, method: str = "") -> Summary:
    """`method` is the built-in one that the system is, if any."""
    cases, scores, left_out = list(cases), [], Counter[str]()
    maximised = [n for n, each in scorer.measures.items() if method and each.maximised_by == method]
    rows = scorer.table([(c.topic, c.order or (), c.references) for c in cases])
    for (topic, group, order, references, for_chance), row in zip(
        cases, rows.tolist(), strict=True
    ):
        if not order:
            left_out["the system gave no order"] += 1
            continue
        values = {name: v for name, v in scorer.by_name(row).items() if name not in maximised}
        if len(values) < len(scorer.measures):
            left_out.update(scorer.why_no_value((topic, order, references), values))
        if values:
            chance = partial(scorer.chance, topic, for_chance or references)
            scores.append(Score(topic.id, group, order, references, values, chance))
    return Summary(system, scorer.measures, scores, left_out, maximised)


def summarise_methods(
    corpus: Corpus,
    outcomes: Sequence[Outcome],
    scorer: Scorer | None = None,
    built_in: Mapping[str, str] | None = None,
    groups: Mapping[str, int] | None = None,
) -> list[Summary]:
    """A topic for which a system has no outcome counts as one that it gave no order for.

    `built_in` says which method a system is, where it has another name.
    """
    scorer, built_in = scorer or Scorer(), built_in or {}
    groups = groups or groups_by_topic(corpus.topics)
    orders = {(outcome.method, outcome.topic): outcome.order for outcome in outcomes}

    def cases(system: str) -> Iterable[Case]:
        for t in corpus.topics:
            yield Case(t, groups[t.id], orders.get((system, t.id)), corpus.reference_orders(t))

    systems = dict.fromkeys(outcome.method for outcome in outcomes)
    return [summarise(s, cases(s), scorer, built_in.get(s, s)) for s in systems]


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
