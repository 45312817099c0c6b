"""Reading a study into the frames that `report` takes."""

import json
from collections.abc import Mapping
from typing import Any

import pandas as pd
from sqlalchemy import Connection, Select, Text, cast, func, select

from sentorder.experiment.outcome import Outcome
from sentorder.measures.base import Ids, Measures
from sentorder.measures.own import given_measure
from sentorder.questions import Question
from sentorder.report.material import Item, Material
from sentorder.store.current import WITHDRAWN_ORDERINGS, current_outputs, latest_answers
from sentorder.store.db import schema
from sentorder.store.db.database import Database
from sentorder.store.db.settings import setting
from sentorder.store.kinds.ranking import round_of_each_ranking
from sentorder.store.people.accounts import find_people
from sentorder.store.people.roles import Origin, pseudonyms
from sentorder.store.questions import all_questions
from sentorder.store.runs.state import all_runs, built_in_methods
from sentorder.store.system_names import stored_naming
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
        questions = all_questions(connection)
        ranks, ranks_rounds = _ranks(connection)
        given = pd.concat([_grades(connection, questions), *[ranks] * bool(len(ranks))])
        references, grades, entries = (
            rows[~rows["text"].isin(gone)]
            for rows in (_references(connection, topics), given, _entries(connection))
        )
        placed = _frame(
            connection, select(schema.round_grades), round=int, id=int, given_there=bool
        )
        asked = connection.execute(select(*schema.rounds.c["id", "question_id"]))
        outputs = _outputs(connection, topics, orderings)
        return Material(
            corpus=stored_corpus(db, connection),
            orderings=orderings,
            people=_people(connection),
            references=references,
            grades=grades,
            round_grades=pd.concat([placed, ranks_rounds], ignore_index=True),
            asked={number: questions[question] for number, question in asked},
            outputs=outputs[~outputs["topic"].isin(withdrawn)],
            entries=entries,
            withdrawn=tuple(withdrawn),
            naming=stored_naming(connection),
            built_in={name: was for name, (was, _) in built_in_methods(connection).items()},
            runs={run.id: run.signature for run in all_runs(connection)},
            findings={trial: Table.from_json(t) for trial, t in connection.execute(findings)},
            measures=_measures(connection, orderings),
        )


def material_stamp(db: Database) -> str:
    """Changes whenever the material does, and is quick to read."""
    answers = (schema.references, schema.grades, schema.rankings)
    growing = (*answers, schema.outputs, schema.round_entries, schema.runs)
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
            setting(connection, "systems"),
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
        stated = None if row.higher_is_better else False  # an import can only say that lower is
        found[row.name] = given_measure(row.name, scores, higher_is_better=stated)
    return found


def _people(connection: Connection) -> pd.DataFrame:
    rows = [
        (p.id, p.name, pseudonym, p.origin.kind, p.exclusion or "", p.origin is Origin.CROWD)
        for p, pseudonym in pseudonyms(find_people(connection)).items()
    ]
    columns = ["id", "name", "pseudonym", "origin", "exclusion", "in_crowd"]
    return pd.DataFrame(rows, columns=columns, dtype=object).astype({"id": int}).set_index("id")


def _references(connection: Connection, topics: dict[int, str]) -> pd.DataFrame:
    table = schema.references.c
    current = table.id.in_(latest_answers(schema.references, "topic_id"))
    query = select(*table["id", "person_id", "topic_id", "ordering_id"], current).order_by(table.id)
    rows = _frame(connection, query, id=int, person=int, topic=int, text=int, current=bool)
    return rows.assign(topic=rows["topic"].map(topics)).set_index("id")


def _grades(connection: Connection, questions: Mapping[int, Question]) -> pd.DataFrame:
    table = schema.grades.c
    plain = table["id", "person_id", "ordering_id", "question_id", "seconds", "grade", "comment"]
    query = select(*plain, cast(table.gaps, Text), table.task_id.is_not(None))
    query = query.where(table.overtaken.is_(None)).order_by(table.id)
    types = {"id": int, "judge": int, "text": int, "question": int, "seconds": float}
    rows = _frame(
        connection, query, **types, grade=object, comment=object, gaps=object, in_app=bool
    )
    rows = _last_words(rows.set_index("id"), "text")
    scores = [questions[n].scores[grade] for n, grade in rows[["question", "grade"]].to_numpy()]
    gaps = pd.Series(_decoded(rows["gaps"]), rows.index, object)
    return rows.assign(gaps=gaps, score=pd.Series(scores, rows.index, float))


def _last_words(rows: pd.DataFrame, subject: str) -> pd.DataFrame:
    """Each with the time and the place of the judge's first answer to the same."""
    same, once = ["judge", "question", subject], ["seconds", "position"]
    first = rows[rows["in_app"] & ~rows.duplicated(same)]
    rows["position"] = first.groupby("judge").cumcount() + 1
    rows[once] = rows.groupby(same)[once].transform("first")
    return rows.drop_duplicates(same, keep="last")


def _ranks(connection: Connection) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row like a grade's for each ordering of each ranking, with an id below 0; and its round."""
    table, round_of = schema.rankings.c, round_of_each_ranking(connection)
    query = select(*table["person_id", "topic_id", "question_id", "seconds", "comment", "places"])
    query = query.where(table.overtaken.is_(None)).order_by(table.id)
    types = {"judge": int, "topic": int, "question": int, "seconds": float}
    rows = _frame(connection, query, **types, comment=object, places=object).assign(in_app=True)
    rows = _last_words(rows, "topic").explode("places")
    rows.index = pd.RangeIndex(-len(rows), 0, name="id")
    text, score = pd.DataFrame(
        rows.pop("places").tolist(), rows.index, ["text", "rank"]
    ).T.to_numpy()
    numbers = [round_of[key] for key in zip(rows.pop("topic"), rows["question"], strict=True)]
    placed = pd.DataFrame({"round": numbers, "id": rows.index}, dtype=int).assign(given_there=True)
    said = {"grade": [f"{rank:g}" for rank in score], "gaps": [[]] * len(rows)}
    return rows.assign(text=text.astype(int), score=score.astype(float), **said), placed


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
