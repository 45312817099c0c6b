"""From bytes to text, by chardet."""

import codecs
import re
from collections.abc import Sequence

from sentorder.errors import InputError
from sentorder.formats.io.log import Log

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_UNICODE = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "ascii",
]
_OLDER = [*(f"cp125{n}" for n in range(8)), "cp874", "iso8859-2", "koi8-r", "cp932"]
_OLDER += ["euc_jp", "iso2022_jp", "gb18030", "big5", "cp949"]
_SURE = 0.05  # a sentence gets more, and a few names less


def likeliest(data: bytes, among: Sequence[str]) -> tuple[str, float]:
    """An encoding, or "", and chardet's confidence."""
    import chardet  # slow to load

    found = chardet.detect(
        data, max_bytes=len(data) or 1, include_encodings=among, no_match_encoding=None,
        prefer_superset=True, compat_names=False, empty_input_encoding=None,
    )  # fmt: skip
    return found["encoding"] or "", found["confidence"]


def to_text(data: bytes, name: str, log: Log) -> str:
    """A byte-order mark wins over a chosen encoding, so that one choice serves a mix of files."""
    code = "" if data.startswith(_MARKS) else log.choices.encoding
    try:
        text = data.decode(code := code or _detected(data, name, log))
    except UnicodeError as error:
        place = _line(name, data[: getattr(error, "start", 0)].decode(code, "replace"))
        cause = f"this is not {code.upper()} text; save the file as UTF-8, or name its encoding"
        raise InputError.at(place, cause, "--encoding") from None
    except (LookupError, ValueError):
        raise InputError(f"{code!r} is not an encoding such as utf-8 or windows-1252") from None
    if (at := text.find("\0")) >= 0:
        raise InputError.at(
            _line(name, text[:at]), "holds a zero byte, so it is damaged or no text"
        )
    return text.removeprefix("\ufeff")


def _detected(data: bytes, name: str, log: Log) -> str:
    """UTF-8 where chardet is unsure, so that the first byte that is not gets the blame."""
    code, confidence = likeliest(data, _UNICODE + _OLDER)
    if code not in _OLDER or data.isascii():
        return code or "utf-8"
    # A table's digits drown its few names. A part that is UTF-8 shows files that were joined.
    parts = sorted({part for part in re.split(rb"[,;\t\r\n]", data) if not part.isascii()})
    if any(part.decode(errors="ignore").encode() == part for part in parts):
        return "utf-8"
    sample = b" ".join(parts)
    if confidence < _SURE:
        code, confidence = likeliest(sample, _OLDER)
    # Less will do for the two that spreadsheets most often save.
    usual = {sample.decode(each, "replace"): each for each in ("cp932", "cp1252")}
    code = usual.get(sample.decode(code or "ascii", "ignore"), code * (confidence >= _SURE))
    if code:
        label = code.replace("cp125", "Windows-125").replace("cp932", "Shift JIS")
        log.note(name, f"is not UTF-8, and was read as {label}")
    return code or "utf-8"


def _line(name: str, before: str) -> str:
    breaks = re.findall(r"\r\n?|\n", before)
    return f"{name}, line {len(breaks) + 1}"
