import gzip
import time

import pytest

from sentorder.formats.io.files import File
from sentorder.formats.io.log import Log
from sentorder.formats.readers.sgml.release import is_sgml, read_sgml
from sentorder.formats.sources import open_sources
from sentorder.topic import Reference, Sentence
from tests.formats.damage import damaged
from tests.formats.reading import parsed, read_with, zipped


def doc(name="AP310302-0001", head="", body="Rain fell."):
    return f"<DOC>\n<DOCNO> {name} </DOCNO>\n{head}\n<TEXT>\n{body}\n</TEXT>\n</DOC>\n"


def tags(*sentences):
    return "\n".join(f'<s docid="X1" num="{num}"> {text}</s>' for num, text in sentences)


def summary(body, size=200, kind="MULTI"):
    return f'<SUM\nDOCSET="d061"\nTYPE="{kind}"\nSIZE="{size}"\nSUMMARIZER="B">\n{body}\n</SUM>'


def read(files):
    return read_with(read_sgml, files)


def article(text):
    (draft,), log = read({"d1/a": text})
    assert log.problems == []
    return draft.documents[0]


RELEASE = {
    "docs/d061j/X1": doc("X1", "<DATE>910302</DATE>", "Rain fell. Roads closed."),
    "split/d061j/X1.S": doc(
        "X1",
        f"<DATE>910302</DATE><HEAD>{tags((1, 'Flood'))}</HEAD>",
        tags((2, "Rain fell."), (3, "Roads closed.")),
    ),
    "sums/d061jb/200e": summary(tags((3, "Roads closed."), (2, "Rain fell.")), kind="MULTI-E"),
    "sums/d061jb/50": summary("It rained and\nroads closed. All is\nwell.", 50),
    "sums/d061jb/perdocs": summary("It rained.", 100, "PERDOC"),
}


@pytest.mark.parametrize(
    ("name", "head", "date"),
    [
        ("AP880304-0001", "<FILEID>AP-NR-03-04-88 2350EST</FILEID>", "1988-03-04"),
        ("WSJ870304-0001", "", "1987-03-04"),
        ("LA030490-0001", "", "1990-03-04"),
        ("SJMN91-06000001", "<PUBDATE> 910304 </PUBDATE>", "1991-03-04"),
        ("FT931-1", "<DATE>930304\n</DATE>", "1993-03-04"),
        ("FBIS4-1", "<DATE1> 4 Mar 1994 </DATE1>", "1994-03-04"),
        ("FBIS3-1", "<DATE1> 4 March 1994 </DATE1>", "1994-03-04"),
        ("X", "<DD> 03/04/87</DD>", "1987-03-04"),
        ("X", "<DATE><P>\nMarch 4, 1990, Sunday, Home Edition</P></DATE>", "1990-03-04"),
        ("APW19980304.0001", "<DATE_TIME>03/04/1998 06:39:00</DATE_TIME>", "1998-03-04T06:39:00"),
        ("NYT20000304.0001", "<DATE_TIME> 2000-03-04 16:50 </DATE_TIME>", "2000-03-04T16:50"),
        ("NYT20000304.0001", "<DATE_TIME> 2000-03-03 23:50 </DATE_TIME>", "2000-03-04"),
        ("XIE19960304.0001", "<DATE_TIME> 1996-03-04 </DATE_TIME>", "1996-03-04"),
        ("AFP_ENG_20050304.0123", "", "2005-03-04"),
        ("FT931-1", "<DATE>931304</DATE>", ""),
        ("X", "<DATE>Sept. 4, 1990</DATE>", "1990-09-04"),
        ("X", "<DATE>4 Marines 1994</DATE>", ""),
        ("X", "<DATE>19122012</DATE>", ""),
        ("X00010304.1", "", ""),
    ],
)
def test_dates(name, head, date):
    assert article(doc(name, head)).date == date


