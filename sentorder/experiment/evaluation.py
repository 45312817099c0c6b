"""Scoring methods against references, for the command and for Python."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import PositiveInt

from sentorder.arguments import checked
from sentorder.errors import InputError
from sentorder.experiment.cluster import on_cluster
from sentorder.experiment.design import Design
from sentorder.experiment.given import given_outcomes, given_signature
from sentorder.experiment.outcome import Outcome, outcome_remarks
from sentorder.experiment.run import run_methods
from sentorder.experiment.scores import Summary, summary_remarks
from sentorder.experiment.tables import TABLES
from sentorder.experiment.trials import TRIALS, check_trial
from sentorder.formats import choices_of, read_corpus, require_references
from sentorder.formats.sources import source_name
from sentorder.jobs import Progress, unwatched
from sentorder.lazy import pd
from sentorder.measures import DEFAULT, choices, chosen
from sentorder.measures.base import Measures
from sentorder.metrics import Combine
from sentorder.orderers import Methods, Orderer, each_of, make_orderers
from sentorder.origins import Origins
from sentorder.table import Table
from sentorder.topic import Corpus
from sentorder.wording import listed


@checked
def evaluate(
    topics: Any,
    methods: Any = None,
    *,
    train: Any = None,
    folds: int | None = None,
    orderings: Any = (),
    measures: Any = (),
    combine: Combine = "any",
    origin: Origins = "human",
    seed: int = 0,
    settings: Mapping[str, Any] | None = None,
    workers: PositiveInt | None = None,
    scheduler: str | None = None,
    **reading_options: Any,
) -> "pd.DataFrame":
    """Each method's mean scores, as `sentorder evaluate` gives them; by default all but neural.

    `measures` are added to the paper's three: names, "all", or your own functions.
    The signature is in `.attrs["signature"]`. Failures and notes come as warnings.
    """
    measures = chosen([DEFAULT, *choices(measures)])
    corpus = scorable(read_corpus(topics, **reading_options), source_name(topics), measures)
    if train is not None:
        train = require_references(read_corpus(train, **reading_options), source_name(train))
    given, notes = given_outcomes(orderings, corpus.topics, choices_of(**reading_options))
    orderers = orderers_beside(given, methods, settings)
    design = Design(corpus, orderers, seed, folds, train, combine, workers, origin, measures)
    with on_cluster(scheduler, workers):
        table, summaries, outcomes = evaluate_design(design, "measures", given, unwatched)
    notes += [design.notice, *outcome_remarks(outcomes), *summary_remarks(summaries)]
    for note in filter(None, notes):
        warnings.warn(note, stacklevel=3)
    index = pd.Index([summary.system for summary in summaries], name="method")
    pooled = ({f"{name}_pooled": e.mean for name, e in s.pooled.items()} for s in summaries)
    frame = pd.DataFrame([s.means | next(pooled) for s in summaries], index, dtype=float)
    frame["topics"] = [summary.topics for summary in summaries]
    frame.attrs["signature"] = table.signature
    return frame


def scorable(corpus: Corpus, name: str, measures: Measures) -> Corpus:
    if all(measure.needs_references for measure in measures.values()):
        require_references(corpus, name, "; the measures cohesion and ranker_score need none")
    return corpus


def orderers_beside(
    given: Sequence[Outcome], methods: Methods | None, settings: Mapping[str, Any] | None
) -> list[Orderer]:
    """The methods to run. Beside other systems' orderings there may be none."""
    named = None if methods is None else each_of(methods)
    orderers = [] if given and named in ([], ["none"]) else make_orderers(named, settings)
    if both := {orderer.name for orderer in orderers} & {outcome.method for outcome in given}:
        raise InputError(f"{listed(sorted(both))} is both a method and a system in the orderings")
    return orderers


def evaluate_design(
    design: Design, name: str, given: Sequence[Outcome], progress: Progress
) -> tuple[Table, list[Summary], list[Outcome]]:
    """The named table, signed; and unless it is a trial's, the scores and outcomes behind it."""
    summaries, outcomes = [], []
    if name in TRIALS:
        check_trial(name, design)
        table = TRIALS[name](design, progress)
    else:
        outcomes = [*run_methods(design, progress), *given]
        summaries = design.summaries(outcomes)
        table = design.signed(TABLES[name](summaries, design.combine), outcomes, summaries)
        if given:
            table = replace(table, signature=f"{table.signature}|{given_signature(given)}")
    return replace(table, notes=[*filter(None, [design.notice]), *table.notes]), summaries, outcomes
