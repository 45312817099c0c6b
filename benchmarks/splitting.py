"""How far the splitter agrees with a corpus's own splits, once each article is joined again.

python -m benchmarks.splitting CORPUS...
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from sentorder.formats import read_corpus
from sentorder.text.splitting import sentences_with_doubts


def cuts(sentences: Iterable[str]) -> set[int]:
    return set(list(accumulate(len("".join(each.split())) for each in sentences))[:-1])


def main(path: Path) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    topics = read_corpus(path).topics
    for language, given in {(t.language, d.sentences) for t in topics for d in t.documents}:
        split = list(sentences_with_doubts(" ".join(given), language))
        ours, theirs = cuts(sentence for sentence, _ in split), cuts(given)
        doubts = sum(len(places) for _, places in split)
        counts[language].update(
            ours=len(ours), theirs=len(theirs), both=len(ours & theirs), doubts=doubts
        )
    for language, n in sorted(counts.items()):
        print(
            f"{path.name} {language}: precision {n['both'] / n['ours']:.3f}, recall "
            f"{n['both'] / n['theirs']:.3f}, {100 * n['doubts'] / n['ours']:.1f} doubts in 100"
        )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        main(Path(name))
