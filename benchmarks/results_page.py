"""How long Results takes in a browser, at the first paper's size and at a hundred times that.

`python -m benchmarks.results_page`. The baseline is the Home page of the same server.
"""

import random
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, expect, sync_playwright

from sentorder import kendall_tau
from sentorder.formats.io.files import File
from sentorder.grades import GRADES
from sentorder.store.db.database import Database
from sentorder.store.people.roles import Origin, Role
from sentorder.store.runs.outputs import import_orderings
from sentorder.store.topic_import import import_topics
from sentorder.store.work.seeding import add_grades, add_member
from sentorder.topic import Corpus, Reference
from tests.browser import driving as ui
from tests.builders import random_topic

SENTENCES, JUDGES, VISITS = 15, 3, 7
MOVES = {"a": 3, "b": 4, "c": 6, "d": 9, "e": 14, "f": 22, "g": 40}  # away from the true order
LAST_CHART = ".st-key-plot-continuity [aria-roledescription=point]"
TABS = ("Correlations", "Grades", "Measures", "Differences", "Agreement", "Planner", "Datasheet")


def disturbed(rng: random.Random, order: list[str], moves: int) -> tuple[str, ...]:
    order = list(order)
    for _ in range(moves):
        order.insert(rng.randrange(len(order)), order.pop(rng.randrange(len(order))))
    return tuple(order)


def build(path: Path, size: int, judges: int = JUDGES) -> None:
    rng = random.Random(0)
    topics = [random_topic(seed, SENTENCES) for seed in range(size)]
    true = {topic.id: sorted(topic.sentence_ids) for topic in topics}
    references = {t: tuple(Reference(by, disturbed(rng, true[t], 2)) for by in "xy") for t in true}
    made = {(t, s): disturbed(rng, true[t], moves) for t in true for s, moves in MOVES.items()}
    rows = ["topic,system,order", *(f"{t},{s},{' '.join(o)}" for (t, s), o in made.items())]
    quality = {(t, order): kendall_tau(order, true[t]) for (t, _), order in made.items()}
    with Database(path, create=True) as study:
        import_topics(study, Corpus(tuple(topics), references), "made up")
        import_orderings(study, File("made up", "\n".join(rows).encode()))
        for number in range(judges):
            given = [
                (*item, list(GRADES)[min(3, max(0, round(3.4 - 3.5 * tau + rng.gauss(0, 0.5))))])
                for item, tau in quality.items()
            ]
            add_grades(study, add_member(study, f"J{number}", [Role.JUDGE], Origin.FILE), given)


def seconds_until(page: Page, title: str, ready: str) -> float:
    ui.settle(page)
    began = time.perf_counter()
    page.locator(".st-key-bar").get_by_role("link", name=title).click()
    page.wait_for_selector(ready)
    return time.perf_counter() - began


def measure(page: Page, link: str, path: Path) -> dict[str, float]:
    page.set_default_timeout(120_000)
    page.goto(link)
    page.wait_for_selector(".so-next")
    seconds = {"Results, first visit": seconds_until(page, "Results", LAST_CHART)}
    ui.shoot(page, "benchmark-results")
    visits = [
        (seconds_until(page, "Home", ".so-next"), seconds_until(page, "Results", LAST_CHART))
        for _ in range(VISITS)
    ]
    seconds["Home"], seconds["Results, unchanged"] = map(median, zip(*visits, strict=True))
    ui.go(page, "Home")
    with Database(path) as study:
        add_member(study, "Another", [Role.JUDGE], Origin.FILE)
    seconds["Results, after a change"] = seconds_until(page, "Results", LAST_CHART)
    for title in TABS:
        began = time.perf_counter()
        page.get_by_role("tab", name=title).click()
        expect(page.get_by_role("tabpanel", name=title).locator(".so-signature")).to_be_attached(
            timeout=120_000
        )
        seconds[title] = time.perf_counter() - began
        assert not page.get_by_test_id("stException").count()
    return seconds


def main() -> None:
    found = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = ui.launch_chromium(playwright)
        for size in (30, 3000):
            build(path := Path(folder) / f"{size}.db", size)
            server = ui.Server(*ui.SENTORDER, "serve", path, folder=Path(folder)).start()
            try:
                found.append(measure(browser.new_page(viewport=ui.WINDOW), server.link, path))
            finally:
                server.kill()
    print(f"{'':25}{'630 grades':>12}{'63,000':>10}{'ratio':>8}")
    for name, small in found[0].items():
        print(f"{name:25}{small:10.2f} s{found[1][name]:8.2f} s{found[1][name] / small:8.0f}")


if __name__ == "__main__":
    main()