@pytest.mark.parametrize(
    ("name", "head", "body"),
    [
        ("AP", "<HEAD>Flood</HEAD>", "   Rain fell on\nA&amp;B Road.\n   It shut."),
        ("NYT", "", "<P>\n &UR; Rain fell on\nA&AMP;B Road.</P><P>It shut. &QL;</P><P>ENDIT</P>"),
        ("WSJ", "<LP>Rain fell on A&B Road.</LP>", "It shut."),
        ("WSJ", "", "   Rain fell on A&#38;B Road.\n   It shut."),
        ("SJMN", "", "Rain fell on\nA&B Road.;    It shut."),
        ("FT", "", "Rain fell on A&B\nRoad.\nIt shut."),
        ("FBIS", "", "Language: <F P=105>X</F>\nBFN\n  [Text] Rain fell on\nA&B Road.\n  It shut."),
        ("FBIS", "", "BFN\n\n  Rain fell on\nA&B Road.\n  It shut."),
        ("APW", "", "Rain fell on A&B Road.<ANNOTATION>(PICTURE)</ANNOTATION>It shut."),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_bodies(name, head, body, end):
    text = doc(name, head, body).replace("\n", end)
    assert article(text).text == "Rain fell on A&B Road.\n\nIt shut."


def test_extracts_and_abstracts():
    (extract, abstract), log = read(RELEASE)
    assert (extract.id, abstract.id) == ("d061j-200e-B", "d061j-50-B")
    assert (extract.group, extract.language) == ("d061j", "en")
    assert extract.documents[0].sentences == ("Rain fell.", "Roads closed.")
    assert extract.sentences == [
        Sentence("s1", "Rain fell.", "X1", 0),
        Sentence("s2", "Roads closed.", "X1", 1),
    ]
    assert extract.references == [Reference("B", ("s2", "s1"))]
    assert abstract.summary == "It rained and roads closed. All is well."
    assert log.problems == []
    assert log.notes == ["sums/d061jb/perdocs: summaries of single documents were left out"]


def test_subsets_and_strays():
    giga = '<DOC id="AFP_ENG_2005030{}.0001" type="story"><TEXT><P>Rain.</P></TEXT></DOC>'.format
    files = {
        "D0801A/D0801A-A/both": giga(4) + giga(5),
        "D0801A/D0801A-B/one": giga(6),
        "models/D0801-A.M.100.A.C": "It rained in the U.S.\nRoads closed.\n",
        "models/D0802-A.M.100.A.C": "It snowed.",
        "peers/D0801-A.M.100.A.12": "Rain rain.",
    }
    found = parsed({"z": zipped(files)})
    ((a, b),), log = filter(None, found.batches), found.log
    assert (a.id, len(a.documents), a.summary_by) == ("D0801A-A-C", 2, "C")
    assert a.summary == "It rained in the U.S.\n\nRoads closed."
    assert (b.id, b.summary, b.sentences) == ("D0801A-B", "", [])
    assert [note.place for note in log.notes] == [
        "'z/peers/D0801-A.M.100.A.12'",
        "z/models/D0802-A.M.100.A.C",
    ]


def test_a_model_belongs_to_the_nearest_cluster_of_its_number():
    files = {"a/d1t/x": doc("X1"), "b/d1t/x": doc("X2"), "b/m/D1.M.100.T.A": "Rain."}
    assert [draft.id for draft in read(files)[0]] == ["a/d1t", "b/d1t-A"]


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"d/a": doc() + doc()[:-20]}, "d/a, line 8: <DOC> is never closed"),
        ({"d/a": doc() + doc()[3:]}, "d/a: has a </DOC> without its <DOC>"),
        ({"d/a": doc(body="Rain\0")}, "d/a, line 5: holds a zero byte"),
        ({"d/a": doc("")}, "d/a, line 1: the document has no <DOCNO>"),
        ({"d/a": doc(), "d/b": doc(body="Snow.")}, "d/b, line 1: d/a, line 1 has another"),
        ({"s": summary("Rain.")}, "s: no article was found"),
        ({"d61/a": doc("X1"), "s": summary(tags((2, "A."), (2, "A.")))}, "the sentence 'X1 2'"),
    ],
)
def test_problems(files, problem):
    (found,) = read(files)[1].problems
    assert problem in found


def test_detection():
    wrapped = f'<?xml version="1.0"?>\n<DOCSTREAM>\n{doc()}'.encode()
    for data in (doc().encode("utf-16"), gzip.compress(doc().encode()), wrapped):
        assert any(map(is_sgml, open_sources(File("a", data), Log())))
        assert article(data).text == "Rain fell."
    for data in (b"", b"<!DOCTYPE html><html><p>Rain.", b"Write <DOC> first.", b"\x1f\x8bno"):
        assert not any(map(is_sgml, open_sources(File("a", data), Log())))


@pytest.mark.parametrize("piece", ["<a ", "<TABLE>", "<s a", " ", "&a", ";  ", "\n", "<s>", "a"])
def test_long_runs_take_little_time(piece):
    start = time.process_time()
    run = piece * 30_000
    read({"d61/a": doc("SJMN", f"<DATE {run}>", run), "s": summary(run)})
    assert time.process_time() - start < 3


@pytest.mark.parametrize("path", RELEASE)
def test_damage_gives_drafts_or_a_problem(path):
    pieces = [b"<", b">", b"&#99999999;", b"&#xD800;", b"</DOC>", b"<TEXT>", b'"', b"\n"]
    for data in damaged(RELEASE[path].encode(), pieces, 100):
        drafts, log = read(RELEASE | {path: data})
        assert drafts or log.problems
