import gzip

import pytest

from sentorder.errors import InputError
from sentorder.formats.io.files import decode

RUSSIAN = "Река вышла из берегов, и дороги были закрыты до самого утра.\nШколы снова открыты."


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("code", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_needs_no_guess(code, mark):
    text = "text\n一つ目の文です。Zoë"
    assert decode(gzip.compress((mark + text).encode(code)), "in") == text


@pytest.mark.parametrize(
    ("text", "code", "label"),
    [
        ("Zoë", "cp1252", "Windows-1252"),
        ("Müller, Größe", "cp1252", "Windows-1252"),
        ("it’s", "cp1252", "Windows-1252"),
        ("“Café” – 5 €, ação, ¿qué?", "cp1252", "Windows-1252"),
        ("t1,田中,3", "cp932", "Shift JIS"),
        ("t1,林,3", "cp932", "Shift JIS"),
        ("川が増水した。道路Aは閉鎖された。", "cp932", "Shift JIS"),
        (RUSSIAN, "cp1251", "Windows-1251"),
    ],
)
def test_a_guess_is_told_or_not_made(text, code, label):
    notes = []
    assert decode(text.encode(code), "in", notes=notes) == text
    assert notes == [f"in: is not UTF-8, and was read as {label}"]
    with pytest.raises(InputError, match="in, line 1: this is not UTF-8"):
        decode(text.encode(code), "in")


def test_a_named_encoding_wins_over_a_guess_but_not_over_a_mark():
    notes = []
    assert decode("Dvořák".encode("cp1250"), "in", "cp1250", notes) == "Dvořák"
    assert decode("Dvořák".encode("utf-8-sig"), "in", "cp1250", notes) == "Dvořák"
    assert notes == []


@pytest.mark.parametrize(
    ("data", "encoding", "says"),
    [
        ("é\rè\r".encode() + b"\xe9", "", "line 3: this is not UTF-8"),
        ("Zoë\r\n".encode() + "Zoë, José".encode("cp1252"), "", "line 2: this is not UTF-8"),
        (b"a\n\x81\x8d\x8f\xff\x90\x9d", "", "line 2"),
        ("a\ncafé".encode("mac-roman"), "", "line 2"),
        ("a\nb\nc".encode("utf-16")[:-1], "", "line 3: this is not UTF-16"),
        (b"a\n\xe9", "ascii", "line 2: this is not ASCII"),
        (b"a", "klingon", "not an encoding"),
        (b"a", "base64", "not an encoding"),
    ],
)
def test_bytes_that_fit_nothing_are_refused(data, encoding, says):
    with pytest.raises(InputError, match=says):
        decode(data, "in", encoding, [])
