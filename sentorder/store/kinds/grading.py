"""A judge grades an ordering, blind."""

from collections.abc import Collection, Hashable, Sequence
from typing import Any

import numpy as np
from pydantic import Field
from sqlalchemy import Connection

from sentorder.errors import InputError
from sentorder.grades import GRADES, SCORES, known_grade
from sentorder.stats.agreement import Ratings, judge_standings, krippendorff_alpha
from sentorder.stats.undefined import Undefined
from sentorder.store.db.schema import grades, references
from sentorder.store.kinds.base import Answer, Comment, Response, Sent, TaskKind
from sentorder.store.people.roles import Person, Role
from sentorder.store.work.round_grades import place_grades, rounds_of_grades

_FEWEST_ALIKE = 8


class _Verdict(Sent):
    grade: str = ""
    comment: Comment = ""
    gaps: list[int] = Field([])  # each as the number of sentences before it


class GradingTask(TaskKind):
    name, role, page = "grading", Role.JUDGE, "Grade"
    answers, choices, barred_by = grades, tuple(GRADES), references
    held_at_once = 3  # a grade takes seconds, so the next texts wait in the browser
    recalled, usual_target, usual_fastest_seconds, fewest_to_time = 30, 3, 3, 5
    item_noun, answer_noun, awaited = "ordering", "grade", "opened a round of grading"
    done_label = "Orderings graded"
    invitation = "Grade orderings", "Read short texts and say how well each is ordered."
    statistic, standing_symbol = ("α", "Krippendorff’s ordinal α"), "r"

    def response(self, sent: object, size: int) -> Response:
        verdict = _Verdict.model_validate(sent)
        if any(not 0 < gap < size for gap in verdict.gaps):
            raise InputError("a marked gap is not between two sentences")
        gaps = sorted(set(verdict.gaps))
        return {"grade": known_grade(verdict.grade), "comment": verdict.comment, "gaps": gaps}

    def passes(self, response: Response, order: Sequence[int], choices: Sequence[str]) -> bool:
        return response["grade"] in choices

    def to_row(self, connection: Connection, task: Any, response: Response) -> dict[str, Any]:
        return response

    def from_row(self, connection: Connection, task: Any, row: Any) -> Response:
        return {"grade": row.grade, "comment": row.comment, "gaps": row.gaps}

    def after_storing(self, connection: Connection, answer_id: int) -> None:
        place_grades(connection, [answer_id])

    def details(self, connection: Connection, rows: Sequence[Any]) -> list[dict[str, Any]]:
        rounds = rounds_of_grades(connection)
        said = ((r.grade, r.comment, tuple(r.gaps), tuple(rounds[r.id])) for r in rows)
        return [dict(zip(("grade", "comment", "gaps", "rounds"), one, strict=True)) for one in said]

    def agreement(self, answers: Sequence[Answer]) -> float | Undefined:
        alpha = krippendorff_alpha(_matrix(answers)[1])
        return alpha if isinstance(alpha, Undefined) else alpha.value

    def standings(
        self, answers: Sequence[Answer], trusted: Collection[Person]
    ) -> dict[Person, float | Undefined]:
        judges, ratings = _matrix(answers)
        found = judge_standings(ratings, [judge in trusted for judge in judges])
        return {judge: standing.agreement for judge, standing in zip(judges, found, strict=True)}

    def habit(self, answers: Sequence[Answer]) -> str:
        given = {answer.grade for answer in answers}
        return f"always {given.pop()}" if len(answers) >= _FEWEST_ALIKE and len(given) == 1 else ""


def _matrix(answers: Sequence[Answer]) -> tuple[list[Person], Ratings]:
    """The judges, and a column for each."""
    rows: dict[Hashable, int] = {}
    columns: dict[Person, int] = {}
    cells = [
        (rows.setdefault(a.item, len(rows)), columns.setdefault(a.person, len(columns)))
        for a in answers
    ]
    ratings = np.full((len(rows), len(columns)), np.nan)
    for place, answer in zip(cells, answers, strict=True):
        ratings[place] = SCORES[answer.grade]
    return list(columns), ratings


GRADING = GradingTask()
