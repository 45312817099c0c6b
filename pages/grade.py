"""A judge grades one ordering at a time, blind."""

from sentorder.study.permissions import Role
from sentorder.ui.desk import show_desk

show_desk(Role.JUDGE)
