import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from sentorder.formats.io.files import File
from sentorder.store.people import accounts
from sentorder.store.runs.outputs import import_orderings
from tests.browser import driving as ui
from tests.browser.driving import TRAPS
from tests.builders import document, extract, join_link, random_topic, run, stored


def test_a_double_press_a_held_key_and_a_double_click_each_give_one_grade(join, study):
    page = join("judge", *(random_topic(seed) for seed in range(5)))
    ui.await_task(page, 0)
    page.keyboard.type("11", delay=150)
    ui.await_task(page, 1)
    for _ in range(20):
        page.keyboard.down("2")
        page.wait_for_timeout(50)
    page.keyboard.up("2")
    ui.await_task(page, 2)
    page.locator("[data-grade=poor]").dblclick()
    ui.await_task(page, 3)
    found = [(answer.topic, answer.grade) for answer in stored(study, "grades")]
    assert found == [("t0", "perfect"), ("t1", "acceptable"), ("t2", "poor")]


def test_an_answer_outlasts_a_dead_server_and_a_closed_tab(join, study):
    page = join("judge", random_topic(0), random_topic(1))
    ui.await_task(page, 0)
    join.server.kill()
    page.keyboard.press("3")
    expect(page.locator(".status")).to_contain_text("Not saved yet")
    reopened = page.context.new_page()
    page.close()
    reopened.goto(f"{join.server.start().address}/grade")
    ui.await_task(reopened, 1)
    assert [(answer.topic, answer.grade) for answer in stored(study, "grades")] == [("t0", "poor")]


def test_a_tab_that_wakes_up_as_someone_else_stops_and_keeps_the_answer(join, study):
    page = join("judge", random_topic(0), random_topic(1))
    ui.await_task(page, 0)
    other = page.context.new_page()
    address = join.server.address
    other.goto(join_link(address, accounts.invite(study, ["Bo"], ["judge"])["Bo"]))
    ui.await_task(other, 0)
    join.server.kill()
    page.keyboard.press("1")
    join.server.start()
    expect(page.get_by_text("This browser is now signed in as Bo")).to_be_visible()
    other.reload()
    expect(other.locator(".status")).to_contain_text("someone else's unsaved answer")
    page.goto(join_link(address, accounts.revoke(study, ["Pat"], reissue=True)["Pat"]))
    ui.await_task(page, 1)
    assert [(a.person.name, a.grade) for a in stored(study, "grades")] == [("Pat", "perfect")]


def test_on_a_phone_the_next_text_comes_into_view_and_time_outlasts_a_reload(join, study):
    page = join(
        "judge", random_topic(0, 20), random_topic(1, 20), viewport={"width": 390, "height": 664}
    )
    ui.await_task(page, 0)
    page.wait_for_timeout(3000)
    page.reload()
    ui.await_task(page, 0)
    page.locator("[data-grade=poor]").click()
    ui.await_task(page, 1)
    expect(page.locator(".reading p").first).to_be_in_viewport()
    assert stored(study, "grades")[0].seconds > 3


def test_an_answer_waits_while_the_study_cannot_store_it(join, study):
    page = join("judge", random_topic(0), random_topic(1))
    ui.await_task(page, 0)
    with closing(sqlite3.connect(study.location, isolation_level=None)) as database:
        database.execute(
            "CREATE TRIGGER fault BEFORE INSERT ON grade_answers BEGIN SELECT * FROM nowhere; END"
        )
        page.keyboard.press("4")
        expect(page.locator(".status")).to_contain_text("cannot store it just now")
        database.execute("DROP TRIGGER fault")
    ui.await_task(page, 1)
    assert [answer.grade for answer in stored(study, "grades")] == ["unacceptable"]


