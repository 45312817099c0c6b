import io

import openpyxl
import pytest

from sentorder.formats.io.files import File
from sentorder.formats.readers.topic_table import read_topic_table
from sentorder.formats.readers.topic_template import template
from sentorder.topic import Document, Reference, Sentence, Topic, permutation_faults, topic_faults
from tests.formats.damage import damaged
from tests.formats.reading import parsed, read_with


def read(rows, **choices):
    """Rows are parted by " / " in a string."""
    data = rows if isinstance(rows, bytes) else rows.replace(" / ", "\n")
    texts = {"in/news.csv": data}
    return read_with(lambda one, log: one and read_topic_table(*one, log), texts, **choices)


def sound(rows, **choices):
    drafts, log = read(rows, **choices)
    assert log.problems == []
    return drafts, " ".join(log.notes)


def places(draft):
    return [(sentence.document, sentence.index) for sentence in draft.sentences]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_template_reads_without_a_note(kind):
    (flood, ferry), notes = sound(template(kind))
    assert (flood.id, ferry.id, notes) == ("flood", "ferry", "")
    assert [(d.id, d.date, len(d.sentences)) for d in flood.documents] == [
        ("001", "2031-03-02", 3),
        ("002", "2031-03-05", 2),
    ]
    assert places(flood) == [("001", 0), ("001", 2), ("002", 0), ("002", 1)]
    assert flood.references == [Reference("reference", ("s1", "s3", "s5", "s4"))]


def test_the_workbook_template_keeps_ids_as_text():
    sheet = openpyxl.load_workbook(io.BytesIO(template("xlsx"))).active
    assert sheet["B2"].number_format == sheet.column_dimensions["B"].number_format == "@"
    assert parsed({"t.xlsx": template("xlsx")}).sheets == ["Sentences"]
    assert parsed({"t.csv": template("csv")}).sheets == []


def test_text_alone_is_a_topic_named_after_the_file():
    (draft,), _ = sound("Text / Rain fell, hard. / Roads closed.")
    assert (draft.id, draft.documents) == ("news", [])
    assert draft.sentences == [Sentence("s1", "Rain fell, hard."), Sentence("s2", "Roads closed.")]


def test_spellings_of_one_name():
    drafts, notes = sound("topic,text / caf\xe9,a\xa0b / cafe\u0301,c / CAF\xc9.,d")
    assert [[sentence.text for sentence in d.sentences] for d in drafts] == [["a b", "c"], ["d"]]
    assert "the topics 'café', 'CAFÉ.' look alike" in notes


def test_ids_stay_strings():
    rows = " / ".join(f"{t},{i},{i},Rain." for t in ("007", "7", "NA") for i in ("007", "7", "NA"))
    drafts, _ = sound("topic,document,id,text / " + rows)
    for items in (drafts, drafts[0].documents, drafts[0].sentences):
        assert [item.id for item in items] == ["007", "7", "NA"]


@pytest.mark.parametrize(
    ("rows", "expected", "sources", "note"),
    [
        ("A,2,b,1 / A,1,a,1", [("A", 1), ("A", 0)], [("a", "b")], ""),
        ("A,,b,1 / A,,a,1", [("A", 0), ("A", 1)], [("b", "a")], ""),
        ("A,9,b,1 / A,4,a,1 / B,1,c,1", [("A", 8), ("A", 3), ("B", 0)], [(), ()], ""),
        ("A,9,b,1 / A,4,a,0", [("A", 1)], [("a", "b")], "gaps, which were closed"),
        ("A,1,a,0 / B,5,b,1", [("B", 4)], [("a",), ()], ""),
        ("A,1,a,0 / A,2,b,1 / ,,c,1", [("A", 1), (None, None)], [("a", "b")], ""),
        ("A,1,a,1 / ,2,b,1 / B,1,c,0", [("A", 0), ("A", 1)], [("a", "b"), ("c",)], "filled down"),
        (",1,a,0 / ,2,b,1", [("news", 1)], [("a", "b")], "names no documents"),
        ("A,1,a, / A,2,b,", [], [("a", "b")], ""),
    ],
)
def test_places(rows, expected, sources, note):
    (draft,), notes = sound("document,position,text,selected / " + rows)
    assert places(draft) == expected
    assert [document.sentences for document in draft.documents] == sources
    assert note in notes if note else not notes


@pytest.mark.parametrize("yes", ["1", "1.0", "Yes", "X", "TRUE", "✔️", "oui", "はい", "WAHR"])
@pytest.mark.parametrize("no", ["0", "", "FALSE", "Não"])
def test_ticks(yes, no):
    (draft,), _ = sound(f"text,selected / a,{no} / b,{yes}")
    assert [sentence.text for sentence in draft.sentences] == ["b"]


def test_merged_cells_are_filled_down():
    (t, u), notes = sound("topic,doc,date,text / t,A,3/4/31,a / ,,,b / ,B,,c / u,A,May 1,d / ,,,e")
    assert [(d.id, d.date, d.sentences) for d in t.documents + u.documents] == [
        ("A", "3/4/31", ("a", "b")),
        ("B", "", ("c",)),
        ("A", "May 1", ("d", "e")),
    ]
    for column in ("topic", "document", "date"):
        assert f"row 3: empty {column} cells were filled down" in notes


