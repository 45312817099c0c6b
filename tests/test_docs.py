import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

import sentorder
from docs.make_commands import commands_page
from sentorder.cli import app
from sentorder.demo import demo_corpus
from sentorder.orderers import OFFERED
from sentorder.store.db.database import Database
from tests.builders import every_row, stored, write_corpus
from tests.transcripts import PAGES, ROOT, blocks, read


def test_the_page_of_commands_is_current():
    assert read("docs/commands.md") == commands_page(), "run: python -m docs.make_commands"


def test_every_public_name_is_in_the_reference():
    reference = read("docs/reference.md")
    assert [name for name in sentorder.__all__ if f"`{name}" not in reference] == []


def test_every_method_and_setting_is_described():
    names = [name for method, kind in OFFERED.items() for name in (method, *kind().settings)]
    pages = "".join(map(read, (ROOT / "docs/methods").iterdir()))
    assert [name for name in names if f"`{name}`" not in pages] == []


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md"])
def test_the_python_example_runs_on_the_formats_example(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("topics.jsonl").write_text(blocks(read("docs/formats.md"), "json")[0], encoding="utf-8")
    names = {}
    exec(blocks(read(page), "python")[0], names)
    assert names["topic"].id == "pier"


@pytest.mark.filterwarnings("ignore")
def test_the_examples_of_a_notebook_run_one_after_another(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    topics = demo_corpus().topics[:4]
    write_corpus(Path("topics.jsonl"), replace(demo_corpus(), topics=topics))
    given = {"chronological": ("perfect", "acceptable"), "shortest_first": ("poor", "poor")}
    rows = [
        f"{topic.id},{system},{judge},{grade}\n"
        for topic in topics
        for system, grades in given.items()
        for judge, grade in zip(("Jo", "Kim"), grades, strict=True)
    ]
    Path("grades.csv").write_text("".join(["topic,system,judge,grade\n", *rows]))
    names = {}
    for example in blocks(read("docs/python.md"), "python"):
        exec(example, names)
    assert sorted(names["ordering"].sentences) == ["It rained.", "The match was off."]
    assert (names["pier"].id, list(names["scores"].index)) == ("pier", ["ranker", "shortest_first"])
    assert "/join/" in names["link"]
    assert [len(names[frame]) for frame in ("texts", "grades", "references")] == [12, 16, 8]
    for result in (names["result"], names["same"]):
        assert result.systems["mean"].to_dict() == {"chronological": 0.875, "shortest_first": 0.5}
    for page in ("methods", "experiments", "your-systems"):
        exec(blocks(read(f"docs/{page}.md"), "python")[-1], {})


@pytest.mark.filterwarnings("ignore")
def test_a_language_model_orders_and_judges_as_the_manual_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_corpus(Path("topics.jsonl"), replace(demo_corpus(), topics=demo_corpus().topics[:3]))

    def chat(messages, **_):
        """Lists the sentences alphabetically, after one that is not there."""
        lines = re.findall(r"^(\d+)\. (.*)", messages[0]["content"], re.MULTILINE)
        order = ", ".join(number for number, _ in sorted(lines, key=lambda line: line[1]))
        reply = f"99, {order}" if lines else "Unacceptable."
        return [{"generated_text": [*messages, {"content": reply}]}]

    monkeypatch.setitem(sys.modules, "transformers", SimpleNamespace(pipeline=lambda *_: chat))
    names = {}
    for example in blocks(read("docs/language-models.md"), "python"):
        exec(example, names)
    with sentorder.open_study("study.db") as study:
        topics, grades = {t.id: t for t in study.corpus().topics}, study.grades()
        own = study.orderings().query("method == 'language_model'")
    texts = [list(topics[row.topic].texts(row.order)) for row in own.itertuples()]
    assert len(texts) == 3 and texts == list(map(sorted, texts))
    assert len(grades) == len(names["work"]["texts"])
    assert set(grades["grade"] + " " + grades["origin"]) == {"unacceptable model"}


def test_a_study_is_backed_up_and_moved_as_the_manual_shows(tmp_path, monkeypatch, postgres):
    monkeypatch.chdir(tmp_path)
    Path("topics.jsonl").write_text(blocks(read("docs/formats.md"), "json")[0], encoding="utf-8")
    with sentorder.open_study("study.db") as study:
        study.add_topics("topics.jsonl")
        study.run(["chronological"])
    real = {"postgresql://lab@localhost/ordering": postgres.new_database()}
    for line in "".join(blocks(read("docs/deployment.md"), "sh")).splitlines():
        program, *words = shlex.split(line, comments=True)
        if program == "sentorder" and words[0] != "serve":  # which the browser tests run
            assert not app([real.get(word, word) for word in words], standalone_mode=False)
    with Database(*real.values()) as moved, Database("monday.db") as copy:
        assert every_row(moved) == every_row(copy)
        assert {o.outcome.method for o in stored(moved, "outputs")} == {"chronological"}
    assert len(list(tmp_path.glob("study-2*.db"))) == 1


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", read(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
            assert anchor in anchors, f"{name}#{anchor}"
