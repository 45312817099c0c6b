"""The bundled study, built afresh from the JSON files in `data/`."""

import itertools
import json
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from sentorder.experiment.outcome import Outcome, trace_from_json
from sentorder.experiment.plan import FIRST_ROUND, Plan
from sentorder.formats import read_corpus
from sentorder.scratch import scratch_folder
from sentorder.store.db.database import Database
from sentorder.store.people.accounts import add_person, new_token
from sentorder.store.people.roles import Origin, Role
from sentorder.store.runs.running import finish_run, start_run
from sentorder.store.topic_import import import_topics
from sentorder.store.work.seeding import add_grades, add_member, add_spread_round
from sentorder.study import Study
from sentorder.table import Table
from sentorder.topic import Corpus, Reference

NOTICE = "The demo's references and grades are model-labelled, on invented news."
GRADED = (*FIRST_ROUND, "context")  # and the second paper's method
DATA = Path(__file__).with_name("data")


class DemoStudy(NamedTuple):
    """The token signs in the visitor, who holds every role."""

    study: Study
    token: str


def demo_data(name: str) -> Any:
    return json.loads((DATA / name).read_bytes())


def demo_corpus() -> Corpus:
    paths = sorted((DATA / "topics").glob("*.json"))
    topics = tuple(topic for path in paths for topic in read_corpus(path).topics)
    given = demo_data("references.json")
    references = {
        topic.id: tuple(
            Reference(by, tuple(orders[topic.id].split()), by_model=True)
            for by, orders in given.items()
        )
        for topic in topics
    }
    return Corpus(topics, references, NOTICE)


def build_demo(path: Path) -> DemoStudy:
    _fill(db := Database(path, create=True))
    with db.writing() as connection:
        visitor = add_person(connection, "You", list(Role), Origin.VISITOR)
        return DemoStudy(Study(db), new_token(connection, visitor))


def save_demo(target: str) -> str:
    """As a study like any other, with no visitor. Returns its name."""
    with scratch_folder() as folder, Database(folder / "demo.db", create=True) as db:
        _fill(db)
        return Study(db).backup(target)


def _fill(db: Database) -> None:
    for name in demo_data("references.json"):
        add_member(db, name, [Role.ANNOTATOR], Origin.MODEL)
    import_topics(db, demo_corpus())
    _add_run(db)
    spread = demo_data("spread.json").items()
    add_spread_round(db, [(topic, order.split()) for topic, orders in spread for order in orders])
    for name, topics in demo_data("grades.json").items():
        given = [
            (topic, order.split(), *said)
            for topic, grades in topics.items()
            for order, said in grades.items()
        ]
        add_grades(db, add_member(db, name, [Role.JUDGE], Origin.MODEL), given)


def _add_run(db: Database) -> None:
    """The run is stored, not repeated: these are the orderings that were graded."""
    run = demo_data("run.json")
    outcomes = [
        Outcome(
            topic,
            method,
            tuple(made["order"].split()) or None,
            made["failure"],
            tuple(made["notes"]),
            *trace_from_json(made),
        )
        for method in run["methods"]
        for topic, made in demo_data(f"orderings/{method}.json").items()
    ]
    tables = {name: Table.from_json(table) for name, table in run["findings"].items()}
    plan = Plan(run["methods"], graded=GRADED)
    finish_run(db, start_run(db, plan), plan, outcomes, run["signature"], tables)


class Demo:
    """A throwaway copy of the bundled study."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="sentorder-", ignore_cleanup_errors=True)
        self._copies = itertools.count()
        self.reset()

    def reset(self) -> None:
        """Answers cannot be deleted, so it moves to a new copy; open pages still read the old."""
        self.current = build_demo(Path(self._folder.name) / f"demo-{next(self._copies)}.db")

    def close(self) -> None:
        self.current.study.close()
        self._folder.cleanup()
