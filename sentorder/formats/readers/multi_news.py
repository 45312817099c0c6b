"""Multi-News: line-aligned source and target files, or JSON Lines with `document` and `summary`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sentorder.errors import InputError, Remark
from sentorder.formats.drafts import Draft, DraftDocument
from sentorder.formats.io.log import Log
from sentorder.formats.sources import Source
from sentorder.grouping import grouped
from sentorder.topic import repeated
from sentorder.wording import counted, listed

_AUTHOR = "editor"
_SOURCE, _TARGET = ("src", "source"), ("tgt", "target")
_SEPARATOR = re.compile(r"\|{5,}|story_separator_special_tag")
_LINE_BREAK = re.compile(r"NEWLINE_CHAR|newline_char|[\r\n]")
_DASH = re.compile(r"\A\s*(?:[–—]|--?(?=\s))")


class _Name(NamedTuple):
    """test.txt.src.cleaned has the split "test", the role "src" and the rest "cleaned"."""

    split: str  # with its folder
    role: str
    rest: tuple[str, ...]


def claimed(files: Sequence[Source]) -> list[Source]:
    """The files that `read_multi_news` should be given."""
    names = {file.path: _name(file.path) for file in files}
    targets = {name.split for name in names.values() if name.role in _TARGET}
    sources = {f.path for f in files if _is_source(f, names[f.path], targets)}
    splits = {names[path].split for path in sources}
    return [
        file
        for file in files
        if file.path in sources
        or ((name := names[file.path]).role in _TARGET and (name.split in splits or not name.rest))
    ]


def read_multi_news(files: Sequence[Source], log: Log) -> list[Draft]:
    named = [(_name(file.path), file) for file in sorted(files, key=lambda file: file.path)]
    targets = grouped((name.split, file) for name, file in named if name.role in _TARGET)
    sources = [file for name, file in named if name.role not in _TARGET]
    drafts: list[Draft] = []
    used: set[str] = set()
    for file, stem in zip(sources, _stems(sources), strict=True):
        found = _partners(file, targets.get(_name(file.path).split, []))
        used |= {target.path for target in found}
        drafts += _from_lines(file, found, stem, log)
    log.problems += [
        Remark(file.path, "has summaries but no source file; add that file, or leave this one out")
        for found in targets.values()
        for file in found
        if file.path not in used
    ]
    return drafts


def _name(path: str) -> _Name:
    folder, slash, name = path.rpartition("/")
    first, *parts = name.removesuffix(".gz").split(".")
    parts = [part.lower() for part in parts]
    for at, part in enumerate(parts):
        if part in _SOURCE + _TARGET:
            split = ".".join([first, *(p for p in parts[:at] if p != "txt")])
            return _Name(folder + slash + split, part, tuple(parts[at + 1 :]))
    return _Name(path, "", ())


def _is_source(file: Source, name: _Name, targets: set[str]) -> bool:
    """An article may well be called notes.source.txt, so such a name needs more to go on."""
    if name.role not in _SOURCE:
        return False
    if name.split in targets or name.rest in ((), ("cleaned",)):
        return True
    return bool(_SEPARATOR.search(file.text, 0, 2**18))  # a first article can be long


def _stems(sources: Sequence[Source]) -> list[str]:
    """What each file's topic ids start with: its split, unless two files share that."""
    stems = [_name(file.path).split.rpartition("/")[2] for file in sources]
    twice = set(repeated(stems))
    return [f.path if stem in twice else stem for f, stem in zip(sources, stems, strict=True)]


def _partners(source: Source, targets: list[Source]) -> list[Source]:
    rest = _name(source.path).rest
    return [target for target in targets if _name(target.path).rest == rest] or targets


def _lines(file: Source, log: Log) -> list[str] | None:
    """Not `splitlines`: articles hold form feeds, stray returns and the like."""
    if not (text := file.text).strip():
        log.problem(file.path, "is empty")
        return None
    end = "\n" if "\n" in text else "\r"
    return text.removesuffix(end).split(end)


def _from_lines(source: Source, targets: list[Source], stem: str, log: Log) -> Iterator[Draft]:
    if len(targets) > 1:
        log.problem(
            source.path, f"its summaries could be {listed(t.path for t in targets)}; keep one"
        )
        return
    articles = _lines(source, log)
    summaries = _lines(targets[0], log) if targets else []
    if articles is None or summaries is None:
        return
    if not targets:
        log.note(source.path, "came with no target file, so its topics have no extract")
    elif _length(articles) > len(summaries) or _length(summaries) > len(articles):
        log.problem(
            source.path,
            f"has {counted(_length(articles), 'line')}, but {targets[0].path} has "
            f"{_length(summaries):,}; each line needs its summary on the same line",
        )
        return
    for at, line in enumerate(articles):
        summary = summaries[at] if at < len(summaries) else "" if targets else None
        if line.strip() or (summary and summary.strip()):
            yield _draft(f"{stem}-{at + 1}", f"{source.path}, line {at + 1}", line, summary, log)


def _length(lines: list[str]) -> int:
    """Without the empty lines that editors leave at the end."""
    return next((n for n in range(len(lines), 0, -1) if lines[n - 1].strip()), 0)


def is_news(record: Mapping[str, object]) -> bool:
    keys = record.keys() & {"document", "documents", "summary"}
    return keys == {"document", "summary"} or bool(_SEPARATOR.search(str(record.get("document"))))


def news_record(record: Mapping[str, object], name: str, place: str, log: Log) -> Draft:
    document, summary, own = (record.get(key) for key in ("document", "summary", "id"))
    if isinstance(document, list) and all(isinstance(item, str) for item in document):
        document = " ||||| ".join(document)
    if not isinstance(document, str) or not isinstance(summary, str | None):
        raise InputError('needs text as its "document" and its "summary"')
    name = str(own) if isinstance(own, str | int) and own != "" else name
    return _draft(name, place, document, summary, log)


def _draft(name: str, place: str, articles: str, summary: str | None, log: Log) -> Draft:
    texts = filter(None, map(_paragraphs, _SEPARATOR.split(articles)))
    documents = [DraftDocument(f"d{n}", place, text=text) for n, text in enumerate(texts, 1)]
    extract = _paragraphs(_DASH.sub("", summary or ""))
    if not documents:
        log.note(place, "has no articles")
    if summary is not None and not extract:
        log.note(place, "its summary is empty, so it has no extract")
    return Draft(name, place, documents, summary=extract, summary_by=_AUTHOR if extract else "")


def _paragraphs(text: str) -> str:
    parts = _LINE_BREAK.split(text.strip())
    # The tokenized release has only a run of spaces where a line ended.
    lines = (" ".join(line.split()) for line in (parts if parts[1:] else text.split("   ")))
    return "\n\n".join(filter(None, lines))
