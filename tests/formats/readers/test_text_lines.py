import csv
import io
import json
from statistics import fmean

import openpyxl
import pandas as pd
import pytest
from scipy.stats import kendalltau

import sentorder
from sentorder.errors import InputError
from tests.formats.reading import parsed

TEXTS = [
    ["A gale hit the coast.", 'The mayor said "stay in".', "It shut the pier, for a week."],
    ['"Who is there?"', "Nobody answered her."],
    ['"Come in.', 'It is cold outside."', "He took off his coat."],
]


def written(gap, end="\n"):
    return "".join(gap.join(text) + end for text in TEXTS)


def saved(rows, **dialect):
    csv.writer(buffer := io.StringIO(), **{"delimiter": "\t", **dialect}).writerows(rows)
    return buffer.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def reading(files, **choices):
    return parsed(files, lines=True, language="en", **choices).reading()


def in_right_order(files):
    corpus = reading(files).checked()
    return {t.id: list(t.texts(*corpus.reference_orders(t))) for t in corpus.topics}


FORMS = {
    "tabs.tsv": written("\t"),
    "tabs.txt": written("\t"),
    "val.lower": written(" <eos> "),
    "tight.tsv": written("<EOS>", " <eos>\n"),
    "windows.txt": "\ufeff\r\n" + written("\t", "\r\n \r\n"),
    "padded.tsv": saved([["", *text, "", ""] for text in TEXTS]),
    "quoted.tsv": saved(TEXTS, quoting=csv.QUOTE_ALL),
    "one-column.csv": saved([[" <eos> ".join(text), "", ""] for text in TEXTS], delimiter=","),
    "unicode.txt": saved(TEXTS).encode("utf-16"),
    "book.xlsx": workbook(TEXTS),
}


@pytest.mark.parametrize("name", FORMS)
def test_each_line_is_a_topic_however_it_was_saved(name):
    assert in_right_order({name: FORMS[name]}) == dict(zip("123", TEXTS, strict=True))


@pytest.mark.parametrize("name", FORMS)
def test_without_the_option_the_message_names_it(name):
    with pytest.raises(InputError, match=f"^{name}: .*--lines"):
        parsed({name: FORMS[name]}).reading().checked()


@pytest.mark.parametrize(
    "text",
    [
        "we model images , text , and sound . <eos> it works , mostly .\n" * 2,
        "text\nIt rained. <eos> We left.\nIt snowed. <eos> We stayed.\n",
        "first\tsecond\nIt rained.\tWe left.\nIt snowed.\tWe stayed.\n",
    ],
)
def test_nor_does_it_pass_for_a_table(text):
    with pytest.raises(InputError, match="--lines"):
        parsed({"a.tsv": text}).reading().checked()


def test_a_table_of_prose_and_an_article_with_tabs_are_read_as_ever():
    table = "title\ttext\nWho shut the pier?\tA gale did.\nWho shut the pier?\tIt is mended.\n"
    article = "1.\tA gale hit the coast.\n2.\tIt shut the pier.\n"
    found = parsed({"a.tsv": table, "news/b.txt": article}).reading()
    assert ([topic.id for topic in found.corpus.topics], found.problems) == (["a", "news"], [])


def test_neither_ids_nor_the_listed_order_tell_the_right_one():
    lines = ("\t".join(f"Step {n} of story {story}." for n in range(5)) for story in range(300))
    topics = reading({"a.tsv": "\n".join(lines)}).checked().topics
    assert {(topic.sentence_ids, topic.documents) for topic in topics} == {
        (("s1", "s2", "s3", "s4", "s5"), ())
    }
    steps = ([int(sentence.text[5]) for sentence in topic.sentences] for topic in topics)
    # By chance the mean has a standard error of 0.024.
    assert abs(fmean(kendalltau(range(5), listed).statistic for listed in steps)) < 0.08


def test_several_files_put_their_names_first_and_json_stays_json():
    line, topic = "It rained.\tWe left.\n", {"id": "x", "sentences": ["One.", "Two."]}
    files = {"a/dev.tsv": line, "b/dev.tsv": line, "test.tsv": line, "x.json": json.dumps(topic)}
    names = {topic.id for topic in reading(files).checked().topics}
    assert names == {"a/dev.tsv-1", "b/dev.tsv-1", "test-1", "x"}


