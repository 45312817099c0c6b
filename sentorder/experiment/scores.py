"""From orders to each method's mean scores, with everything left out counted."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from sentorder.errors import UndefinedError
from sentorder.experiment.run import Outcome
from sentorder.metrics import MEASURES, Combine, Order, chance_level, measure
from sentorder.topic import Corpus
from sentorder.wording import counted, listed


@dataclass(frozen=True)
class Score:
    """One order's measures, and what a random order gets against the same references."""

    topic: str
    references: int
    values: Mapping[str, float]
    chance: Mapping[str, float]


@dataclass(frozen=True)
class Summary:
    """One system's scores. `left_out` counts the orders without a score, by reason."""

    system: str
    scores: Sequence[Score]
    left_out: Mapping[str, int]

    @property
    def topics(self) -> int:
        return len({score.topic for score in self.scores})

    @property
    def means(self) -> dict[str, float | None]:
        return _topic_means([(score.topic, score.values) for score in self.scores])

    @property
    def chance(self) -> dict[str, float | None]:
        return _topic_means([(score.topic, score.chance) for score in self.scores])


def _topic_means(rows: Sequence[tuple[str, Mapping[str, float]]]) -> dict[str, float | None]:
    """Each topic weighs the same, however many orders it has. None when there is no row."""
    sizes = Counter(topic for topic, _ in rows)
    weights = [1 / sizes[topic] for topic, _ in rows]
    return {
        name: fmean([values[name] for _, values in rows], weights) if rows else None
        for name in MEASURES
    }


def score(topic: str, order: Order, references: Sequence[Order], combine: Combine) -> Score:
    values = measure(order, references, combine)
    return Score(topic, len(references), values, chance_level(references, combine))


def summarise(
    system: str, cases: Iterable[tuple[str, Order | None, Sequence[Order]]], combine: Combine
) -> Summary:
    """Score each (topic, order, references); an order of None is a failure."""
    scores = []
    left_out: Counter[str] = Counter()
    for topic, order, references in cases:
        if order is None:
            left_out["the method gave no order"] += 1
            continue
        try:
            scores.append(score(topic, order, references, combine))
        except UndefinedError as error:
            left_out[str(error)] += 1
    return Summary(system, scores, left_out)


def summarise_methods(
    corpus: Corpus, outcomes: Sequence[Outcome], combine: Combine = "any"
) -> list[Summary]:
    references = {topic.id: corpus.reference_orders(topic) for topic in corpus.topics}
    return [
        summarise(
            method,
            [(o.topic, o.order, references[o.topic]) for o in outcomes if o.method == method],
            combine,
        )
        for method in dict.fromkeys(outcome.method for outcome in outcomes)
    ]


def outcome_remarks(outcomes: Iterable[Outcome]) -> list[str]:
    """A line for each distinct failure and note, with the topics that it concerns."""
    failures, notes = defaultdict(list), defaultdict(list)
    for outcome in outcomes:
        if outcome.failure:
            failures[outcome.method, outcome.failure].append(outcome.topic)
        for note in outcome.notes:
            notes[outcome.method, note].append(outcome.topic)
    return [
        f"{method} gave no order for {counted(len(topics), 'topic')} ({listed(topics, 3)}): {why}."
        for (method, why), topics in failures.items()
    ] + [
        f"{method}, {counted(len(topics), 'topic')}: {note}"
        for (method, note), topics in notes.items()
    ]
