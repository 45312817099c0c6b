"""The desk's invariant, under seeded keys, taps, outages, wrong clocks and a second device."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from sentorder.grades import GRADES
from sentorder.server.desk_replies import reply_body
from sentorder.store.db import schema
from sentorder.store.topic_import import import_topics
from sentorder.store.work import answers, exchange
from sentorder.study import GRADING, ORDERING, Message, Study
from sentorder.topic import Corpus
from sentorder.ui.widgets.markup import ASSETS
from tests.builders import earlier_task, random_topic, run, stored

SEEDS, STEPS = range(1, 7), 100


class Assets(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def assets():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Assets, directory=ASSETS)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.mark.parametrize("kind", [GRADING, ORDERING], ids=str)
def test_what_is_stored_is_what_was_last_meant(kind, study, assets, visit, monkeypatch):
    import_topics(study, Corpus(tuple(random_topic(n, 4) for n in range(12))))
    run(study, "random")
    owner, page = Study(study), visit(assets)

    def serve(body, now):
        for module in (answers, exchange):
            monkeypatch.setattr(module, "now", lambda: answers.EPOCH + now * answers.MILLISECOND)
        message = Message.model_validate_json(body)
        reply = participant.exchange(kind, message).result()
        assert not any(receipt.refusal for receipt in reply.receipts)
        keys = {answer["task"] for answer in message.answers}
        tasks = [earlier_task(study, participant.person, kind, key) for key in keys]
        return {
            "reply": reply_body(reply, kind, message.have, gzipped=False).decode(),
            "stored": {
                task.key: [task.texts[number] for number in task.answer["order"]]
                if kind.rearranges
                else list(task.answer.values())
                for task in tasks
            },
        }

    page.expose_function("serve", serve)
    page.add_script_tag(path=Path(__file__).with_name("desk_simulation.js"))
    meant = []
    for seed in SEEDS:
        participant = owner.sign_in(owner.invite(f"Seed {seed}", kind.role.value)[-32:])
        data = {"study": study.uid, "person": participant.person.id, "kind": kind.name}
        data |= {"lists_earlier": kind.rearranges, "grades": [[g, "", ""] for g in GRADES]}
        began = (schema.now() - answers.EPOCH) / answers.MILLISECOND
        given = {
            "seed": seed,
            "steps": STEPS,
            "page": kind.page.lower(),
            "data": data,
            "now": began,
        }
        meant += page.evaluate("given => simulate(given)", given).values()

    rows = stored(study, "references" if kind.rearranges else "grades")
    texts = {topic.id: topic.texts for topic in owner.corpus().topics}
    counting = [
        texts[row.topic](row.order) if kind.rearranges else [row.grade, row.comment, list(row.gaps)]
        for row in rows
        if row.current
    ]
    assert sorted(map(json.dumps, counting)) == sorted(map(json.dumps, meant))
    assert len(rows) > len(meant) > 3 * len(SEEDS)
