"""Killed servers, two of them at once, and a disk that takes no more."""

import asyncio
import os
import resource
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from sentorder.experiment.plan import Plan
from sentorder.store.db.backup import back_up
from sentorder.store.db.database import Database
from sentorder.store.kinds import GRADING
from sentorder.store.people import accounts
from sentorder.store.people.protocol_changes import change_protocol
from sentorder.store.people.roles import Role
from sentorder.store.runs.running import start_run
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from tests import needs
from tests.browser import driving as ui
from tests.builders import corpus_of, join_link, random_topic, run, stored
from tests.crowd import Crowd, until
from tests.postgresql import PASSWORD

TOPICS = [random_topic(seed) for seed in range(30)]


def prepare(study, topics=TOPICS):
    import_topics(study, corpus_of(topics))
    run(study, "random", "position")


def in_own_thread(work):
    """Playwright has this thread's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def test_every_answer_is_one_row_after_kills_under_load(study, start):
    prepare(study)
    server = start("serve", study.location)

    async def load():
        async with Crowd(study, 12, server.port).answering(every=0.2) as crowd:
            for enough in (40, 110):
                await until(lambda enough=enough: len(crowd.saved) > enough)
                study.backend.engine.dispose()
                server.kill()
                assert set(crowd.acknowledged()) <= set(crowd.rows())
                await asyncio.to_thread(server.start)
            await until(lambda: len(crowd.saved) > 180)
        return crowd

    crowd = in_own_thread(load())
    assert (crowd.rows(), crowd.faults) == (crowd.acknowledged(), {})
    with study.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"


def test_two_app_processes_on_one_database_never_give_one_slot_twice(new_location, start):
    with Database(new_location(), create=True) as study:
        prepare(study)
        change_protocol(study, {"grading.pool": True, "grading.target": 1})
        offered = snapshot(study).offered[GRADING]
        ports = [start("serve", study.location).port for _ in range(2)]

        async def load():
            async with Crowd(study, 12, *ports).answering(every=0.01) as crowd:
                await until(lambda: len(crowd.saved) >= len(offered))
            return crowd

        crowd = in_own_thread(load())
        assert Counter(answer.item for answer in stored(study, "grades")) == Counter(offered)
        assert {judge.port for judge in crowd.judges if judge.saved} == set(ports)
        assert not crowd.faults


def judge_at(server, study, visit):
    token = accounts.invite(study, ["Pat"], [Role.JUDGE])["Pat"]
    page = visit(join_link(server.address, token))
    ui.await_task(page, 0)
    return page


def press_and_be_told(page):
    page.keyboard.press("3")
    expect(page.locator(".status")).to_contain_text("cannot store it just now. Your answer is kept")


@needs.linux
def test_on_a_full_disk_the_answer_waits_also_through_a_reload(study, start, visit):
    prepare(study, TOPICS[:2])
    page = judge_at(server := start("serve", study.location), study, visit)
    process = psutil.Process(server.process.pid)
    unlimited = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (2000, unlimited[1]))  # no page of the study fits
    press_and_be_told(page)
    ui.shoot(page, "full-disk")
    assert "cannot be written" in server.log.read_text()
    page.reload()
    expect(page.get_by_text("cannot store it just now")).to_be_visible()
    assert page.request.get(f"{server.address}/health").status == 503
    assert stored(study, "grades") == []
    process.rlimit(resource.RLIMIT_FSIZE, unlimited)
    ui.await_task(page, 1)
    assert [answer.grade for answer in stored(study, "grades")] == ["poor"]
    assert page.request.get(f"{server.address}/health").text() == "ok"


def test_a_read_only_file_is_reported_and_the_answer_waits(study, start, visit):
    prepare(study, TOPICS[:2])
    # Root may write to any file, unless it gives that up.
    unprivileged = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()
    server = start("serve", study.location, program=(*unprivileged, *ui.SENTORDER))
    page = judge_at(server, study, visit)
    study.backend.engine.dispose()
    server.kill()
    Path(study.location).chmod(0o444)
    page.keyboard.press("3")
    with pytest.raises(RuntimeError, match=r"error: .*study\.db: cannot be written: .*readonly"):
        server.start()
    expect(page.locator(".status")).to_contain_text("Not saved yet. Your answer is kept")
    Path(study.location).chmod(0o644)
    server.start()
    ui.await_task(page, 1)
    assert [answer.grade for answer in stored(study, "grades")] == ["poor"]


def test_while_postgresql_is_down_the_answer_waits_and_no_address_is_shown(postgres, start, visit):
    with Database(postgres.new_database(), create=True) as study:
        prepare(study, TOPICS[:2])
        page = judge_at(server := start("serve", study.location), study, visit)
        postgres.stop()
        try:
            press_and_be_told(page)
            page.reload()
            expect(page.get_by_text("The study cannot be reached just now")).to_be_visible()
            ui.shoot(page, "outage")
            assert str(postgres.port) not in page.content()
            assert page.request.get(server.link).status == 503
        finally:
            postgres.start()
        ui.await_task(page, 1)
        assert [answer.grade for answer in stored(study, "grades")] == ["poor"]
        assert PASSWORD not in server.log.read_text()


def test_a_run_that_was_cut_off_says_so_and_runs_again_on_postgresql(postgres, start, visit):
    with Database(postgres.new_database(), create=True) as study:
        import_topics(study, corpus_of(TOPICS[:2]))
        start_run(study, Plan(["random"]))  # booked by a process that then died
        with study.writing() as connection:
            connection.exec_driver_sql("UPDATE runs SET heard_at = heard_at - interval '31s'")
        page = visit(start("serve", study.location).link)
        ui.go(page, "Manage")
        ui.tab(page, "Methods")
        expect(page.get_by_text("Run 1 was cut off, and stored nothing")).to_be_visible()
        page.get_by_text("Bollegala et al.").click()
        ui.settle(page)
        ui.click(page, "Run")
        expect(page.get_by_text("Run 2 has finished")).to_be_visible(timeout=90_000)


def test_a_restored_backup_gets_back_what_an_open_page_still_has(study, start, visit, tmp_path):
    prepare(study, TOPICS[:3])
    page = judge_at(server := start("serve", study.location), study, visit)
    copy = back_up(study.location, str(tmp_path / "monday.db"))
    page.keyboard.press("3")
    ui.await_task(page, 1)
    server.kill()
    server.command[server.command.index(study.location)] = copy
    server.start()
    with Database(copy) as restored:
        deadline = time.monotonic() + 30
        while not stored(restored, "grades") and time.monotonic() < deadline:
            page.wait_for_timeout(200)
        ui.await_task(page, 1)
        page.keyboard.press("1")
        ui.await_task(page, 2)
        assert [answer.grade for answer in stored(restored, "grades")] == ["poor", "perfect"]
