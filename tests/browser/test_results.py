import re
import zipfile

from playwright.sync_api import expect

import sentorder
from sentorder.demo import save_demo
from tests.browser import driving as ui

MARKS = ".st-key-plot-kendall [aria-roledescription=point]"
TABS = {
    "Correlations": "Is one measure better than another?",
    "Grades": "Kendall’s W between the judges",
    "Measures": "ceiling (model references)",
    "Differences": "for readers at large",
    "Agreement": "Where do a measure and the judges differ most?",
    "Gaps": "where no reference has the pair",
    "Planner": "judge-minutes",
    "Datasheet": "People and exclusions",
}


def test_every_tab_a_click_the_papers_preset_and_the_report(start, visit, tmp_path):
    page = visit(f"{start('demo').link}/results")
    expect(page.locator(".so-answer")).to_contain_text(
        re.compile(r"ranker is better than .* by 0\.\d\d\s\[")
    )
    expect(page.locator(".so-correlation").first).to_contain_text(
        re.compile(r"r = 0\.\d\d\[0\.\d\d, 0")
    )
    expect(page.locator(MARKS).last).to_be_visible()
    ui.settle(page)
    ui.shoot(page, "results-summary")
    for _ in range(2):  # the same mark opens again
        page.locator(MARKS).last.click()
        expect(page.get_by_role("dialog")).to_contain_text("Model judge 3")
        expect(page.get_by_role("dialog")).to_contain_text("Model annotator 2")
        ui.shoot(page, "results-ordering")
        page.keyboard.press("Escape")
        ui.settle(page)
    for title, says in TABS.items():
        ui.tab(page, title)
        expect(page.get_by_role("tabpanel", name=title)).to_contain_text(says)
        ui.shoot(page, f"results-{title.lower()}")
    expect(page.locator(".so-message")).to_have_count(0)  # nothing in the demo calls for a warning
    page.set_viewport_size({"width": 1100, "height": 768})
    ui.tab(page, "Gaps")
    chart = page.locator(".st-key-chart-gaps_by_reference")
    expect(chart.locator(".mark-text.role-mark text").first).to_be_in_viewport(ratio=1)
    page.set_viewport_size(ui.WINDOW)

    ui.tab(page, "Summary")
    page.get_by_role("button", name="Filter").click()
    page.get_by_role("button", name="The paper's three methods").first.click()
    expect(page.locator(".st-key-plot-kendall")).to_contain_text("over 36 orderings")
    page.get_by_text("Hold one reference out").click()
    expect(page.locator(".st-key-plot-kendall")).to_contain_text("ceiling")
    ui.choose(page, "Judges", "Model judge 2")
    expect(page.locator(".so-signature")).to_contain_text("grades:36@")
    page.keyboard.press("Escape")
    ui.shoot(page, "results-papers-preset")
    shown = page.locator(".st-key-plot-kendall .so-correlation b").inner_text().replace("−", ".")

    with page.expect_download() as download:
        page.get_by_role("button", name="Report").click()
    download.value.save_as(tmp_path / "report.html")
    asked = []
    page.context.unroute_all()
    page.on("request", lambda request: asked.append(request.url[:5]))
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator("figure").first).to_contain_text(re.compile(f"{shown}.* over 36 orderings"))
    expect(page.locator(".caveat")).to_contain_text(["model-labelled", "Only a part"])
    widths = page.locator("img").evaluate_all("images => images.map(image => image.naturalWidth)")
    assert (len(widths), min(widths) > 300) == (16, True)
    assert set(asked) <= {"file:", "data:"}


def chip(page, name):
    return page.locator(".chips").get_by_role("button", name=name, exact=True)


def test_six_colours_and_every_setting_last_and_reach_the_downloads(start, visit, tmp_path):
    with sentorder.open_study(save_demo(str(tmp_path / "demo.db"))) as study:
        twin = study.orderings().query("method == 'ranker'").assign(method="twin")
        study.add_orderings(twin[["topic", "method", "order"]], open_round=False)
        study.open_round("twin", references=False)
    page = visit(start("serve", tmp_path / "demo.db").link, color_scheme="dark")
    ui.go(page, "Results")
    coloured = page.locator(".st-key-plot-kendall [aria-roledescription=coloured]")
    expect(page.locator(MARKS).first).to_be_visible()
    expect(coloured).to_have_count(0)
    for name in ("ranker", "random", "twin", "chronological", "context", "agglomerative"):
        chip(page, name).click()
        expect(chip(page, name)).to_have_attribute("aria-pressed", "true")
    expect(chip(page, "model reference")).to_be_disabled()
    ui.settle(page)
    fills = coloured.evaluate_all("marks => marks.map(mark => mark.getAttribute('fill'))")
    assert len(set(fills)) == 6
    ui.shoot(page, "results-six-colours-dark")
    eyes = page.context.new_cdp_session(page)
    eyes.send("Emulation.setEmulatedVisionDeficiency", {"type": "deuteranopia"})
    ui.shoot(page, "results-six-colours-deuteranopia")
    eyes.send("Emulation.setEmulatedVisionDeficiency", {"type": "none"})
    coloured.last.click()
    expect(page.get_by_role("dialog")).to_contain_text("agglomerative")
    page.keyboard.press("Escape")
    ui.settle(page)
    chip(page, "random").click()
    expect(chip(page, "model reference")).to_be_enabled()

    ui.tab(page, "Grades")
    expect(page.locator("[aria-roledescription=tie]").first).to_be_attached()
    ui.shoot(page, "results-means-dark")
    ui.tab(page, "Planner")
    page.get_by_label("The difference to show").fill("0.25")
    page.keyboard.press("Enter")
    expect(page.get_by_role("tabpanel", name="Planner")).to_contain_text("a difference of 0.25")
    page.get_by_role("button", name="Filter").click()
    ui.choose(page, "Rounds", "1")
    page.get_by_text("Hold one reference out").click()
    expect(page.locator(".so-signature")).to_contain_text("hold-out:one|round:1")

    ui.go(page, "Home")
    expect(page.locator(".so-stages")).to_be_visible()
    ui.go(page, "Results")
    expect(page.locator(".so-signature")).to_contain_text("hold-out:one|round:1")
    expect(page.locator(".chips [aria-pressed=true]")).to_have_count(4)  # twin is in round 3
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name="Tables and charts").click()
    with zipfile.ZipFile(download.value.path()) as files:
        assert b"a difference of 0.25" in files.read("tables/plan_for_grades.tex")
        assert b">context<" in files.read("charts/kendall_against_grade.svg")
    ui.tab(page, "Planner")
    expect(page.get_by_label("The difference to show")).to_have_value("0.25")

    ui.tab(page, "Summary")
    page.get_by_role("button", name="Filter (1)").click()
    ui.choose(page, "Methods", "context-wordnet")
    ui.choose(page, "Topics", "tram-revival 台風で被災した路面電車、住民の手で復活")
    expect(page.get_by_text("No grade matches the filter")).to_be_visible()
