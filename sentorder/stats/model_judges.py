"""The alternative annotator test (Calderon, Reichart and Dror 2025), of a model as a judge."""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from sentorder.stats.jackknife import LEVEL, Array
from sentorder.stats.sample import Sample
from sentorder.stats.undefined import Undefined

EPSILON = 0.2  # what the paper allows a model against experts, for being cheaper
_FEWEST_PEOPLE, _FEWEST_ITEMS = 3, 30


@dataclass(frozen=True)
class StandIn:
    winning_rate: float
    advantage: float
    people: int


def alternative_annotator_test(people: Sample, model: Array) -> StandIn | Undefined:
    """`model` has a score for each text, or NaN."""
    text, own = people.text, people.score
    others, theirs = people.counts[0, text] - 1, model[text]
    usable = (others > 0) & ~np.isnan(theirs)
    # Whoever is nearer to the others' mean has the smaller RMSE from them.
    centre = (np.bincount(text, own)[text] - own) / np.maximum(others, 1)
    nearer = np.round(abs(own - centre) - abs(theirs - centre), 10)
    each = (nearer[usable & (people.judge == judge)] for judge in np.unique(people.judge))
    tested = [leads for leads in each if len(leads) >= _FEWEST_ITEMS]
    if len(tested) < _FEWEST_PEOPLE:
        return Undefined(
            f"it takes {_FEWEST_PEOPLE} people who each share {_FEWEST_ITEMS} items with the "
            "model and with another person"
        )
    adjusted = stats.false_discovery_control([_p(-np.sign(leads)) for leads in tested], method="by")
    advantage = np.mean([np.mean(leads >= 0) for leads in tested])
    return StandIn(float(np.mean(adjusted < LEVEL)), float(advantage), len(tested))


def _p(persons_lead: Array) -> float:
    if not np.ptp(persons_lead):
        return float(persons_lead[0] >= EPSILON)
    return float(stats.ttest_1samp(persons_lead, EPSILON, alternative="less").pvalue)
