"""The Try it page: every method on pasted text, and the measures as the sentences are dragged."""

from functools import cache
from typing import NamedTuple

import streamlit as st

from sentorder.demo import demo_corpus
from sentorder.errors import InputError
from sentorder.experiment.design import Design
from sentorder.experiment.outcome import Outcome, outcome_remarks
from sentorder.experiment.run import order_topics
from sentorder.formats.readers.pasted import ARTICLE_BREAK, articles_as_pasted, pasted_topic
from sentorder.measures import DEFAULT, chosen, offered
from sentorder.measures.scoring import Scorer
from sentorder.metrics import kendall_tau
from sentorder.orderers import METHODS, OFFERED, make_orderers
from sentorder.table import figure
from sentorder.topic import Corpus, Topic, digest, permutation_faults
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.components import component
from sentorder.ui.widgets.fragments import fragment
from sentorder.ui.widgets.pickers import lasting
from sentorder.wording import counted, joined

_EXAMPLE = "tied-election"


class Tried(NamedTuple):
    """`topic` lists its sentences as they were pasted, which serves as the reference."""

    topic: Topic
    outcomes: list[Outcome]
    signature: str


def _tried(sentences: str, articles: str, language: str = "", neural: bool = False) -> Tried:
    topic = pasted_topic(sentences, articles, language)
    orderers = make_orderers(OFFERED if neural else METHODS)
    signature = Design(Corpus((topic,)), orderers).signature(trained=False)
    return Tried(topic, order_topics([topic], orderers), signature)


@cache
def _example_text() -> tuple[str, str]:
    corpus = demo_corpus()
    (topic,) = (topic for topic in corpus.topics if topic.id == _EXAMPLE)
    return "\n".join(topic.texts(corpus.reference_orders(topic)[0])), articles_as_pasted(topic)


@cache
def _example() -> Tried:
    return _tried(*_example_text())


def try_it() -> None:
    header = st.container(horizontal=True, vertical_alignment="center")
    with st.expander("Paste your own text"):
        _paste_form()
    with st.spinner("Running every method"):
        tried = st.session_state.get("tried") or _example()
    with header:
        markup.heading("Drag the sentences, and watch the measures", _description(tried))
        choice = lasting("try-measures", offered())
        names = st.multiselect(
            "Measures",
            placeholder="Other measures",
            label_visibility="collapsed",
            width=380,
            **choice,
        )
    _playground(tried, Scorer(measures=chosen(names or [DEFAULT])))
    markup.provenance(outcome_remarks(o for o in tried.outcomes if o.order), tried.signature)


def _description(tried: Tried) -> str:
    if "tried" not in st.session_state:
        return "Orders are measured against a model-labelled one of this invented news story."
    documents = tried.topic.documents
    undated = [document.id for document in documents if document.date is None]
    last = f" No date was found for {joined(undated)}." * bool(undated)
    return (
        f"Orders are measured against the one that you pasted. Read as {tried.topic.language!r}, "
        f"with {counted(len(documents), 'article')}, {len(documents) - len(undated)} dated.{last}"
    )


def _paste_form() -> None:
    example_sentences, example_articles = _example_text()
    left, right = st.columns(2)
    sentences = left.text_area(
        "Sentences, one a line, in the best order if you know it",
        placeholder=example_sentences,
        height=200,
        **lasting("try-sentences"),
    )
    articles = right.text_area(
        f"Articles, if you have them: each under its date, with `{ARTICLE_BREAK}` between them",
        placeholder=example_articles,
        height=200,
        **lasting("try-articles"),
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        language = st.text_input(
            "Language code", placeholder="en", width=140, **lasting("try-language")
        )
        submitted = st.button("Order them", type="primary")
        neural = st.checkbox("Add neural", help=OFFERED["neural"].summary, **lasting("try-neural"))
    if submitted:
        try:
            with st.spinner("Running every method"):
                st.session_state["tried"] = _tried(sentences, articles, language, neural)
        except InputError as error:
            markup.message(error, "error")


@fragment
def _playground(tried: Tried, scorer: Scorer) -> None:
    """The browser reports each move, and the library measures it."""
    ids = tried.topic.sentence_ids
    reference = list(range(len(ids)))
    key = f"playground-{digest(tried.signature)[:8]}-{digest(tried.topic.texts(ids))[:8]}"
    order = st.session_state.get(key, {}).get("order")
    if not isinstance(order, list) or permutation_faults(map(str, order), map(str, reference)):
        order = reference
    case = (tried.topic, tuple(ids[int(number)] for number in order), [ids])
    values, chance = scorer.one(*case), scorer.chance(tried.topic, [ids])
    made = [(o.method, [ids.index(i) for i in o.order]) for o in tried.outcomes if o.order]
    taus = {method: kendall_tau(found, reference) for method, found in made}
    data = {
        "language": tried.topic.language,
        "texts": tried.topic.texts(ids),
        "order": order,
        "measures": [
            {
                "label": measure.label + " (less is better)" * (measure.sign < 0),
                "text": figure(values[name], 2) if name in values else "–",
                "value": values.get(name),
                "chance": chance.get(name),
                "range": measure.range,
            }
            for name, measure in scorer.measures.items()
        ],
        "lacking": [f"Undefined, as {why}." for why in scorer.why_no_value(case, values)],
        "methods": [
            {"name": method, "order": found, "text": figure(taus[method], 2)}
            for method, found in sorted(made, key=lambda row: -taus[row[0]])
        ],
        "failures": [[o.method, o.failure] for o in tried.outcomes if not o.order],
    }
    component("playground")(key=key, data=data, on_order_change=lambda: None)
