"""Which reader gets which file."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

import regex

from sentorder.errors import Remark
from sentorder.formats.assembly import Reading, assemble
from sentorder.formats.drafts import Draft
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.io.names import id_stems
from sentorder.formats.readers import multi_news
from sentorder.formats.readers.folders import has_text_name, read_folders
from sentorder.formats.readers.sgml.models import has_model_name
from sentorder.formats.readers.sgml.release import is_sgml, read_sgml
from sentorder.formats.readers.text_lines import lines_hint, read_story_rows, read_text_lines
from sentorder.formats.readers.topic_json import read_topic_json
from sentorder.formats.readers.topic_table import read_topic_table
from sentorder.formats.reading_tags import tagged, texts_by_id
from sentorder.formats.sources import Given, Source, open_sources, source_name
from sentorder.formats.tables.columns import NoHeader
from sentorder.wording import listed

_JSON_NAME = re.compile(r"\.(jsonl?|ndjson)$", re.IGNORECASE)
_TABLE_NAME = re.compile(r"\.(csv|tsv|tab|xls[xm]?|ods)$", re.IGNORECASE)
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')
_JSON_ROWS = regex.compile(
    r'[\s\[]*\{(?=[^{}]*"topic"\s*:)(?=[^{}]*"text"\s*:)(?:(?!:\s*\[)[^{}])*+\}'
)
_HEADER_START = re.compile(r"(?im)^(?=.*\t)(.*\t)?\"?(text|sentence[ _]?1)\"?(\t|\r?$)")
_READERS = {"multi-news": multi_news.read_multi_news, "sgml": read_sgml, "article": read_folders}


@dataclass(frozen=True)
class Parsed:
    """The drafts of each source. `plain` parses the same files without the options, if any."""

    batches: list[list[Draft]]
    log: Log
    sheets: Sequence[str] = ()
    plain: Callable[[], "Parsed"] | None = None

    def reading(self, correct: Callable[[Draft], Draft] = lambda draft: draft) -> Reading:
        reading = assemble([list(map(correct, drafts)) for drafts in self.batches], self.log)
        ours = {name for name, d in reading.drafts.items() if d.numbered or not d.sentences}
        if not ours or self.plain is None:
            return reading
        usual = {t.id: texts_by_id(t) for t in self.plain().reading(correct).corpus.topics}
        choices = self.log.choices
        # What can be read only with an option keeps its ids, unless another one remakes it.
        remade = choices.mapped or choices.summary_is_reference or choices.articles
        other = {
            topic.id
            for topic in reading.corpus.topics
            if (usual[topic.id] != texts_by_id(topic) if usual.get(topic.id) else remade)
        }
        return replace(reading, corpus=tagged(reading.corpus, ours & other))


def parse(given: Given, choices: Choices) -> Parsed:
    sources = open_sources(given, log := Log(choices))
    batches = _drafts(sources, log)
    if not log.problems and not any(batches):
        log.problem(source_name(given), "holds no topics")
        log.problems += log.notes
    # Extracts of two sizes are never confused, and lines have no other reading.
    usual = Choices(extract=choices.extract, lines=choices.lines)

    @cache
    def plain() -> Parsed:
        same = open_sources(given, Log()) if choices.encoding else sources
        return Parsed(_drafts(same, other := Log(usual)), other)

    sheets = next((source.book.titles for source in sources if source.book), [])
    return Parsed(batches, log, sheets, None if choices == usual else plain)


def _drafts(sources: Sequence[Source], log: Log) -> list[list[Draft]]:
    news = {source.path for source in multi_news.claimed(sources)}
    releases = {source.came_with for source in sources if is_sgml(source)}
    kinds = ["multi-news" if s.path in news else _kind(s, releases) for s in sources]
    if log.choices.lines:
        kinds = ["json" if kind == "json" else "lines" for kind in kinds]
    among_articles = not {"article", "sgml"}.isdisjoint(kinds)
    batches, together = [], {kind: list[Source]() for kind in (*_READERS, "lines", "")}
    stems = id_stems({s.path: _JSON_NAME.sub("", s.name) for s in sources})
    for source, kind in zip(sources, kinds, strict=True):
        if source.name == "study.bundle":
            log.problem(source.path, "is a whole study, and the rest its export; import it alone")
        elif hint := _hint(source, kind, log.choices):
            is_stray = among_articles and kind in ("", "table")
            (log.notes if is_stray else log.problems).append(hint)
        elif not kind or (kind == "table" and among_articles and source.faults):
            together[""].append(source)
        elif source.faults:
            log.problems += source.faults
        elif kind == "json":
            batches.append(read_topic_json(source, log, stems[source.path]))
        elif kind == "table":
            batches.append(_table(source, log, optional=among_articles))
        else:
            together[kind].append(source)
    if others := [source.path for source in together[""]]:
        log.note(
            listed(others, 10), "not read, being neither a text article, a summary nor a table"
        )
    batches += read_text_lines(together["lines"], log)
    return batches + [read(together[kind], log) for kind, read in _READERS.items()]


def _hint(source: Source, kind: str, choices: Choices) -> Remark | None:
    is_settled = kind == "table" and (choices.articles or choices.columns or choices.sheet)
    if kind in ("json", "sgml", "lines") or source.is_frame or is_settled:
        return None
    return lines_hint(source, may_have_header=kind == "table")


def _table(source: Source, log: Log, *, optional: bool) -> list[Draft]:
    with log.going_on():
        try:
            return read_topic_table(source, log)
        except NoHeader:
            with suppress(NoHeader):
                return read_story_rows(source, log)
            if not optional:
                log.problems += filter(None, [lines_hint(source, may_have_header=False)])
                raise
            log.note(source.path, "has no column of text, and was left out")
    return []


def _kind(source: Source, releases: set[int]) -> str:
    """By its name; by its start where the name tells nothing, as a spreadsheet's .txt does not."""
    if _JSON_ROWS.match(source.text):
        return "table"
    if _JSON_NAME.search(source.name) and not source.book:
        return "json"
    if _TABLE_NAME.search(source.name) or source.is_frame or source.book:
        return "table"
    if _JSON_START.match(source.text):
        return "json"
    if _HEADER_START.search(source.text, 0, 2000):
        return "table"
    if is_sgml(source) or (releases and has_model_name(source.path)):
        return "sgml"
    # Whatever else came in one folder or archive with SGML is a stray file of that release.
    return "article" if has_text_name(source) and source.came_with not in releases else ""
