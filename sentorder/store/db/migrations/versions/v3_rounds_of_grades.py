"""Each grade has its rounds, told here by its time. A model's answer fills no slot in a pool."""

import json

import sqlalchemy as sa
from alembic import op

from sentorder.store.db.migrations import make_append_only

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_index("ix_round_entries_ordering_id", "round_entries", ["ordering_id"])
    op.create_table(
        "round_grades",
        _link("round_id", "rounds"),
        _link("grade_id", "grade_answers"),
        sa.PrimaryKeyConstraint("grade_id", "round_id", name="pk_round_grades"),
    )
    make_append_only("round_grades")
    _place_grades()
    _free_models_slots("annotator", "ordering", 2, "reference_answers", "topic_id")
    _free_models_slots("judge", "grading", 3, "grade_answers", "ordering_id")


def _link(name: str, target: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_round_grades_{name}")
    return sa.Column(name, sa.Integer, key, nullable=False)


def _place_grades() -> None:
    """In the rounds that were open, or still to come, when the judge first graded the ordering.

    If none was open, also in the one closed last. Only a round's last closing is on record.
    """
    op.execute("""
        INSERT INTO round_grades (round_id, grade_id)
        SELECT DISTINCT r.id, g.id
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


def _free_models_slots(role: str, part: str, target: int, answers: str, subject: str) -> None:
    stored = op.get_bind().scalar(sa.text("SELECT value FROM settings WHERE name = 'protocol'"))
    work = json.loads(stored or "{}").get(part, {})
    has_room = f"taken < {int(work.get('target', target))}" if work.get("pool") else "true"
    op.execute(f"""
        UPDATE items SET taken = taken - (
            SELECT count(DISTINCT p.id) FROM {answers} a JOIN people p ON p.id = a.person_id
            WHERE a.{subject} = items.{subject} AND p.origin = 'model' AND p.exclusion IS NULL)
        WHERE role = '{role}'""")
    op.execute(f"UPDATE items SET wanted = (open AND {has_room}) WHERE role = '{role}'")
    op.execute(f"""
        UPDATE settings SET value = (
            SELECT CAST(count(*) AS TEXT) FROM items WHERE role = '{role}' AND wanted)
        WHERE name = 'wanted:{role}'""")
