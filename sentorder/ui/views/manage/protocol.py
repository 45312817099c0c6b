"""Targets, guidelines and consent."""

import streamlit as st

from sentorder.study import LONGEST_TEXT, ORDERING, TASK_KINDS, Overview, Study, TaskKind
from sentorder.ui.widgets import markup
from sentorder.wording import counted


def protocol_tab(study: Study) -> None:
    standing = study.overview()
    changes: dict[str, object] = {}
    with st.form("protocol", border=False, enter_to_submit=False):
        *parts, shared = st.columns(len(TASK_KINDS) + 1, gap="large")
        for column, kind in zip(parts, TASK_KINDS.values(), strict=True):
            with column:
                changes |= _work_fields(kind, standing)
        with shared:
            markup.heading("Everyone", level=3)
            changes["consent"] = _text(
                "Consent text",
                standing.protocol.consent,
                "If there is one, nobody works before agreeing to it. A change is asked anew.",
                height=300,
            )
            changes["hold_minutes"] = st.number_input(
                "A pool takes a slot back after this many idle minutes",
                5,
                value=standing.protocol.hold_minutes,
                key="hold",
            )
            saved = st.form_submit_button("Save the protocol", type="primary")
    if saved:
        with shared, markup.errors("Nothing was saved.\n"):
            study.protocol(changes)
            markup.message("The protocol is saved, and holds from now on.", "success")
    for shortfall in _short_panels(study.overview() if saved else standing):
        markup.message(shortfall)


def _text(label: str, value: str, hint: str, height: int) -> str:
    return st.text_area(label, value, height, LONGEST_TEXT, key=label, placeholder=hint)


def _work_fields(kind: TaskKind, standing: Overview) -> dict[str, object]:
    part, role, noun, work = kind.name, kind.role, kind.item_noun, standing.protocol.work(kind)
    target_label = f"{kind.answer_noun.capitalize()}s per {noun}"
    # Only a field whose default is empty can be emptied again.
    st.session_state.setdefault(f"{part}-most", work.most_each)
    markup.heading(part.capitalize(), level=3)
    pool = st.radio(
        f"Who does the {part}",
        [False, True],
        int(work.pool),
        format_func=lambda pool: "A pool" if pool else "A fixed panel",
        captions=[f"Everyone gets every {noun}.", "Each goes to whoever comes, up to the target."],
        key=f"{part}-pool",
    )
    left, right = st.columns(2)
    fields = {
        "pool": pool,
        "target": left.number_input(target_label, 1, value=work.target, key=f"{part}-target"),
        "most_each": right.number_input(
            f"Most for one {role}", 1, value=None, placeholder="No limit", key=f"{part}-most"
        ),
        "guidelines": _text(
            f"Guidelines for {role}s", work.guidelines, "Shown before the first task.", height=150
        ),
        "sources": st.checkbox(f"Show {role}s the sources", work.sources, key=f"{part}-sources"),
        "fastest_seconds": st.number_input(
            f"Flag {role}s whose median is under this many seconds",
            0.0,
            value=float(work.fastest_seconds),
            step=1.0,
            format="%g",
            key=f"{part}-fastest",
        ),
    }
    return {f"{part}.{name}": value for name, value in fields.items()}


def _short_panels(standing: Overview) -> list[str]:
    members = dict(standing.progress)
    if standing.imported_references:  # which count towards the target too
        del members[ORDERING]
    sizes = {kind: sum(not p.exclusion for p in people) for kind, people in members.items()}
    return [
        f"The target is {target}, and the study has {counted(size, kind.role)} so far."
        for kind, size in sizes.items()
        if 0 < size < (target := standing.protocol.work(kind).target)
    ]
