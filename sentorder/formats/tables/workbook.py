"""The records in an .xlsx workbook's sheets."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from typing import Any

from sentorder.errors import InputError
from sentorder.formats.io import files
from sentorder.formats.tables.grid import Record, tidy

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# The end of a formula with no value behind it.
_UNSAVED = re.compile(rb"<(?:/(?:\w+:)?f|(?:\w+:)?f [^>]*/)>(?!<(?:\w+:)?v>[^<])")
_SAVE_AS = "save it as .xlsx or as CSV"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


class Workbook:
    def __init__(self, data: bytes, name: str) -> None:
        if data.startswith(_OLE):
            raise InputError.at(name, f"is an old .xls workbook or has a password; {_SAVE_AS}")
        self._name = name
        with self._damage_refused():
            file, may_lack_values = _unpacked(data, name)
            # openpyxl shows either a cell's value or its formula, and each view takes as long.
            self._views = [_loaded(file, only) for only in (True, False)[: 1 + may_lack_values]]
            sheets = sorted(self._views[0].worksheets, key=lambda s: s.sheet_state != "visible")
            self.titles: list[str] = [sheet.title for sheet in sheets]

    def records(self, title: str) -> Iterator[Record]:
        with self._damage_refused():
            sheets = [view[title] for view in self._views]
            for sheet in sheets:
                sheet.reset_dimensions()  # the size that a sheet declares is often wrong
            for number, rows in enumerate(zip(*sheets, strict=True), 1):
                found = enumerate(map(_fault, rows[0], rows[-1]))
                yield Record(number, list(map(_text, rows[0])), {at: f for at, f in found if f})

    @contextmanager
    def _damage_refused(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except Exception:  # openpyxl lets through whatever zip, XML or its own checks raise
            raise InputError.at(self._name, "the workbook is damaged or cut short") from None


def _loaded(file: io.BytesIO, only_values: bool) -> Any:
    import openpyxl  # slow to load, and most files are text

    # These are about styles and the like, which would be lost only in saving.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    return openpyxl.load_workbook(file, read_only=True, data_only=only_values, keep_links=False)


def _unpacked(data: bytes, name: str) -> tuple[io.BytesIO, bool]:
    """A copy whose parts are no larger than they declare, and whether a formula may be unsaved."""
    file, unsaved = io.BytesIO(), False
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(file, "w") as copy:
        names = packed.namelist()
        if "content.xml" in names:
            raise InputError.at(name, f"is an OpenDocument file (.ods); {_SAVE_AS}")
        if not any(re.fullmatch(r"xl/workbook\w*\.xml", part) for part in names):
            raise InputError.at(
                name, f"is a zip file but no .xlsx workbook; unpack it, or {_SAVE_AS}"
            )
        if sum(part.file_size for part in packed.infolist()) > files.MOST_BYTES:
            raise InputError.at(name, f"holds more than {files.MOST_BYTES // 2**20} MiB; split it")
        for part in packed.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with packed.open(part) as source:
                xml = source.read(part.file_size + 1)
            if b"<!ENTITY" in xml:  # which no spreadsheet writes, and which could blow it up
                raise zipfile.BadZipFile
            # Without a size, which it is later told to ignore, openpyxl reads a sheet twice.
            sized = xml.replace(b"<sheetData>", b'<dimension ref="A1"/><sheetData>', 1)
            copy.writestr(part.filename, sized)
            unsaved = unsaved or bool(_UNSAVED.search(xml))
    return file, unsaved


def _fault(cell: Any, source: Any) -> str:
    # A formula that came out as empty text has no value either, but it has the type "str".
    if source.data_type == "f" and cell.value is None and cell.data_type != "str":
        return (
            f"cell {cell.coordinate} is a formula without a saved value; "
            "open the workbook in a spreadsheet program and save it"
        )
    if cell.data_type == "e" and cell.value != "#N/A":
        return f"cell {cell.coordinate} holds the error {cell.value}"
    return ""


def _text(cell: Any) -> str:
    match value := cell.value:
        case str():
            return tidy(value.replace("_x000D_", "\r"))
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float() if value % 1 == 0:
            # The format 000 is how a spreadsheet keeps the id 007.
            shown = cell.number_format
            return str(int(value)).zfill(0 if shown.strip("0") else len(shown))
        case float():
            return f"{value:.15g}"  # all that Excel shows; further digits are rounding noise
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case date() | time():
            return value.isoformat()
    return str(value)
