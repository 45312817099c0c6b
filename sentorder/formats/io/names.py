"""The names of files, as each system stores them."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

from sentorder.formats.io.encoding import likeliest

ARCHIVE_SUFFIX = re.compile(r"\.(?:zip|tgz|tbz2?|txz|tar(?:\.(?:gz|bz2|xz))?)\Z", re.IGNORECASE)
SYSTEM = re.compile(
    r"__MACOSX|\.DS_Store|(?:eh)?thumbs\.db|desktop\.ini|Icon\r|\$RECYCLE\.BIN|__pycache__"
    r"|System Volume Information|(?:\._|~\$).*|.*:Zone\.Identifier",
    re.IGNORECASE,
)
STRAY = re.compile(SYSTEM.pattern + r"|\..*|#.*#|.*(?:~|\.(?:bak|swp|tmp|orig))", re.IGNORECASE)


def natural(path: str) -> tuple[list[list[str]], str]:
    """A sort key that puts 2.txt before 10.txt."""
    padded = re.sub("[0-9]+", lambda number: number[0].zfill(20), path.casefold())
    return [part.rsplit(".", 1) for part in padded.split("/")], path


def id_stems(stems: Mapping[str, str]) -> dict[str, str]:
    """What the topic ids of each path start with: its stem, unless two files share that."""
    counts = Counter(stems.values())
    return {path: stem if counts[stem] == 1 else path for path, stem in stems.items()}


def on_disk(path: str) -> str:
    return "/".join(decoded(n, legacy_encoding([n])) for n in os.fsencode(path).split(b"/"))


def decoded(name: bytes, encoding: str) -> str:
    """The name in NFC. UTF-8 is tried first, because little else is valid UTF-8 by chance."""
    try:
        text = name.decode()
    except UnicodeDecodeError:
        text = name.decode(encoding, "backslashreplace")
    return unicodedata.normalize("NFC", text)


def legacy_encoding(names: Iterable[bytes], dos: bool = False) -> str:
    """The likely encoding of those names that are not UTF-8; `utf-8` if there are none."""
    legacy = b"\n".join(name for name in names if name.decode("utf-8", "ignore").encode() != name)
    if not legacy:
        return "utf-8"
    if likeliest(legacy, ("cp932", "cp850" if dos else "cp1252"))[0] == "cp932":
        return "cp932"
    if not dos:
        return "cp1252"
    # Western Europe's code page has letters where CP437 draws boxes.
    return "cp850" if re.search("[\u2500-\u259f]", legacy.decode("cp437")) else "cp437"
