"""The tables. A change here needs a migration; a test holds the two together."""

from datetime import UTC, datetime

import sqlalchemy as sa
from sqlalchemy import JSON, Boolean, Column, DateTime, Index, Integer, Table, Text
from sqlalchemy.schema import SchemaItem

# Named constraints can be altered later, also on SQLite.
metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# Every release looks here, so it is no part of any one format.
format_number = Table(
    "alembic_version", sa.MetaData(), Column("version_num", Text, primary_key=True)
)
OWNER_NAME = "Study owner"  # the person whom every study starts with


def now() -> datetime:
    """All stored times are UTC."""
    return datetime.now(UTC).replace(tzinfo=None)


def _id() -> Column[int]:
    return Column("id", Integer, primary_key=True)


def _number(table: str) -> Column[int]:
    """An id that people see or count by. PostgreSQL's own would skip one after a refused change."""
    following = sa.text(f"(SELECT coalesce(max(id), 0) + 1 FROM {table})")
    return Column("id", Integer, primary_key=True, default=following)


def _created() -> Column[datetime]:
    return Column("created_at", DateTime, nullable=False, default=now)


def _to(name: str, table: str, *, nullable: bool = False) -> Column[int]:
    return Column(name, Integer, sa.ForeignKey(f"{table}.id"), nullable=nullable)


def _text(name: str, *, unique: bool = False) -> Column[str]:
    return Column(name, Text, nullable=False, unique=unique)


def _question() -> Column[int]:
    """An id in `questions`, or 0 for the paper's, which every study has."""
    return Column("question_id", Integer, nullable=False, server_default="0")


def _language() -> Column[str]:
    """A topic's, without its region."""
    return Column("language", Text, nullable=False, server_default="")


settings = Table("settings", metadata, Column("name", Text, primary_key=True), _text("value"))

topics = Table(
    "topics",
    metadata,
    _number("topics"),
    _text("name", unique=True),  # the id in the user's file
    Column("size", Integer, nullable=False),
    _text("digest"),
    _created(),
    _language(),
    Column("content", JSON, nullable=False),  # last, so that reading the rest skips it
)

# A topic that nobody is given and no figure counts. Its answers stay.
withdrawals = Table(
    "withdrawals",
    metadata,
    Column("topic_id", Integer, sa.ForeignKey("topics.id"), primary_key=True),
)

people = Table(
    "people",
    metadata,
    _id(),
    _text("name", unique=True),
    _text("origin"),
    _created(),
    Column("exclusion", Text),  # the reason, while their answers do not count
    Column("worker_id", Text, unique=True),
    Column("languages", JSON),  # by code: whether they read it
)

roles = Table(
    "roles",
    metadata,
    Column("person_id", Integer, sa.ForeignKey("people.id"), primary_key=True),
    Column("role", Text, primary_key=True),
)

links = Table(
    "links",
    metadata,
    _id(),
    _to("person_id", "people"),
    _text("token_hash", unique=True),
    _created(),
    Column("revoked_at", DateTime),
    Column("browser", Text),  # a random word, if the token was made for one browser's cookie
)

open_links = Table(
    "open_links",
    metadata,
    _id(),
    _text("token_hash", unique=True),
    Column("roles", JSON, nullable=False),
    Column("cap", Integer, nullable=False),
    Column("for_prolific", Boolean, nullable=False),
    _text("completion_code"),
    _created(),
    Column("closed_at", DateTime),
)

admissions = Table(
    "admissions",
    metadata,
    _id(),
    _to("person_id", "people"),
    _to("open_link_id", "open_links"),
    _created(),
    Column("finished_at", DateTime),  # when they earned the completion code
    Index(None, "person_id"),
)

consents = Table(
    "consents",
    metadata,
    _id(),
    _to("person_id", "people"),
    _text("text"),
    _created(),
    Index(None, "person_id"),
)

background_answers = Table(
    "background_answers",
    metadata,
    _id(),
    _to("person_id", "people"),
    _text("wording"),
    Column("choices", JSON, nullable=False),  # none for free text
    Column("answer", Text),  # null if they prefer not to say; empty if a bundle withholds it
    _created(),
    Index(None, "person_id"),
)

# One row per topic and permutation, whoever arrived at it.
orderings = Table(
    "orderings",
    metadata,
    _id(),
    _to("topic_id", "topics"),
    _text("digest"),
    Column("sentence_ids", JSON, nullable=False),
    sa.UniqueConstraint("topic_id", "digest"),
)

