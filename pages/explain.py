"""Step through a method's decisions on one topic."""

from sentorder.study.permissions import Role
from sentorder.ui.explain import explain
from sentorder.ui.visit import admit

explain(*admit(Role.OWNER))
