import json

from sentorder.demo import DATA
from sentorder.report.render.tables import table_csv, table_text
from sentorder.stats.bootstrap import Estimate
from sentorder.table import Table


def test_the_stored_form_is_read_and_written_back_the_same():
    stored = json.loads((DATA / "run.json").read_bytes())["findings"].values()
    assert [Table.from_json(each).to_json() for each in stored] == list(stored)


def test_a_mean_on_fewer_topics_says_so_and_one_on_none_is_undefined():
    means = {
        "mine": {"a": Estimate(0.5, 0.25, 0.75, 9), "b": Estimate(1, count=2), "c": Estimate()}
    }
    table = Table.of_means("", means)
    assert table.means == means
    assert "mine  9  0.50 [0.25, 0.75]  1.00 n=2  undefined" in table_text(table)
    assert "mine,9,0.5,0.25,0.75,1,2,,no topic has a value for it,s" in table_csv(table, "s")