def test_a_reference_column_may_be_empty_for_a_topic():
    (t, u), notes = sound(
        "topic,text,Reference Ann,reference_2,lang,group,title,remark / "
        "t,a,2,1,pt,g,Rain / t,b,1,2 / u,c,NA,20 / u,d,,10"
    )
    assert t.references == [
        Reference("Reference Ann", ("s2", "s1")),
        Reference("reference_2", ("s1", "s2")),
    ]
    assert u.references == [Reference("reference_2", ("s2", "s1"))]
    assert (t.language, t.group, t.title) == ("pt", "g", "Rain")
    assert "ignored: 'remark'" in notes
    assert "do not run from 1 to 2" in notes


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ("text,position / a,0", "row 2: the position is '0'"),
        ("text,position / a,1.5", "row 2: the position is '1.5'"),
        ("text,position / a,1 / b,1", "row 3: row 2 has the position 1"),
        ("text,position / a,1 / b,", "row 3: has no position"),
        ("text,selected / a,maybe", "row 2: selected is 'maybe'"),
        ("text,reference / a,1 / b,", "row 3: in 'reference', sentence 's2' ('b') has no rank"),
        ("text,reference / a,1 / b,1", "has the rank 1, as has sentence 's1' in row 2"),
        ("text,reference / a,first", "which is no whole number"),
        ("text,selected,reference / a,1,1 / b,0,2", "'s2' ('b') has the rank '2' but is not sel"),
        ("text,reference,reference / a,1,1", "more than one column"),
        ("doc,date,text / A,May 1,a / A,May 2,b", "row 3: document 'A' has the date 'May 2'"),
        ("topic,text / t,a / t,b / ,c / u,d", "row 4: has no topic"),
        ("topic,text / ,a / t,b", "row 2: has no topic"),
        ("doc,text / A,a / A,b / ,c / B,d", "row 4: has no document"),
        ("doc,pos,text / A,2,a / ,1,b", "row 3: has no document"),
        ("id,text / x,a / x,b", "row 3: row 2 has the id 'x'"),
        ("id,text / x,a / ,b", "row 3: has no id"),
        ("topic,text / t,", "row 2: has no text"),
        ("topic,text", "has no rows"),
        ("topic,words / t,a", "lacks text"),
    ],
)
def test_problems(rows, problem):
    (found,) = read(rows)[1].problems
    assert found.startswith("in/news.csv")
    assert problem in found


def test_columns_can_be_matched():
    file, columns = File("t.csv", b"Topic;Satz;Notiz\nt;Es regnet.;x\n"), {"Satz": "text"}
    assert read(file.data)[1].headings == {"Topic": "topic", "Satz": "", "Notiz": ""}
    assert read(file.data, columns=columns)[1].headings["Satz"] == "text"
    assert sound(file.data, columns=columns)[0][0].sentences == [Sentence("s1", "Es regnet.")]
    doubled = File("t.csv", b"doc,article,text\nA,B,c\n")
    assert list(read(doubled.data)[1].headings.values()) == ["document", "document", "text"]
    assert read(b"PK\x03\x04")[1].headings == {}


@pytest.mark.parametrize(("kind", "count"), [("csv", 600), ("xlsx", 30)])
def test_damage_gives_a_problem_or_sound_topics(kind, count):
    for data in damaged(template(kind), [b",", b"\n", b'"', b"0", b"7"], count):
        drafts, log = read(data)
        assert drafts or log.problems
        for draft in [] if log.problems else drafts:
            documents = [Document(d.id, None, d.sentences) for d in draft.documents]
            topic = Topic(draft.id, draft.sentences, documents)
            assert not draft.sentences or not topic_faults(topic)
            assert not any(
                permutation_faults(r.order, topic.sentence_ids) for r in draft.references
            )


@pytest.mark.parametrize(
    ("table", "articles", "documents"),
    [
        ("source,date,text/P,1,A./Q,1,B./P,2,C.", True, "P 1 A./Q 1 B./P (2) 2 C."),
        ("source,date,text/P,1,A./P,1,B.", True, "P 1 A./P (2) 1 B."),
        ("source,date,text/P,1,A./,,B./,2,C.", True, "P 1 A. B./P (2) 2 C."),
        ("doc,date,text/P,1,A./P,1,B./P,2,C.", True, "P 1 A. B./P (2) 2 C."),
        ("date,text/1,A./1,B.", True, "1 1 A./1 (2) 1 B."),
        ("source,date,text/P,,A./P,1,B./P,2,C./P,,D.", False, "P 1 A. B./P (2) 2 C. D."),
    ],
)
def test_an_outlet_has_several_articles(table, articles, documents):
    files = {"a.csv": table.replace("/", "\n")}
    (draft,), log = read_with(lambda s, log: read_topic_table(*s, log), files, articles=articles)
    found = [" ".join([d.id, d.date, *(d.sentences or d.text.split())]) for d in draft.documents]
    assert (found, log.problems) == (documents.split("/"), [])
