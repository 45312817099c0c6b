"""Small topics and studies for tests."""

import random
import secrets
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from types import SimpleNamespace

from sentorder.errors import InputError
from sentorder.experiment.plan import Plan
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.report.results import Results
from sentorder.report.selection import Selection
from sentorder.store.db import schema
from sentorder.store.kinds import GRADING, ORDERING
from sentorder.store.material import material
from sentorder.store.people import accounts, entrance, protocol
from sentorder.store.people.background import background_questions
from sentorder.store.people.roles import INVITABLE
from sentorder.store.runs.running import execute_run, start_run
from sentorder.store.snapshot import snapshot
from sentorder.store.work import answers, tasks
from sentorder.store.work.allocation import Allocation
from sentorder.study import Message, Study
from sentorder.study.answer_files import answer_files
from sentorder.study.report_contents import study_report
from sentorder.text.analysis import Analysis
from sentorder.topic import Corpus, Document, Reference, Sentence, Topic

WORDS = [
    "river", "flood", "bridge", "mayor", "crew", "storm", "road", "school", "harbour", "vote",
    "farm", "train", "doctor", "market", "forest", "engine", "island", "letter", "garden",
    "castle", "tunnel", "museum", "village", "wagon",
]  # fmt: skip


def document(name, when, *sentences):
    return Document(name, date.fromisoformat(when) if isinstance(when, str) else when, sentences)


def extract(documents, *picks, **details):
    """Picks such as "A0" name a document and an index, and serve as the sentence ids."""
    texts = {d.id: d.sentences for d in documents}
    sentences = [Sentence(p, texts[p[0]][int(p[1:])], p[0], int(p[1:])) for p in picks]
    return Topic(details.pop("id", "topic"), sentences, documents, **details)


def bare(*texts, **details):
    sentences = [Sentence(f"s{n}", text) for n, text in enumerate(texts, 1)]
    return Topic(details.pop("id", "topic"), sentences, **details)


def numbered(topic):
    """The analysis, and a function from "A0 B1" to its sentence numbers."""
    analysis = Analysis(topic)
    numbers = {sentence.id: n for n, sentence in enumerate(analysis.sentences)}
    return analysis, lambda ids: tuple(numbers[i] for i in ids.split())


def random_topic(seed, size=6, **details):
    """Three articles of word salad on consecutive days; sorted ids are chronological."""
    rng = random.Random(seed)
    documents = [
        document(
            name,
            date(2031, 3, 1) + timedelta(day),
            *(" ".join(rng.sample(WORDS, 4)).capitalize() + "." for _ in range(8)),
        )
        for day, name in enumerate("ABC")
    ]
    picks = rng.sample([f"{name}{line}" for name in "ABC" for line in range(8)], size)
    return extract(documents, *picks, **{"id": f"t{seed}", **details})


def corpus_of(topics, reverse=False):
    """With one chronological reference each."""
    return Corpus(
        tuple(topics),
        {t.id: (Reference("r1", tuple(sorted(t.sentence_ids, reverse=reverse))),) for t in topics},
    )


def write_corpus(path, corpus):
    path.write_text(corpus_to_jsonl(corpus), encoding="utf-8")
    return path


def member(study, name, role):
    return accounts.sign_in(study, accounts.invite(study, [name], INVITABLE[role])[name])


def join_link(address, token):
    return f"{address}/join/{token}"


def run(study, *methods, seed=0, **plan):
    plan = Plan(methods, seed, **plan)
    return execute_run(study, start_run(study, plan), plan).outcomes


def open_round(study, systems, close_others=True, **terms):
    return Study(study).open_round(list(systems), close_others=close_others, **terms)


@contextmanager
def _share(study, person, kind):
    """As `Exchange` does it, for someone whose token the test has not kept."""
    with study.writing() as connection:
        connection.exec_driver_sql(study.backend.begin_lookups)
        (found,) = accounts.find_people(connection, schema.people.c.id == person.id)
        person = replace(found, browser=person.browser)
        yield connection, Allocation(connection, person, kind, protocol.stored_protocol(connection))


def next_task(study, person, kind):
    with _share(study, person, kind) as (connection, share):
        return tasks.workload(study, connection, share)


def earlier_task(study, person, kind, key):
    with _share(study, person, kind) as (connection, share):
        return tasks.earlier_task(study, connection, share, key)


def give_consent(study, person, text):
    with _share(study, person, GRADING) as (connection, share):
        protocol.give_consent(connection, person, share.protocol, text)


def tell(study, person, languages=None, answers=None):
    """At the entrance. `answers` go by the questions' wording."""
    with _share(study, person, GRADING) as (connection, share):
        keys = {q.wording: q.key for q in background_questions(share.protocol.background)}
        answers = {keys[wording]: text for wording, text in (answers or {}).items()}
        told = entrance.Told(languages=languages or {}, answers=answers)
        entrance.take_down(connection, share.person, share.protocol, told)


def submit(study, person, sent):
    with study.writing() as connection:
        receipt = answers.submit(connection, person, sent)
    if receipt.refusal:
        raise InputError(receipt.refusal)
    return receipt


def exchange(participant, kind, *answers, **fields):
    message = Message(study="", person=participant.person.id, answers=list(answers), **fields)
    return participant.exchange(kind, message).result()


def send(study, person, task, **fields):
    answer = {"key": secrets.token_hex(8), "task": task.key, **fields}
    submit(study, person, answer)
    return answer


def give_order(study, person, texts, task=None):
    task = task or next_task(study, person, ORDERING).task
    return send(study, person, task, order=[task.texts.index(text) for text in texts])


def grade_all(study, judge, choose):
    """Returns the texts of each task, in the sequence shown."""
    seen = []
    while task := next_task(study, judge, GRADING).task:
        seen.append(task.texts)
        send(study, judge, task, grade=choose(task.texts))
    return seen


def results_of(study, **chosen):
    return Results(material(study), Selection(**chosen))


def report_of(study, **chosen):
    return study_report(snapshot(study), results_of(study, **chosen))


def exported_answers(study):
    return answer_files(snapshot(study), results_of(study))


def stored(study, kind="references"):
    return list(getattr(snapshot(study), kind))


def every_row(study):
    with study.reading() as connection:
        return {
            name: [
                SimpleNamespace(**row)
                for row in connection.execute(
                    table.select().order_by(*table.primary_key)
                ).mappings()
            ]
            for name, table in schema.metadata.tables.items()
        }
