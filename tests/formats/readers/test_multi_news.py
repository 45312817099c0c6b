import json

import pytest

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.readers.multi_news import claimed
from sentorder.formats.sources import open_sources
from tests.formats.damage import damaged
from tests.formats.reading import files_of, parsed, worded

SOURCE = (
    "Flood NEWLINE_CHAR NEWLINE_CHAR Rain\u2028fell. ||||| Roads closed. |||||\nCrews struck.\n"
)
TARGET = "– It rained. Roads closed.\n– Ferries stopped.\n"
RECORDS = [
    {
        "document": "Flood \n \n Rain fell. ||||| Roads closed.",
        "summary": "– It rained. Roads closed.",
    },
    {"summary": "– Ferries stopped.", "document": "Crews struck."},
]
JSONL = "\n".join(map(json.dumps, RECORDS))


def read(files):
    found = parsed(files)
    return [draft for drafts in found.batches for draft in drafts], worded(found.log)


@pytest.mark.parametrize(
    "files",
    [
        {"test.src": SOURCE, "test.tgt": TARGET},
        {"m/test.txt.src": SOURCE, "m/test.txt.tgt": TARGET + "\n\n"},
        {"test.src.cleaned": SOURCE.replace("\n", "\r\n"), "test.tgt": TARGET.encode("utf-16")},
        {"test.src.txt": SOURCE, "test.tgt.txt": TARGET},
        {
            "test.source": SOURCE.replace("|||||", "story_separator_special_tag"),
            "test.target": TARGET,
        },
        {"test.src": SOURCE.replace("NEWLINE_CHAR", " "), "test.tgt": TARGET},
        {"test.jsonl": JSONL},
        {"test.json": json.dumps(RECORDS, indent=2).encode("utf-16")},
    ],
)
def test_every_form_reads_alike(files):
    drafts, log = read(files)
    assert log == Log()
    assert [(d.id, [a.text for a in d.documents], d.summary, d.summary_by) for d in drafts] == [
        ("test-1", ["Flood\n\nRain fell.", "Roads closed."], "It rained. Roads closed.", "editor"),
        ("test-2", ["Crews struck."], "Ferries stopped.", "editor"),
    ]


def test_a_source_alone_has_no_extract():
    drafts, log = read({"val.src": SOURCE})
    assert [(draft.summary, draft.summary_by) for draft in drafts] == [("", "")] * 2
    assert (log.problems, len(log.notes)) == ([], 1)


def test_other_files_are_not_claimed():
    ours = {"id": "t", "sentences": [{"id": "s1", "document": "A", "text": "summary"}]}
    files = {"t.jsonl": json.dumps(ours), "source.txt": "Rain.", "my.source.txt": "Rain."}
    assert claimed(open_sources(files_of(files), Log())) == []


def test_splits_of_one_name_get_different_ids():
    drafts, _ = read({"a/test.src": "Rain.", "b/test.src": "Snow."})
    assert [draft.id for draft in drafts] == ["a/test.src-1", "b/test.src-1"]


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"t.src": SOURCE, "t.tgt": "– One.\n"}, "t.src: has 2 lines, but t.tgt has 1"),
        ({"t.src": SOURCE, "t.tgt": TARGET * 2}, "t.src: has 2 lines, but t.tgt has 4"),
        ({"t.tgt": TARGET}, "t.tgt: has summaries but no source"),
        ({"t.src": ""}, "t.src: is empty"),
        ({"t.jsonl": JSONL + '\n{"document": 3, "summary": ""}'}, "t.jsonl, line 3: needs text"),
    ],
)
def test_problems(files, problem):
    (found,) = read(files)[1].problems
    assert problem in found


@pytest.mark.parametrize("path", ["t.src", "t.tgt", "u.jsonl"])
def test_damage_gives_drafts_or_a_problem(path):
    files = {"t.src": SOURCE, "t.tgt": TARGET, "u.jsonl": JSONL}
    for data in damaged(files[path].encode(), [b"\n", b"|||||", b'"', b"[", b"\\", b"null"]):
        drafts, log = read(files | {path: data})
        assert drafts or log.problems


def test_a_broken_character_is_named():
    with pytest.raises(InputError, match=r"line 1.*holds the broken character"):
        parsed({"t.jsonl": '{"document": "\\ud83d", "summary": "Rain."}'}).reading().checked()
