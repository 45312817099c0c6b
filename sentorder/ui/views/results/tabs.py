"""The tabs that show a section of the report."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

import streamlit as st

from sentorder.jobs import Progress
from sentorder.report.caveats import about_spread
from sentorder.report.render.blocks import Block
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
from sentorder.report.selection import Selection
from sentorder.server.hosting import FOR_FIGURES
from sentorder.stats.model_judges import FOR_A_CROWD, FOR_INVITED, MOST_ALLOWED
from sentorder.study import Study, datasheet_blocks, study_report
from sentorder.table import Table
from sentorder.ui.downloads import start_download
from sentorder.ui.figures import Figures
from sentorder.ui.views.results.gaps import gaps_tab
from sentorder.ui.views.results.ordering import label, open_orderings
from sentorder.ui.views.results.paper import paper_tab
from sentorder.ui.views.results.summary import coloured, summary_tab
from sentorder.ui.waiting import instant, worked_out
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.blocks import show_blocks, with_specs
from sentorder.ui.widgets.pickers import lasting

_USUAL = planning.Aim()


def small_print(results: Results) -> tuple[str, list[str], str]:
    """For above a tab, and for below it with the signature: spread is a design, not a warning."""
    has_chooser = len(results.study.questions) > 1  # which says what the first caveat does
    said = [
        c for c in results.caveats if not (has_chooser and c.startswith(results.question.title))
    ]
    below = [c for c in said if c == about_spread(results)]
    above = [results.own_notice, *(c for c in said if c not in below)]
    return " ".join(above).strip(), below, results.signature


def downloads(figures: Figures) -> None:
    """Of the part of the study that is shown, at its instant, with the page's settings."""

    def start(ending: str) -> None:
        name, shown = (
            f"{figures.study.stem}-report.{ending}",
            (instant(figures.study), figures.selection),
        )
        start_download(
            figures.study, FOR_FIGURES, name, _report, ending, *shown, _aim(), coloured()
        )

    holds = (
        "The report and the datasheet, every table as CSV and LaTeX, every chart as SVG, PNG "
        "and PDF, and tidy data for R. The answers and the bundle are under Manage, Export."
    )
    if st.button("Tables and charts", icon=":material/download:", help=holds):
        start("zip")
    if st.button("Report", icon=":material/download:", type="primary"):
        start("html")


def _report(
    study: Study,
    ending: str,
    stamp: str,
    selection: Selection,
    aim: planning.Aim,
    colours: Mapping[str, int],
    progress: Progress,
) -> bytes:
    progress(0, 3, "Reading the study")
    whole, results = study.snapshot(), study.results_at(stamp)[1](selection)
    progress(1, 3, "Working out the figures")
    colours = {system: n for system, n in colours.items() if system in results.verdicts.texts_of}
    report = study_report(whole, results, _within(aim, results), colours)
    progress(2, 3, "Drawing the charts")
    return zipped(report.files()) if ending == "zip" else report.html().encode()


def _correlations(results: Results) -> list[Block]:
    return with_specs(correlations.blocks(results.verdicts, results.unplotted))


def _section(results: Results, blocks: Callable[[Results], Iterable[Block]]) -> list[Block]:
    return with_specs(blocks(results))


def _differences(results: Results, name: str) -> list[Block]:
    if name not in results.measures:
        return with_specs(differences.grade_blocks(results.verdicts))
    papers = [replication.anova_table(results), replication.tukey_table(results, name)]
    return with_specs([*differences.measure_blocks(results, name), *papers])


def _labels(results: Results) -> dict[str, str]:
    return {"grade": f"Mean {results.question.noun}", **results.verdicts.labels}


def differences_tab(figures: Figures) -> None:
    choice = lasting("compare-by", figures(_labels))
    name = st.selectbox("Compare by", width=260, **choice)
    show_blocks(figures(_differences, name))


def _disputes(results: Results) -> list[tuple[Table, list[str]]]:
    tables = disputes.between_judges(results), disputes.against_measures(results)
    return [(table, [label(results, text) for text in table.texts]) for table in tables]


def agreement_tab(figures: Figures) -> None:
    annotators, judges, standings, *models = figures(_section, agreement.blocks)
    for column, block in zip(st.columns(2, gap="large"), (annotators, judges), strict=True):
        with column:
            show_blocks([block])
    show_blocks([standings, *models])
    if models:
        usual = f"{FOR_INVITED}; for a crowd, {FOR_A_CROWD}"
        label, choice = "What a model is allowed, ε", lasting("epsilon")
        st.number_input(
            label, 0.0, MOST_ALLOWED, None, 0.05, placeholder=usual, width=260, **choice
        )
    for table, labels in figures(_disputes):
        show_blocks([table])
        _opener(table, labels)


def _opener(table: Table, labels: list[str]) -> None:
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
            format_func=lambda row: f"{row + 1}. {labels[row]}",
            key=key,
            on_change=opened,
            placeholder="Read one of them",
            label_visibility="collapsed",
            width=520,
        )


def _within(aim: planning.Aim, results: Results) -> planning.Aim:
    return replace(aim, methods=[method for method in aim.methods if method in results.methods])


def _methods(results: Results) -> list[str]:
    return list(results.methods)


def _plan(results: Results, aim: planning.Aim) -> list[Block]:
    return with_specs(planning.blocks(results, _within(aim, results)))


def _datasheet(study: Study, progress: Progress) -> list[Block]:
    progress(0, 1, "Reading the study")
    return with_specs(datasheet_blocks(study.snapshot()))


def _aim() -> planning.Aim:
    """From the session, as the downloads need it while another tab is open."""
    state = st.session_state
    return planning.Aim(
        state.get("plan-difference") or _USUAL.difference,
        state.get("plan-power", 100 * _USUAL.power) / 100,
        state.get("plan-systems", _USUAL.systems),
        state.get("plan-methods", ()),
        state.get("plan-published", _USUAL.published),
    )


def planner_tab(figures: Figures) -> None:
    systems = figures(_methods)
    form, answer = st.columns([1, 2], gap="large")
    with form:
        markup.heading("Plan the next study", "From this one's noise, once it has enough answers.")
        st.number_input(
            "The difference to show",
            0.01,
            8.0,
            None,
            0.01,
            placeholder="0.4 of a step; 0.1 in a measure",
            **lasting("plan-difference"),
        )
        power = round(100 * _USUAL.power)
        st.slider("The chance of showing it", 50, 99, power, format="%d%%", **lasting("plan-power"))
        st.number_input("Methods in that study", 2, 50, _USUAL.systems, **lasting("plan-systems"))
        st.multiselect(
            "The noise between", systems, placeholder="Any two", **lasting("plan-methods")
        )
        st.checkbox("Take the published model's noise in grades", **lasting("plan-published"))
    with answer:
        show_blocks(figures(_plan, _aim()))


TABS: dict[str, Callable[[Figures], None]] = {
    "Summary": summary_tab,
    "Correlations": lambda shown: show_blocks(shown(_correlations)),
    "Grades": lambda shown: show_blocks(shown(_section, grades.blocks)),
    "Measures": lambda shown: show_blocks(shown(_section, methods.blocks)),
    "Differences": differences_tab,
    "Agreement": agreement_tab,
    "Gaps": gaps_tab,
    "Paper": paper_tab,
    "Planner": planner_tab,
    "Datasheet": lambda shown: show_blocks(worked_out(shown.study, _datasheet)),
}


def titles(*, ranks: bool) -> dict[str, str]:
    """Each tab's name in `TABS`, by its title."""
    return {"Ranks" if ranks and name == "Grades" else name: name for name in TABS}
