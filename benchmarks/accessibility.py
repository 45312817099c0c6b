"""Every page under axe-core, light and dark: `python -m benchmarks.accessibility AXE_JS`."""

import sys
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.other_browsers import served_study
from tests.browser import driving as ui


def every_page(page, study, server):
    """Brings each up in turn, and gives its name."""
    page.goto(study.open_link("judge", 1))
    yield "open link"
    ui.click(page, "Take part")
    for link in (None, study.invite("Ann", "annotator")):
        if link:
            page.goto(link)
        for screen, control in (
            (".consent", ".primary"),
            (".entrance", ".option:first-of-type, .primary"),
        ):
            page.wait_for_selector(screen)
            yield screen
            for each in page.locator(screen).locator(control).all():
                each.click()
        for title in ["Order"] if link else ["Grade", "Rank"]:
            page.goto(f"{server.address}/{title.lower()}")
            ui.await_task(page, 0)
            yield title
    ui.click(page, "Skip")
    yield "a desk's box"
    page.goto(study.owner_link())
    for title in ("Home", "Manage", "Progress", "Results", "Compare", "Explain", "Try it"):
        ui.go(page, title)
        yield title
        for tab in page.get_by_role("tab").all_inner_texts()[1:]:
            ui.tab(page, tab)
            yield f"{title}/{tab}"
    ui.go(page, "Room")
    link = f"http://{page.locator('.address').text_content()}"
    yield "Room"
    for key, step, result in (("g", ".level", ".grades"), ("o", ".send", ".orders")):
        page.keyboard.press(key)
        page.wait_for_selector(".asking")
        yield "Room, asking"
        page.goto(link)
        page.wait_for_selector(step)
        yield f"phone {step}"
        page.locator(step).first.click()
        page.wait_for_selector(".done")
        page.goto(f"{server.address}/room")
        page.wait_for_selector(".asking")
        page.wait_for_timeout(1000)
        page.keyboard.press(" ")
        page.wait_for_selector(result)
        yield f"Room {result}"
    page.goto(study.report(server.folder / "report.html").as_uri())
    yield "report"


def violations(page, script):
    """Only contrast depends on the colour scheme."""
    page.wait_for_timeout(500)
    page.wait_for_selector("[class*=st-key-waiting-], [data-stale=true]", state="detached")
    if not page.evaluate("'axe' in window"):
        page.evaluate(script)
    for scheme, options in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_timeout(800)  # the colours fade
        run = "async (o) => (await axe.run({ ...o, resultTypes: ['violations'] })).violations"
        for rule in page.evaluate(run, options):
            yield f"{rule['id']} ({rule['impact']})", scheme, rule["nodes"]


def main(path):
    script, found, screens = Path(path).read_text(encoding="utf-8"), defaultdict(list), 0
    with served_study() as (study, server), sync_playwright() as playwright:
        page = ui.launch_chromium(playwright).new_page(viewport=ui.WINDOW)
        page.set_default_timeout(120_000)
        for name in every_page(page, study, server):
            screens += 1
            for rule, scheme, nodes in violations(page, script):
                found[rule].append(f"{name}, {scheme}: {len(nodes)}, {nodes[0]['target']}")
    for rule, places in found.items():
        print(rule, *places, sep="\n  ")
    print(f"{screens} screens; {len(found)} rules broken")


if __name__ == "__main__":
    main(*sys.argv[1:])
