"""What a picture's file says about it, where that does not show in the picture."""

import re
import struct
import zlib
from dataclasses import dataclass
from html import escape

_PNG_HEADER_BYTES = 33


@dataclass(frozen=True)
class About:
    """The caption holds any notice. `short_signature` is the one that is printed after it."""

    title: str
    caption: str
    signature: str
    short_signature: str

    @property
    def description(self) -> str:
        return _printable(f"{self.caption} {self.signature}")


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def described_svg(svg: str, about: About) -> bytes:
    opening, rest = svg.split(">", 1)
    return f"{opening}><desc>{escape(about.description, quote=False)}</desc>{rest}".encode()


def described_png(png: bytes, about: About) -> bytes:
    chunks = [
        b"iTXtTitle\0\0\0\0\0" + _printable(about.title).encode(),
        b"iTXtDescription\0\0\0\0\0" + about.description.encode(),
    ]
    added = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return png[:_PNG_HEADER_BYTES] + b"".join(added) + png[_PNG_HEADER_BYTES:]


def described_pdf(pdf: bytes, about: About) -> bytes:
    """A PDF is changed by appending: here new document information, and where to find it."""
    trailer = pdf[pdf.rindex(b"trailer") :].decode()
    number, root, previous = (
        re.findall(rf"{key}\s+(\d+)", trailer)[0] for key in ("/Size", "/Root", "startxref")
    )
    fields = {"Title": about.title, "Subject": about.description, "Creator": "sentorder"}
    entries = " ".join(f"/{k} <feff{v.encode('utf-16-be').hex()}>" for k, v in fields.items())
    information = f"\n{number} 0 obj\n<< {entries} >>\nendobj\n"
    index = (
        f"xref\n0 1\n0000000000 65535 f \n{number} 1\n{len(pdf) + 1:010} 00000 n \ntrailer\n"
        f"<< /Size {int(number) + 1} /Root {root} 0 R /Info {number} 0 R /Prev {previous} >>\n"
        f"startxref\n{len(pdf) + len(information)}\n%%EOF\n"
    )
    return pdf + (information + index).encode()
