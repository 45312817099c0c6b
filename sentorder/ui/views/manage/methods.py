"""Starting a run, following it, and the runs so far."""

import math

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from sentorder.experiment.plan import Plan
from sentorder.experiment.trials import TRIALS
from sentorder.formats import require_references
from sentorder.formats.dispatch import parse
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Choices
from sentorder.orderers import FIRST_PAPER, METHODS, SECOND_PAPER
from sentorder.report.render.html import tag
from sentorder.study import Overview, Run, Status, Study
from sentorder.topic import Corpus
from sentorder.ui.widgets import markup

_PRESETS = {
    "All": tuple(METHODS),
    "Bollegala et al.": FIRST_PAPER,
    "Li et al.": SECOND_PAPER,
    "None": (),
}
_TRIAL_NOTES = {
    "ablation": "agglomerative without each criterion",
    "first-given": "every chosen method, told the first sentence",
    "grid": "context at each θ and w, on the training file if there is one",
}


def methods_tab(study: Study) -> None:
    standing = study.overview()
    form, history = st.columns(2, gap="large")
    status = history.container()
    with history:
        _orderings_form(study)
    runs = study.runs()
    running = next((run for run in runs if run.status is Status.RUNNING), None)
    with form:
        _run_form(study, runs, standing)
    with status:
        markup.small_print(st.session_state.pop("training-notes", ()))
        if running:
            _follow(study, running.id)
        elif runs:
            _report(study, runs[0])
        else:
            wait = "" if standing.topics else "Import topics first. "
            markup.panel("No run yet", f"{wait}Judges can start once the methods have run.")
        if runs:
            markup.table(["Run", "Started (UTC)", "Methods", "Seed", "Status"], map(_row, runs))


def _run_form(study: Study, runs: list[Run], standing: Overview) -> None:
    markup.heading("Run the methods", "Each makes an ordering of every topic.", 3)
    own = (run.methods for run in runs if set(run.methods) <= set(METHODS))
    presets = ({"As last time": last} if (last := next(own, None)) else {}) | _PRESETS
    preset = st.segmented_control(
        "Choose", presets, default=next(iter(presets)), required=True, label_visibility="collapsed"
    )
    with st.form("run", border=False):
        columns = st.columns(3, gap="xsmall")
        rows = math.ceil(len(METHODS) / len(columns))
        chosen = [
            name
            for at, (name, method) in enumerate(METHODS.items())
            if columns[at // rows].checkbox(
                f"`{name}`" if method.package else name,
                name in presets[preset],
                f"{preset}-{name}",
                method.description(),
            )
        ]
        graded = st.multiselect(
            "Which of them go to the judges? Each adds up to one text a topic to their work.",
            list(METHODS),
            placeholder="All that are run",
            help="The run opens a grading round. Rounds can also be opened and closed later.",
        )
        replace = _replace_choice(standing, len(runs))
        with st.expander("Training and experiments"):
            folds, train_file, trials = _experiment_choices()
        with st.container(horizontal=True, vertical_alignment="bottom"):
            seed = st.number_input("Seed", value=0, min_value=0, width=140)
            ready = standing.topics and not standing.running
            submitted = st.form_submit_button("Run", type="primary", disabled=not ready)
    if submitted:
        with markup.errors():
            train = train_file and _training_corpus(File(train_file.name, train_file.getvalue()))
            plan = Plan(chosen, seed, {}, folds, train or None, trials, graded or None, replace)
            study.launch_run(plan)
            st.rerun()


def _replace_choice(standing: Overview, runs: int) -> list[str]:
    if not standing.grades:
        return []
    return st.multiselect(
        "Graded orderings stay in place. Replace those of:",
        [name for name in METHODS if name in standing.systems],
        key=f"replace-{runs}",  # the choice is for one run
        placeholder="No method",
        help="A new ordering starts without grades. The old one keeps its own, in its round.",
    )


def _training_corpus(file: File) -> Corpus:
    reading = parse([file], Choices()).reading()
    st.session_state["training-notes"] = [note.on_a_page for note in reading.notes]
    return require_references(reading.checked(), file.path)


def _experiment_choices() -> tuple[int | None, UploadedFile | None, list[str]]:
    st.caption("A method that learns never sees the group of topics that it orders.")
    folds = st.number_input(
        "Folds", min_value=2, value=None, placeholder="Leave one group out", width=260
    )
    train = st.file_uploader("Train on this file's references, and test on the study")
    return folds, train, [name for name in TRIALS if st.checkbox(f"{name}: {_TRIAL_NOTES[name]}")]


def _orderings_form(study: Study) -> None:
    detail = (
        "A CSV or JSON Lines file of topic, system and order (sentence ids, with spaces between)."
    )
    markup.heading("Add your own systems", detail, 3)
    with st.form("orderings", clear_on_submit=True, border=False):
        file = st.file_uploader("Orderings", label_visibility="collapsed")
        submitted = st.form_submit_button("Import orderings")
    if submitted and not file:
        markup.message("Choose a file first.", "error")
    elif submitted and file:
        with markup.errors("Nothing was imported.\n"):
            markup.message(study.add_orderings(File(file.name, file.getvalue())), "success")


@st.fragment(run_every=1)
def _follow(study: Study, run_id: int) -> None:
    (run,) = (run for run in study.runs() if run.id == run_id)
    if run.status is not Status.RUNNING:
        st.rerun()
    markup.heading(f"Run {run.id} is under way", "It goes on if you leave this page.", 3)
    state = f"{run.done:,} of {run.total:,} orders, {run.detail}" if run.total else "Starting"
    st.progress(run.done / (run.total or 1), text=state)
    if st.button("Cancel the run"):
        study.cancel_run(run.id)
        st.rerun()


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
