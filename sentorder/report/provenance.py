"""What must be said beside a study's figures: whose answers count, and what is left out."""

from collections import Counter
from functools import cached_property
from hashlib import sha256

import pandas as pd

from sentorder.experiment.signature import origin_parts, references_part
from sentorder.orderers import MODEL
from sentorder.report.attribution import REFERENCES, Attribution
from sentorder.version import __version__
from sentorder.wording import counted, joined


class Provenance(Attribution):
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
            references = self.reference_mix.left_out("reference")
            if self.reference_mix.counting == "human" and MODEL in set(self.credits["system"]):
                references += " Those that the judges graded stand as a system of their own."
            caveats += [references, self.grade_mix.left_out("grade")]
        if self.disowned:
            theirs = counted(len(self.disowned), "ordering")
            caveats.append(f"Grades of an excluded person's references are left out too: {theirs}.")
        return list(filter(None, [*caveats, *self._replacements()]))

    def _exclusions(self) -> str:
        reasons = Counter(filter(None, self.study.people["exclusion"]))
        if not reasons:
            return ""
        references, grades = (
            int((rows["exclusion"] != "").sum())
            for rows in (self.references[self.references["current"]], self.given)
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
                f"Graded, but counting for no method: {counted(unowned, 'ordering')}, as later "
                "ones took their place or no round of theirs is shown. They count for the measures "
                "and for agreement."
            )
        made = self.credits[["system", "text"]].drop_duplicates()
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
