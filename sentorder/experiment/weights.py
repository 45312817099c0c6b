"""Training the weights that `ranker`, `neural` and `agglomerative` ship with."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from sentorder.errors import CannotOrder, InputError
from sentorder.experiment.design import Design
from sentorder.experiment.folds import group_numbers, k_fold
from sentorder.experiment.run import FEWEST_TRAINING_GROUPS, features_of
from sentorder.experiment.signature import data_hash, origin_parts
from sentorder.grouping import grouped
from sentorder.jobs import Progress
from sentorder.orderers.base import Example
from sentorder.orderers.bottom_up.agglomerative import Agglomerative
from sentorder.orderers.neural import Neural
from sentorder.orderers.neural.blend import Kind, kind_of, summed
from sentorder.orderers.neural.encoder import VERSION, encoder_from
from sentorder.orderers.neural.heads import fit_heads, leads_of, moments_of
from sentorder.orderers.neural.reading import Reading, read
from sentorder.orderers.ranker.evidence import Evidence, evidence_in, reduced_to, signals_of
from sentorder.orderers.ranker.shipped import shipped
from sentorder.orderers.ranker.training import TrainingExample, fit
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix
from sentorder.topic import Corpus
from sentorder.version import __version__

PARTS = 5
_DECIMALS, _HEADS_DECIMALS = 4, 6


class Case(NamedTuple):
    """A topic with references, and its training examples under each kind of evidence."""

    corpus: str
    analysis: Analysis
    part: int
    marks: set[str]
    examples: Mapping[Evidence, Sequence[TrainingExample]]


def _require_enough(name: str, groups: int, kind: str = "") -> None:
    if groups < (fewest := 2 * FEWEST_TRAINING_GROUPS):
        needs = f"references in {fewest} groups of topics{kind}"
        raise InputError(f"{name}: training needs {needs}, and it has {groups}")


def training_cases(corpora: Mapping[str, Corpus], progress: Progress) -> list[Case]:
    """Each corpus counts the same. Topics with a document in common share a part."""
    found = [
        (name, Analysis(topic), orders)
        for name, corpus in sorted(corpora.items())
        for topic in corpus.topics
        if (orders := corpus.reference_orders(topic)) and len(topic.sentences) > 1
    ]
    found.sort(key=lambda case: (case[0], case[1].fingerprint))
    groups = group_numbers([analysis for _, analysis, _ in found])
    _require_enough(", ".join(corpora), len(set(groups)))
    parts = {group: 1 + number % PARTS for number, group in enumerate(dict.fromkeys(groups))}
    sizes = {name: sum(len(orders) for of, _, orders in found if of == name) for name in corpora}
    cases: list[Case] = []
    for (name, analysis, orders), group in zip(found, groups, strict=True):
        progress(len(cases), len(found), "reading the topics")
        count = sum(sizes.values()) / len(sizes) / sizes[name]
        examples, marks = {}, set[str]()
        for evidence in Evidence:
            reduced = Analysis(reduced_to(analysis.topic, evidence))
            marks |= reduced.marks  # which also know the extract without its sources
            if evidence_in(reduced) is evidence:
                numbered = sorted([reduced.numbers[i] for i in order] for order in orders)
                signals = signals_of(reduced)
                examples[evidence] = [TrainingExample(signals, n, count) for n in numbered]
        cases.append(Case(name, analysis, parts[group], marks, examples))
    return cases


def examples_in(cases: Sequence[Case], evidence: Evidence) -> list[TrainingExample]:
    return [example for case in cases for example in case.examples.get(evidence, ())]


def train_ranker_weights(corpora: Mapping[str, Corpus], progress: Progress) -> dict[str, Any]:
    """A model of everything, and one without each part, as JSON that holds no text."""
    models: list[dict[str, Any]] = []
    with threadpool_limits(1):  # so that sums are taken in the same sequence each time
        cases = training_cases(corpora, progress)
        for left_out in range(PARTS + 1):
            progress(left_out, PARTS + 1, "training")
            kept = [case for case in cases if case.part != left_out]
            models.append({evidence.value: _fitted(kept, evidence) for evidence in Evidence})
    return _stored(corpora, cases, models)


def _stored(
    corpora: Mapping[str, Corpus], cases: Sequence[Case], models: Sequence[object]
) -> dict[str, Any]:
    signatures = (f"{name}@{data_hash(corpus)}" for name, corpus in sorted(corpora.items()))
    return {
        "signature": "|".join(
            [f"sentorder:{__version__}", ",".join(signatures), *origin_parts(corpora.values())]
        ),
        "trained_on": ", ".join(sorted(corpora)),
        "models": models,
        "parts": [
            " ".join(sorted({mark for case in cases if case.part == part for mark in case.marks}))
            for part in range(1, PARTS + 1)
        ],
    }


def _fitted(cases: Sequence[Case], evidence: Evidence) -> dict[str, list[float]]:
    """Where no topic has this kind of evidence, those with only their sentences stand in."""
    weights = fit(examples_in(cases, evidence) or examples_in(cases, Evidence.SENTENCES))
    return {name: (row.round(_DECIMALS) + 0.0).tolist() for name, row in asdict(weights).items()}


def train_neural_weights(
    corpora: Mapping[str, Corpus], progress: Progress, folder: str = ""
) -> dict[str, Any]:
    """As the ranker's. A blend learns from what the heads make of topics that they never saw."""
    for name, corpus in corpora.items():
        for topic in filter(corpus.reference_orders, corpus.topics):
            try:
                Neural(encoder=folder).check(Analysis(topic))
            except CannotOrder as error:
                raise CannotOrder(
                    f"{name}: neural cannot learn from topic {topic.id!r}: {error}"
                ) from None
    with threadpool_limits(1):
        cases, readings = training_cases(corpora, progress), list[Reading]()
        for case in cases:
            progress(len(readings), len(cases), "encoding")
            readings.append(read(case.analysis, encoder_from(folder)))
        moments = {
            part: moments_of(
                [
                    (reading, example.order)
                    for case, reading in zip(cases, readings, strict=True)
                    if case.part == part
                    for example in case.examples[Evidence.SENTENCES]
                ]
            )
            for part in range(1, PARTS + 1)
        }

        @cache
        def heads_without(parts: frozenset[int]) -> Matrix:
            return fit_heads(np.sum([m for n, m in moments.items() if n not in parts], axis=0))

        models: list[dict[str, Any]] = []
        for left_out in range(PARTS + 1):
            progress(left_out, PARTS + 1, "training")
            kept = [
                _blended(case, leads_of(reading, heads_without(frozenset({left_out, case.part}))))
                for case, reading in zip(cases, readings, strict=True)
                if case.part != left_out
            ]
            by_kind = grouped((kind_of(case.analysis), case) for case in kept)
            heads = heads_without(frozenset({left_out})).round(_HEADS_DECIMALS) + 0.0
            blends = {
                kind.value: {e.value: _fitted(by_kind[kind] or kept, e) for e in Evidence}
                for kind in Kind
            }
            models.append({"heads": heads.tolist(), "blends": blends})
    return {"encoder": VERSION, **_stored(corpora, cases, models)}


