"""All that pages and commands know of a study: its two handles, and the records that they give."""

from sentorder.store.bundle import opened_bundle
from sentorder.store.db.backup import back_up
from sentorder.store.kinds import (
    GRADING,
    ORDERING,
    RANKING,
    TASK_KINDS,
    TaskKind,
    kind_of,
    kinds_for,
)
from sentorder.store.kinds.base import LONGEST_COMMENT
from sentorder.store.measure_scores import OwnMeasure, read_own_scores
from sentorder.store.overview import Overview
from sentorder.store.people.entrance import Entrance
from sentorder.store.people.open_links import RETURN_IT, OpenLink
from sentorder.store.people.roles import INVITABLE, Origin, Person, Role
from sentorder.store.rooms.answers import MOST_SENDERS, Fate, RoomAnswer
from sentorder.store.rooms.steps import OpenRoom
from sentorder.store.runs.state import Run, Status
from sentorder.store.snapshot import Snapshot
from sentorder.store.work.allocation import Tally
from sentorder.store.work.exchange import Message, OtherPerson, Reply
from sentorder.store.work.exercises import Exercise, Purpose
from sentorder.store.work.rounds import Round
from sentorder.store.work.tasks import Sources, Task, Workload
from sentorder.study.datasheet import datasheet_blocks
from sentorder.study.export import EXPORTED, bundle_among
from sentorder.study.fieldwork import Conduct, Fieldwork, Reception
from sentorder.study.method import method_prose
from sentorder.study.owner import WORKER_PARAMETER, Study
from sentorder.study.participant import Participant
from sentorder.study.report_contents import study_report

__all__ = [
    "EXPORTED", "GRADING", "INVITABLE", "LONGEST_COMMENT", "MOST_SENDERS", "ORDERING", "RANKING",
    "RETURN_IT", "TASK_KINDS", "WORKER_PARAMETER", "Conduct", "Entrance", "Exercise", "Fate",
    "Fieldwork", "Message", "OpenLink", "OpenRoom", "Origin", "OtherPerson", "Overview",
    "OwnMeasure", "Participant", "Person", "Purpose", "Reception", "Reply", "Role", "RoomAnswer",
    "Round", "Run", "Snapshot", "Sources", "Status", "Study", "Tally", "Task", "TaskKind",
    "Workload", "back_up", "bundle_among", "datasheet_blocks", "kind_of", "kinds_for",
    "method_prose", "opened_bundle", "read_own_scores", "study_report",
]  # fmt: skip
