import pytest

from sentorder.errors import InputError
from sentorder.store.db import schema
from sentorder.store.kinds import GRADING
from sentorder.store.overview import overview
from sentorder.store.people import accounts
from sentorder.store.people.roles import Role
from tests.builders import every_row, member


def test_a_token_signs_in_and_is_not_stored(study):
    token = accounts.invite(study, [" Ann  Lee "], [Role.JUDGE])["Ann Lee"]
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
        accounts.invite(study, names, [Role.JUDGE])
    assert not overview(study).progress[GRADING]


def test_an_owners_link_lapses_at_the_next_and_their_browser_only_when_that_is_asked(study):
    first = accounts.owner_token(study)
    cookie, second = accounts.join(study, first, ""), accounts.owner_token(study)
    assert (accounts.sign_in(study, first), accounts.join(study, first, first)) == (None, "")
    assert accounts.sign_in(study, cookie).id == accounts.sign_in(study, second).id
    assert accounts.join(study, first, cookie) == accounts.join(study, second, cookie) == cookie
    accounts.revoke(study, [schema.OWNER_NAME], reissue=True)
    assert accounts.sign_in(study, cookie) is accounts.sign_in(study, second) is None
