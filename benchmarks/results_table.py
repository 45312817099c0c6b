"""Every published method's tau on each corpus, as the manual's table.

python -m benchmarks.results_table TRAINING_CORPUS CORPUS...

Corpora whose name starts with duc2004 are for reporting only, so their learners train on
TRAINING_CORPUS. Every other corpus is cross-validated, leaving one group out.
"""

import sys
from pathlib import Path

from sentorder.experiment.design import Design
from sentorder.experiment.published import FIRST_SCORES, SECOND_TAU
from sentorder.experiment.run import run_methods
from sentorder.experiment.scores import summarise_methods
from sentorder.formats import read_corpus
from sentorder.jobs import unwatched
from sentorder.orderers import METHODS, make_orderers
from sentorder.table import figure

NAMES = [name for name in METHODS if name != "ranker"]  # which has tables of its own


def published(name: str) -> str:
    taus = {"¹": FIRST_SCORES.get(name, {}).get("kendall"), "²": SECOND_TAU.get(name)}
    return " ".join(figure(tau) + mark for mark, tau in taus.items() if tau is not None)


def column(path: Path, training: Path) -> list[str]:
    corpus = read_corpus(path)
    train = read_corpus(training) if path.name.startswith("duc2004") else None
    design = Design(corpus, make_orderers(NAMES), train=train)
    outcomes = run_methods(design, unwatched)
    print(f"{path.name}: {design.signature(outcomes)}", file=sys.stderr)
    cells = []
    for summary in summarise_methods(corpus, outcomes):
        tau = summary.estimates["kendall"]
        ends = (
            ""
            if tau.low is None
            else f"<br><sub>{figure(tau.low, 2)} to {figure(tau.high, 2)}</sub>"
        )
        some = f" <sub>n={tau.count}</sub>" if 0 < tau.count < len(corpus.topics) else ""
        cells.append(figure(tau.mean, 2) + some + ends)
    return cells


def main(paths: list[Path]) -> None:
    columns = [column(path, paths[0]) for path in paths]
    header = ["Method", *(path.name.split(".")[0] for path in paths), "Published"]
    rows = zip(
        (f"`{name}`" for name in NAMES),
        *columns,
        map(published, NAMES),
        strict=True,
    )
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
