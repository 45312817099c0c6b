import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from sentorder.store.people.open_links import list_open_links
from sentorder.store.topic_import import import_topics
from tests.browser import driving as ui
from tests.browser.driving import TRAPS
from tests.builders import corpus_of, random_topic, run, stored


def make_link(owner, role, cap, code=""):
    ui.tab(owner, "Open link")
    owner.get_by_role("radiogroup").get_by_text(role, exact=True).click()
    owner.get_by_label("At most this many people").fill(str(cap))
    if code:
        owner.get_by_text("For Prolific").click()
        owner.get_by_label("Completion code").fill(code)
    ui.click(owner, "Create the link")
    return owner.locator("code").inner_text()


def test_a_room_joins_by_a_qr_code_up_to_the_cap_and_practises(study, start, visit):
    import_topics(study, corpus_of([random_topic(0)]))
    owner = visit(start("serve", study.location).link)
    ui.go(owner, "Manage")
    ui.tab(owner, "Practice and checks")
    owner.get_by_text("Ordering", exact=True).click()
    expect(owner.get_by_label("in the right order")).to_be_visible()
    ui.click(owner, "Add")
    expect(owner.locator(".so-card")).to_contain_text("Practice for ordering")
    link = make_link(owner, "Annotator", 1)
    ui.shoot(owner, "manage-open-link")
    ui.click(owner, "Show it to the room")
    expect(owner.get_by_role("dialog").locator("img")).to_be_visible()
    ui.shoot(owner, "manage-qr")
    (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(owner.screenshot())))[:1]
    assert scanned.text == link

    guest = visit(link, **ui.PHONE)
    ui.shoot(guest, "open-link-phone")  # a mail scanner would have run its scripts by now
    assert list_open_links(study)[0].joined == 0
    ui.take_part(guest)
    expect(guest.locator(".mode")).to_contain_text("Practice")
    guest.wait_for_timeout(ui.SETTLE_MS)
    ui.save_order(guest)
    expect(guest.locator(".feedback li").first).to_contain_text("A ferry lost power")
    expect(guest.get_by_role("button", name="Continue")).to_be_in_viewport()
    ui.shoot(guest, "order-practice-phone")
    guest.wait_for_timeout(ui.SETTLE_MS)
    ui.click(guest, "Continue")
    expect(guest.locator(".sentences li")).to_have_count(6)
    expect(ui.take_part(visit(link)).locator("p")).to_contain_text("This study is full")
    guest.goto(link)
    ui.take_part(guest)
    expect(guest.locator(".so-who")).to_have_text("Guest 1")
    assert [answer.person.name for answer in stored(study)] == ["r1"]


