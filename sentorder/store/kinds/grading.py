"""A judge grades an ordering, blind."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, and_

from sentorder.errors import InputError
from sentorder.questions import Question
from sentorder.store.db.schema import grades, items, references
from sentorder.store.kinds.base import Answer, Comment, Response, Sent, Stored
from sentorder.store.kinds.judging import FEWEST_FOR_A_HABIT, JudgingTask
from sentorder.store.work.round_grades import place_grades, rounds_of_grades


class _Verdict(Sent):
    grade: str = ""
    comment: Comment = ""
    gaps: list[int] = Field([])  # each as the number of sentences before it


class GradingTask(JudgingTask):
    name, page = "grading", "Grade"
    answers, subject, has_levels = grades, ("ordering_id", "question_id"), True
    item_noun, answer_noun, awaited = "ordering", "grade", "opened a round of grading"
    done_label = "Orderings graded"
    invitation = "Grade orderings", "Read short texts and say how well each is ordered."

    def barred(self, person: Any) -> ColumnElement[bool]:
        return and_(
            references.c.ordering_id == items.c.ordering_id, references.c.person_id == person
        )

    def response(self, sent: object, size: int, question: Question) -> Response:
        verdict = _Verdict.model_validate(sent)
        if any(not 0 < gap < size for gap in verdict.gaps):
            raise InputError("a marked gap is not between two sentences")
        gaps = sorted(set(verdict.gaps))
        return {"grade": question.known(verdict.grade), "comment": verdict.comment, "gaps": gaps}

    def passes(self, response: Response, solution: Sequence[int], grades: Sequence[str]) -> bool:
        return response["grade"] in grades

    def to_row(self, connection: Connection, task: Any, response: Response) -> dict[str, Any]:
        return response

    def from_row(self, connection: Connection, task: Any, row: Any) -> Response:
        return {"grade": row.grade, "comment": row.comment, "gaps": row.gaps}

    def after_storing(self, connection: Connection, answer_id: int) -> None:
        place_grades(connection, [answer_id])

    def details(self, stored: Stored, rows: Sequence[Any]) -> list[dict[str, Any]]:
        rounds = rounds_of_grades(stored.connection)

        def of(row: Any) -> dict[str, Any]:
            question, order = (
                stored.questions[row.question_id],
                stored.orderings[row.ordering_id].order,
            )
            said = {"grade": row.grade, "comment": row.comment, "gaps": tuple(row.gaps)}
            scores = ((order, question.scores[row.grade]),)
            return said | {"rounds": tuple(rounds[row.id]), "question": question, "scores": scores}

        return list(map(of, rows))

    def habit(self, answers: Sequence[Answer]) -> str:
        given = {answer.grade for answer in answers}
        is_habit = len(answers) >= FEWEST_FOR_A_HABIT and len(given) == 1
        return f"always {given.pop()}" if is_habit else ""


GRADING = GradingTask()
