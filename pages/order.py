"""An annotator puts a topic's sentences in order."""

from sentorder.store.people.roles import Role
from sentorder.ui.views.desk import show_desk

show_desk(Role.ANNOTATOR)
