"""A round's texts for a judge that is a model, and its grades of them.

A key is the rounds' numbers and a hash under the study's secret. So nothing is stored when texts
are given out, and a key tells nothing of who made its text.
"""

import hmac
import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.judgements.keyed_grades import KeyedGrade
from sentorder.formats.tables.scores import folded, is_missing
from sentorder.grouping import grouped
from sentorder.questions import Question
from sentorder.store.current import WITHDRAWN
from sentorder.store.db.database import Database
from sentorder.store.db.schema import orderings, topics
from sentorder.store.db.settings import setting
from sentorder.store.kinds import GRADING
from sentorder.store.people.accounts import tidy_names
from sentorder.store.people.protocol import stored_protocol
from sentorder.store.topics import stored_corpus
from sentorder.store.work.given_grades import (
    ImportedGrades,
    join_rounds,
    judge_called,
    store_grades,
)
from sentorder.store.work.rounds import Round, all_rounds
from sentorder.text.analysis import Analysis
from sentorder.topic import Topic
from sentorder.wording import counted, date_text, joined, listed

_KEY = re.compile(r"r([0-9]{1,9}(?:_[0-9]{1,9})*)-[0-9a-f]{16}")


class _Text(NamedTuple):
    question: Question
    ordering: int
    rounds: set[int]


def blind_texts(db: Database, numbers: Collection[int]) -> dict[str, Any]:
    """What a person who judges those rounds is shown, or with none, all rounds."""
    with db.reading() as connection:
        chosen = _chosen(all_rounds(connection), numbers)
        keys, work = _keyed(connection, chosen), stored_protocol(connection).work(GRADING)
        known = {topic.id: topic for topic in stored_corpus(db, connection).topics}
        query = select(orderings.c.id, topics.c.name, orderings.c.sentence_ids).join(topics)
        rows = connection.execute(query.where(topics.c.id.not_in(WITHDRAWN)))
        made = {number: (name, order) for number, name, order in rows}
    sources = cache(lambda name: _sources(known[name]) if work.sources else [])

    def shown(key: str, name: str, order: Sequence[str]) -> dict[str, Any]:
        topic = known[name]
        about = {"key": key, "title": topic.title, "language": topic.language}
        return about | {"sentences": list(topic.texts(order)), "sources": sources(name)}

    question = chosen[0].question
    levels = sorted(question.levels, key=lambda level: level.score)
    return {
        "question": question.wording,
        "levels": [{"label": level.label, "meaning": level.meaning} for level in levels],
        "guidelines": work.guidelines,
        # The order of the keys is a shuffle.
        "texts": [
            shown(k, *made[t.ordering]) for k, t in sorted(keys.items()) if t.ordering in made
        ],
    }


def _sources(topic: Topic) -> list[dict[str, Any]]:
    documents = Analysis(topic).documents
    return [{"date": date_text(d.date), "sentences": list(d.sentences)} for d in documents]


def _chosen(known: Sequence[Round], numbers: Collection[int]) -> list[Round]:
    if unknown := sorted(set(numbers) - {found.id for found in known}):
        raise InputError(f"the study has no round {listed(unknown)}")
    if not (chosen := [found for found in known if not numbers or found.id in numbers]):
        raise InputError("the study has no round yet; run a method, or open one")
    asked = grouped((found.question, f"round {found.id}") for found in chosen)
    if len(asked) > 1:
        each = "; ".join(f"{question.title}: {joined(own)}" for question, own in asked.items())
        raise InputError(f"the rounds ask different questions, so name those of one. {each}")
    if chosen[0].question.ranks:
        raise InputError(
            f"round {chosen[0].id} asks for rankings, and a study takes only grades from a model; "
            "open a round with a scale, or give 'analyze' a table of ranks"
        )
    return chosen


def _keyed(connection: Connection, chosen: Sequence[Round]) -> dict[str, _Text]:
    secret, stem = setting(connection, "salt").encode(), "_".join(str(r.id) for r in chosen)
    covering = grouped((ordering, found.id) for found in chosen for ordering in found.orderings)

    def key(ordering: int) -> str:
        return f"r{stem}-{hmac.digest(secret, f'{stem} {ordering}'.encode(), 'sha256').hex()[:16]}"

    return {key(n): _Text(chosen[0].question, n, set(own)) for n, own in covering.items()}


def import_model_grades(
    db: Database, given: Sequence[KeyedGrade], model: str
) -> tuple[ImportedGrades, list[str]]:
    """All or none, as `import_grades`; with notes. They join their texts' rounds, open or not."""
    (name,), log, blank = tidy_names([model]), Log(), 0
    with db.writing() as connection:
        texts = _texts_behind(connection, [row.key for row in given])
        judge = judge_called(connection, name, by_model=True)
        said: dict[Question, dict[tuple[int, int], KeyedGrade]] = {}
        there: dict[Question, dict[tuple[int, int], set[int]]] = {}
        for row in given:
            with log.going_on(row.place):
                if row.key not in texts:
                    raise InputError(f"this study gave out no text with the key {row.key[:60]!r}")
                question, ordering, rounds = texts[row.key]
                if not (label := _label(question, row.grade)):
                    blank += 1
                    continue
                own, which = said.setdefault(question, {}), (judge, ordering)
                if (first := own.setdefault(which, row._replace(grade=label))).grade != label:
                    raise InputError(f"this text has another grade in {first.place}; keep one")
                there.setdefault(question, {}).setdefault(which, set()).update(rounds)
        log.raise_problems()
        if not said:
            raise InputError("every grade is empty")
        done = [store_grades(connection, own, question.id) for question, own in said.items()]
        for question, places in there.items():
            join_rounds(connection, places, question.id)
    notes = [f"Left out: {counted(blank, 'text')} with no grade."] * bool(blank)
    added, corrected = sum(each.added for each in done), sum(each.corrected for each in done)
    return ImportedGrades(added, corrected), notes


def _texts_behind(connection: Connection, keys: Sequence[str]) -> Mapping[str, _Text]:
    known = {str(found.id): found for found in all_rounds(connection)}
    texts: dict[str, _Text] = {}
    for stem in {match[1] for match in map(_KEY.fullmatch, keys) if match}:
        if set(numbers := stem.split("_")) <= known.keys():
            texts |= _keyed(connection, [known[number] for number in numbers])
    return texts


def _label(question: Question, cell: str) -> str:
    """Empty for no grade. A number is never taken for a word, as its scale would be a guess."""
    labels = {folded(label): label for label in question.scores}
    written = folded(cell)
    spellings = (written, re.sub(r"(?<=[0-9])[.,]0+$", "", written), f"+{written}")
    found = next((labels[each] for each in spellings if each in labels), "")
    return found if found or is_missing(cell) else question.known(cell[:60])
