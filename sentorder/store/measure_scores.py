"""A study's own measures, whose scores were worked out elsewhere. A score is an ordering's."""

import math
from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, func, select, union

from sentorder.errors import InputError
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.judgements.measure_scores import MeasureScores, read_measure_scores
from sentorder.formats.sources import Given
from sentorder.measures import PAPERS, is_built_in, offered
from sentorder.measures.base import Ids
from sentorder.measures.own import RESERVED, check_name
from sentorder.measures.reference_free import REFERENCE_FREE
from sentorder.store.current import WITHDRAWN, count, current_outputs, current_references
from sentorder.store.db.database import Database
from sentorder.store.db.schema import (
    measures,
    orderings,
    outputs,
    references,
    round_entries,
    scores,
    topics,
)
from sentorder.store.named_orderings import NamedOrderings
from sentorder.store.topics import stored_corpus
from sentorder.wording import counted, listed

# Those that are there to be scored: the systems' latest, the references, and all in a round.
_COUNTING = orderings.c.topic_id.not_in(WITHDRAWN) & orderings.c.id.in_(
    union(
        current_outputs().with_only_columns(outputs.c.ordering_id),
        current_references().with_only_columns(references.c.ordering_id),
        select(round_entries.c.ordering_id),
    )
)
_BESIDE_MEASURES = RESERVED | {"round", "rounds", "failure", "notes"}
# A table with all the columns of one of these came from sentorder.
_MARKS_OF_OURS = ({"signature"}, {"mean_grade"}, set(PAPERS), {m.name for m in REFERENCE_FREE})
# An export, and a spreadsheet that saves it again, drop the last digits.
_is_same = partial(math.isclose, rel_tol=1e-6)


class OwnMeasure(NamedTuple):
    """Of the orderings that count, some are `scored` and the others `lacking` a score."""

    name: str
    higher_is_better: bool
    scored: int
    lacking: int

    @property
    def better(self) -> str:
        return "higher" if self.higher_is_better else "lower"


class ImportedScores(NamedTuple):
    """`added` counts each measure's new scores, and `measures` are those of the file."""

    added: dict[str, int]
    measures: list[OwnMeasure]
    notes: Sequence[str]

    def __str__(self) -> str:
        lines = (
            f"{m.name}: imported {counted(self.added[m.name], 'new score')}; {m.better} is better"
            f"{', unless the grades show the opposite' * m.higher_is_better}; "
            f"{m.lacking:,} of {counted(m.scored + m.lacking, 'ordering')} without a score."
            for m in self.measures
        )
        return "\n".join([*lines, *self.notes])


def texts_to_score(db: Database) -> list[tuple[str, Ids, str]]:
    """Topic, order and text. Blind: in an order that says nothing of who made them."""
    query = select(topics.c.name, orderings.c.sentence_ids).join_from(orderings, topics)
    with db.reading() as connection:
        known = {topic.id: topic for topic in stored_corpus(db, connection).topics}
        rows = sorted(map(tuple, connection.execute(query.where(_COUNTING))))
    return [(name, tuple(order), " ".join(known[name].texts(order))) for name, order in rows]


def own_measures(connection: Connection) -> list[OwnMeasure]:
    total = count(connection, orderings, _COUNTING)
    query = select(scores.c.measure_id, func.count()).join_from(scores, orderings).where(_COUNTING)
    scored = dict(connection.execute(query.group_by(scores.c.measure_id)).all())
    return [
        OwnMeasure(row.name, row.higher_is_better, n := scored.get(row.id, 0), total - n)
        for row in connection.execute(select(measures).order_by(measures.c.id))
    ]


def read_own_scores(given: Given, choices: Choices = Choices()) -> MeasureScores:
    """A file's measures, under names that a study can take."""
    table, log = read_measure_scores(given, _own_columns, choices), Log()
    for name in table.measures:
        with log.going_on(table.name):
            if is_built_in(check_name(name)) or name.casefold() in map(str.casefold, offered()):
                raise InputError(f"a measure is called {name!r} already; rename or drop the column")
    log.raise_problems()
    return table


