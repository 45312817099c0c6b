import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from sentorder.errors import InputError
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import cosines, unit_vectors
from sentorder.topic import Sentence, Topic
from tests.builders import document, random_topic

DOCUMENTS = [
    document("B", "2031-03-03", "Crews cleared the roads.", "Schools reopened.", "Roads closed."),
    document("A", "2031-03-02", "The river rose.", "Roads closed."),
]


@pytest.mark.parametrize(
    ("sentence", "place"),
    [
        (Sentence("s", "The schools are open again."), ("B", 1)),
        (Sentence("s", "Roads closed."), ("A", 1)),  # the earliest of equals
        (Sentence("s", "Roads closed.", "B"), ("B", 2)),
        (Sentence("s", "A road was shut.", "B", 0), ("B", 0)),
        (Sentence("s", "Nothing alike.", "A"), ("A", 2)),
        (Sentence("s", "Nothing alike."), None),
    ],
)
def test_alignment(sentence, place):
    analysis = Analysis(Topic("t", [sentence], DOCUMENTS))
    (found,) = analysis.places
    assert (found and (analysis.documents[found.document].id, found.line)) == place
    assert analysis.sentences == (sentence,)


@pytest.mark.parametrize(
    ("weighting", "options"),
    [
        ("tfidf", {}),
        ("counts", {"use_idf": False}),
        ("binary", {"use_idf": False, "binary": True}),
    ],
)
def test_cosines_agree_with_scikit_learn(weighting, options):
    bags = [*Analysis(random_topic(1)).source_words, ("river", "river", "road"), ()]
    theirs = TfidfVectorizer(analyzer=list, **options).fit_transform(bags)
    ours = unit_vectors(bags, weighting)
    np.testing.assert_allclose(cosines(ours, ours), (theirs @ theirs.T).toarray(), atol=1e-11)


def test_a_topic_made_in_code_is_checked_too():
    with pytest.raises(InputError, match="names the document 'Z'"):
        Analysis(Topic("t", [Sentence("s", "Text.", "Z")], DOCUMENTS))
