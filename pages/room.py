"""The projector of a live room."""

from sentorder.ui.session import admit_owner
from sentorder.ui.views.room import projector

projector(admit_owner())
