import json

import pytest

from tests.formats.reading import parsed, worded


def read(files):
    reading = worded(parsed(files, language="en").reading())
    assert not reading.problems
    return reading.corpus.topics[0], " ".join(reading.notes)


@pytest.mark.parametrize(
    ("markup", "sentences"),
    [
        ("<p>A gale hit.</p><p>It shut.</p>", "A gale hit.|It shut."),
        (
            "<H1>Gale</H1><div>It <b>sh</b>ut\r\n<a href='x'>Pier 9</a>.</div>",
            "Gale|It shut Pier 9.",
        ),
        ("<s> a gale hit </s> <s> it shut </s>", "a gale hit|it shut"),
        ("<!doctype html><title>x</title><!-- <p>y --><p>A &amp; B<script>a<b</script>", "A & B"),
        ("<ul><li>One<li>Two</ul>", "One|Two"),
        ("<p>If a < b, ask <ann@example.org>.</p>", "If a < b, ask <ann@example.org>."),
        ("One.<br>Two<br/><br />Three", "One.|Two|Three"),
    ],
)
def test_markup_gives_its_text_in_a_file_and_in_json(markup, sentences):
    topic, _ = read({"a.json": json.dumps({"documents": [{"text": markup}], "summary": markup})})
    found = topic.documents[0].sentences, read({"a.txt": markup})[0].documents[0].sentences
    assert {*found, tuple(topic.texts(topic.sentence_ids))} == {tuple(sentences.split("|"))}


def test_a_date_is_found_inside_markup():
    (document,) = read({"a.txt": "<h1>Gale</h1><p><i>4 March 2031</i><p>It shut."})[0].documents
    assert (str(document.date), document.sentences) == ("2031-03-04", ("Gale", "It shut."))


@pytest.mark.parametrize(
    ("text", "is_named"),
    [
        ("If a < b and c > d, or a<b>c, stop.", False),
        ("Ask R&D; or <ann@example.org> for a List<String>.", False),
        ("Open it with <p> as ever.", True),
        ("It was <b>very</b> cold.", True),
        ("Fish &amp; chips.", True),
    ],
)
def test_other_text_stays_and_stray_html_is_named(text, is_named):
    topic, notes = read({"a.txt": text})
    assert (topic.documents[0].sentences, "HTML such as" in notes) == ((text,), is_named)


def test_sentences_that_name_their_documents():
    rows = [
        ("AP880304-1", "Gale"),
        ("AP880304-1", "It shut. For good."),
        ("AP880304-12", "Mended."),
    ]
    text = "\r\n".join(f'<s num="{n}" docid="{d}"> {s}</s>' for n, (d, s) in enumerate(rows))
    topic, _ = read({"docs/d901z": text})
    assert [(d.id, str(d.date), d.sentences) for d in topic.documents] == [
        ("AP880304-1", "1988-03-04", ("Gale", "It shut. For good.")),
        ("AP880304-12", "1988-03-04", ("Mended.",)),
    ]
