"""One thing that a room is asked."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple, TypeAlias

from sentorder.measures.base import Ids
from sentorder.questions import Question
from sentorder.topic import Topic

Kind: TypeAlias = Literal["grading", "ordering"]
Response: TypeAlias = str | list[int]  # a level's label, or the places shown in their new order


class Offer(NamedTuple):
    """A step to be. A topic to order has no `order` yet."""

    kind: Kind
    topic: str
    order: Ids
    makers: tuple[str, ...]
    question: Question


@dataclass(frozen=True)
class Step:
    kind: Kind
    topic: Topic
    order: Ids
    makers: tuple[str, ...]
    question: Question
    id: int
    revealed: datetime | None
    withdrawn: bool

    def takes(self, response: Response | None) -> bool:
        if self.kind == "grading":
            return isinstance(response, str) and response in self.question.scores
        return isinstance(response, list) and sorted(response) == list(range(len(self.order)))

    @property
    def blind(self) -> dict[str, Any]:
        """All that a page is told of it before the reveal."""
        levels = self.question.levels if self.kind == "grading" else ()
        return {
            "id": self.id,
            "kind": self.kind,
            "wording": self.question.wording if levels else "Put these sentences in the best order",
            "levels": [{"label": level.label, "meaning": level.meaning} for level in levels],
            "language": self.topic.language,
            "texts": list(self.topic.texts(self.order)),
            "revealed": bool(self.revealed),
        }
