"""The Order page's editor. One server serves all; each test has its own person and topics."""

import json
import secrets

import pytest
from playwright.sync_api import expect

from sentorder.store.db.database import Database
from sentorder.store.kinds import ORDERING
from sentorder.store.people import accounts
from sentorder.store.people.languages import study_languages
from sentorder.store.people.roles import INVITABLE
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.topic import Corpus
from tests.browser import driving as ui
from tests.builders import bare, document, extract, join_link, next_task, random_topic, send

EVENTS = [
    "Heavy rain fell on the hills above Marlow Bridge for a third night",
    "The river rose past the old high-water mark at the Café Zürich",
    "Police closed the stone bridge to cars and lorries before dawn",
    "About four hundred people left their homes in the lower town",
    "The secondary school opened its gymnasium as a shelter",
    "A pumping station failed when water reached its switch room",
    "Soldiers arrived with boats, sandbags and two field kitchens",
    "The mayor asked the regional government for emergency money",
    "The water began to fall slowly on the fourth afternoon",
    "Engineers found deep cracks in two piers of the bridge",
    "Shopkeepers returned to clear mud from the market square",
    "Insurers put the damage at nearly thirty million pounds",
    "A temporary ferry started to carry pupils across the river",
    "The council ordered an inquiry into the failed pumps",
    "Work on a higher flood wall is to begin in the spring",
]
TAILS = [
    "according to officials who briefed reporters at the town hall and who warned that the full "
    "picture would not be known until every street and outlying farm had been visited",
    "a development that older residents compared with the winter of their childhood, when the "
    "valley was cut off for a week and bread had to be brought in by tractor",
    "the county's emergency office said in a written statement, adding that volunteers from six "
    "neighbouring villages had offered beds, dry clothes and hot meals to anyone in need",
]
LONG = [f"{event}, {TAILS[n % 3]}." for n, event in enumerate(EVENTS)]
SCRIPTS = {
    "ar": [
        "NASA أعلنت أن المسبار وصل إلى مداره صباح يوم الثلاثاء بعد رحلة استمرت سبعة أشهر.",
        "UNESCO رحبت بنشر الصور الأولى مجانا للمدارس والجامعات في أنحاء العالم.",
        "ESA قالت إن محطاتها الأرضية ستستقبل البيانات طوال العام المقبل.",
    ],
    "he": [
        "NASA הודיעה כי הגשושית הגיעה למסלולה ביום שלישי בבוקר, אחרי מסע של שבעה חודשים.",
        "UNESCO בירכה על פרסום התמונות הראשונות לבתי ספר בכל העולם.",
        "ESA מסרה כי תחנות הקרקע שלה יקלטו את הנתונים במשך השנה הבאה.",
    ],
    "ja": [
        "探査機は七か月の旅を終え、火曜日の朝に予定の軌道へ入ったと宇宙機関が発表した。",
        "最初の画像は、世界中の学校や大学に無料で公開される。",
        "担当者は「これからが本番だ」と話し、観測は来年まで続く見通しだ。",
    ],
}


def told(sentences, **details):
    """A topic whose sentences come from three dated articles in turn."""
    documents = [
        document(name, f"2031-03-0{day + 2}", *sentences[day::3]) for day, name in enumerate("ABC")
    ]
    picks = [f"{'ABC'[n % 3]}{n // 3}" for n in range(len(sentences))]
    return extract(documents, *picks, id=secrets.token_hex(4), **details)


def short(size=3):
    return told([f"{event}." for event in EVENTS[:size]])


def flood():
    return told(LONG, title="The flood at Marlow Bridge")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editor")
    with Database(folder / "study.db", create=True) as study:
        server = ui.Server(
            *ui.SENTORDER, "serve", study.location, folder=folder, forked=True
        ).start()
        yield study, server
        server.kill()


