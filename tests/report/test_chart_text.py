"""Users' text is only ever a label, and a report does without charts where none can be drawn."""

import xml.etree.ElementTree as xml
from collections import Counter
from dataclasses import replace
from itertools import combinations

import psutil
import pytest

from sentorder.measures.papers import KENDALL
from sentorder.questions import question_of
from sentorder.report.analysis import table_verdicts
from sentorder.report.charts.comparison import curves_chart, interval_chart
from sentorder.report.charts.panels import dot_panels, pairs_chart
from sentorder.report.charts.ranking import means_chart
from sentorder.report.charts.scatter import Scatter
from sentorder.report.charts.shares import shares_chart
from sentorder.report.charts.style import grades_chart, system_colours
from sentorder.report.render import pictures
from sentorder.report.render.blocks import Figure
from sentorder.report.render.document import Report
from sentorder.report.render.metadata import About
from sentorder.report.render.pictures import chart_spec, chart_svg
from sentorder.report.render.printing import Printed
from sentorder.report.verdicts import Scale
from sentorder.stats.bootstrap import Estimate
from sentorder.ui.widgets import blocks
from tests.tables import scores

NAMES = ["if", "constructor", "__proto__", 'a."b"[0]\\', "datum.label'"]
FOUND = dict.fromkeys(NAMES, Estimate(0.5, 0.2, 0.8, 9))
COLOURS = system_colours(NAMES)


def verdicts():
    rows = scores(4, 3, means=range(len(NAMES)))
    rows["system"] = rows["system"].map(dict(zip(rows["system"].unique(), NAMES, strict=True)))
    rows = rows.assign(text=rows.groupby(["topic", "system"]).ngroup(), group=rows["topic"])
    found = table_verdicts(rows, rows[["text"]].set_axis(["if"], axis=1))
    return replace(found, scale=Scale("grade", 0, 4, dict(enumerate(NAMES))))


def plot():
    return Scatter(verdicts(), "measure if")


CHARTS = {
    "means": lambda: means_chart(verdicts()),
    "scatter": lambda: plot().chart({name: n for n, name in enumerate(NAMES)}),
    "facets": lambda: plot().by_system(),
    "grades": lambda: grades_chart({"if": Counter(NAMES)}, question_of("So?", NAMES)),
    "panels": lambda: dot_panels({"if": FOUND, NAMES[3]: FOUND}, NAMES),
    "pairs": lambda: pairs_chart(NAMES, dict.fromkeys(combinations(NAMES, 2), (0.3, 0.01))),
    "shares": lambda: shares_chart(FOUND, "constructor"),
}


@pytest.fixture(autouse=True)
def _no_error_in_vega(capfd):
    """It only logs them, and draws what it has."""
    yield
    assert capfd.readouterr().err == ""


def assert_shows_the_names(svg):
    drawn = "".join(xml.fromstring(svg).itertext())
    assert [name for name in NAMES if name not in drawn] == []


@pytest.mark.parametrize("kind", CHARTS)
def test_a_name_is_a_label_in_print(kind):
    assert_shows_the_names(Printed("it", chart_spec(CHARTS[kind]()), About(*"abcd")).wide.svg)


@pytest.mark.parametrize(
    "chart",
    [
        lambda: plot().chart({"if": 0}, clickable=True),
        lambda: interval_chart(FOUND, replace(KENDALL, label="if"), COLOURS, [0]),
        lambda: curves_chart({name: {"2": FOUND[name]} for name in NAMES}, COLOURS, "x", "y"),
    ],
)
def test_a_name_is_a_label_in_the_app(chart):
    spec = blocks.chart_spec(chart())
    assert_shows_the_names(pictures.vl_convert.vegalite_to_svg(spec))


def test_streamlit_finds_no_name_to_renumber():
    spec = blocks.chart_spec(shares_chart({"view_7": FOUND["if"]}, "param_7"))
    assert "'view_7'" not in (rest := str(spec | {"datasets": None}))
    assert "'param_7'" not in rest


def test_a_control_character_leaves_a_picture_readable():
    svg = chart_svg(chart_spec(shares_chart({"a\x01b": FOUND["if"]}, "Share")))
    assert "a\ufffdb" in xml.fromstring(svg).itertext()


def test_under_a_limit_on_addresses_the_report_says_why_it_has_no_charts(monkeypatch, request):
    monkeypatch.setattr(psutil.Process, "rlimit", lambda *_: (4 * 2**30,) * 2)
    monkeypatch.setattr(pictures, "vl_convert", None)
    pictures.why_no_charts.cache_clear()
    request.addfinalizer(pictures.why_no_charts.cache_clear)
    figure = Figure("it", "A title", "So it is.", CHARTS["shares"]())
    with pytest.warns(UserWarning, match="ulimit -v"):
        page = Report("", {"": [figure]}, "").files()["report.html"].decode()
    assert "So it is." in page
    assert "The charts are left out" in page
