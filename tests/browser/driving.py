"""Starting the real server and using its pages as a person would."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from tests.browser.forking import Forked

ROOT = Path(__file__).parents[2]
SENTORDER = (sys.executable, "-m", "sentorder")
WINDOW = {"width": 1366, "height": 768}
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
SETTLE_MS = 450  # a desk ignores input for 400 ms after a task appears
TRAPS = "$5 and $6 *a* <b>x</b> ![](http://127.0.0.2/x) :smile: `c`"

expect.set_options(timeout=30_000)


def launch_chromium(playwright, *arguments):
    """The headless shell takes half the time of the whole browser."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    inside = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"  # a later rule replaces it
    brief = "--js-flags=--no-opt --no-maglev"  # no page lives long enough to repay optimising
    flags = ["--disable-gpu", brief, inside, *arguments]
    try:
        return playwright.chromium.launch(executable_path=program, args=flags)
    except Error as error:
        pytest.skip(f"they need Chromium, which did not start: {error.message.splitlines()[0]}")


class Server:
    """`link` is what the command printed: the owner's link, or the demo's address."""

    def __init__(self, *command, folder, port_flag="--port", forked=False):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.command = [*map(str, command), port_flag, str(self.port)]
        self.address = f"http://127.0.0.1:{self.port}"
        self.folder, self.forked = folder, forked
        self.log = folder / f"server-{self.port}.log"

    def start(self):
        settings = {"STREAMLIT_SERVER_HEADLESS": "true", "TMPDIR": str(self.folder)}
        with self.log.open("w") as log:
            if self.forked:
                arguments = self.command[len(SENTORDER) :]
                self.process = Forked(arguments, self.folder, self.log, os.environ | settings)
            else:
                self.process = subprocess.Popen(
                    self.command, stdout=log, stderr=log, cwd=self.folder, env=os.environ | settings
                )
        deadline = time.monotonic() + 90
        while not (
            link := re.search(r"(?:^|URL: )(http\S+)\n", self.log.read_text(), re.MULTILINE)
        ):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self.log.read_text()}")
            time.sleep(0.03)
        self.link = link[1]
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        assert "Traceback" not in self.log.read_text()


class Line:
    """Stands between a page and its server, to lose a desk's "answers" or its "receipts"."""

    def __init__(self):
        self.losing = None

    def tap(self, page):
        page.route_web_socket("**/stream", self._connect)
        page.route("**/desk/*ing", self._carry)

    def _connect(self, socket):
        self.socket = socket
        socket.connect_to_server()

    def _carry(self, route):
        if self.losing == "receipts":
            route.fetch()
        route.abort() if self.losing else route.continue_()


def go(page, title):
    page.locator(".st-key-bar").get_by_role("link", name=title).click()
    expect(page).to_have_title(f"{title} · sentorder")
    if title != "Home":
        expect(page).to_have_url(re.compile(f"/{title.lower().replace(' ', '_')}"))
    _at_rest(page)  # the title comes first, and a click on the bar before the rest can be lost


def tab(page, title):
    settle(page)
    page.get_by_role("tab", name=title).click()
    settle(page)


def settle(page):
    page.wait_for_timeout(200)
    _at_rest(page)


def _at_rest(page):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def unfold(page, label):
    """Opens or closes an expander. A click into one that is still sliding can miss."""
    page.locator("summary", has_text=label).click()
    page.wait_for_function("document.getAnimations().every(a => a.playState != 'running')")
    page.wait_for_timeout(200)
    settle(page)


def shoot(page, name):
    """Leaves a picture in screenshots/ for a person to look at."""
    page.wait_for_timeout(300)
    page.screenshot(path=ROOT / "screenshots" / f"{name}.png")


def await_task(page, done):
    """Until that many answers are saved, and the next task takes input."""
    expect(page.locator(".desk .count")).to_have_text(re.compile(f"^{done} of"))
    expect(page.locator(".desk .status")).not_to_contain_text(re.compile("Saving|Not saved|cannot"))
    page.wait_for_timeout(SETTLE_MS)


def listed(page):
    return page.locator(".sentences .text").all_text_contents()


def row(page, place):
    return page.locator(".sentences li").nth(place)


def drag(page, start, end):
    """Upwards with the mouse, until the row's top passes the middle of the row at `end`."""
    source, target = row(page, start).bounding_box(), row(page, end).bounding_box()
    page.mouse.move(source["x"] + 200, source["y"] + 8)
    page.mouse.down()
    page.mouse.move(target["x"] + 200, target["y"] + 8, steps=5)
    page.mouse.up()
    page.wait_for_timeout(200)  # the neighbours slide into place


def key_up(page, start, end):
    row(page, start).focus()
    for _ in range(start - end):
        page.keyboard.press("Shift+ArrowUp")


def arrange(page, texts, move=key_up):
    for place, text in enumerate(texts):
        if (now := listed(page).index(text, place)) != place:
            move(page, now, place)
    assert listed(page) == list(texts)


def save_order(page):
    click(page, "Save and continue")
    if page.locator(".question").filter(has_text="already right").count():
        page.wait_for_timeout(SETTLE_MS)
        click(page, "Yes, save it")


def reading(page):
    return page.locator(".reading p").all_text_contents()


def upload(page, path, field="Topic files", button="Preview"):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("region", name=field).get_by_test_id("stBaseButton-secondary").click()
    chooser.value.set_files(path)
    expect(page.get_by_role("button", name=re.compile("^Remove ")).first).to_be_visible()
    page.wait_for_timeout(500)
    click(page, button)


def choose(page, field, option, exact=True):
    settle(page)
    page.get_by_role("combobox", name=field).click()
    page.keyboard.type(option)
    page.get_by_role("option", name=option, exact=exact).click()
    if page.get_by_role("listbox").count():  # a list of several choices stays open
        page.keyboard.press("Tab")


def invite(page, role, *names):
    tab(page, "People")
    earlier = page.locator("code").count()
    page.get_by_label("Names, one a line").fill("\n".join(names))
    page.get_by_role("radiogroup").get_by_text(role, exact=True).click()
    click(page, "Create links")
    expect(page.locator("code")).to_have_count(earlier + len(names))
    return page.locator("code").all_text_contents()[earlier:]


def take_part(page):
    """On an open link's first page."""
    click(page, "Take part")
    return page


def recording(frames):
    """For `visit`: collects what the page's websocket and its desk receive."""

    def tap(page):
        page.on("websocket", lambda ws: ws.on("framereceived", lambda frame: frames.append(frame)))
        page.on(
            "requestfinished", lambda r: r.method == "POST" and frames.append(r.response().body())
        )

    return tap
