"""Training the weights that `ranker` ships with."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from threadpoolctl import threadpool_limits

from sentorder.errors import InputError
from sentorder.experiment.folds import group_numbers
from sentorder.experiment.run import FEWEST_TRAINING_GROUPS
from sentorder.experiment.signature import data_hash, origin_parts
from sentorder.jobs import Progress
from sentorder.orderers.ranker.evidence import Evidence, evidence_in, reduced_to, signals_of
from sentorder.orderers.ranker.training import TrainingExample, fit
from sentorder.text.analysis import Analysis
from sentorder.topic import Corpus
from sentorder.version import __version__

PARTS = 5
_DECIMALS = 4


class Case(NamedTuple):
    """A topic with references, and its training examples under each kind of evidence."""

    corpus: str
    part: int
    marks: set[str]
    examples: Mapping[Evidence, Sequence[TrainingExample]]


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
    if len(set(groups)) < 2 * FEWEST_TRAINING_GROUPS:
        raise InputError(
            f"{', '.join(corpora)}: training needs references in {2 * FEWEST_TRAINING_GROUPS} "
            f"groups of topics, and they are in {len(set(groups))}"
        )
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
        cases.append(Case(name, parts[group], marks, examples))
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
