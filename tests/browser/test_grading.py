from playwright.sync_api import expect

from sentorder.store.people.protocol_changes import change_protocol
from tests.browser import driving as ui
from tests.builders import random_topic, stored


def grades(study):
    return [(answer.topic, answer.grade) for answer in stored(study, "grades")]


def test_each_kind_of_bad_connection_ends_as_one_row(join, study):
    line = ui.Line()
    page = join("judge", *map(random_topic, range(6)), before=line.tap)
    ui.await_task(page, 0)

    line.losing = "answers"
    first = ui.reading(page)
    page.keyboard.press("1")
    assert ui.reading(page) != first  # the next text was there already
    page.wait_for_timeout(ui.SETTLE_MS)
    page.keyboard.press("2")
    expect(page.locator(".status")).to_contain_text("Not saved yet. Your last 2 answers")
    ui.shoot(page, "grade-not-saved")
    assert grades(study) == []
    line.losing = None
    ui.await_task(page, 2)

    line.losing = "receipts"
    page.keyboard.press("3")
    expect(page.locator(".status")).to_contain_text("Not saved yet")
    line.losing = None
    ui.await_task(page, 3)

    line.socket.close()
    page.keyboard.press("4")
    ui.await_task(page, 4)

    line.losing = "answers"
    page.keyboard.press("1")
    line.losing = None
    page.reload()
    ui.await_task(page, 5)
    expect(page.locator(".status")).to_have_text("✓ Saved")

    page.reload()
    ui.await_task(page, 5)
    line.losing = "answers"
    page.keyboard.press("Backspace")
    expect(page.get_by_text("Fetching your earlier answer")).to_be_visible()
    page.wait_for_timeout(ui.SETTLE_MS)
    page.keyboard.press("4")  # which no text may take
    line.losing = None
    expect(page.locator(".chosen")).to_have_attribute("data-grade", "perfect")
    expected = ["perfect", "acceptable", "poor", "unacceptable", "perfect"]
    assert grades(study) == [(f"t{n}", grade) for n, grade in enumerate(expected)]


def test_a_second_tab_follows_the_first(join, study):
    page = join("judge", *map(random_topic, range(3)))
    other = page.context.new_page()
    other.goto(page.url)
    for done, tab in enumerate([page, other, page]):
        ui.await_task(page, done)
        ui.await_task(other, done)
        assert ui.reading(page) == ui.reading(other)
        tab.keyboard.press(str(done + 1))
    for tab in (page, other):
        expect(tab.get_by_text("All done. Thank you!")).to_be_visible()
    assert grades(study) == [("t0", "perfect"), ("t1", "acceptable"), ("t2", "poor")]


def test_commenting_marking_skipping_and_correcting_by_keys_alone(join, study):
    page = join("judge", *map(random_topic, range(3)))
    ui.await_task(page, 0)
    first = ui.reading(page)
    for key in ("ArrowDown", "ArrowDown", "Space", "c"):
        page.keyboard.press(key)
    page.keyboard.type("1 odd jump, sorry?")
    page.reload()
    ui.await_task(page, 0)
    expect(page.get_by_label("Comment")).to_have_value("1 odd jump, sorry?")
    page.keyboard.press("3")
    ui.await_task(page, 1)

    page.keyboard.press("s")
    page.keyboard.press("1")  # no grade while the question is open
    ui.shoot(page, "grade-skip")
    page.keyboard.press("Enter")
    expect(page.locator(".count")).to_have_text("1 of 2 done")
    ui.await_task(page, 1)
    third = ui.reading(page)

    page.reload()  # so that the earlier texts must come from the server
    ui.await_task(page, 1)
    page.keyboard.press("Backspace")
    expect(page.locator(".mode")).to_have_text("Correcting an earlier answer")
    page.keyboard.press("Escape")
    assert ui.reading(page) == third
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    expect(page.locator(".reading p")).to_have_text(first)
    expect(page.locator(".chosen")).to_have_attribute("data-grade", "poor")
    ui.shoot(page, "grade-correcting")
    page.wait_for_timeout(ui.SETTLE_MS)
    page.keyboard.press("4")
    ui.await_task(page, 1)
    assert ui.reading(page) == third
    page.keyboard.press("/")
    expect(page.locator(".sources input")).to_be_focused()

    assert [(a.topic, a.grade, a.comment, a.gaps, a.current) for a in stored(study, "grades")] == [
        ("t0", "poor", "1 odd jump, sorry?", (2,), False),
        ("t0", "unacceptable", "1 odd jump, sorry?", (2,), True),
    ]
    assert [(s.item.topic, s.reason) for s in stored(study, "skips")] == [
        ("t1", "I cannot read this language")
    ]


def test_an_annotator_goes_back_to_correct_an_order_without_sources(join, study):
    change_protocol(study, {"ordering.sources": False})
    topics = [random_topic(n, 3, title=f"Title {n}") for n in range(2)]
    page = join("annotator", *topics)
    saved = []
    for done in range(2):
        ui.await_task(page, done)
        saved.append(ui.listed(page)[::-1])
        ui.arrange(page, saved[-1])
        ui.save_order(page)
    expect(page.get_by_text("All done. Thank you!")).to_be_visible()
    page.reload()
    ui.click(page, "← Back")
    ui.click(page, "Title 0")
    expect(page.locator(".sentences .text")).to_have_text(saved[0])
    corrected = [saved[0][n] for n in (2, 0, 1)]
    ui.arrange(page, corrected)
    page.reload()
    expect(page.locator(".sentences .text")).to_have_text(corrected)
    expect(page.locator(".sources")).to_have_count(0)
    ui.shoot(page, "order-correcting")
    page.wait_for_timeout(ui.SETTLE_MS)
    ui.click(page, "Save the correction")
    expect(page.get_by_text("All done. Thank you!")).to_be_visible()
    found = [(topics[0].texts(a.order), a.current) for a in stored(study) if a.topic == "t0"]
    assert found == [(saved[0], False), (corrected, True)]


def test_two_people_race_for_the_last_slot(join, study):
    change_protocol(study, {"grading.pool": True, "grading.target": 2})
    first = join("judge", random_topic(0))
    ui.await_task(first, 0)
    first.get_by_label("Comment").fill("What the first one said")
    first.locator("[data-grade=poor]").click()
    ui.await_task(first, 1)
    frames = []
    racers = [join("judge", name=name, before=ui.recording(frames)) for name in ("Jo", "Kim")]
    for page in racers:
        expect(page.locator(".reading, .rest")).to_be_visible()
    loser, winner = sorted(racers, key=lambda page: page.locator(".reading").count())
    expect(loser.locator(".rest h2")).to_have_text("All done")
    ui.shoot(loser, "grade-pool-is-dry")
    ui.await_task(winner, 0)
    expect(winner.locator(".chosen")).to_have_count(0)
    winner.keyboard.press("1")
    ui.await_task(winner, 1)
    assert grades(study) == [("t0", "poor"), ("t0", "perfect")]
    assert frames
    assert b"first one said" not in b"".join(frames)
