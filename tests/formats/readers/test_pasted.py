from datetime import date

import pytest

from sentorder.errors import InputError
from sentorder.formats.readers.pasted import articles_as_pasted, pasted_topic

ARTICLES = "2031-03-02\r\nA gale hit. The pier shut.\r\n --- \r\nIt opened again.\n---\n"


@pytest.mark.parametrize(
    "sentences", ["A gale hit.\n\n It opened again.", "A gale hit. It opened again."]
)
def test_lines_or_a_paragraph_with_dated_articles(sentences):
    topic = pasted_topic(sentences, ARTICLES)
    assert [sentence.text for sentence in topic.sentences] == ["A gale hit.", "It opened again."]
    assert [(d.date, len(d.sentences)) for d in topic.documents] == [
        (date(2031, 3, 2), 2),
        (None, 1),
    ]
    assert pasted_topic(sentences, articles_as_pasted(topic)) == topic


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (("Just one.",), "from 2 to 30 sentences; these are 1"),
        (
            ("A.\nB.", "Text.\n---\n03/04/2031\nText."),
            "^article 2: the date '03/04/2031' could be 2031-04-03 .* 2031-03-04 .*say which$",
        ),
        (("A.\nB.", "", "English"), "^'English' is not a language code"),
        (("A.\nB.", "x" * 100_000), "at most 100,000 characters"),
    ],
    ids=range(4),
)
def test_what_cannot_be_read_is_named(arguments, says):
    with pytest.raises(InputError, match=says):
        pasted_topic(*arguments)
