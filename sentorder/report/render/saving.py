"""Writing a report's files, whole or not at all."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from sentorder.errors import InputError
from sentorder.formats.io.files import write_whole, writing_whole
from sentorder.report.render.document import OPENING, Report


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def check_target(target: Path) -> None:
    """Before the work is done. An earlier HTML report may be replaced, and nothing else."""
    if target.suffix.lower() == ".html" and target.is_file():
        with target.open("rb") as file:
            if file.read(len(OPENING)) == OPENING.encode():
                return
    if target.is_file() or (target.is_dir() and any(target.iterdir())):
        raise InputError(f"{target}: exists already, and an export never overwrites")
    if not target.absolute().parent.is_dir():
        raise InputError(f"{target}: cannot be written: its folder does not exist")


def write_files(files: Mapping[str, bytes], target: Path) -> None:
    """As a zip file, or as a folder if the name does not end in .zip."""
    if target.suffix.lower() == ".zip":
        write_whole(target, zipped(files), new=True)
        return
    with writing_whole(target) as partial:
        for name, data in files.items():
            (partial / name).parent.mkdir(parents=True, exist_ok=True)
            (partial / name).write_bytes(data)


def write_report(report: Report, target: Path) -> None:
    """One page if the name ends in .html, and otherwise the tables and charts too."""
    if target.suffix.lower() == ".html":
        write_whole(target, report.html().encode())
    else:
        write_files(report.files(), target)
