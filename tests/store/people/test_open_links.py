from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from sentorder.errors import InputError, NotAllowed
from sentorder.store.kinds import GRADING, ORDERING
from sentorder.store.people import accounts, open_links
from sentorder.store.people.open_links import change_open_link, create_open_link, list_open_links
from sentorder.store.people.roles import Role
from sentorder.store.topic_import import import_topics
from sentorder.topic import Corpus
from tests.builders import every_row, give_order, grade_all, member, next_task, random_topic, run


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
    assert [link.joined for link in list_open_links(study)] == [1, 1, 1]
