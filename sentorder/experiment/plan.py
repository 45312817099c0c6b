"""What the owner asks a run to do, in a form that can be stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sentorder.errors import InputError
from sentorder.experiment.design import Design
from sentorder.experiment.folds import groups_by_topic, make_folds
from sentorder.experiment.trials import check_trial
from sentorder.formats import parse_corpus
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.orderers import make_orderers
from sentorder.topic import Corpus
from sentorder.wording import listed


@dataclass(frozen=True)
class Plan:
    methods: Sequence[str]
    seed: int = 0
    settings: Mapping[str, Any] = field(default_factory=dict)
    folds: int | None = None
    train: Corpus | None = None
    trials: Sequence[str] = ()
    graded: Sequence[str] | None = None  # the methods to put before the judges; by default, all
    replace: Sequence[str] = ()  # the methods whose graded orderings give way to this run's

    def design(self, corpus: Corpus, workers: int | None = None) -> Design:
        orderers = make_orderers(self.methods, self.settings)
        train = self.train and self.train.unpooled()
        return Design(corpus.unpooled(), orderers, self.seed, self.folds, train, workers=workers)

    def check(self, corpus: Corpus) -> None:
        """Refuse now what the run would stumble over later."""
        design = self.design(corpus)
        for fate, names in (("graded", self.graded or ()), ("replaced", self.replace)):
            if absent := [name for name in names if name not in self.methods]:
                raise InputError(
                    f"{listed(absent)} cannot be {fate}, as the run does not include it"
                )
        for name in self.trials:
            check_trial(name, design)
        groups = frozenset(groups_by_topic(corpus).values())
        make_folds(groups, groups, self.folds, self.seed)

    @property
    def names(self) -> list[str]:
        return list(self.methods)

    def description(self) -> dict[str, Any]:
        return {"methods": {n: {"method": n, "settings": {}} for n in self.methods}}

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"train": self.train and corpus_to_jsonl(self.train)}

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> "Plan":
        train = value["train"] and parse_corpus(value["train"].encode(), "training.jsonl")
        return cls(**{**value, "train": train})
