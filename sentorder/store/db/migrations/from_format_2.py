"""From the first release's format to format 3."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.operations import Operations

from sentorder.store.db.migrations import make_append_only
from sentorder.text.languages import base_language

_INDEXES = (
    (
        "items",
        "role wanted deferred topic_id",
        "kind wanted language question_id deferred topic_id",
    ),
    ("items", "topic_id role", "topic_id kind"),
    ("tasks", "person_id role state ended_at item_id", "person_id kind state ended_at item_id"),
)


def upgrade(connection: sa.Connection) -> None:
    op = Operations(MigrationContext.configure(connection))
    _add_round_grades(op)
    _add_questions(op)
    _add_languages(op)
    _name_task_kinds(op)
    _time_decisions(op)
    _add_withdrawals(op)
    _add_measures(op)
    _add_rankings(op)
    _add_background(op)
    _tell_browsers_and_finishers(op)
    _free_models_slots(op, "ordering", 2, "reference_answers", "topic_id")
    _free_models_slots(op, "grading", 3, "grade_answers", "ordering_id")
    _add_rooms(op)


def _link(table: str, name: str, target: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{name}")
    return sa.Column(name, sa.Integer, key, nullable=False)


def _add_round_grades(op: Operations) -> None:
    """The rounds that were open, or still to come, when the judge first graded the ordering.

    If none was open, also the one closed last. Only a round's last closing is on record.
    """
    op.create_index("ix_round_entries_ordering_id", "round_entries", ["ordering_id"])
    op.create_table(
        "round_grades",
        _link("round_grades", "round_id", "rounds"),
        _link("round_grades", "grade_id", "grade_answers"),
        sa.Column("given_there", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("grade_id", "round_id", name="pk_round_grades"),
    )
    make_append_only(op.get_bind(), ["round_grades"])
    op.execute("""
        INSERT INTO round_grades (round_id, grade_id, given_there)
        SELECT DISTINCT r.id, g.id, g.began >= r.created_at
        FROM (
            SELECT id, ordering_id,
                min(created_at) OVER (PARTITION BY person_id, ordering_id) AS began
            FROM grade_answers) g
        JOIN round_entries e ON e.ordering_id = g.ordering_id
        JOIN rounds r ON r.id = e.round_id
        WHERE r.closed_at IS NULL OR r.closed_at >= g.began OR r.id = (
            SELECT other.id FROM round_entries entry JOIN rounds other ON other.id = entry.round_id
            WHERE entry.ordering_id = g.ordering_id AND other.created_at <= g.began
            ORDER BY other.closed_at DESC NULLS FIRST, other.id DESC LIMIT 1)""")


def _add_questions(op: Operations) -> None:
    """All that is stored answers the paper's question, whose number is 0."""
    op.create_table(
        "questions",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("wording", sa.Text, nullable=False),
        sa.Column("levels", sa.JSON, nullable=False),
        sa.Column("systems", sa.JSON, nullable=False),
        sa.Column("use", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_questions"),
    )
    for table in ("rounds", "items", "tasks", "grade_answers"):
        op.add_column(table, _question())
    with op.batch_alter_table("items") as items:
        items.drop_constraint("uq_items_ordering_id")
        items.create_unique_constraint(
            "uq_items_ordering_id_question_id", ["ordering_id", "question_id"]
        )


def _question() -> sa.Column[int]:
    return sa.Column("question_id", sa.Integer, nullable=False, server_default="0")


def _add_rankings(op: Operations) -> None:
    op.add_column("tasks", sa.Column("lineup", sa.JSON))
    op.create_table(
        name := "ranking_answers",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        _link(name, "task_id", "tasks"),
        sa.Column("seconds", sa.Float),
        sa.Column("created_at", sa.DateTime, nullable=False),
        _link(name, "person_id", "people"),
        _link(name, "topic_id", "topics"),
        _link(name, "ordering_id", "orderings"),
        _question(),
        sa.Column("places", sa.JSON, nullable=False),
        sa.Column("comment", sa.Text, nullable=False),
        sa.Column("overtaken", sa.Boolean),
        sa.PrimaryKeyConstraint("id", name=f"pk_{name}"),
        sa.UniqueConstraint("key", name=f"uq_{name}_key"),
    )
    for columns in (["person_id", "topic_id"], ["topic_id", "person_id"]):
        op.create_index(f"ix_{name}_{'_'.join(columns)}", name, columns)
    make_append_only(op.get_bind(), [name])


def _add_languages(op: Operations) -> None:
    """A damaged topic gets its language when it is imported again."""
    op.add_column("people", sa.Column("languages", sa.JSON))
    for table in ("topics", "items"):
        op.add_column(table, sa.Column("language", sa.Text, nullable=False, server_default=""))
    connection, found = op.get_bind(), dict[int, str]()
    for number, text in connection.execute(sa.text("SELECT id, CAST(content AS TEXT) FROM topics")):
        with suppress(ValueError, TypeError, AttributeError):
            found[number] = base_language(json.loads(text).get("language", "en"))
    for number, language in found.items():
        for table, key in (("topics", "id"), ("items", "topic_id")):
            change = sa.text(f"UPDATE {table} SET language = :language WHERE {key} = :topic")
            connection.execute(change, {"language": language, "topic": number})
    _put_setting(op, "languages", sorted(set(found.values())))


def _put_setting(op: Operations, name: str, value: object) -> None:
    adding = sa.text("INSERT INTO settings (name, value) VALUES (:name, :value)")
    op.get_bind().execute(adding, {"name": name, "value": json.dumps(value)})


def _add_background(op: Operations) -> None:
    op.create_table(
        name := "background_answers",
        sa.Column("id", sa.Integer, nullable=False),
        _link(name, "person_id", "people"),
        sa.Column("wording", sa.Text, nullable=False),
        sa.Column("choices", sa.JSON, nullable=False),
        sa.Column("answer", sa.Text),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name=f"pk_{name}"),
    )
    op.create_index(f"ix_{name}_person_id", name, ["person_id"])
    make_append_only(op.get_bind(), [name])


