"""Whatever a caller gives, opened once: as text, or as a workbook."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from sentorder.errors import InputError, Remark
from sentorder.formats.io.archives import unpacked
from sentorder.formats.io.encoding import to_text
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Log
from sentorder.formats.tables.workbook import Workbook, is_workbook
from sentorder.lazy import pd

One: TypeAlias = "str | os.PathLike[str] | File | pd.DataFrame"
Given: TypeAlias = "One | Sequence[One]"
_FRAME = "the table"
_NAMED = (str, os.PathLike, File)


class Source(NamedTuple):
    """With `faults`, the text is only a rough start by which to tell what the file was meant as."""

    path: str
    text: str = ""
    book: Workbook | None = None
    faults: Sequence[Remark] = ()
    came_with: int = 0  # the number of the folder, archive or upload
    is_frame: bool = False

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2].removesuffix(".gz")


def _each(given: Any) -> list[Any]:
    return list(given) if type(given) in (list, tuple) else [given]


def source_name(given: object) -> str:
    named = (one.path if isinstance(one, File) else one for one in _each(given))
    return ", ".join(str(n) if isinstance(n, str | os.PathLike) else _FRAME for n in [*named][:3])


def open_sources(given: Given, log: Log) -> list[Source]:
    others = [one for one in _each(given) if isinstance(one, _NAMED)]
    frames = [_of_frame(one) for one in _each(given) if not isinstance(one, _NAMED)]
    groups = unpacked((one if isinstance(one, File) else Path(one) for one in others), log)
    return frames + [_opened(file, n, log) for n, group in enumerate(groups) for file in group]


def open_tables(given: Given, log: Log) -> list[Source]:
    """For a caller that needs every file."""
    sources = open_sources(given, log)
    log.problems += [fault for source in sources for fault in source.faults]
    log.raise_problems()
    return sources


def open_one(given: Given, log: Log) -> Source:
    if len(sources := open_tables(given, log)) != 1:
        raise InputError.at(source_name(given), f"holds {len(sources)} files; give one")
    return sources[0]


def _opened(file: File, number: int, log: Log) -> Source:
    path, data = file
    try:
        if is_workbook(data):
            return Source(path, book=Workbook(data, path), came_with=number)
        return Source(path, to_text(data, path, log), came_with=number)
    except InputError as error:
        start = data[: 2**18].replace(b"\0", b"").decode("ascii", "ignore")
        return Source(path, start, None, error.problems or [Remark("", str(error))], number)


def _of_frame(frame: Any) -> Source:
    """By way of its CSV, so that the two cannot differ; or of JSON, if it nests whole topics."""
    if not isinstance(frame, pd.DataFrame):
        raise InputError(f"give a path or a DataFrame, not a {type(frame).__name__}")
    held = [level for level in frame.index.names if level is not None and level not in frame]
    frame = (frame.reset_index(held) if held else frame).convert_dtypes()  # so that 1.0 is 1
    cells = frame.select_dtypes(exclude=["number", "string"])
    nested = {name for name, column in cells.items() if column.map(pd.api.types.is_list_like).any()}
    if nested & {"text", "sentences", "documents"} and frame.columns.is_unique:
        keys = {a: b for a, b in (("topic", "id"), ("text", "sentences")) if b not in frame}
        frame = frame.rename(columns=keys)
        return Source(_FRAME, frame.to_json(orient="records", lines=True, date_format="iso"))
    frame = frame.astype(object).map(_as_cell) if nested else frame
    return Source(_FRAME, frame.to_csv(index=False, lineterminator="\r\n"), is_frame=True)


def _as_cell(value: Any) -> Any:
    return (
        json.dumps(list(map(str, value)), ensure_ascii=False)
        if pd.api.types.is_list_like(value)
        else value
    )
