"""Targets, guidelines, consent, and what is asked and recorded about the people."""

import streamlit as st

from sentorder.study import ORDERING, TASK_KINDS, Overview, Study, TaskKind
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Form, Values, form_named
from sentorder.wording import counted

_RECORDS = {
    "recruitment": ("Recruitment", "Where people were found, and by what criteria."),
    "pay": ("Pay", "What they were paid, and what that comes to an hour."),
    "ethics": ("Ethics approval", "Who approved the study or exempted it, under what number."),
}


def protocol_tab(study: Study) -> None:
    standing = study.overview()
    stored = standing.protocol.flat()
    # As text, since a field of numbers that starts with one cannot be emptied.
    stored |= {name: str(stored[name] or "") for name in stored if name.endswith(".most_each")}
    stored |= {name: float(stored[name]) for name in stored if name.endswith("_seconds")}
    form = form_named("protocol", **stored)

    def save(given: Values) -> str:
        # The rest may have been changed elsewhere since this page was drawn.
        if not (edits := {name: v for name, v in given.items() if v != form.starts[name]}):
            return "Nothing was edited, so the protocol is as it was."
        saved = study.protocol(edits)
        said = (n if isinstance(saved[n], str) else f"{n} to {saved[n]}".lower() for n in edits)
        return f"The protocol is saved, and holds from now on. Changed: {', '.join(said)}."

    kinds = [kind for kind in TASK_KINDS.values() if kind.name == kind.part]
    *parts, shared = st.columns(len(kinds) + 1, gap="large")
    for column, kind in zip(parts, kinds, strict=True):
        with column:
            _work_fields(form, kind)
    with shared:
        markup.heading("Everyone")
        hint = "If there is one, nobody works before agreeing to it. A change is asked anew."
        st.text_area("Consent text", height=260, placeholder=hint, **form.field("consent"))
        label = "A pool takes a slot back after this many idle minutes"
        st.number_input(label, **form.field("hold_minutes"))
    _people_fields(form)
    form.button("Save the protocol", save, "Nothing was saved", type="primary")
    form.outcome()
    for shortfall in _short_panels(standing):
        markup.message(shortfall)


def _people_fields(form: Form) -> None:
    markup.heading("Who the people are", "For the datasheet and the method paragraph.")
    asked, recorded = st.columns([1, 2], gap="large")
    asked.text_area(
        "Background questions, one a line, with any choices after bars",
        height=150,
        placeholder="Your age? | 18–29 | 30–49 | 50 or over\nYour first language?",
        help="Up to six, asked before the first task. Each also offers “Prefer not to say”.",
        **form.field("background"),
    )
    for column, (name, (label, hint)) in zip(recorded.columns(3), _RECORDS.items(), strict=True):
        column.text_area(label, height=150, placeholder=hint, **form.field(name))


def _work_fields(form: Form, kind: TaskKind) -> None:
    part, role, noun = kind.name, kind.role, kind.item_noun
    markup.heading(part.capitalize())
    st.radio(
        f"Who does the {part}",
        [False, True],
        int(form.starts[f"{part}.pool"]),
        format_func=lambda pool: "A pool" if pool else "A fixed panel",
        captions=[f"Everyone gets every {noun}.", "Each goes to whoever comes, up to the target."],
        **form.field(f"{part}.pool", ""),
    )
    left, right = st.columns(2)
    target = f"{kind.answer_noun.capitalize()}s per {noun}"
    left.number_input(target, **form.field(f"{part}.target"))
    most = form.field(f"{part}.most_each")
    right.text_input(f"Most for one {role}", placeholder="No limit", **most)
    st.text_area(
        f"Guidelines for {role}s",
        height=150,
        placeholder="Shown before the first task.",
        **form.field(f"{part}.guidelines"),
    )
    st.checkbox(f"Show {role}s the sources", **form.field(f"{part}.sources"))
    st.number_input(
        f"Flag {role}s whose median is under this many seconds",
        step=1.0,
        format="%g",
        **form.field(f"{part}.fastest_seconds"),
    )


def _short_panels(standing: Overview) -> list[str]:
    members = {kind: own for kind, own in standing.progress.items() if kind.name == kind.part}
    if standing.imported_references:  # which count towards the target too
        del members[ORDERING]
    sizes = {kind: sum(not p.exclusion for p in people) for kind, people in members.items()}
    return [
        f"The target is {target}, and the study has {counted(size, kind.role)} so far."
        for kind, size in sizes.items()
        if 0 < size < (target := standing.protocol.work(kind).target)
    ]