def _own_columns(headings: Sequence[str]) -> set[str]:
    """In a user's own table, `accuracy` is theirs, and must not be dropped for ours."""
    registered = offered() if any(marks <= set(headings) for marks in _MARKS_OF_OURS) else {}
    return {h for h in headings if h.casefold() in _BESIDE_MEASURES or h in registered}


def import_scores(
    db: Database, table: MeasureScores, lower_is_better: Collection[str]
) -> ImportedScores:
    """All or none. A stored score never changes, as figures may have been made from it."""
    columns = {name.casefold() for name in table.measures}
    if unknown := [name for name in lower_is_better if name.casefold() not in columns]:
        lack = f"has no measure {listed(unknown)} for lower to be better in"
        raise InputError.at(table.name, f"{lack}, only {listed(table.measures, 20)}")
    lower = {name.casefold() for name in lower_is_better}
    with db.writing() as connection:
        ids = {
            name: _measure_id(connection, name, name.casefold() in lower) for name in table.measures
        }
        new = _new_scores(connection, table, ids)
        if rows := [
            {"measure_id": ids[name], "ordering_id": ordering, "value": value}
            for name, values in new.items()
            for ordering, value in values.items()
        ]:
            connection.execute(scores.insert(), rows)
        standing = {each.name.casefold(): each for each in own_measures(connection)}
    found = [standing[name.casefold()] for name in new]
    added = {standing[name.casefold()].name: len(values) for name, values in new.items()}
    return ImportedScores(added, found, table.notes)


def _measure_id(connection: Connection, name: str, is_lower: bool) -> int:
    """Made if need be. `BLEU` is `bleu`, as on some systems their charts' files would be one."""
    known = {row.name.casefold(): row.id for row in connection.execute(select(measures))}
    if name.casefold() not in known:
        new = measures.insert().values(name=name, higher_is_better=True).returning(measures.c.id)
        known[name.casefold()] = connection.execute(new).scalar_one()
    number = int(known[name.casefold()])
    if is_lower:
        connection.execute(measures.update().filter_by(id=number).values(higher_is_better=False))
    return number


def _new_scores(
    connection: Connection, table: MeasureScores, ids: dict[str, int]
) -> dict[str, dict[int, float]]:
    """By measure and ordering; or one error with every faulty row."""
    named, log = NamedOrderings(connection), Log()
    query = select(*scores.c["ordering_id", "value"])
    stored: dict[str, dict[int, float]] = {
        name: dict(connection.execute(query.filter_by(measure_id=number)).all())
        for name, number in ids.items()
    }
    firsts: dict[tuple[str, int], tuple[float, str]] = {}
    new: dict[str, dict[int, float]] = {name: {} for name in ids}
    for row in table.rows:
        with log.going_on(row.place):
            ordering, replaced = named.find(row.topic, row.system, row.order)
            for name, value in row.scores.items():
                had = stored[name]
                first, place = firsts.setdefault((name, ordering), (value, row.place))
                if not _is_same(first, value):
                    raise InputError(
                        f"gives {name!r} as {value}, but the very same ordering has {first} "
                        f"({place}); an ordering takes one score, whoever made it"
                    )
                if ordering in had and not _is_same(had[ordering], value):
                    raise InputError(
                        f"gives {name!r} as {value}, but the study has {had[ordering]}; remove "
                        "that measure under Manage first, or name the column otherwise"
                    )
                if ordering in had:
                    continue
                if any(_is_same(had.get(old, math.nan), value) for old in replaced):
                    raise InputError(
                        f"has the {name!r} of an earlier ordering by {row.system!r}; if it is of "
                        "the new one too, say so in a column 'order'"
                    )
                new[name][ordering] = first
    log.raise_problems()
    return new


def remove_measures(db: Database, names: Sequence[str]) -> None:
    with db.writing() as connection:
        known = connection.scalars(select(measures.c.name)).all()
        if not names:
            raise InputError("choose at least one measure")
        if unknown := [name for name in names if name not in known]:
            others = f", only for {listed(known, 20)}" * bool(known)
            raise InputError(f"the study has no imported scores for {listed(unknown)}{others}")
        chosen = select(measures.c.id).where(measures.c.name.in_(names))
        connection.execute(scores.delete().where(scores.c.measure_id.in_(chosen)))
        connection.execute(measures.delete().where(measures.c.name.in_(names)))
