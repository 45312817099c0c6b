"""Which reader gets which file."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from sentorder.formats import multi_news
from sentorder.formats.archives import all_unpacked, files_at
from sentorder.formats.assembly import Reading, assemble
from sentorder.formats.drafts import Choices, Draft, File, Log
from sentorder.formats.folders import read_folders
from sentorder.formats.sgml import is_sgml, read_sgml
from sentorder.formats.topic_json import read_topic_json
from sentorder.formats.topic_table import read_topic_table

_JSON_NAME = re.compile(r"\.(jsonl?|ndjson)(\.gz)?$", re.IGNORECASE)
_TABLE_NAME = re.compile(r"\.(csv|tsv|tab|xls[xm]?|ods)(\.gz)?$", re.IGNORECASE)
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')
_HEADER_START = re.compile(r"(?im)^(?=.*\t)(.*\t)?\"?text\"?(\t|\r?$)")


@dataclass(frozen=True)
class Intake:
    """The drafts of each source, and the files that were read as tables."""

    batches: list[list[Draft]]
    log: Log
    tables: list[File]

    def reading(self) -> Reading:
        return assemble(self.batches, self.log)


def take_paths(paths: Iterable[Path], choices: Choices) -> Intake:
    log = Log(choices)
    paths = list(paths)
    return _take([file for path in paths for file in files_at(path, log)], log, paths)


def take_files(files: Sequence[File], choices: Choices) -> Intake:
    return _take(files, Log(choices), [file.path for file in files])


def _take(given: Sequence[File], log: Log, names: Sequence[object]) -> Intake:
    files = all_unpacked(given, log)
    news = multi_news.claimed(files)
    batches, tables, texts = [multi_news.read_multi_news(news, log) if news else []], [], []
    claimed = {file.path for file in news}
    for file in (file for file in files if file.path not in claimed):
        kind = _kind(file)
        if kind == "json":
            batches.append(read_topic_json(file, log))
        elif kind == "table":
            batches.append(read_topic_table(file, log))
            tables.append(file)
        else:
            texts.append(file)
    if texts:
        batches.append((read_sgml if any(map(is_sgml, texts)) else read_folders)(texts, log))
    if not log.problems and not any(batches):
        log.problems += [f"{', '.join(map(str, names))}: holds no topics", *log.notes]
    return Intake(batches, log, tables)


def _kind(file: File) -> str:
    """By its name; by its start where the name tells nothing, as a spreadsheet's .txt does not."""
    if _JSON_NAME.search(file.path):
        return "json"
    if _TABLE_NAME.search(file.path):
        return "table"
    start = _opening(file.data)
    if _JSON_START.match(start):
        return "json"
    return "table" if _HEADER_START.search(start) else "text"


def _opening(data: bytes) -> str:
    """The ASCII of the first lines, whatever the encoding or the packing."""
    if data.startswith(b"\x1f\x8b"):
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, 2000)
        except zlib.error:
            return ""
    return data[:2000].replace(b"\0", b"").decode("ascii", "ignore")
