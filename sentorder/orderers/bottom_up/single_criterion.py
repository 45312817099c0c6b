"""Algorithm 1 with one criterion as the strength of association."""

from dataclasses import dataclass

import numpy as np

from sentorder.orderers.base import Arrangement, Orderer, Step
from sentorder.orderers.bottom_up.search import bottom_up, final_order, tie_reason
from sentorder.orderers.shared.criteria import Criteria
from sentorder.text.analysis import Analysis


@dataclass(frozen=True)
class SingleCriterion(Orderer):
    """The criterion has the method's name."""

    word_counts: bool = False

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        notes = self.check(analysis)
        criterion, criteria = self.base_name, Criteria(analysis, word_counts=self.word_counts)
        merges = bottom_up(
            len(analysis), lambda pairs: criteria.table(pairs, [criterion])[:, 0], rng
        )
        if not any(merge.strength for merge in merges):
            notes.append("The criterion is 0 for every pair of sentences, so the order is random.")
        steps = [
            Step(m.before, m.after, {criterion: m.strength, "strength": m.strength}, tie_reason(m))
            for m in merges
        ]
        return Arrangement(final_order(merges), steps, [*notes, analysis.analyzer.caveat])


@dataclass(frozen=True)
class Topical(SingleCriterion):
    name = "topical"
    label = "TOP"
    summary = "Joins the sentences that share most words"
    reads = "words"


@dataclass(frozen=True)
class Precedence(SingleCriterion):
    name = "precedence"
    label = "PRE"
    summary = "Puts before a sentence what resembles the text before it in its article"


@dataclass(frozen=True)
class Succession(SingleCriterion):
    name = "succession"
    label = "SUC"
    summary = "Puts after a sentence what resembles the text after it in its article"
