"""Step through a method's decisions on one topic."""

from sentorder.store.people.roles import Role
from sentorder.ui.session import admit
from sentorder.ui.views.explain import explain

explain(*admit(Role.OWNER))
