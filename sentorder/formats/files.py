"""From a file to its text, and back, without leaving anything half-written."""

import codecs
import gzip
import io
import os
import zlib
from pathlib import Path

from sentorder.errors import InputError

MOST_BYTES = 256 * 2**20  # packed or unpacked; DUC 2002 unpacks to 8 MiB

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def decode(data: bytes, name: str) -> str:
    """The text in plain or gzipped bytes: UTF-8, or what a byte-order mark announces."""
    if data.startswith(b"\x1f\x8b") and len(data) <= MOST_BYTES:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise InputError(f"{name}: the gzip data is damaged or cut short") from None
    if len(data) > MOST_BYTES:
        raise InputError(f"{name}: holds more than {MOST_BYTES // 2**20} MiB; split it")
    encoding = next((code for mark, code in _MARKED_ENCODINGS if data.startswith(mark)), "utf-8")
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{name}, line {line}: this is not {encoding.upper()} text; save the file as UTF-8"
        ) from None


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the target and rename, so that a failure leaves what was there."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
