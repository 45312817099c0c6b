"""What this is; for the owner, where the study stands and the next step."""

from sentorder.store.overview import overview
from sentorder.store.people.roles import Role
from sentorder.ui.session import current_visit, signed_out
from sentorder.ui.views import home
from sentorder.ui.widgets import markup

visit = current_visit()
home.introduction()
if visit.person is None:
    home.stages(None)
    markup.message(signed_out(visit))
elif Role.OWNER in visit.person.roles:
    standing = overview(visit.study, visit.person)
    home.stages(standing)
    home.next_step(standing)
else:
    home.your_part(visit.person)
    home.stages(None)
