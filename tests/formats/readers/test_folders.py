import random
import shutil
import textwrap

import pytest

from sentorder.formats.dates.parsing import read_date
from sentorder.formats.io.log import Log
from sentorder.formats.readers.folders import read_folders
from sentorder.formats.sources import open_sources
from tests.formats.reading import parsed, read_with

LONG = (
    "The river rose above its banks on Tuesday night, and the council asked Dr. Lee to close the "
    "roads around Mill Lane. Crews from the county began to clear the mud before dawn."
)
WRAPPED = textwrap.fill(LONG, 50)
JAPANESE = "\n".join(
    textwrap.wrap("川が増水したため市は周辺の道路をすべて閉鎖すると発表した。" * 3, 20)
)


def read(texts, **choices):
    return read_with(read_folders, texts, **choices)


def article(text, name="a.txt"):
    (draft,), log = read({name: text})
    return draft.documents[0], log.notes


@pytest.mark.parametrize(
    ("paths", "ids"),
    [
        (["a.txt", "b.md"], ["articles"]),
        (["n/10/a", "n/007/a", "n/7/a", "n/NA/a"], ["007", "7", "10", "NA"]),
        (["n/flood.tar.gz/a.txt"], ["flood"]),
        (["n/x/flood/a", "n/y/flood/a", "n/y/fire/a"], ["x/flood", "fire", "y/flood"]),
        (["x.zip/x/flood/a", "y.zip/flood/a"], ["x/flood", "y/flood"]),
        (["flood/a", "flood.zip/a"], ["flood", "flood.zip"]),
    ],
)
def test_topic_ids(paths, ids):
    assert [draft.id for draft in read(dict.fromkeys(paths, "A."))[0]] == ids


@pytest.mark.parametrize(
    "path", [".", "..", "../flood", "{}", "{}/flood", "{}/flood/../flood", "zip"]
)
def test_the_id_does_not_depend_on_the_path(path, tmp_path, monkeypatch):
    (tmp_path / "flood").mkdir()
    (tmp_path / "flood/a.txt").write_text("A.")
    monkeypatch.chdir(tmp_path / "flood")
    if path == "zip":
        path = shutil.make_archive(str(tmp_path / "flood"), "zip")
    log = Log()
    files = open_sources(path.format(tmp_path), log)
    assert [draft.id for draft in read_folders(files, log)] == ["flood"]


def test_what_is_not_read_is_named():
    names = ["n/license.txt", "n/t/a.txt", "n/t/a.md", "n/t/W1.02", "n/t/b.pdf", "n/t/c.docx"]
    found = parsed(dict.fromkeys(names, "A.") | {"n/t/e.txt": " \n"})
    ((draft,),), log = filter(None, found.batches), found.log
    assert [document.id for document in draft.documents] == ["a.md", "a.txt", "W1.02"]
    places = [note.place for note in log.notes]
    assert places == ["'n/t/b.pdf', 'n/t/c.docx'", "n/license.txt", "n/t/e.txt"]


@pytest.mark.parametrize(
    ("head", "date"),
    [
        ("2021-03-04", "2021-03-04"),
        ("Thursday, March 4, 2021", "March 4, 2021"),
        ("DATE:\t03/04/2021", "03/04/2021"),
        ("**Date:** 4 March 2021", "4 March 2021"),
        ("Published 4 March 2021 10:30 IST", "4 March 2021 10:30 IST"),
        ("Publicado em 24/03/2021 às 07h42", "24/03/2021 às 07h42"),
        ("Updated: 2021-03-05\nPosted on 2021-03-04", "2021-03-04"),
        ("By A. Lee | March 4, 2021", "March 4, 2021"),
        ("日付：2021年3月4日", "2021年3月4日"),
        ("---\ntitle: Flood\ndate: '2021-03-04'\n---", "2021-03-04"),
    ],
)
def test_a_header_gives_the_date_and_is_dropped(head, date):
    document, notes = article(f"{head}\nRiver floods\nIt rose.")
    assert (document.date, document.text, notes) == (date, "River floods\n\nIt rose.", [])


@pytest.mark.parametrize(
    "text",
    [
        "It rose on 4 March 2021 and fell.",
        "Published 4 March 2021, the report blames the dam.",
        "The council said that the road had been shut since\n4 March 2021.",
        "44259\nIt rose.",
    ],
)
def test_a_date_in_a_sentence_is_not_the_articles(text):
    document, _ = article(text)
    assert (document.date, document.text.split()) == ("", text.split())