def test_lines_of_two_files_share_a_group_by_their_text_and_not_their_number():
    train = reading({"train.tsv": "It rained.\tWe left.\nIt snowed.\tWe hid."}).checked().topics
    (test,) = reading({"test.tsv": "It snowed.\tWe hid."}).checked().topics
    assert [topic.group == test.group for topic in train] == [False, True]


def test_quotes_around_a_tab_are_speech_unless_a_spreadsheet_wrote_them():
    assert in_right_order({"a.tsv": "\t".join(TEXTS[2])}) == {"1": TEXTS[2]}
    text = ["It rained\tall day.", 'We said "no".']
    assert in_right_order({"a.tsv": saved([text])}) == {"1": text}


def test_a_repeated_sentence_stays_and_a_lone_one_is_noted():
    files = {"a.tsv": "He knocked.\tShe hid.\tHe knocked.\n\nThe end came.\n"}
    assert in_right_order(files) == {
        "1": ["He knocked.", "She hid.", "He knocked."],
        "2": ["The end came."],
    }
    assert list(map(str, reading(files).notes)) == [
        "a.tsv, line 3: there is only one sentence on 1 line"
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Sentence 1\tSentence 2\nIt rained.\tWe left.", "line 1: 'Sentence 1' starts a header"),
        ("\nMy stories for the spring\nIt rained. <eos> We left.", "line 2: .* a title"),
        ("7f-3a\tIt rained.\tWe left.\n8b-1c\tIt snowed.\tWe hid.", "'7f-3a' holds ids"),
        ("It rained.\tWe left.\ttrain\nIt snowed.\tdev", "'train' holds ids or labels"),
        ("1,It rained. <eos> We left.\n2,It snowed. <eos> We hid.", "starts with an id"),
        ("Wet day\tIt rained. <eos> We left.", "line 1: has both columns and <eos>"),
        ('It rained.\t"We left\nat once."\n', "line 1: a quote runs on"),
        ("It rained. <eos> We left.\n<eos>\n", "line 2: has <eos> but no sentence"),
        ("It rained.,We left.\n", "no line has tabs or <eos>"),
        ("", "no line has tabs or <eos>"),
    ],
)
def test_what_is_no_sentence_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        reading({"a.tsv": text}).checked()


def test_from_python(tmp_path):
    (path := tmp_path / "dev.tsv").write_text(written("\t"), encoding="utf-8")
    topic = sentorder.load(path, lines=True, language="en")[0]
    (order,) = sentorder.load_references(path, lines=True, language="en")["1"]
    assert list(topic.texts(order)) == TEXTS[0]
    with pytest.raises(InputError, match="a DataFrame has no lines"):
        sentorder.load(pd.DataFrame(TEXTS[:1]), lines=True)


STORIES = [
    ["storyid", "storytitle", *(f"sentence{n}" for n in (1, 2, 3))],
    *([f"q{n}", "Pier", *text] for n, text in enumerate(TEXTS)),
]


@pytest.mark.parametrize(
    "files",
    [
        {"a.csv": saved(STORIES, delimiter=",")},
        {"a.csv": saved([["My stories"], *STORIES], delimiter=";")},
        {"a.txt": saved(STORIES).encode("utf-16")},
        {"a.xlsx": workbook(STORIES)},
    ],
)
def test_a_table_of_stories(files):
    corpus = parsed(files, language="en").reading().checked()
    found = [(t.id, t.title, list(t.texts(*corpus.reference_orders(t)))) for t in corpus.topics]
    assert found == [(f"q{n}", "Pier", text) for n, text in enumerate(TEXTS)]


def test_the_columns_of_a_story_go_by_their_numbers():
    table = "Sentence 10,sentence_2,Sentence 1\nWe slept.,We left.,It rained."
    corpus = parsed({"a.csv": table}, language="en").reading().checked()
    (topic,) = corpus.topics
    assert (topic.id, *topic.texts(*corpus.reference_orders(topic))) == (
        *("a-1", "It rained.", "We left.", "We slept."),
    )
