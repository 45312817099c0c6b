"""Measures against grades, methods by measures, and grades by method."""

import streamlit as st

from sentorder.report.results import Results
from sentorder.study.permissions import Role
from sentorder.study.snapshot import snapshot
from sentorder.ui import markup
from sentorder.ui import results as parts
from sentorder.ui.visit import admit

study, owner = admit(Role.OWNER)
results = Results(snapshot(study, owner), parts.chosen_combine())

parts.measures_against_grades(results)
parts.visitors_answers(results)
scores, grades = st.columns([6, 5], gap="large")
with scores:
    parts.methods_by_measures(results)
with grades:
    parts.grades_by_method(results)
markup.provenance(results.remarks, results.signature)
