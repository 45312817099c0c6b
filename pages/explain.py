"""Step through a method's decisions on one topic."""

from sentorder.ui.session import admit_owner
from sentorder.ui.views.explain import explain

explain(admit_owner())
