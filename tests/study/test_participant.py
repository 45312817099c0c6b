import pytest

from sentorder.errors import NotAllowed
from sentorder.study import GRADING, ORDERING, Study


def signed_in(owner, link):
    return owner.sign_in(link.rpartition("/")[2])


def test_a_judge_can_only_judge(owner):
    owner.run("random")
    jo = signed_in(owner, owner.invite("Jo", role="judge"))
    assert jo.next_task(GRADING).task
    for attempt in (
        Study.of,
        lambda p: p.next_task(ORDERING),
        lambda p: p.earlier_task(ORDERING, ""),
    ):
        with pytest.raises(NotAllowed, match="only"):
            attempt(jo)


def test_a_replaced_link_stops_working_mid_task(owner):
    ann = signed_in(owner, owner.invite("Ann", role="annotator"))
    task = ann.next_task(ORDERING).task
    again = signed_in(owner, owner.invite_again("Ann"))
    answer = {"key": "12345678", "task": task.key, "order": list(range(6))}
    for attempt in (lambda: ann.submit(answer), lambda: ann.next_task(ORDERING)):
        with pytest.raises(NotAllowed, match="replaced"):
            attempt()
    assert again.next_task(ORDERING).task == task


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
