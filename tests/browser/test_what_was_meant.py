"""Ways in which a desk could store what nobody meant. `test_desk_machine` mixes them at random."""

import secrets
import time

import pytest
from playwright.sync_api import expect

from sentorder.store.kinds import GRADING, ORDERING
from sentorder.store.people import accounts
from sentorder.store.people.protocol_changes import change_protocol
from sentorder.store.people.roles import Role
from sentorder.store.snapshot import snapshot
from sentorder.store.work.exercises import Purpose, add_exercise
from tests.browser import driving as ui
from tests.builders import join_link, next_task, random_topic, stored, submit

TOPICS = [random_topic(seed, title=f"Title {seed}") for seed in range(4)]


def counting(study):
    return [(a.topic, a.grade, a.comment, a.gaps) for a in stored(study, "grades") if a.current]


def saved(page):
    expect(page.locator(".status")).to_have_text("✓ Saved")


def go_back(page, title=None):
    page.keyboard.press("Backspace")
    if title:
        ui.click(page, title)
    expect(page.locator(".mode")).to_have_text("Correcting an earlier answer")
    page.wait_for_timeout(ui.SETTLE_MS)


def another_device(page, visit, **options):
    return visit(page.url, storage_state={"cookies": page.context.cookies()}, **options)


def test_typing_stays_in_the_comment_through_a_restart(join, study):
    page, words = join("judge", *TOPICS), "so line 4 came later? "
    ui.await_task(page, 0)
    page.keyboard.press("c")
    join.server.kill()
    page.keyboard.type(words * 2, delay=150)
    join.server.start()
    page.keyboard.type(words, delay=100)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_label("Comment")).to_be_focused()
    assert stored(study, "grades") == stored(study, "skips") == []
    page.keyboard.press("Enter")
    page.keyboard.press("2")
    ui.await_task(page, 1)
    assert counting(study) == [("t0", "acceptable", (words * 3).strip(), ())]


def test_offline_the_last_text_in_hand_can_be_graded_again(join, study):
    page = join("judge", TOPICS[0])
    ui.await_task(page, 0)
    page.context.set_offline(True)
    page.keyboard.press("1")
    go_back(page)
    page.keyboard.press("3")
    page.context.set_offline(False)
    expect(page.get_by_text("All done. Thank you!")).to_be_visible()
    assert counting(study) == [("t0", "poor", "", ())]


def test_offline_the_last_topic_in_hand_can_be_ordered_again(join, study):
    page = join("annotator", topic := TOPICS[0])
    ui.await_task(page, 0)
    page.context.set_offline(True)
    ui.key_up(page, 1, 0)
    ui.save_order(page)
    go_back(page, topic.title)
    ui.arrange(page, topic.texts(topic.sentence_ids))
    ui.click(page, "Save the correction")
    page.context.set_offline(False)
    expect(page.get_by_text("All done. Thank you!")).to_be_visible()
    assert [tuple(a.order) for a in stored(study) if a.current] == [tuple(topic.sentence_ids)]


def test_the_later_decision_counts_though_a_phone_with_a_fast_clock_sends_last(join, visit, study):
    line = ui.Line()

    def a_day_ahead(page):
        line.tap(page)
        page.clock.set_system_time(time.time() + 86_400)

    phone = join("judge", *TOPICS, before=a_day_ahead, **ui.PHONE)
    ui.await_task(phone, 0)
    line.losing = "answers"
    phone.locator("[data-grade=perfect]").tap()
    laptop = another_device(phone, visit)
    ui.await_task(laptop, 0)
    laptop.keyboard.press("3")
    saved(laptop)
    line.losing = None
    phone.reload()
    expect(phone.locator(".status")).to_contain_text("the later answer counts")
    assert counting(study) == [("t0", "poor", "", ())]


def test_back_in_a_tab_left_open_shows_the_stored_grade_and_takes_a_comment(join, visit, study):
    laptop = join("judge", *TOPICS)
    ui.await_task(laptop, 0)
    phone = another_device(laptop, visit, **ui.PHONE)
    ui.await_task(phone, 0)
    phone.locator(".gap").nth(1).tap()
    phone.get_by_label("Comment").fill("A jump")
    phone.locator("[data-grade=poor]").tap()
    saved(phone)

    laptop.evaluate("dispatchEvent(new Event('focus'))")
    ui.await_task(laptop, 1)
    go_back(laptop)
    expect(laptop.locator(".chosen")).to_have_attribute("data-grade", "poor")
    laptop.keyboard.press("4")
    saved(laptop)
    assert counting(study) == [("t0", "unacceptable", "A jump", (2,))]

    go_back(laptop)
    for key in ("c", "End"):
        laptop.keyboard.press(key)
    laptop.keyboard.type(" at 3")
    expect(laptop.locator(".status")).to_have_text("Unsaved changes")
    ui.shoot(laptop, "grade-comment-added")
    laptop.keyboard.press("Enter")
    saved(laptop)
    assert counting(study) == [("t0", "unacceptable", "A jump at 3", (2,))]


def test_back_in_a_tab_left_open_shows_the_stored_order(join, visit):
    laptop = join("annotator", *TOPICS)
    ui.await_task(laptop, 0)
    phone = another_device(laptop, visit, **ui.PHONE)
    ui.await_task(phone, 0)
    ui.key_up(phone, 3, 0)
    given = ui.listed(phone)
    ui.save_order(phone)
    saved(phone)
    laptop.evaluate("dispatchEvent(new Event('focus'))")
    ui.await_task(laptop, 1)
    go_back(laptop, TOPICS[0].title)
    assert ui.listed(laptop) == given
    ui.key_up(laptop, 1, 0)
    laptop.keyboard.press("Escape")  # which must not throw the change away
    expect(laptop.locator(".status")).to_have_text("Unsaved changes")


