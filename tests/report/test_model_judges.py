import json

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import sentorder
from sentorder.errors import InputError
from sentorder.report.sections.model_judges import finding
from sentorder.stats.model_judges import Leads, p_over_groups
from tests.commands import run_command

pytestmark = pytest.mark.filterwarnings("ignore:.*model-labelled")


def table(topics, models, noise=0.7, origin="human"):
    """Three people and ten systems. Each model is a function of the true quality and the topic."""
    rng = np.random.default_rng(0)
    topic, system = np.divmod(np.arange(10 * topics), 10)
    quality = rng.integers(1, 6, len(topic))
    people = {n: np.round(quality + rng.normal(0, noise, len(topic))).clip(1, 5) for n in "abc"}
    scores = people | {name: model(quality, topic) for name, model in models.items()}
    rows = pd.DataFrame({"topic": topic, "system": system, **scores})
    rows = rows.melt(["topic", "system"], var_name="judge", value_name="score")
    return rows.assign(origin=np.where(rows["judge"].isin(models), "model", origin))


GOOD = {"good": lambda quality, _: quality}


def test_a_good_model_may_stand_in_and_a_bad_one_may_not():
    others = {"bad": lambda q, _: 6 - q, "patchy": lambda q, t: np.where(t % 2, q, 6 - q)}
    found = sentorder.analyze(table(30, GOOD | others))
    verdicts = found.model_judges["verdict"].to_dict()
    assert verdicts == {"good": "yes", "bad": "no", "patchy": "not shown"}
    assert finding(found.stand_ins).startswith("good may stand in for one of these judges")


def test_many_texts_of_few_topics_pass_as_published_but_get_no_verdict():
    grouped = table(30, GOOD).assign(group=lambda rows: rows["topic"] // 6)
    for few in (table(5, GOOD), grouped):
        found = sentorder.analyze(few).model_judges.loc["good"]
        assert (found["winning_rate"], pd.isna(found["verdict"])) == (1, True)
        assert "15 unrelated topics" in found["undefined"] and "5, 5 and 5" in found["undefined"]
    assert "20, 20 and 20" in sentorder.analyze(table(2, GOOD)).model_judges["undefined"]["good"]


def test_a_model_that_reads_nothing_gets_no_yes_from_people_who_disagree():
    lazy = {"lazy": lambda quality, _: np.full(len(quality), 3)}
    found = sentorder.analyze(table(60, lazy, noise=2.5)).model_judges.loc["lazy"]
    assert (found["winning_rate"], found["matched"], pd.isna(found["verdict"])) == (1, 1, True)
    assert "median" in found["undefined"]


def test_over_equal_groups_it_is_the_t_test_of_their_means_and_one_lost_group():
    leads = np.random.default_rng(0).integers(-1, 2, (20, 4)) * 1.0
    expected = stats.ttest_1samp([*leads.mean(axis=1), 1], 0.2, alternative="less").pvalue
    found = p_over_groups(Leads(leads.ravel(), 2 * np.arange(20).repeat(4)), 0.2)
    assert found == pytest.approx(expected)


def test_epsilon_follows_who_judged_unless_it_is_set(tmp_path, monkeypatch, capsys):
    for origin, says in (("invited", "ε = 0.2, for invited"), ("crowd", "ε = 0.1, for a crowd")):
        assert says in finding(sentorder.analyze(table(3, GOOD, origin=origin)).stand_ins)
    table(30, GOOD, noise=0).to_csv(file := tmp_path / "t.csv", index=False)
    for epsilon, verdict in ((0.2, "yes"), (0, "not shown")):
        words = "analyze", file, "--format", "json", "--epsilon", str(epsilon)
        found = json.loads(run_command(monkeypatch, capsys, *words)[1])
        assert found["model_judges"]["good"]["verdict"] == verdict
        assert found["signature"].endswith(f"|epsilon:{epsilon}")
    with pytest.raises(InputError, match="epsilon"):
        sentorder.analyze(file, epsilon=20)
