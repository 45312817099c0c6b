"""Starting a run, following it, and the runs so far."""

import streamlit as st

from sentorder.errors import SentorderError
from sentorder.orderers import METHODS
from sentorder.study.database import Study
from sentorder.study.overview import Overview
from sentorder.study.permissions import Person
from sentorder.study.run_state import Run, Status
from sentorder.study.runs import cancel_run, launch_run, list_runs, run_remarks, start_run
from sentorder.ui import markup
from sentorder.ui.markup import tag


def methods_tab(study: Study, owner: Person, standing: Overview) -> None:
    form, history = st.columns(2, gap="large")
    runs = list_runs(study, owner)
    running = bool(runs) and runs[0].status is Status.RUNNING
    with form:
        _run_form(study, owner, ready=bool(standing.topics) and not running)
    with history:
        if running:
            _follow(study, owner)
        elif runs:
            _report(study, owner, runs[0])
        else:
            wait = "" if standing.topics else "Import topics first. "
            markup.panel("No run yet", f"{wait}Judges can start once the methods have run.")
        if runs:
            markup.table(["Run", "Started (UTC)", "Methods", "Seed", "Status"], map(_row, runs))


def _run_form(study: Study, owner: Person, *, ready: bool) -> None:
    markup.heading(
        "Run the methods", "A method that learns never sees the topic that it orders.", 3
    )
    with st.form("run", border=False):
        chosen = [
            name
            for name, method in METHODS.items()
            if st.checkbox(f"**{name}** · :gray[{method.summary}]", value=True)
        ]
        with st.container(horizontal=True, vertical_alignment="bottom"):
            seed = st.number_input("Seed", value=0, min_value=0, width=140)
            submitted = st.form_submit_button("Run", type="primary", disabled=not ready)
    if submitted:
        try:
            launch_run(study, start_run(study, owner, chosen, seed))
        except SentorderError as error:
            markup.message(error, "error")
        else:
            st.rerun()


@st.fragment(run_every=1)
def _follow(study: Study, owner: Person) -> None:
    run = list_runs(study, owner)[0]
    if run.status is not Status.RUNNING:
        st.rerun()
    markup.heading(f"Run {run.id} is under way", "It goes on if you leave this page.", 3)
    state = f"{run.done:,} of {run.total:,} orders, at {run.detail}" if run.total else "Starting"
    st.progress(run.done / (run.total or 1), text=state)
    if st.button("Cancel the run"):
        cancel_run(study, owner, run.id)
        st.rerun()


def _report(study: Study, owner: Person, run: Run) -> None:
    if run.status is Status.FINISHED:
        markup.message(f"Run {run.id} has finished, and judges can grade its orderings.", "success")
        markup.small_print(run_remarks(study, owner, run.id))
    elif run.status is Status.FAILED:
        markup.message(f"Run {run.id} failed, and stored nothing: {run.detail}", "error")
    else:
        markup.message(f"Run {run.id} was {run.status}, and stored nothing. You can run again.")


def _row(run: Run) -> list[object]:
    methods = tag("span", len(run.methods), title=", ".join(run.methods))
    return [run.id, f"{run.started:%Y-%m-%d %H:%M}", methods, run.seed, run.status]
