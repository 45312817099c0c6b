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


def test_owner_links_add_up_until_they_are_replaced(study):
    first, second = accounts.owner_token(study), accounts.owner_token(study)
    assert accounts.sign_in(study, first).id == accounts.sign_in(study, second).id
    accounts.revoke(study, [schema.OWNER_NAME], reissue=True)
    assert accounts.sign_in(study, first) is accounts.sign_in(study, second) is None
