"""From a file to its text, and back, without leaving anything half-written."""

import gzip
import io
import os
import zlib
from pathlib import Path

from sentorder.errors import InputError
from sentorder.formats.io.encoding import to_text

MOST_BYTES = 256 * 2**20  # packed or unpacked; DUC 2002 unpacks to 8 MiB


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def decode(data: bytes, name: str, encoding: str = "", notes: list[str] | None = None) -> str:
    """The text in plain or gzipped bytes. Only with `notes` to say so is an encoding guessed."""
    return to_text(unpack(data, name), name, encoding, notes)


def unpack(data: bytes, name: str) -> bytes:
    require_size(len(data), name)
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise InputError(f"{name}: the gzip data is damaged or cut short") from None
        require_size(len(data), name)
    return data


def require_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise InputError(f"{name}: holds more than {MOST_BYTES // 2**20} MiB; split it")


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
