"""A study with one of everything, and all that can be read of it as plain data.

`python -m tests.store.everything` stores today's format in `stored/`, unless it is there.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path

from sentorder.experiment.plan import Plan
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.store.db.database import Study
from sentorder.store.db.migrations import known_formats
from sentorder.store.people import accounts
from sentorder.store.people.exclusion import exclude
from sentorder.store.people.open_links import create_open_link, enter, list_open_links
from sentorder.store.people.protocol import give_consent
from sentorder.store.people.protocol_changes import change_protocol
from sentorder.store.people.roles import OPERATOR, Role
from sentorder.store.runs.outputs import import_orderings, traced_outcomes
from sentorder.store.runs.running import execute_run, start_run
from sentorder.store.snapshot import snapshot
from sentorder.store.topics import import_topics
from sentorder.store.work.exercises import Kind, add_exercise
from sentorder.store.work.rounds import open_round, set_round_open
from sentorder.store.work.tasks import next_task
from tests.builders import corpus_of, give_order, grade_all, member, random_topic, send

STORED = Path(__file__).with_name("stored")


def fill(study):
    """Returns the tokens: of the open link, the owner and a worker who has work left."""
    topics = [replace(random_topic(n, 4), title=f"洪水 '{n}' 🌊") for n in range(3)]
    import_topics(study, OPERATOR, {"file": corpus_of(topics)})
    ann = member(study, "Annabelle", "annotator")
    task = next_task(study, ann, Role.ANNOTATOR).task
    give_order(study, ann, task.texts, task)
    give_order(study, ann, task.texts[::-1], task)
    plan = Plan(["random", "position"], trials=["first-given"])
    execute_run(study, start_run(study, OPERATOR, plan))
    own = f"topic,system,order\nt0,mine,{' '.join(topics[0].sentence_ids)}"
    import_orderings(study, OPERATOR, {"own.csv": own.encode()})
    set_round_open(study, OPERATOR, 2, is_open=False)
    add_exercise(study, OPERATOR, Kind.PRACTICE, Role.JUDGE, "A.\nB.", grades=["perfect"])
    add_exercise(study, OPERATOR, Kind.CHECK, Role.JUDGE, "One.\nTwo.", grades=["poor"])
    link = create_open_link(study, OPERATOR, [Role.JUDGE], 5, completion_code="C0DE")
    tokens = [link, accounts.owner_token(study), enter(study, link, "5f3a9c").token]
    grade_all(study, member(study, "Josephine", "judge"), lambda _: "poor")
    exclude(study, OPERATOR, ["Josephine"], "always poor")
    accounts.revoke(study, OPERATOR, ["Josephine"])
    worker = accounts.sign_in(study, tokens[-1])
    change_protocol(study, OPERATOR, {"consent": "Fine.", "grading.guidelines": "Read slowly."})
    give_consent(study, worker, Role.JUDGE, "Fine.")
    answers = [{"grade": "perfect"}, {"skip": "Damaged"}]
    answers += [
        {"grade": grade, "comment": "café", "gaps": [1]} for grade in ("poor", "perfect") * 2
    ]
    for answer in answers:
        send(study, worker, next_task(study, worker, Role.JUDGE).task, seconds=4.1, **answer)
    open_round(study, OPERATOR, ["position"], close_others=False)  # which grades are carried into
    next_task(study, worker, Role.JUDGE)
    return tokens


def contents(study, tokens):
    whole = snapshot(study, OPERATOR)
    work = next_task(study, accounts.sign_in(study, tokens[-1]), Role.JUDGE)
    parts = ("people", "references", "grades", "skips", "attempts", "consents", "exercises")
    found = {
        part: list(map(asdict, getattr(whole, part))) for part in (*parts, "rounds", "outputs")
    }
    found |= {
        "topics": list(map(json.loads, corpus_to_jsonl(whole.corpus).splitlines())),
        "protocol": whole.protocol.flat(),
        "findings": {name: table.to_json() for name, table in whole.findings.items()},
        "traces": list(map(asdict, traced_outcomes(study, OPERATOR, "t0"))),
        "open links": list(map(asdict, list_open_links(study, OPERATOR))),
        "owner": accounts.sign_in(study, tokens[1]).name,
        "uid": study.uid,
        "work": [work.done, work.total, [task.key for task in work.tasks]],
    }

    def plain(value):
        return sorted(value) if isinstance(value, frozenset) else str(value)

    return json.loads(json.dumps(found, default=plain))


def store_todays_format():
    name = STORED / f"format-{known_formats()[0]}"
    with tempfile.TemporaryDirectory() as folder, Study(f"{folder}/db", create=True) as study:
        tokens = fill(study)
        kept = {"tokens": tokens, "contents": contents(study, tokens)}
        with closing(sqlite3.connect(study.location)) as connection:
            dump = "\n".join(connection.iterdump())
    for ending, text in ((".sql", dump), (".json", json.dumps(kept, ensure_ascii=False))):
        with name.with_suffix(ending).open("x", encoding="utf-8") as file:
            print(text, file=file)


if __name__ == "__main__":
    store_todays_format()
