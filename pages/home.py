"""What this is; for the owner, where the study stands and the next step."""

from sentorder.study import Role, Study
from sentorder.ui.session import signed_in, why_signed_out
from sentorder.ui.views import home
from sentorder.ui.widgets import markup

participant = signed_in()
home.introduction()
if participant is None:
    home.stages(None)
    markup.message(why_signed_out())
elif Role.OWNER in participant.person.roles:
    standing = Study.of(participant).overview()
    home.stages(standing)
    home.next_step(standing)
else:
    home.your_part(participant.kinds)
    home.stages(None)
