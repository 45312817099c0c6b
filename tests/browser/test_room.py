import re

import pytest
from playwright.sync_api import expect

from sentorder import open_study
from sentorder.demo import demo_corpus
from sentorder.orderers import METHODS
from tests.browser import driving as ui

HOST = "127.0.0.2"  # which the demo takes for an address that others can reach
INSIDE = f"http://{HOST}:"


@pytest.fixture
def chromium(playwright):
    rules = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}"
    with ui.launch_chromium(playwright, rules) as browser:
        yield browser


def press(page, key, then):
    page.wait_for_timeout(600)  # a second press at once is taken for a slip
    page.keyboard.press(key)
    expect(page.locator(then)).to_be_visible()


def grade(phone, word, told="Saved"):
    phone.get_by_role("button", name=re.compile(f"^{word}")).tap()
    expect(phone.get_by_role("status")).to_contain_text(told)


def test_three_phones_answer_blind_and_get_nothing_of_the_presenters(start, visit):
    server, heard = start("demo", "--host", HOST), []

    def listen(page):
        def hear(route):
            response = route.fetch()
            heard.append(response.text())
            route.fulfill(response=response)

        page.route(re.compile(r"/projector$|/r/"), hear)

    home = f"{INSIDE}{server.port}"
    stranger = visit(f"{home}/room", inside=INSIDE, **ui.PHONE)
    expect(stranger.get_by_text("scan the code on the screen")).to_be_visible()
    expect(stranger.locator(".st-key-bar a")).to_have_text(["Home"])
    expect(stranger.get_by_role("button", name="Reset demo")).to_have_count(0)
    with open_study(next(server.folder.glob("*/demo-0.db"))) as study:
        calls = {"projector": {"do": "open"}, "desk/grading": {"study": study.uid, "person": 1}}
    for path, message in calls.items():
        assert stranger.request.post(f"{home}/{path}", data=message).status == 403
    assert stranger.request.get(f"{home}/download/0").status == 403
    assert stranger.request.get(f"{home}/join/0").status == 404
    stranger.close()

    wall = visit(server.link, listen, inside=INSIDE)
    ui.go(wall, "Room")
    link = f"http://{wall.locator('.address').text_content()}"
    ann, bob, cat = phones = [visit(link, listen, inside=INSIDE, **ui.PHONE) for _ in range(3)]
    expect(wall.locator(".joined")).to_have_text("3 phones joined")
    expect(wall.locator("footer")).to_contain_text("model-labelled")
    ui.shoot(wall, "room-lobby")

    press(wall, "PageDown", ".asking")
    texts = wall.locator(".sentence").all_text_contents()
    for phone in phones:
        expect(phone.locator(".reading p")).to_have_text(texts)
    cat.wait_for_timeout(ui.SETTLE_MS)
    grade(ann, "perfect")
    grade(ann, "poor", "Saved: “poor”")
    bob.route("**/answer", lambda route: route.abort())
    grade(bob, "poor", "Not sent yet")
    bob.reload()
    bob.unroute("**/answer")
    expect(bob.get_by_role("status")).to_contain_text("Saved: “poor”")
    cat.reload()
    expect(cat.locator(".reading")).to_be_visible()
    cat.wait_for_timeout(ui.SETTLE_MS)
    grade(cat, "acceptable")
    expect(wall.locator(".count b")).to_have_text("3")
    for key, count in (("1", "4"), ("4", "5"), ("Backspace", "4")):
        wall.keyboard.press(key)
        expect(wall.locator(".count b")).to_have_text(count)
    assert wall.locator(".sentence").last.bounding_box()["y"] < ui.WINDOW["height"] - 80
    ui.shoot(wall, "room-text")
    ui.shoot(ann, "room-phone-grade")

    keys = set(re.findall(r'"(\w+)": ', "".join(heard)))
    assert keys == {
        *("room", "id", "code", "last", "step", "phones", "link", "qr", "revealed", "answers"),
        *("topics", "can_grade", "notice", "state", "fate"),
        *("kind", "wording", "levels", "label", "meaning", "language", "texts"),
    }
    ids = [sentence.id for topic in demo_corpus().topics for sentence in topic.sentences]
    assert not [name for name in (*METHODS, *ids) if f'"{name}"' in "".join(heard)]

    cat.route("**/answer", lambda route: route.abort())
    grade(cat, "unacceptable", "Not sent yet")
    press(wall, "PageDown", ".grades")
    cat.unroute("**/answer")
    expect(cat.get_by_role("status")).to_contain_text(re.compile("Too late.*earlier answer counts"))
    expect(ann.get_by_role("status")).to_contain_text("Counted: “poor”")
    wall.reload()
    expect(wall.locator(".bar b")).to_have_text(["1", "1", "2", "0"])
    expect(wall.locator(".given")).to_contain_text("4 answers, 1 by hand · mean 0.69")
    expect(wall.locator(".mark")).to_have_text(["Model-labelled", "The room"])
    expect(wall.locator(".hint")).to_have_text("→ next")
    ui.shoot(wall, "room-grades")

    press(wall, "o", ".asking .chip >> nth=0")
    texts = wall.locator(".sentence span").all_text_contents()
    wanted = [texts[1], texts[0], *texts[2:]]
    for phone, order in zip(phones, (wanted, wanted, texts), strict=True):
        expect(phone.locator(".sentences .text")).to_have_text(texts)
        ui.arrange(phone, order)
        ui.click(phone, "Send this order")
    expect(wall.locator(".count b")).to_have_text("3")
    ann.reload()
    expect(ann.locator(".sentences .text")).to_have_text(wanted)
    ui.shoot(ann, "room-phone-order")
    press(wall, " ", ".orders")
    expect(wall.locator(".sentence span")).to_have_text(wanted)
    ui.shoot(wall, "room-orders")
    press(wall, "b", ".blank")
    wall.keyboard.press("PageUp")  # which only lights the screen again
    press(wall, "PageUp", ".grades")

    wall.mouse.move(600, 300)
    ui.click(wall, "Close the room")
    expect(ann.get_by_text("No room is open here")).to_be_visible()
    for page in (wall, *phones):
        page.unroute_all(behavior="ignoreErrors")
