"""Which part of a study the figures are about, and how its references count."""

from dataclasses import dataclass, replace

from sentorder.errors import InputError
from sentorder.metrics import Combine
from sentorder.study.pseudonyms import pseudonyms
from sentorder.study.rounds import Round
from sentorder.study.snapshot import Item, Snapshot
from sentorder.topic import digest
from sentorder.wording import counted, listed

PAPERS_PLOT = ("random", "chronological", "agglomerative")


@dataclass(frozen=True)
class Selection:
    """An empty field leaves nothing out. `judges` are ids, so that no name reaches a report.

    With `hold_out`, each reference in turn is left out of the scoring, as it must be for itself.
    """

    systems: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    judges: tuple[int, ...] = ()
    round: int | None = None
    combine: Combine = "any"
    hold_out: bool = False

    @property
    def signature(self) -> str:
        parts = {
            "combine": self.combine,
            "hold-out": "one" * self.hold_out,
            "systems": ",".join(sorted(self.systems)),
            "topics": self.topics and f"{len(self.topics)}@{digest(sorted(self.topics))[:6]}",
            "judges": ",".join(map(str, sorted(self.judges))),
            "round": self.round,
        }
        return "|".join(f"{name}:{value}" for name, value in parts.items() if value)

    def covered(self, study: Snapshot) -> set[Item]:
        """The orderings of the round, or all."""
        if self.round is None:
            return set(study.orderings.values())
        return {study.orderings[ordering] for ordering in self.of_round(study).orderings}

    def of_round(self, study: Snapshot) -> Round:
        if not (found := [each for each in study.rounds if each.id == self.round]):
            raise InputError(f"the study has no round {self.round}")
        return found[0]

    def described(self, study: Snapshot) -> str:
        """Empty for the whole study."""
        judges = [name for p, name in pseudonyms(study.people).items() if p.id in self.judges]
        parts = [
            ", ".join(self.systems),
            self.topics and counted(len(self.topics), "topic"),
            judges and f"the grades of {', '.join(judges)}",
            self.round and f"round {self.round}",
        ]
        kept = "; ".join(str(part) for part in parts if part)
        return f"Only a part of the study is shown: {kept}." if kept else ""


def judges_named(study: Snapshot, names: list[str]) -> tuple[int, ...]:
    ids = {answer.person.name: answer.person.id for answer in study.grades}
    if unknown := [name for name in names if name not in ids]:
        raise InputError(f"the study has no grades by {listed(unknown)}")
    return tuple(ids[name] for name in names)


def narrowed(study: Snapshot, selection: Selection) -> Snapshot:
    """Systems are not narrowed here, as an ordering's score depends on all who made it."""
    known = {topic.id for topic in study.corpus.topics}
    if unknown := [topic for topic in selection.topics if topic not in known]:
        raise InputError(f"the study has no topic {listed(unknown)}")
    wanted = set(selection.topics) or known
    topics = tuple(topic for topic in study.corpus.topics if topic.id in wanted)
    grades = [answer for answer in study.grades if answer.topic in wanted]
    outputs = [output for output in study.outputs if output.outcome.topic in wanted]
    if selection.judges:
        grades = [answer for answer in grades if answer.person.id in selection.judges]
    if selection.round is not None:
        covered, frozen = selection.covered(study), selection.of_round(study).outputs
        grades = [answer for answer in grades if answer.item in covered]
        outputs = [replace(o, current=True) for o in outputs if o.id in frozen]
    references = {topic.id: study.corpus.references[topic.id] for topic in topics}
    return replace(
        study,
        corpus=replace(study.corpus, topics=topics, references=references),
        references=tuple(answer for answer in study.references if answer.topic in wanted),
        grades=tuple(grades),
        outputs=tuple(outputs),
    )
