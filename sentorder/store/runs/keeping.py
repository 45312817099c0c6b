"""Which orderings a run leaves in place, as the judges have begun on them."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from sentorder.experiment.outcome import Outcome
from sentorder.store.current import current_outputs, judged_orderings
from sentorder.store.db.schema import orderings, outputs, round_entries, rounds, topics
from sentorder.wording import counted


class Judged(NamedTuple):
    """One that is not `graded` waits in an open round that has grades."""

    order: tuple[str, ...]
    graded: bool


def judged_outputs(connection: Connection) -> dict[tuple[str, str], Judged]:
    """By method and topic. An order that only coincides with a graded one is not among them."""
    graded = {ordering for ordering, _ in judged_orderings(connection)}
    query = select(*round_entries.c["round_id", "ordering_id"], outputs.c.method)
    entries = connection.execute(query.outerjoin(outputs)).all()
    begun = {entry.round_id for entry in entries if entry.ordering_id in graded}
    begun &= set(connection.scalars(select(rounds.c.id).filter_by(closed_at=None)))
    judged = {
        (entry.method, entry.ordering_id)
        for entry in entries
        if entry.ordering_id in graded or entry.round_id in begun
    }
    current = (
        current_outputs()
        .add_columns(topics.c.name, orderings.c.sentence_ids)
        .join(topics, topics.c.id == outputs.c.topic_id)
        .join(orderings, orderings.c.id == outputs.c.ordering_id)
    )
    return {
        (row.method, row.name): Judged(tuple(row.sentence_ids), row.ordering_id in graded)
        for row in connection.execute(current)
        if (row.method, row.ordering_id) in judged
    }


class Kept(NamedTuple):
    """How many judged orderings stayed, and of these how many the run would have changed.

    `replaced` counts the graded ones that gave way; None if that was not asked for.
    """

    by_method: Counter[str]
    differing: int
    replaced: int | None

    def __str__(self) -> str:
        each = ", ".join(f"{number:,} by {method}" for method, number in self.by_method.items())
        kept = counted(self.by_method.total(), "ordering")
        line = f"Kept {kept} that the judges have graded or are grading: {each}." * bool(each)
        if self.differing:
            line += f" Asked to replace them, this run would have changed {self.differing:,}."
        if self.replaced is not None:
            line += f"\nReplaced {counted(self.replaced, 'graded ordering')}, as asked."
        return line.strip()


def outcomes_to_store(
    connection: Connection, made: Sequence[Outcome], replace: Collection[str]
) -> tuple[list[Outcome], Kept]:
    """Those that take no judged ordering's place, unless asked to."""
    judged = judged_outputs(connection)
    rivals = [(o, judged[o.method, o.topic]) for o in made if (o.method, o.topic) in judged]
    changed = [(new, old) for new, old in rivals if new.order != old.order]
    kept = Kept(
        Counter(new.method for new, _ in rivals if new.method not in replace),
        sum(new.method not in replace for new, _ in changed),
        sum(old.graded for new, old in changed if new.method in replace) if replace else None,
    )
    return [o for o in made if o.method in replace or (o.method, o.topic) not in judged], kept