def test_pages_are_refused_without_the_role(join, visit, study):
    address = join.server.address
    stranger = visit(f"{address}/results")  # the first request after the start
    expect(stranger.get_by_text("This page is for the study's owner")).to_be_visible()
    assert stranger.goto(f"{address}/join/wrong").status == 404
    judge = join("judge", random_topic(0))
    for path, audience in (
        ("manage", "owner"),
        ("progress", "owner"),
        ("results", "owner"),
        ("compare", "owner"),
        ("explain", "owner"),
        ("try_it", "owner"),
        ("order", "annotators"),
    ):
        judge.goto(f"{address}/{path}")
        expect(judge.get_by_text(f"This page is for the study's {audience}")).to_be_visible()
    assert "sentorder-" not in judge.evaluate("document.cookie")
    ui.go(judge, "Grade")
    ui.await_task(judge, 0)
    accounts.revoke(study, ["Pat"])
    judge.keyboard.press("1")
    expect(judge.get_by_text("Your link has been revoked")).to_be_visible()
    assert stored(study, "grades") == []


def test_users_text_appears_as_typed(join, visit, study):
    source = document("A", "2031-03-02", TRAPS, "Plain.")
    topic = extract([source, document(TRAPS, None)], "A0", "A1", id=TRAPS, title=TRAPS)
    page = join("both", topic, name=TRAPS)
    expect(page.locator(".so-who")).to_have_text(TRAPS)
    ui.click(page, "Open Order")
    ui.await_task(page, 0)
    expect(page.locator(".desk").get_by_text(TRAPS, exact=True)).to_have_count(5)
    ui.arrange(page, ["Plain.", TRAPS])
    ui.save_order(page)
    expect(page.locator(".status")).to_have_text("✓ Saved")
    run(study, "chronological", "topical")
    ui.go(page, "Grade")
    expect(page.locator(".reading p")).to_have_text([TRAPS, "Plain."])
    ui.await_task(page, 0)
    page.get_by_label("Comment").fill(TRAPS)
    page.keyboard.press("Enter")
    page.keyboard.press("1")
    ui.await_task(page, 1)

    owner = visit(join.server.link)
    ui.go(owner, "Manage")
    owner.get_by_role("tab", name="People").click()
    expect(owner.get_by_role("cell", name=TRAPS)).to_be_visible()
    owner.get_by_label("Names, one a line").fill(TRAPS)
    owner.get_by_role("radiogroup").get_by_text("Judge").click()
    ui.click(owner, "Create links")
    expect(owner.get_by_role("alert")).to_contain_text(TRAPS)
    ui.go(owner, "Progress")
    expect(owner.get_by_role("cell", name=TRAPS)).to_have_count(2)
    ui.tab(owner, "Topics")
    expect(owner.get_by_role("cell", name=TRAPS)).to_have_count(1)
    ui.tab(owner, "Comments and skips")
    expect(owner.get_by_role("cell", name=TRAPS, exact=True)).to_have_count(3)
    ui.go(owner, "Results")
    expect(owner.locator(".st-key-plot-kendall")).to_contain_text("r is undefined")
    owner.locator(".st-key-plot-kendall [aria-roledescription=point]").hover()
    expect(owner.locator("#vg-tooltip-element")).to_contain_text(TRAPS)
    owner.locator(".st-key-plot-kendall [aria-roledescription=point]").click()
    expect(owner.get_by_role("dialog").get_by_text(TRAPS, exact=True)).to_have_count(5)
    owner.keyboard.press("Escape")

    backwards = json.dumps({"topic": TRAPS, "system": TRAPS, "order": ["A1", "A0"]})
    import_orderings(study, File("file", backwards.encode()))
    ui.go(owner, "Compare")
    expect(owner.locator(".st-key-chart-leaderboard")).to_contain_text("$5 and $6 *a* <b>x</b>")
    owner.get_by_role("tab", name="Beginnings").click()
    expect(owner.locator(".so-table").get_by_text(TRAPS, exact=True).last).to_be_visible()
    owner.get_by_role("tab", name="Side by side").click()
    expect(owner.locator(".column").first).to_contain_text(f"Reference by {TRAPS}")
    expect(owner.locator(".card").get_by_text(TRAPS, exact=True)).to_have_count(2)
    ui.go(owner, "Explain")
    expect(owner.locator(".explain .card span")).to_have_text([TRAPS, "Plain."])
