"""From bytes to text. An encoding is guessed only for a caller that can pass on a note."""

import codecs
import re

import regex

from sentorder.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LEGACY = {
    "cp932": "Shift JIS",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "euc_jp": "EUC-JP",
    "cp949": "EUC-KR",
    "gb18030": "GB18030",
    "big5": "Big5",
}
_SAMPLE_BYTES = 2**16
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_BEYOND_ASCII = re.compile(r"[^\0-\x7f]")
# What other encodings look like when they are read as Windows-1252.
_NOT_WESTERN = regex.compile(
    r"[^\0-\x7f\xa0«»“”‘’…–—]{4}|\p{Ll}[À-ÞŠŽŒŸ]|[ƒˆ˜¤¦¨¬¯¸]|\p{L}[†‡‰¹³¿±£¥§¶]+\p{L}"
)
_UTF8_AS_WESTERN = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
# Read as Shift JIS, a curly apostrophe and the letter after it make one kanji.
_LONE_IN_A_WORD = re.compile(
    r"(?<=[A-Za-z])[^\0-\x7f](?![^\0-\x7f])|(?<![^\0-\x7f])[^\0-\x7f][a-z]"
)


def to_text(data: bytes, name: str, encoding: str = "", notes: list[str] | None = None) -> str:
    """A byte-order mark wins over `encoding`, so that one setting can serve a mix of files."""
    if encoding:
        _require_known(encoding)
    marked = next((code for mark, code in _MARKS if data.startswith(mark)), "")
    certain = marked or encoding or _wide_encoding(data)
    code = certain or "utf-8"
    try:
        text = data.decode(code)
    except UnicodeDecodeError as error:
        if certain or notes is None or not (guess := _legacy_encoding(data)):
            label = re.sub("-[LB]E$", "", code.upper())
            raise InputError(
                f"{name}, line {_line_after(data[: error.start].decode(code, 'replace'))}: "
                f"this is not {label} text; save the file as UTF-8"
            ) from None
        notes.append(f"{name}: is not UTF-8, and was read as {_LEGACY[guess]}")
        text = data.decode(guess)
    except UnicodeError:  # some codecs do not say where
        raise InputError(f"{name}: this is not {code.upper()} text") from None
    return text.removeprefix("\ufeff")


def refuse_binary(text: str, name: str) -> None:
    if (at := text.find("\0")) >= 0:
        raise InputError(
            f"{name}, line {_line_after(text[:at])}: holds a zero byte, so it is damaged or no text"
        )


def _line_after(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n") + 1


def _require_known(encoding: str) -> None:
    try:
        b"text".decode(encoding, "replace")
    except (LookupError, ValueError):
        raise InputError(
            f"{encoding!r} is not an encoding such as utf-8, windows-1252 or shift_jis"
        ) from None


def _wide_encoding(data: bytes) -> str:
    """UTF-16 or UTF-32 without a mark: only the right one finds ASCII among the zero bytes."""
    top = data[:4096]
    if b"\0" not in top:
        return ""
    runs = {
        code: len(re.findall(r"[\t\n\r -~]{3}", top.decode(code, "replace")))
        for _, code in _MARKS
        if code != "utf-8"
    }
    return max(runs, key=runs.__getitem__) if any(runs.values()) else ""


def _legacy_encoding(data: bytes) -> str:
    """Empty if none is plausible. Statistics fail on a few names, hence the rules for two."""
    if _CONTROL.search(data) or _is_mostly_utf8(data):
        return ""
    sample = _sample(data)
    if _fits(data, "cp932") and _is_japanese(sample.decode("cp932", "ignore")):
        return "cp932"
    if _fits(data, "cp1252") and _is_western(sample.decode("cp1252")):
        return "" if _UTF8_AS_WESTERN.search(data) else "cp1252"
    import charset_normalizer  # slow to load, and seldom needed

    others = [code for code in _LEGACY if code not in ("cp932", "cp1252")]
    for match in charset_normalizer.from_bytes(sample, cp_isolation=others, threshold=0.1):
        if match.coherence >= 0.3 and match.encoding in others and _fits(data, match.encoding):
            return match.encoding
    return ""


def _is_mostly_utf8(data: bytes) -> bool:
    sound = data.decode("utf-8", "ignore")
    broken_bytes = len(data) - len(sound.encode())
    return len(sound) - len(sound.encode("ascii", "ignore")) >= broken_bytes


def _sample(data: bytes) -> bytes:
    """The first lines that are more than ASCII."""
    sample = bytearray()
    for line in re.finditer(rb"[^\r\n]+", data):
        if not line[0].isascii():
            sample += line[0][:_SAMPLE_BYTES] + b"\n"
            if len(sample) > _SAMPLE_BYTES:
                break
    return bytes(sample)


def _fits(data: bytes, code: str) -> bool:
    try:
        data.decode(code)
    except UnicodeDecodeError:
        return False
    return True


def _is_japanese(text: str) -> bool:
    """Kana, punctuation and the everyday kanji have the first bytes 81 to 98."""
    letters = _BEYOND_ASCII.findall(text)
    everyday = sum(0x81 <= letter.encode("cp932")[0] <= 0x98 for letter in letters)
    return everyday - len(_LONE_IN_A_WORD.findall(text)) > 0.6 * len(letters)


def _is_western(text: str) -> bool:
    return len(_NOT_WESTERN.findall(text)) <= 0.03 * len(_BEYOND_ASCII.findall(text))
