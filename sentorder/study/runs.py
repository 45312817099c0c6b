"""Running the methods on a study. A run stores all of its orderings or none."""

import os
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, select

from sentorder.errors import StorageError, StudyError
from sentorder.experiment.run import Outcome, Progress, run_methods
from sentorder.experiment.scores import outcome_remarks
from sentorder.experiment.signature import run_signature
from sentorder.orderers import make_orderers
from sentorder.study.database import Study
from sentorder.study.permissions import Person, Role, require
from sentorder.study.run_state import Run, Status, all_runs, running_run
from sentorder.study.schema import now, outputs, runs, topics
from sentorder.study.topics import ordering_id, stored_corpus, topic_ids

_REPORT_EVERY_SECONDS = 1


def list_runs(study: Study, owner: Person) -> list[Run]:
    with study.reading() as connection:
        require(connection, owner, Role.OWNER)
        return all_runs(connection)


def run_remarks(study: Study, owner: Person, run_id: int) -> list[str]:
    """Where a run's methods failed, and what they had to assume."""
    query = select(topics.c.name, *outputs.c["method", "failure", "notes"]).join(topics)
    with study.reading() as connection:
        require(connection, owner, Role.OWNER)
        rows = connection.execute(query.where(outputs.c.run_id == run_id).order_by(outputs.c.id))
        return outcome_remarks(Outcome(r.name, r.method, None, r.failure, r.notes) for r in rows)


def start_run(
    study: Study,
    owner: Person,
    methods: Sequence[str],
    seed: int = 0,
    settings: Mapping[str, Any] | None = None,
) -> int:
    """Book a run, which `execute_run` or `launch_run` then carries out."""
    names = [orderer.name for orderer in make_orderers(methods, settings)]
    with study.writing() as connection:
        require(connection, owner, Role.OWNER)
        if not topic_ids(connection):
            raise StudyError(f"{study.name}: the study has no topics yet; import some first")
        if running_run(connection):
            raise StudyError(f"{study.name}: a run is under way; wait for it, or cancel it")
        silent = runs.update().filter_by(status=Status.RUNNING)
        connection.execute(silent.values(status=Status.CUT_OFF))
        booking = runs.insert().values(
            status=Status.RUNNING, methods=names, settings=dict(settings or {}), seed=str(seed)
        )
        return int(connection.execute(booking.returning(runs.c.id)).scalar_one())


def cancel_run(study: Study, owner: Person, run_id: int) -> None:
    with study.writing() as connection:
        require(connection, owner, Role.OWNER)
        _update(connection, run_id, status=Status.CANCELLED)


def launch_run(study: Study, run_id: int) -> None:
    """Carry out the run in a process of its own, as computing would stall everyone's pages."""
    package_folder = str(Path(__file__).parents[2])  # a checkout need not be installed
    search_path = os.pathsep.join(filter(None, [package_folder, os.environ.get("PYTHONPATH")]))
    worker = subprocess.Popen(
        [sys.executable, "-P", "-m", "sentorder.study.worker", str(study.path), str(run_id)],
        env={**os.environ, "PYTHONPATH": search_path},
        stdin=subprocess.DEVNULL,
    )
    threading.Thread(target=worker.wait, daemon=True).start()


def execute_run(
    study: Study, run_id: int, progress: Progress = lambda done, total, method: None
) -> list[Outcome]:
    try:
        with _Heartbeat(study, run_id, progress) as heartbeat:
            with study.reading() as connection:
                run = connection.execute(select(runs).filter_by(id=run_id)).one()
                corpus = stored_corpus(study, connection)
            orderers, seed = make_orderers(run.methods, run.settings), int(run.seed)
            outcomes = run_methods(corpus, orderers, seed=seed, progress=heartbeat.report)
            signature = run_signature(corpus, orderers, seed=seed)
        finish_run(study, run_id, outcomes, signature)
    except BaseException as error:
        status = Status.FAILED if isinstance(error, Exception) else Status.CUT_OFF
        with suppress(StorageError), study.writing() as connection:
            _update(connection, run_id, status=status, detail=str(error) or type(error).__name__)
        raise
    return outcomes


def finish_run(study: Study, run_id: int, outcomes: Sequence[Outcome], signature: str) -> None:
    with study.writing() as connection:
        count = len(outcomes)
        end = {"done": count, "total": count, "detail": "", "signature": signature}
        if not _update(connection, run_id, status=Status.FINISHED, **end):
            raise _stopped(study)
        ids = topic_ids(connection)
        rows = [
            {
                "run_id": run_id,
                "method": outcome.method,
                "topic_id": ids[outcome.topic],
                "ordering_id": outcome.order
                and ordering_id(connection, ids[outcome.topic], outcome.order),
                "failure": outcome.failure,
                "notes": outcome.notes,
                "steps": [asdict(step) for step in outcome.steps],
            }
            for outcome in outcomes
        ]
        connection.execute(outputs.insert(), rows)


def _update(connection: Connection, run_id: int, **values: object) -> bool:
    """False, and no change, if the run has ended."""
    update = runs.update().filter_by(id=run_id, status=Status.RUNNING)
    return bool(connection.execute(update.values(heard_at=now(), **values)).rowcount)


def _stopped(study: Study) -> StudyError:
    return StudyError(f"{study.name}: the run was cancelled, and none of it was stored")


class _Heartbeat:
    """Writes the progress from a thread, so that a long fit does not look like a dead run."""

    def __init__(self, study: Study, run_id: int, progress: Progress) -> None:
        self._study, self._run_id, self._progress = study, run_id, progress
        self._state: dict[str, object] = {}
        self._ended = threading.Event()
        self._thread = threading.Thread(target=self._beat, daemon=True)

    def __enter__(self) -> "_Heartbeat":
        self._thread.start()
        return self

    def __exit__(self, *details: object) -> None:
        self._ended.set()
        self._thread.join()

    def report(self, done: int, total: int, method: str) -> None:
        if self._ended.is_set():
            raise _stopped(self._study)
        self._state = {"done": done, "total": total, "detail": method}
        self._progress(done, total, method)

    def _beat(self) -> None:
        while not self._ended.wait(_REPORT_EVERY_SECONDS):
            with suppress(StorageError), self._study.writing() as connection:
                if not _update(connection, self._run_id, **self._state):
                    self._ended.set()
