"""A crowd of judges on the real server, each answering every five seconds.

python -m benchmarks.load crowd CORPUS [--postgresql] [--processes N] [--people 500 1000]
python -m benchmarks.load owner CORPUS    while the owner imports, runs and opens Results
python -m benchmarks.load memory CORPUS   for ten minutes
python -m benchmarks.load kills CORPUS    with fifty SIGKILLs
python -m benchmarks.load lock CORPUS     the longest wait beside an import of ten times the corpus

The baseline is ten people on the same server. Everything stays on the loopback address.
"""

import argparse
import asyncio
import random
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil
from playwright.sync_api import expect, sync_playwright

from sentorder.formats import read_corpus
from sentorder.store.db.database import Database
from sentorder.store.people.protocol_changes import change_protocol
from sentorder.store.topic_import import import_topics
from sentorder.store.topics import study_corpus
from sentorder.topic import Corpus
from tests.browser import driving as ui
from tests.builders import run, write_corpus
from tests.crowd import Crowd, until
from tests.postgresql import Postgres

EVERY_SECONDS, PEOPLE, KILLS, MINUTES = 5, 500, 50, 10


def summary(waits: Sequence[float]) -> str:
    median, high, most = np.percentile(waits, [50, 95, 100]) * 1000
    return f"{len(waits):,} answers, median {median:,.0f} ms, 95% {high:,.0f}, most {most:,.0f}"


def settle_up(crowd: Crowd) -> None:
    rows = crowd.rows()
    print(f"  {len(rows):,} rows for {len(crowd.saved):,} receipts; faults: {dict(crowd.faults)}")
    print(f"  told that it is busy: {sum(judge.told_busy for judge in crowd.judges):,} times")
    assert rows == crowd.acknowledged()


async def crowds(study: Database, servers: Sequence[ui.Server], sizes: Sequence[int]) -> None:
    processes = [psutil.Process(server.process.pid) for server in servers]
    baseline = 0.0
    for size in (10, *sizes):
        crowd = Crowd(study, size, *(server.port for server in servers))
        async with crowd.answering(EVERY_SECONDS):
            for process in processes:
                process.cpu_percent()
            await asyncio.sleep(60)
            cpu = sum(process.cpu_percent() for process in processes)
        waits = crowd.take_waits()
        baseline = baseline or np.percentile(waits, 95)
        print(f"{size} people, in after {crowd.seconds_to_arrive:.1f} s: {summary(waits)}")
        print(f"  {np.percentile(waits, 95) / baseline:.1f} times the baseline; {cpu:.0f}% CPU")
        settle_up(crowd)


def work_as_the_owner(server: ui.Server, more: Path, crowd: Crowd) -> None:
    def step(name: str) -> None:
        nonlocal began
        print(f"{name}, {time.monotonic() - began:.0f} s: {summary(crowd.take_waits())}")
        began = time.monotonic()

    patiently = {"timeout": 1_200_000}
    with sync_playwright() as playwright:
        page = ui.launch_chromium(playwright).new_page(viewport=ui.WINDOW)
        page.set_default_timeout(**patiently)
        began = time.monotonic()
        time.sleep(30)
        step("Before")
        page.goto(server.link)
        ui.go(page, "Manage")
        ui.tab(page, "Topics")
        ui.upload(page, more)
        page.get_by_role("button", name="Import").last.click()
        expect(page.get_by_text("Imported")).to_be_visible(**patiently)
        step("Importing")
        ui.tab(page, "Methods")
        page.get_by_text("All", exact=True).click()
        ui.settle(page)
        ui.click(page, "Run")
        expect(page.get_by_text("Run 2 has finished")).to_be_visible(**patiently)
        time.sleep(3)  # storing it has left a queue, which is the run's doing
        step("Running every method")
        for title, ready in (
            ("Results", "[aria-roledescription=point]"),
            ("Progress", ".so-meter"),
        ):
            ui.go(page, title)
            page.wait_for_selector(ready)
            time.sleep(5)
            step(title)


