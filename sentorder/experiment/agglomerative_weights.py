"""Training the weights that `agglomerative` ships with."""

from typing import Any

from sentorder.errors import InputError
from sentorder.experiment.design import Design
from sentorder.experiment.folds import group_numbers, k_fold
from sentorder.experiment.run import FEWEST_TRAINING_GROUPS, features_of
from sentorder.jobs import Progress
from sentorder.orderers.base import Example
from sentorder.orderers.bottom_up.agglomerative import Agglomerative
from sentorder.text.analysis import Analysis
from sentorder.topic import Corpus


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
    if len(groups) < 2 * FEWEST_TRAINING_GROUPS:
        raise InputError(
            f"{name}: training needs references in {2 * FEWEST_TRAINING_GROUPS} groups of topics "
            f"with source documents, and it has {len(groups)}"
        )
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
