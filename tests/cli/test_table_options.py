"""`--column`, `--sheet` and `--wide` reach every reader of a table."""

import json
from functools import partial

import pytest

import sentorder
from tests.commands import run_command
from tests.formats.tables.test_tabular import xlsx

TOPICS = [
    ["topic", "id", "Satz", "rank"],
    *(["t", i, f"It is {i}.", n] for n, i in enumerate("abc", 1)),
]
COLUMNS = ("--column", "Satz=text", "--column", "by (1=best)=system")


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    head = ["topic", "by (1=best)", "order"]
    for name, book in {
        "topics": xlsx(old=TOPICS[:3], new=TOPICS),
        "runs": xlsx(old=[head, ["t", "m", "a b c"]], new=[head, ["t", "m", "c b a"]]),
        "one": xlsx(only=[head, ["t", "m", "c b a"]]),
        "wide": xlsx(old=[["no"]], new=[[*head[:2], "Ann", "Bob"], ["t", "m", "poor", "perfect"]]),
    }.items():
        (tmp_path / f"{name}.xlsx").write_bytes(book)
    return partial(run_command, monkeypatch, capsys)


@pytest.mark.parametrize("file", ["runs.xlsx", "one.xlsx"])
def test_topics_and_orderings_share_the_options(command, file):
    given = ("--orderings", file, "--sheet", "new", *COLUMNS, "--methods", "none")
    _, out, _ = command("evaluate", "topics.xlsx", *given, "--format", "json")
    assert json.loads(out)["methods"]["m"]["kendall"] == -1


def test_a_study_takes_them(command):
    assert command("import", "s.db", "topics.xlsx", "--sheet", "new", *COLUMNS[:2])[0] == 0
    how = ("--sheet", "new", *COLUMNS[2:])
    assert command("import", "s.db", "--orderings", "runs.xlsx", *how)[0] == 0
    code, out, _ = command("import", "s.db", "--grades", "wide.xlsx", "--wide", *how)
    assert (code, "2 grades" in out) == (0, True)
    with sentorder.open_study("s.db") as study:
        assert study.orderings().set_index("method")["order"]["m"] == ("c", "b", "a")


def test_a_wide_table_is_analysed(command, tmp_path):
    rows = (f"t{t},{j},{t % 2 + 1},{t % 2 + 4}" for t in range(4) for j in "xy")
    (tmp_path / "w.csv").write_text("\n".join(["text,judge,A,B", *rows]))
    _, out, _ = command(
        "agreement", "w.csv", "--wide", "--column", "text=topic", "--format", "json"
    )
    assert (json.loads(out)["items"], json.loads(out)["alpha_ordinal"]) == (8, 1)
    with pytest.warns(UserWarning, match="read as a system: 'A', 'B'"):
        found = sentorder.analyze("w.csv", wide=True, columns={"text": "topic"})
    assert sorted(found.systems["mean"]) == [1.5, 4.5]


def test_topics_may_be_json_rows_too(tmp_path):
    rows = [{"topic": "t", "text": text} for text in ("It rained [1].", "It stopped.")]
    (tmp_path / "t.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (topic,) = sentorder.load(tmp_path / "t.jsonl", language="en")
    assert [sentence.text for sentence in topic.sentences] == [row["text"] for row in rows]
