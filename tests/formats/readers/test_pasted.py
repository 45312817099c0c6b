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
            "^article 2: the date '03/04/2031' could be 2031-04-03 .* 2031-03-04 .*\nWrite the",
        ),
        (("A.\nB.", "2031-02-30\nText."), "^article 1: .*2031-02-30"),
        (("A.\nB.", "", "English"), "^'English' is not a language code"),
        (("A.\nB.", "x" * 100_000), "at most 100,000 characters"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_is_named(arguments, says):
    with pytest.raises(InputError, match=says):
        pasted_topic(*arguments)


@pytest.mark.parametrize("head", ["Fri 1 Mar 2024", "Gale shuts pier\nPublished: 1 March 2024"])
def test_a_date_is_read_as_in_a_file(head):
    (article,) = pasted_topic("A gale hit.\nIt shut.", f"{head}\n\nA gale hit. It shut.").documents
    assert (article.date, article.sentences[-2:]) == (date(2024, 3, 1), ("A gale hit.", "It shut."))
    assert "2024" not in "".join(article.sentences)
