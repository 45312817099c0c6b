"""An annotator puts a topic's sentences in order."""

from sentorder.study import ORDERING
from sentorder.ui.views.desk import show_desk

show_desk(ORDERING)
