"""Running the methods on a study. A run is stored whole or not at all."""

import os
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, select

from sentorder.errors import StorageError, StudyError
from sentorder.experiment.outcome import Outcome, outcome_remarks
from sentorder.experiment.plan import Plan
from sentorder.experiment.run import Progress, unwatched
from sentorder.experiment.trials import TRIALS
from sentorder.store.db.database import STUDY_VARIABLE, Study
from sentorder.store.db.schema import findings, now, outputs, runs, topics
from sentorder.store.people.roles import Person, Role, require
from sentorder.store.runs.keeping import outcomes_to_store
from sentorder.store.runs.outputs import store_outcomes, with_traces
from sentorder.store.runs.state import Run, Status, all_runs, no_run_goes_on
from sentorder.store.topics import stored_corpus
from sentorder.store.work.rounds import open_round_after_run
from sentorder.table import Table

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


def start_run(study: Study, owner: Person, plan: Plan) -> int:
    """Book a run, which `execute_run` or `launch_run` then carries out."""
    with study.reading() as connection:
        require(connection, owner, Role.OWNER)
        corpus = stored_corpus(study, connection)
    if not corpus.topics:
        raise StudyError(f"{study.name}: the study has no topics yet; import some first")
    plan.check(corpus)
    with study.writing() as connection:
        if not no_run_goes_on(connection):
            raise StudyError(f"{study.name}: a run is under way; wait for it, or cancel it")
        booking = runs.insert().values(
            status=Status.RUNNING, methods=plan.methods, seed=str(plan.seed), plan=plan.to_json()
        )
        return int(connection.execute(booking.returning(runs.c.id)).scalar_one())


def cancel_run(study: Study, owner: Person, run_id: int) -> None:
    with study.writing() as connection:
        require(connection, owner, Role.OWNER)
        _update(connection, run_id, status=Status.CANCELLED)


def launch_run(study: Study, run_id: int) -> None:
    """Carry out the run in a process of its own, as computing would stall everyone's pages."""
    package_folder = str(Path(__file__).parents[3])  # a checkout need not be installed
    search_path = os.pathsep.join(filter(None, [package_folder, os.environ.get("PYTHONPATH")]))
    worker = subprocess.Popen(
        [sys.executable, "-P", "-m", "sentorder.store.runs.worker", str(run_id)],
        # Anyone on the machine can read a command line, and a URL may hold a password.
        env={**os.environ, "PYTHONPATH": search_path, STUDY_VARIABLE: study.location},
        stdin=subprocess.DEVNULL,
    )
    threading.Thread(target=worker.wait, daemon=True).start()


def execute_run(
    study: Study, run_id: int, progress: Progress = unwatched, workers: int | None = None
) -> list[Outcome]:
    """Returns the outcomes that it stored."""
    try:
        with _Heartbeat(study, run_id, progress) as heartbeat:
            with study.reading() as connection:
                stored = connection.execute(select(runs.c.plan).filter_by(id=run_id)).scalar_one()
                plan = Plan.from_json(stored)
                design = plan.design(stored_corpus(study, connection), workers)
            outcomes = design.run(heartbeat.report)
            tables = {
                name: TRIALS[name](design, partial(heartbeat.report, trial=name))
                for name in plan.trials
            }
            return finish_run(study, run_id, outcomes, design.signature(outcomes), tables)
    except BaseException as error:
        status = Status.FAILED if isinstance(error, Exception) else Status.CUT_OFF
        with suppress(StorageError), study.writing() as connection:
            _update(connection, run_id, status=status, detail=str(error) or type(error).__name__)
        raise


def finish_run(
    study: Study,
    run_id: int,
    outcomes: Sequence[Outcome],
    signature: str,
    tables: Mapping[str, Table],
) -> list[Outcome]:
    """What is kept is settled only now, as grades go on arriving while the methods run."""
    traced = with_traces(outcomes)
    with study.writing() as connection:
        plan = connection.execute(select(runs.c.plan).filter_by(id=run_id)).scalar_one()
        new, told = outcomes_to_store(connection, outcomes, plan.get("replace", ()))
        places = {(outcome.method, outcome.topic) for outcome in new}
        rows = [(o, trace) for o, trace in traced if (o.method, o.topic) in places]
        store_outcomes(connection, run_id, rows)
        systems = plan["methods"] if plan.get("graded") is None else plan["graded"]
        if systems and not open_round_after_run(connection, systems):
            told.append("No round was opened, as nothing is new for the judges.")
        told.append(stored_corpus(study, connection).mix().left_out("reference"))
        count, detail = len(outcomes), "\n".join(filter(None, told))
        end = {"done": count, "total": count, "detail": detail, "signature": signature}
        if not _update(connection, run_id, status=Status.FINISHED, **end):
            raise _stopped(study)
        for name, table in tables.items():
            connection.execute(
                findings.insert().values(run_id=run_id, trial=name, content=table.to_json())
            )
    return new


def _update(connection: Connection, run_id: int, **values: object) -> bool:
    """False, and no change, if the run has ended."""
    update = runs.update().filter_by(id=run_id, status=Status.RUNNING)
    return bool(connection.execute(update.values(heard_at=now(), **values)).rowcount)


def _stopped(study: Study) -> StudyError:
    return StudyError(f"{study.name}: the run was cancelled or cut off, and none of it was stored")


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

    def report(self, done: int, total: int, stage: str, trial: str = "") -> None:
        if self._ended.is_set():
            raise _stopped(self._study)
        stage = f"{trial}: {stage}" if trial else stage
        self._state = {"done": done, "total": total, "detail": stage}
        self._progress(done, total, stage)

    def _beat(self) -> None:
        while not self._ended.wait(_REPORT_EVERY_SECONDS):
            with suppress(StorageError), self._study.writing() as connection:
                if not _update(connection, self._run_id, **self._state):
                    self._ended.set()
