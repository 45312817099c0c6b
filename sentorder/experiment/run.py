"""Every chosen method on every topic.

First, processes take a group of topics each: they analyse it, run the methods that need no
training, and work out the learners' features. Then threads train and apply a model for each fold.
Inside `on_cluster`, a cluster's workers do both.
"""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from pickle import PicklingError
from typing import Any, NamedTuple

from joblib import Parallel, cpu_count, delayed

from sentorder.errors import CannotOrder, ClusterError
from sentorder.experiment.cluster import current_cluster
from sentorder.experiment.design import Design
from sentorder.experiment.folds import Fold, group_numbers, make_folds
from sentorder.experiment.one_thread import one_blas_thread
from sentorder.experiment.outcome import Outcome, failure_of, outcome_of
from sentorder.grouping import grouped
from sentorder.jobs import Progress, end_with, unwatched
from sentorder.orderers.base import Example, Learner, Orderer
from sentorder.orderers.functions import UserFunction
from sentorder.text.analysis import Analysis
from sentorder.topic import Corpus, Topic
from sentorder.wording import joined

# Fewer groups than this teach a model their own quirks, and leave too few to calibrate on.
FEWEST_TRAINING_GROUPS = 5
_TOO_FEW = (
    "Too few references to train on: that takes references in "
    f"{FEWEST_TRAINING_GROUPS} other groups of topics."
)
_TRAINED = "Trained on the references of other groups of topics only."
_MOST_WORKERS = 4  # each process holds its own dictionaries, about 250 MB
_ORDERS_WORTH_A_PROCESS = 1000  # starting one takes as long as this many quick orders

# joblib replaces a worker that has grown, as one does by loading dictionaries, and loses nothing.
warnings.filterwarnings("ignore", "A worker stopped while some jobs were given", module="joblib")


class _Item(NamedTuple):
    """A topic with its part in the experiment."""

    analysis: Analysis
    group: int
    tested: bool
    references: Sequence[tuple[str, ...]]  # to learn from
    firsts: Sequence[str]


@dataclass
class _Prepared:
    """What the first stage made of an item. `broken` holds the learners that crashed on it."""

    item: _Item
    outcomes: list[Outcome] = field(default_factory=list)
    features: dict[str, list[Any]] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)


def order_topics(
    topics: Sequence[Topic],
    orderers: Sequence[Orderer],
    seed: int = 0,
    progress: Progress = unwatched,
) -> list[Outcome]:
    """The methods as they are, with no training, topic after topic."""
    outcomes = []
    for done, topic in enumerate(topics):
        progress(done, len(topics), "ordering")
        analysis = Analysis(topic)
        outcomes += [outcome_of(orderer.name, orderer, analysis, seed) for orderer in orderers]
    return outcomes


def run_methods(
    design: Design,
    progress: Progress = unwatched,
    variants: Mapping[str, Orderer] | None = None,
    *,
    first_given: bool = False,
) -> list[Outcome]:
    """One outcome per method and topic, in the order given, the same for any number of workers.

    A learner trains on `train`, or else on the corpus itself, and in either case without the
    group that it is ordering: one group at a time, or in `folds` parts.
    """
    corpus, seed, folds, workers = design.corpus, design.seed, design.folds, design.workers
    methods = variants or {orderer.name: orderer for orderer in design.orderers}
    learners = {name: method for name, method in methods.items() if isinstance(method, Learner)}
    progress(0, total := len(methods) * len(corpus.topics), "reading the topics")
    items = _items(corpus, design.train if learners else None, first_given)
    tested = frozenset(item.group for item in items if item.tested)
    make_folds(tested, tested, folds, seed)  # refuses an impossible number before any work is done
    threads = workers or min(cpu_count(), _MOST_WORKERS)
    # A user's function may hold what cannot be sent to a process, so it goes only when asked.
    functions = any(isinstance(method, UserFunction) for method in methods.values())
    processes = threads if workers or (total >= _ORDERS_WORTH_A_PROCESS and not functions) else 1
    outcomes: dict[tuple[str, str], Outcome] = {}

    def collect(found: Sequence[Outcome], stage: str) -> None:
        outcomes.update({(outcome.method, outcome.topic): outcome for outcome in found})
        progress(len(outcomes), total, stage)

    by_group = grouped((item.group, item) for item in items)
    prepared: list[_Prepared] = []
    collect([], "ordering")
    tell = collect if processes == 1 and not current_cluster.get() else lambda *_: None
    with one_blas_thread():
        jobs = (delayed(_prepare)(group, methods, seed, tell) for group in by_group.values())
        for group in _results(
            jobs, processes, batch_size=1, initializer=end_with, initargs=(os.getpid(),)
        ):
            prepared += group
            collect([outcome for one in group for outcome in one.outcomes], "ordering")
        prepared.sort(key=lambda one: one.item.analysis.fingerprint)
        jobs = (
            job
            for name in learners
            for job in _fold_jobs(name, learners[name], prepared, folds, seed)
        )
        training = joined(sorted({learner.base_name for learner in learners.values()}))
        collect([], stage := f"training {training}" if learners else "ordering")
        for found in _results(jobs, threads, prefer="threads"):
            collect(found, stage)
    return [outcomes[name, topic.id] for name in methods for topic in corpus.topics]