@pytest.fixture(scope="module")
def windows(chromium):
    """A context for each kind of device, kept because its cache halves the time a page takes."""
    contexts = {}

    def window(options):
        if str(options) not in contexts:
            contexts[str(options)] = chromium.new_context(**{"viewport": ui.WINDOW, **options})
        return contexts[str(options)]

    yield window
    for context in contexts.values():
        context.close()


class Sitting:
    """One person at the Order page."""

    def __init__(self, study, person, page, topics, done):
        self.study, self.person, self.page = study, person, page
        self.topics, self.done = topics, done
        self.arrive()

    def arrive(self):
        ui.await_task(self.page, self.done)
        self.dealt = ui.listed(self.page)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def spelled(self, letters):
        """The texts for "CAB", where A is the first as dealt."""
        return [self.dealt[ord(letter) - ord("A")] for letter in letters]

    def shows(self, letters):
        expect(self.page.locator(".sentences .text")).to_have_text(self.spelled(letters))

    def says(self, words):
        expect(self.page.locator(".announcer")).to_contain_text(words)

    def stored(self):
        ids = [topic.id for topic in self.topics]
        answers = snapshot(self.study).references
        return [a for a in answers if a.person.name == self.person.name and a.topic in ids]

    def stores(self, letters, button="Save and continue"):
        """Saves, checks the database, and goes on to the next topic if there is one."""
        count = len(self.stored())
        ui.click(self.page, button) if button else self.press("Control+Enter")
        self.done += 1
        expect(self.page.locator(".desk .count")).to_contain_text(f"{self.done} of")
        expect(self.page.locator(".desk .status")).to_have_text("✓ Saved")
        assert self.topics[count].texts(self.stored()[count].order) == self.spelled(letters)
        if count + 1 < len(self.topics):
            self.arrive()


@pytest.fixture
def sit(served, windows):
    """Opens the first of `topics` as a new annotator, who has answered all the earlier ones."""
    study, server = served
    pages, faults = [], []

    def open_page(*topics, **options):
        name = f"Pat {secrets.token_hex(2)}"
        languages = {*study.read(study_languages), *(topic.language for topic in topics)}
        several = list(languages) if len(languages) > 1 else []
        token = accounts.invite(study, [name], INVITABLE["annotator"], several)[name]
        person = accounts.sign_in(study, token)
        while (work := next_task(study, person, ORDERING)).task:
            send(study, person, work.task, order=list(range(len(work.task.texts))))
        import_topics(study, Corpus(topics))
        pages.append(page := windows(options).new_page())
        page.on("pageerror", faults.append)
        page.goto(join_link(server.address, token))
        return Sitting(study, person, page, topics, work.done)

    yield open_page
    for page in pages:
        page.evaluate("localStorage.clear()")
        page.close()
    assert faults == []


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, kind, *point):
    if not hasattr(page, "fingers"):
        page.fingers = page.context.new_cdp_session(page)
    points = [dict(zip("xy", point, strict=True))] if point else []
    page.fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def swipe(page, x, start, end):
    """Leaves the finger down."""
    touch(page, "Start", x, start)
    for step in range(1, 5):
        touch(page, "Move", x, start + (end - start) * step / 4)


def lift(page, place, x, y):
    """Leaves the mouse button down."""
    ui.row(page, place).hover()
    page.mouse.down()
    page.mouse.move(x, y, steps=4)


def test_mouse_keyboard_and_a_drop_outside_each_store_what_is_shown(sit):
    pat = sit(short(), short(), short())
    ui.drag(pat.page, 2, 0)
    pat.says("Moved to place 1 of 3")
    pat.stores("CAB")

    pat.press("ArrowDown", "End", "Shift+ArrowUp")
    pat.says("Moved to place 2 of 3")
    pat.press("Space")
    pat.says("Picked up")
    pat.press("ArrowDown", "Escape")
    pat.says("Cancelled. Back at place 2 of 3")
    pat.press("Space", "ArrowUp", "Space", "Shift+ArrowUp")
    pat.says("Already at the top")
    pat.stores("CAB", button=None)

    lift(pat.page, 2, 1300, 5)
    pat.page.mouse.up()
    pat.stores("CAB")


