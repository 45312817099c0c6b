"""An annotator puts a topic's sentences in order, and so gives a reference."""

from collections.abc import Collection, Iterable, Sequence
from statistics import fmean
from typing import Any

import numpy as np
from sqlalchemy import Connection, select

from sentorder.errors import InputError
from sentorder.grouping import grouped
from sentorder.metrics import ranks_of
from sentorder.questions import Question
from sentorder.stats.orders import summed_taus
from sentorder.stats.undefined import Undefined
from sentorder.store.db.schema import orderings, references
from sentorder.store.kinds.base import Answer, Response, Sent, TaskKind
from sentorder.store.orderings import ordering_id
from sentorder.store.people.roles import Person, Role
from sentorder.topic import permutation_faults

_SHORTEST_UNLIKELY_SHUFFLE = 4


class _Order(Sent):
    order: list[int]  # the task's texts by their number


class OrderingTask(TaskKind):
    name, role, page = "ordering", Role.ANNOTATOR, "Order"
    answers, subject, rearranges = references, ("topic_id",), True
    recalled, usual_target, usual_fastest_seconds, fewest_to_time = 300, 2, 15, 2
    item_noun, answer_noun, awaited = "topic", "reference", "imported topics"
    done_label = "Topics ordered"
    invitation = "Put sentences in order", "Arrange each topic's sentences so that they read well."
    statistic, standing_symbol = ("τ", "Kendall’s τ between two references"), "τ"

    def response(self, sent: object, size: int, question: Question) -> Response:
        order = _Order.model_validate(sent).order
        if faults := permutation_faults(order, range(size)):
            raise InputError(f"the order {faults}")
        return {"order": order}

    def passes(self, response: Response, solution: Sequence[int], grades: Sequence[str]) -> bool:
        return bool(response["order"] == solution)

    def to_row(self, connection: Connection, task: Any, response: Response) -> dict[str, Any]:
        order = [task.sentence_ids[number] for number in response["order"]]
        return {"ordering_id": ordering_id(connection, task.topic_id, order)}

    def from_row(self, connection: Connection, task: Any, row: Any) -> Response:
        chosen = connection.execute(select(orderings.c.sentence_ids).filter_by(id=row.ordering_id))
        return {"order": list(map(task.sentence_ids.index, chosen.scalar_one()))}

    def agreement(self, answers: Sequence[Answer]) -> float | Undefined:
        """The mean over topics of the mean over pairs of annotators."""
        everyone = {answer.person for answer in answers}
        if not (taus := grouped((a.topic, tau) for a, tau in _with_the_others(answers, everyone))):
            return Undefined("no topic has two references yet")
        return fmean(map(fmean, taus.values()))

    def standings(
        self, answers: Sequence[Answer], trusted: Collection[Person]
    ) -> dict[Person, float | Undefined]:
        taus = grouped((answer.person, tau) for answer, tau in _with_the_others(answers, trusted))
        return {person: fmean(values) for person, values in taus.items()}

    def habit(self, answers: Sequence[Answer]) -> str:
        long = [answer for answer in answers if len(answer.order) >= _SHORTEST_UNLIKELY_SHUFFLE]
        untouched = sum(answer.order == answer.shown for answer in long)
        return "keeps the shuffle" if untouched > 1 and 2 * untouched >= len(long) else ""


def _with_the_others(
    answers: Sequence[Answer], trusted: Collection[Person]
) -> Iterable[tuple[Answer, float]]:
    """Each answer's mean τ with the other trusted ones to its topic, if there are any."""
    for given in grouped((a.topic, a) for a in answers if len(a.order) > 1).values():
        counting = np.array([answer.person in trusted for answer in given], float)
        sums = summed_taus(ranks_of(given[0].order, [a.order for a in given]), counting) - counting
        rows = zip(given, sums.tolist(), (counting.sum() - counting).tolist(), strict=True)
        yield from ((answer, total / others) for answer, total, others in rows if others)


ORDERING = OrderingTask()
