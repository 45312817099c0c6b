"""Which references and grades count, and which systems are credited with them."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property
from hashlib import sha256

import pandas as pd

from sentorder.errors import InputError
from sentorder.experiment.given import HUMAN, MODEL, YOURS
from sentorder.experiment.outcome import Outcome
from sentorder.experiment.signature import origin_parts, references_part
from sentorder.grades import SCORES
from sentorder.origins import Mix, beside_visitors
from sentorder.report.material import Material
from sentorder.report.selection import Selection
from sentorder.version import __version__
from sentorder.wording import counted, joined, listed

REFERENCES = {"human": HUMAN, "model": MODEL, "visitor": YOURS}


class Attribution:
    """`study` is the whole; all else holds only what `selection` keeps."""

    def __init__(self, study: Material, selection: Selection | None = None) -> None:
        self.study, self.selection = study, selection or Selection()
        self.combine = self.selection.combine
        self.origins = beside_visitors(self.selection.origins, study.people["origin"])
        self.has_visitors = "visitor" in set(study.people["origin"])
        self._refuse_the_unknown()
        self.reference_mix = study.corpus.mix(self.origins)
        whole = study.corpus.unpooled(self.origins)
        wanted = set(self.selection.topics)
        self.topics = {t.id: t for t in whole.topics if not wanted or t.id in wanted}
        references = {name: whole.references[name] for name in self.topics}
        self.corpus = replace(whole, topics=tuple(self.topics.values()), references=references)
        self.orders = {name: whole.reference_orders(t) for name, t in self.topics.items()}

    def _refuse_the_unknown(self) -> None:
        study, chosen = self.study, self.selection
        for what, asked, known in (
            (
                "orderings by",
                chosen.systems,
                {*REFERENCES.values(), *study.outputs["system"].unique()},
            ),
            ("topic", chosen.topics, study.corpus.references),
            ("round", chosen.rounds, study.rounds),
        ):
            if unknown := [each for each in asked if each not in known]:
                raise InputError(f"the study has no {what} {listed(unknown)}")

    @cached_property
    def _texts_on_these_topics(self) -> list[int]:
        return [text for text, item in self.study.orderings.items() if item.topic in self.topics]

    def _on_these_topics(self, rows: pd.DataFrame) -> pd.DataFrame:
        if not self.selection.topics:
            return rows
        return rows[rows["text"].isin(self._texts_on_these_topics)]

    def _in_these_rounds(self, rows: pd.DataFrame) -> pd.DataFrame:
        return rows[rows["round"].isin(self.selection.rounds or self.study.rounds)]

    def _of_these_systems(self, rows: pd.DataFrame) -> pd.DataFrame:
        return rows[rows["system"].isin(self.selection.systems)] if self.selection.systems else rows

    @cached_property
    def references(self) -> pd.DataFrame:
        """Every one that was given, with its person. Those that `count` are scored against."""
        rows = self.study.references.join(self.study.people, on="person")
        kept = (rows["origin"] == "model").map(self.reference_mix.keeps).astype(bool)
        stands = rows["current"] & (rows["exclusion"] == "")
        system = rows["origin"].map(REFERENCES)
        return self._on_these_topics(
            rows.assign(system=system, stands=stands, counts=stands & kept)
        )

    @cached_property
    def _given(self) -> pd.DataFrame:
        """The grades of the chosen topics, judges and rounds, with their judges."""
        rows = self._on_these_topics(self.study.grades).join(self.study.people, on="judge")
        if self.selection.judges:
            rows = rows[rows["judge"].isin(self.selection.judges)]
        if self.selection.rounds:
            rows = rows[rows.index.isin(self._in_these_rounds(self.study.round_grades)["grade"])]
        return rows.assign(score=rows["grade"].map(SCORES).astype(float))

    @cached_property
    def _disowned(self) -> set[int]:
        """Graded orderings that only excluded people made."""
        excluded = self.references["exclusion"] != ""
        theirs, others = (set(self.references["text"][rows]) for rows in (excluded, ~excluded))
        theirs -= others
        return theirs and (theirs & set(self._given["text"])) - set(self.study.outputs["text"])

    @cached_property
    def of_any_origin(self) -> pd.DataFrame:
        """The grades that count, were people and models pooled."""
        rows = self._given
        rows = rows[(rows["exclusion"] == "") & ~rows["text"].isin(self._disowned)]
        return rows[rows["text"].isin(self.credits["text"])] if self.selection.systems else rows

    @cached_property
    def grade_mix(self) -> Mix:
        return Mix.of(self.of_any_origin["origin"] == "model", self.origins)

    @cached_property
    def grades(self) -> pd.DataFrame:
        rows, counting = self.of_any_origin, self.grade_mix.counting
        return rows[((rows["origin"] == "model") == (counting == "model")) | (counting == "all")]

    @property
    def why_no_grade(self) -> str:
        if self.selection.narrows and len(self.study.grades):
            return "No grade matches the filter. Widen it, or choose Everything."
        return "There is no grade yet. The figures appear with the first."

    @cached_property
    def _entered(self) -> pd.DataFrame:
        """The outputs that the chosen rounds froze, the later ones last."""
        entries = self._on_these_topics(self._in_these_rounds(self.study.entries))
        made = self.study.outputs[["system", "topic"]]
        return entries.join(made, on="output", how="inner").sort_values("output", kind="stable")

    @cached_property
    def all_credits(self) -> pd.DataFrame:
        """Each system's orderings that were put before the judges, whichever systems are shown.

        An order that happens to be another's on a topic or two must not bring a system in. So it
        takes a grade in that round, or one for every ordering that the system has there.
        """
        entries, text_of = self._in_these_rounds(self.study.entries), self.study.grades["text"]
        theirs = self.references.loc[self.references["stands"], ["system", "text"]]
        theirs = entries[entries["output"] == 0].merge(theirs, on="text")
        graded = self.study.round_grades.join(text_of, on="grade", how="inner")
        anew = graded.groupby(["round", "text"])["given_there"].any()

        def before_the_judges(rows: pd.DataFrame) -> pd.DataFrame:
            rows = rows.join(anew, on=["round", "text"]).reset_index(drop=True)
            has, is_new = rows["given_there"].notna(), rows["given_there"].eq(True)
            entry = [rows["round"], rows["system"]]
            begun = is_new.groupby(entry).transform("any") | has.groupby(entry).transform("all")
            return rows[begun & (has | ~rows["text"].isin(text_of))]

        made = before_the_judges(self._entered).drop_duplicates(["system", "topic"], keep="last")
        both = pd.concat([made, before_the_judges(theirs)])[["system", "text"]]
        return both.drop_duplicates().reset_index(drop=True)

    @cached_property
    def credits(self) -> pd.DataFrame:
        return self._of_these_systems(self.all_credits)

    @cached_property
    def makers(self) -> dict[int, list[str]]:
        """An ordering that was replaced after it was graded has none."""
        found = defaultdict(list)
        for system, text in zip(
            *(self.all_credits[c].tolist() for c in ("system", "text")), strict=True
        ):
            found[text].append(system)
        return dict(found)

    @cached_property
    def outputs(self) -> pd.DataFrame:
        """What the measures score: each method's latest, or what the chosen rounds froze."""
        rows = self.study.outputs
        if self.selection.rounds:
            rows = rows.loc[
                self._entered.drop_duplicates(["system", "topic"], keep="last")["output"]
            ]
        else:
            rows = rows[rows["current"] & rows["topic"].isin(self.topics)]
        return self._of_these_systems(rows)

    @property
    def outcomes(self) -> list[Outcome]:
        return list(self.outputs["outcome"])

    @cached_property
    def methods(self) -> list[str]:
        return list(self.outputs.loc[self.outputs["text"] > 0, "system"].unique())

    @property
    def own_notice(self) -> str:
        """Whose answers count, where the study's notice does not say so already."""
        is_said = "model-labelled" in self.corpus.notice
        mixes = {"reference": self.reference_mix, "grade": self.grade_mix}
        told = (mix.notice(n) for n, mix in mixes.items() if mix.counting == "all" or not is_said)
        return " ".join(filter(None, told))

    @property
    def notice(self) -> str:
        """What must stand beside every figure, in whatever file."""
        return f"{self.corpus.notice} {self.own_notice}".strip()

    @cached_property
    def caveats(self) -> list[str]:
        """What holds for every figure."""
        caveats = [
            self.selection.described(self.study),
            self._exclusions(),
        ]
        if not self.has_visitors:  # their answers are shown beside
            caveats += [self.reference_mix.left_out("reference"), self.grade_mix.left_out("grade")]
        if self._disowned:
            theirs = counted(len(self._disowned), "ordering")
            caveats.append(f"Grades of an excluded person's references are left out too: {theirs}.")
        return list(filter(None, [*caveats, *self._replacements()]))

    def _exclusions(self) -> str:
        reasons = Counter(filter(None, self.study.people["exclusion"]))
        if not reasons:
            return ""
        references, grades = (
            int((rows["exclusion"] != "").sum())
            for rows in (self.references[self.references["current"]], self._given)
        )
        why = "; ".join(f"{reason} ({count})" for reason, count in reasons.items())
        return (
            f"Excluded: {counted(reasons.total(), 'person', 'people')}, with "
            f"{counted(references, 'reference')} and {counted(grades, 'grade')}. Reasons: {why}."
        )

    def _replacements(self) -> list[str]:
        caveats, graded = [], self.grades["text"]
        if unowned := graded[~graded.isin(self.all_credits["text"])].nunique():
            caveats.append(
                f"Replaced since grading: {counted(unowned, 'ordering')}. Their grades count for "
                "the measures and for agreement, and for no method; choose their round to see it "
                "as it was."
            )
        made = self.credits[self.credits["text"].isin(graded)]
        made = made[~made["system"].isin(REFERENCES.values())]
        latest = pd.MultiIndex.from_frame(self.outputs[["system", "text"]])
        if len(older := made[~pd.MultiIndex.from_frame(made).isin(latest)]):
            caveats.append(
                f"The grades of {joined(list(older['system'].unique()))} include "
                f"{counted(len(older), 'ordering')} from before the latest run, whose own have "
                "not been graded."
            )
        return caveats

    @cached_property
    def signature(self) -> str:
        """How the orderings were scored, then how each run made them."""
        graded = self.grades[["text", "judge", "score"]].sort_values(["text", "judge"])
        mark = sha256(graded.to_numpy("<f8").tobytes()).hexdigest()[:6]
        parts = [
            f"sentorder:{__version__}",
            self.selection.signature,
            *origin_parts([self.corpus]),
            references_part(self.corpus),
            f"grades:{len(graded)}@{mark}",
        ]
        if (origin := self.grade_mix.counting) != "human":
            parts.append(f"judged-by:{origin}")
        if excluded := int((self.study.people["exclusion"] != "").sum()):
            parts.append(f"excluded:{excluded}")
        runs = (f"[run {run}: {self.study.runs[run]}]" for run in self.outputs["run"].unique())
        return " ".join(["|".join(parts), *runs])
