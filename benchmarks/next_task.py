"""Fetching a judge's next task in a study of 1,000 answers, and in one of 100,000.

`python -m benchmarks.next_task`. In both, 200 people have done half of the work. Fetches from the
two studies take turns, and each hands out a new task.
"""

import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import select, true

from benchmarks.results_page import MOVES, build
from benchmarks.stopwatch import timed
from sentorder.store.db.backup import back_up
from sentorder.store.db.database import Database
from sentorder.store.db.schema import grades, items, now, tasks
from sentorder.store.kinds import GRADING
from sentorder.store.people import accounts
from sentorder.store.people.protocol_changes import change_protocol
from sentorder.store.people.roles import Person, Role
from sentorder.store.work.slots import TaskState, recount
from tests.builders import next_task, send
from tests.postgresql import Postgres

PEOPLE, TARGET, FETCHES = 200, 3, 200


def half_done(path: Path, answers: int, *, pool: bool) -> list[Person]:
    each_item = TARGET if pool else PEOPLE
    build(path, (2 * answers // each_item + FETCHES) // (len(MOVES) + 2), judges=0)
    with Database(path) as study:
        change_protocol(study, {"grading.pool": pool, "grading.target": TARGET})
        tokens = accounts.invite(study, [f"J{n}" for n in range(PEOPLE)], [Role.JUDGE])
        judges = [accounts.sign_in(study, token) for token in tokens.values()]
        with study.writing() as connection:
            offered = select(items).filter_by(kind=GRADING.name).order_by("topic_id", "id")
            listed = connection.execute(offered).all()
            rows = [
                {
                    "id": n + 1,
                    "key": f"key-{n}",
                    "person_id": judges[n % PEOPLE].id,
                    "item_id": listed[n // each_item].id,
                    "ordering_id": listed[n // each_item].ordering_id,
                    "task_id": n + 1,
                    "ended_at": now(),
                }
                for n in range(answers)
            ]
            connection.execute(
                tasks.insert().values(kind=GRADING.name, state=TaskState.ENDED), rows
            )
            connection.execute(grades.insert().values(grade="poor"), rows)
            recount(connection, true())
    return judges


def milliseconds(studies: list[tuple[Database, list[Person]]]) -> list[float]:
    seconds: list[list[float]] = [[] for _ in studies]
    for turn in range(FETCHES):
        for (study, judges), times in zip(studies, seconds, strict=True):
            judge = judges[turn % 10]  # so that each goes through several topics
            send(study, judge, next_task(study, judge, GRADING).task, grade="poor")
            work, took = timed(next_task, study, judge, GRADING)
            assert len(work.tasks) == 3
            times.append(took.wall)
    return [1000 * statistics.mean(times) for times in seconds]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Postgres(durable=True) as postgres:
        for pool in (False, True):
            paths = {size: Path(folder) / f"{pool}-{size}.db" for size in (1000, 100_000)}
            judges = [half_done(path, size, pool=pool) for size, path in paths.items()]
            urls = [postgres.new_database() for _ in paths]
            for path, url in zip(paths.values(), urls, strict=True):
                back_up(str(path), url)
            for kind, places in (("SQLite", paths.values()), ("PostgreSQL", urls)):
                with ExitStack() as stack:
                    opened = [stack.enter_context(Database(place)) for place in places]
                    small, large = milliseconds(list(zip(opened, judges, strict=True)))
                print(
                    f"{'pool' if pool else 'panel'}, {kind}: {small:.1f} ms, then {large:.1f} ms: "
                    f"{large / small:.1f} times",
                    flush=True,
                )


if __name__ == "__main__":
    main()
