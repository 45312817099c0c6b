"""An owner's click does what it says, once, whatever has changed around it."""

import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from sentorder.store.people.open_links import create_open_link, enter
from sentorder.study import Role, Study
from tests.browser import driving as ui
from tests.builders import corpus_of, random_topic, run

TOPICS = [random_topic(seed) for seed in range(4)]


@pytest.fixture
def held(study):
    (held := Study(study)).add_topics(corpus_of(TOPICS))
    return held


@pytest.fixture
def server(held, start):
    return start("serve", held.location)


@pytest.fixture
def owner(server, visit):
    page = visit(server.link, permissions=["clipboard-read"])
    ui.go(page, "Manage")
    return page


def told(page, text):
    expect(page.locator(".so-message").filter(has_text=text)).to_be_visible()
    ui.settle(page)


def click_twice(page, name):
    """As a double click, and as two clicks that both come before the page has answered."""
    ui.settle(page)
    button = page.get_by_role("button", name=name, exact=True).first
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    button.focus()
    button.evaluate("button => { button.click(); button.click(); }")
    page.wait_for_timeout(400)
    page.mouse.move(box["x"] + 10, box["y"] + 10)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    ui.settle(page)


def test_an_action_goes_to_the_chosen_people_while_others_join(study, held, owner):
    link = create_open_link(study, [Role.JUDGE], 9)
    for _ in range(3):
        enter(study, link)
    ui.tab(owner, "People")
    ui.unfold(owner, "Replace or revoke a link")
    ui.click(owner, "Revoke the link")
    told(owner, "Nothing was changed: choose whose link")
    for name, button, says in (
        ("Guest 2", "Revoke the link", "The link of 'Guest 2' is revoked"),
        ("Guest 3", "Replace the link", "'Guest 3' has a new link"),
    ):
        ui.choose(owner, "Whose link", name)
        enter(study, link)
        click_twice(owner, button)
        told(owner, says)
    assert [person.name for person in held.overview().revoked] == ["Guest 2"]
    ui.click(owner, "Copy")
    copied = owner.evaluate("navigator.clipboard.readText()")
    assert held.sign_in(copied.rpartition("/")[2]).person.name == "Guest 3"
    ui.shoot(owner, "manage-links")

    ui.go(owner, "Progress")
    owner.get_by_role("button", name="Exclude").click()
    for name in ("Guest 1", "Guest 4"):
        ui.choose(owner, "Whom to exclude", name)
        enter(study, link)
    owner.get_by_label("Reason").fill("too fast")
    ui.click(owner, "Exclude them")
    told(owner, "Excluded 'Guest 1', 'Guest 4'.")
    owner.keyboard.press("Escape")
    owner.get_by_role("button", name="Undo an exclusion").click()
    ui.choose(owner, "Whom to count again", "Guest 4")
    click_twice(owner, "Count them again")
    told(owner, "The answers of 'Guest 4' count again.")
    ui.shoot(owner, "progress-counted-again")
    assert [person.name for person in held.overview().people if person.exclusion] == ["Guest 1"]


def test_the_protocol_keeps_what_was_typed_and_saves_only_that(held, owner):
    asked = []
    owner.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    ui.tab(owner, "Protocol")
    owner.get_by_label("Guidelines for judges").fill("Read it all.")
    ui.go(owner, "Progress")
    owner.evaluate("location.reload()")
    ui.go(owner, "Manage")
    ui.tab(owner, "Protocol")
    assert asked == ["beforeunload"]
    expect(owner.get_by_label("Guidelines for judges")).to_have_value("Read it all.")

    held.protocol({"consent": "You may stop.", "ordering.guidelines": "Take your time."})
    ui.click(owner, "Save the protocol")
    told(owner, "Changed: grading.guidelines.")
    saved = held.protocol()
    texts = [saved[name] for name in ("consent", "ordering.guidelines", "grading.guidelines")]
    assert texts == ["You may stop.", "Take your time.", "Read it all."]
    expect(owner.get_by_label("Consent text")).to_have_value("You may stop.")

    owner.get_by_label("Grades per ordering").fill("0")
    ui.click(owner, "Save the protocol")
    told(owner, "Nothing was saved: grading.target")
    expect(owner.get_by_text("The protocol is saved")).to_have_count(0)
    ui.shoot(owner, "manage-protocol-refused")
    assert held.protocol() == saved


