"""Drawing the report's tables and figures on a page."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import streamlit as st

from sentorder.lazy import alt
from sentorder.report.render.blocks import Block, Figure
from sentorder.report.render.tables import table_html
from sentorder.report.render.views import sealed
from sentorder.table import Table
from sentorder.ui.widgets import markup

_MOST_ROWS_UNFOLDED = 25


def chart_spec(chart: Any) -> dict[str, Any]:
    """For `st.vega_lite_chart`. Making it is most of a chart's work, so a job does that."""
    with alt.data_transformers.disable_max_rows(), alt.theme.enable("none"):
        return sealed(chart.to_dict(validate=False))


def with_specs(blocks: Iterable[Block]) -> list[Block]:
    # Sizes are of the plot itself, as in the report, so that long labels cannot squeeze it.
    return [
        replace(block, chart=chart_spec(block.chart) | {"autosize": "pad"})
        if isinstance(block, Figure) and block.chart is not None
        else block
        for block in blocks
    ]


def show_blocks(blocks: Iterable[Block]) -> None:
    """Their charts must be `with_specs`."""
    for block in blocks:
        if isinstance(block, Figure):
            _figure(block)
        else:
            markup.heading(block.title, block.finding)
            show_table(block)


def show_table(table: Table) -> None:
    if len(table.rows) > _MOST_ROWS_UNFOLDED:
        with st.expander(f"Show the {len(table.rows):,} rows"):
            markup.show(table_html(table))
    elif table.rows:
        markup.show(table_html(table))
    markup.provenance(table.footnotes, table.signature)


def _figure(figure: Figure) -> None:
    if figure.chart is None:
        markup.panel(figure.title, figure.finding)
        return
    markup.heading(figure.title, figure.finding)
    with st.container(key=f"chart-{figure.name}"):
        st.vega_lite_chart(spec=figure.chart, width="content")
