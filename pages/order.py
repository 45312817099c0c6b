"""An annotator puts a topic's sentences in order."""

from sentorder.study.permissions import Role
from sentorder.ui.desk import show_desk
from sentorder.ui.visit import admit

study, person = admit(Role.ANNOTATOR)
show_desk(study, person, Role.ANNOTATOR)
