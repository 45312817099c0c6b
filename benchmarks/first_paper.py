"""The first paper's experiment at its size: python -m benchmarks.first_paper CORPUS

The baseline's one exact fit takes about ten minutes.
"""

import sys
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from benchmarks.literal import LiteralCriteria, exact_fit, rescoring_every_pair, training_rows
from benchmarks.stopwatch import Seconds, timed
from sentorder.experiment.design import Design
from sentorder.experiment.folds import group_numbers
from sentorder.experiment.run import run_methods
from sentorder.formats import read_corpus
from sentorder.metrics import kendall_tau
from sentorder.orderers.base import Example, generator
from sentorder.orderers.bottom_up.agglomerative import Agglomerative
from sentorder.orderers.bottom_up.search import bottom_up, final_order
from sentorder.orderers.shared.criteria import CRITERIA, Criteria
from sentorder.orderers.shared.segments import Segment
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix
from sentorder.topic import Corpus, Reference

TOPICS, SENTENCES, MOVES = 30, 15, 3
Decide = Callable[[Matrix], Matrix]


def at_the_papers_size(corpus: Corpus, groups: dict[str, int]) -> Corpus:
    """A topic from each of 30 groups, cut to the first 15 sentences of its reference.

    The second reference is the first with a random sentence moved to a random place, three times.
    """
    rng = generator(0, "second reference")
    long = [topic for topic in corpus.topics if len(topic.sentences) >= SENTENCES]
    topics, references = [], {}
    for topic in list({groups[topic.id]: topic for topic in long}.values())[:TOPICS]:
        given = corpus.reference_orders(topic)[0][:SENTENCES]
        moved = list(given)
        for source, target in rng.integers(SENTENCES, size=(MOVES, 2)):
            moved.insert(target, moved.pop(source))
        topics.append(replace(topic, sentences=tuple(s for s in topic.sentences if s.id in given)))
        references[topic.id] = (Reference("given", given), Reference("moved", tuple(moved)))
    if len(topics) < TOPICS:
        sys.exit(f"the corpus needs {TOPICS} groups with a topic of {SENTENCES} sentences or more")
    return Corpus(tuple(topics), references)


def referenced(corpus: Corpus) -> list[tuple[Analysis, Segment]]:
    return [
        (analysis, tuple(analysis.numbers[i] for i in order))
        for analysis in map(Analysis, corpus.topics)
        for order in corpus.reference_orders(analysis.topic)
    ]


def literal_fold(train: Corpus, test: Analysis) -> Decide:
    rows = np.vstack([training_rows(*reference) for reference in referenced(train)])
    decide: Decide = exact_fit(rows).decision_function
    table = LiteralCriteria(test).table
    rescoring_every_pair(len(test), lambda pairs: decide(table(pairs)), generator(0))
    return decide


def order_by(decide: Decide, analysis: Analysis) -> Segment:
    table = Criteria(analysis).table
    return final_order(bottom_up(len(analysis), lambda pairs: decide(table(pairs)), generator(0)))


def compare(exact: Decide, train: Corpus, held_out: Corpus, groups: dict[str, int]) -> None:
    """Set the fast fit of the same fold against the exact one."""
    method, tests = Agglomerative(), referenced(held_out)
    examples = [Example(method.features(a, o, 0), groups[a.topic.id]) for a, o in referenced(train)]
    weights = method.trained(examples, 0).weights
    assert weights is not None
    rows = np.vstack([method.features(*test, 0) for test in tests])
    same = np.mean((exact(rows) > 0) == (weights.machine.decision(rows) > 0))
    print(f"On {len(held_out.topics)} topics of the groups that this fold does not train on:")
    print(f"  The same decision on {same:.2%} of {len(rows):,} rows (target: 97%)")
    slow, fast = ([order_by(f, a) for a, _ in tests] for f in (exact, weights.machine.posterior))
    taus = np.array(
        [[kendall_tau(o, t[1]) for o, t in zip(side, tests, strict=True)] for side in (slow, fast)]
    )
    gaps = taus[1] - taus[0]
    print(f"  Tau: exact {taus[0].mean():.3f}, fast {taus[1].mean():.3f} (target: within 0.03)")
    print(f"  Standard error of the difference: {gaps.std(ddof=1) / len(gaps) ** 0.5:.3f}")
    print(f"  Tau between the two fits' orders: {np.mean([*map(kendall_tau, slow, fast)]):.2f}")


def main(path: str) -> None:
    whole = read_corpus(path)
    numbers = group_numbers([Analysis(topic) for topic in whole.topics])
    groups = {topic.id: number for topic, number in zip(whole.topics, numbers, strict=True)}
    corpus = at_the_papers_size(whole, groups)
    methods = {name or "all": Agglomerative(without=name) for name in ("", *CRITERIA)}
    fits = len(methods) * TOPICS
    # So few orders run in the threads of this one process, and all their CPU time is counted.
    outcomes, fast = timed(run_methods, Design(corpus, ()), variants=methods)
    assert all(outcome.order for outcome in outcomes)
    print(f"Leave-one-out with four ablations, {fits} fits: {fast}", flush=True)

    train = replace(corpus, topics=corpus.topics[1:])
    exact, fold = timed(literal_fold, train, Analysis(corpus.topics[0]))
    print(f"Baseline, one fold on one core, without Platt's refits: {fold}")
    print(f"That one is multiplied by {fits}, as if a fit on three criteria cost as much.")
    print(f"Ratio: {Seconds(fits * fold.wall, fits * fold.cpu).ratio(fast)} (target: 1,000)")

    seen = {groups[topic.id] for topic in train.topics}
    unseen = tuple(topic for topic in whole.topics if groups[topic.id] not in seen)
    compare(exact, train, replace(whole, topics=unseen), groups)


if __name__ == "__main__":
    main(sys.argv[1])
