"""A cheap look at its start, to tell the format, and a check that it is text."""

import zlib

from sentorder.errors import InputError
from sentorder.formats.drafts import File, Log
from sentorder.formats.encoding import refuse_binary


def ascii_start(file: File, size: int) -> str:
    """The ASCII in the first `size` bytes, which UTF-16 and byte-order marks leave the same."""
    data = file.data[:size]
    if data.startswith(b"\x1f\x8b"):
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, size)
        except zlib.error:
            return ""
    return data.replace(b"\0", b"").decode("ascii", "ignore")


def sound_text(file: File, log: Log) -> str | None:
    """Like `log.text`, but a zero byte is a problem too."""
    text = log.text(file)
    try:
        refuse_binary(text or "", file.path)
    except InputError as error:
        log.problems.append(str(error))
        return None
    return text
