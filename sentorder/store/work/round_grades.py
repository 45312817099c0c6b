"""Which rounds a grade belongs to. A judge's corrections have those of their first grade."""

from collections.abc import Sequence

from sqlalchemy import Connection, Insert, bindparam, false, func, select, true, union

from sentorder.grouping import grouped
from sentorder.store.db.schema import grades, round_entries, round_grades, rounds

_COLUMNS = ("round_id", "grade_id", "given_there")
_SAME_QUESTION = rounds.c.question_id == grades.c.question_id


def _placing() -> Insert:
    this, earlier = grades.c.id == bindparam("grade"), grades.alias()
    first = (
        select(func.min(earlier.c.id))
        .where(*(earlier.c[n] == grades.c[n] for n in ("person_id", "ordering_id", "question_id")))
        .correlate(grades)
        .scalar_subquery()
    )
    inherited = (
        select(round_grades.c.round_id, grades.c.id, round_grades.c.given_there)
        .join_from(grades, round_grades, round_grades.c.grade_id == first)
        .where(this)
    )
    covering = (
        select(rounds.c.id)
        .join(round_entries)
        .where(round_entries.c.ordering_id == grades.c.ordering_id, _SAME_QUESTION)
    )
    last = covering.order_by(rounds.c.closed_at.desc().nulls_first(), rounds.c.id.desc()).limit(1)
    own = covering.add_columns(grades.c.id, true()).where(
        this,
        grades.c.id == first,
        rounds.c.closed_at.is_(None) | (rounds.c.id == last.correlate(grades).scalar_subquery()),
    )
    return round_grades.insert().from_select(_COLUMNS, union(inherited, own))


_PLACING = _placing()


def place_grades(connection: Connection, grade_ids: Sequence[int]) -> None:
    """For grades that were just stored.

    A first one goes to the open rounds that cover its ordering, or else to the one closed last.
    A correction goes where the first is.
    """
    connection.execute(_PLACING, [{"grade": grade} for grade in sorted(grade_ids)])


def carry_grades(connection: Connection, new_round: int) -> None:
    """Nobody is asked the same twice, so a round starts with the answers that it has already."""
    given = (
        select(round_entries.c.round_id, grades.c.id, false())
        .join(grades, grades.c.ordering_id == round_entries.c.ordering_id)
        .join(rounds, rounds.c.id == round_entries.c.round_id)
        .where(rounds.c.id == new_round, _SAME_QUESTION)
    )
    connection.execute(round_grades.insert().from_select(_COLUMNS, given.distinct()))


def rounds_of_grades(connection: Connection) -> dict[int, list[int]]:
    rows = connection.execute(select(round_grades).order_by(*round_grades.primary_key)).all()
    return grouped((row.grade_id, row.round_id) for row in rows)
