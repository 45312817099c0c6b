"""Reading a study into the frames that `report` takes."""

import json
from typing import Any

import pandas as pd
from sqlalchemy import Connection, Select, Text, cast, func, select

from sentorder.experiment.outcome import Outcome
from sentorder.measures.base import Ids, Measures
from sentorder.measures.own import given_measure
from sentorder.report.material import Item, Material
from sentorder.store.current import WITHDRAWN_ORDERINGS, current_outputs, latest_answers
from sentorder.store.db import schema
from sentorder.store.db.database import Database
from sentorder.store.db.settings import setting
from sentorder.store.people.accounts import find_people
from sentorder.store.people.roles import pseudonyms
from sentorder.store.runs.state import all_runs, built_in_methods
from sentorder.store.topics import stored_corpus, topic_ids, withdrawn_topics
from sentorder.table import Table
from sentorder.topic import digest


def material(db: Database) -> Material:
    """At one instant."""
    with db.reading() as connection:
        topics = {number: name for name, number in topic_ids(connection).items()}
        orderings = _orderings(connection, topics)
        findings = select(*schema.findings.c["trial", "content"]).order_by(schema.findings.c.id)
        withdrawn = withdrawn_topics(connection)
        gone = list(connection.scalars(WITHDRAWN_ORDERINGS))
        references, grades, entries = (
            rows[~rows["text"].isin(gone)]
            for rows in (_references(connection, topics), _grades(connection), _entries(connection))
        )
        outputs = _outputs(connection, topics, orderings)
        return Material(
            corpus=stored_corpus(db, connection),
            orderings=orderings,
            people=_people(connection),
            references=references,
            grades=grades,
            round_grades=_frame(
                connection, select(schema.round_grades), round=int, id=int, given_there=bool
            ),
            outputs=outputs[~outputs["topic"].isin(withdrawn)],
            entries=entries,
            withdrawn=tuple(withdrawn),
            built_in={name: was for name, (was, _) in built_in_methods(connection).items()},
            runs={run.id: run.signature for run in all_runs(connection)},
            findings={trial: Table.from_json(t) for trial, t in connection.execute(findings)},
            measures=_measures(connection, orderings),
        )


def material_stamp(db: Database) -> str:
    """Changes whenever the material does, and is quick to read."""
    growing = (schema.references, schema.grades, schema.outputs, schema.round_entries, schema.runs)
    with db.reading() as connection:
        last = (select(func.max(table.c.id)).scalar_subquery() for table in growing)
        counts = (
            select(func.count()).select_from(table).scalar_subquery()
            for table in (schema.round_grades, schema.findings, schema.scores)
        )
        parts = (
            db.uid,
            db.location,
            *connection.execute(select(*last, *counts)).one(),
            *map(tuple, connection.execute(select(*schema.topics.c["digest", "created_at"]))),
            withdrawn_topics(connection),
            *map(tuple, connection.execute(select(schema.people).order_by("id"))),
            *map(tuple, connection.execute(select(schema.measures).order_by("id"))),
            connection.scalar(select(func.count()).select_from(schema.roles)),
            setting(connection, "notice"),
        )
    return digest(parts)


def _frame(connection: Connection, query: Select[*tuple[Any, ...]], **types: type) -> pd.DataFrame:
    rows = list(map(tuple, connection.execute(query).all()))
    return pd.DataFrame(rows, columns=list(types), dtype=object).astype(types)


def _decoded(texts: pd.Series) -> list[Any]:
    """Many JSON values at once, which is several times faster than row by row."""
    values: list[Any] = json.loads(f"[{','.join(texts)}]")
    return values


def _orderings(connection: Connection, topics: dict[int, str]) -> dict[int, Item]:
    table = schema.orderings.c
    query = select(table.id, table.topic_id, cast(table.sentence_ids, Text))
    rows = _frame(connection, query, id=int, topic=int, order=object)
    items = map(Item, map(topics.__getitem__, rows["topic"]), map(tuple, _decoded(rows["order"])))
    return dict(zip(rows["id"], items, strict=True))


def _measures(connection: Connection, orderings: dict[int, Item]) -> Measures:
    query = select(*schema.scores.c["ordering_id", "value"])
    found = {}
    for row in connection.execute(select(schema.measures).order_by("id")).all():
        given = connection.execute(query.filter_by(measure_id=row.id))
        scores: dict[tuple[str, Ids], float] = {orderings[text]: value for text, value in given}
        found[row.name] = given_measure(row.name, scores, higher_is_better=row.higher_is_better)
    return found


def _people(connection: Connection) -> pd.DataFrame:
    rows = [
        (person.id, person.name, pseudonym, person.origin.kind, person.exclusion or "")
        for person, pseudonym in pseudonyms(find_people(connection)).items()
    ]
    columns = ["id", "name", "pseudonym", "origin", "exclusion"]
    return pd.DataFrame(rows, columns=columns, dtype=object).astype({"id": int}).set_index("id")


def _references(connection: Connection, topics: dict[int, str]) -> pd.DataFrame:
    table = schema.references.c
    current = table.id.in_(latest_answers(schema.references, "topic_id"))
    query = select(*table["id", "person_id", "topic_id", "ordering_id"], current).order_by(table.id)
    rows = _frame(connection, query, id=int, person=int, topic=int, text=int, current=bool)
    return rows.assign(topic=rows["topic"].map(topics)).set_index("id")


def _grades(connection: Connection) -> pd.DataFrame:
    table = schema.grades.c
    plain = table["id", "person_id", "ordering_id", "seconds", "grade", "comment"]
    query = select(*plain, cast(table.gaps, Text), table.task_id.is_not(None))
    query = query.where(table.overtaken.is_(None)).order_by(table.id)
    types = {"id": int, "judge": int, "text": int, "seconds": float}
    rows = _frame(
        connection, query, **types, grade=object, comment=object, gaps=object, in_app=bool
    )
    rows = rows.set_index("id")
    first = rows[rows["in_app"] & ~rows.duplicated(["judge", "text"])]
    rows["position"] = first.groupby("judge").cumcount() + 1
    once = ["seconds", "position"]
    rows[once] = rows.groupby(["judge", "text"])[once].transform("first")
    rows = rows.drop_duplicates(["judge", "text"], keep="last")
    return rows.assign(gaps=pd.Series(_decoded(rows["gaps"]), rows.index, object))


def _entries(connection: Connection) -> pd.DataFrame:
    table = schema.round_entries.c
    sources = (func.coalesce(column, 0) for column in table["output_id", "reference_id"])
    query = select(table.round_id, table.ordering_id, *sources).order_by(table.id)
    return _frame(connection, query, round=int, text=int, output=int, reference=int)


def _outputs(
    connection: Connection, topics: dict[int, str], orderings: dict[int, Item]
) -> pd.DataFrame:
    table = schema.outputs.c
    query = select(
        *table["id", "method", "topic_id", "run_id", "failure"],
        func.coalesce(table.ordering_id, 0),
        cast(table.notes, Text),
    ).order_by(table.id)
    types = {"id": int, "system": object, "topic": int, "run": int, "failure": object, "text": int}
    rows = _frame(connection, query, **types, notes=object).set_index("id")
    rows["topic"] = rows["topic"].map(topics)
    orders = (orderings[text].order if text else None for text in rows["text"])
    notes = map(tuple, _decoded(rows.pop("notes")))
    outcomes = map(Outcome, rows["topic"], rows["system"], orders, rows.pop("failure"), notes)
    current = connection.scalars(current_outputs().with_only_columns(table.id)).all()
    return rows.assign(current=rows.index.isin(current), outcome=list(outcomes))
