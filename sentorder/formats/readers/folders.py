"""A folder per topic and a text file per article."""

import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from sentorder.formats.dates.parsing import rests_on_style
from sentorder.formats.drafts import Draft
from sentorder.formats.io import names
from sentorder.formats.io.log import Log
from sentorder.formats.readers.articles import read_article
from sentorder.formats.readers.layout import lines_of, paragraphs, without_list_marks
from sentorder.formats.sources import Source
from sentorder.grouping import grouped
from sentorder.wording import counted, listed

LOOSE_TOPIC = "articles"  # the id of a topic whose files came with no folder

# Windows hides suffixes, so people end up with summary.txt.txt.
_TEXT_SUFFIX = re.compile(r"(?<=.)(?:\.(?:txt|text|md)){1,2}\Z", re.IGNORECASE)
# The end of APW19981001.0299 or 4.3.2021 is no suffix.
_ANY_SUFFIX = re.compile(r"\.(?:7z|[a-z][a-z0-9]{0,7})\Z", re.IGNORECASE)
_ABOUT = re.compile(
    r"read[-_ ]?me|licen[cs]e|copying|notice|changelog|citation|notes|to[-_ ]?do", re.IGNORECASE
)
_SUMMARY_HEADING = re.compile(r"#+ .*|summary:?", re.IGNORECASE)
_LINK = re.compile(r"(!?)\[([^][\n]{0,300})\]\([^()\n]{0,1000}\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=\S)([^*_\n]{1,300})(?<=\S)\1(?![\w*])")


def has_text_name(file: Source) -> bool:
    return bool(_TEXT_SUFFIX.search(file.name)) or not _ANY_SUFFIX.search(file.name)


def read_folders(files: Sequence[Source], log: Log) -> list[Draft]:
    distinct = {(file.path, file.text): file for file in files}.values()
    in_turn = sorted(distinct, key=lambda file: names.natural(file.path))
    placed = [(_folder(file.path), file) for file in in_turn]
    parents = {folder[: cut.start()] for folder, _ in placed for cut in re.finditer("/", folder)}
    folders = grouped(
        (folder, file)
        for folder, file in placed
        if _is_wanted(file, bool(folder) and folder in parents, log)
    )
    ids = _topic_ids(folders)
    drafts = [_draft(ids[folder], inside, log) for folder, inside in folders.items()]
    for folder, inside in folders.items():
        if folder and folder in parents:  # as a rule, someone's notes beside their stories
            strays = listed([file.name for file in inside])
            log.note(folder, f"has {strays} beside its folders, read as the topic {ids[folder]!r}")
    return [draft for draft in drafts if draft.documents or draft.summary]


def _folder(path: str) -> str:
    """With `.` and `..` replaced by the names that they stand for."""
    folder = path.rpartition("/")[0]
    parts = folder.split("/")
    if parts[0] in (".", ".."):
        folder = f"{names.on_disk(Path.cwd().as_posix())}/{folder}"
    return Path(os.path.normpath(folder)).as_posix() if {".", ".."} & set(parts) else folder


def _is_wanted(file: Source, beside_topics: bool, log: Log) -> bool:
    """Among articles, `notice.txt` may be one of them, and `NOTICE` is not."""
    stem = _stem(file)
    if _ABOUT.fullmatch(stem) and (beside_topics or stem.isupper() or stem.lower() == "readme"):
        log.note(file.path, "was skipped, as it is not an article")
        return False
    return True


def _topic_ids(folders: Collection[str]) -> dict[str, str]:
    """The shortest end of each path that no other has."""
    endings = {folder: _endings(folder) for folder in folders}
    counts = Counter(ending for found in endings.values() for ending in found)
    return {
        folder: next((end for end in found if counts[end] == 1), folder or LOOSE_TOPIC)
        for folder, found in endings.items()
    }


def _endings(folder: str) -> list[str]:
    parts: list[str] = []
    previous = ""
    for part in filter(None, folder.split("/")):
        # news.zip/news is the folder news, zipped.
        if previous == part or names.ARCHIVE_SUFFIX.sub("", previous) != part:
            parts.append(names.ARCHIVE_SUFFIX.sub("", part) or part)
        previous = part
    return ["/".join(parts[-size:]) for size in range(1, len(parts) + 1)] or [LOOSE_TOPIC]


def _draft(topic: str, files: list[Source], log: Log) -> Draft:
    draft = Draft(topic, files[0].path.rpartition("/")[0] or files[0].path)
    stems = Counter(map(_stem, files))
    for file in files:
        stem = _stem(file)
        if not (lines := _lines(file, log)):
            continue
        if stem.casefold() == "summary":
            _add_summary(draft, file, lines, log)
        elif (document := read_article(stem, file.path, lines, log)).text:
            document.id = stem if stems[stem] == 1 else file.name
            draft.documents.append(document)
            if stem.casefold().startswith("summary"):
                log.note(file.path, "read as an article; an extract is summary.txt")
        else:
            log.note(file.path, "has no text under its heading, and was skipped")
    _note_day_first(draft, log)
    return draft


def _stem(file: Source) -> str:
    return _TEXT_SUFFIX.sub("", file.name)


def _lines(file: Source, log: Log) -> list[str]:
    """Empty, with a problem or a note, if there is nothing to read."""
    if (text := file.text).startswith("{\\rtf"):
        log.problem(file.path, "is Rich Text; save it as plain text")
        return []
    if file.name.lower().endswith(".md"):
        text = _EMPHASIS.sub(r"\2", _LINK.sub(lambda link: "" if link[1] else link[2], text))
    if not any(lines := lines_of(text)):
        log.note(file.path, "is empty, and was skipped")
        return []
    return lines


def _add_summary(draft: Draft, file: Source, lines: list[str], log: Log) -> None:
    if draft.summary:
        log.problem(file.path, "is a second summary in its folder; keep one")
        return
    lines = ["" if _SUMMARY_HEADING.fullmatch(line) else line for line in lines]
    draft.summary = paragraphs(without_list_marks(lines))
    if not draft.summary:
        log.note(file.path, "has no text under its heading, and was skipped")
    elif log.choices.summary_is_reference:
        draft.summary_by = "summary"


def _note_day_first(draft: Draft, log: Log) -> None:
    dates = [doc.date for doc in draft.documents if doc.date and rests_on_style(doc.date)]
    if dates and not log.choices.dates:
        log.note(
            draft.place,
            f"{counted(len(dates), 'date')} such as {dates[0]!r} read day first, "
            "as is usual with dots or with a time like 07h20",
        )