def test_a_double_tap_marks_nothing_on_the_next_text(join, study):
    page = join("judge", random_topic(0, 20), random_topic(1, 20), **ui.PHONE)
    ui.await_task(page, 0)
    # However busy the machine, no time passes between the two taps.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    page.locator("[data-grade=poor]").tap()
    gap = page.locator(".gap").nth(2).bounding_box()
    page.touchscreen.tap(gap["x"] + gap["width"] / 2, gap["y"] + gap["height"] / 2)
    page.evaluate("delete performance.now")
    ui.await_task(page, 1)
    page.locator("[data-grade=poor]").tap()
    ui.await_task(page, 2)
    assert counting(study) == [("t0", "poor", "", ()), ("t1", "poor", "", ())]


@pytest.mark.parametrize("reloads", [False, True])
def test_a_practice_explanation_can_be_read_whole_on_a_phone(join, study, reloads):
    lines = [f"Step {n} of the story takes two lines or more on a small screen." for n in range(8)]
    explanation = "The cause comes first, and then what followed from it. " * 5 + "The end."
    add_exercise(study, Purpose.PRACTICE, ORDERING, "\n".join(lines), explanation=explanation)
    page = join("annotator", TOPICS[0], **ui.PHONE)
    ui.await_task(page, 0)
    ui.save_order(page)
    saved(page)
    if reloads:
        page.reload()
    expect(page.locator(".feedback li").first).to_be_in_viewport(ratio=1)
    ui.shoot(page, "order-practice-long-phone")
    page.get_by_role("button", name="Continue").scroll_into_view_if_needed()
    expect(page.locator(".feedback .prose")).to_be_in_viewport(ratio=1)


def test_an_answer_left_in_a_browser_by_the_first_release_is_stored(join, visit, study):
    join("judge", *TOPICS).close()
    judge = accounts.sign_in(study, token := accounts.invite(study, ["Bo"], [Role.JUDGE])["Bo"])
    answer = {"task": next_task(study, judge, GRADING).task.key, "key": "5f" * 16, "seconds": 7.5}
    answer |= {"grade": "poor", "comment": "Odd", "gaps": [1], "given": 1_700_000_000_000}
    page = visit(f"{join.server.address}/health")
    entry = f"sentorder:{study.uid}:answer:{judge.id}:{answer['key']}"
    page.evaluate("([k, v]) => localStorage.setItem(k, JSON.stringify(v))", [entry, answer])
    page.goto(join_link(join.server.address, token))
    ui.await_task(page, 1)
    assert counting(study) == [("t0", "poor", "Odd", (1,))]


def grade_elsewhere(study, task, **answer):
    (pat,) = (person for person in snapshot(study).people if person.name == "Pat")
    submit(study, pat, {"key": secrets.token_hex(8), "task": task, **answer})


def test_a_text_that_is_being_worked_on_takes_in_what_another_device_stored(join, study):
    page = join("judge", *TOPICS)
    ui.await_task(page, 0)
    task = page.locator(".desk").get_attribute("data-task")
    grade_elsewhere(study, task, grade="poor", gaps=[2])
    page.keyboard.press("c")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".chosen")).to_have_attribute("data-grade", "poor")
    page.keyboard.type("line 4 came later")
    grade_elsewhere(study, task, grade="perfect", gaps=[3])
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".chosen")).to_have_attribute("data-grade", "perfect")
    expect(page.locator(".status")).to_contain_text("answered this one elsewhere")
    page.wait_for_timeout(ui.SETTLE_MS)
    page.keyboard.press("Enter")
    saved(page)
    assert counting(study) == [("t0", "perfect", "line 4 came later", (3,))]


def test_stray_typing_a_held_key_and_a_tap_through_a_box_give_nothing(join, study):
    change_protocol(study, {"grading.guidelines": "Read it all."})
    page = join("judge", random_topic(0, 20), **ui.PHONE)
    ui.click(page, "Continue")
    ui.await_task(page, 0)
    page.keyboard.type("line 4 comes later 1", delay=120)
    page.wait_for_timeout(1000)
    page.get_by_role("button", name="Skip").focus()
    for _ in range(5):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.keyboard.press("Escape")
    page.wait_for_timeout(ui.SETTLE_MS)
    page.get_by_role("button", name="Guidelines").tap()
    box = page.get_by_role("button", name="Continue").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        page.wait_for_timeout(100)
    page.dispatch_event("body", "keydown", {"key": "\u0441", "code": "KeyC"})
    expect(page.get_by_label("Comment")).to_be_focused()
    expect(page.locator(".gap[aria-pressed=true]")).to_have_count(0)
    assert stored(study, "grades") == stored(study, "skips") == []


def test_an_answer_gets_through_while_another_page_is_in_view(join, study):
    line = ui.Line()
    page = join("judge", *TOPICS, before=line.tap)
    ui.await_task(page, 0)
    line.losing = "answers"
    page.keyboard.press("3")
    ui.go(page, "Home")
    with page.expect_response("**/desk/grading"):
        line.losing = None
    assert counting(study) == [("t0", "poor", "", ())]
