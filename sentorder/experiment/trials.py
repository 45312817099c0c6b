"""The papers' experiments that run methods in a special way. Their orders are never graded."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from sentorder.experiment.outcome import Outcome, outcome_remarks
from sentorder.experiment.run import Progress, run_methods
from sentorder.experiment.scores import Summary, summarise_methods, summary_remarks, topic_mean
from sentorder.experiment.signature import run_signature
from sentorder.experiment.tables import Table
from sentorder.metrics import MEASURES, Combine, kendall_tau
from sentorder.orderers import Orderer, make_orderers
from sentorder.orderers.criteria import CRITERIA
from sentorder.topic import Corpus

# The axes of Figure 3 in Li et al.
THETAS = (0.2, 0.25, 0.3, 0.35, 0.4)
WEIGHTS = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
FULL_MODEL = "all four criteria"


@dataclass(frozen=True)
class Design:
    """Everything about an experiment that can change its figures, and `workers`, which cannot."""

    corpus: Corpus
    orderers: Sequence[Orderer]
    seed: int = 0
    folds: int | None = None
    train: Corpus | None = None
    combine: Combine = "any"
    workers: int | None = None

    def run(
        self,
        progress: Progress,
        variants: Mapping[str, Orderer] | None = None,
        *,
        first_given: bool = False,
    ) -> list[Outcome]:
        return run_methods(
            self.corpus,
            variants or self.orderers,
            seed=self.seed,
            folds=self.folds,
            train=self.train,
            first_given=first_given,
            workers=self.workers,
            progress=progress,
        )

    @property
    def signature(self) -> str:
        return run_signature(
            self.corpus, self.orderers, seed=self.seed, folds=self.folds, train=self.train
        )

    def narrowed_to(self, *names: str) -> "Design":
        """With only the first chosen method of these names, or else the first name's defaults."""
        chosen = [orderer for orderer in self.orderers if orderer.name in names]
        return replace(self, orderers=chosen[:1] or make_orderers(names[:1]))


def _varied(orderer: Orderer, **settings: object) -> Orderer:
    return type(orderer)(**orderer.settings | settings)


def _finished(
    table: Table, design: Design, outcomes: Sequence[Outcome], summaries: Sequence[Summary]
) -> Table:
    notes = [*table.notes, *outcome_remarks(outcomes), *summary_remarks(summaries)]
    return replace(table, notes=notes, signature=f"{design.signature}|combine:{design.combine}")


def ablation(design: Design, progress: Progress) -> Table:
    """Table 3 of Bollegala et al.: `agglomerative` without each criterion in turn."""
    design = design.narrowed_to("agglomerative")
    names = {FULL_MODEL: "", **{f"without {criterion}": criterion for criterion in CRITERIA}}
    variants = {row: _varied(design.orderers[0], without=name) for row, name in names.items()}
    outcomes = design.run(progress, variants)
    summaries = summarise_methods(design.corpus, outcomes, design.combine)
    full = {score.topic: score.values["kendall"] for score in summaries[0].scores}
    rows = {
        summary.system: {
            **{MEASURES[name]: found for name, found in summary.estimates.items()},
            "Change in τ": topic_mean(
                (s, s.values["kendall"] - full[s.topic]) for s in summary.scores if s.topic in full
            ),
        }
        for summary in summaries
    }
    return _finished(Table("Leaving a criterion out", rows), design, outcomes, summaries)


def first_given(design: Design, progress: Progress) -> Table:
    """Section 5.2 of Li et al.: tau when a method is told the reference's first sentence."""
    outcomes = design.run(progress, first_given=True)
    started = {(outcome.method, outcome.topic): outcome.started for outcome in outcomes}
    summaries = summarise_methods(design.corpus, outcomes, design.combine)
    rows = {
        summary.system: {
            "τ": summary.estimates["kendall"],
            "τ, first sentence given": topic_mean(
                (
                    score,
                    kendall_tau(
                        started[summary.system, score.topic][reference[0]],
                        *score.references,
                        combine=design.combine,
                    ),
                )
                for score in summary.scores
                for reference in score.references
            ),
        }
        for summary in summaries
    }
    note = (
        "A method that places one sentence after another goes on from the given one; any other "
        "has it moved to the front. Even a random order gains from that."
    )
    table = Table("With the first sentence given", rows, [note])
    return _finished(table, design, outcomes, summaries)


def grid(design: Design, progress: Progress) -> Table:
    """Figure 3 of Li et al.: context inference by theta and w, on the training file if any."""
    note = (
        "On the training file, as development data."
        if design.train
        else "On these very topics: report a setting chosen here on other topics only."
    )
    design = design.narrowed_to("context", "context-wordnet")
    design = replace(design, corpus=design.train or design.corpus, train=None, folds=None)
    (method,) = design.orderers
    variants = {f"{t} {w}": _varied(method, theta=t, w=w) for t in THETAS for w in WEIGHTS}
    outcomes = design.run(progress, variants)
    summaries = {s.system: s for s in summarise_methods(design.corpus, outcomes, design.combine)}
    rows = {
        f"w = {w}": {f"θ = {t}": summaries[f"{t} {w}"].estimates["kendall"] for t in THETAS}
        for w in WEIGHTS
    }
    # What a topic lacks is the same at every setting, so the paper's setting speaks for all.
    typical = [replace(o, method=method.name) for o in outcomes if o.method == "0.3 0.6"]
    table = Table(f"τ of {method.name} by θ and w", rows, [note])
    return _finished(table, design, typical, [replace(summaries["0.3 0.6"], system=method.name)])


TRIALS: dict[str, Callable[[Design, Progress], Table]] = {
    "ablation": ablation,
    "first-given": first_given,
    "grid": grid,
}
