"""A study with one of everything, and all that can be read of it as plain data.

`python -m tests.store.everything` stores today's format in `stored/`, unless it is there.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path

from sentorder.formats.io.files import File
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.questions import PAPERS_QUESTION
from sentorder.report.room.step import Offer
from sentorder.store.db.database import Database
from sentorder.store.db.migrations import FORMAT
from sentorder.store.kinds import GRADING, ORDERING, RANKING
from sentorder.store.material import material
from sentorder.store.measure_scores import import_scores, read_own_scores
from sentorder.store.people import accounts
from sentorder.store.people.exclusion import exclude
from sentorder.store.people.open_links import create_open_link, enter, list_open_links
from sentorder.store.people.protocol_changes import change_protocol
from sentorder.store.people.roles import Role
from sentorder.store.rooms.answers import RoomAnswer
from sentorder.store.rooms.steps import add_step
from sentorder.store.runs.outputs import import_orderings, traced_outcomes
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.store.work.exercises import Purpose, add_exercise
from sentorder.store.work.rounds import set_round_open
from sentorder.study.rooms import Rooms
from tests.builders import (
    corpus_of,
    give_consent,
    give_order,
    grade_all,
    member,
    next_task,
    open_round,
    random_topic,
    run,
    send,
    tell,
)

STORED = Path(__file__).with_name("stored")


def fill(study):
    """Returns the tokens: of the open link, the owner and a worker who has work left."""
    topics = [replace(random_topic(n, 4), title=f"洪水 '{n}' 🌊") for n in range(3)]
    import_topics(study, corpus_of(topics))
    ann = member(study, "Annabelle", "annotator")
    task = next_task(study, ann, ORDERING).task
    give_order(study, ann, task.texts, task)
    give_order(study, ann, task.texts[::-1], task)
    run(study, "random", "position", trials=["first-given"])
    own = f"topic,system,order\nt0,mine,{' '.join(topics[0].sentence_ids)}"
    import_orderings(study, File("own.csv", own.encode()))
    scores = "topic,system,fluency,困惑度\nt0,mine,0.1,\nt1,random,-2e-30,31.4159265358979"
    import_scores(study, read_own_scores(File("scores.csv", scores.encode())), ["困惑度"])
    set_round_open(study, 2, is_open=False)
    add_exercise(study, Purpose.PRACTICE, GRADING, "A.\nB.", grades=["perfect"])
    add_exercise(study, Purpose.CHECK, GRADING, "One.\nTwo.", grades=["poor"])
    link = create_open_link(study, [Role.JUDGE], 5, completion_code="C0DE")
    tokens = [link, accounts.owner_token(study), enter(study, link, "5f3a9c").token]
    grade_all(study, member(study, "Josephine", "judge"), lambda _: "poor")
    exclude(study, ["Josephine"], "always poor")
    accounts.revoke(study, ["Josephine"])
    worker = accounts.sign_in(study, tokens[-1])
    change_protocol(study, {"consent": "Fine.", "grading.guidelines": "Read slowly."})
    give_consent(study, worker, "Fine.")
    answers = [{"grade": "perfect"}, {"skip": "Damaged"}]
    answers += [
        {"grade": grade, "comment": "café", "gaps": [1]} for grade in ("poor", "perfect") * 2
    ]
    for answer in answers:
        send(study, worker, next_task(study, worker, GRADING).task, seconds=4.1, **answer)
    open_round(study, ["position"], close_others=False)  # which grades are carried into
    next_task(study, worker, GRADING)
    ranker, own = member(study, "Rae", "judge"), {"close_others": False, "references": False}
    open_round(study, ["random", "position"], rank=True, pilot=True, **own)
    give_consent(study, ranker, "Fine.")
    send(study, ranker, next_task(study, ranker, RANKING).task, ranks=[2, 1], comment="Near.")
    change_protocol(study, {"background": "Age? | under 30 | older\nJob?", "pay": "£12 an hour"})
    accounts.change_languages(study, [worker.name], ["en", "pt"])
    tell(study, worker, answers={"Age?": None, "Job?": "Bäcker"})
    open_round(study, [], question="Clear?", levels=["no", "yes: all of it"], spread=1, **own)
    rooms = Rooms(study)
    rooms.open()
    add_step(study, Offer("ordering", "t1", (), (), PAPERS_QUESTION), 0)
    answer = RoomAnswer(sender="ab" * 16, step=1, number=1, response=[3, 1, 0, 2])
    rooms.answer(rooms.current().code, answer).result()
    rooms.reveal(1)
    return tokens


def contents(study, tokens):
    whole = snapshot(study)
    work = next_task(study, accounts.sign_in(study, tokens[-1]), GRADING)
    parts = ("people", "references", "grades", "skips", "attempts", "consents", "exercises")
    found = {
        part: list(map(asdict, getattr(whole, part))) for part in (*parts, "rounds", "outputs")
    }
    found |= {
        "rankings": list(map(asdict, whole.answers[RANKING])),
        "background": list(map(asdict, whole.background)),
        "topics": list(map(json.loads, corpus_to_jsonl(whole.corpus).splitlines())),
        "protocol": whole.protocol.flat(),
        "findings": {name: table.to_json() for name, table in material(study).findings.items()},
        "measures": [
            [n, m.higher_is_better, m.resource] for n, m in material(study).measures.items()
        ],
        "traces": list(map(asdict, traced_outcomes(study, "t0"))),
        "open links": list(map(asdict, list_open_links(study))),
        "owner": accounts.sign_in(study, tokens[1]).name,
        "rooms": Rooms(study).table().fillna("").to_dict("records"),
        "uid": study.uid,
        "work": [work.done, work.total, [task.key for task in work.tasks]],
    }

    for row in found["skips"] + found["exercises"] + [a["exercise"] for a in found["attempts"]]:
        # The names under which the first stored study has these.
        row.update(
            role=row.pop("kind").role, **({"kind": row["purpose"]} if "purpose" in row else {})
        )

    def plain(value):
        return sorted(value) if isinstance(value, frozenset) else str(value)

    return json.loads(json.dumps(found, default=plain))


def store_todays_format():
    name = STORED / f"format-{FORMAT}"
    with tempfile.TemporaryDirectory() as folder, Database(f"{folder}/db", create=True) as study:
        tokens = fill(study)
        kept = {"tokens": tokens, "contents": contents(study, tokens)}
        with closing(sqlite3.connect(study.location)) as connection:
            dump = "\n".join(connection.iterdump())
    for ending, text in ((".sql", dump), (".json", json.dumps(kept, ensure_ascii=False))):
        with name.with_suffix(ending).open("x", encoding="utf-8") as file:
            print(text, file=file)


if __name__ == "__main__":
    store_todays_format()
