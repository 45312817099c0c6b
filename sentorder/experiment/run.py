"""Every chosen method on every topic."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sentorder.errors import CannotOrder
from sentorder.experiment.folds import Fold, group_numbers, k_fold, leave_one_group_out
from sentorder.orderers.base import Example, Learner, Orderer, Step
from sentorder.text.analysis import Analysis
from sentorder.topic import Corpus, Topic

# Fewer groups than this teach a model their own quirks, and leave too few to calibrate on.
FEWEST_TRAINING_GROUPS = 5

Progress = Callable[[int, int, str], None]  # done, total, the method at work


@dataclass(frozen=True)
class Outcome:
    """What one method made of one topic: an order, or the reason that there is none."""

    topic: str
    method: str
    order: tuple[str, ...] | None
    failure: str = ""
    notes: tuple[str, ...] = ()
    steps: tuple[Step[str], ...] = ()


def examples_of(
    corpus: Corpus, analyses: Sequence[Analysis], groups: Sequence[int], learner: Learner, seed: int
) -> list[Example]:
    """The lessons of the references that the learner can use, sorted by content."""
    examples = []
    for analysis, group in sorted(
        zip(analyses, groups, strict=True), key=lambda p: p[0].fingerprint
    ):
        numbers = {sentence.id: number for number, sentence in enumerate(analysis.sentences)}
        orders = sorted(
            tuple(numbers[i] for i in o) for o in corpus.reference_orders(analysis.topic)
        )
        with suppress(CannotOrder):
            examples += [
                Example(learner.lesson(analysis, o, seed), group) for o in orders if len(o) > 1
            ]
    return examples


def order_topics(
    topics: Sequence[Topic], orderer: Orderer, *, seed: int, progress: Progress
) -> list[Outcome]:
    """One method as it is, with no training."""
    outcomes = []
    for done, topic in enumerate(topics):
        progress(done, len(topics), orderer.name)
        outcomes.append(_attempt(orderer, Analysis(topic), seed))
    return outcomes


def run_methods(
    corpus: Corpus,
    orderers: Sequence[Orderer],
    *,
    seed: int = 0,
    folds: int | None = None,
    train: Corpus | None = None,
    progress: Progress = lambda done, total, method: None,
) -> list[Outcome]:
    """One outcome per method and topic, in the order given.

    A learner trains on `train`, or else on the corpus itself, and in either case without the
    group that it is ordering: one group at a time, or in `folds` parts.
    """
    experiment = _Experiment(corpus, train, seed, folds)
    total = len(orderers) * len(corpus.topics)
    outcomes: dict[tuple[str, str], Outcome] = {}
    for orderer in orderers:
        progress(len(outcomes), total, orderer.name)
        for outcome in experiment.outcomes(orderer):
            outcomes[outcome.method, outcome.topic] = outcome
            progress(len(outcomes), total, orderer.name)
    return [outcomes[orderer.name, topic.id] for orderer in orderers for topic in corpus.topics]


class _Experiment:
    def __init__(self, corpus: Corpus, train: Corpus | None, seed: int, k: int | None) -> None:
        self.seed, self.k = seed, k
        self.train = train or corpus
        self.tested = [Analysis(topic) for topic in corpus.topics]
        separate = [Analysis(topic) for topic in train.topics] if train else []
        groups = group_numbers(self.tested + separate)
        self.test_groups = groups[: len(self.tested)]
        self.training = separate or self.tested
        self.training_groups = groups[len(self.tested) :] or groups
        self._folds(frozenset())  # refuses an impossible k before any work is done

    def outcomes(self, orderer: Orderer) -> Iterator[Outcome]:
        if not isinstance(orderer, Learner):
            yield from (_attempt(orderer, analysis, self.seed) for analysis in self.tested)
            return
        examples = examples_of(self.train, self.training, self.training_groups, orderer, self.seed)
        for fold in self._folds(frozenset(example.group for example in examples)):
            if len(fold.train) >= FEWEST_TRAINING_GROUPS:
                model = orderer.trained([e for e in examples if e.group in fold.train], self.seed)
                note = "Trained on the references of other groups of topics only."
            else:
                model = orderer
                note = (
                    "Too few references to train on: that takes references in "
                    f"{FEWEST_TRAINING_GROUPS} other groups of topics."
                )
            for analysis, group in zip(self.tested, self.test_groups, strict=True):
                if group in fold.test:
                    yield _attempt(model, analysis, self.seed, note)

    def _folds(self, train: frozenset[int]) -> list[Fold]:
        test = frozenset(self.test_groups)
        if self.k is None:
            return leave_one_group_out(test, train)
        return k_fold(test, train, self.k, self.seed)


def _attempt(orderer: Orderer, analysis: Analysis, seed: int, *notes: str) -> Outcome:
    topic = analysis.topic.id
    try:
        found = orderer.order(analysis, seed)
    except CannotOrder as error:
        return Outcome(topic, orderer.name, None, str(error))
    except Exception as error:  # one method's bug must not cost the others' results
        logging.getLogger(__name__).exception("%s failed on topic %r", orderer.name, topic)
        return Outcome(topic, orderer.name, None, f"it crashed with {error!r}")
    return Outcome(topic, orderer.name, found.ids, "", (*notes, *found.notes), found.steps)
