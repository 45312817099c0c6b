import pytest

from sentorder.errors import NotAllowed
from sentorder.study import GRADING, ORDERING, Study
from tests.builders import exchange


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
