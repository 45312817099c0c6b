"""Every method on pasted text, and the measures as the sentences are dragged."""

from sentorder.study.permissions import Role
from sentorder.ui.playground import try_it
from sentorder.ui.visit import admit

admit(Role.OWNER)
try_it()
