"""Every experiment of the two papers, from one run of each method."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sentorder.errors import InputError
from sentorder.experiment.design import Design
from sentorder.experiment.outcome import Outcome
from sentorder.experiment.run import run_methods
from sentorder.experiment.scores import Summary, topic_mean
from sentorder.experiment.trials import check_trial, grid
from sentorder.jobs import Progress
from sentorder.metrics import kendall_tau
from sentorder.orderers import FIRST_PAPER, SECOND_PAPER, make_orderers, method
from sentorder.orderers.shared.criteria import CRITERIA
from sentorder.stats.bootstrap import Estimate
from sentorder.stats.undefined import Undefined
from sentorder.table import Table

PAPERS_METHODS = tuple(dict.fromkeys([*FIRST_PAPER, *SECOND_PAPER]))
FULL = "agglomerative"
WITHOUT = {criterion: method(FULL, without=criterion).name for criterion in CRITERIA}


@dataclass(frozen=True, eq=False)
class Replication:
    """`refused` says why each method that was not run was not."""

    design: Design
    outcomes: Sequence[Outcome]
    refused: dict[str, Undefined]
    grid: Table | Undefined

    @cached_property
    def _summaries(self) -> dict[str, Summary]:
        return {summary.system: summary for summary in self.design.summaries(self.outcomes)}

    def summaries(self, names: Iterable[str]) -> list[Summary]:
        """Of those that have a score."""
        return [self._summaries[name] for name in names if not self.why_unscored(name)]

    def why_unscored(self, name: str) -> Undefined | None:
        if name in self.refused:
            return self.refused[name]
        if self._summaries[name].scores:
            return None
        failures = (o.failure for o in self.outcomes if o.method == name and o.failure)
        reason = next(failures, "") or next(iter(self._summaries[name].left_out))
        return Undefined(f"a method has no score, as {reason}")

    def signed(self, table: Table, names: Iterable[str]) -> Table:
        """With the signature and the notes of these methods alone."""
        if not (run := [name for name in names if name not in self.refused]):
            return table
        design = replace(self.design, orderers=make_orderers(run))
        outcomes = [outcome for outcome in self.outcomes if outcome.method in run]
        return design.signed(table, outcomes, self.summaries(run))

    def first_given(self, summary: Summary) -> Estimate:
        """Tau when the method is told each reference's first sentence."""
        started = {o.topic: o.started for o in self.outcomes if o.method == summary.system}
        return topic_mean(
            (score, kendall_tau(started[score.topic][reference[0]], *score.references))
            for score in summary.scores
            for reference in score.references
        )

    def change(self, summary: Summary, measure: str) -> Estimate:
        """Against the model with all four criteria, topic by topic."""
        full = {score.topic: score.values[measure] for score in self._summaries[FULL].scores}
        shared = (score for score in summary.scores if score.topic in full)
        return topic_mean((score, score.values[measure] - full[score.topic]) for score in shared)


def _refusal(trial: str, design: Design) -> Undefined | None:
    try:
        check_trial(trial, design)
    except InputError as error:
        return Undefined(str(error))
    return None


def replicate(design: Design, progress: Progress) -> Replication:
    """The design's methods are `PAPERS_METHODS`."""
    if not any(design.corpus.references.values()):
        why = Undefined("no topic has a reference")
        return Replication(
            design, [], dict.fromkeys([*PAPERS_METHODS, *WITHOUT.values()], why), why
        )
    no_ablation = _refusal("ablation", design)
    refused = dict.fromkeys(WITHOUT.values(), no_ablation) if no_ablation else {}
    ablated = [] if no_ablation else make_orderers(WITHOUT.values())
    whole = replace(design, orderers=[*design.orderers, *ablated])
    outcomes = run_methods(whole, progress, first_given=True)
    by_setting = _refusal("grid", design) or grid(
        design, lambda done, total, stage: progress(done, total, f"{stage} at each θ and w")
    )
    return Replication(design, outcomes, refused, by_setting)
