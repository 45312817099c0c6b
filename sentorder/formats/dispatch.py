"""Which reader gets which file."""

import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path, PurePosixPath

from sentorder.formats.assembly import Reading, assemble
from sentorder.formats.drafts import Choices, Draft, File, Log
from sentorder.formats.io.archives import all_unpacked, files_at
from sentorder.formats.readers import multi_news
from sentorder.formats.readers.article_rows import rows_as_chosen
from sentorder.formats.readers.folders import is_text_file, read_folders
from sentorder.formats.readers.sgml.models import has_model_name
from sentorder.formats.readers.sgml.release import is_sgml, read_sgml
from sentorder.formats.readers.topic_json import read_topic_json
from sentorder.formats.readers.topic_table import read_topic_table, table_headings
from sentorder.formats.reading_tags import tagged, texts_by_id

_JSON_NAME = re.compile(r"\.(jsonl?|ndjson)(\.gz)?$", re.IGNORECASE)
_TABLE_NAME = re.compile(r"\.(csv|tsv|tab|xls[xm]?|ods)(\.gz)?$", re.IGNORECASE)
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')
_HEADER_START = re.compile(r"(?im)^(?=.*\t)(.*\t)?\"?text\"?(\t|\r?$)")


@dataclass(frozen=True)
class Intake:
    """The drafts of each source, and the files that were read as tables.

    `plain` takes the same files without the options, if any were given.
    """

    batches: list[list[Draft]]
    log: Log
    tables: list[File]
    plain: Callable[[], "Intake"] | None = None

    def reading(self, mend: Callable[[Draft], Draft] = lambda draft: draft) -> Reading:
        reading = assemble([list(map(mend, drafts)) for drafts in self.batches], self.log)
        ours = {name for name, d in reading.drafts.items() if d.numbered or not d.sentences}
        if not ours or self.plain is None:
            return reading
        usual = {t.id: texts_by_id(t) for t in self.plain().reading(mend).corpus.topics}
        choices = self.log.choices
        # What can be read only with an option keeps its ids, unless another one remakes it.
        remade = choices.mapped or choices.summary_is_reference or choices.articles
        other = {
            topic.id
            for topic in reading.corpus.topics
            if (usual[topic.id] != texts_by_id(topic) if usual.get(topic.id) else remade)
        }
        return replace(reading, corpus=tagged(reading.corpus, ours & other))


def take_paths(paths: Sequence[Path], choices: Choices) -> Intake:
    log = Log(choices)
    return _take([files_at(path, log) for path in paths], log, ", ".join(map(str, paths)))


def take_files(files: Sequence[File], choices: Choices) -> Intake:
    return _take([[file] for file in files], Log(choices), ", ".join(f.path for f in files[:3]))


def _take(sources: Sequence[Sequence[File]], log: Log, name: str) -> Intake:
    files = all_unpacked([file for source in sources for file in source], log)
    news = multi_news.claimed(files)
    batches, tables, texts = [multi_news.read_multi_news(news, log) if news else []], [], []
    claimed = {file.path for file in news}
    kinds = [(file, _kind(file)) for file in files if file.path not in claimed]
    has_articles = any(kind == "text" and is_text_file(file.path) for file, kind in kinds)
    for file, kind in kinds:
        if kind == "json":
            batches.append(read_topic_json(file, log))
        elif kind == "table" and has_articles and not _has_text_column(file, log):
            log.notes.append(f"{file.path}: has no column of text, and was left out")
        elif kind == "table":
            batches.append(rows_as_chosen(read_topic_table(file, log), log))
            tables.append(file)
        else:
            texts.append(file)
    release, articles = _release_apart(texts, sources)
    batches += [
        read(found, log)
        for read, found in ((read_sgml, release), (read_folders, articles))
        if found
    ]
    if not log.problems and not any(batches):
        log.problems += [f"{name}: holds no topics", *log.notes]
    usual = Choices(extract=log.choices.extract)  # extracts of two sizes are never confused
    plain = None if log.choices == usual else cache(lambda: _take(sources, Log(usual), name))
    return Intake(batches, log, tables, plain)


def _has_text_column(file: File, log: Log) -> bool:
    return "text" in table_headings(file, log.choices).values()


def _release_apart(
    texts: Sequence[File], sources: Sequence[Sequence[File]]
) -> tuple[list[File], list[File]]:
    """All that came in one folder or archive with SGML is a release, its stray files too."""
    origin = {file.path: number for number, source in enumerate(sources) for file in source}

    def source_of(file: File) -> int | None:
        paths = (file.path, *map(str, PurePosixPath(file.path).parents))
        return next((origin[path] for path in paths if path in origin), None)

    tagged = {source_of(file) for file in texts if is_sgml(file)}
    parts: tuple[list[File], list[File]] = ([], [])
    for file in texts:
        in_release = tagged and (source_of(file) in tagged or has_model_name(file.path))
        parts[0 if in_release else 1].append(file)
    return parts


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
