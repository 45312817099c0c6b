"""Drawing the report's tables and figures on a page."""

from collections.abc import Iterable

import streamlit as st

from sentorder.report.render.blocks import Block, Figure, Sheet
from sentorder.report.render.tables import sheet_html
from sentorder.ui.widgets import markup

_MOST_ROWS_UNFOLDED = 25


def show_blocks(blocks: Iterable[Block]) -> None:
    for block in blocks:
        if isinstance(block, Figure):
            _figure(block)
        else:
            markup.heading(block.title, block.finding, 3)
            show_sheet(block)


def show_sheet(sheet: Sheet) -> None:
    if len(sheet.rows) > _MOST_ROWS_UNFOLDED:
        with st.expander(f"Show the {len(sheet.rows):,} rows"):
            markup.show(sheet_html(sheet))
    elif sheet.rows:
        markup.show(sheet_html(sheet))
    markup.provenance(sheet.footnotes, sheet.signature)


def _figure(figure: Figure) -> None:
    if figure.chart is None:
        markup.panel(figure.title, figure.finding)
        return
    markup.heading(figure.title, figure.finding, 3)
    with st.container(key=f"chart-{figure.name}"):
        # Sizes are of the plot itself, as in the report, so that long labels cannot squeeze it.
        st.altair_chart(figure.chart.properties(autosize="pad"), width="content")
