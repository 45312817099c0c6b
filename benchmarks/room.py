"""Phones answer in the demo's room, while Chromium shows the projector.

python -m benchmarks.room

The baseline is ten phones on the same server. Everything stays on the loopback address.
"""

import json
import os
import random
import secrets
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from playwright.sync_api import Page, expect, sync_playwright

from sentorder.grades import GRADES
from tests.browser import driving as ui

JOINING_SECONDS = 3
TRIALS = ((10, 9.0), (300, 9.0), (300, 1.0))  # phones, and the seconds over which they tap
WATCH = """(count) => {
  window.counts = [];
  const note = () => counts.push([Date.now() / 1000, +count.textContent]);
  new MutationObserver(() => requestAnimationFrame(note)).observe(count, { childList: true });
}"""


class Tap(NamedTuple):
    due: float
    saved: float
    grade: str


def phone(port: int, path: str, due: float, end: float) -> Tap:
    """As the page does, it asks for the step every second, before its answer and after."""
    key, grade, step, saved = secrets.token_hex(16), random.choice(list(GRADES)), 0, 0.0
    headers = {"Content-Type": "application/json", "X-Phone": key}
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as line:

        def call(ending: str, message: object = None) -> Any:
            body = json.dumps(message) if message else None
            line.request("POST" if body else "GET", path + ending, body, headers)
            return json.load(line.getresponse())

        time.sleep(random.random())
        while not saved or time.time() < end:
            step = step or call("/step")["step"]["id"]
            if not saved and time.time() + 1 > due:
                time.sleep(max(0, due - time.time()))
                answer = {"sender": key, "step": step, "number": 1, "response": grade}
                assert call("/answer", answer) == {"fate": "stored"}
                saved = time.time()
            time.sleep(1)
            call(f"/step?has={step}")
    return Tap(due, saved, grade)


def press(page: Page, then: str) -> None:
    page.wait_for_timeout(1000)
    page.keyboard.press("PageDown")
    expect(page.locator(then)).to_be_visible()


def trial(page: Page, port: int, path: str, phones: int, seconds: float) -> float:
    press(page, ".asking")
    page.locator(".count b").evaluate(WATCH)
    start = time.time() + JOINING_SECONDS
    times = sorted(start + random.uniform(0, seconds) for _ in range(phones))
    with ThreadPoolExecutor(phones) as pool:
        taps = list(pool.map(lambda due: phone(port, path, due, start + seconds + 1), times))
    expect(page.locator(".count b")).to_have_text(str(phones))
    press(page, ".grades")
    given = Counter(tap.grade for tap in taps)
    expect(page.locator(".bar b")).to_have_text([str(given[grade]) for grade in GRADES])

    counts = page.evaluate("counts")
    shown = np.array([next(at for at, count in counts if count > n) for n in range(phones)])
    behind, waits = (shown - times) * 1000, [1000 * (tap.saved - tap.due) for tap in taps]
    print(
        f"{phones} phones over {seconds:g} s: all saved after "
        f"{max(tap.saved for tap in taps) - start:.1f} s; tap to receipt, median "
        f"{np.median(waits):.0f} ms, most {max(waits):.0f}; tap to projector, median "
        f"{np.median(behind):.0f} ms, most {behind.max():.0f}; load {os.getloadavg()[0]:.1f}"
    )
    return float(np.median(behind))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = ui.Server(*ui.SENTORDER, "demo", folder=Path(folder)).start()
        try:
            page = ui.launch_chromium(playwright).new_page(viewport=ui.WINDOW)
            page.goto(f"{server.link}/room")
            expect(page.locator(".hint")).to_contain_text("starts", timeout=120_000)
            path = f"/r/{page.locator('.address b').text_content()}"
            baseline, *others = (trial(page, server.port, path, *each) for each in TRIALS)
            print("Against ten phones:", ", ".join(f"{each / baseline:.1f}" for each in others))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
