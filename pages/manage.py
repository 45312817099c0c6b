"""The owner imports topics, invites people, runs the methods and exports."""

import streamlit as st

from sentorder.study.overview import overview
from sentorder.study.permissions import Role
from sentorder.ui.manage.export import export_tab
from sentorder.ui.manage.methods import methods_tab
from sentorder.ui.manage.people import invitation_form, roster
from sentorder.ui.manage.topics import topics_tab
from sentorder.ui.visit import admit

TABS = ["Topics", "People", "Methods", "Export"]

study, owner = admit(Role.OWNER)
asked = st.query_params.get("tab", "").capitalize()
topics, people, methods, export = st.tabs(TABS, default=asked if asked in TABS else None)
form, listing = people.columns([1, 2], gap="large")

# The forms come first, so that what is shown includes what they have just added.
with topics:
    topics_tab(study, owner)
with form:
    invitation_form(study, owner)
standing = overview(study, owner)
with listing:
    roster(study, owner, standing)
with methods:
    methods_tab(study, owner, standing)
with export:
    export_tab(study, owner)
