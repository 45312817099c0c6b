"""A judge puts several orderings of one topic from best to worst, blind, and may tie them."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, select

from sentorder.errors import InputError
from sentorder.questions import Question
from sentorder.store.db.schema import items, orderings, rankings, references, round_entries, rounds
from sentorder.store.kinds.base import Answer, Comment, Response, Sent, Stored
from sentorder.store.kinds.judging import FEWEST_FOR_A_HABIT, JudgingTask


class _Ranking(Sent):
    ranks: list[int]  # of the orderings as shown; the lowest is best, and equal ones are tied
    comment: Comment = ""


def _dense(ranks: Sequence[float]) -> list[int]:
    return [sorted(set(ranks)).index(rank) + 1 for rank in ranks]


def round_of_each_ranking(connection: Connection) -> dict[tuple[int, int], int]:
    """By topic and question: a question has each topic in only one round."""
    query = select(orderings.c.topic_id, *rounds.c["question_id", "id"]).distinct()
    query = query.join_from(rounds, round_entries).join(orderings)
    asked = query.where(rounds.c.question_id.in_(select(rankings.c.question_id)))
    return {(topic, question): number for topic, question, number in connection.execute(asked)}


class RankingTask(JudgingTask):
    name, page = "ranking", "Rank"
    answers, subject, compares = rankings, ("topic_id", "question_id"), True
    item_noun, answer_noun, awaited = "topic", "ranking", "opened a round of ranking"
    done_label = "Topics ranked"
    invitation = "Rank orderings", "Read a few versions of a short text and say which read best."

    def barred(self, person: Any) -> ColumnElement[bool]:
        return and_(
            references.c.person_id == person,
            references.c.topic_id == items.c.topic_id,
            round_entries.c.ordering_id == references.c.ordering_id,
            rounds.c.id == round_entries.c.round_id,
            rounds.c.question_id == items.c.question_id,
        )

    def response(self, sent: object, size: int, question: Question) -> Response:
        ranking = _Ranking.model_validate(sent)
        if len(ranking.ranks) != size or not all(0 < rank <= size for rank in ranking.ranks):
            raise InputError(f"each of the {size} texts needs a place from 1 to {size}")
        return {"ranks": _dense(ranking.ranks), "comment": ranking.comment}

    def passes(self, response: Response, solution: Sequence[int], grades: Sequence[str]) -> bool:
        return bool(response["ranks"] == solution)

    def to_row(self, connection: Connection, task: Any, response: Response) -> dict[str, Any]:
        """Ranks are among the systems, so a text that two of them have takes two places."""
        shown = list(zip(task.lineup, response["ranks"], strict=True))
        every = sorted(rank for (_, systems), rank in shown for _ in range(systems))
        places = [
            [ordering, every.index(rank) + (every.count(rank) + 1) / 2]
            for (ordering, _), rank in shown
        ]
        return {"ordering_id": task.ordering_id, "places": places, "comment": response["comment"]}

    def from_row(self, connection: Connection, task: Any, row: Any) -> Response:
        return {"ranks": _dense([place for _, place in row.places]), "comment": row.comment}

    def details(self, stored: Stored, rows: Sequence[Any]) -> list[dict[str, Any]]:
        round_of = round_of_each_ranking(stored.connection)
        return [
            {
                "comment": row.comment,
                "rounds": (round_of[row.topic_id, row.question_id],),
                "question": stored.questions[row.question_id],
                "scores": tuple((stored.orderings[n].order, place) for n, place in row.places),
            }
            for row in rows
        ]

    def habit(self, answers: Sequence[Answer]) -> str:
        given = [_dense([place for _, place in answer.scores]) for answer in answers]
        if len(given) < FEWEST_FOR_A_HABIT:
            return ""
        if all(max(ranks) == 1 for ranks in given):
            return "always a tie"
        ends = (all(ranks[end] == 1 for ranks in given) for end in (0, -1))
        return "always the same side" * any(ends)


RANKING = RankingTask()
