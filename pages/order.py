"""An annotator puts a topic's sentences in order."""

from sentorder.study.permissions import Role
from sentorder.ui.desk import show_desk

show_desk(Role.ANNOTATOR)
