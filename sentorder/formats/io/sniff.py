"""A cheap look at a file's start, to tell its format."""

import zlib

from sentorder.formats.drafts import File


def ascii_start(file: File, size: int) -> str:
    """The ASCII in the first `size` bytes, which UTF-16 and byte-order marks leave the same."""
    data = file.data[:size]
    if data.startswith(b"\x1f\x8b"):
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, size)
        except zlib.error:
            return ""
    return data.replace(b"\0", b"").decode("ascii", "ignore")
