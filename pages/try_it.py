"""Every method on pasted text, and the measures as the sentences are dragged."""

from sentorder.store.people.roles import Role
from sentorder.ui.session import admit
from sentorder.ui.views.playground import try_it

admit(Role.OWNER)
try_it()
