"""The desks and a room through Selenium: `python -m benchmarks.other_browsers firefox|webkit`.

It checks that what was given is what was stored. Pictures go to screenshots/.
"""

import shutil
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from sentorder import open_study
from sentorder.demo import save_demo
from sentorder.study import RANKING
from tests.browser import driving as ui

# Unlike 127.0.0.1, a name is no secure context, just as a room's address on a network is none.
PLAIN_HOST = "room.test"
ALL = """const within = (root) => [...root.querySelectorAll(arguments[0]),
    ...[...root.querySelectorAll("*")].flatMap((n) => (n.shadowRoot ? within(n.shadowRoot) : []))];
return within(document).filter((n) => n.getClientRects().length)
    .map((n) => [n, n.textContent]).filter(([, text]) => text.includes(arguments[1]));"""


class Browser:
    """Selenium, with selectors that wait and that reach into components."""

    def __init__(self, name):
        from selenium import webdriver

        if name == "firefox":
            options = webdriver.FirefoxOptions()
            options.add_argument("--headless")
            options.set_preference("network.dns.localDomains", PLAIN_HOST)
            service = webdriver.FirefoxService(shutil.which("geckodriver"))
            self.driver = webdriver.Firefox(options, service)
        else:
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
            self.driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
        self.name, self.actions = name, lambda: webdriver.ActionChains(self.driver, 100)

    def open(self, link, width=1366):
        self.driver.set_window_size(width, 850)
        self.driver.get(link.replace("127.0.0.1", PLAIN_HOST) if self.name == "firefox" else link)

    def find(self, selector, text=""):
        deadline = time.monotonic() + 60
        while not (found := self.driver.execute_script(ALL, selector, text)):
            if time.monotonic() > deadline:
                self.shoot("failure")
                raise TimeoutError(f"no {selector} with {text!r}")
            time.sleep(0.3)
        return found

    def texts(self, selector):
        return [text for _, text in self.find(selector)]

    def click(self, selector, text=""):
        self.find(selector, text)
        time.sleep(0.6)  # a new screen ignores input for a moment
        node = self.find(selector, text)[0][0]
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", node)
        self.actions().click(node).perform()

    def type(self, keys, holding=""):
        time.sleep(0.6)
        chain = self.actions().key_down(holding) if holding else self.actions()
        chain.send_keys(keys)
        (chain.key_up(holding) if holding else chain).perform()

    def drag_third_to_top(self):
        before = self.texts(".sentences .text")
        time.sleep(0.6)
        first, second, third, *_ = (node for node, _ in self.find(".handle"))
        chain = self.actions().click_and_hold(third).move_to_element(second)
        chain.move_by_offset(0, -first.rect["height"] - 20).release().perform()
        wanted = [before[2], *before[:2], *before[3:]]
        assert self.texts(".sentences .text") == wanted
        return wanted

    def shoot(self, name):
        time.sleep(0.5)
        (folder := ui.ROOT / "screenshots").mkdir(exist_ok=True)
        self.driver.save_screenshot(folder / f"{self.name}-{name}.png")


