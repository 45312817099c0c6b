"""The routes beside the pages, as a program would call them."""

from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from sentorder.server.desk import MOST_BYTES, MOST_CALLS
from sentorder.store.people import accounts
from sentorder.store.people.roles import Role
from tests.browser import driving as ui
from tests.builders import random_topic, stored


@pytest.fixture
def judge(join):
    page = join("judge", *map(random_topic, range(3)))
    ui.await_task(page, 0)
    return page


def test_an_answer_is_taken_only_from_its_own_person_role_and_page(judge, join, study):
    token = accounts.invite(study, ["Bo"], [Role.JUDGE])["Bo"]
    with judge.expect_request("**/desk/grading") as call:
        judge.evaluate("dispatchEvent(new Event('focus'))")
    task = judge.locator(".desk").get_attribute("data-task")
    answer = {"key": "0123456789", "task": task, "grade": "poor"}
    message = call.value.post_data_json | {"answers": [answer]}

    def post(kind="grading", data=message, **headers):
        return judge.request.post(f"{join.server.address}/desk/{kind}", data=data, headers=headers)

    as_bo = {"cookie": f"sentorder-{study.uid}={token}"}
    refused = [
        (403, post(origin="http://127.0.0.1:1")),
        (403, post(origin="null")),
        (403, post(**{"content-type": "text/plain"})),
        (403, post(cookie="none=1")),
        (403, post("ordering")),
        (404, post("other")),
        (409, post(**as_bo)),
        (409, post(data=message | {"study": "another"})),
        (413, post(data=message | {"have": ["x" * MOST_BYTES]})),
        (400, post(data=message | {"answers": [answer] * 21})),
        (400, post(data=b"[" * 100_000, **{"content-type": "application/json"})),
    ]
    assert [reply.status for _, reply in refused] == [status for status, _ in refused]
    reply = post(data=message | {"person": accounts.sign_in(study, token).id}, **as_bo).json()
    assert "did not give you" in reply[-1]["receipts"][0]["refusal"]
    assert stored(study, "grades") == []

    # The count starts anew every ten seconds, which may fall among these.
    statuses = (post(origin=join.server.address).status for _ in range(5 * MOST_CALLS))
    assert next(status for status in statuses if status != 200) == 429
    assert [answer.grade for answer in stored(study, "grades")] == ["poor"]


def test_scripts_are_compressed_and_sent_once_and_no_icons_are_fetched(judge):
    scripts = "performance.getEntriesByType('resource').filter(r => r.name.endsWith('.js'))"
    sizes = f"{scripts}.map(r => [r.name, r.transferSize, r.decodedBodySize])"
    first = judge.evaluate(sizes)
    assert any(name.endswith("desk/machine.js") for name, *_ in first)
    assert not judge.evaluate("document.fonts.check('1em Material Symbols Rounded', 'a')")
    assert all(sent < size / 2 for _, sent, size in first if size > 50_000)
    judge.reload()
    ui.await_task(judge, 0)
    assert {sent for _, sent, _ in judge.evaluate(sizes)} == {0}


def test_a_deleted_study_never_says_saved(judge, join, study):
    study.close()
    Path(study.location).unlink()
    judge.keyboard.press("1")
    expect(judge.locator(".status")).to_contain_text("cannot store it just now")
    assert judge.request.get(f"{join.server.address}/health").status == 503
    assert "the file was deleted" in join.server.log.read_text()
    assert not Path(study.location).exists()


def test_an_export_outlasts_a_reload(judge, join, visit):
    owner = visit(join.server.link)
    ui.go(owner, "Manage")
    ui.tab(owner, "Export")
    ui.click(owner, "Download the zip")
    expect(owner.get_by_role("progressbar")).to_be_visible()
    with owner.expect_download(timeout=120_000) as download:
        owner.reload()
    assert download.value.suggested_filename == "study-export.zip"


def test_a_report_can_be_cancelled_and_is_for_the_owner_alone(judge, join, visit):
    judge.keyboard.press("1")
    ui.await_task(judge, 1)
    owner = visit(join.server.link)
    ui.go(owner, "Results")
    expect(owner.get_by_role("button", name="Report", exact=True)).to_be_visible()
    ui.settle(owner)
    workers = psutil.Process(join.server.process.pid).children()
    for worker in workers:
        worker.suspend()  # or the report might be done first
    ui.click(owner, "Report")
    tray = owner.locator(".st-key-tray")
    expect(tray.get_by_role("progressbar")).to_be_visible()
    ui.shoot(owner, "results-making-report")
    tray.get_by_role("button", name="Cancel").click()
    owner.wait_for_timeout(1000)
    for worker in workers:
        worker.resume()
    expect(tray).to_contain_text("The work was cancelled")
    with owner.expect_download(timeout=120_000) as download:
        ui.click(owner, "Report")
    ui.shoot(owner, "results-report-ready")
    address = download.value.url
    assert "<html" in owner.request.get(address).text()
    assert judge.request.get(address).status == 403
    assert owner.request.get(f"{address}0").status == 404
