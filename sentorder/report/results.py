"""A study's orderings with their scores and grades."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from math import ceil
from statistics import fmean

import numpy as np
import pandas as pd

from sentorder.experiment.folds import groups_by_topic, unordered_groups
from sentorder.experiment.outcome import outcome_remarks
from sentorder.experiment.scores import Case, Summary, summarise, summarise_methods, summary_remarks
from sentorder.experiment.signature import (
    analyzer_part,
    measures_parts,
    origin_parts,
    references_part,
)
from sentorder.measures import DEFAULT, PAPERS, chosen
from sentorder.measures.base import Ids, Measures
from sentorder.measures.reference_free import REFERENCE_FREE
from sentorder.measures.scoring import Scorer
from sentorder.metrics import NO_REFERENCE
from sentorder.questions import PAPERS_QUESTION
from sentorder.report.caveats import caveats
from sentorder.report.selected_answers import SelectedAnswers
from sentorder.report.verdicts import Scale, Verdicts
from sentorder.stats.undefined import Undefined
from sentorder.topic import digest
from sentorder.version import __version__
from sentorder.wording import counted

MOST_TOPICS_FOR_CHANCE = 60
MOST_HELD_OUT = 300  # each turn reads every other reference, so of more only some take one
_MOST_FOR_OWN_CHANCE = 50  # of more references, one is not worth thousands of orders drawn anew


def each_held_out(references: list[Ids]) -> dict[int, list[Ids]]:
    """The others, by the number of the one that is held out."""
    turns = range(0, len(references), ceil((len(references) / MOST_HELD_OUT) ** 2) or 1)
    return {n: references[:n] + references[n + 1 :] for n in turns}


class Results(SelectedAnswers):
    """The answers that count, with their measures, their statistics and their signature."""

    @cached_property
    def _as_stated(self) -> Scorer:
        """Usually the paper's or, with no reference, those that need none; and the study's own."""
        usual = PAPERS if any(self.orders.values()) else {m.name: m for m in REFERENCE_FREE}
        own = self.study.measures
        wanted = self.selection.measures or [DEFAULT]
        return Scorer(self.combine, chosen(wanted, {**usual, **own}, own))

    @cached_property
    def measures(self) -> Measures:
        """Where nobody has said which way is better, the grades do."""
        return {
            name: replace(each, higher_is_better=self.verdicts.direction(name) > 0)
            if each.higher_is_better is None
            else each
            for name, each in self._as_stated.measures.items()
        }

    @cached_property
    def scorer(self) -> Scorer:
        return replace(self._as_stated, measures=self.measures)

    @cached_property
    def groups(self) -> dict[str, int]:
        return groups_by_topic(self.study.corpus.topics)

    @cached_property
    def verdicts(self) -> Verdicts:
        return Verdicts(
            self.grades,
            self.texts,
            self.credits,
            Scale.of(self.question),
            self._as_stated.measures,
            list(self.reference_systems.values()),
            system_noun="method",
            text_noun="ordering",
            no_grade=Undefined(self.why_no_grade),
        )

    @cached_property
    def method_summaries(self) -> list[Summary]:
        built_in = self.study.built_in
        return summarise_methods(self.corpus, self.outcomes, self.scorer, built_in, self.groups)

    @cached_property
    def held_out_summaries(self) -> list[Summary]:
        """The methods on an annotator's terms: against all references but one, each in turn."""
        cases: dict[str, list[Case]] = {outcome.method: [] for outcome in self.outcomes}
        for o in (o for o in self.outcomes if len(self.orders[o.topic]) > 1):
            topic, group = self.topics[o.topic], self.groups[o.topic]
            kept = each_held_out(self.orders[o.topic]).values()
            cases[o.method] += [
                Case(topic, group, o.order, each, self._for_chance(o.topic, each)) for each in kept
            ]
        built_in = self.study.built_in
        return [summarise(s, own, self.scorer, built_in.get(s, s)) for s, own in cases.items()]

    def _for_chance(self, topic: str, references: list[Ids]) -> list[Ids]:
        return self.orders[topic] if len(references) > _MOST_FOR_OWN_CHANCE else references

    @cached_property
    def ceiling(self) -> Summary:
        """Each reference against the others."""
        cases = (
            Case(self.topics[topic], self.groups[topic], orders[n], others)
            for topic, orders in self.orders.items()
            for n, others in each_held_out(orders).items()
        )
        by_people = self.reference_mix.counting == "human"
        name = "human ceiling" if by_people else "ceiling (model references)"
        return summarise(name, cases, self.scorer)

    def scores(self, name: str) -> dict[str, dict[str, float]]:
        """One measure, by method and topic, best method first."""
        found: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for s in self.held_out_summaries if self.selection.hold_out else self.method_summaries:
            for score in (score for score in s.scores if name in score.values):
                found[s.system][score.topic].append(score.values[name])
        means = {method: {t: fmean(v) for t, v in own.items()} for method, own in found.items()}
        sign = self.measures[name].sign
        return dict(sorted(means.items(), key=lambda each: -sign * fmean(each[1].values())))

    @cached_property
    def texts(self) -> pd.DataFrame:
        """Each graded ordering once, whoever arrived at it; NaN where a measure has no number."""
        against, items = self._against, self.study.orderings
        groups = unordered_groups(self.study.corpus.topics)
        cases = [
            (self.topics[items[text].topic], items[text].order, references)
            for text, sets in against.items()
            for references in sets
        ]
        owners = pd.Index([text for text, sets in against.items() for _ in sets], dtype=int)
        scorer = self._as_stated
        values = pd.DataFrame(scorer.table(cases), owners, list(scorer.measures))
        texts = values.groupby(level=0).mean().map(lambda value: float(f"{value:.12g}"))
        for name, measure in scorer.measures.items():
            texts.loc[texts.index.isin(self._entered_by(measure.maximised_by)), name] = np.nan
        return texts.assign(
            topic=[items[text].topic for text in against],
            group=[groups[items[text].topic] for text in against],
            references=[len(sets[0]) for sets in against.values()],
            is_reference=texts.index.isin(self.references["text"][self.references["counts"]]),
        )

    def _entered_by(self, method: str) -> pd.Series:
        """The orderings that a built-in method put before the judges, under whatever name."""
        names = [system for system, each in self.study.built_in.items() if each == method]
        made = self.study.outputs[self.study.outputs["system"].isin(names)]
        return made["text"][made.index.isin(self.study.entries["output"])]

    @cached_property
    def plotted(self) -> pd.DataFrame:
        """The `texts` for which some measure has a number."""
        return self.texts.dropna(how="all", subset=list(self.measures))

    @cached_property
    def references_of(self) -> dict[int, list[Ids]]:
        """Those that each graded ordering may be set against, with none held out."""
        return {text: sets[0] for text, sets in self._reference_sets(hold_out=False).items()}

    @cached_property
    def _against(self) -> dict[int, list[list[Ids]]]:
        return self._reference_sets(hold_out=self.selection.hold_out)

    def _reference_sets(self, *, hold_out: bool) -> dict[int, list[list[Ids]]]:
        """The sets of references that each graded ordering is scored against; maybe one, empty."""
        theirs = self.all_credits["system"].isin(self.reference_systems.values())
        made = set(self.all_credits["text"][~theirs])
        rows = self.references.sort_values("counts", kind="stable")
        author = dict(zip(rows["text"].tolist(), rows["person"].tolist(), strict=True))
        rows = self.references[self.references["counts"]]
        own: dict[str, dict[int, Ids]] = defaultdict(dict)
        for text, person in zip(rows["text"].tolist(), rows["person"].tolist(), strict=True):
            own[self.study.orderings[text].topic][person] = self.study.orderings[text].order

        def sets(text: int) -> list[list[Ids]]:
            topic, order = self.study.orderings[text]
            given = own[topic] if len(order) > 1 else {}
            # A reference is never scored against its author's; a method that matches has earned it.
            if text not in made and author.get(text) in given:
                return [[other for person, other in given.items() if person != author[text]]]
            everyone = list(given.values())
            return list(each_held_out(everyone).values()) if hold_out else [everyone]

        return {text: sets(text) or [[]] for text in np.unique(self.grades["text"]).tolist()}

    @cached_property
    def unplotted(self) -> list[str]:
        why, values = Counter[str](), self.texts[list(self.measures)]
        for text, *row in values[values.isna().any(axis=1)].itertuples():
            topic, order = self.study.orderings[text]
            is_held = self.selection.hold_out and self.orders[topic]
            lacking = "the one reference cannot be held out" if is_held else NO_REFERENCE
            case = (self.topics[topic], order, self._against[text][0])
            why.update(self.scorer.why_no_value(case, self.scorer.by_name(row), lacking))
        why[f"there is no {self.question.noun} yet"] = self.ungraded["text"].nunique()
        return [
            f"{counted(n, 'ordering')} not plotted, as {reason}." for reason, n in why.items() if n
        ]

    @cached_property
    def guides(self) -> dict[str, dict[str, float]]:
        """By measure: chance over the plotted orderings, and the ceiling if they all have one."""
        topics, names = self.plotted["topic"], list(self.measures)
        step = -(-topics.nunique() // MOST_TOPICS_FOR_CHANCE) or 1
        some = topics[topics.isin(topics.unique()[::step])]
        drawn = [(text, each) for text in some.index for each in self._against[text]]
        levels = [
            self.scorer.chance(self.topics[some[text]], self._for_chance(some[text], each))
            for text, each in drawn
        ]
        chance = pd.DataFrame(levels, [text for text, _ in drawn], names).groupby(level=0).mean()
        own = self.ceiling.scores if self.selection.hold_out else []
        ceiling = pd.DataFrame([s.values for s in own], [s.topic for s in own], names, float)
        ceiling = ceiling.groupby(level=0).mean()

        def of(name: str) -> dict[str, float]:
            has = topics[self.plotted[name].notna()]
            found = {"chance": chance[name].reindex(has.index).mean()}
            if self.measures[name].needs_references:
                found["ceiling"] = ceiling[name].reindex(has).mean(skipna=False)
            return {guide: float(level) for guide, level in found.items() if pd.notna(level)}

        return {name: of(name) for name in names}

    @cached_property
    def remarks(self) -> list[str]:
        """What the methods' scores leave out or assume."""
        return [*summary_remarks(self.method_summaries), *outcome_remarks(self.outcomes)]

    @cached_property
    def caveats(self) -> list[str]:
        return list(filter(None, caveats(self)))

    @property
    def own_notice(self) -> str:
        """Whose answers count. The demo, which alone has visitors, says so in its own notice."""
        is_said = self.has_visitors and self.corpus.notice
        mixes = {"reference": self.reference_mix, "grade": self.grade_mix}
        told = (mix.notice(n) for n, mix in mixes.items() if mix.counting == "all" or not is_said)
        return " ".join(filter(None, told))

    @property
    def notice(self) -> str:
        """What must stand beside every figure, in whatever file."""
        return f"{self.corpus.notice} {self.own_notice}".strip()

    @cached_property
    def scoring_signature(self) -> str:
        graded = self.grades[["text", "judge", "score"]].sort_values(["text", "judge"])
        mark = sha256(graded.to_numpy("<f8").tobytes()).hexdigest()[:6]
        parts = [f"sentorder:{__version__}", self.selection.signature, *origin_parts([self.corpus])]
        parts += [references_part(self.corpus), f"grades:{len(graded)}@{mark}"]
        if (asked := self.question) != PAPERS_QUESTION:
            parts.append(f"question:{asked.id}@{digest([asked.wording, asked.levels])[:6]}")
        parts += measures_parts(self.measures)
        if any(measure.reads_words for measure in self.measures.values()):
            parts.append(analyzer_part(self.corpus))
        if (origin := self.grade_mix.counting) != "human":
            parts.append(f"judged-by:{origin}")
        if excluded := int((self.study.people["exclusion"] != "").sum()):
            parts.append(f"excluded:{excluded}")
        if self.study.withdrawn:
            parts.append(f"withdrawn:{len(self.study.withdrawn)}")
        if len(marked := self.grades[self.grades["gaps"].map(len) > 0]):
            marks = sorted(marked[["text", "judge", "gaps"]].to_numpy().tolist())
            parts.append(f"gaps:{marked['gaps'].map(len).sum()}@{digest(marks)[:6]}")
        return "|".join(parts)

    @property
    def signature(self) -> str:
        """How the orderings were scored, then how each run made them."""
        runs = (f"[run {run}: {self.study.runs[run]}]" for run in self.outputs["run"].unique())
        return " ".join([self.scoring_signature, *runs])
