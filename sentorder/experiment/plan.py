"""What the owner of a study asks a run to do."""

from collections.abc import Mapping, Sequence
from typing import Any

from sentorder.errors import InputError
from sentorder.experiment.design import Design
from sentorder.experiment.folds import groups_by_topic, make_folds
from sentorder.experiment.signature import data_hash
from sentorder.experiment.trials import check_trial
from sentorder.orderers import METHODS, OFFERED, Methods, each_of, make_orderers, method
from sentorder.orderers.functions import UserFunction
from sentorder.topic import Corpus
from sentorder.wording import listed

FIRST_ROUND = ("random", "chronological", "agglomerative", "ranker")


class Plan:
    """`graded` go before the judges. The graded orderings of `replace` give way."""

    def __init__(
        self,
        methods: Methods | None,
        seed: int = 0,
        settings: Mapping[str, Any] | None = None,
        folds: int | None = None,
        train: Corpus | None = None,
        trials: Sequence[str] = (),
        graded: Methods | None = None,
        replace: Methods = (),
    ) -> None:
        self.methods = make_orderers(methods, settings)
        self.names = [orderer.name for orderer in self.methods]
        self.seed, self.folds, self.train, self.trials = seed, folds, train, list(trials)
        self.graded = None if graded is None else names_of(graded)
        self.replace = names_of(replace)

    @property
    def nobody_chose(self) -> bool:
        """Neither methods nor a round. All of them would be far too many for the judges."""
        return self.graded is None and set(self.names) >= set(METHODS)

    @property
    def for_judges(self) -> list[str]:
        if self.nobody_chose:
            return [name for name in self.names if name in FIRST_ROUND or name not in METHODS]
        return self.names if self.graded is None else self.graded

    def design(self, corpus: Corpus, workers: int | None = None) -> Design:
        return Design(corpus, self.methods, self.seed, self.folds, self.train, workers=workers)

    def check(self, corpus: Corpus) -> None:
        """Refuse now what the run would stumble over later."""
        for fate, names in (("graded", self.graded or ()), ("replaced", self.replace)):
            if absent := [name for name in names if name not in self.names]:
                raise InputError(
                    f"{listed(absent)} cannot be {fate}, as the run does not include it"
                )
        for name in self.trials:
            check_trial(name, self.design(corpus))
        groups = frozenset(groups_by_topic(corpus.topics).values())
        make_folds(groups, groups, self.folds, self.seed)

    def description(self) -> dict[str, Any]:
        """As plain JSON. The training data, which holds texts and names, is only a hash."""
        methods = {
            o.name: {
                "method": "function" if isinstance(o, UserFunction) else o.base_name,
                "settings": o.settings,
            }
            for o in self.methods
        }
        plain = {key: vars(self)[key] for key in ("seed", "folds", "trials", "graded", "replace")}
        return {"methods": methods, **plain, "train": self.train and data_hash(self.train)}


def names_of(methods: Methods) -> list[str]:
    """Other text than a built-in's is a function's name or an alias, for the caller to look up."""
    names = (
        m if isinstance(m, str) and m.partition("(")[0].strip() not in OFFERED else method(m).name
        for m in each_of(methods)
    )
    return list(dict.fromkeys(names))
