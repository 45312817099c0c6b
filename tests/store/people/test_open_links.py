from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from sentorder.errors import InputError, NotAllowed
from sentorder.store.kinds import GRADING, ORDERING
from sentorder.store.people import accounts, open_links
from sentorder.store.people.exclusion import exclude
from sentorder.store.people.open_links import change_open_link, create_open_link, list_open_links
from sentorder.store.people.roles import Role
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.study.fieldwork import all_fieldwork
from sentorder.topic import Corpus
from tests.builders import (
    earlier_task,
    every_row,
    give_order,
    grade_all,
    member,
    next_task,
    random_topic,
    run,
    send,
    stored,
)


def enter(*arguments, **named):
    return open_links.enter(*arguments, **named).token


def test_the_cap_holds_when_a_room_scans_at_once(study):
    member(study, "Guest 2", "judge")
    link = create_open_link(study, [Role.JUDGE], 3)
    assert link not in str(every_row(study))

    def scan(_):
        with suppress(NotAllowed):
            return accounts.sign_in(study, enter(study, link)).name
        return "refused"

    with ThreadPoolExecutor(8) as pool:
        assert (
            sorted(pool.map(scan, range(8))) == ["Guest 1", "Guest 3", "Guest 4"] + ["refused"] * 5
        )
    change_open_link(study, 1, cap=4)
    assert (scan(0), list_open_links(study)[0].joined) == ("Guest 5", 4)


def test_those_who_joined_resume_also_when_the_link_is_closed(study):
    link = create_open_link(study, [Role.JUDGE], 5)
    guest, worker = enter(study, link), enter(study, link, "5f3a")
    change_open_link(study, 1, is_open=False)
    assert enter(study, link, cookie=guest) == guest
    again = accounts.sign_in(study, enter(study, link, "5f3a", cookie=guest))
    assert (again.id, again.worker_id) == (accounts.sign_in(study, worker).id, "5f3a")
    with pytest.raises(NotAllowed, match="no more people"):
        enter(study, link, "other")


def test_the_revoked_and_the_owner_do_not_come_in_as_someone_new(study):
    link = create_open_link(study, [Role.JUDGE], 5)
    guest, _ = enter(study, link), enter(study, link, "5f3a")
    accounts.revoke(study, ["Guest 1", "Worker 1"])
    for worker, cookie, says in [
        ("", guest, "ended your access"),
        ("5f3a", "", "ended your access"),
        ("", accounts.owner_token(study), "private window"),
        ("preview", accounts.owner_token(study), "private window"),
    ]:
        with pytest.raises(NotAllowed, match=says):
            enter(study, link, worker, cookie)
    assert list_open_links(study)[0].joined == 2


@pytest.mark.parametrize("worker", ["", "{{%PROLIFIC_PID%}}", "x" * 65])
def test_a_prolific_link_needs_the_id(study, worker):
    link = create_open_link(study, [Role.JUDGE], 5, for_prolific=True, completion_code="C")
    with pytest.raises(NotAllowed, match="Prolific ID"):
        enter(study, link, worker)


def test_the_code_comes_only_after_all_of_ones_work(study):
    both = [Role.ANNOTATOR, Role.JUDGE]
    link = create_open_link(study, both, 5, completion_code="C0DE")
    guest = accounts.sign_in(study, enter(study, link))

    def codes():
        return [next_task(study, guest, kind).completion_code for kind in (ORDERING, GRADING)]

    assert codes() == ["", ""]  # there is nothing to do yet
    import_topics(study, Corpus((random_topic(0, 12),)))
    run(study, "chronological")
    give_order(study, guest, next_task(study, guest, ORDERING).task.texts)
    assert (codes(), next_task(study, guest, ORDERING).next_kind) == (["", ""], GRADING)
    grade_all(study, guest, lambda _: "poor")
    assert codes() == ["C0DE", "C0DE"]


@pytest.mark.parametrize(
    ("roles", "cap", "options", "says"),
    [
        ([Role.JUDGE], 0, {}, "cap"),
        ([Role.JUDGE], 5, {"for_prolific": True}, "completion code"),
        ([Role.JUDGE], 5, {"completion_code": "a&b=c"}, "completion code"),
    ],
)
def test_a_wrong_link_is_not_made(study, roles, cap, options, says):
    with pytest.raises(InputError, match=says):
        create_open_link(study, roles, cap, **options)


