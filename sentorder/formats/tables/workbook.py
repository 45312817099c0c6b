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
from sentorder.formats.tables.grid import Record, mended, tidy
from sentorder.grouping import grouped

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_STRICT = re.compile(rb'(?<=")http://purl\.oclc\.org/ooxml/(\w+)/')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
# One that came out as empty text has no value either, but it has the type "str".
_UNSAVED = re.compile(
    rb'<(\w+:|)c(?![^<>]* t="str")(?=[^<>]*( r="\w+")|)[^<>]*>\s*'
    rb"<\1f(?:[^<>]*/>|[^<>]*>[^<]*</\1f>)\s*(?:<\1v ?/>|<\1v></\1v>)?\s*</\1c>"
)
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]+(\d+)"')
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_DIGITS_SHOWN = re.compile(r"[#,]*(0+)(?:\.(0+))?(?:[_;].*)?")
_SAVE_AS = "save it as .xlsx or as CSV"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


class Workbook:
    def __init__(self, data: bytes, name: str) -> None:
        if data.startswith(_OLE):
            raise InputError.at(name, f"is an old .xls workbook or has a password; {_SAVE_AS}")
        import openpyxl  # slow to load, and most files are text

        # These are about styles and the like, which would be lost only in saving.
        warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
        self._name = name
        with self._damage_refused():
            self._book = openpyxl.load_workbook(
                _unpacked(data, name), read_only=True, data_only=True, keep_links=False
            )
            sheets = sorted(self._book.worksheets, key=lambda s: s.sheet_state != "visible")
            self.titles: list[str] = [sheet.title for sheet in sheets]

    def records(self, title: str) -> Iterator[Record]:
        """A merged cell stands in each of its rows that holds anything else."""
        from openpyxl.cell.read_only import EMPTY_CELL
        from openpyxl.utils import column_index_from_string as index

        with self._damage_refused():
            sheet = self._book[title]
            sheet.reset_dimensions()  # the size that a sheet declares is often wrong
            spans = _MERGED.findall(sheet._get_source().read())  # a read-only sheet has no list
            merges = grouped((int(top), (index(c.decode()) - 1, int(end))) for c, top, end in spans)
            above: dict[int, tuple[int, Any]] = {}
            for number, row in enumerate(map(list, sheet), 1):
                above = {at: merge for at, merge in above.items() if merge[0] >= number}
                if above and any(cell.value is not None for cell in row):
                    row += [EMPTY_CELL] * (max(above) + 1 - len(row))
                    row = [above[at][1] if at in above else cell for at, cell in enumerate(row)]
                above |= {at: (end, row[at]) for at, end in merges.get(number, ()) if at < len(row)}
                found = enumerate(map(_fault, row))
                yield Record(number, list(map(_text, row)), {at: f for at, f in found if f})

    @contextmanager
    def _damage_refused(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except Exception:  # openpyxl lets through whatever zip, XML or its own checks raise
            raise InputError.at(self._name, "the workbook is damaged or cut short") from None


def _unpacked(data: bytes, name: str) -> io.BytesIO:
    """A copy whose parts are no larger than they declare, and are as openpyxl needs them."""
    file = io.BytesIO()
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
            copy.writestr(part.filename, _for_openpyxl(xml))
    return file


def _for_openpyxl(xml: bytes) -> bytes:
    if b"purl.oclc.org" in xml:  # Strict Open XML has other names for the same things
        xml = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml)
    if _FORMULA.search(xml):  # it would take one without a value for an empty cell
        xml = _UNSAVED.sub(rb'<\1c\2 t="e"><\1v>=</\1v></\1c>', xml)
    xml = xml.replace(b"_x005F_", b"_x005f_")  # it would undo this escape, and only this, too early
    # Without a size, which it is later told to ignore, it reads a sheet twice.
    return xml.replace(b"<sheetData>", b'<dimension ref="A1"/><sheetData>', 1)


def _fault(cell: Any) -> str:
    if cell.data_type != "e" or cell.value in ("#N/A", "#NULL!"):  # the second is SPSS's
        return ""
    if cell.value == "=":
        return (
            f"cell {cell.coordinate} is a formula without a saved value; "
            "open the workbook in a spreadsheet program and save it"
        )
    return f"cell {cell.coordinate} holds the error {cell.value}"


def _text(cell: Any) -> str:
    match value := cell.value:
        case str() if "_x" in value:
            return mended(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), value))
        case str():
            return tidy(value)
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            # Excel keeps 15 digits; further ones are rounding noise.
            text = str(int(value)) if value % 1 == 0 else f"{value:.15g}"
            if "e" in text or not (shown := _DIGITS_SHOWN.fullmatch(cell.number_format)):
                return text
            # A format is how a spreadsheet keeps the ids 007 and 1.10. No digit is rounded away.
            whole, _, decimals = text.partition(".")
            decimals = decimals.ljust(len(shown[2] or ""), "0")
            return f"{whole.zfill(len(shown[1]))}.{decimals}".rstrip(".")
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case date() | time():
            return value.isoformat()
    return str(value)
