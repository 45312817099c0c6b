"""Rounds, pools, exercises, open links, consent, skips and exclusion.

What was up for grading becomes round 1.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

from sentorder.store.db.migrations import make_append_only

revision = "2"
down_revision = "1"


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _link(table: str, name: str, target: str, *, nullable: bool = False) -> sa.Column[int]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{name}")
    return sa.Column(name, sa.Integer, key, nullable=nullable)


def _table(name: str, *columns: sa.Column[Any], unique: str = "") -> None:
    op.create_table(
        name,
        _required("id", sa.Integer),
        *columns,
        sa.PrimaryKeyConstraint("id", name=f"pk_{name}"),
        *([sa.UniqueConstraint(unique, name=f"uq_{name}_{unique}")] if unique else []),
    )


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))


def _created() -> sa.Column[Any]:
    return _required("created_at", sa.DateTime)


def upgrade() -> None:
    _people()
    _work()
    _answers()
    _first_round()
    _place_tasks()


def _people() -> None:
    _table(
        "open_links",
        _required("token_hash", sa.Text),
        _required("roles", sa.JSON),
        _required("cap", sa.Integer),
        _required("for_prolific", sa.Boolean),
        _required("completion_code", sa.Text),
        _created(),
        sa.Column("closed_at", sa.DateTime),
        unique="token_hash",
    )
    with op.batch_alter_table("people") as people:
        people.add_column(sa.Column("exclusion", sa.Text))
        people.add_column(sa.Column("worker_id", sa.Text))
        people.create_unique_constraint("uq_people_worker_id", ["worker_id"])
    _table(
        "consents", _link("consents", "person_id", "people"), _required("text", sa.Text), _created()
    )
    _index("consents", "person_id")
    _table(
        "admissions",
        _link("admissions", "person_id", "people"),
        _link("admissions", "open_link_id", "open_links"),
        _created(),
    )
    _index("admissions", "person_id")


def _work() -> None:
    _table("rounds", _created(), sa.Column("closed_at", sa.DateTime))
    _table(
        "round_entries",
        _link("round_entries", "round_id", "rounds"),
        _link("round_entries", "ordering_id", "orderings"),
        _link("round_entries", "output_id", "outputs", nullable=True),
        _link("round_entries", "reference_id", "reference_answers", nullable=True),
    )
    _table(
        "items",
        _required("role", sa.Text),
        _link("items", "topic_id", "topics"),
        _link("items", "ordering_id", "orderings", nullable=True),
        _required("system", sa.Text),
        _required("deferred", sa.Boolean),
        _required("open", sa.Boolean),
        _required("taken", sa.Integer),
        _required("wanted", sa.Boolean, server_default=sa.false()),
        unique="ordering_id",
    )
    _index("items", "role", "wanted", "deferred", "topic_id")
    _index("items", "topic_id", "role")
    _table(
        "exercises",
        *(_required(name, sa.Text) for name in ("kind", "role", "title", "language")),
        _required("texts", sa.JSON),
        _required("grades", sa.JSON),
        _required("explanation", sa.Text),
        _created(),
        sa.Column("retired_at", sa.DateTime),
    )
    with op.batch_alter_table("tasks") as tasks:
        tasks.alter_column("ordering_id", nullable=True)
        tasks.add_column(_link("tasks", "item_id", "items", nullable=True))
        tasks.add_column(_link("tasks", "exercise_id", "exercises", nullable=True))
        tasks.add_column(_required("state", sa.Text, server_default="released"))
        tasks.add_column(sa.Column("held_until", sa.DateTime))
        tasks.add_column(sa.Column("ended_at", sa.DateTime))
    _index("tasks", "item_id", "person_id")
    _index("tasks", "exercise_id", "person_id")
    _index("tasks", "person_id", "role", "state", "ended_at", "item_id")
    _index("tasks", "state", "held_until")


def _answers() -> None:
    op.add_column("grade_answers", _required("comment", sa.Text, server_default=""))
    op.add_column("grade_answers", _required("gaps", sa.JSON, server_default="[]"))
    _index("grade_answers", "ordering_id", "person_id")
    _index("grade_answers", "task_id", "person_id")
    _index("reference_answers", "topic_id")
    own_columns = {
        "skips": [_required("reason", sa.Text)],
        "exercise_answers": [_required("response", sa.JSON), _required("passed", sa.Boolean)],
    }
    for name, columns in own_columns.items():
        _table(
            name,
            _required("key", sa.Text),
            _link(name, "task_id", "tasks"),
            *columns,
            sa.Column("seconds", sa.Float),
            _created(),
            unique="key",
        )
        _index(name, "task_id")
        make_append_only(name)


def _first_round() -> None:
    op.execute("""
        INSERT INTO rounds (created_at) SELECT CURRENT_TIMESTAMP
        WHERE EXISTS (SELECT 1 FROM outputs WHERE ordering_id IS NOT NULL)""")
    op.execute("""
        INSERT INTO round_entries (round_id, ordering_id, output_id)
        SELECT 1, o.ordering_id, o.id FROM outputs o JOIN topics t ON t.id = o.topic_id
        WHERE o.ordering_id IS NOT NULL AND t.size > 1
        AND (o.method, o.run_id) IN (SELECT method, max(run_id) FROM outputs GROUP BY method)""")
    op.execute("""
        INSERT INTO round_entries (round_id, ordering_id, reference_id)
        SELECT 1, ordering_id, id FROM reference_answers
        WHERE id IN (SELECT max(id) FROM reference_answers GROUP BY person_id, topic_id)
        AND topic_id IN
            (SELECT topic_id FROM orderings o JOIN round_entries e ON e.ordering_id = o.id)""")
    op.execute("""
        INSERT INTO items (role, topic_id, system, deferred, open, taken)
        SELECT 'annotator', t.id, '', false, t.size > 1,
            (SELECT count(DISTINCT person_id) FROM reference_answers WHERE topic_id = t.id)
        FROM topics t""")
    op.execute("""
        INSERT INTO items (role, topic_id, ordering_id, system, deferred, open, taken)
        SELECT 'judge', o.topic_id, o.id,
            coalesce((SELECT min(method) FROM outputs WHERE ordering_id = o.id), ''),
            o.topic_id NOT IN (SELECT topic_id FROM reference_answers),
            o.id IN (SELECT ordering_id FROM round_entries),
            (SELECT count(DISTINCT person_id) FROM grade_answers WHERE ordering_id = o.id)
        FROM orderings o WHERE o.id IN (
            SELECT ordering_id FROM round_entries
            UNION SELECT ordering_id FROM tasks WHERE role = 'judge')""")
    op.execute("UPDATE items SET wanted = open")
    op.execute("""
        INSERT INTO settings (name, value)
        SELECT 'wanted:' || role, CAST(count(*) AS TEXT) FROM items WHERE wanted GROUP BY role""")


def _place_tasks() -> None:
    """A task without an answer stays released; its person is handed it again under its key."""
    op.execute("""
        UPDATE tasks SET item_id = (
            SELECT i.id FROM items i JOIN orderings o ON o.topic_id = i.topic_id
            WHERE o.id = tasks.ordering_id AND i.role = tasks.role
            AND (i.ordering_id IS NULL OR i.ordering_id = o.id))""")
    for table in ("reference_answers", "grade_answers"):
        op.execute(f"""
            UPDATE tasks SET state = 'ended',
                ended_at = (SELECT min(created_at) FROM {table} WHERE task_id = tasks.id)
            WHERE id IN (SELECT task_id FROM {table})""")
