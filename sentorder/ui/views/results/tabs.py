"""The tabs that show a section of the report."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from sentorder.measures import MEASURES
from sentorder.report.render.document import Report
from sentorder.report.render.saving import zipped
from sentorder.report.results import Results
from sentorder.report.sections import (
    agreement,
    correlations,
    differences,
    disputes,
    grades,
    methods,
    planning,
    replication,
)
from sentorder.study import Study, datasheet_blocks, study_report
from sentorder.table import Table
from sentorder.ui.session import admit_owner
from sentorder.ui.views.results.ordering import label, open_orderings
from sentorder.ui.views.results.summary import coloured, summary_tab
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.blocks import show_blocks
from sentorder.ui.widgets.pickers import lasting

_USUAL = planning.Aim()


def downloads(study: Study, results: Results) -> None:
    """Of the part of the study that is shown, with the page's settings."""
    settings, stem = (_aim(results), coloured(results)), study.stem

    def report() -> Report:
        return study_report(study.snapshot(), results, *settings)

    download = partial(st.download_button, icon=":material/download:", on_click="ignore")
    holds = (
        "The report and the datasheet, every table as CSV and LaTeX, and every chart as "
        "SVG, PNG and PDF. The answers and the bundle are under Manage, Export."
    )
    download(
        "Tables and charts", lambda: zipped(report().files()), f"{stem}-report.zip", help=holds
    )
    download("Report", lambda: report().html(), f"{stem}-report.html", "text/html", type="primary")


def differences_tab(results: Results) -> None:
    choice = lasting("compare-by", {"grade": "Mean grade", **results.verdicts.labels})
    name = st.segmented_control(
        "Compare by", default="grade", required=True, label_visibility="collapsed", **choice
    )
    if name not in MEASURES:
        show_blocks(differences.grade_blocks(results.verdicts))
        return
    show_blocks(differences.measure_blocks(results, name))
    show_blocks([replication.anova_table(results), replication.tukey_table(results, name)])


def agreement_tab(results: Results) -> None:
    annotators, judges, standings = agreement.blocks(results)
    for column, block in zip(st.columns(2, gap="large"), (annotators, judges), strict=True):
        with column:
            show_blocks([block])
    show_blocks([standings])
    for table in (disputes.between_judges(results), disputes.against_measures(results)):
        show_blocks([table])
        _opener(results, table)


def _opener(results: Results, table: Table) -> None:
    key = f"read-{table.name}"

    def opened() -> None:
        if (row := st.session_state[key]) is not None:
            open_orderings([table.texts[row]])
        st.session_state[key] = None

    if table.texts:
        st.selectbox(
            "Read one of them",
            range(len(table.texts)),
            None,
            format_func=lambda row: f"{row + 1}. {label(results, table.texts[row])}",
            key=key,
            on_change=opened,
            placeholder="Read one of them",
            label_visibility="collapsed",
            width=520,
        )


def _aim(results: Results) -> planning.Aim:
    """From the session, as the downloads need it while another tab is open."""
    state = st.session_state
    return planning.Aim(
        state.get("plan-difference", _USUAL.difference),
        state.get("plan-power", 100 * _USUAL.power) / 100,
        state.get("plan-systems", _USUAL.systems),
        [method for method in state.get("plan-methods", ()) if method in results.methods],
        state.get("plan-published", _USUAL.published),
    )


def planner_tab(results: Results) -> None:
    form, answer = st.columns([1, 2], gap="large")
    with form:
        markup.heading(
            "Plan the next study", "From this one's noise, once it has enough grades.", 3
        )
        st.number_input(
            "The difference to show",
            0.01,
            0.75,
            _USUAL.difference,
            0.01,
            **lasting("plan-difference"),
        )
        power = round(100 * _USUAL.power)
        st.slider("The chance of showing it", 50, 99, power, format="%d%%", **lasting("plan-power"))
        st.number_input("Methods in that study", 2, 50, _USUAL.systems, **lasting("plan-systems"))
        st.multiselect(
            "The noise between", results.methods, placeholder="Any two", **lasting("plan-methods")
        )
        st.checkbox("Take the published model's noise in grades", **lasting("plan-published"))
    with answer:
        show_blocks(planning.blocks(results, _aim(results)))


TABS: dict[str, Callable[[Results], None]] = {
    "Summary": summary_tab,
    "Correlations": lambda shown: show_blocks(correlations.blocks(shown.verdicts, shown.unplotted)),
    "Grades": lambda shown: show_blocks(grades.blocks(shown)),
    "Measures": lambda shown: show_blocks(methods.blocks(shown)),
    "Differences": differences_tab,
    "Agreement": agreement_tab,
    "Planner": planner_tab,
    "Datasheet": lambda _: show_blocks(datasheet_blocks(admit_owner().snapshot())),
}
