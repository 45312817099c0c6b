"""The texts and orders that a study has for a room, and the choice of the next."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.grouping import grouped
from sentorder.measures.base import Ids
from sentorder.orderers import SPREAD
from sentorder.questions import PAPERS_QUESTION, Question
from sentorder.report.material import Item
from sentorder.report.results import Results
from sentorder.report.room.step import Kind, Offer, Step

_MOST_SENTENCES = 9  # that still make big type
_PULL = 4  # how much likelier a good text is for each bad one that the room has had too many


class Text(NamedTuple):
    """`value` is by the study's first measure, and `grades` are the study's own, by label."""

    makers: tuple[str, ...]
    value: float | None
    grades: Mapping[str, int]


@dataclass(frozen=True)
class TopicEntry:
    title: str
    language: str
    size: int
    references: list[Ids]
    methods: dict[str, Ids] = field(default_factory=dict)


@dataclass(frozen=True)
class Programme:
    """Plain data, so that a job can make it and the server keep it."""

    question: Question
    topics: Mapping[str, TopicEntry]
    texts: Mapping[Item, Text]
    measure: str
    range: tuple[float, float] | None
    higher_is_better: bool
    grades_by: str
    references_by: str
    notice: str

    def mean(self, grades: Mapping[str, int]) -> float | None:
        scores = [self.question.scores[label] for label in Counter(grades).elements()]
        return fmean(scores) if scores else None

    def offer(self, kind: Kind, topic: str, earlier: Sequence[Step], chance: Random) -> Offer:
        """Of that topic or, with none, of one that the room has seen least."""
        if kind == "ordering":
            names = [name for name in self.topics if topic in ("", name)]
            if not names:
                raise InputError("There is no such topic with two sentences or more.")
            name = chance.choice(self._freshest(names, earlier))
            return Offer(kind, name, (), (), self.question)
        items = [item for item in self.texts if topic in ("", item.topic)]
        if not items:
            raise InputError("There is no text to grade here until a method has been run.")
        item = self._text_among(items, earlier, chance)
        return Offer(kind, *item, self.texts[item].makers, self.question)

    def _text_among(self, items: list[Item], earlier: Sequence[Step], chance: Random) -> Item:
        """Good and bad ones even out, but by chance, so that the last gives none away."""
        shown = [Item(step.topic.id, step.order) for step in earlier if step.kind == "grading"]
        good = self._good_ones()
        items = [item for item in items if item not in shown] or items
        excess = sum(1 if item in good else -1 for item in shown[-8:])
        wants_good = chance.random() < 1 / (1 + _PULL**excess)
        items = [item for item in items if (item in good) == wants_good] or items
        fresh = set(self._freshest([item.topic for item in items], earlier))
        items = [item for item in items if item.topic in fresh]
        # A reveal is at its best with a method to name.
        weights = [1 if self.texts[item].makers in ((), (SPREAD,)) else 4 for item in items]
        return chance.choices(items, weights)[0]

    def _good_ones(self) -> set[Item]:
        """Graded above the middle of the scale or, with no grade, measured above the median."""
        scores, sign = self.question.scores.values(), 1 if self.higher_is_better else -1
        middle = (min(scores) + max(scores)) / 2
        usual = median([t.value for t in self.texts.values() if t.value is not None] or [0])

        def is_good(text: Text) -> bool:
            if (mean := self.mean(text.grades)) is not None:
                return mean > middle
            return text.value is not None and sign * (text.value - usual) > 0

        return {item for item, text in self.texts.items() if is_good(text)}

    def _freshest(self, names: list[str], earlier: Sequence[Step]) -> list[str]:
        """The least seen. A long topic, or one in another language, counts as seen already."""
        main = Counter(topic.language for topic in self.topics.values()).most_common(1)[0][0]
        seen = Counter(step.topic.id for step in earlier)
        for name, topic in self.topics.items():
            seen[name] += (topic.size > _MOST_SENTENCES) + 2 * (topic.language != main)
        least = min(seen[name] for name in names)
        return [name for name in names if seen[name] == least]


def programme_of(results: Results) -> Programme:
    """The grades of a ranking are on no scale, so the room then has the paper's, and them not."""
    topics = {
        name: TopicEntry(topic.title or name, topic.language, size, results.orders[name])
        for name, topic in results.topics.items()
        if (size := len(topic.sentences)) > 1
    }
    for outcome in results.outcomes:
        if outcome.order and outcome.topic in topics:
            topics[outcome.topic].methods[outcome.method] = outcome.order
    measure = next(iter(results.measures.values()))
    graded = {} if results.question.ranks else _graded(results, measure.name)
    texts = {item: text for item, text in graded.items() if item.topic in topics}
    covered = {item.topic for item in texts}
    made = grouped(
        (Item(name, order), method)
        for name, topic in topics.items()
        for method, order in topic.methods.items()
        if name not in covered
    )
    cases = [(results.topics[name], order, results.orders[name]) for name, order in made]
    for (item, makers), row in zip(made.items(), results.scorer.table(cases), strict=True):
        is_aimed_at = measure.maximised_by in (results.study.built_in.get(m) for m in makers)
        texts[item] = Text(tuple(makers), None if is_aimed_at else _number(row[0]), {})
    return Programme(
        PAPERS_QUESTION if results.question.ranks else results.question,
        topics,
        texts,
        measure.label,
        measure.range if measure.fills_range else None,
        measure.sign > 0,
        results.grade_mix.counting,
        results.reference_mix.counting,
        results.notice,
    )


def _graded(results: Results, measure: str) -> dict[Item, Text]:
    grades = grouped(zip(results.grades["text"].tolist(), results.grades["grade"], strict=True))
    values = results.texts[measure].to_dict()
    return {
        results.study.orderings[text]: Text(
            tuple(results.makers.get(text, ())), _number(values[text]), Counter(labels)
        )
        for text, labels in grades.items()
    }


def _number(value: float) -> float | None:
    return None if math.isnan(value) else float(value)