@pytest.mark.parametrize(
    ("name", "head", "date", "note"),
    [
        ("2021-03-05_a.txt", "2021-03-04", "2021-03-05", "the name's date was used"),
        ("03-04-2021.txt", "March 4, 2021", "2021-03-04", ""),
        ("2021-03-04.txt", "03/04/2021", "2021-03-04", ""),
        ("2021-03-04.txt", "2021-03-04 10:30", "2021-03-04T10:30:00", ""),
        ("2021-03-04.txt", "Date: last week", "2021-03-04", "no date could be read"),
        ("a.txt", "2021-03-04\n2021-03-09", "2021-03-04", "the first counts"),
        ("D1_04-03-2021_07h42.txt", "", "2021-03-04T07:42:00", "read day first"),
    ],
)
def test_name_and_header(name, head, date, note):
    document, notes = article(f"{head}\nIt rose.", name)
    assert read_date(document.date).isoformat() == date
    assert [note in found for found in notes] == [True] * bool(note)


@pytest.mark.parametrize(
    "blocks",
    [
        ["River floods the town centre after a storm", "It rose.", "Roads closed."],
        ["River floods", WRAPPED, WRAPPED],
        ["River floods", LONG, LONG],
        ["川が増水", JAPANESE],
        ["the river rose over its banks at night", "the roads were closed by the police", "end"],
        ["The river rose and\nthe roads closed.", "Schools shut."],
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n"])
def test_blank_lines_mark_boundaries(blocks, newline):
    assert article("\n".join(blocks).replace("\n", newline))[0].text == "\n\n".join(blocks)


def test_markdown_and_stray_controls():
    text = "# Flood\n\x1b[32mIt **rose** \x96 [fast](http://example.org).\n***\n![map](a.png)"
    assert article(text, "a.md")[0].text == "Flood\n\nIt rose – fast."


@pytest.mark.parametrize(
    "form",
    ["{}\n{}", "- {}\n- {}", "•{}\n•{}", "1. {}\n2. {}", "Summary:\n(1) {}\n\n(2) {}", "①{}\n②{}"],
)
def test_summary(form):
    (draft,), _ = read({"t/Summary.TXT": form.format("3.5 m of water fell", "Roads closed.")})
    assert (draft.summary, draft.summary_by) == ("3.5 m of water fell\n\nRoads closed.", "")


def test_summary_as_reference():
    text = "1. Mai ist frei.\n\nDann nicht."
    (draft,), log = read({"t/summary.txt": text, "t/summary.md": text}, summary_is_reference=True)
    assert (draft.summary, draft.summary_by) == (text, "summary")
    assert log.problems == ["t/summary.txt: is a second summary in its folder; keep one"]


def test_damage_goes_to_the_log():
    generator = random.Random(0)
    text = f"---\na: b\n---\nDate: 4.3.2021 10:30\n# Café\n1. One.\n2. Two.\n{WRAPPED}"
    for _ in range(400):
        data = bytearray(text.encode(generator.choice(["utf-8", "utf-16", "cp1252"])))
        for _ in range(generator.randint(1, 4)):
            at = generator.randrange(len(data))
            data[at : at + generator.choice([0, 1, 9])] = generator.choice(
                [b"\n", generator.randbytes(1)]
            )
        name = generator.choice(["t/2021-03-04.md", "t/summary.txt"])
        drafts, log = read({name: bytes(data)})
        assert drafts or log.problems or log.notes


def test_a_file_beside_the_stories_is_never_a_topic_unannounced():
    drafts, log = read(dict.fromkeys(["n/flood/a.txt", "n/flood/notes.txt", "n/notes.txt"], "A."))
    assert [(draft.id, len(draft.documents)) for draft in drafts] == [("flood", 2)]
    assert log.notes == ["n/notes.txt: was skipped, as it is not an article"]
    drafts, log = read(dict.fromkeys(["n/flood/a.txt", "n/links.txt"], "A."))
    assert [draft.id for draft in drafts] == ["flood", "n"]
    assert log.notes == ["n: has 'links.txt' beside its folders, read as the topic 'n'"]
