"""The desk's invariant, under seeded keys, taps, outages, wrong clocks and a second device."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle, islice, permutations
from pathlib import Path

import pandas as pd
import pytest
from scipy.stats import rankdata

from sentorder.server.desk_replies import reply_body
from sentorder.store.db import schema
from sentorder.store.topic_import import import_topics
from sentorder.store.work import answers, exchange
from sentorder.study import GRADING, ORDERING, RANKING, Message, Study
from sentorder.topic import Corpus
from sentorder.ui.widgets.markup import ASSETS
from tests.builders import earlier_task, random_topic, run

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


def open_rankings(owner):
    """Of two to five texts, as some systems agree."""
    systems, rows = "abcde", []
    for number, topic in enumerate(owner.corpus().topics):
        orders = cycle(islice(permutations(topic.sentence_ids), (2, 3, 2, 5, 4)[number % 5]))
        rows += [(topic.id, system, " ".join(next(orders))) for system in systems]
    owner.add_orderings(pd.DataFrame(rows, columns=["topic", "system", "order"]), open_round=False)
    owner.open_round(list(systems), references=False, rank=True)


@pytest.mark.parametrize("kind", [GRADING, ORDERING, RANKING], ids=str)
def test_what_is_stored_is_what_was_last_meant(kind, study, assets, visit, monkeypatch):
    import_topics(study, Corpus(tuple(random_topic(n, 4) for n in range(12))))
    owner, page = Study(study), visit(assets)
    open_rankings(owner) if kind is RANKING else run(study, "random")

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
        data |= {"lists_earlier": kind.rearranges}
        began = (schema.now() - answers.EPOCH) / answers.MILLISECOND
        given = {
            "seed": seed,
            "steps": STEPS,
            "page": kind.page.lower(),
            "data": data,
            "now": began,
        }
        meant += page.evaluate("given => simulate(given)", given).values()

    rows = owner.snapshot().answers[kind]
    texts = {topic.id: topic.texts for topic in owner.corpus().topics}

    def as_meant(row):
        if kind is RANKING:
            return [rankdata([place for _, place in row.scores], "dense").tolist(), row.comment]
        if kind is ORDERING:
            return texts[row.topic](row.order)
        return [row.grade, row.comment, list(row.gaps)]

    counting = [as_meant(row) for row in rows if row.current]
    assert sorted(map(json.dumps, counting)) == sorted(map(json.dumps, meant))
    assert len(rows) > len(meant) > 3 * len(SEEDS)


def test_no_key_contradicts_a_levels_label(assets, visit):
    scales = {
        "bad,fair,good": "1,2,3",
        "bad,2,good": "1,2,3",
        "wrong,50% right,right": "1,2,3",
        "0 errors,1 error,2 errors": "0,1,2",
        "−1,0,+1": "-1,0,1",
        "0,50,100": "0,50,100",
        "none,1,2,many": ",1,2,",
        "1,5,10": ",5,10",
    }
    keys = """async (scales) => {
        const { levelKeys } = await import("/desk/question.js");
        return scales.map((scale) => String(levelKeys(scale.split(",").map((label) => [label]))));
    }"""
    assert visit(assets).evaluate(keys, list(scales)) == list(scales.values())
