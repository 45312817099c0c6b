"""A study in a PostgreSQL database, which several app processes can share."""

import re
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError

from sentorder.errors import StudyError
from sentorder.store.db.backend import WAIT_FOR_LOCK_SECONDS, Backend, to_json

URL_FORM = "give the study as postgresql://USER@HOST:PORT/DATABASE"
_SESSION = (
    "SET timezone = 'UTC'",
    "SET synchronous_commit = on",
    f"SET lock_timeout = '{WAIT_FOR_LOCK_SECONDS}s'",
    # A machine that vanishes while it writes would otherwise keep the lock for two hours.
    "SET tcp_keepalives_idle = 10",
    "SET tcp_keepalives_interval = 5",
    "SET tcp_keepalives_count = 3",
)
# Without these, a server that has gone silent would hold a page for a quarter of an hour.
_PATIENCE = {"connect_timeout": "10", "keepalives_idle": "10", "tcp_user_timeout": "30000"}


class PostgreSQL(Backend):
    begin_reading = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
    # Once it holds the lock, each statement sees all that the writer before it committed.
    begin_writing = "SELECT pg_advisory_xact_lock(hashtext('sentorder'))"
    # Planned once, and by index even while the tables are small: a study grows by the second.
    begin_lookups = "; ".join(
        f"SET LOCAL {setting}"
        for setting in (
            *("plan_cache_mode = force_generic_plan", "jit = off"),
            *(f"enable_{way} = off" for way in ("seqscan", "hashjoin", "mergejoin")),
        )
    )

    def __init__(self, location: str) -> None:
        try:
            url = make_url(location)
        except (ArgumentError, ValueError):
            raise StudyError(f"the URL cannot be read; {URL_FORM}") from None
        if "@" in f"{url.host}{url.database}":
            raise StudyError("the URL cannot be read; write an @ in the password as %40")
        name = url.difference_update_query(["password", "sslpassword"]).render_as_string()
        if not url.database:
            raise StudyError(f"{name}: this names no database; {URL_FORM}")
        if find_spec("psycopg") is None:
            raise StudyError(
                f"{name}: it needs the 'postgresql' extra: pip install 'psycopg[binary]'"
            )
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**_PATIENCE, **url.query}),
            connect_args={"client_encoding": "utf8"},
            isolation_level="READ COMMITTED",
            json_serializer=to_json,
            pool_size=10,
            max_overflow=5,
            pool_timeout=WAIT_FOR_LOCK_SECONDS,
            pool_pre_ping=True,
        )
        event.listen(engine, "connect", partial(_configure, name))
        path = Path(re.sub(r"[^\w-]", "_", url.database) + ".db").absolute()
        super().__init__(engine, name, location, path)


def _configure(name: str, connection: Any, _record: object) -> None:
    if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
        connection.close()
        raise StudyError(
            f"{name}: this database is in {encoding}, which cannot hold every text; "
            "make one with: createdb --encoding UTF8 --template template0"
        )
    connection.execute("; ".join(_SESSION))
    connection.commit()


def count_on_from_copied_ids(connection: Connection, tables: Sequence[Table]) -> None:
    """PostgreSQL's counters know nothing of rows that came with their ids."""
    if connection.dialect.name != "postgresql":
        return
    for table in tables:
        if "id" in table.c:
            counter = func.pg_get_serial_sequence(table.name, "id")
            connection.execute(select(func.setval(counter, func.max(table.c.id))))
    connection.exec_driver_sql("ANALYZE " + ", ".join(table.name for table in tables))
