"""Retake the manual's pictures from the demo: `python -m docs.make_images`, after `make test`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driving import SENTORDER, WINDOW, Server, launch_chromium

# Each page, and what must be on it before the picture is taken.
PAGES = {
    "order": ".sentences li",
    "grade": ".reading p",
    "explain": ".joint",
    "results": ".st-key-plot-continuity [aria-roledescription=point]",
}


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
        finally:
            server.kill()


if __name__ == "__main__":
    main()
