"""Which part of a study the figures are about, and how its references count."""

from dataclasses import dataclass

from sentorder.errors import InputError
from sentorder.measures import Choice
from sentorder.metrics import Combine
from sentorder.origins import Origins
from sentorder.questions import Question
from sentorder.report.material import Material
from sentorder.topic import digest
from sentorder.wording import counted, joined, listed

PAPERS_PLOT = ("random", "chronological", "agglomerative")


@dataclass(frozen=True)
class Selection:
    """An empty field leaves nothing out. `judges` are ids, so that no name reaches a report.

    With `hold_out`, each reference in turn is left out of the scoring, as it must be for itself.
    Without `measures`, the usual ones are shown; and without `question`, that of the `rounds`,
    or else the study's usual one. `epsilon` is what a model is allowed as a judge.
    """

    systems: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    judges: tuple[int, ...] = ()
    rounds: tuple[int, ...] = ()
    combine: Combine = "any"
    hold_out: bool = False
    origins: Origins = "human"
    measures: tuple[Choice, ...] = ()
    question: int | None = None
    epsilon: float | None = None

    @property
    def narrows(self) -> bool:
        return bool(self.systems or self.topics or self.judges or self.rounds)

    @property
    def signature(self) -> str:
        parts = {
            "combine": self.combine,
            "hold-out": "one" * self.hold_out,
            "systems": ",".join(sorted(self.systems)),
            "topics": self.topics and f"{len(self.topics)}@{digest(sorted(self.topics))[:6]}",
            "judges": ",".join(map(str, sorted(self.judges))),
            "round": ",".join(map(str, sorted(self.rounds))),
            "epsilon": "" if self.epsilon is None else f"{self.epsilon:g}",
        }
        return "|".join(f"{name}:{value}" for name, value in parts.items() if value)

    def question_in(self, study: Material) -> Question:
        if unknown := [number for number in self.rounds if number not in study.asked]:
            raise InputError(f"the study has no round {listed(unknown)}")
        numbers = {study.asked[number].id for number in self.rounds} | {self.question} - {None}
        if len(numbers) > 1:
            raise InputError("those rounds ask different questions, whose answers are never pooled")
        number = next(iter(numbers or study.questions))
        if number not in study.questions:
            raise InputError(f"the study has no question {number}")
        return study.questions[number]

    def described(self, study: Material) -> str:
        """Empty for the whole study."""
        parts = [
            ", ".join(self.systems),
            self.topics and counted(len(self.topics), "topic"),
            self.judges
            and f"the grades of {', '.join(study.people['pseudonym'][sorted(self.judges)])}",
            self.rounds and joined([f"round {number}" for number in sorted(self.rounds)]),
        ]
        kept = "; ".join(str(part) for part in parts if part)
        return f"Only a part of the study is shown: {kept}." if kept else ""


def judges_named(study: Material, names: list[str]) -> tuple[int, ...]:
    judges = study.people.loc[study.grades["judge"].unique(), "name"]
    ids = {name: judge for judge, name in judges.items()}
    if unknown := [name for name in names if name not in ids]:
        raise InputError(f"the study has no grades by {listed(unknown)}")
    return tuple(dict.fromkeys(ids[name] for name in names))