def test_touch_drags_by_the_handle_selects_by_the_tick_and_picks_by_a_tap(sit):
    pat = sit(short(), short(), short(), **ui.PHONE)
    page = pat.page
    x, y = centre(ui.row(page, 2).locator(".handle"))
    swipe(page, x, y, ui.row(page, 0).bounding_box()["y"])
    touch(page, "End")
    pat.stores("CAB")

    for place in (0, 1):
        ui.row(page, place).locator(".tick").tap()
    ui.row(page, 2).locator(".text").tap()
    expect(page.get_by_role("option", selected=True)).to_have_text(pat.spelled("AB"))
    ui.shoot(page, "editor-phone-selection")
    page.get_by_role("button", name="Move down").tap()
    pat.stores("CAB")

    page.get_by_role("button", name="Pick one by one").tap()
    ui.row(page, 2).tap()
    pat.shows("CAB")
    ui.row(page, 1).tap()
    ui.shoot(page, "editor-phone-picking")
    pat.stores("CAB")


def test_a_block_moves_together_and_a_scattered_one_gathers_in_order(sit):
    pat = sit(short(), short(6))
    page = pat.page
    ui.row(page, 0).click()
    ui.row(page, 1).click(modifiers=["Shift"])
    pat.says("2 selected")
    lift(page, 0, 400, 600)
    page.mouse.up()
    pat.says("Moved to places 2 to 3 of 3: 2 sentences")
    expect(page.get_by_role("option", selected=True)).to_have_count(2)
    pat.stores("CAB")

    for place in (5, 1, 3):
        ui.row(page, place).click(modifiers=["Control"])
    ui.shoot(page, "editor-selection")
    ui.drag(page, 3, 0)
    pat.shows("BDFACE")
    pat.press("Control+z")
    pat.shows("ABCDEF")
    pat.press("Escape")
    pat.says("Nothing selected")
    pat.press("Home", "x", "ArrowDown", "ArrowDown", "x", "Shift+ArrowDown")
    pat.shows("BACDEF")
    pat.press("ArrowDown", "Shift+X", "Shift+End")
    pat.stores("BEFACD")


def test_picking_builds_the_order_and_asks_before_saving_half_of_one(sit):
    pat = sit(short(), short(5))
    page = pat.page
    ui.click(page, "Pick one by one")
    ui.row(page, 2).dblclick()
    pat.says("2 to go")
    expect(page.locator(".sentences .waiting")).to_have_text(pat.spelled("AB"))
    ui.row(page, 2).click()
    ui.row(page, 1).locator(".unplace").click()
    pat.says("Taken back")
    for _ in "AB":
        page.wait_for_timeout(250)
        page.locator(".sentences .waiting").last.click()
    pat.says("All are placed")
    pat.stores("CAB")

    expect(page.locator(".sentences .waiting")).to_have_count(5)  # the way of working is kept
    pat.press("ArrowDown", "End", "Enter", "ArrowDown", "Enter", "Control+z", "Control+y")
    pat.press("p")
    expect(page.locator(".sentences .waiting")).to_have_count(0)
    pat.press("p")
    page.reload()
    ui.await_task(page, pat.done)
    expect(page.locator(".sentences .waiting")).to_have_text(pat.spelled("ACD"))
    pat.press("Control+Enter")
    expect(page.locator(".question")).to_contain_text("3 sentences are not placed yet")
    ui.shoot(page, "editor-picking")
    page.wait_for_timeout(200)
    assert len(pat.stored()) == 1
    pat.stores("EBACD", "Yes, save it")


def test_of_two_equal_sentences_the_one_dragged_moves(sit):
    twins = extract([document(name, None, "Same.") for name in "AB"], "A0", "B0", id="twins")
    pat = sit(twins)
    ui.row(pat.page, 1).click()
    lower = pat.page.locator("article:has(.marked) b").inner_text()
    ui.drag(pat.page, 1, 0)
    pat.stores("BA")
    assert pat.stored()[0].order[0] == f"{lower}0"


