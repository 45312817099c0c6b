"""The parts of the Home page."""

from collections import Counter
from collections.abc import Iterable

import streamlit as st

from sentorder.report.render.html import tag
from sentorder.study import GRADING, ORDERING, Origin, Overview, TaskKind
from sentorder.ui.frame import script_of
from sentorder.ui.widgets import markup
from sentorder.wording import counted

_STAGES = (
    ("Topics", "Sentences extracted from several articles on one event."),
    ("References", "Annotators put each topic's sentences in order."),
    ("Methods", "Every ordering method runs on the same topics."),
    ("Grades", "Judges grade each ordering blind, from perfect to unacceptable."),
)
_EXAMPLE = (
    "A storm closed the harbour on Monday.",
    "It left forty boats waiting offshore.",
    "The first of them docked two days later.",
)


def introduction() -> None:
    words = tag(
        "div",
        tag("h1", "Same sentences. ", tag("em", "Which order reads best?")),
        tag(
            "p",
            "A summary drawn from many articles reads well only if its sentences are in a good "
            "order. sentorder runs the study that tells you which method finds that order, and "
            "which measure agrees with the readers.",
        ),
    )
    cards = [
        tag(
            f"div.so-example.so-{verdict}",
            tag("b", verdict),
            *(tag("span", _EXAMPLE[n]) for n in order),
        )
        for verdict, order in (("unacceptable", (2, 1, 0)), ("perfect", (0, 1, 2)))
    ]
    markup.show(tag("section.so-hero", words, tag("div.so-examples", *cards)))


def stages(standing: Overview | None) -> None:
    """The study's four stages; for its owner, with how far each has come."""
    figures = _figures(standing) if standing else [None] * len(_STAGES)
    cards = [
        tag(
            "li",
            tag("span.so-stage", f"{number}  {name}"),
            tag("p.so-figure", tag("b", f"{figure[0]:,}"), figure[1]) if figure else "",
            tag("p", detail),
        )
        for number, ((name, detail), figure) in enumerate(zip(_STAGES, figures, strict=True), 1)
    ]
    markup.show(tag("ol.so-stages", *cards))


def _figures(standing: Overview) -> list[tuple[int, str] | None]:
    def active(kind: TaskKind) -> str:
        loads, role = standing.progress[kind], kind.role
        nouns = {Origin.MODEL: "model reading", Origin.VISITOR: "visitor"}
        counting = [person for person, load in loads.items() if load.done and not person.exclusion]
        origins = Counter(nouns.get(person.origin, role) for person in counting)
        givers = [counted(count, noun) for noun, count in origins.items()]
        if kind is ORDERING and standing.imported_references:
            givers.insert(0, "files")
        return f"from {' and '.join(givers)}" if givers else ""

    return [
        (standing.topics, ""),
        (standing.references, active(ORDERING)),
        (
            len(standing.systems),
            f"{counted(standing.orderings, 'ordering')} to grade" if standing.orderings else "",
        ),
        (standing.grades, active(GRADING)),
    ]


def next_step(standing: Overview) -> None:
    title, detail, where, role = standing.next_step
    if where in ("progress", "results"):
        _call_to_act("Next step", title, detail, where.capitalize())
    else:
        _call_to_act(
            "Next step", title, detail, "Manage", tab=where, **({"role": role} if role else {})
        )


def your_part(kinds: Iterable[TaskKind]) -> None:
    for kind in kinds:
        title, detail = kind.invitation
        _call_to_act("Your part", title, f"{detail} You can stop at any time.", kind.page)


def _call_to_act(kicker: str, title: str, detail: str, page: str, **query: str) -> None:
    with st.container(key=f"next-{page}", horizontal=True, vertical_alignment="center"):
        markup.show(
            tag("div.so-next", tag("span.so-stage", kicker), tag("h2", title), tag("p", detail))
        )
        if st.button(f"Open {page}", type="primary"):
            st.switch_page(script_of(page), query_params=query)
