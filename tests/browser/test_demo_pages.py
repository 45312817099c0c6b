import socket
import sys

import pytest
from playwright.sync_api import expect

from tests.browser import driving as ui

NOTICE = "model-labelled, on invented news"
RINGS = ".st-key-plot-kendall [aria-roledescription=ring]"


def test_streamlit_run_opens_the_demo_and_a_visitor_takes_every_role(start, visit):
    program = (sys.executable, "-m", "streamlit")
    server = start("run", ui.ROOT / "app.py", program=program, port_flag="--server.port")
    with pytest.raises(OSError):  # it listens on 127.0.0.1 alone
        socket.create_connection(("127.0.0.2", server.port), timeout=2)
    page = visit(server.link)
    expect(page.locator(".so-stages")).to_contain_text("from 3 model readings")
    expect(page.get_by_text(NOTICE)).to_be_visible()

    ui.click(page, "Annotator")
    ui.await_task(page, 0)
    ui.arrange(page, ui.listed(page)[::-1])
    ui.save_order(page)
    ui.await_task(page, 1)
    ui.click(page, "Judge")
    expect(page.locator(".grade")).to_contain_text(
        ["No other order", "Makes sense", "Loses", "Small"]
    )
    ui.await_task(page, 0)
    graded = ui.reading(page)
    page.keyboard.press("2")
    ui.await_task(page, 1)
    page.reload()
    ui.await_task(page, 1)

    ui.click(page, "Owner")
    ui.go(page, "Results")
    expect(page.locator(".st-key-yours")).to_contain_text("You ordered it")
    expect(page.locator(".st-key-yours")).to_contain_text("You graded it acceptable")
    expect(page.locator(RINGS)).to_have_count(1)
    expect(page.locator(".so-signature")).to_contain_text("|refs:2|")  # neither is pooled
    expect(page.locator(".so-answer")).to_contain_text("these 3 judges")
    expect(page.locator(".st-key-plot-kendall [aria-roledescription='your order']")).to_have_count(
        1
    )
    expect(page.get_by_text(NOTICE).first).to_be_visible()
    ui.shoot(page, "demo-your-answers")
    page.get_by_role("button", name="Filter").click()
    for _ in ("among all", "under a filter that leaves it out"):
        page.keyboard.press("Escape")
        ui.settle(page)
        page.locator(RINGS).click()
        expect(page.get_by_role("dialog").locator("li > span")).to_have_text(graded)
        page.keyboard.press("Escape")
        ui.settle(page)
        if not page.get_by_role("button", name="Filter (1)").count():
            page.get_by_role("button", name="Filter").click()
            ui.choose(page, "Topics", "tied-election", exact=False)
            expect(page.locator(".so-signature")).to_contain_text("|topics:1@")
    ui.go(page, "Compare")
    expect(page.get_by_role("alert")).to_have_count(0)
    ui.go(page, "Results")

    ui.click(page, "Reset demo")
    expect(page.locator(".st-key-yours")).to_have_count(0)
    expect(page.locator(RINGS)).to_have_count(0)
    page.get_by_role("button", name="Filter").click()
    page.get_by_text("Best reference").click()
    expect(page.locator(".so-signature")).to_contain_text("combine:best")
    ui.choose(page, "Methods", "chronological")
    expect(page.locator(".st-key-plot-kendall")).to_contain_text("over 12 orderings")
    page.goto(f"{server.link}/order")
    ui.await_task(page, 0)
