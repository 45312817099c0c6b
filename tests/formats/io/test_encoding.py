import gzip

import pytest

from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.sources import open_one
from tests.formats.io.samples import SAMPLES

FRENCH = SAMPLES["French cp1252"][0] + "\n"


def decoded(data, encoding=""):
    text = open_one(File("in", data), log := Log(Choices(encoding))).text
    return text, [note.text for note in log.notes]


def ratings(*judges):
    rows = (f"t{n},{judge},{n % 5}\n" for n in range(200) for judge in ("Ann", *judges))
    return "topic,judge,score\n" + "".join(rows)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("code", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_needs_no_note(code, mark):
    text = "text\n一つ目の文です。Zoë"
    assert decoded(gzip.compress((mark + text).encode(code))) == (text, [])


@pytest.mark.parametrize("name", SAMPLES)
def test_two_sentences_show_their_encoding(name):
    text, code = SAMPLES[name]
    assert decoded(text.encode(code))[0] == text


@pytest.mark.parametrize(
    ("text", "code", "label"),
    [
        (ratings("Zoë"), "cp1252", "Windows-1252"),
        (ratings("José"), "cp1252", "Windows-1252"),
        (ratings("Müller", "O’Brien"), "cp1252", "Windows-1252"),
        (ratings("田中"), "cp932", "Shift JIS"),
        (ratings("林"), "cp932", "Shift JIS"),
        ("It rained. " * 30_000 + "The café shut.", "cp1252", "Windows-1252"),
        (SAMPLES["Czech cp1250"][0], "cp1250", "Windows-1250"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_guess_is_told(text, code, label):
    assert decoded(text.encode(code)) == (text, [f"is not UTF-8, and was read as {label}"])


def test_a_named_encoding_wins_over_a_guess_but_not_over_a_mark():
    for saved in ("cp1250", "utf-8-sig", "utf-16"):
        assert decoded("Dvořák".encode(saved), "cp1250") == ("Dvořák", [])


@pytest.mark.parametrize(
    ("data", "encoding", "says"),
    [
        ("é\rè\r".encode() + b"\xe9", "", "line 3: this is not UTF-8"),
        (FRENCH.encode() + FRENCH.encode("cp1252") * 9, "", "line 2: .*--encoding"),
        (FRENCH.encode("cp1252") + FRENCH.encode() * 9, "", "line 1: .*--encoding"),
        (ratings("Dvořák").encode("cp1250"), "", "line 3: .*--encoding"),
        (FRENCH.encode("mac-roman"), "", "line 1: .*--encoding"),
        (b"a\n\x81\x8d\x8f\xff\x90\x9d", "", "line 2"),
        ("a\nb\nc".encode("utf-16")[:-1], "", "line 3: this is not UTF-16"),
        (b"a\n\xe9", "ascii", "line 2: this is not ASCII"),
        (b"a", "klingon", "not an encoding"),
        (b"a", "base64", "not an encoding"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_in_doubt_is_refused(data, encoding, says):
    with pytest.raises(InputError, match=says):
        decoded(data, encoding)
