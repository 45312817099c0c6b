from functools import partial

import pytest

from sentorder.errors import InputError, NotAllowed
from sentorder.experiment.plan import Plan
from sentorder.store.overview import overview
from sentorder.store.people import accounts, exclusion, open_links
from sentorder.store.people.protocol_changes import change_protocol
from sentorder.store.people.roles import OPERATOR, Role
from sentorder.store.runs import outputs
from sentorder.store.runs import running as runs
from sentorder.store.snapshot import snapshot
from sentorder.store.topics import import_topics, study_corpus
from sentorder.store.work import exercises, rounds
from sentorder.store.work.tasks import earlier_task, next_task
from tests.builders import corpus_of, every_row, give_order, member, random_topic


def test_a_token_signs_in_and_is_not_stored(study):
    token = accounts.invite(study, OPERATOR, [" Ann  Lee "], [Role.JUDGE])["Ann Lee"]
    assert accounts.sign_in(study, token).roles == {Role.JUDGE}
    assert accounts.sign_in(study, token[:-1]) is None
    assert token not in str(every_row(study))


@pytest.mark.parametrize(
    ("names", "says"),
    [
        (["Bo", "Ann"], "already has someone called 'Ann'"),
        (["Bo", "Bo"], "twice"),
        ([" "], "one name"),
    ],
)
def test_a_refused_invitation_adds_nobody(study, names, says):
    member(study, "Ann", "annotator")
    with pytest.raises(InputError, match=says):
        accounts.invite(study, OPERATOR, names, [Role.JUDGE])
    assert not overview(study, OPERATOR).judges


def test_a_replaced_link_stops_working_mid_task(study):
    import_topics(study, OPERATOR, {"file": corpus_of([random_topic(0)])})
    ann = member(study, "Ann", "annotator")
    task = next_task(study, ann, Role.ANNOTATOR).task
    token = accounts.reissue(study, OPERATOR, ["Ann"])["Ann"]
    with pytest.raises(NotAllowed, match="replaced"):
        give_order(study, ann, task.texts, task)
    assert next_task(study, accounts.sign_in(study, token), Role.ANNOTATOR).task == task


def test_owner_links_add_up_until_they_are_replaced(study):
    first, second = accounts.owner_token(study), accounts.owner_token(study)
    assert accounts.sign_in(study, first).id == accounts.sign_in(study, second).id
    accounts.reissue(study, OPERATOR, [accounts.OWNER_NAME])
    assert accounts.sign_in(study, first) is accounts.sign_in(study, second) is None


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (snapshot, ()),
        (overview, ()),
        (study_corpus, ()),
        (import_topics, ({},)),
        (accounts.invite, (["Bo"], [Role.OWNER])),
        (accounts.reissue, ([accounts.OWNER_NAME],)),
        (runs.start_run, (Plan(["random"]),)),
        (outputs.traced_outcomes, ("t0",)),
        (outputs.import_orderings, (b"", "file")),
        (runs.cancel_run, (1,)),
        (runs.list_runs, ()),
        (runs.run_remarks, (1,)),
        (next_task, (Role.ANNOTATOR,)),
        (earlier_task, (Role.ANNOTATOR, "key")),
        (accounts.revoke, (["Jo"],)),
        (change_protocol, ({},)),
        (exclusion.exclude, (["Jo"], "why")),
        (exclusion.include, (["Jo"],)),
        (exercises.add_exercise, (exercises.Kind.CHECK, Role.ANNOTATOR, "One.\nTwo.")),
        (exercises.list_exercises, ()),
        (exercises.retire_exercise, (1,)),
        (open_links.create_open_link, ([Role.JUDGE], 5)),
        (open_links.list_open_links, ()),
        (open_links.change_open_link, (1,)),
        (rounds.list_rounds, ()),
        (rounds.open_round, ([],)),
        (partial(rounds.set_round_open, is_open=True), (1,)),
    ],
)
def test_a_judge_can_only_judge(study, call, arguments):
    with pytest.raises(NotAllowed):
        call(study, member(study, "Jo", "judge"), *arguments)