def test_an_untouched_list_asks_and_twelve_sentences_follow_fifteen(sit):
    pat = sit(random_topic(0, 15), random_topic(1, 12))
    page = pat.page
    save = page.get_by_role("button", name="Save and continue")
    save.dblclick(delay=250)
    expect(page.locator(".question")).to_contain_text("Is this order already right?")
    ui.key_up(page, 1, 0)
    expect(page.locator(".question")).to_be_empty()
    pat.press("Control+z")
    save.focus()
    for _ in range(7):
        page.keyboard.down("Enter")
        page.wait_for_timeout(100)
    page.keyboard.up("Enter")
    assert pat.stored() == []
    pat.stores("ABCDEFGHIJKLMNO", "Yes, save it")
    expect(page.get_by_role("option")).to_have_count(12)


def test_undo_redo_and_the_paragraph_follow_every_move(sit):
    pat = sit(short(4))
    page = pat.page
    paragraph = page.locator(".paragraph p")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    lift(page, 0, 400, 600)
    expect(paragraph).to_have_text(" ".join(pat.spelled("BCDA")))
    expect(paragraph.locator(".current")).to_have_text(pat.dealt[0])
    pat.press("Escape")
    page.mouse.move(400, 500)
    page.mouse.up()
    pat.shows("ABCD")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()

    ui.row(page, 3).hover()  # waits for the rows to slide back
    ui.drag(page, 3, 0)
    pat.shows("DABC")
    ui.key_up(page, 3, 2)
    for act, letters, words in (
        ("Control+z", "DABC", "Undone. Now at place 4 of 4"),
        ("Undo", "ABCD", "Undone"),
        ("Meta+z", "ABCD", "Nothing to undo"),
        ("Control+Shift+Z", "DABC", "Redone. Now at place 1 of 4"),
        ("Redo", "DACB", "Redone"),
        ("Meta+z", "DABC", "Undone"),
    ):
        pat.press(act) if "+" in act else ui.click(page, act)
        pat.shows(letters)
        pat.says(words)
        expect(paragraph).to_have_text(" ".join(pat.spelled(letters)))
    ui.key_up(page, 1, 0)
    expect(page.get_by_role("button", name="Redo")).to_be_disabled()
    pat.stores("ADBC")


def test_the_sources_are_searched_literally_and_mark_the_chosen_sentence(sit):
    texts = ["The Café shut.", "A CAFE\u0301 and a cafe opened.", "It costs .*( <b>5</b>."]
    pat = sit(told(texts))
    page = pat.page
    ui.row(page, 1).click()
    search, tally = page.get_by_role("searchbox"), page.locator(".tally")
    search.press_sequentially("cafe")
    expect(page.locator(".sources mark")).to_have_text(["Café", "CAFE\u0301", "cafe"])
    for key, count, found in (
        ("Enter", "2 of 3", "CAFE\u0301"),
        ("Shift+Enter", "1 of 3", "Café"),
        ("Shift+Enter", "3 of 3", "cafe"),
    ):
        pat.press(key)
        expect(tally).to_have_text(count)
        expect(page.locator(".found")).to_have_text(found)
    expect(page.locator(".marked")).to_have_text(pat.dealt[1])
    search.fill(".*( <b>")
    expect(page.locator(".sources mark")).to_have_text([".*( <b>"])
    search.press_sequentially("pv")
    expect(tally).to_have_text("No match")
    expect(page.locator(".picking, .compact")).to_have_count(0)
    pat.press("Escape", "ArrowDown", "ArrowDown")
    expect(tally).to_be_empty()
    expect(page.locator(".marked")).to_have_text(pat.dealt[2])


