"""The questions that the files leave open."""

import re
from typing import Any

import streamlit as st

from sentorder.formats.dates.parsing import DATE_ORDERS
from sentorder.formats.readers.text_lines import LINES_OPTION
from sentorder.formats.readers.topic_table import COLUMNS
from sentorder.report.render.html import tag
from sentorder.topic import MOST_SENTENCES
from sentorder.ui.views.importing.pending import Pending
from sentorder.ui.widgets import markup

_ENCODINGS = {
    "": "Detected",
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp932": "Japanese (Shift JIS)",
    "euc_jp": "Japanese (EUC-JP)",
    "gb18030": "Chinese (GB18030)",
    "big5": "Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
}
_NUMERIC_DATE = re.compile(r"\s*\d{1,2}[./-]\d{1,2}[./-](\d{2,4})")
_IGNORED = "(ignore it)"
_MOST_HEADINGS = 40


def _bound(pending: Pending, name: str) -> dict[str, Any]:
    """For a widget that sets the choice of this name."""
    key = f"choice-{name}-{pending.key}-{pending.version}"
    return {"key": key, "on_change": lambda: pending.choose(**{name: st.session_state[key]})}


def open_questions(pending: Pending) -> None:
    choices = pending.choices
    drafts = [draft for batch in pending.parsed.batches for draft in batch]
    advised = {remark.option for remark in (*pending.reading.problems, *pending.reading.notes)}
    if choices.lines or LINES_OPTION in advised or not drafts:
        label = "Read each line as a text in its right order"
        st.checkbox(label, choices.lines, **_bound(pending, "lines"))
    written = (document.date for draft in drafts for document in draft.documents)
    if (
        numeric := next(filter(None, map(_NUMERIC_DATE.match, written)), None)
    ) or pending.reading.ambiguous:
        _date_order(pending, with_year_first=not numeric or len(numeric[1]) < 4)
    if any(not draft.sentences and not draft.summary.strip() for draft in drafts):
        label = "Sentences to suggest, where you have ticked none"
        st.number_input(label, 1, MOST_SENTENCES, choices.extract, **_bound(pending, "extract"))
    summarised = [draft for draft in drafts if draft.summary.strip()]
    if choices.summary_is_reference or any(not draft.summary_by for draft in summarised):
        label = "The summary's own order is a reference"
        st.checkbox(label, choices.summary_is_reference, **_bound(pending, "summary_is_reference"))
    if any(draft.documents for draft in summarised):
        label = "Map summaries to source sentences"
        st.checkbox(label, choices.mapped, **_bound(pending, "mapped"))
    if pending.parsed.log.headings or pending.parsed.sheets:
        st.checkbox("Each row is a whole article", choices.articles, **_bound(pending, "articles"))
        with st.expander("Match the columns", expanded=not drafts or bool(choices.columns)):
            _columns(pending)
    st.selectbox(
        "Encoding",
        _ENCODINGS,
        list(_ENCODINGS).index(choices.encoding),
        _ENCODINGS.__getitem__,
        **_bound(pending, "encoding"),
    )


def _date_order(pending: Pending, *, with_year_first: bool) -> None:
    written, readings = pending.reading.ambiguous or ("", {})
    if written:
        markup.show(tag("p.so-aside", "How is ", tag("b", written), " to be read?"))
    orders = list(readings) or [order for order in DATE_ORDERS if with_year_first or order != "ymd"]
    st.radio(
        "Read dates in digits",
        orders,
        orders.index(pending.choices.dates) if pending.choices.dates in orders else None,
        lambda order: (
            DATE_ORDERS[order].capitalize()
            + (f": {readings[order].day} {readings[order]:%B %Y}" if readings else "")
        ),
        label_visibility="collapsed" if written else "visible",
        **_bound(pending, "dates"),
    )


def _columns(pending: Pending) -> None:
    if len(sheets := pending.parsed.sheets) > 1:
        options = ["", *sheets]
        chosen = options.index(pending.choices.sheet)
        st.selectbox(
            "Sheet", options, chosen, lambda s: s or "Detected", **_bound(pending, "sheet")
        )
    found = pending.parsed.log.headings
    names = [_IGNORED, *(column.name for column in COLUMNS)]

    def match(heading: str, key: str) -> None:
        column = st.session_state[key]
        pending.choose(columns={**pending.choices.columns, heading: column.replace(_IGNORED, "")})

    for number, (heading, column) in enumerate(list(found.items())[:_MOST_HEADINGS]):
        left, right = st.columns(2, vertical_alignment="center")
        left.text(heading)
        key = f"column-{number}-{pending.key}-{pending.version}"
        right.selectbox(
            f"Column {number + 1}",
            names,
            names.index(column or _IGNORED),
            key=key,
            on_change=match,
            args=(heading, key),
            label_visibility="collapsed",
        )
