"""The tables. A change here needs a migration; a test holds the two together."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

# Named constraints can be altered later, also on SQLite.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def now() -> datetime:
    """All stored times are UTC."""
    return datetime.now(UTC).replace(tzinfo=None)


def _id() -> Column[int]:
    return Column("id", Integer, primary_key=True)


def _created() -> Column[datetime]:
    return Column("created_at", DateTime, nullable=False, default=now)


def _to(name: str, table: str, *, nullable: bool = False) -> Column[int]:
    return Column(name, Integer, ForeignKey(f"{table}.id"), nullable=nullable)


def _text(name: str, *, unique: bool = False) -> Column[str]:
    return Column(name, Text, nullable=False, unique=unique)


settings = Table("settings", metadata, Column("name", Text, primary_key=True), _text("value"))

topics = Table(
    "topics",
    metadata,
    _id(),
    _text("name", unique=True),  # the id in the user's file
    Column("size", Integer, nullable=False),
    _text("digest"),
    _created(),
    Column("content", JSON, nullable=False),  # last, so that reading the rest skips it
)

people = Table("people", metadata, _id(), _text("name", unique=True), _text("origin"), _created())

roles = Table(
    "roles",
    metadata,
    Column("person_id", Integer, ForeignKey("people.id"), primary_key=True),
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
)

# One row per topic and permutation, whoever arrived at it.
orderings = Table(
    "orderings",
    metadata,
    _id(),
    _to("topic_id", "topics"),
    _text("digest"),
    Column("sentence_ids", JSON, nullable=False),
    UniqueConstraint("topic_id", "digest"),
)

# What was put before a person: the shuffle to start from, or the ordering to grade.
tasks = Table(
    "tasks",
    metadata,
    _id(),
    _text("key", unique=True),  # random; the only handle that a browser gets
    _to("person_id", "people"),
    _text("role"),
    _to("ordering_id", "orderings"),
    _created(),
    UniqueConstraint("person_id", "role", "ordering_id"),
)

# Answers are append-only, which triggers enforce. A person's latest row is the one that counts.
references = Table(
    "reference_answers",
    metadata,
    _id(),
    _text("key", unique=True),  # made by the sender, so that a resend adds nothing
    _to("person_id", "people"),
    _to("topic_id", "topics"),
    _to("ordering_id", "orderings"),
    _to("task_id", "tasks", nullable=True),
    Column("seconds", Float),
    _created(),
    Index(None, "person_id", "topic_id"),
)

grades = Table(
    "grade_answers",
    metadata,
    _id(),
    _text("key", unique=True),
    _to("person_id", "people"),
    _to("ordering_id", "orderings"),
    _text("grade"),
    _to("task_id", "tasks", nullable=True),
    Column("seconds", Float),
    _created(),
    Index(None, "person_id", "ordering_id"),
)

runs = Table(
    "runs",
    metadata,
    _id(),
    _text("status"),
    Column("methods", JSON, nullable=False),
    _text("seed"),  # as text, since Python's integers outgrow SQL's
    Column("done", Integer, nullable=False, default=0),
    Column("total", Integer, nullable=False, default=0),
    Column("detail", Text, nullable=False, default=""),  # the stage, or why it failed
    Column("signature", Text, nullable=False, default=""),
    _created(),
    Column("heard_at", DateTime, nullable=False, default=now),
    Column("plan", JSON, nullable=False),  # last, as it can hold a whole training file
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
    UniqueConstraint("method", "run_id", "topic_id"),
)
