from playwright.sync_api import expect

from tests.browser import driving as ui

MARKS = ".st-key-plot-kendall [aria-roledescription=point]"
TABS = {
    "Correlations": "Williams’ t",
    "Grades": "Kendall’s W between the judges",
    "Measures": "ceiling (model references)",
    "Differences": "One-way analysis of variance",
    "Agreement": "Where do a measure and the judges differ most?",
    "Planner": "How many topics would show",
    "Datasheet": "People and exclusions",
}


def test_every_tab_a_click_the_papers_preset_and_the_report(start, visit, tmp_path):
    page = visit(f"{start('demo').link}/results")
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

    ui.tab(page, "Plots")
    page.get_by_role("button", name="Filter").click()
    page.get_by_role("button", name="The paper's three methods").first.click()
    expect(page.locator(".st-key-plot-kendall")).to_contain_text("over 36 orderings")
    page.get_by_text("Hold one reference out").click()
    expect(page.locator(".st-key-plot-kendall")).to_contain_text("ceiling")
    ui.choose(page, "Judges", "Model judge 2")
    expect(page.locator(".so-signature")).to_contain_text("grades:36@")
    page.keyboard.press("Escape")
    ui.shoot(page, "results-papers-preset")
    shown = page.locator(".st-key-plot-kendall .so-correlation b").inner_text()

    with page.expect_download() as download:
        page.get_by_role("button", name="Report").click()
    download.value.save_as(tmp_path / "report.html")
    asked = []
    page.context.unroute_all()
    page.on("request", lambda request: asked.append(request.url[:5]))
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator("figure").first).to_contain_text(f"{shown} over 36 orderings")
    expect(page.locator(".caveat")).to_contain_text(["model-labelled", "Only a part"])
    widths = page.locator("img").evaluate_all("images => images.map(image => image.naturalWidth)")
    assert (len(widths), min(widths) > 300) == (12, True)
    assert set(asked) <= {"file:", "data:"}
