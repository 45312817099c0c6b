import pytest
from sqlalchemy import event

from sentorder.errors import Busy, NotAllowed
from sentorder.study import GRADING, ORDERING, Message, Study
from tests.builders import exchange, stored


def signed_in(owner, link):
    return owner.sign_in(link.rpartition("/")[2])


def test_a_judge_can_only_judge(owner):
    owner.run("random")
    jo = signed_in(owner, owner.invite("Jo", role="judge"))
    assert exchange(jo, GRADING).work.task
    for attempt in (Study.of, lambda judge: exchange(judge, ORDERING)):
        with pytest.raises(NotAllowed, match="only"):
            attempt(jo)


def test_a_replaced_link_stops_working_mid_task(owner):
    ann = signed_in(owner, owner.invite("Ann", role="annotator"))
    task = exchange(ann, ORDERING).work.task
    again = signed_in(owner, owner.invite_again("Ann"))
    answer = {"key": "12345678", "task": task.key, "order": list(range(6))}
    with pytest.raises(NotAllowed, match="replaced"):
        exchange(ann, ORDERING, answer)
    assert exchange(again, ORDERING).work.task == task


def test_an_owners_open_tab_can_do_nothing_once_their_link_is_replaced(owner, tmp_path):
    tab = Study.of(signed_in(owner, owner.owner_link()))
    assert len(tab.references()) == 6
    owner.owner_link(replace=True)
    for attempt in (
        tab.references,
        tab.overview,
        lambda: tab.invite("Eve", role="judge"),
        lambda: tab.export(tmp_path / "out.zip"),
        lambda: tab.backup(tmp_path / "out.db"),
    ):
        with pytest.raises(NotAllowed, match="replaced"):
            attempt()
    assert not list(tmp_path.glob("out*"))


def test_the_answer_given_last_counts_in_whichever_order_they_arrive(owner):
    owner.run("random")
    jo = signed_in(owner, owner.invite("Jo", role="judge"))
    first = exchange(jo, GRADING)

    def give(grade, ms_ago):
        answer = {"key": f"key-of-{grade}", "task": first.work.task.key, "grade": grade}
        (receipt,) = exchange(jo, GRADING, answer | {"at": first.now - ms_ago}).receipts
        (counting,) = [answer.grade for answer in stored(jo._db, "grades") if answer.current]
        return receipt.overtaken, counting

    assert give("poor", 20) == (False, "poor")
    assert give("perfect", 30) == give("perfect", 30) == (True, "poor")
    assert give("acceptable", 10) == (False, "acceptable")
    assert give("poor", 20) == (True, "acceptable")
    assert len(stored(jo._db, "grades")) == 3


def test_an_answer_with_its_next_tasks_takes_few_statements(owner):
    owner.run("random")
    jo, statements = signed_in(owner, owner.invite("Jo", role="judge")), []
    answer = {"key": "12345678", "task": exchange(jo, GRADING).work.task.key, "grade": "poor"}
    event.listen(jo._db.backend.engine, "before_cursor_execute", lambda *c: statements.append(c[2]))
    exchange(jo, GRADING, answer)
    assert (
        0 < len([sql for sql in statements if "FROM" in sql or "INTO" in sql or "SET" in sql]) < 20
    )


def test_past_its_limit_the_study_says_that_it_is_busy_and_serves_those_who_wait(owner):
    owner.run("random")
    jo, waiting = signed_in(owner, owner.invite("Jo", role="judge")), []
    message = Message(study="", person=jo.person.id)
    with jo._db.writing(), pytest.raises(Busy):
        waiting.extend(jo.exchange(GRADING, message) for _ in range(1000))
    assert len(waiting) >= 400
    assert all(call.result().work.task for call in waiting)


def test_a_desk_is_told_if_the_study_does_not_know_its_task(owner):
    owner.run("random")
    jo = signed_in(owner, owner.invite("Jo", role="judge"))
    task = exchange(jo, GRADING).work.task
    owner.close_round(1)  # its slot goes back, and its answer is still taken
    assert [exchange(jo, GRADING, open=key).unknown for key in (task.key, "other")] == [False, True]
