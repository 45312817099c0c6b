"""Choosing what a run does."""

import math
from collections.abc import Callable

import streamlit as st

from sentorder.errors import InputError
from sentorder.experiment.plan import Plan
from sentorder.experiment.trials import TRIALS
from sentorder.formats import require_references
from sentorder.formats.dispatch import parse
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Choices
from sentorder.orderers import FIRST_PAPER, METHODS, OFFERED, SECOND_PAPER, method
from sentorder.orderers.base import Orderer
from sentorder.study import Overview, Study
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Form, Values, form_named
from sentorder.ui.widgets.pickers import lasting
from sentorder.wording import counted

_PRESETS = {"All": METHODS, "Bollegala et al.": FIRST_PAPER, "Li et al.": SECOND_PAPER, "None": ()}
_TRIAL_NOTES = {
    "ablation": "agglomerative without each criterion",
    "first-given": "every chosen method, told the first sentence",
    "grid": "context at each θ and w, on the training file if there is one",
}


def run_form(study: Study, standing: Overview) -> None:
    markup.heading("Run the methods", "Each makes an ordering of every topic.")
    presets: dict[str, Values] = {name: {"methods": methods} for name, methods in _PRESETS.items()}
    # The page has no field for a method under another name.
    if (last := study.last_choices()) and set(last["methods"]) <= set(OFFERED):
        presets = {"As last time": last} | presets
    preset = st.segmented_control(
        "Choose",
        presets,
        default=next(iter(presets)),
        required=True,
        label_visibility="collapsed",
        **lasting(f"preset-{len(presets)}"),
    )
    form = form_named(f"run-{preset}", **_starts(asked := presets[preset]))

    def run(given: Values) -> str:
        if asked.get("trained") and not given["train"]:
            raise InputError("the last run was trained on a file; add it again, under Training")
        plan, notes = _plan(given, asked.get("settings", {}))
        graded = ", ".join(plan.for_judges) or "none"
        started = f"Started run {study.launch_run(plan)}, of {counted(len(plan.names), 'method')}."
        return "\n".join([f"{started} For the judges: {graded}.", *notes])

    # In one container, so that the expander stays open as lines above it come and go.
    with st.container():
        _method_fields(form, standing)
        _run_button(study, standing, form, run)
    with st.expander("Training and experiments", expanded=bool(asked.get("trained"))):
        st.caption("A method that learns never sees the group of topics that it orders.")
        st.text_input("Folds", placeholder="Leave one group out", width=260, **form.field("folds"))
        label = "Train on this file's references, and test on the study"
        st.file_uploader(label, key=form.key("train"))
        for name in TRIALS:
            st.checkbox(f"{name}: {_TRIAL_NOTES[name]}", **form.field(f"trial-{name}"))


def _run_button(study: Study, standing: Overview, form: Form, run: Callable[[Values], str]) -> None:
    given = form.values()
    if (
        given["round"]
        and standing.topics
        and (names := [n for n in OFFERED if given[f"method-{n}"]])
    ):
        planned = Plan(names, graded=given["graded"] or None)
        markup.small_print(
            [f"For the judges: {', '.join(planned.for_judges)}. {study.run_load(planned)}"]
        )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Seed", width=140, **form.field("seed"))
        ready = standing.topics and not standing.running
        form.button("Run", run, "Nothing was run", type="primary", disabled=not ready)
        st.checkbox("Open a grading round", **form.field("round"))
    form.outcome()


def _starts(asked: Values) -> Values:
    return {
        **{f"method-{name}": name in asked["methods"] for name in OFFERED},
        **{f"trial-{name}": name in (asked.get("trials") or ()) for name in TRIALS},
        "round": asked.get("graded") != [],
        "graded": asked.get("graded") or [],
        "replace": [],
        "folds": str(asked.get("folds") or ""),
        "seed": str(asked.get("seed", 0)),
        "train": None,
    }


def _method_fields(form: Form, standing: Overview) -> None:
    columns = st.columns(3, gap="xsmall")
    rows = math.ceil(len(OFFERED) / len(columns))
    for at, (name, kind) in enumerate(OFFERED.items()):
        label = f"`{name}`" if kind.package else name
        columns[at // rows].checkbox(label, help=kind.description(), **form.field(f"method-{name}"))
    opens_round = form.values()["round"]
    st.multiselect(
        "Which of them go to the judges?",
        list(OFFERED),
        placeholder="Unless you choose, those named below" if opens_round else "None",
        disabled=not opens_round,
        **form.field("graded", "default"),
    )
    if standing.grades:
        st.multiselect(
            "Graded orderings stay in place. Replace those of:",
            [name for name in OFFERED if name in standing.systems],
            placeholder="No method",
            help="A new ordering starts without grades. The old one keeps its own, in its round.",
            **form.field("replace", "default"),
        )


def _plan(given: Values, settings: Values) -> tuple[Plan, list[str]]:
    """With what was assumed in reading the training file."""
    train, notes = None, []
    if file := given["train"]:
        reading = parse([File(file.name, file.getvalue())], Choices()).reading()
        train = require_references(reading.checked(), file.name)
        notes = [note.on_a_page for note in reading.notes]
    return Plan(
        [_as_set(name, settings.get(name) or {}) for name in OFFERED if given[f"method-{name}"]],
        _whole_number("the seed", given["seed"]),
        folds=_whole_number("the number of folds", given["folds"])
        if given["folds"].strip()
        else None,
        train=train,
        trials=[name for name in TRIALS if given[f"trial-{name}"]],
        graded=(given["graded"] or None) if given["round"] else [],
        replace=given["replace"],
    ), notes


def _as_set(name: str, settings: Values) -> Orderer:
    plain = method(name)
    return plain.with_settings(
        {key: settings[key] for key in settings.keys() & plain.setting_names}
    )


def _whole_number(what: str, typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise InputError(f"{what} must be a whole number") from None