def test_a_draft_outlasts_a_reload_and_a_damaged_one_is_ignored(sit):
    pat = sit(bare("One.", "Two.", "Three.", id="draft"))
    page = pat.page
    ui.key_up(page, 2, 0)
    page.reload()
    pat.shows("CAB")
    (key,) = [key for key in page.evaluate("Object.keys(localStorage)") if ":draft:" in key]
    drafts = [json.dumps({"order": order, "placed": 0}) for order in ([1, 0], [2, 2, 0])]
    for damaged in (*drafts, "{"):
        page.evaluate("([key, draft]) => localStorage.setItem(key, draft)", [key, damaged])
        ui.go(page, "Home")
        ui.go(page, "Order")
        pat.shows("ABC")


def test_fifteen_long_sentences_on_a_laptop(sit):
    pat = sit(flood())
    page = pat.page
    ui.row(page, 2).click()
    expect(page.locator(".marked")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Save and continue")).to_be_in_viewport(ratio=1)
    ui.shoot(page, "editor-laptop")
    expect(ui.row(page, 14)).not_to_be_in_viewport()
    lift(page, 0, 400, 720)
    pat.shows("BCDEFGHIJKLMNOA")
    page.mouse.up()
    expect(page.locator(".paragraph .current")).to_be_in_viewport()
    pat.press("v", "t")
    for place in (0, 14):
        expect(ui.row(page, place)).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".sources")).to_be_hidden()
    ui.shoot(page, "editor-compact")
    pat.stores("BCDEFGHIJKLMNOA")


def test_fifteen_long_sentences_on_a_phone(sit):
    pat = sit(flood(), **ui.PHONE)
    page = pat.page
    save = page.get_by_role("button", name="Save and continue")
    expect(save).to_be_in_viewport(ratio=1)
    ui.shoot(page, "editor-phone")
    scrollers = "nodes => nodes.filter(n => n.scrollHeight > n.clientHeight + 1).length"
    assert page.locator(".desk .scroll").evaluate_all(scrollers) == 0
    assert page.get_by_test_id("stMain").evaluate("page => page.scrollWidth") == 390

    x, y = centre(ui.row(page, 0).locator(".handle"))
    swipe(page, x, y, 650)
    pat.shows("BCDEFGHIJKLMNOA")
    touch(page, "End")
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    for tab, mark in (("Read", ".paragraph .current"), ("Sources", ".marked")):
        ui.click(page, tab)
        expect(page.locator(mark)).to_be_in_viewport()
        ui.shoot(page, f"editor-phone-{tab.lower()}")
    ui.click(page, "Sources")
    expect(ui.row(page, 14)).to_be_in_viewport()
    swipe(page, 200, 100, 580)
    touch(page, "End")
    expect(ui.row(page, 14)).not_to_be_in_viewport()  # a finger on the text scrolled the page
    pat.stores("BCDEFGHIJKLMNOA")


def test_dark_right_to_left_and_japanese(sit):
    topics = [told(texts * 2, language=language) for language, texts in SCRIPTS.items()]
    pat = sit(*topics, flood(), color_scheme="dark")
    page = pat.page
    for language in SCRIPTS:
        ui.key_up(page, 1, 0)
        direction, gap = ("ltr", "") if language == "ja" else ("rtl", " ")
        for part in (".sentences .text", ".paragraph p", ".sources p"):
            expect(page.locator(part).first).to_have_css("direction", direction)
        handle, text = (centre(ui.row(page, 0).locator(part))[0] for part in (".handle", ".text"))
        assert (handle > text) == (direction == "rtl")
        assert page.locator(".paragraph p").text_content() == gap.join(pat.spelled("BACDEF"))
        ui.shoot(page, f"editor-{language}")
        pat.stores("BACDEF")
    pat.press("p", "End", "Enter", "ArrowDown", "Enter")
    page.get_by_role("searchbox").fill("river")
    expect(page.locator(".paragraph")).to_have_css("background-color", "rgb(26, 32, 42)")
    expect(page.locator(".tally")).to_have_text("1 of 2")
    ui.shoot(page, "editor-dark")
