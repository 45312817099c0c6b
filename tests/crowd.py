"""Judges who call the desk's route as the Grade page does, with its outbox and its pauses."""

import asyncio
import gzip
import json
import random
import secrets
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress

from streamlit.proto.BackMsg_pb2 import BackMsg
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from sentorder.grades import GRADES
from sentorder.store.db import schema
from sentorder.store.people import accounts
from sentorder.store.people.roles import Role

PATIENCE_SECONDS = LONGEST_PAUSE_SECONDS = 8


class Judge:
    """`saved` has each answer with a receipt; `waits`, the seconds from when each was due."""

    def __init__(self, port, study, token):
        self.port, self.cookie = port, f"sentorder-{study.uid}={token}"
        self.who = {"study": study.uid, "person": accounts.sign_in(study, token).id}
        self.outbox, self.saved, self.due, self.waits, self.faults = {}, {}, {}, [], []
        self.tasks, self.answered, self.sources, self.told_busy = None, set(), {}, 0
        self.heard, self.wanted, self.streams = asyncio.Event(), asyncio.Event(), None

    async def stay_connected(self):
        """The page itself is Streamlit's, drawn once, and its websocket stays open."""
        address, headers = f"ws://127.0.0.1:{self.port}/_stcore/stream", {"Cookie": self.cookie}
        options = {"max_size": None, "ping_interval": None, "open_timeout": 60, "proxy": None}
        (first := BackMsg()).rerun_script.page_name = "grade"
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(address, additional_headers=headers, **options) as socket:
                    if not self.tasks:
                        await socket.send(first.SerializeToString())
                    async for frame in socket:
                        if b"sentorder_grade" in frame:
                            self.wanted.set()
            await asyncio.sleep(0.5 + random.random())

    async def answer_every(self, seconds):
        """By the clock, so that a slow server is asked no less."""
        due = time.monotonic() + random.uniform(0, seconds)
        while True:
            await asyncio.sleep(due - time.monotonic())
            while not (task := self.next_task()):
                self.heard.clear()
                await self.heard.wait()
            key, grade = secrets.token_hex(16), random.choice(list(GRADES))
            self.outbox[key] = {"key": key, "task": task, "grade": grade, "seconds": seconds}
            self.due[key] = due
            self.answered.add(task)
            self.wanted.set()
            due += seconds

    def next_task(self):
        return next((task for task in self.tasks if task not in self.answered), None)

    async def keep_calling(self):
        failures = 0
        while await self.wanted.wait():
            self.wanted.clear()
            answers, have = list(self.outbox.values()), list(self.sources)[-8:]
            shown = self.next_task() if self.tasks else None
            reply = await self.post(self.who | {"answers": answers, "have": have, "open": shown})
            if isinstance(reply, list) and "work" in reply[-1]:
                failures = 0
                self.receive(answers, reply[-1], reply[:-1])
                continue
            if reply == {"fault": "busy"}:
                self.told_busy += 1
            elif reply:
                self.faults.append(str(reply))
            failures += 1
            pause = min(2**failures / 2, LONGEST_PAUSE_SECONDS)
            await asyncio.sleep(pause * random.uniform(0.5, 1))
            self.wanted.set()

    async def post(self, message):
        """Plain HTTP/1.1 with keep-alive, as a client library would cost more than the server."""
        body = json.dumps(message)
        request = (
            f"POST /desk/grading HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Origin: http://127.0.0.1:{self.port}\r\nCookie: {self.cookie}\r\n"
            "Accept-Encoding: gzip\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        )
        for is_reused in [True] * bool(self.streams) + [False]:  # a browser retries on a stale one
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    if not is_reused:
                        self.streams = await asyncio.open_connection("127.0.0.1", self.port)
                    reader, writer = self.streams
                    writer.write(request.encode())
                    head = (await reader.readuntil(b"\r\n\r\n")).lower()
                    data = await reader.readexactly(
                        int(head.split(b"content-length:")[1].split()[0])
                    )
                return json.loads(gzip.decompress(data) if b"encoding: gzip" in head else data)
            except (OSError, EOFError) as error:
                self.hang_up()
                if isinstance(error, TimeoutError):
                    break
        return {}

    def hang_up(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None

    def receive(self, answers, reply, sources):
        self.tasks = [task["key"] for task in reply["work"]["tasks"]]
        self.sources |= dict.fromkeys(key for key, _ in sources)
        self.heard.set()
        for answer, receipt in zip(answers, reply["receipts"], strict=True):
            if receipt["refusal"]:
                self.faults.append(receipt["refusal"])
            self.saved[answer["key"]] = self.outbox.pop(answer["key"])
            self.waits.append(time.monotonic() - self.due.pop(answer["key"]))


class Crowd:
    """People are dealt to the servers' ports in turn."""

    def __init__(self, study, size, *ports):
        names = [f"Judge {secrets.token_hex(4)}" for _ in range(size)]
        tokens = accounts.invite(study, names, [Role.JUDGE]).values()
        self.study = study
        self.judges = [
            Judge(ports[number % len(ports)], study, token) for number, token in enumerate(tokens)
        ]

    @asynccontextmanager
    async def answering(self, every):
        """All arrive at once, and answer until the block ends; then their outboxes empty."""
        began = time.monotonic()
        present = [asyncio.create_task(j.stay_connected()) for j in self.judges]
        present += [asyncio.create_task(j.keep_calling()) for j in self.judges]
        working = []
        try:
            await until(lambda: all(judge.tasks is not None for judge in self.judges))
            self.seconds_to_arrive = time.monotonic() - began
            working = [asyncio.create_task(judge.answer_every(every)) for judge in self.judges]
            yield self
            for task in working:
                task.cancel()
            await until(lambda: not any(judge.outbox for judge in self.judges))
        finally:
            for task in present + working:
                task.cancel()
            ends = await asyncio.gather(*present, *working, return_exceptions=True)
            for judge in self.judges:
                judge.hang_up()
        assert not [end for end in ends if isinstance(end, Exception)]

    @property
    def saved(self):
        return {key: answer for judge in self.judges for key, answer in judge.saved.items()}

    @property
    def faults(self):
        return Counter(fault for judge in self.judges for fault in judge.faults)

    def take_waits(self):
        """Those since this was last called."""
        waits = [wait for judge in self.judges for wait in judge.waits]
        for judge in self.judges:
            judge.waits.clear()
        return waits

    def rows(self):
        """The stored grades of these judges' tasks, each as (key, task, grade)."""
        query = schema.grades.select().add_columns(schema.tasks.c.key.label("task"))
        answered = {task for judge in self.judges for task in judge.answered}
        with self.study.reading() as connection:
            found = connection.execute(query.join(schema.tasks))
            return sorted((row.key, row.task, row.grade) for row in found if row.task in answered)

    def acknowledged(self):
        return sorted((key, answer["task"], answer["grade"]) for key, answer in self.saved.items())


async def until(condition, seconds=180):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.05)