def copies(study: Database, folder: Path, times: int) -> Path:
    corpus = study_corpus(study)
    again = Corpus(
        tuple(replace(t, id=f"{t.id}-{n}") for n in range(times) for t in corpus.topics),
        {f"{name}-{n}": given for n in range(times) for name, given in corpus.references.items()},
    )
    return write_corpus(folder / "more.jsonl", again)


async def beside_a_long_import(study: Database, server: ui.Server) -> None:
    more = copies(study, server.folder, 10)
    async with Crowd(study, 100, server.port).answering(1) as crowd:
        await asyncio.sleep(20)
        print(f"Before: {summary(crowd.take_waits())}")
        began, command = time.monotonic(), (*ui.SENTORDER, "import", study.location, more)
        assert await (await asyncio.create_subprocess_exec(*command)).wait() == 0
        print(f"Importing, {time.monotonic() - began:.0f} s: {summary(crowd.take_waits())}")
    settle_up(crowd)


async def beside_the_owner(study: Database, server: ui.Server) -> None:
    more = copies(study, server.folder, 1)
    async with Crowd(study, PEOPLE, server.port).answering(EVERY_SECONDS) as crowd:
        await asyncio.to_thread(work_as_the_owner, server, more, crowd)
    settle_up(crowd)
    print(f"  'locked' in the server's log: {server.log.read_text().count('locked')} times")


async def memory(study: Database, server: ui.Server) -> None:
    process = psutil.Process(server.process.pid)
    async with Crowd(study, PEOPLE, server.port).answering(EVERY_SECONDS) as crowd:
        for minute in range(2, MINUTES + 1, 2):
            await asyncio.sleep(120)
            size = process.memory_info().rss / 2**20
            print(f"minute {minute}: {size:.0f} MB; {summary(crowd.take_waits())}", flush=True)
    settle_up(crowd)


async def kills(study: Database, server: ui.Server) -> None:
    """Forty people answer each second, so that they are back sooner at the same load."""
    rng, unanswered = random.Random(0), 0
    async with Crowd(study, 40, server.port).answering(1) as crowd:
        for _ in range(KILLS):
            enough = len(crowd.saved) + rng.randrange(60, 200)
            await until(lambda enough=enough: len(crowd.saved) >= enough)
            study.backend.engine.dispose()  # so that the restart has to recover the log alone
            server.kill()
            unanswered += sum(len(judge.outbox) for judge in crowd.judges)
            acknowledged = crowd.acknowledged()
            await asyncio.to_thread(server.start)
            assert set(acknowledged) <= set(crowd.rows())
            if "://" not in study.location:
                with study.reading() as connection:
                    assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
    print(f"{KILLS} kills, at which {unanswered:,} answers were on their way")
    settle_up(crowd)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("what", choices=["crowd", "owner", "lock", "memory", "kills"])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--people", type=int, nargs="+", default=[1000])
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        location = folder / "study.db"
        if asked.postgresql:
            location = stack.enter_context(Postgres(durable=True)).new_database()
        study = stack.enter_context(Database(location, create=True))
        import_topics(study, read_corpus(asked.corpus))
        run(study, "random", "chronological", "position")
        change_protocol(study, {"grading.pool": True, "grading.target": 1000})
        servers = []
        for _ in range(asked.processes):
            servers.append(ui.Server(*ui.SENTORDER, "serve", location, folder=folder).start())
            stack.callback(servers[-1].kill)
        others = {
            "owner": beside_the_owner,
            "lock": beside_a_long_import,
            "memory": memory,
            "kills": kills,
        }
        if asked.what == "crowd":
            asyncio.run(crowds(study, servers, asked.people))
        else:
            asyncio.run(others[asked.what](study, servers[0]))


if __name__ == "__main__":
    main()
