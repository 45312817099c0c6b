"""A judge grades one ordering at a time, blind."""

from sentorder.study.permissions import Role
from sentorder.ui.desk import show_desk
from sentorder.ui.visit import admit

study, person = admit(Role.JUDGE)
show_desk(study, person, Role.JUDGE)
