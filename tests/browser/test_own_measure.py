"""One entry point brings a measure to every page, the report and the export."""

import csv
import io
import json
import os
import re
import zipfile
from statistics import fmean

import pytest
from playwright.sync_api import expect
from scipy import stats

from tests.browser import driving as ui
from tests.measures.test_registry import corpus, graded

PLUGIN = """
from itertools import combinations
import sentorder

def swaps(topic, order, references):
    pairs = set(combinations(order, 2))
    return 10 + 80 * min(len(pairs - set(combinations(r, 2))) for r in references) / len(pairs)

detour = sentorder.measure(swaps, label="Detour", range=(10, 90), higher_is_better=False)
"""


def detour(order, references):
    taus = (stats.kendalltau(range(len(order)), [*map(r.index, order)])[0] for r in references)
    return 50 - 40 * max(taus)


def rows_of(files, name):
    return list(csv.DictReader(io.StringIO(files.read(name).decode("utf-8-sig"))))


def test_a_plugin_of_which_less_is_better_is_right_everywhere(
    study, start, visit, tmp_path, monkeypatch
):
    (tmp_path / "site/mine-1.2.dist-info").mkdir(parents=True)
    (tmp_path / "site/mine.py").write_text(PLUGIN)
    (tmp_path / "site/mine-1.2.dist-info/METADATA").write_text("Name: mine\nVersion: 1.2\n")
    entry = "[sentorder.measures]\ndetour = mine:detour\n"
    (tmp_path / "site/mine-1.2.dist-info/entry_points.txt").write_text(entry)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    graded(study, topics := corpus(without=()))
    page = visit(start("serve", study.location, program=[*ui.SENTORDER]).link)
    ui.go(page, "Manage")

    ui.tab(page, "Export")
    with page.expect_download(timeout=120_000) as download:
        ui.click(page, "Download the zip")
    export = zipfile.ZipFile(download.value.path())
    references = {topic.id: topics.reference_orders(topic) for topic in topics.topics}
    points = rows_of(export, "points.csv")
    for row in points:
        expected = detour(json.loads(row["order"]), references[row["topic"]])
        assert float(row["detour"]) == pytest.approx(expected)
    r = stats.pearsonr(*([float(p[name]) for p in points] for name in ("detour", "mean_grade")))[0]
    made = {}
    for row in rows_of(export, "orderings.csv"):
        value = detour(json.loads(row["order"]), references[row["topic"]])
        made.setdefault(row["method"], []).append(value)
    best = min(made, key=lambda method: fmean(made[method]))

    ui.go(page, "Results")
    page.get_by_role("button", name="Measures").click()
    ui.choose(page, "Measures to show", "detour")
    plot = page.locator(".st-key-plot-detour")
    expect(plot).to_contain_text(f"r = {r:.2f}".replace("-", "−"))
    expect(plot.locator("[aria-label^='X-axis']")).to_have_attribute(
        "aria-label", re.compile("from (9|10) to 9[01]$")
    )
    expect(page.locator(".so-signature")).to_contain_text("measures:detour@mine-1.2(lower)")
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name="Report").click()
    report = download.value.path().read_text(encoding="utf-8")
    assert f"The lowest Detour is {fmean(made[best]):.2f}, for {best}." in report
    page.get_by_role("button", name="Measures").click()
    page.get_by_role("button", name="All of them").first.click()
    page.keyboard.press("Escape")
    ui.tab(page, "Correlations")
    row = page.get_by_role("row").filter(has_text="Detour, turned")
    expect(row).to_contain_text(f"{-r:.2f}", timeout=120_000)
    ui.settle(page)
    ui.shoot(page, "results-measure-ranking")

    ui.go(page, "Compare")
    ui.choose(page, "Measure", "detour")
    chart = page.locator(".st-key-chart-leaderboard")
    expect(chart).to_contain_text(f"{fmean(made[best]):.2f}")
    expect(chart.locator("[aria-label^='Y-axis'] text").first).to_have_text(best)
    ui.shoot(page, "compare-own-measure")

    ui.go(page, "Try it")
    ui.choose(page, "Measures", "detour")
    expect(page.locator(".gauge")).to_have_text(["Detour (less is better)10.00"])
    ui.click(page, "Reverse")
    expect(page.locator(".gauge b")).to_have_text(["90.00"])
    expect(page.locator(".gauge i")).to_have_attribute("style", re.compile("left: (50|49.99)"))
    ui.shoot(page, "try-own-measure")