def test_a_prolific_worker_from_consent_to_code_and_exclusion(study, start, visit):
    import_topics(study, corpus_of([random_topic(n) for n in range(4)]))
    run(study, "random")
    owner = visit(start("serve", study.location).link)
    ui.go(owner, "Manage")
    ui.tab(owner, "Protocol")
    owner.get_by_role("radiogroup", name="Who does the grading").get_by_text("A pool").click()
    owner.get_by_label("Most for one judge").fill("5")
    owner.get_by_label("Guidelines for judges").fill(f"Read it all.\n{TRAPS}")
    owner.get_by_label("Consent text").fill(f"You may stop.\n{TRAPS}")
    ui.click(owner, "Save the protocol")
    expect(owner.get_by_text("The protocol is saved")).to_be_visible()
    ui.shoot(owner, "manage-protocol")
    ui.tab(owner, "Practice and checks")
    ui.click(owner, "Add")
    expect(owner.locator(".so-card")).to_have_count(1)
    ui.settle(owner)
    owner.get_by_text("Attention check", exact=True).click()
    expect(owner.get_by_label("Title").first).to_have_value("The library reopens")
    ui.settle(owner)  # until then, the other kind's form can still be there
    ui.click(owner, "Add")
    expect(owner.locator(".so-card")).to_have_count(2)
    ui.shoot(owner, "manage-exercises")
    link = make_link(owner, "Judge", 10, "C0DE1234")
    expect(ui.take_part(visit(link)).locator("p")).to_contain_text("without your Prolific ID")
    link = link.replace("{{%PROLIFIC_PID%}}", "5f3a9c") + "&STUDY_ID=1&SESSION_ID=2"

    worker = ui.take_part(visit(link))
    expect(worker.locator(".consent .prose")).to_contain_text(TRAPS)
    ui.shoot(worker, "grade-consent")
    worker.wait_for_timeout(ui.SETTLE_MS)
    ui.click(worker, "I do not agree")
    expect(worker.locator(".consent")).to_contain_text("Please return your submission")
    ui.click(worker, "I agree")
    expect(worker.locator("dialog")).to_contain_text(TRAPS)
    ui.shoot(worker, "grade-guidelines")
    worker.keyboard.press("Enter")
    ui.await_task(worker, 0)
    worker.keyboard.press("2")
    expect(worker.locator(".feedback")).to_contain_text("The study expects unacceptable.")
    ui.shoot(worker, "grade-practice")
    worker.wait_for_timeout(ui.SETTLE_MS)
    worker.keyboard.press("Enter")
    for done in range(6):
        if done == 2:  # and goes on in another browser
            ui.await_task(worker, done)
            worker = ui.take_part(visit(link))
            ui.click(worker, "Continue")
            expect(worker.get_by_role("button", name="Back")).to_be_hidden()
        ui.await_task(worker, done)
        expect(worker.locator(".mode:visible, .code")).to_have_count(0)
        worker.keyboard.press("1")
    expect(worker.locator(".code b")).to_have_text("C0DE1234")
    expect(worker.get_by_role("link", name="Return to Prolific")).to_have_attribute(
        "href", "https://app.prolific.com/submissions/complete?cc=C0DE1234"
    )
    ui.shoot(worker, "grade-code")
    assert [answer.person.worker_id for answer in stored(study, "grades")] == ["5f3a9c"] * 5

    ui.go(owner, "Progress")
    row = owner.get_by_role("row").filter(has_text="5f3a9c")
    expect(row.locator(".so-flag")).to_have_text(["failed 1 check", "too fast", "used 2 browsers"])
    expect(owner.locator(".so-tiles")).to_contain_text("5 of 24")
    expect(row.locator(".so-track span")).to_be_visible()
    ui.shoot(owner, "progress-flags")
    owner.get_by_role("button", name="Exclude").click()
    owner.get_by_label("Reason").fill(TRAPS)
    ui.choose(owner, "Whom to exclude", "Worker 1")
    ui.click(owner, "Exclude them")
    expect(owner.locator(".so-tiles")).to_contain_text("0 of 24")
    ui.go(owner, "Results")
    expect(owner.get_by_text(f"with 0 references and 5 grades. Reasons: {TRAPS}")).to_be_visible()
    ui.go(owner, "Progress")
    owner.get_by_role("button", name="Undo an exclusion").click()
    ui.choose(owner, "Whom to count again", "Worker 1")
    ui.click(owner, "Count them again")
    expect(owner.locator(".so-tiles")).to_contain_text("5 of 24")

    ui.go(owner, "Manage")
    ui.tab(owner, "Rounds")
    ui.choose(owner, "Methods to grade", "random")
    owner.get_by_text("With the references").click()
    owner.get_by_text("Close the other rounds").click()
    ui.click(owner, "Open the round")
    expect(owner.get_by_text("Judges are given 4 distinct orderings")).to_be_visible()
    ui.shoot(owner, "manage-rounds")
    owner.get_by_role("button", name="Close", exact=True).dblclick(delay=150)
    expect(owner.get_by_text("Round 2 is closed.")).to_be_visible()
    expect(owner.get_by_text("Judges are given 0 distinct orderings")).to_be_visible()
