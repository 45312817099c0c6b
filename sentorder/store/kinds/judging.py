"""What grading and ranking share: who does them, the protocol, and how agreement is found."""

from collections.abc import Collection, Hashable, Sequence

import numpy as np

from sentorder.stats.agreement import judge_standings, krippendorff_alpha
from sentorder.stats.sample import Sample
from sentorder.stats.undefined import Undefined
from sentorder.store.kinds.base import Answer, TaskKind
from sentorder.store.people.roles import Person, Role

FEWEST_FOR_A_HABIT = 8


class JudgingTask(TaskKind):
    role, part = Role.JUDGE, "grading"
    held_at_once = 3  # an answer takes seconds, so the next texts wait in the browser
    recalled, usual_target, usual_fastest_seconds, fewest_to_time = 30, 3, 3, 5
    statistic, standing_symbol = ("α", "Krippendorff’s ordinal α"), "r"

    def agreement(self, answers: Sequence[Answer]) -> float | Undefined:
        alpha = krippendorff_alpha(_ratings(answers)[1])
        return alpha if isinstance(alpha, Undefined) else alpha.value

    def standings(
        self, answers: Sequence[Answer], trusted: Collection[Person]
    ) -> dict[Person, float | Undefined]:
        judges, ratings = _ratings(answers)
        found = judge_standings(ratings, [judge in trusted for judge in judges])
        return {judge: standing.agreement for judge, standing in zip(judges, found, strict=True)}


def _ratings(answers: Sequence[Answer]) -> tuple[list[Person], Sample]:
    """The judges in the order of their numbers. Topics play no part here, so all are one."""
    cells = {((a.topic, order), a.person): score for a in answers for order, score in a.scores}
    items: dict[Hashable, int] = {}
    judges: dict[Person, int] = {}
    item = np.array([items.setdefault(text, len(items)) for text, _ in cells], int)
    judge = np.array([judges.setdefault(person, len(judges)) for _, person in cells], int)
    scores, topic = np.array(list(cells.values()), float), np.zeros(len(items), int)
    return list(judges), Sample(item, judge, scores, topic, topic[:1])
