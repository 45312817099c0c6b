"""An experiment as it is to be run: the data, the methods and the split."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sentorder.experiment.folds import group_numbers
from sentorder.experiment.outcome import Outcome, outcome_remarks
from sentorder.experiment.scores import Summary, summarise_methods, summary_remarks
from sentorder.experiment.signature import (
    data_hash,
    measures_parts,
    origin_parts,
    references_part,
    run_part,
)
from sentorder.measures import PAPERS
from sentorder.measures.base import Measures
from sentorder.measures.scoring import Scorer
from sentorder.metrics import Combine
from sentorder.orderers import Orderer, make_orderers
from sentorder.origins import Origins
from sentorder.table import Table
from sentorder.text.analysis import Analysis
from sentorder.topic import Corpus
from sentorder.version import __version__


@dataclass(frozen=True)
class Design:
    """Everything about an experiment that can change its figures, and `workers`, which cannot.

    `corpus` and `train` keep only the references that count under `origins`, as `notice` says.
    """

    corpus: Corpus
    orderers: Sequence[Orderer]
    seed: int = 0
    folds: int | None = None
    train: Corpus | None = None
    combine: Combine = "any"
    workers: int | None = None
    origins: Origins = "human"
    measures: Measures = field(default_factory=lambda: PAPERS)
    notice: str = field(init=False)

    def __post_init__(self) -> None:
        said = [self.corpus.notice, *self.corpus.mix(self.origins).remarks("reference")]
        said += self.train.mix(self.origins).remarks("training reference") if self.train else []
        object.__setattr__(self, "notice", " ".join(filter(None, said)))
        object.__setattr__(self, "corpus", self.corpus.unpooled(self.origins))
        object.__setattr__(self, "train", self.train and self.train.unpooled(self.origins))

    def signature(self, outcomes: Sequence[Outcome] = (), *, trained: bool = True) -> str:
        """It names the learners that fell back on built-in weights, and on how many topics."""
        split = "file" if self.train else "leave-one-group-out"
        split = f"{self.folds}-fold" if self.folds else split if trained else "none"
        untrained = Counter(o.method for o in outcomes if o.untrained)
        counts = ",".join(f"{method}={count}" for method, count in untrained.items())
        split += f"@{data_hash(self.train)}" if self.train else ""
        parts = [f"sentorder:{__version__}", run_part(self.corpus, self.orderers, split)]
        parts += [f"seed:{self.seed}", *origin_parts([self.corpus], self.train)]
        parts += [references_part(self.corpus), *[f"built-in-weights:{counts}"] * bool(counts)]
        return "|".join(parts)

    def summaries(self, outcomes: Sequence[Outcome]) -> list[Summary]:
        built_in = {orderer.name: orderer.base_name for orderer in self.orderers}
        scorer = Scorer(self.combine, self.measures)
        return summarise_methods(self.corpus, outcomes, scorer, built_in)

    def signed(
        self, table: Table, outcomes: Sequence[Outcome], summaries: Sequence[Summary]
    ) -> Table:
        """With its signature, and notes on what failed, was assumed or was left out."""
        notes = [*table.notes, *outcome_remarks(outcomes), *summary_remarks(summaries)]
        scoring = [f"combine:{self.combine}", *measures_parts(self.measures)]
        signature = "|".join([self.signature(outcomes), *scoring])
        return replace(table, notes=notes, signature=signature)

    def groups(self) -> tuple[dict[str, int], dict[str, int]]:
        """Each topic's group, for the corpus and for the training data, in one numbering."""
        sides = [self.corpus.topics, (self.train or self.corpus).topics]
        numbers = iter(group_numbers([Analysis(topic) for side in sides for topic in side]))
        tested, training = ({topic.id: next(numbers) for topic in side} for side in sides)
        return tested, training

    def narrowed_to(self, *names: str) -> "Design":
        """With only the first chosen method of these names, or else the first name's defaults."""
        chosen = [o for o in self.orderers if o.base_name in names] or make_orderers(names[:1])
        # A trial varies its settings, so a variant's name would no longer be true.
        return replace(self, orderers=[replace(chosen[0], alias="", own_settings=frozenset())])
