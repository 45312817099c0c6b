"""The kinds of sentence end that are easily misread, each with what only looks like it."""

from pathlib import Path

import pytest

from sentorder.text.splitting import split_sentences

LINES = Path(__file__).with_name("sentence_ends.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", [line for line in LINES if line and line[0] != "#"])
def test_hard_sentence_ends(line):
    code, marked = line.encode("raw_unicode_escape").decode("raw_unicode_escape").split(" ", 1)
    expected = tuple(part.strip() for part in marked.split("¦"))
    assert split_sentences(marked.replace("¦", ""), code) == expected
