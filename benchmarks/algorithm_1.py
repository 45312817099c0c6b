"""Algorithm 1 against rescoring every pair: python -m benchmarks.algorithm_1 CORPUS"""

import sys
from dataclasses import replace

from benchmarks.literal import LiteralCriteria, rescoring_every_pair
from benchmarks.stopwatch import timed
from sentorder.formats import load
from sentorder.orderers.base import generator
from sentorder.orderers.bottom_up.agglomerative import Agglomerative, shipped_weights
from sentorder.orderers.shared.criteria import Criteria
from sentorder.text.analysis import Analysis
from sentorder.topic import Sentence, Topic

SIZE, LARGE = 50, 200


def long_extract(topic: Topic, size: int) -> Analysis:
    """Source sentences drawn with a seed. Their words are analysed here, outside the timing."""
    lines = [
        Sentence(f"{document.id}:{line}", text, document.id, line)
        for document in topic.documents
        for line, text in enumerate(document.sentences)
    ]
    drawn = generator(0, "extract").choice(len(lines), size, replace=False)
    analysis = Analysis(replace(topic, sentences=tuple(lines[number] for number in drawn)))
    assert analysis.words and analysis.source_words
    return analysis


def main(path: str) -> None:
    topic = next(t for t in load(path) if sum(len(d.sentences) for d in t.documents) >= LARGE)
    weights = shipped_weights()[0]
    method, analysis = Agglomerative(weights=weights), long_extract(topic, SIZE)

    def rescored(criteria: Criteria | LiteralCriteria) -> tuple[int, ...]:
        posterior = weights.machine.posterior
        return rescoring_every_pair(SIZE, lambda p: posterior(criteria.table(p)), generator(0))

    order, fast = timed(lambda: method.arrange(analysis, generator(0)).order)
    print(f"{SIZE} sentences: {fast}")
    for name, criteria in (("plain loops", LiteralCriteria), ("vectorised criteria", Criteria)):
        found, slow = timed(rescored, criteria(analysis))
        print(f"Rescoring every pair, {name}: {slow}")
        print(f"  Ratio: {slow.ratio(fast)}. Same order: {found == order}")
    _, large = timed(method.arrange, long_extract(topic, LARGE), generator(0))
    print(f"{LARGE} sentences: {large}")


if __name__ == "__main__":
    main(sys.argv[1])
