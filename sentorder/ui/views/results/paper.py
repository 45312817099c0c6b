"""What goes into a paper: the main table in each format, and the systems' names and order."""

import streamlit as st

from sentorder.report.render.html import tag
from sentorder.report.render.paper import Format, paper_text
from sentorder.report.results import Results
from sentorder.report.sections.main_table import main_table, under_display_names
from sentorder.study import Study
from sentorder.table import Table
from sentorder.ui.figures import Figures
from sentorder.ui.views.results.method import method_part
from sentorder.ui.waiting import refresh
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Values, form_named
from sentorder.ui.widgets.blocks import show_blocks
from sentorder.ui.widgets.pickers import lasting

_FORMATS: dict[Format, str] = {"latex": "LaTeX", "csv": "CSV", "markdown": "Markdown"}
_NAMES_IN_A_ROW = 4


def _main_table(shown: Results) -> tuple[Table, dict[Format, str]]:
    results = under_display_names(shown)
    table, beside = main_table(results), (results.signature, results.notice, results.caveats)
    return table, {form: paper_text(table, form, *beside) for form in _FORMATS if table.rows}


def paper_tab(figures: Figures) -> None:
    table, texts = figures(_main_table)
    show_blocks([table])
    if texts:
        _names(figures.study)
        markup.heading("Copy the table", "With the button in the text's top right corner.")
        choice = lasting("paper-format", _FORMATS)
        form = st.radio("Format", horizontal=True, label_visibility="collapsed", **choice)
        st.code(texts[form], language=None if form == "csv" else form, height=280)
    method_part(figures)


def _names(study: Study) -> None:
    names, order = study.systems()
    fields = {f"name of {system}": system for system in sorted(names)}
    starts = {field: "" if names[s] == s else names[s] for field, s in fields.items()}
    form = form_named("systems", order=order, **starts)

    def save(given: Values) -> str:
        refresh()
        # The rest may have been changed elsewhere since this page was drawn.
        edits = {field: value for field, value in given.items() if value != form.starts[field]}
        placed = edits.pop("order", None)
        study.systems({fields[field]: name for field, name in edits.items()}, order=placed)
        return "Saved. The report and its charts have these names too."

    with st.expander("Names and order of the systems"):
        for number, (field, system) in enumerate(fields.items()):
            if not (place := number % _NAMES_IN_A_ROW):
                columns = st.columns(_NAMES_IN_A_ROW)
            with columns[place], st.container(gap="xxsmall"):
                markup.show(tag("small", tag("bdi", system)))  # a label would be read as Markdown
                st.text_input(
                    f"Display name {number + 1}",
                    placeholder=system,
                    label_visibility="collapsed",
                    **form.field(field),
                )
        st.multiselect(
            "First in the table, in this order",
            sorted(names),
            placeholder="Best first",
            **form.field("order", "default"),
        )
        form.button("Save the names and order", save, "Nothing was saved", type="primary")
        form.outcome()
