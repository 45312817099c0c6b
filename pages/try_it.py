"""Every method on pasted text, and the measures as the sentences are dragged."""

from sentorder.ui.session import admit_owner
from sentorder.ui.views.playground import try_it

admit_owner()
try_it()
