"""The tabs that show a section of the report."""

import streamlit as st

from sentorder.report.blocks import Sheet
from sentorder.report.document import Report
from sentorder.report.export import zipped
from sentorder.report.results import Results
from sentorder.report.sections import (
    agreement,
    correlations,
    datasheet,
    differences,
    disputes,
    methods,
    planning,
)
from sentorder.study.pseudonyms import under_pseudonyms
from sentorder.ui import markup
from sentorder.ui.blocks import show_blocks
from sentorder.ui.results.ordering import label, open_orderings


def downloads(results: Results, stem: str) -> None:
    """Of the part of the study that is shown."""

    def report() -> Report:
        return Report(results.whole_study, results.selection)

    st.download_button(
        "Tables and charts",
        lambda: zipped(report().files()),
        f"{stem}-report.zip",
        "application/zip",
        help="The report and the datasheet, every table as CSV and LaTeX, and every chart as "
        "SVG, PNG and PDF. The answers and the bundle are under Manage, Export.",
        icon=":material/download:",
        on_click="ignore",
    )
    st.download_button(
        "Report",
        lambda: report().html(),
        f"{stem}-report.html",
        "text/html",
        icon=":material/download:",
        type="primary",
        on_click="ignore",
    )


def correlations_tab(results: Results) -> None:
    show_blocks(correlations.blocks(results))


def grades_tab(results: Results) -> None:
    show_blocks(methods.grade_blocks(results))


def measures_tab(results: Results) -> None:
    show_blocks([*methods.measure_blocks(results), *methods.ceiling_blocks(results)])


def differences_tab(results: Results) -> None:
    name = st.segmented_control(
        "Compare by",
        differences.OUTCOMES,
        default=differences.GRADE,
        required=True,
        format_func=differences.OUTCOMES.__getitem__,
        label_visibility="collapsed",
    )
    show_blocks([*differences.paired_blocks(results, name), differences.anova_sheet(results)])
    if name != differences.GRADE:
        show_blocks([differences.tukey_sheet(results, name)])


def agreement_tab(results: Results) -> None:
    annotators, judges, standings = agreement.blocks(results)
    for column, block in zip(st.columns(2, gap="large"), (annotators, judges), strict=True):
        with column:
            show_blocks([block])
    show_blocks([standings])
    for sheet in (disputes.between_judges(results), disputes.against_measures(results)):
        show_blocks([sheet])
        _opener(results, sheet)


def _opener(results: Results, sheet: Sheet) -> None:
    key = f"read-{sheet.name}"

    def opened() -> None:
        if (row := st.session_state[key]) is not None:
            open_orderings([sheet.items[row]])
        st.session_state[key] = None

    if sheet.items:
        st.selectbox(
            "Read one of them",
            range(len(sheet.items)),
            None,
            format_func=lambda row: f"{row + 1}. {label(results, sheet.items[row])}",
            key=key,
            on_change=opened,
            placeholder="Read one of them",
            label_visibility="collapsed",
            width=520,
        )


def planner_tab(results: Results) -> None:
    form, answer = st.columns([1, 2], gap="large")
    with form:
        markup.heading("Plan the next study", "From the noise in this one.", 3)
        difference = st.number_input("The difference to show", 0.01, 1.0, 0.1, 0.01)
        power = st.slider("The chance of showing it", 50, 99, 80, format="%d%%")
        comparisons = st.number_input("Comparisons to correct for", 1, 1000, 1)
        chosen = st.multiselect("Between these methods", results.methods, placeholder="Any two")
    with answer:
        show_blocks(
            planning.blocks(results, planning.Aim(difference, power / 100, comparisons, chosen))
        )


def datasheet_tab(results: Results) -> None:
    show_blocks(datasheet.blocks(Results(under_pseudonyms(results.whole_study))))
