"""A judge grades one ordering at a time, blind."""

from sentorder.store.people.roles import Role
from sentorder.ui.views.desk import show_desk

show_desk(Role.JUDGE)