def _blended(case: Case, leads: Mapping[tuple[str, str], Matrix]) -> Case:
    ranker = shipped().models[shipped().unseen_by(case.analysis)[0]]
    examples = {
        evidence: [e._replace(signals=summed(e.signals, ranker[evidence], leads)) for e in each]
        for evidence, each in case.examples.items()
    }
    return case._replace(examples=examples)


def train_agglomerative_weights(corpus: Corpus, name: str, progress: Progress) -> dict[str, Any]:
    """A model of the whole corpus and one of each half, as JSON that holds no text.

    The halves let the corpus's own topics be ordered by a model that has not seen them.
    """
    learner, seed = Agglomerative(), 0
    analyses = sorted(map(Analysis, corpus.topics), key=lambda analysis: analysis.fingerprint)
    numbers = group_numbers(analyses)
    examples = [
        Example(features, group)
        for each, group in zip(analyses, numbers, strict=True)
        for features in features_of(learner, each, corpus.reference_orders(each.topic), seed)
    ]
    groups = frozenset(example.group for example in examples)
    _require_enough(name, len(groups), " with source documents")
    half = f"the half of {name} that lacks this topic's documents"
    parts = [(name, groups), *((half, fold.train) for fold in k_fold(groups, groups, 2, seed))]
    models: list[dict[str, Any]] = []
    for trained_on, part in parts:
        progress(len(models), len(parts), "training")
        weights = learner.trained([e for e in examples if e.group in part], seed).weights
        assert weights is not None
        seen = sorted(
            {m for a, g in zip(analyses, numbers, strict=True) if g in part for m in a.marks}
        )
        models.append({"trained_on": trained_on, **weights.machine.to_json(), "seen": seen})
    progress(len(models), len(parts), "training")
    return {
        "signature": Design(corpus, [learner], seed, 2, origins="all").signature(),
        "models": models,
    }
