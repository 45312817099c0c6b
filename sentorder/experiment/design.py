"""An experiment as it is to be run: the data, the methods and the split."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import get_args

from sentorder.errors import InputError
from sentorder.experiment.folds import group_numbers
from sentorder.experiment.outcome import Outcome, outcome_remarks
from sentorder.experiment.run import run_methods
from sentorder.experiment.scores import Summary, summary_remarks
from sentorder.experiment.signature import run_signature
from sentorder.jobs import Progress
from sentorder.metrics import Combine
from sentorder.orderers import Orderer, make_orderers
from sentorder.orderers.base import whole_number
from sentorder.origins import Origins
from sentorder.table import Table
from sentorder.text.analysis import Analysis
from sentorder.topic import Corpus
from sentorder.wording import listed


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
    notice: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", whole_number("seed", self.seed))
        if self.folds is not None:
            whole_number("folds", self.folds)
        if self.workers is not None and whole_number("workers", self.workers) < 1:
            raise InputError(f"workers is {self.workers}; give at least 1")
        for name, value, known in (
            ("combine", self.combine, get_args(Combine)),
            ("origin", self.origins, get_args(Origins)),
        ):
            if value not in known:
                raise InputError(f"{name} is {value!r}; choose from {listed(known)}")
        said = [self.corpus.notice, *self.corpus.mix(self.origins).remarks("reference")]
        said += self.train.mix(self.origins).remarks("training reference") if self.train else []
        object.__setattr__(self, "notice", " ".join(filter(None, said)))
        object.__setattr__(self, "corpus", self.corpus.unpooled(self.origins))
        object.__setattr__(self, "train", self.train and self.train.unpooled(self.origins))

    def run(
        self,
        progress: Progress,
        variants: Mapping[str, Orderer] | None = None,
        *,
        first_given: bool = False,
    ) -> list[Outcome]:
        return run_methods(
            self.corpus,
            variants or self.orderers,
            seed=self.seed,
            folds=self.folds,
            train=self.train,
            first_given=first_given,
            workers=self.workers,
            progress=progress,
        )

    def signature(self, outcomes: Sequence[Outcome]) -> str:
        """It names the learners that fell back on built-in weights, and on how many topics."""
        asked = run_signature(
            self.corpus, self.orderers, seed=self.seed, folds=self.folds, train=self.train
        )
        untrained = Counter(o.method for o in outcomes if o.untrained)
        counts = ",".join(f"{method}={count}" for method, count in untrained.items())
        return f"{asked}|built-in-weights:{counts}" if counts else asked

    def signed(
        self, table: Table, outcomes: Sequence[Outcome], summaries: Sequence[Summary]
    ) -> Table:
        """With its signature, and notes on what failed, was assumed or was left out."""
        notes = [*table.notes, *outcome_remarks(outcomes), *summary_remarks(summaries)]
        signature = f"{self.signature(outcomes)}|combine:{self.combine}"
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
