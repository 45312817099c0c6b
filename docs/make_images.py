"""Retake the manual's pictures: `python -m docs.make_images`, after `make test`."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.driving import SENTORDER, WINDOW, Server, launch_chromium, upload
from tests.transcripts import follow, read

IMAGES = Path(__file__).resolve().with_name("images")
PLOT = ".st-key-plot-continuity [aria-roledescription=point]"
# Each page of the demo, and what must be on it before the picture is taken.
PAGES = {
    "order": ".sentences li",
    "grade": ".reading p",
    "explain": ".rung",
    "progress": "table, canvas",
    "results": PLOT,
}


@contextmanager
def serving(*words: str) -> Iterator[str]:
    server = Server(*SENTORDER, *words, folder=Path.cwd()).start()
    try:
        yield server.link
    finally:
        server.kill()


def shoot(page: Page, ready: str, name: str) -> None:
    page.wait_for_selector(ready)
    page.wait_for_timeout(1500)
    page.wait_for_selector("[class*=st-key-waiting-]", state="detached")
    page.wait_for_timeout(500)
    page.screenshot(path=IMAGES / f"{name}.png")


def tutorial(page: Page) -> None:
    """Follows it, and stops for a picture where it has one."""
    start, rest = read("docs/tutorial.md").split("images/home.png")
    middle, end = rest.split("images/tutorial-results.png")
    follow(start)
    with serving("serve", "study.db") as link:
        page.goto(link)
        shoot(page, ".so-next", "home")
        follow(middle)
        page.goto(f"{page.url.rstrip('/')}/results")
        shoot(page, PLOT, "tutorial-results")
    follow(end)
    for name in ("means.png", "kendall_against_grade.png"):
        shutil.copy(Path("results/charts", name), IMAGES)


def demo(page: Page) -> None:
    with serving("demo") as link:
        for name, ready in PAGES.items():
            page.goto(f"{link}/{name}")
            shoot(page, ready, name)
        # One of the tutorial's topics, as if it were new and had no extract.
        shutil.copytree("articles/bridge-closure", "new/bridge")
        Path("new/bridge/summary.txt").unlink()
        page.goto(f"{link}/manage")
        upload(page, shutil.make_archive("articles", "zip", "new"))
        shoot(page, ".articles li", "import")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder), sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport=WINDOW)
        tutorial(page)
        demo(page)


if __name__ == "__main__":
    main()
