"""The questions that a study's rounds ask. A stored one never changes."""

from dataclasses import replace

from sqlalchemy import Connection, select

from sentorder.questions import PAPERS_QUESTION, Level, Question, Use
from sentorder.store.db.schema import questions


def all_questions(connection: Connection) -> dict[int, Question]:
    own = {
        row.id: Question(
            row.wording,
            tuple(map(Level._make, row.levels)),
            tuple(row.systems),
            Use(row.use),
            row.id,
        )
        for row in connection.execute(select(questions).order_by("id"))
    }
    return {PAPERS_QUESTION.id: PAPERS_QUESTION} | own


def stored_question(connection: Connection, number: int) -> Question:
    return all_questions(connection)[number] if number else PAPERS_QUESTION


def as_stored(connection: Connection, question: Question) -> Question | None:
    """With its number, if the study has asked it before."""
    return next((each for each in all_questions(connection).values() if each == question), None)


def store_question(connection: Connection, question: Question) -> Question:
    if known := as_stored(connection, question):
        return known
    row = {name: getattr(question, name) for name in ("wording", "levels", "systems", "use")}
    number = connection.execute(questions.insert().returning(questions.c.id), row).scalar_one()
    return replace(question, id=number)
