"""Running the methods on a study. A run is stored whole or not at all."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Connection, select

from sentorder.errors import StudyError
from sentorder.experiment.outcome import Outcome, outcome_remarks
from sentorder.experiment.plan import Plan
from sentorder.experiment.run import run_methods
from sentorder.experiment.trials import TRIALS
from sentorder.jobs import Job, Progress, unwatched
from sentorder.origins import Mix
from sentorder.store.db.database import Database
from sentorder.store.db.schema import findings, now, outputs, runs, topics
from sentorder.store.runs.keeping import Kept, outcomes_to_store
from sentorder.store.runs.outputs import store_outcomes, with_traces
from sentorder.store.runs.state import Status, no_run_goes_on, refuse_clashing_names
from sentorder.store.topics import stored_corpus, study_corpus
from sentorder.store.work.rounds import open_round_after_run
from sentorder.table import Table
from sentorder.wording import counted

_REPORT_EVERY_SECONDS = 1
_jobs: dict[tuple[str, int], Job] = {}


@dataclass(frozen=True)
class FinishedRun:
    """`outcomes` are those that were stored."""

    id: int
    outcomes: list[Outcome] = field(repr=False)
    kept: Kept
    nothing_new_to_grade: bool
    references: Mix
    signature: str

    @property
    def detail(self) -> str:
        no_round = "No round was opened, as nothing is new for the judges."
        lines = [
            self.kept,
            no_round * self.nothing_new_to_grade,
            self.references.left_out("reference"),
        ]
        return "\n".join(filter(None, map(str, lines)))

    def __str__(self) -> str:
        made = sum(outcome.order is not None for outcome in self.outcomes)
        failed = len(self.outcomes) - made
        return (
            f"Run {self.id} made {counted(made, 'order')}; {failed} failed.\n{self.detail}".strip()
        )


def run_remarks(db: Database, run_id: int) -> list[str]:
    """Where a run's methods failed, and what they had to assume."""
    query = select(topics.c.name, *outputs.c["method", "failure", "notes"]).join(topics)
    with db.reading() as connection:
        rows = connection.execute(query.where(outputs.c.run_id == run_id).order_by(outputs.c.id))
        return outcome_remarks(Outcome(r.name, r.method, None, r.failure, r.notes) for r in rows)


def start_run(db: Database, plan: Plan) -> int:
    """Book a run, which `execute_run` then carries out."""
    if not (corpus := study_corpus(db)).topics:
        raise StudyError(f"{db.name}: the study has no topics yet; import some first")
    plan.check(corpus)
    description = plan.description()
    with db.writing() as connection:
        if not no_run_goes_on(connection):
            raise StudyError(f"{db.name}: a run is under way; wait for it, or cancel it")
        methods = {name: about["method"] for name, about in description["methods"].items()}
        refuse_clashing_names(connection, methods)
        booking = runs.insert().values(
            status=Status.RUNNING, methods=plan.names, seed=str(plan.seed), plan=description
        )
        return int(connection.execute(booking.returning(runs.c.id)).scalar_one())


def launch_run(db: Database, plan: Plan) -> int:
    """As a job. Its row says how it goes, so that any server of the study can follow it."""
    run_id = start_run(db, plan)
    _jobs[db.location, run_id] = Job(_run_elsewhere, db.location, run_id, plan)
    return run_id


def _run_elsewhere(location: str, run_id: int, plan: Plan, progress: Progress) -> None:
    with Database(location) as db:
        execute_run(db, run_id, plan, progress)


def cancel_run(db: Database, run_id: int) -> bool:
    """False if it had ended. A run that another process started ends at its next step."""
    with db.writing() as connection:
        was_running = _update(connection, run_id, status=Status.CANCELLED)
    if job := _jobs.pop((db.location, run_id), None):
        job.cancel()
    return was_running


def execute_run(
    db: Database,
    run_id: int,
    plan: Plan,
    progress: Progress = unwatched,
    workers: int | None = None,
) -> FinishedRun:
    try:
        with _heartbeat(db, run_id, progress) as report:
            design = plan.design(study_corpus(db), workers)
            outcomes = run_methods(design, report)
            tables = {n: TRIALS[n](design, partial(report, trial=n)) for n in plan.trials}
            return finish_run(db, run_id, plan, outcomes, design.signature(outcomes), tables)
    except BaseException as error:
        status = Status.FAILED if isinstance(error, Exception) else Status.CUT_OFF
        with suppress(StudyError), db.writing() as connection:
            _update(connection, run_id, status=status, detail=str(error) or type(error).__name__)
        raise


def finish_run(
    db: Database,
    run_id: int,
    plan: Plan,
    outcomes: Sequence[Outcome],
    signature: str,
    tables: Mapping[str, Table],
) -> FinishedRun:
    """What is kept is settled only now, as grades go on arriving while the methods run."""
    traced = with_traces(outcomes)
    with db.writing() as connection:
        new, kept = outcomes_to_store(connection, outcomes, plan.replace)
        places = {(outcome.method, outcome.topic) for outcome in new}
        rows = [(o, trace) for o, trace in traced if (o.method, o.topic) in places]
        store_outcomes(connection, run_id, rows)
        in_vain = bool(plan.for_judges) and not open_round_after_run(
            connection, plan.for_judges, one_reference=plan.nobody_chose
        )
        mix = stored_corpus(db, connection).mix()
        finished = FinishedRun(run_id, new, kept, in_vain, mix, signature)
        end = {"done": len(outcomes), "total": len(outcomes), "signature": signature}
        if not _update(connection, run_id, status=Status.FINISHED, detail=finished.detail, **end):
            raise _stopped(db)
        for name, table in tables.items():
            connection.execute(
                findings.insert().values(run_id=run_id, trial=name, content=table.to_json())
            )
    return finished


def _update(connection: Connection, run_id: int, **values: object) -> bool:
    """False, and no change, if the run has ended."""
    update = runs.update().filter_by(id=run_id, status=Status.RUNNING)
    return bool(connection.execute(update.values(heard_at=now(), **values)).rowcount)


def _stopped(db: Database) -> StudyError:
    return StudyError(f"{db.name}: the run was cancelled or cut off, and none of it was stored")


@contextmanager
def _heartbeat(db: Database, run_id: int, progress: Progress) -> Iterator[Callable[..., None]]:
    """Writes the progress from a thread, so that a long fit does not look like a dead run."""
    state, ended = dict[str, object](), threading.Event()

    def report(done: int, total: int, stage: str, trial: str = "") -> None:
        if ended.is_set():
            raise _stopped(db)
        state.update(done=done, total=total, detail=(stage := f"{trial}: " * bool(trial) + stage))
        progress(done, total, stage)

    def beat() -> None:
        while not ended.wait(_REPORT_EVERY_SECONDS):
            with suppress(StudyError), db.writing() as connection:
                if not _update(connection, run_id, **state):
                    ended.set()

    (thread := threading.Thread(target=beat, daemon=True)).start()
    try:
        yield report
    finally:
        ended.set()
        thread.join()
