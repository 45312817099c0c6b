from dataclasses import replace

import pytest

from sentorder.errors import CannotOrder, InputError
from sentorder.orderers.context import inference as context
from sentorder.orderers.context.inference import Context, opening_probabilities
from sentorder.orderers.context.wordnet import ContextWordNet
from sentorder.text.analysis import Analysis
from sentorder.topic import Sentence
from tests.builders import bare, document, extract, numbered, random_topic

# One word a sentence, so a similarity is 1 or 0. The first document is the paper's Figure 1.
FIGURE = document("A", "2031-03-03", "Storm.", "Flood.", "Bridge.", "Crew.", "School.")
OTHERS = [
    document(name, f"2031-03-0{day}", word)
    for name, day, word in [
        ("B", 4, "Storm."), ("C", 5, "Flood."), ("D", 7, "Crew."), ("E", 6, "School."),
        ("F", 2, "Market."), ("G", 1, "Wagon."),
    ]
]  # fmt: skip


def weights(ordering):
    return {(edge.before, edge.after): edge.weight for edge in ordering.edges}


def figure(*picks, first=None, **settings):
    analysis, number = numbered(extract([FIGURE, *OTHERS], *picks))
    return Context(**settings).order(analysis, first=number(first)[0] if first else None)


def test_formulas_1_and_2_favour_the_nearer_neighbour_on_either_side():
    assert weights(figure("A2", "B0", "C0", "D0", "E0")) == pytest.approx(
        {  # r = 3 and L = 5
            ("B0", "A2"): 0.6 + 0.4 * 1 / 3,
            ("C0", "A2"): 0.6 + 0.4 * 2 / 3,
            ("A2", "D0"): 0.6 + 0.4 * (6 - 4) / (6 - 3),
            ("A2", "E0"): 0.6 + 0.4 * (6 - 5) / (6 - 3),
        }
    )


def test_an_edge_names_the_source_sentence_behind_it():
    assert {(edge.source, edge.reason) for edge in figure("A2", "B0", "D0").edges} == {
        ("Storm.", "In A it stands 2 sentences before the second of the two, "
                   "and its similarity to the first is 1.00."),
        ("Crew.", "In A it stands 1 sentence after the first of the two, "
                  "and its similarity to the second is 1.00."),
    }  # fmt: skip


def test_the_path_follows_formula_6_and_records_each_fallback():
    ordering = figure("A2", "C0", "D0", "E0", "F0", "G0", first="C0")
    assert ordering.ids == ("C0", "A2", "D0", "E0", "G0", "F0")
    assert [step.reason for step in ordering.steps] == [
        "Given.", context.FOLLOWS, context.FOLLOWS, context.FROM_EARLIER,
        context.BY_DATE, context.BY_DATE,
    ]  # fmt: skip
    assert ordering.steps[3].values == pytest.approx(
        {"edge weight": 0.6 + 0.4 / 3, "similarity": 1, "closeness in the source": 1 / 3}
    )


def test_the_similarity_must_exceed_theta():
    ordering = figure("A2", "B0", theta=1.0)
    assert ordering.edges == ()
    assert "no edges" in ordering.notes[0]


def test_formula_5_chooses_the_first_sentence():
    source = document("A", None, "Storm flood.", "Storm.", "Crew.", "Storm crew.", "Crew road.")
    topic = bare("Storm flood.", "Crew road.", "Flood zebra.", "It is.", documents=[source])
    analysis, number = numbered(topic)
    # In the first three sentences: storm 2 of 3, flood 1 of 1, crew 1 of 3, road 0 of 1.
    expected = [(2 / 3 + 1) / 2, (1 / 3 + 0) / 2, (1 + 0) / 2, 0]
    assert opening_probabilities(analysis).take(number("s1 s2 s3 s4")) == pytest.approx(expected)
    assert Context().order(analysis).ids[0] == "s1"


def test_equal_openings_are_drawn():
    analysis = Analysis(extract(OTHERS, "F0", "G0"))
    assert {Context().order(analysis, seed).ids[0] for seed in range(20)} == {"F0", "G0"}


def literal_weights(analysis, theta, w):
    found, similar = {}, analysis.similarities("tfidf").to_sources
    for i, (home, line) in enumerate(analysis.places):
        r, length = line + 1, len(analysis.documents[home].sentences)
        for column, place in enumerate(analysis.source_places):
            for k in range(len(analysis)):
                s, rank = similar[k, column], place.line + 1
                if k == i or place.document != home or rank == r or s <= theta:
                    continue
                near = rank / r if rank < r else (length + 1 - rank) / (length + 1 - r)
                pair = tuple(analysis.sentences[n].id for n in ((k, i) if rank < r else (i, k)))
                found[pair] = max(found.get(pair, 0), w * s + (1 - w) * near)
    return found


@pytest.mark.parametrize("seed", range(4))
def test_a_grid_over_one_analysis_gives_the_literal_graphs(seed):
    analysis = Analysis(random_topic(seed, 9))
    for theta, w in [(0.3, 0.6), (0.0, 0.0), (0.2, 1.0), (0.5, 0.2)]:
        ordering = Context(theta, w).order(analysis)
        assert weights(ordering) == pytest.approx(literal_weights(analysis, theta, w))
        assert ordering == Context(theta, w).order(Analysis(analysis.topic))


def test_a_sentence_not_found_in_its_document_has_no_context():
    topic = extract([FIGURE, *OTHERS], "B0")
    topic = replace(topic, sentences=[*topic.sentences, Sentence("x", "Zebra.", "A")])
    ordering = Context().order(Analysis(topic))
    assert ordering.edges == ()
    assert "has no context" in ordering.notes[0]


def test_undated_documents_are_noted_when_chronology_decides():
    topic = extract([replace(d, date=None) for d in OTHERS], "F0", "G0")
    assert "without a date" in Context().order(Analysis(topic)).notes[-1]


@pytest.mark.parametrize("method", [Context, ContextWordNet])
@pytest.mark.parametrize("setting", [{"theta": -0.1}, {"w": 1.5}, {"w": float("nan")}])
def test_senseless_settings_are_refused(method, setting):
    with pytest.raises(InputError, match="from 0 to 1"):
        method(**setting)


def test_wordnet_finds_an_edge_through_a_synonym():
    documents = [document("A", None, "Car.", "Quickly."), document("B", None, "Automobile.")]
    analysis = Analysis(extract(documents, "A1", "B0"))
    assert weights(Context().order(analysis)) == {}
    assert weights(ContextWordNet().order(analysis)) == pytest.approx({("B0", "A1"): 0.6 + 0.4 / 2})


def test_wordnet_is_for_english():
    with pytest.raises(CannotOrder, match="it needs English text"):
        ContextWordNet().order(Analysis(random_topic(1, language="de")))
    assert ContextWordNet().order(Analysis(random_topic(1, language="en-GB"))).edges
