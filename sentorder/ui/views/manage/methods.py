"""Following a run, the runs so far, and other systems' orderings."""

from functools import partial

import streamlit as st

from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.report.render.html import tag
from sentorder.study import Overview, Run, Status, Study
from sentorder.topic import digest
from sentorder.ui.views.manage.rounds import round_form
from sentorder.ui.views.manage.run_form import run_form
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Values, form_named, last_outcome_of


def methods_tab(study: Study) -> None:
    standing = study.overview()
    form, history = st.columns(2, gap="large")
    status = history.container()
    with history:
        _orderings_form(study, standing)
    runs = study.runs()
    running = next((run for run in runs if run.status is Status.RUNNING), None)
    cancelling = form_named("cancel-run")
    with form:
        run_form(study, standing)
    with status:
        if running:
            _follow(study, running.id)
            cancel = partial(_cancel, study, running.id)
            cancelling.button("Cancel the run", cancel, target=running.id)
        elif runs:
            _report(study, runs[0])
        else:
            wait = "" if standing.topics else "Import topics first. "
            markup.panel("No run yet", f"{wait}Judges can start once the methods have run.")
        cancelling.outcome()
        if runs:
            markup.table(["Run", "Started (UTC)", "Methods", "Seed", "Status"], map(_row, runs))


def _cancel(study: Study, run_id: int, _: Values) -> None:
    if not study.cancel_run(run_id):
        raise InputError(f"run {run_id} had ended already")


def _orderings_form(study: Study, standing: Overview) -> None:
    detail = "A table or JSON Lines of topic, system and order (sentence ids, with spaces between)."
    markup.heading("Add your own systems", detail)
    form, systems = form_named("orderings", file=None), st.session_state.setdefault("imported", [])

    def add(given: Values) -> object:
        if not (file := given["file"]):
            raise InputError("choose a file first")
        imported = study.add_orderings(File(file.name, file.getvalue()), open_round=False)
        systems[:] = imported.systems
        return imported

    st.file_uploader("Orderings", label_visibility="collapsed", key=form.key("file"))
    form.button("Import orderings", add, "Nothing was imported", clears="always")
    form.outcome()
    name = f"round-of-{digest(systems)}"
    if systems and study.round_load(systems, references=False).added:
        markup.heading("Put them before the judges?", "Until then they are only measured.")
        round_form(study, standing, name, systems=list(systems), references=False)
    else:
        last_outcome_of(name)


@st.fragment(run_every=1)
def _follow(study: Study, run_id: int) -> None:
    (run,) = (run for run in study.runs() if run.id == run_id)
    if run.status is not Status.RUNNING:
        st.rerun()
    markup.heading(f"Run {run.id} is under way", "It goes on if you leave this page.")
    state = f"{run.done:,} of {run.total:,} orders, {run.detail}" if run.total else "Starting"
    st.progress(run.done / (run.total or 1), text=state)


def _report(study: Study, run: Run) -> None:
    if run.status is Status.FINISHED:
        live = [f"{found}." for found in study.rounds() if not found.closed]
        markup.message(
            "\n".join([f"Run {run.id} has finished.", *run.detail.splitlines(), *live]), "success"
        )
        markup.small_print(study.run_remarks(run.id))
    elif run.status is Status.FAILED:
        markup.message(f"Run {run.id} failed, and stored nothing: {run.detail}", "error")
    else:
        markup.message(f"Run {run.id} was {run.status}, and stored nothing. You can run again.")


def _row(run: Run) -> list[object]:
    methods = tag("span", len(run.methods), title=", ".join(run.methods))
    return [run.id, f"{run.started:%Y-%m-%d %H:%M}", methods, run.seed, run.status]