questions = Table(
    "questions",
    metadata,
    _number("questions"),
    _text("wording"),
    Column("levels", JSON, nullable=False),
    Column("systems", JSON, nullable=False),
    _text("use"),
)

rounds = Table(
    "rounds", metadata, _number("rounds"), _created(), Column("closed_at", DateTime), _question()
)

# An ordering that a round covers, and the output or the reference that it was at the time.
# A spread ordering was neither.
round_entries = Table(
    "round_entries",
    metadata,
    _id(),
    _to("round_id", "rounds"),
    _to("ordering_id", "orderings"),
    _to("output_id", "outputs", nullable=True),
    _to("reference_id", "reference_answers", nullable=True),
    Index(None, "ordering_id"),
)

# A topic to order, an ordering to grade, or a topic whose orderings are to be ranked.
items = Table(
    "items",
    metadata,
    _id(),
    _text("kind"),
    _to("topic_id", "topics"),
    _to("ordering_id", "orderings", nullable=True),
    Column("system", Text, nullable=False, default=""),  # a maker, to balance sequences by
    Column("deferred", Boolean, nullable=False, default=False),  # its topic has no reference
    Column("open", Boolean, nullable=False, default=False),
    Column("taken", Integer, nullable=False, default=0),  # people's answers, and tasks held
    Column("wanted", Boolean, nullable=False, default=False),  # open, and short of its target
    _question(),
    _language(),
    sa.UniqueConstraint("ordering_id", "question_id"),
    Index(None, "kind", "wanted", "language", "question_id", "deferred", "topic_id"),
    Index(None, "topic_id", "kind"),
)

exercises = Table(
    "exercises",
    metadata,
    _id(),
    *map(_text, ("purpose", "kind", "title", "language")),
    Column("texts", JSON, nullable=False),
    Column("grades", JSON, nullable=False),
    _text("explanation"),
    _created(),
    Column("retired_at", DateTime),
)

# An item or an exercise, handed to a person. The ordering is the one to grade, their shuffle, or
# the first of the `lineup`.
tasks = Table(
    "tasks",
    metadata,
    _id(),
    _text("key", unique=True),  # random; the only handle that a browser gets
    _to("person_id", "people"),
    _text("kind"),
    _to("ordering_id", "orderings", nullable=True),
    _created(),
    _to("item_id", "items", nullable=True),
    _to("exercise_id", "exercises", nullable=True),
    _text("state"),
    Column("held_until", DateTime),
    Column("ended_at", DateTime),
    Column("decided_at", DateTime),  # when the person gave the answer that counts
    Column("browser", Text),  # of the link by which it was ended
    _question(),
    Column(
        "lineup", JSON(none_as_null=True)
    ),  # to rank: each ordering as shown, with how many systems have it
    sa.UniqueConstraint("person_id", "kind", "ordering_id", "question_id"),
    Index(None, "item_id", "person_id"),
    Index(None, "exercise_id", "person_id"),
    Index(None, "person_id", "kind", "state", "ended_at", "item_id"),
    Index(None, "state", "held_until"),
)


def _answers(name: str, *columns: SchemaItem, imported: bool = False) -> Table:
    """The `key` is made by the sender, so that a resend adds nothing.

    A row is `overtaken` if an answer that the person gave later had arrived before it.
    """
    key, task = _text("key", unique=True), _to("task_id", "tasks", nullable=imported)
    seconds, overtaken = Column("seconds", sa.Float), Column("overtaken", Boolean)
    return Table(name, metadata, _id(), key, task, seconds, _created(), *columns, overtaken)


# A person's latest row that is not overtaken is the one that counts.
references = _answers(
    "reference_answers",
    _to("person_id", "people"),
    _to("topic_id", "topics"),
    _to("ordering_id", "orderings"),
    Index(None, "person_id", "topic_id"),
    Index(None, "topic_id"),
    imported=True,
)

grades = _answers(
    "grade_answers",
    _to("person_id", "people"),
    _to("ordering_id", "orderings"),
    _text("grade"),
    Column("comment", Text, nullable=False, default=""),
    Column("gaps", JSON, nullable=False, default=list),  # each as the sentences before it
    _question(),
    Index(None, "person_id", "ordering_id"),
    Index(None, "ordering_id", "person_id"),
    Index(None, "task_id", "person_id"),
    imported=True,
)

