"""The first schema."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

from sentorder.store.db.migrations import make_append_only

revision = "1"
down_revision = None


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _table(
    name: str,
    *columns: sa.Column[Any],
    links: dict[str, str] | None = None,
    unique: tuple[str, ...] = (),
) -> None:
    op.create_table(
        name,
        _required("id", sa.Integer),
        *columns,
        sa.PrimaryKeyConstraint("id", name=f"pk_{name}"),
        *(
            sa.ForeignKeyConstraint([column], [f"{target}.id"], name=f"fk_{name}_{column}")
            for column, target in (links or {}).items()
        ),
        *(
            sa.UniqueConstraint(*group.split(), name=f"uq_{name}_{group.replace(' ', '_')}")
            for group in unique
        ),
    )


def upgrade() -> None:
    settings = op.create_table(
        "settings",
        _required("name", sa.Text),
        _required("value", sa.Text),
        sa.PrimaryKeyConstraint("name", name="pk_settings"),
    )
    op.bulk_insert(settings, [{"name": n, "value": secrets.token_hex(8)} for n in ("uid", "salt")])
    _table(
        "topics",
        _required("name", sa.Text),
        _required("size", sa.Integer),
        _required("digest", sa.Text),
        _required("created_at", sa.DateTime),
        _required("content", sa.JSON),
        unique=("name",),
    )
    _table(
        "orderings",
        _required("topic_id", sa.Integer),
        _required("digest", sa.Text),
        _required("sentence_ids", sa.JSON),
        links={"topic_id": "topics"},
        unique=("topic_id digest",),
    )
    _people()
    _answers("reference_answers", _required("topic_id", sa.Integer), "topic_id", topic_id="topics")
    _answers("grade_answers", _required("grade", sa.Text), "ordering_id")
    _runs()


def _people() -> None:
    _table(
        "people",
        _required("name", sa.Text),
        _required("origin", sa.Text),
        _required("created_at", sa.DateTime),
        unique=("name",),
    )
    op.create_table(
        "roles",
        _required("person_id", sa.Integer),
        _required("role", sa.Text),
        sa.PrimaryKeyConstraint("person_id", "role", name="pk_roles"),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name="fk_roles_person_id"),
    )
    op.execute(
        "INSERT INTO people (name, origin, created_at) "
        "VALUES ('Study owner', 'invited', CURRENT_TIMESTAMP)"
    )
    op.execute("INSERT INTO roles (person_id, role) SELECT id, 'owner' FROM people")
    _table(
        "links",
        _required("person_id", sa.Integer),
        _required("token_hash", sa.Text),
        _required("created_at", sa.DateTime),
        sa.Column("revoked_at", sa.DateTime),
        links={"person_id": "people"},
        unique=("token_hash",),
    )
    _table(
        "tasks",
        _required("key", sa.Text),
        _required("person_id", sa.Integer),
        _required("role", sa.Text),
        _required("ordering_id", sa.Integer),
        _required("created_at", sa.DateTime),
        links={"person_id": "people", "ordering_id": "orderings"},
        unique=("key", "person_id role ordering_id"),
    )


def _answers(name: str, own_column: sa.Column[Any], subject: str, **links: str) -> None:
    _table(
        name,
        _required("key", sa.Text),
        _required("person_id", sa.Integer),
        _required("ordering_id", sa.Integer),
        own_column,
        sa.Column("task_id", sa.Integer),
        sa.Column("seconds", sa.Float),
        _required("created_at", sa.DateTime),
        links={"person_id": "people", "ordering_id": "orderings", "task_id": "tasks", **links},
        unique=("key",),
    )
    op.create_index(f"ix_{name}_person_id_{subject}", name, ["person_id", subject])
    make_append_only(name)


def _runs() -> None:
    _table(
        "runs",
        _required("status", sa.Text),
        _required("methods", sa.JSON),
        _required("seed", sa.Text),
        _required("done", sa.Integer),
        _required("total", sa.Integer),
        _required("detail", sa.Text),
        _required("signature", sa.Text),
        _required("created_at", sa.DateTime),
        _required("heard_at", sa.DateTime),
        _required("plan", sa.JSON),
    )
    _table(
        "findings",
        _required("run_id", sa.Integer),
        _required("trial", sa.Text),
        _required("content", sa.JSON),
        links={"run_id": "runs"},
    )
    _table(
        "outputs",
        _required("run_id", sa.Integer),
        _required("method", sa.Text),
        _required("topic_id", sa.Integer),
        sa.Column("ordering_id", sa.Integer),
        _required("failure", sa.Text),
        _required("notes", sa.JSON),
        _required("trace", sa.JSON),
        links={"run_id": "runs", "topic_id": "topics", "ordering_id": "orderings"},
        unique=("method run_id topic_id",),
    )
