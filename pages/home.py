"""What this is; for the owner, where the study stands and the next step."""

from sentorder.study.overview import overview
from sentorder.study.permissions import Role
from sentorder.ui import home, markup
from sentorder.ui.visit import current_visit, signed_out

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
