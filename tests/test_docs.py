import re
from pathlib import Path

import pytest
import typer

import sentorder
from sentorder.cli import app
from sentorder.orderers import METHODS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_every_command_flag_and_public_name_is_in_the_reference():
    reference = read("docs/reference.md")
    for name, command in typer.main.get_command(app).commands.items():
        (row,) = re.findall(rf"^\| `sentorder {name} .*", reference, re.MULTILINE)
        row += reference.partition("`READING` stands for")[2] if "[READING]" in row else ""
        flags = [flag for p in command.params for flag in p.opts if flag.startswith("--")]
        assert [flag for flag in flags if flag not in row] == [], name
    assert [name for name in sentorder.__all__ if f"`{name}" not in reference] == []


def test_every_method_and_setting_is_described():
    names = [name for method, kind in METHODS.items() for name in (method, *kind().settings)]
    pages = "".join(map(read, (ROOT / "docs/methods").iterdir()))
    assert [name for name in names if f"`{name}`" not in pages] == []


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md"])
def test_the_python_example_runs_on_the_formats_example(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("topics.jsonl").write_text(blocks(read("docs/formats.md"), "json")[0], encoding="utf-8")
    names = {}
    exec(blocks(read(page), "python")[0], names)
    assert names["topic"].id == "pier"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#:]+)(?:#([^)]+))?\)", read(page)):
        target = page.parent / name
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
