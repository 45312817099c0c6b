"""The files in a folder, a zip or a tar, read into memory within limits. Nothing is extracted."""

import bz2
import gzip
import io
import lzma
import os
import stat
import tarfile
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.formats.drafts import File, Log
from sentorder.formats.io import names
from sentorder.formats.io.files import MOST_BYTES

MOST_FILES = 100_000  # folders and stray files count too
MOST_NESTING = 4  # a zip in a zip is 2
MOST_DEPTH = 32

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_COMPRESSIONS: dict[bytes, Callable[[io.BytesIO], io.BufferedIOBase]] = {
    b"\x1f\x8b": lambda packed: gzip.GzipFile(fileobj=packed),
    b"BZh": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}


class _TooMuch(Exception):
    """A limit is passed, so nothing more is read."""


@dataclass
class _Budget:
    size: int = 0
    files: int = 0

    def require(self, place: str, size: int = 0, files: int = 0) -> None:
        if self.size + size > MOST_BYTES:
            raise _TooMuch(f"{place}: makes more than {MOST_BYTES // 2**20} MiB in all; split it")
        if self.files + files > MOST_FILES:
            raise _TooMuch(f"{place}: makes more than {MOST_FILES:,} files in all; split it")

    def spend(self, place: str, size: int = 0, files: int = 0) -> None:
        self.require(place, size, files)
        self.size += size
        self.files += files


class _Member(NamedTuple):
    name: bytes
    size: int
    read: Callable[[], bytes] | None  # None for a link or a device


def files_at(path: Path, log: Log) -> list[File]:
    """A file, or the files under a folder. Archives are left packed."""
    budget = _Budget()
    try:
        found = list(_walk(path, _shown(path.as_posix()), (), budget, log))
        files = [file for source, shown in found if (file := _read(source, shown, log))]
    except _TooMuch as error:
        log.problems.append(str(error))
        return []
    return sorted(files, key=lambda file: names.natural(file.path))


def all_unpacked(files: Iterable[File], log: Log) -> list[File]:
    """Each archive's members, as ARCHIVE/member, and the other files. The limits are on the sum."""
    budget = _Budget()
    found: list[File] = []
    try:
        for path, data in files:
            if not names.is_system_file(path.rpartition("/")[2]):
                file = File(unicodedata.normalize("NFC", path), data)
                budget.require(file.path, len(data))
                if not _is_archive(file):
                    budget.spend(file.path, len(data), 1)
                found += _opened(file, 1, budget, log)
    except _TooMuch as error:
        log.problems.append(str(error))
        return []
    return found


def _shown(name: str) -> str:
    parts = os.fsencode(name).split(b"/")
    return "/".join(names.decoded(part, names.legacy_encoding([part])) for part in parts)


def _walk(
    path: Path, shown: str, above: tuple[tuple[int, int], ...], budget: _Budget, log: Log
) -> Iterator[tuple[Path, str]]:
    try:
        status = path.stat()
        identity = (status.st_dev, status.st_ino)
        if not stat.S_ISDIR(status.st_mode):
            if above and not stat.S_ISREG(status.st_mode):  # reading a pipe could wait for ever
                log.notes.append(f"{shown}: is no ordinary file, and was not read")
            else:
                budget.spend(shown, status.st_size)
                yield path, shown
        elif identity in above:
            log.notes.append(f"{shown}: links back to a folder that holds it, and was not followed")
        else:
            _require_depth(len(above), shown)
            for name in _listing(path, shown, budget):
                inner = f"{shown.rstrip('/')}/{_shown(name)}"
                yield from _walk(path / name, inner, (*above, identity), budget, log)
    except OSError as error:
        log.problems.append(f"{shown}: cannot be read: {error.strerror}")


def _listing(folder: Path, shown: str, budget: _Budget) -> list[str]:
    found = []
    with os.scandir(folder) as entries:
        for entry in entries:
            budget.spend(shown, files=1)
            if not names.is_stray(entry.name):
                found.append(entry.name)
    return sorted(found)


def _read(path: Path, shown: str, log: Log) -> File | None:
    try:
        with path.open("rb") as stream:
            # A pipe has no size to check beforehand.
            data = stream.read() if path.is_file() else stream.read(MOST_BYTES + 1)
    except OSError as error:
        log.problems.append(f"{shown}: cannot be read: {error.strerror}")
        return None
    _Budget().require(shown, len(data))
    return File(shown, data)


def _require_depth(depth: int, place: str) -> None:
    if depth > MOST_DEPTH:
        raise _TooMuch(f"{place}: has folders more than {MOST_DEPTH} deep")


def _is_archive(file: File) -> bool:
    """By its name, since many kinds of document are zips. With no suffix, by its first bytes."""
    name, data = file.path.rpartition("/")[2], file.data
    if "." in name:
        return bool(names.ARCHIVE_SUFFIX.search(name))
    if data.startswith(_ZIP_MARKS):
        return b"[Content_Types].xml" not in data and data[30:38] != b"mimetype"
    return data[257:263] == b"ustar\0" or data[257:265] == b"ustar  \0"


