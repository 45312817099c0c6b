"""Multi-News: line-aligned source and target files, or JSON Lines with `document` and `summary`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.formats.drafts import Draft, DraftDocument
from sentorder.formats.io.log import Log
from sentorder.formats.io.names import id_stems
from sentorder.formats.sources import Source
from sentorder.grouping import grouped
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
    sources = [file for file in files if _is_source(file, names[file.path], targets)]
    splits = {names[file.path].split for file in sources}
    summaries = (file for file in files if names[file.path].role in _TARGET)
    return sources + [
        f for f in summaries if names[f.path].split in splits or not names[f.path].rest
    ]


def read_multi_news(files: Sequence[Source], log: Log) -> list[Draft]:
    names = {file.path: _name(file.path) for file in files}
    targets = grouped((names[f.path].split, f) for f in files if names[f.path].role in _TARGET)
    sources = sorted((f for f in files if names[f.path].role in _SOURCE), key=lambda f: f.path)
    stems = id_stems({f.path: names[f.path].split.rpartition("/")[2] for f in sources})
    drafts: list[Draft] = []
    unused = names.keys() - stems.keys()
    for file in sources:
        found = targets[names[file.path].split]
        found = [each for each in found if names[each.path].rest == names[file.path].rest] or found
        unused -= {target.path for target in found}
        with log.going_on():
            drafts += _from_lines(file, found, stems[file.path], log)
    for path in sorted(unused):
        log.problem(path, "has summaries but no source file; add that file, or leave this one out")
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
    is_plain = name.split in targets or name.rest in ((), ("cleaned",))
    top = 2**18  # a first article can be long
    return name.role in _SOURCE and bool(is_plain or _SEPARATOR.search(file.text, 0, top))


def _lines(file: Source) -> list[str]:
    """Not `splitlines`: articles hold form feeds, stray returns and the like."""
    if not file.text.strip():
        raise InputError.at(file.path, "is empty")
    end = "\n" if "\n" in file.text else "\r"
    return file.text.removesuffix(end).split(end)


def _from_lines(source: Source, targets: list[Source], stem: str, log: Log) -> Iterator[Draft]:
    if len(targets) > 1:
        paths = listed(sorted(target.path for target in targets))
        raise InputError.at(source.path, f"its summaries could be {paths}; keep one")
    articles, summaries = _lines(source), _lines(targets[0]) if targets else []
    if not targets:
        log.note(source.path, "came with no target file, so its topics have no extract")
    elif _length(articles) > len(summaries) or _length(summaries) > len(articles):
        raise InputError.at(
            source.path,
            f"has {counted(_length(articles), 'line')}, but {targets[0].path} has "
            f"{_length(summaries):,}; each line needs its summary on the same line",
        )
    for n, (line, summary) in enumerate(zip_longest(articles, summaries, fillvalue=""), 1):
        if (line + summary).strip():
            place = f"{source.path}, line {n}"
            yield _draft(f"{stem}-{n}", place, line, summary if targets else None, log)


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
