"""The runs so far, and where each stands."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, select

from sentorder.errors import InputError
from sentorder.store.db.schema import now, runs

IMPORTED = "imported"  # the method of a system whose orderings came from a file
# A worker reports every second; one that was killed cannot say so.
_SILENCE = timedelta(seconds=30)


class Status(StrEnum):
    RUNNING = "running"
    FINISHED = "finished"
    FAILED = "failed"
    CANCELLED = "cancelled"
    CUT_OFF = "cut off"


@dataclass(frozen=True)
class Run:
    id: int
    status: Status
    methods: tuple[str, ...]
    seed: int
    done: int
    total: int
    detail: str
    signature: str
    started: datetime


def all_runs(connection: Connection) -> list[Run]:
    """Newest first."""
    settled = runs.c["status", "methods", "seed", "heard_at"]
    plain, found = runs.c["id", "done", "total", "detail", "signature", "created_at"], []
    for row in connection.execute(select(*settled, *plain).order_by(runs.c.id.desc())):
        status, methods, seed, heard_at, number, *rest = row
        is_silent = status == Status.RUNNING and now() - heard_at > _SILENCE
        status = Status.CUT_OFF if is_silent else Status(status)
        found.append(Run(number, status, tuple(methods), int(seed), *rest))
    return found


def last_choices(connection: Connection) -> dict[str, Any]:
    """What the latest run of methods was asked to do; empty if there was none."""
    for row in connection.execute(select(runs).order_by(runs.c.id.desc())).all():
        if row.plan:  # imported orderings have none
            asked = {name: row.plan.get(name) for name in ("graded", "folds", "trials")}
            described = row.plan["methods"]  # in format 2, only the names
            asked["settings"] = {
                name: (described[name] if isinstance(described, dict) else row.plan).get("settings")
                for name in row.methods
            }
            trained = bool(row.plan.get("train"))
            return asked | {"methods": row.methods, "seed": int(row.seed), "trained": trained}
    return {}


def running_run(connection: Connection) -> Run | None:
    return next((run for run in all_runs(connection) if run.status is Status.RUNNING), None)


def no_run_goes_on(connection: Connection) -> bool:
    """For a writer. A silent run may yet wake up, so it is ended for good."""
    if running_run(connection):
        return False
    connection.execute(runs.update().filter_by(status=Status.RUNNING).values(status=Status.CUT_OFF))
    return True


def built_in_methods(connection: Connection) -> dict[str, tuple[str, int]]:
    """What each system's name stands for, and the first run that had it."""
    found: dict[str, tuple[str, int]] = {}
    query = select(*runs.c["id", "methods", "plan"]).filter_by(status=Status.FINISHED)
    for number, names, plan in connection.execute(query.order_by(runs.c.id)):
        described = plan.get("methods")
        for name in names:
            # Format 2 has only the names, and for imported orderings no plan.
            method = described[name]["method"] if isinstance(described, dict) else None
            found.setdefault(name, (method or (name if described else IMPORTED), number))
    return found


def refuse_clashing_names(connection: Connection, methods: Mapping[str, str]) -> None:
    """`methods` says what each name stands for. Two things under one would be scored as one."""
    for name, (was, run) in built_in_methods(connection).items():
        if methods.get(name, was) != was:
            raise InputError(
                f"the study has another system called {name!r} ({was}, in run {run}); "
                "give this one another name"
            )