def test_a_double_click_does_one_thing(study, held, owner):
    run(study, "random", graded=[])
    ui.tab(owner, "Practice and checks")
    click_twice(owner, "Add")
    told(owner, "Added the practice 'A ferry adrift' for judges.")
    ui.click(owner, "Add")
    told(owner, "The study has this one already")
    owner.get_by_text("Attention check", exact=True).click()
    expect(owner.get_by_label("Title").first).to_have_value("The library reopens")
    click_twice(owner, "Add")
    click_twice(owner, "Remove")
    told(owner, "Removed the practice")
    assert [exercise.title for exercise in held.exercises()] == ["The library reopens"]

    ui.tab(owner, "Rounds")
    ui.choose(owner, "Methods to grade", "random")
    click_twice(owner, "Open the round")
    told(owner, "Opened: Round 1")

    ui.tab(owner, "Open link")
    owner.get_by_role("radiogroup").get_by_text("Judge", exact=True).click()
    click_twice(owner, "Create the link")
    told(owner, "Made link 1")

    ui.tab(owner, "People")
    owner.get_by_role("radiogroup").get_by_text("Judge", exact=True).click()
    owner.get_by_label("Names, one a line").fill("Ada\nBo")
    owner.get_by_role("button", name="Create links").dblclick(delay=120)
    told(owner, "Invited 'Ada', 'Bo'.")
    expect(owner.locator("code")).to_have_count(2)
    assert (len(held.rounds()), len(held.open_links())) == (1, 1)


def test_as_last_time_and_imported_orderings_send_nothing_unasked(study, held, owner, tmp_path):
    run(study, "random", "context", seed=7, settings={"theta": 0.2}, graded=["random"])
    ui.tab(owner, "Methods")
    ui.click(owner, "Run")
    told(owner, "Started run 2, of 2 methods. For the judges: random.")
    expect(owner.get_by_text("Run 2 has finished")).to_be_visible(timeout=120_000)
    assert (held.runs()[0].seed, [found.systems for found in held.rounds()]) == (7, [("random",)])

    assert held.runs()[0].signature == held.runs()[1].signature

    held.close_round(1)
    rows = [f"{topic.id},mine,{' '.join(topic.sentence_ids)}" for topic in TOPICS]
    (mine := tmp_path / "mine.csv").write_text("\n".join(["topic,system,order", *rows]))
    ui.upload(owner, mine, "Orderings", "Import orderings")
    expect(owner.get_by_text("That adds 4 texts")).to_be_visible()
    assert len(held.rounds()) == 1
    owner.get_by_text("That adds 4 texts").scroll_into_view_if_needed()
    ui.shoot(owner, "manage-imported-orderings")
    owner.get_by_text("With the references").click()
    told(owner, "That adds 8 texts")
    ui.click(owner, "Open the round")
    told(owner, "Opened: Round 2 (open): 8 orderings by mine, the references.")


def test_a_topic_is_deleted_or_else_withdrawn(study, held, owner):
    ui.unfold(owner, "Delete, withdraw or restore topics")
    ui.choose(owner, "Which topics", "t3")
    click_twice(owner, "Delete")
    told(owner, "Deleted 't3'.")
    run(study, "random")
    ui.choose(owner, "Which topics", "t0")
    ui.click(owner, "Delete")
    told(owner, "can only be withdrawn: 't0'")
    ui.click(owner, "Withdraw")
    told(owner, "Withdrew 't0'.")
    ui.shoot(owner, "manage-topics-withdrawn")
    assert [topic.id for topic in held.corpus().topics] == ["t1", "t2"]


def test_a_restart_ends_the_printed_link_and_keeps_the_browser_signed_in(server, owner, visit):
    old = server.link
    server.kill()
    server.start()
    expect(visit(old).locator("p")).to_contain_text("does not open this study")
    owner.reload()
    expect(owner.get_by_role("tab", name="Protocol")).to_be_visible()
    expect(visit(server.link).locator(".so-who")).to_have_text("Study owner")


def test_on_a_network_links_have_an_address_in_digits(held, start, visit):
    server = start("serve", held.location, "--host", "0.0.0.0")
    host = urlsplit(server.link).hostname
    socket.create_server((str(ip_address(host)), 0)).close()  # it is this machine's own
    owner = visit(re.sub(r"http://[^/]+", server.address, server.link))
    ui.go(owner, "Manage")
    (link,) = ui.invite(owner, "Judge", "Jo")
    assert link.startswith(f"http://{host}:{server.port}/join/")


def test_a_double_click_on_a_slow_line_takes_one_place(held, server, visit):
    page, posts = visit(held.open_link("annotator", 2, address=server.address)), []
    page.route("**/open/*", lambda route: posts.append(route))
    page.evaluate("[0, 150].forEach((ms) => setTimeout(() => document.forms[0][0].click(), ms))")
    page.wait_for_timeout(600)
    (post,) = posts
    post.continue_()
    expect(page.locator(".so-who")).to_have_text("Guest 1")
