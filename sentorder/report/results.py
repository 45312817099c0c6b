"""A study's orderings with their scores and grades."""

from collections import Counter, defaultdict
from functools import cached_property
from statistics import fmean

import numpy as np
import pandas as pd

from sentorder.experiment.folds import groups_by_topic, unordered_groups
from sentorder.experiment.outcome import outcome_remarks
from sentorder.experiment.scores import (
    Case,
    Summary,
    summarise,
    summarise_methods,
    summary_remarks,
)
from sentorder.grades import SCORES
from sentorder.metrics import MEASURES, chance_level, measure_all
from sentorder.report.attribution import REFERENCES
from sentorder.report.provenance import Provenance
from sentorder.report.verdicts import Scale, Verdicts
from sentorder.stats.undefined import Undefined
from sentorder.wording import counted

Orders = list[tuple[str, ...]]
GRADE = Scale("grade", 0.25, 1, {score: word for word, score in SCORES.items()})
MOST_TOPICS_FOR_CHANCE = 60


def each_held_out(references: Orders) -> list[Orders]:
    return [references[:n] + references[n + 1 :] for n in range(len(references))]


class Results(Provenance):
    """Adds the measures."""

    @cached_property
    def groups(self) -> dict[str, int]:
        return groups_by_topic(self.study.corpus)

    @cached_property
    def verdicts(self) -> Verdicts:
        return Verdicts(
            self.grades,
            self.texts,
            self.credits,
            GRADE,
            MEASURES,
            REFERENCES.values(),
            system_noun="method",
            text_noun="ordering",
            no_grade=Undefined(self.why_no_grade),
            no_value=Undefined("no graded ordering has a reference to be measured against"),
        )

    @cached_property
    def method_summaries(self) -> list[Summary]:
        return summarise_methods(self.corpus, self.outcomes, self.combine, self.groups)

    @cached_property
    def held_out_summaries(self) -> list[Summary]:
        """The methods on an annotator's terms: against all references but one, each in turn."""
        cases: dict[str, list[Case]] = {outcome.method: [] for outcome in self.outcomes}
        for o in self.outcomes:
            if len(self.orders[o.topic]) > 1:
                kept = each_held_out(self.orders[o.topic])
                cases[o.method] += [Case(o.topic, self.groups[o.topic], o.order, k) for k in kept]
        return [summarise(method, found, self.combine) for method, found in cases.items()]

    @cached_property
    def ceiling(self) -> Summary:
        """Each reference against the others."""
        cases = (
            Case(topic, self.groups[topic], order, others)
            for topic, orders in self.orders.items()
            for order, others in zip(orders, each_held_out(orders), strict=True)
        )
        by_people = self.reference_mix.counting == "human"
        name = "human ceiling" if by_people else "ceiling (model references)"
        return summarise(name, cases, self.combine)

    def scores(self, name: str) -> dict[str, dict[str, float]]:
        """One measure, by method and topic."""
        held_out = self.selection.hold_out
        table = {}
        for summary in self.held_out_summaries if held_out else self.method_summaries:
            found = defaultdict(list)
            for score in summary.scores:
                found[score.topic].append(score.values[name])
            table[summary.system] = {topic: fmean(values) for topic, values in found.items()}
        return table

    @cached_property
    def texts(self) -> pd.DataFrame:
        """Each graded ordering once, whoever arrived at it; NaN without a reference."""
        against, items = self._against, self.study.orderings
        groups = unordered_groups(self.study.corpus.topics)
        cases = [(items[text].order, each) for text, sets in against.items() for each in sets]
        owners = [text for text, sets in against.items() for _ in sets]
        values = pd.DataFrame(measure_all(cases, self.combine), owners, list(MEASURES))
        texts = values.groupby(level=0).mean().round(12).reindex(pd.Index(against, dtype=int))
        return texts.assign(
            topic=[items[text].topic for text in against],
            group=[groups[items[text].topic] for text in against],
            references=[len(sets[0]) if sets else 0 for sets in against.values()],
            is_reference=texts.index.isin(self.references["text"][self.references["counts"]]),
        )

    @cached_property
    def _against(self) -> dict[int, list[Orders]]:
        """The sets of references that each graded ordering is scored against."""
        made = set(self.all_credits["text"][~self.all_credits["system"].isin(REFERENCES.values())])
        rows = self.references.sort_values("counts", kind="stable")
        author = dict(zip(rows["text"].tolist(), rows["person"].tolist(), strict=True))
        rows = self.references[self.references["counts"]]
        own: dict[str, dict[int, tuple[str, ...]]] = defaultdict(dict)
        for text, person in zip(rows["text"].tolist(), rows["person"].tolist(), strict=True):
            own[self.study.orderings[text].topic][person] = self.study.orderings[text].order

        def sets(text: int) -> list[Orders]:
            topic, order = self.study.orderings[text]
            given = own[topic] if len(order) > 1 else {}
            # A reference is never scored against its author's; a method that matches has earned it.
            if text not in made and author.get(text) in given:
                return [[other for person, other in given.items() if person != author[text]]]
            everyone = list(given.values())
            return each_held_out(everyone) if self.selection.hold_out else [everyone]

        graded = np.unique(self.grades["text"]).tolist()
        return {text: list(filter(None, sets(text))) for text in graded}

    @cached_property
    def unplotted(self) -> list[str]:
        why = Counter(
            "the one reference cannot be held out"
            if self.selection.hold_out and self.orders[topic]
            else "there is no reference to compare with"
            for topic in self.texts["topic"][self.texts["references"] == 0]
        )
        why["there is no grade yet"] = self.ungraded["text"].nunique()
        return [
            f"{counted(n, 'ordering')} not plotted, as {reason}." for reason, n in why.items() if n
        ]

    @cached_property
    def guides(self) -> dict[str, dict[str, float]]:
        """By measure: chance over the plotted orderings, and the ceiling if they all have one."""
        plotted = self.texts["topic"][self.texts["references"] > 0]
        topics = plotted.unique()
        some = plotted.index[
            plotted.isin(topics[:: -(-len(topics) // MOST_TOPICS_FOR_CHANCE) or 1])
        ]
        chance = [
            (text, chance_level(references, self.combine))
            for text in some
            for references in self._against[text]
        ]
        levels = {"chance": _mean_of_means(chance)}
        if self.selection.hold_out:
            own = pd.DataFrame([{"topic": s.topic, **s.values} for s in self.ceiling.scores])
            if len(own) and set(topics) <= set(own["topic"]):
                levels["ceiling"] = own.groupby("topic").mean().loc[plotted].mean()
        return pd.DataFrame(levels, list(MEASURES)).to_dict("index")  # type: ignore[no-any-return]

    @cached_property
    def remarks(self) -> list[str]:
        """What the methods' scores leave out or assume."""
        return [*summary_remarks(self.method_summaries), *outcome_remarks(self.outcomes)]


def _mean_of_means(rows: list[tuple[int, dict[str, float]]]) -> pd.Series:
    table = pd.DataFrame([values for _, values in rows], [key for key, _ in rows], list(MEASURES))
    return table.groupby(level=0).mean().mean()
