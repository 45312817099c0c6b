"""A judge puts a topic's orderings from best to worst, blind."""

from sentorder.study import RANKING
from sentorder.ui.views.desk import show_desk

show_desk(RANKING)
