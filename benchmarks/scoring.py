"""Scoring orderings by every reference measure, against SciPy's tau alone in a loop.

python -m benchmarks.scoring CORPUS [ORDERINGS]
"""

import sys
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from scipy.stats import kendalltau

from benchmarks.stopwatch import timed
from sentorder.formats import read_corpus
from sentorder.measures import MEASURES
from sentorder.measures.scoring import Scorer


def main(path: Path, count: int = 100_000) -> None:
    corpus, rng = read_corpus(path), np.random.default_rng(0)
    cases, ranks = [], []
    for topic in islice(cycle(corpus.topics), count):
        reference = corpus.reference_orders(topic)[0]
        ranks.append(places := rng.permutation(len(reference)))
        cases.append((topic, tuple(reference[place] for place in places), [reference]))
    measures = {name: each for name, each in MEASURES.items() if each.needs_references}
    table, ours = timed(Scorer(measures=measures).table, cases)
    taus, theirs = timed(lambda: [kendalltau(r, np.arange(len(r))).statistic for r in ranks])
    np.testing.assert_allclose(table[:, list(measures).index("kendall")], taus, atol=1e-12)
    print(f"{count:,} orderings by {len(measures)} measures: {ours}")
    print(f"scipy.stats.kendalltau, given the ranks: {theirs}")
    print(f"Times faster: {theirs.ratio(ours)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
