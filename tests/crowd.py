"""Judges who speak Streamlit's websocket as the Grade page does, with its outbox and resends."""

import asyncio
import json
import random
import secrets
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from sentorder.grades import GRADES
from sentorder.store.db import schema
from sentorder.store.people import accounts
from sentorder.store.people.roles import Role

FIRST_RESEND_SECONDS, LAST_RESEND_SECONDS = 2, 8


class Judge:
    """`saved` has each answer with a receipt; `waits`, the seconds from when each was due."""

    def __init__(self, port, cookie):
        self.port, self.cookie = port, cookie
        self.outbox, self.saved, self.due, self.waits, self.faults = {}, {}, {}, [], []
        self.desk, self.answered, self.sources = {"tasks": []}, set(), {}
        self.socket = self.trigger = None
        self.heard = asyncio.Event()

    async def stay_connected(self):
        address, headers = f"ws://127.0.0.1:{self.port}/_stcore/stream", {"Cookie": self.cookie}
        options = {"max_size": None, "ping_interval": None, "open_timeout": 60, "proxy": None}
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(address, additional_headers=headers, **options) as self.socket:
                    await self.socket.send(self.rerun().SerializeToString())
                    async for frame in self.socket:
                        self.receive(ForwardMsg.FromString(frame))
            self.trigger = None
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
            await self.send()
            due += seconds

    async def resend(self):
        wait = FIRST_RESEND_SECONDS
        while True:
            awaited = set(self.outbox)
            await asyncio.sleep(wait)
            late = awaited & self.outbox.keys()
            wait = min(2 * wait, LAST_RESEND_SECONDS) if late else FIRST_RESEND_SECONDS
            if late or self.desk.get("trouble"):
                await self.send()

    def next_task(self):
        return next((t["key"] for t in self.desk["tasks"] if t["key"] not in self.answered), None)

    def rerun(self):
        message = BackMsg()
        message.rerun_script.page_name = "grade"
        return message

    async def send(self):
        if not self.trigger:
            return
        message = self.rerun()
        sent = {"answers": list(self.outbox.values()), "have": list(self.sources)[-8:]}
        message.rerun_script.fragment_id = self.fragment
        message.rerun_script.page_script_hash = self.page
        message.rerun_script.widget_states.widgets.add(
            id=self.trigger, json_trigger_value=json.dumps([{"event": "message", "value": sent}])
        )
        with suppress(WebSocketException):
            await self.socket.send(message.SerializeToString())

    def receive(self, message):
        element = message.delta.new_element
        if message.HasField("navigation"):
            self.page = message.navigation.page_script_hash
        if element.HasField("exception"):
            self.faults.append("the page crashed")
        if not element.HasField("bidi_component"):
            return
        self.trigger = f"$$STREAMLIT_INTERNAL_KEY_{element.bidi_component.id}__events"
        self.fragment = message.delta.fragment_id
        (self.desk,) = json.loads(element.bidi_component.json)
        self.heard.set()
        self.sources |= dict.fromkeys(self.desk["sources"])
        if self.desk["trouble"]:
            self.faults.append("the study could not store an answer")
        for key in self.outbox.keys() & self.desk["receipts"].keys():
            if refusal := self.desk["receipts"][key]:
                self.faults.append(refusal)
            self.saved[key] = self.outbox.pop(key)
            self.waits.append(time.monotonic() - self.due.pop(key))


class Crowd:
    """People are dealt to the servers' ports in turn."""

    def __init__(self, study, size, *ports):
        names = [f"Judge {secrets.token_hex(4)}" for _ in range(size)]
        tokens = accounts.invite(study, names, [Role.JUDGE]).values()
        self.study = study
        self.judges = [
            Judge(ports[number % len(ports)], f"sentorder-{study.uid}={token}")
            for number, token in enumerate(tokens)
        ]

    @asynccontextmanager
    async def answering(self, every):
        """All arrive at once, and answer until the block ends; then their outboxes empty."""
        began = time.monotonic()
        present = [asyncio.create_task(j.stay_connected()) for j in self.judges]
        present += [asyncio.create_task(j.resend()) for j in self.judges]
        working = []
        try:
            await until(lambda: all(judge.trigger for judge in self.judges))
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
