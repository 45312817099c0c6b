from playwright.sync_api import expect

from sentorder.store.topic_import import import_topics
from sentorder.study import Study
from tests.browser import driving as ui
from tests.browser.driving import TRAPS
from tests.builders import corpus_of, random_topic, run


def tick(page, *labels):
    page.wait_for_timeout(ui.SETTLE_MS)
    for label in labels:
        page.get_by_label(label).first.click()


def test_people_say_what_they_read_and_who_they_are(study, start, visit):
    languages = {"en": "Flood", "pt": "Enchente", "ar": "فيضان"}
    topics = [random_topic(n, language=x, title=t) for n, (x, t) in enumerate(languages.items())]
    import_topics(study, corpus_of(topics))
    run(study, "random")
    server = start("serve", study.location)
    owner = visit(server.link)
    ui.go(owner, "Manage")
    ui.tab(owner, "Protocol")
    owner.get_by_label("Consent text").fill("You may stop.")
    questions = f"Your age? | 18–29 | 30–49 | 50 or over\nYour job? {TRAPS.replace('|', '')}"
    owner.get_by_role("textbox", name="Background questions").fill(questions)
    ui.click(owner, "Save the protocol")
    expect(owner.get_by_text("The protocol is saved")).to_be_visible()
    ui.shoot(owner, "manage-protocol-people")

    guest = ui.take_part(
        visit(Study(study).open_link("judge", 5, address=server.address), **ui.PHONE)
    )
    expect(guest.locator(".consent")).to_be_visible()
    tick(guest)
    ui.click(guest, "I agree")
    expect(guest.locator("legend").last).to_have_text(questions.splitlines()[1])
    tick(guest, "None of these")
    expect(guest.get_by_text("Your age?")).to_be_hidden()
    ui.click(guest, "Continue")
    expect(guest.locator(".rest")).to_contain_text("texts are in Arabic, English and Portuguese")
    ui.shoot(guest, "entrance-none-phone")
    tick(guest)
    ui.click(guest, "My languages")
    tick(guest, "português", "30–49")
    ui.click(guest, "Continue")
    expect(guest.locator(".missing")).to_have_count(1)
    ui.shoot(guest, "entrance-phone")
    guest.get_by_role("textbox").press_sequentially("sailor?")  # with the desk's shortcuts in it
    guest.context.set_offline(True)
    ui.click(guest, "Continue")
    expect(guest.get_by_role("textbox")).to_have_value("sailor?")
    guest.context.set_offline(False)
    expect(guest.locator(".desk h2")).to_contain_text("Enchente")
    assert [answer.text for answer in Study(study).snapshot().background] == ["30–49", "sailor?"]
    ui.shoot(guest, "entrance-passed-phone")
    tick(guest)
    ui.click(guest, "My languages")
    tick(guest, "português", "English")
    ui.click(guest, "Continue")
    expect(guest.locator(".desk h2")).to_contain_text("Flood")

    ui.go(owner, "Progress")
    expect(owner.get_by_text("No judge reads Arabic")).to_be_visible()
    ui.shoot(owner, "progress-unread")
    ui.go(owner, "Manage")
    ui.tab(owner, "People")
    ui.unfold(owner, "Set someone's languages")
    ui.choose(owner, "Whose languages?", "Guest 1")
    ui.choose(owner, "Which languages?", "Arabic")
    ui.click(owner, "Set the languages")
    expect(owner.get_by_role("row", name="Guest 1")).to_contain_text("Arabic")
    ui.shoot(owner, "manage-languages")
    guest.reload()
    expect(guest.locator(".desk h2")).to_contain_text("فيضان")