# A round that a grade belongs to.
round_grades = Table(
    "round_grades",
    metadata,
    _to("round_id", "rounds"),
    _to("grade_id", "grade_answers"),
    Column("given_there", Boolean, nullable=False),  # and not carried in from elsewhere
    sa.PrimaryKeyConstraint("grade_id", "round_id"),
)

rankings = _answers(
    "ranking_answers",
    _to("person_id", "people"),
    _to("topic_id", "topics"),
    _to("ordering_id", "orderings"),  # the one shown first
    _question(),
    Column("places", JSON, nullable=False),  # each ordering as shown, with its rank
    Column("comment", Text, nullable=False, default=""),
    Index(None, "person_id", "topic_id"),
    Index(None, "topic_id", "person_id"),
)

skips = _answers("skips", _text("reason"), Index(None, "task_id"))

exercise_answers = _answers(
    "exercise_answers",
    Column("response", JSON, nullable=False),
    Column("passed", Boolean, nullable=False),
    Index(None, "task_id"),
)

# Triggers refuse to change or delete these rows.
APPEND_ONLY = {
    t.name
    for t in (
        references,
        grades,
        round_grades,
        rankings,
        skips,
        exercise_answers,
        background_answers,
    )
}

runs = Table(
    "runs",
    metadata,
    _number("runs"),
    _text("status"),
    Column("methods", JSON, nullable=False),
    _text("seed"),  # as text, since Python's integers outgrow SQL's
    Column("done", Integer, nullable=False, default=0),
    Column("total", Integer, nullable=False, default=0),
    Column("detail", Text, nullable=False, default=""),  # its stage, why it failed, or what it kept
    Column("signature", Text, nullable=False, default=""),
    _created(),
    Column("heard_at", DateTime, nullable=False, default=now),
    Column("plan", JSON, nullable=False),  # last, as format 2 kept a training file here
)

# The table of an experiment whose orders are not graded, such as an ablation.
findings = Table(
    "findings",
    metadata,
    _id(),
    _to("run_id", "runs"),
    _text("trial"),
    Column("content", JSON, nullable=False),
)

outputs = Table(
    "outputs",
    metadata,
    _id(),
    _to("run_id", "runs"),
    _text("method"),
    _to("topic_id", "topics"),
    _to("ordering_id", "orderings", nullable=True),
    _text("failure"),
    Column("notes", JSON, nullable=False),
    Column("trace", JSON, nullable=False),  # the steps and edges that explain the ordering
    sa.UniqueConstraint("method", "run_id", "topic_id"),
)

# A measure whose scores were worked out elsewhere. Its time tells it from one that was removed.
measures = Table(
    "measures",
    metadata,
    _id(),
    _text("name", unique=True),
    Column("higher_is_better", Boolean, nullable=False),
    _created(),
)

scores = Table(
    "scores",
    metadata,
    _to("measure_id", "measures"),
    _to("ordering_id", "orderings"),
    Column("value", sa.Double, nullable=False),
    sa.PrimaryKeyConstraint("measure_id", "ordering_id"),
)

# An audience with phones. The code is on a projector for all to see, so it is stored as it is.
rooms = Table(
    "rooms", metadata, _number("rooms"), _text("code"), _created(), Column("closed_at", DateTime)
)

# A text to grade, or a shuffle to order. It is no row of `orderings`, whose ids are in signatures.
room_steps = Table(
    "room_steps",
    metadata,
    _id(),
    _to("room_id", "rooms"),
    _text("kind"),
    _to("topic_id", "topics"),
    Column("sentence_ids", JSON, nullable=False),
    Column("makers", JSON, nullable=False),
    _question(),
    _created(),
    Column("revealed_at", DateTime),
)

# A sender is a random key, which a phone keeps. Its answer with the highest number counts.
room_answers = Table(
    "room_answers",
    metadata,
    _id(),
    _to("step_id", "room_steps"),
    _text("sender"),
    Column("number", Integer, nullable=False),
    Column("response", JSON(none_as_null=True)),  # none takes a raised hand back
    Column("by_hand", Boolean, nullable=False),
    _created(),
    sa.UniqueConstraint("step_id", "sender", "number"),
)
APPEND_ONLY.add(room_answers.name)
