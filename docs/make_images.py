"""Retake the manual's pictures from the demo: `python -m docs.make_images`, after `make test`."""

import tempfile
import zipfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from sentorder.demo import demo_corpus
from tests.browser.driving import SENTORDER, WINDOW, Server, launch_chromium, upload

# Each page, and what must be on it before the picture is taken.
PAGES = {
    "order": ".sentences li",
    "grade": ".reading p",
    "explain": ".rung",
    "results": ".st-key-plot-continuity [aria-roledescription=point]",
}


def preview_an_import(page: Page, link: str, folder: Path) -> None:
    topic = demo_corpus().topics[0]
    archive = folder / "articles.zip"
    with zipfile.ZipFile(archive, "w") as packed:
        for document in topic.documents:
            name = f"bridge/{document.id} {document.date}.txt"
            packed.writestr(name, " ".join(document.sentences))
    page.goto(f"{link}/manage")
    upload(page, archive)
    page.wait_for_selector(".articles li")
    page.wait_for_timeout(1000)
    page.screenshot(path=Path(__file__).with_name("images") / "import.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(*SENTORDER, "demo", folder=Path(folder)).start()
        try:
            page = launch_chromium(playwright).new_page(viewport=WINDOW)
            for name, ready in PAGES.items():
                page.goto(f"{server.link}/{name}")
                page.wait_for_selector(ready)
                page.wait_for_timeout(1500)
                page.screenshot(path=Path(__file__).with_name("images") / f"{name}.png")
            preview_an_import(page, server.link, Path(folder))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