def _opened(file: File, nesting: int, budget: _Budget, log: Log) -> list[File]:
    if not _is_archive(file):
        return [file]
    if nesting > MOST_NESTING:
        raise _TooMuch(f"{file.path}: archives are nested more than {MOST_NESTING} deep")
    is_zip = file.data.startswith(_ZIP_MARKS)
    try:
        members = _zip_members(file, budget) if is_zip else _tar_members(file, budget)
    except _TooMuch:
        raise
    except Exception:  # zipfile and tarfile raise a dozen kinds of error on damaged input
        log.problems.append(f"{file.path}: is damaged, cut short, or not a zip or tar archive")
        return []
    wanted = _wanted(file.path, members, is_zip, log)
    budget.spend(file.path, sum(member.size for member in wanted.values()))
    if not wanted:
        log.notes.append(f"{file.path}: holds no files")
    files = [inner for path in wanted if (inner := _member_file(path, wanted[path], log))]
    files.sort(key=lambda inner: names.natural(inner.path))
    return [found for inner in files for found in _opened(inner, nesting + 1, budget, log)]


def _wanted(archive: str, members: list[_Member], is_zip: bool, log: Log) -> dict[str, _Member]:
    encoding = names.legacy_encoding((member.name for member in members), dos=is_zip)
    if encoding != "utf-8":
        label = {"cp932": "Shift JIS", "cp1252": "Windows-1252"}.get(encoding, encoding.upper())
        log.notes.append(f"{archive}: its file names are not UTF-8, and were read as {label}")
    wanted: dict[str, _Member] = {}
    for member in members:
        # Decoded first: half of a Shift JIS character can be the byte of a backslash.
        name = names.decoded(member.name, encoding).replace("\\", "/")
        parts = [part for part in name.split("/") if part not in ("", ".", "..")]
        if not parts or name.endswith("/") or any(map(names.is_stray, parts)):
            continue
        _require_depth(len(parts) - 1, archive)
        path = "/".join([archive, *parts])
        if wanted.setdefault(path, member) is not member:
            log.problems.append(f"{path}: is in the archive more than once")
    return wanted


def _member_file(path: str, member: _Member, log: Log) -> File | None:
    if member.read is None:
        log.notes.append(f"{path}: is a link or no ordinary file, and was not read")
        return None
    try:
        return File(path, member.read())
    except InputError as error:
        log.problems.append(f"{path}: {error}")
    except Exception:  # as in _opened
        log.problems.append(f"{path}: is damaged in the archive")
    return None


def _zip_members(file: File, budget: _Budget) -> list[_Member]:
    budget.require(file.path, files=file.data.count(_ZIP_ENTRY))  # ZipFile lists all at once
    archive = zipfile.ZipFile(io.BytesIO(file.data))
    budget.spend(file.path, files=len(archive.infolist()))
    return [
        _Member(
            info.orig_filename.encode("utf-8" if info.flag_bits & _UTF8_NAME else "cp437"),
            info.file_size,
            None if stat.S_ISLNK(info.external_attr >> 16) else partial(_unzip, archive, info),
        )
        for info in archive.infolist()
    ]


def _unzip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    if info.flag_bits & _ENCRYPTED:
        raise InputError("is encrypted; zip it again without a password")
    # zipfile can bound its output for no other method.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("is compressed in an unusual way; zip it again with Deflate")
    with archive.open(info) as stream:
        return stream.read(info.file_size + 1)


def _tar_members(file: File, budget: _Budget) -> list[_Member]:
    data = _decompressed(file, budget)
    archive = tarfile.TarFile(fileobj=io.BytesIO(data), encoding="utf-8")
    members = []
    for info in archive:
        budget.spend(file.path, files=1)
        if info.size < 0:
            raise tarfile.ReadError
        if not info.isdir():
            name = info.name.encode("utf-8", "surrogateescape")
            read = partial(_untar, archive, info) if info.isfile() else None
            members.append(_Member(name, info.size, read))
    # tarfile takes a damaged or missing header for the end.
    if not data.startswith(bytes(tarfile.BLOCKSIZE), archive.offset):
        raise tarfile.ReadError
    return members


def _untar(archive: tarfile.TarFile, info: tarfile.TarInfo) -> bytes:
    stream = archive.extractfile(info)
    return stream.read() if stream else b""


def _decompressed(file: File, budget: _Budget) -> bytes:
    """Measured in a first pass that keeps nothing."""
    for mark, opener in _COMPRESSIONS.items():
        if file.data.startswith(mark):
            stream = opener(io.BytesIO(file.data))
            while stream.read(2**20):
                budget.require(file.path, stream.tell())
            stream.seek(0)
            return stream.read()
    return file.data
