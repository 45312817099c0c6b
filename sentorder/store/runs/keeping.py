"""Which orderings a run leaves in place, as the judges have begun on them."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from sentorder.experiment.outcome import Outcome
from sentorder.store.current import current_outputs
from sentorder.store.db.schema import grades, orderings, outputs, round_entries, rounds, topics
from sentorder.wording import counted


class Judged(NamedTuple):
    """One that is not `graded` waits in an open round that has grades."""

    order: tuple[str, ...]
    graded: bool


def judged_outputs(connection: Connection) -> dict[tuple[str, str], Judged]:
    """By method and topic. An order that only coincides with a graded one is not among them."""
    graded = set(connection.scalars(select(grades.c.ordering_id).distinct()))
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


def outcomes_to_store(
    connection: Connection, made: Sequence[Outcome], replace: Collection[str]
) -> tuple[list[Outcome], list[str]]:
    """Those that take no judged ordering's place unless asked to; and lines that say so."""
    judged = judged_outputs(connection)
    rivals = [(o, judged[o.method, o.topic]) for o in made if (o.method, o.topic) in judged]
    kept = [(new, old) for new, old in rivals if new.method not in replace]
    told = []
    if kept:
        each = ", ".join(f"{n:,} by {m}" for m, n in Counter(o.method for o, _ in kept).items())
        told.append(
            f"Kept {counted(len(kept), 'ordering')} that the judges have graded or are grading: "
            f"{each}."
        )
    if differing := sum(new.order != old.order for new, old in kept):
        told[-1] += f" Asked to replace them, this run would have changed {differing:,}."
    if replace:
        changed = [old for new, old in rivals if new.method in replace and new.order != old.order]
        graded = counted(sum(old.graded for old in changed), "graded ordering")
        told.append(f"Replaced {graded}, as asked.")
    places = {(o.method, o.topic) for o, _ in kept}
    return [o for o in made if (o.method, o.topic) not in places], told
