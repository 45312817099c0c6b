"""A judge grades one ordering at a time, blind."""

from sentorder.study import GRADING
from sentorder.ui.views.desk import show_desk

show_desk(GRADING)