@pytest.mark.parametrize("worker", ["", "5f3a"])
def test_a_second_link_adds_its_role_and_has_its_own_code(study, worker):
    import_topics(study, Corpus((random_topic(0, 12),)))
    first, second, third = (
        create_open_link(study, [role], 1, completion_code=code)
        for role, code in [(Role.ANNOTATOR, "ONE"), (Role.JUDGE, "TWO"), (Role.JUDGE, "THREE")]
    )
    cookie = enter(study, first, worker)
    guest = accounts.sign_in(study, cookie)
    give_order(study, guest, next_task(study, guest, ORDERING).task.texts)
    run(study, "chronological")
    again = accounts.sign_in(study, enter(study, second, worker, cookie))
    assert (again.id, again.roles) == (guest.id, {Role.ANNOTATOR, Role.JUDGE})
    assert next_task(study, again, ORDERING).completion_code == "ONE"
    grade_all(study, again, lambda _: "poor")
    assert next_task(study, again, GRADING).completion_code == "TWO"
    enter(study, third, worker, cookie)
    assert next_task(study, again, GRADING).completion_code == ""  # nothing was done for it
    enter(study, second, worker, cookie)
    assert next_task(study, again, GRADING).completion_code == "TWO"
    assert [link.joined for link in list_open_links(study)] == [1, 1, 1]


@pytest.fixture
def arrive(study):
    """A worker, in a new browser, at a Prolific study of three texts and one place."""
    import_topics(study, Corpus(tuple(map(random_topic, range(3)))))
    run(study, "random")
    link = create_open_link(study, [Role.JUDGE], 1, for_prolific=True, completion_code="C0DE")
    return lambda worker: accounts.sign_in(study, enter(study, link, worker))


def flags(study):
    return [conduct.flags for conduct in all_fieldwork(snapshot(study))[1].people().values()]


def test_a_workers_id_lets_a_browser_finish_but_not_see_or_change_what_another_did(study, arrive):
    first, second = arrive("5f3a"), arrive("5f3a")
    send(study, first, task := next_task(study, first, GRADING).task, grade="poor", comment="Mine")
    assert next_task(study, second, GRADING).earlier == ()
    assert earlier_task(study, second, GRADING, task.key) is None
    for answer in ({"grade": "perfect"}, {"grade": "poor", "comment": "Mine"}, {"skip": "No"}):
        with pytest.raises(InputError, match="answered in another browser"):
            send(study, second, task, **answer)
    assert len(grade_all(study, second, lambda _: "acceptable")) == 2
    assert next_task(study, second, GRADING).completion_code == "C0DE"
    assert [key for key, _ in next_task(study, first, GRADING).earlier] == [task.key]
    assert earlier_task(study, first, GRADING, task.key).answer["comment"] == "Mine"
    assert [a.grade for a in stored(study, "grades")] == ["poor", "acceptable", "acceptable"]
    assert flags(study) == [("used 2 browsers",)]


def test_prolifics_replacements_get_in_until_enough_have_finished(study, arrive):
    gave_up = arrive("a")
    send(study, gave_up, next_task(study, gave_up, GRADING).task, grade="poor")
    grade_all(study, arrive("b"), lambda _: "poor")
    with pytest.raises(NotAllowed, match=r"is full.*return your submission"):
        arrive("c")
    exclude(study, ["Worker 2"], "rejected on Prolific")
    for worker in "cdefghij":
        assert arrive(worker)
    with pytest.raises(NotAllowed, match="is full"):
        arrive("eleventh")


def test_skipping_everything_earns_a_flag_and_no_code(study, arrive):
    worker = arrive("a")
    while (work := next_task(study, worker, GRADING)).task:
        send(study, worker, task := work.task, skip="The text is damaged")
    assert (work.completion_code, flags(study)) == ("", [("skipped most",)])
    assert (list_open_links(study)[0].finished, work.only_skipped) == (0, True)
    send(study, worker, task, grade="poor")
    assert next_task(study, worker, GRADING).completion_code == "C0DE"
