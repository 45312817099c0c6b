import math
from dataclasses import astuple
from itertools import combinations

import numpy as np
import pytest
from statsmodels.stats.power import TTestPower

from benchmarks.readers import SYSTEMS, Design, panel, simulate
from sentorder.report.sections.planning import Aim, cheapest
from sentorder.stats.power import (
    PUBLISHED_NOISE,
    Staffing,
    grades_power,
    measure_power,
    observed_noise,
    topics_needed,
)
from sentorder.stats.systems import by_topic, differences, pair
from tests.tables import scores, verdicts_of


def pairs_of(study):
    return [
        pair(study.sample, *two)
        for two in combinations([by_topic(study.sample, texts) for texts in study.systems], 2)
    ]


@pytest.mark.parametrize(
    ("difference", "spread", "power", "level"),
    [(0.1, 0.04, 0.8, 0.05), (0.02, 0.09, 0.9, 0.05), (0.25, 0.05, 0.8, 0.001)],
)
def test_topics_needed_is_statsmodels(difference, spread, power, level):
    theirs = TTestPower().solve_power(difference / spread**0.5, alpha=level, power=power)
    ours = topics_needed(lambda topics: measure_power(difference, spread, topics, level), power)
    assert ours == math.ceil(theirs)


@pytest.mark.parametrize("each", [None, 3])
def test_the_three_variances_are_recovered_from_a_panel_and_a_pool(each):
    table = scores(200 if each is None else 1500, 60, each, means=(0,) * 4)
    found = observed_noise(list(verdicts_of(table).pairs.values()))
    assert astuple(found) == pytest.approx((2 * 0.7**2, 2 * 0.6**2, 2 * 0.6**2, 1), rel=0.2)


def test_two_judges_are_too_few_to_plan_from():
    assert (
        "three judges" in observed_noise(list(verdicts_of(scores(judges=2)).pairs.values())).reason
    )


def test_the_published_noise_is_the_published_models(rng):
    studies = (simulate(rng, panel(100, 30), np.zeros(SYSTEMS)) for _ in range(40))
    found = np.mean([astuple(observed_noise(pairs_of(study))) for study in studies], axis=0)
    assert astuple(PUBLISHED_NOISE) == pytest.approx(found, rel=0.08)


@pytest.mark.parametrize("design", [panel(30, 3), Design((1,) * 15, 15, 3)])
def test_the_planned_power_is_near_the_simulated(rng, design):
    found = []
    for number in range(200):
        order = np.roll(np.arange(SYSTEMS), -number)
        study = simulate(rng, design, 1.5 * (np.arange(SYSTEMS) == order[0]))
        systems = [by_topic(study.sample, study.systems[n]) for n in order]
        leads = differences([pair(study.sample, *two) for two in combinations(systems, 2)])[
            : SYSTEMS - 1
        ]
        found += [(lead.value, lead.at_large.p < 0.05) for lead in leads]
    lead, simulated = np.mean(found, axis=0)
    staffing = Staffing(design.judges, design.each)
    planned = grades_power(lead, PUBLISHED_NOISE, len(design.groups), staffing, SYSTEMS, 0.05)
    assert planned == pytest.approx(simulated, abs=0.1)


def test_the_cheapest_design_is_that_of_trying_every_one():
    aim, staffings = Aim(0.15), [Staffing(3, 3), Staffing(7, 7), Staffing(9, 2), Staffing(20, 2)]
    costs = [
        (topics * 3 * staffing.each + 5 * staffing.judges, topics, staffing)
        for staffing in staffings
        for topics in range(10, 200)
        if grades_power(0.15, PUBLISHED_NOISE, topics, staffing, 3, 0.05 / 3) >= 0.8
    ]
    assert cheapest(aim, PUBLISHED_NOISE, 60, staffings) == min(costs)
    assert cheapest(Aim(0.02), PUBLISHED_NOISE, 60, staffings[:1]) is None
