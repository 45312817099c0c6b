"""What was read, before it is stored."""

import pandas as pd
import streamlit as st

from sentorder.errors import InputError
from sentorder.report.render.html import tag
from sentorder.study import Study
from sentorder.text.words import language_support
from sentorder.topic import Corpus
from sentorder.ui.views.importing.choices import open_questions
from sentorder.ui.views.importing.correcting import correct_topic
from sentorder.ui.views.importing.listing import topics_grid
from sentorder.ui.views.importing.pending import Pending, importing
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Values, form_named
from sentorder.wording import counted, listed

_MOST_PROBLEMS, _MOST_ALIGNMENTS = 200, 50


def show_preview(study: Study, pending: Pending) -> None:
    reading, found = pending.reading, pending.preview
    # In one container, or a message that comes or goes would close what is open under it.
    with st.container():
        _heading(study, pending)
        _obstacles(pending)
    side, main = st.columns([1, 2.4], gap="large")
    with side:
        open_questions(pending)
        with st.container(key="notes"):
            markup.small_print(note.on_a_page for note in reading.notes)
            markup.small_print(_cautions(pending))
    if not reading.corpus.topics:
        return
    views = ["Topic by topic", "All topics", f"Aligned badly ({len(found.weak)})"]
    views += [f"Doubtful splits ({len(found.doubts):,})"] * bool(found.doubts)
    with main:
        title, tab = markup.open_tab(views, f"previewed-{pending.key}")
        with tab:
            if title == views[0]:
                correct_topic(pending)
            elif title == views[1]:
                topics_grid(reading.corpus)
            elif title == views[2]:
                _weak_alignments(pending)
            else:
                markup.small_print(["A sentence may end at each ¦. Mend it under Topic by topic."])
                markup.data_grid(
                    pd.DataFrame(found.doubts, None, ["Topic", "In", "Place", "Read as"])
                )


def _obstacles(pending: Pending) -> None:
    if problems := pending.reading.problems:
        more = problems[_MOST_PROBLEMS:]
        lines = [problem.on_a_page for problem in problems[:_MOST_PROBLEMS]]
        lines += [f"... and {len(more)} more"] * bool(more)
        with st.container(key="problems"):
            markup.message("\n".join(lines), "error")
    if taken := pending.taken:
        markup.message(
            f"The study has a different topic called {listed(taken)}. Importing replaces it, or is "
            "refused if it is in use. To keep both, change the id below."
        )


def _size(corpus: Corpus) -> str:
    documents = {document for topic in corpus.topics for document in topic.documents}
    dated = sum(document.date is not None for document in documents)
    return (
        f"{counted(len(corpus.topics), 'topic')}, {counted(len(documents), 'article')} "
        f"({dated:,} dated), "
        f"{counted(sum(len(topic.sentences) for topic in corpus.topics), 'sentence')} to order, "
        f"{counted(sum(map(len, corpus.references.values())), 'reference')}."
    )


def _heading(study: Study, pending: Pending) -> None:
    reading = pending.reading
    state = "Nothing is stored until you import."
    if reading.problems:
        state = f"Correct {counted(len(reading.problems), 'problem')} first, here or in the files."
    form, shared = form_named("preview"), importing()

    def cancel(_: Values) -> None:
        if shared.pending is pending:
            shared.pending = None

    def store(_: Values) -> None:
        if shared.pending is not pending or shared.storing:
            raise InputError("this preview was closed in another tab")
        shared.storing = pending.store(study)

    with st.container(horizontal=True, vertical_alignment="center"):
        markup.heading(f"Preview of {pending.name}", f"{_size(reading.corpus)} {state}")
        form.button("Cancel", cancel, target=pending.key)
        form.button(
            "Import",
            store,
            "Nothing was imported",
            target=pending.key,
            type="primary",
            disabled=bool(reading.problems),
        )
    form.outcome()


def _cautions(pending: Pending) -> list[str]:
    topics = pending.reading.corpus.topics
    lines = [
        f"{', '.join(methods)} cannot run on {counted(count, 'topic')}: {why}."
        for (why, methods), count in pending.preview.hindered.items()
    ]
    if undated := sum(any(d.date is None for d in topic.documents) for topic in topics):
        lines.append(
            f"Undated articles, which sort last by date, are in {counted(undated, 'topic')}."
        )
    languages = dict.fromkeys(topic.language for topic in topics)
    return lines + [language_support(code) for code in languages]


def _weak_alignments(pending: Pending) -> None:
    if not (weak := pending.preview.weak):
        markup.panel("None", "Every sentence stands in a source, or clearly resembles one there.")
        return
    markup.show(
        tag("p.so-aside", "A sentence takes its date and place from the nearest source sentence.")
    )
    markup.table(
        ["Topic", "Sentence", "Nearest in the sources", "Likeness"],
        (
            [topic, tag("bdi", text), tag("bdi", nearest or "none"), f"{likeness:.2f}"]
            for topic, text, nearest, likeness in weak[:_MOST_ALIGNMENTS]
        ),
    )
    if more := weak[_MOST_ALIGNMENTS:]:
        markup.small_print([f"And {len(more)} more, each nearer than these."])