def _name_task_kinds(op: Operations) -> None:
    for table, columns, _ in _INDEXES:
        op.drop_index(f"ix_{table}_{columns.replace(' ', '_')}")
    op.alter_column("exercises", "kind", new_column_name="purpose")
    for table in ("items", "exercises", "tasks"):
        op.alter_column(table, "role", new_column_name="kind")
        op.execute(
            f"UPDATE {table} SET kind = CASE kind WHEN 'judge' THEN 'grading' ELSE 'ordering' END"
        )
    with op.batch_alter_table("tasks") as tasks:
        tasks.drop_constraint("uq_tasks_person_id_role_ordering_id")
        tasks.create_unique_constraint(
            "uq_tasks_person_id_kind_ordering_id_question_id",
            ["person_id", "kind", "ordering_id", "question_id"],
        )
    for table, _, columns in _INDEXES:
        op.create_index(f"ix_{table}_{columns.replace(' ', '_')}", table, columns.split())
    op.execute("DELETE FROM settings WHERE name IN ('wanted:annotator', 'wanted:judge')")


def _time_decisions(op: Operations) -> None:
    """An answer is taken to have been given when it arrived."""
    op.add_column("tasks", sa.Column("decided_at", sa.DateTime))
    op.add_column("skips", sa.Column("overtaken", sa.Boolean))
    for table in ("reference_answers", "grade_answers", "exercise_answers"):
        op.add_column(table, sa.Column("overtaken", sa.Boolean))
        op.execute(f"""
            UPDATE tasks SET decided_at = given.latest
            FROM (SELECT task_id, max(created_at) AS latest FROM {table} GROUP BY task_id) AS given
            WHERE given.task_id = tasks.id""")


def _add_withdrawals(op: Operations) -> None:
    op.create_table(
        "withdrawals",
        _link("withdrawals", "topic_id", "topics"),
        sa.PrimaryKeyConstraint("topic_id", name="pk_withdrawals"),
    )


def _add_measures(op: Operations) -> None:
    op.create_table(
        "measures",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("higher_is_better", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_measures"),
        sa.UniqueConstraint("name", name="uq_measures_name"),
    )
    op.create_table(
        "scores",
        _link("scores", "measure_id", "measures"),
        _link("scores", "ordering_id", "orderings"),
        sa.Column("value", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("measure_id", "ordering_id", name="pk_scores"),
    )


def _tell_browsers_and_finishers(op: Operations) -> None:
    """Someone has finished if they have answered, and left no task open."""
    for table in ("links", "tasks"):
        op.add_column(table, sa.Column("browser", sa.Text))
    op.add_column("admissions", sa.Column("finished_at", sa.DateTime))
    op.execute("""
        UPDATE admissions SET finished_at = (
            SELECT max(decided_at) FROM tasks
            WHERE person_id = admissions.person_id AND ended_at >= admissions.created_at)
        WHERE NOT EXISTS (
            SELECT 1 FROM tasks WHERE person_id = admissions.person_id AND state != 'ended')""")


def _free_models_slots(op: Operations, kind: str, target: int, answers: str, subject: str) -> None:
    stored = op.get_bind().scalar(sa.text("SELECT value FROM settings WHERE name = 'protocol'"))
    work = json.loads(stored or "{}").get(kind, {})
    has_room = f"taken < {int(work.get('target', target))}" if work.get("pool") else "true"
    op.execute(f"""
        UPDATE items SET taken = taken - (
            SELECT count(DISTINCT p.id) FROM {answers} a JOIN people p ON p.id = a.person_id
            WHERE a.{subject} = items.{subject} AND p.origin = 'model' AND p.exclusion IS NULL)
        WHERE kind = '{kind}'""")
    op.execute(f"UPDATE items SET wanted = (open AND {has_room}) WHERE kind = '{kind}'")
    left = (
        f"SELECT language, count(*) FROM items WHERE kind = '{kind}' AND wanted GROUP BY language"
    )
    _put_setting(op, f"wanted:{kind}", dict(map(tuple, op.get_bind().execute(sa.text(left)))))


def _add_rooms(op: Operations) -> None:
    def create(name: str, *columns: sa.schema.SchemaItem) -> None:
        number = sa.Column("id", sa.Integer, nullable=False)
        created = sa.Column("created_at", sa.DateTime, nullable=False)
        key = sa.PrimaryKeyConstraint("id", name=f"pk_{name}")
        op.create_table(name, number, *columns, created, key)

    create("rooms", sa.Column("code", sa.Text, nullable=False), sa.Column("closed_at", sa.DateTime))
    create(
        name := "room_steps",
        _link(name, "room_id", "rooms"),
        sa.Column("kind", sa.Text, nullable=False),
        _link(name, "topic_id", "topics"),
        sa.Column("sentence_ids", sa.JSON, nullable=False),
        sa.Column("makers", sa.JSON, nullable=False),
        _question(),
        sa.Column("revealed_at", sa.DateTime),
    )
    create(
        name := "room_answers",
        _link(name, "step_id", "room_steps"),
        sa.Column("sender", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("response", sa.JSON),
        sa.Column("by_hand", sa.Boolean, nullable=False),
        sa.UniqueConstraint("step_id", "sender", "number", name=f"uq_{name}_step_id_sender_number"),
    )
    make_append_only(op.get_bind(), [name])
