"""The papers' experiments that run methods in a special way. Their orders are never graded."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sentorder.errors import InputError
from sentorder.experiment.design import Design
from sentorder.experiment.folds import make_folds
from sentorder.experiment.run import FEWEST_TRAINING_GROUPS, run_methods
from sentorder.experiment.scores import Summary, topic_mean
from sentorder.experiment.signature import data_hash
from sentorder.jobs import Progress
from sentorder.measures.papers import KENDALL
from sentorder.metrics import kendall_tau
from sentorder.orderers import Orderer
from sentorder.orderers.shared.criteria import CRITERIA
from sentorder.stats.bootstrap import Estimate
from sentorder.table import Table
from sentorder.topic import Corpus

# The axes of Figure 3 in Li et al.
THETAS = (0.2, 0.25, 0.3, 0.35, 0.4)
WEIGHTS = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
# The methods that a trial can be about, the usual one first.
STUDIED = {"ablation": ("agglomerative",), "grid": ("context", "context-wordnet")}
FULL_MODEL = "all four criteria"


def _varied(orderer: Orderer, **settings: Any) -> Orderer:
    return type(orderer)(**orderer.settings | settings)


def check_trial(name: str, design: Design) -> None:
    """Refuse a trial that could give no figure, before any work is done."""
    if name not in TRIALS:
        raise InputError(f"no experiment is called {name!r}; choose from {', '.join(TRIALS)}")
    if name == "grid":
        _development_data(design)
    if name == "ablation":
        tested, training = design.groups()
        source = design.train or design.corpus
        taught = frozenset(training[t.id] for t in source.topics if source.reference_orders(t))
        folds = make_folds(frozenset(tested.values()), taught, design.folds, design.seed)
        if (most := max(len(fold.train) for fold in folds)) < FEWEST_TRAINING_GROUPS:
            raise InputError(
                f"the ablation trains on references in {FEWEST_TRAINING_GROUPS} other groups of "
                f"topics, and this split leaves {most}"
            )


def _development_data(design: Design) -> Corpus:
    """The training file less whatever it shares with the corpus, or else the corpus itself."""
    if design.train is None:
        return design.corpus
    tested, training = design.groups()
    shared = set(tested.values())
    apart = tuple(topic for topic in design.train.topics if training[topic.id] not in shared)
    if not apart:
        raise InputError(
            "the grid needs development data, but every topic of the training file shares a group "
            "or a document with the topics to test"
        )
    return replace(design.train, topics=apart)


def ablation(design: Design, progress: Progress) -> Table:
    """Table 3 of Bollegala et al.: `agglomerative` without each criterion in turn."""
    design = design.narrowed_to(*STUDIED["ablation"])
    names = {FULL_MODEL: "", **{f"without {criterion}": criterion for criterion in CRITERIA}}
    variants = {row: _varied(design.orderers[0], without=name) for row, name in names.items()}
    outcomes = run_methods(design, progress, variants)
    summaries = design.summaries(outcomes)
    full = {score.topic: score.values[KENDALL.name] for score in summaries[0].with_references}

    def change(summary: Summary) -> Estimate:
        shared = (score for score in summary.scores if score.topic in full)
        return topic_mean((s, s.values[KENDALL.name] - full[s.topic]) for s in shared)

    means = {s.system: s.columns | {"Change in τ": change(s)} for s in summaries}
    table = Table.of_means("agglomerative with a criterion left out", means)
    return design.signed(table, outcomes, summaries)


def first_given(design: Design, progress: Progress) -> Table:
    """Section 5.2 of Li et al.: tau when a method is told the reference's first sentence."""
    outcomes = run_methods(design, progress, first_given=True)
    started = {(outcome.method, outcome.topic): outcome.started for outcome in outcomes}
    summaries = design.summaries(outcomes)

    def given(summary: Summary) -> Estimate:
        return topic_mean(
            (score, kendall_tau(order, *score.references, combine=design.combine))
            for score in summary.scores
            for reference in score.references
            for order in [started[summary.system, score.topic][reference[0]]]
        )

    means = {
        s.system: {"τ": s.estimates[KENDALL.name], "τ, first sentence given": given(s)}
        for s in summaries
    }
    note = (
        "A method that places one sentence after another goes on from the given one; any other "
        "has it moved to the front. Even a random order gains from that."
    )
    table = Table.of_means("With the first sentence given", means, [note])
    return design.signed(table, outcomes, summaries)


def grid(design: Design, progress: Progress) -> Table:
    """Figure 3 of Li et al.: context inference by theta and w, on the training file if any."""
    note = (
        "On the training file as development data, less any group of the topics to test."
        if design.train
        else "On these very topics: report a setting chosen here on other topics only."
    )
    design = design.narrowed_to(*STUDIED["grid"])
    beside = f"|apart-from:{data_hash(design.corpus)}" if design.train else ""
    design = replace(design, corpus=_development_data(design), train=None, folds=None)
    (method,) = design.orderers
    variants = {f"{t} {w}": _varied(method, theta=t, w=w) for t in THETAS for w in WEIGHTS}
    outcomes = run_methods(design, progress, variants)
    summaries = {s.system: s for s in design.summaries(outcomes)}
    means = {
        f"w = {w}": {f"θ = {t}": summaries[f"{t} {w}"].estimates[KENDALL.name] for t in THETAS}
        for w in WEIGHTS
    }
    # What a topic lacks is the same at every setting, so the paper's setting speaks for all.
    typical = [replace(o, method=method.name) for o in outcomes if o.method == "0.3 0.6"]
    table = Table.of_means(f"τ of {method.name} by θ and w", means, [note])
    table = design.signed(table, typical, [replace(summaries["0.3 0.6"], system=method.name)])
    return replace(table, signature=table.signature + beside)


def was_run_on(table: Table, corpus: Corpus) -> bool:
    """Whether a trial's signature names these topics and references as the ones to test."""
    fields = dict(field.partition(":")[::2] for field in table.signature.split("|"))
    return fields.get("apart-from", fields.get("data")) == data_hash(corpus)


TRIALS: dict[str, Callable[[Design, Progress], Table]] = {
    "ablation": ablation,
    "first-given": first_given,
    "grid": grid,
}