def work_at_the_desks(browser, study, server):
    from selenium.webdriver import Keys

    def last(answers):
        answer = max(answers, key=lambda each: each.id)
        topic = next(topic for topic in study.corpus().topics if topic.id == answer.topic)
        return answer, lambda order: list(topic.texts(order))

    def enter():
        for answer in ("I agree", "English", "Yes"):
            browser.click("button, .option", answer)
        browser.shoot("entrance")
        browser.click("button", "Continue")

    browser.open(study.open_link("judge", 1), width=500)
    browser.click("button", "Take part")
    enter()
    shown = browser.texts(".reading p")
    browser.shoot("grade-narrow")
    browser.driver.set_window_size(1366, 850)
    browser.type(f"{Keys.DOWN} cAn odd start{Keys.ENTER}")
    browser.shoot("grade")
    time.sleep(1)  # or the digit counts as more typing
    server.kill()
    browser.type("3")
    browser.find(".status.warning")
    browser.shoot("grade-waiting")
    browser.driver.get("about:blank")  # the answer must outlast its page
    server.start()
    browser.open(f"{server.address}/grade")
    browser.find(".count", "1 of")
    browser.find(".status.saved")
    grade, texts = last(study.snapshot().grades)
    assert (texts(grade.order), grade.grade) == (shown, "poor")
    assert (grade.gaps, grade.comment) == ((1,), "An odd start")

    browser.open(f"{server.address}/rank")
    browser.find(".version")
    browser.type("2=1")
    browser.driver.refresh()
    browser.find(".standing", "1 to place")
    browser.click(".version:nth-child(3) button", "3rd")
    shown = [browser.texts(f".version:nth-child({n}) li") for n in (1, 2, 3)]
    browser.shoot("rank")
    browser.type(Keys.ENTER)
    browser.find(".status.saved")
    ranking, texts = last(study.snapshot().answers[RANKING])
    ranked = sorted(ranking.scores, key=lambda pair: shown.index(texts(pair[0])))
    assert [rank for _, rank in ranked] == [1.5, 1.5, 3]

    browser.open(study.invite("Ann", "annotator"))
    enter()
    first, second, *rest = browser.drag_third_to_top()
    browser.type(Keys.DOWN, holding=Keys.SHIFT)
    browser.shoot("order")
    browser.driver.refresh()
    assert browser.texts(".sentences .text") == [second, first, *rest]
    server.kill()
    browser.type(Keys.ENTER, holding=Keys.CONTROL)
    browser.find(".status.warning")
    server.start()
    browser.find(".status.saved")
    reference, texts = last(study.snapshot().references)
    assert texts(reference.order) == [second, first, *rest]


def hold_a_room(browser, study, server):
    browser.open(study.owner_link())
    browser.open(f"{server.address}/results")
    browser.find(".st-key-plot-kendall [aria-roledescription=point]")
    browser.shoot("results")
    browser.open(f"{server.address}/room")
    link, windows = f"http://{browser.texts('.address')[0]}", browser.driver.switch_to
    wall = browser.driver.current_window_handle
    windows.new_window("window")
    phone = browser.driver.current_window_handle
    browser.open(link, width=390)
    browser.find("h1", "You’re in")
    for key, kind in (("g", "grades"), ("o", "orders")):
        windows.window(wall)
        browser.type(key)
        windows.window(phone)
        if kind == "grades":
            browser.click(".level", "acceptable")
        else:
            wanted = browser.drag_third_to_top()
            browser.click(".send")
        browser.find(".status", "Saved")
        browser.driver.refresh()
        browser.find(".status", "Saved")
        browser.shoot(f"phone-{kind}")
        windows.window(wall)
        browser.find(".count b", "1")
        browser.type(" ")
        browser.find(f".{kind}")
        browser.shoot(f"room-{kind}")
    assert browser.texts(".sentence span") == wanted
    stored = study.rooms.table()
    assert (len(stored), stored["grade"][0]) == (2, "acceptable")


@contextmanager
def served_study():
    """The demo's study behind real links, with an entrance and a round to grade and to rank."""
    with tempfile.TemporaryDirectory() as name, open_study(save_demo(f"{name}/a.db")) as study:
        study.protocol({"consent": "You may stop.", "background": "Do you read news? | Yes | No"})
        study.open_round(["random", "chronological", "agglomerative"], references=False, rank=True)
        server = ui.Server(*ui.SENTORDER, "serve", study.location, folder=Path(name)).start()
        try:
            yield study, server
        finally:
            server.kill()


def main(name):
    with served_study() as (study, server), (browser := Browser(name)).driver as driver:
        work_at_the_desks(browser, study, server)
        hold_a_room(browser, study, server)
        print(f"{name} {driver.capabilities['browserVersion']}: all was stored as given")


if __name__ == "__main__":
    main(*sys.argv[1:])
