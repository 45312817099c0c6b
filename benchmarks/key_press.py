"""From a key press to the next text on screen, in Chromium: `python -m benchmarks.key_press`.

The baseline grades the same study on a plain `st.button` page, with Streamlit's own settings and
with this project's. A bare page, which only counts, shows the least that Streamlit takes.
The clock runs in the page, until the frame with the new text is painted.
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser import driving as ui

PRESSES = 40
PLAIN_PAGE = """
import secrets
import streamlit as st
from sentorder.store.kinds import GRADING
from sentorder.demo import Demo
from sentorder.grades import GRADES
from tests.builders import next_task, submit

owner, token = st.cache_resource(Demo)().current
study, judge = owner._db, owner.participant(token).person
task = next_task(study, judge, GRADING).task
text, sources = st.columns(2)
text.text(" ".join(task.texts))
for document in task.sources.documents:
    sources.caption(" ".join(document.sentences))
for key, grade in enumerate(GRADES, 1):
    answer = {"key": secrets.token_hex(8), "task": task.key, "grade": grade}
    st.button(grade, shortcut=str(key), on_click=submit, args=(study, judge, answer))
"""
BARE_PAGE = """
import streamlit as st

def advance():
    st.session_state.number += 1

st.text(f"Text {st.session_state.setdefault('number', 0)}")
for key, grade in enumerate(["perfect", "acceptable", "poor", "unacceptable"], 1):
    st.button(grade, shortcut=str(key), on_click=advance)
"""
STOPWATCH = """(node) => {
  const before = node.textContent;
  window.took = new Promise((done) => addEventListener("keydown", ({ timeStamp }) => {
    const look = () => node.textContent === before
      ? requestAnimationFrame(look)
      : setTimeout(() => done(performance.now() - timeStamp));
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}"""


def milliseconds(page: Page, address: str, holder: str, text: str) -> list[float]:
    page.goto(address)
    page.wait_for_selector(text)
    times = []
    for _ in range(PRESSES):
        page.wait_for_timeout(800)
        before = page.locator(text).all_text_contents()
        page.locator(holder).evaluate(STOPWATCH)
        page.keyboard.press("2")
        times.append(page.evaluate("window.took"))
        assert page.locator(text).all_text_contents() != before
    return times


def plain_server(parent: Path, script: str, *, tuned: bool = False) -> ui.Server:
    folder = Path(tempfile.mkdtemp(dir=parent))
    (folder / "plain.py").write_text(script)
    if tuned:
        shutil.copytree(ui.ROOT / ".streamlit", folder / ".streamlit")
    options = ("--server.address=127.0.0.1", "--browser.gatherUsageStats=false")
    command = (sys.executable, "-m", "streamlit", "run", "plain.py", *options)
    return ui.Server(*command, folder=folder, port_flag="--server.port")


def main() -> None:
    plain = ("", "[data-testid=stMain]", "[data-testid=stText]")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser, ours = Path(name), ui.launch_chromium(playwright), 0.0
        demo = ui.Server(*ui.SENTORDER, "demo", folder=folder)
        for label, server, (path, holder, text) in (
            ("Grade", demo, ("/grade", ".desk", ".reading p")),
            ("st.button", plain_server(folder, PLAIN_PAGE), plain),
            ("st.button, these settings", plain_server(folder, PLAIN_PAGE, tuned=True), plain),
            ("st.button, bare", plain_server(folder, BARE_PAGE), plain),
        ):
            server.start()
            try:
                page = browser.new_page(viewport=ui.WINDOW)
                times = milliseconds(page, server.address + path, holder, text)
                page.close()
            finally:
                server.kill()
            median = statistics.median(times)
            ours = ours or median
            print(f"{label}: median {median:.0f} ms, most {max(times):.0f}; {median / ours:.1f}")


if __name__ == "__main__":
    main()
