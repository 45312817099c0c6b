"""May a model stand in for a judge? The alternative annotator test (Calderon et al. 2025).

As published it takes texts as independent, and so passes too many models. Its figures are given,
and the verdict comes from the same comparison over groups of topics.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from scipy import special, stats

from sentorder.stats.jackknife import LEVEL, TINY, Array, Codes, effective
from sentorder.stats.sample import Sample
from sentorder.stats.undefined import Undefined

# What the paper allows a model for being cheaper, against experts and against a crowd.
FOR_INVITED, FOR_A_CROWD = 0.2, 0.1
MOST_ALLOWED = 0.5
FEWEST_PEOPLE, FEWEST_TEXTS = 3, 30
FEWEST_GROUPS = 15  # fewer too often miss a model that breaks down on one topic in five
ENOUGH = (
    f"it takes {FEWEST_PEOPLE} people who each share {FEWEST_TEXTS} texts with the model and "
    "with another person"
)


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    OPEN = "not shown"


@dataclass(frozen=True)
class StandIn:
    """The first two are the published test's. `matched` is the winning rate over groups."""

    winning_rate: float
    advantage: float
    people: int
    texts: int
    matched: float | Undefined
    verdict: Verdict | Undefined


class Leads(NamedTuple):
    """On each text: 1 if a person is nearer to the others than the model is, -1 if further."""

    lead: Array
    group: Codes

    @property
    def groups(self) -> float:
        return effective(np.bincount(self.group).astype(float))


def persons_leads(people: Sample, model: Array) -> list[Leads]:
    text, own = people.text, people.score
    others, theirs = np.bincount(text)[text] - 1, model[text]
    usable = (others > 0) & ~np.isnan(theirs)
    # Whoever is nearer to the others' mean has the smaller RMSE from them.
    lead = _nearer(own, theirs, (np.bincount(text, own)[text] - own) / np.maximum(others, 1))
    each = (rows[usable[rows]] for rows in people.rows_by_judge)
    return [Leads(lead[rows], people.text_group[text[rows]]) for rows in each]


def _nearer(first: Array, second: Array, centre: Array) -> Array:
    return np.asarray(np.sign(np.round(abs(second - centre) - abs(first - centre), 10)))


def alternative_annotator_test(
    people: Sample, model: Array, epsilon: float = FOR_INVITED
) -> StandIn | Undefined:
    """`model` has a score for each text, or NaN."""
    everyone = persons_leads(people, model)
    tested = [each for each in everyone if len(each.lead) >= FEWEST_TEXTS]
    if len(tested) < FEWEST_PEOPLE:
        return Undefined(f"{ENOUGH}; {_best([len(each.lead) for each in everyone])}")
    published = (
        _share_shown([_p_over_texts(each.lead, epsilon) for each in tested]),
        float(np.mean([np.mean(each.lead <= 0) for each in tested])),
        len(tested),
        int(np.sum((np.bincount(people.text, minlength=len(model)) > 1) & ~np.isnan(model))),
    )
    if sum(each.groups >= FEWEST_GROUPS for each in tested) < FEWEST_PEOPLE:
        few = Undefined(
            f"a verdict takes {FEWEST_PEOPLE} people whose texts each come from {FEWEST_GROUPS} "
            "unrelated topics, and more if their sizes are uneven; "
            + _best([int(each.groups) for each in tested])
        )
        return StandIn(*published, few, few)
    matched = _share_shown([p_over_groups(each, epsilon) for each in tested])
    if matched >= 0.5:
        return StandIn(*published, matched, _unless_any_would_pass(people, model, epsilon))
    ahead = _share_shown([p_over_groups(Leads(-lead, group), -epsilon) for lead, group in tested])
    return StandIn(*published, matched, Verdict.NO if ahead > 0.5 else Verdict.OPEN)


def _best(counts: Sequence[int]) -> str:
    first, second, third = [*sorted(counts, reverse=True), 0, 0, 0][:FEWEST_PEOPLE]
    return f"the three with most have {first}, {second} and {third}"


def _share_shown(ps: Sequence[float]) -> float:
    return float(np.mean(stats.false_discovery_control(ps, method="by") < LEVEL))


def _p_over_texts(lead: Array, epsilon: float) -> float:
    if not np.ptp(lead):
        return float(lead[0] >= epsilon)
    error = lead.std(ddof=1) / np.sqrt(len(lead))
    return float(special.stdtr(len(lead) - 1, (lead.mean() - epsilon) / error))


def p_over_groups(leads: Leads, epsilon: float) -> float:
    """That the mean lead is under `epsilon`, by a jackknife over groups.

    One imagined group, all lost, is added: a few topics often lack the rare one on which a model
    breaks down, and would then show no sign of it.
    """
    sizes, sums = np.bincount(leads.group), np.bincount(leads.group, leads.lead)
    usual = len(leads.lead) / leads.groups
    sizes, sums = np.append(sizes[sizes > 0], usual), np.append(sums[sizes > 0], usual)
    left_out = (sums.sum() - sums) / (sizes.sum() - sizes)
    error = np.sqrt(max(TINY, (len(sizes) - 1) * left_out.var()))
    return float(special.stdtr(leads.groups, (sums.sum() / sizes.sum() - epsilon) / error))


def _unless_any_would_pass(people: Sample, model: Array, epsilon: float) -> Verdict | Undefined:
    """Where people differ widely, a middling grade is near them all, with no text read."""
    graded = ~np.isnan(model)
    usual = np.median(people.score[graded[people.text]])
    unread = np.where(graded, usual, np.nan)
    leads = [lead.mean() for lead, _ in persons_leads(people, unread) if len(lead) >= FEWEST_TEXTS]
    if np.mean(np.less(leads, epsilon)) < 0.5:
        return Verdict.YES
    against = Leads(_nearer(unread, model, people.means[0])[graded], people.text_group[graded])
    if p_over_groups(against, 0) < LEVEL:
        return Verdict.YES
    return Undefined(
        "giving every text the people’s median would match them too, and the model is not shown "
        "to be nearer than that; it takes people who agree more, or more topics"
    )