def features_of(
    learner: Learner, analysis: Analysis, references: Sequence[tuple[str, ...]], seed: int
) -> list[Any]:
    """Sorted by content, and empty if the learner cannot use the topic."""
    orders = sorted(tuple(analysis.numbers[i] for i in order) for order in references)
    try:
        return [learner.features(analysis, order, seed) for order in orders if len(order) > 1]
    except CannotOrder:
        return []


def _results(jobs: Iterable[Any], local_workers: int, **local_options: object) -> Iterator[Any]:
    if cluster := current_cluster.get():
        yield from cluster.results(jobs)
        return
    try:
        yield from Parallel(local_workers, return_as="generator", **local_options)(jobs)
    except (PicklingError, BrokenExecutor) as error:
        raise ClusterError(f"the workers failed, so try with only one: {error}") from error


def _items(corpus: Corpus, train: Corpus | None, first_given: bool) -> list[_Item]:
    sides = [(topic, corpus, True) for topic in corpus.topics]
    sides += [(topic, train, False) for topic in train.topics] if train else []
    analyses = [Analysis(topic) for topic, _, _ in sides]
    items = []
    for analysis, group, (topic, side, tested) in zip(
        analyses, group_numbers(analyses), sides, strict=True
    ):
        references = side.reference_orders(topic)
        firsts = sorted({order[0] for order in references}) if tested and first_given else []
        items.append(_Item(analysis, group, tested, [] if tested and train else references, firsts))
    return items


@one_blas_thread()  # the caller's limit does not reach another process
def _prepare(
    items: Sequence[_Item], methods: Mapping[str, Orderer], seed: int, tell: Callable[..., None]
) -> list[_Prepared]:
    prepared = [_Prepared(item) for item in items]
    for one, (analysis, _, tested, references, firsts) in zip(prepared, items, strict=True):
        for name, method in methods.items():
            tell(one.outcomes[-1:], f"running {name}")
            if isinstance(method, Learner):
                try:
                    one.features[name] = features_of(method, analysis, references, seed)
                except Exception as error:
                    one.broken[name] = failure_of(error, name)
            elif tested:
                one.outcomes.append(outcome_of(name, method, analysis, seed, firsts))
        analysis.forget_shared()
    return prepared


def _fold_jobs(
    name: str, learner: Learner, prepared: Sequence[_Prepared], k: int | None, seed: int
) -> Iterator[Any]:
    examples = [Example(f, one.item.group) for one in prepared for f in one.features.get(name, ())]
    broken = next((one.broken[name] for one in prepared if name in one.broken), "")
    tested = grouped((one.item.group, one.item) for one in prepared if one.item.tested)
    for fold in make_folds(frozenset(tested), frozenset(e.group for e in examples), k, seed):
        items = [item for group in sorted(fold.test) for item in tested[group]]
        yield delayed(_run_fold)(name, learner, examples, fold, items, seed, broken)


def _run_fold(
    name: str,
    learner: Learner,
    examples: Sequence[Example],
    fold: Fold,
    items: Sequence[_Item],
    seed: int,
    failure: str,
) -> list[Outcome]:
    untrained = len(fold.train) < FEWEST_TRAINING_GROUPS
    if not (failure or untrained):
        try:
            learner = learner.trained([e for e in examples if e.group in fold.train], seed)
        except Exception as error:
            failure = failure_of(error, name)
    if failure:
        return [Outcome(item.analysis.topic.id, name, None, failure) for item in items]
    notes = (_TOO_FEW if untrained else _TRAINED,)
    # Each on a copy, so that threads share no tables and none outlives its use.
    return [
        outcome_of(name, learner, item.analysis.copy(), seed, item.firsts, notes, untrained)
        for item in items
    ]
