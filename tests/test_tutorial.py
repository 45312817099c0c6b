"""The tutorial, and the how-to pages that go on from it, print what they show."""

import re
import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from tests.commands import run_command
from tests.transcripts import PAGES, follow, is_shown, read, transcript

TUTORIAL = read("docs/tutorial.md")
GOING_ON = [p for p in PAGES if transcript(read(p)) and p.name != "tutorial.md"]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("reader")):
        follow(TUTORIAL)
        return Path.cwd()


def test_the_tutorial_ends_with_the_files_that_it_names(finished):
    names = re.findall(r"^\| `(\S+)` \|", TUTORIAL, re.MULTILINE)
    names += [f"{name}.tex" for name in re.findall(r"\\input\{(.*)\}", TUTORIAL)]
    assert len(names) == 7
    assert [name for name in names if not (finished / "results" / name).is_file()] == []
    assert "model-labelled, on invented news" in (finished / "results/method.md").read_text("utf-8")


@pytest.mark.parametrize("page", GOING_ON, ids=lambda page: page.name)
def test_a_page_that_goes_on_from_it_prints_what_it_shows(page, finished, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(finished, tmp_path / "tutorial"))
    follow(read(page))


@pytest.mark.parametrize(
    ("more", "said"), [((), "exists already"), (("--save", "a.db"), "not both")]
)
def test_its_files_replace_nothing(finished, more, said, monkeypatch, capsys):
    code, _, errors = run_command(monkeypatch, capsys, "demo", "--files", finished, *more)
    assert code == 2 and said in errors


def test_only_an_ellipsis_stands_for_other_output():
    assert is_shown("a … d\n…\nz\n", "a b c d\ne\nf\nz\n")
    assert not any(is_shown("a …\n", other) for other in ("b a\n", "a b\nc\n", ""))
