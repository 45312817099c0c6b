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
from itertools import filterfalse, islice
from pathlib import Path
from typing import IO, NamedTuple

from sentorder.errors import InputError
from sentorder.formats.io import names
from sentorder.formats.io.files import MOST_BYTES, File, read_bytes
from sentorder.formats.io.log import Log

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
            raise _TooMuch(place, f"makes more than {MOST_BYTES // 2**20} MiB in all; split it")
        if self.files + files > MOST_FILES:
            raise _TooMuch(place, f"makes more than {MOST_FILES:,} files in all; split it")

    def spend(self, place: str, size: int = 0, files: int = 0) -> None:
        self.require(place, size, files)
        self.size += size
        self.files += files


class _Member(NamedTuple):
    name: bytes
    size: int
    open: Callable[[], IO[bytes] | None]  # None for a link or a device


def unpacked(given: Iterable[Path | File], log: Log) -> list[list[File]]:
    """The plain files of each path or upload; an archive's are called ARCHIVE/member."""
    budget = _Budget()
    try:
        return [
            [inner for file in _files(one, log) for inner in _opened(file, 1, budget, log)]
            for one in given
        ]
    except _TooMuch as error:
        log.problem(*error.args)
        return []


def _files(given: Path | File, log: Log) -> Iterator[File]:
    if isinstance(given, File):
        if not names.SYSTEM.fullmatch(given.path.rpartition("/")[2]):
            yield File(unicodedata.normalize("NFC", given.path), given.data)
        return
    found = _walk(given, names.on_disk(given.as_posix()), (), _Budget(), log)
    for path, shown in sorted(found, key=lambda pair: names.natural(pair[1])):
        with log.going_on():
            yield File(shown, read_bytes(path, shown))


def _walk(
    path: Path, shown: str, above: tuple[tuple[int, int], ...], budget: _Budget, log: Log
) -> Iterator[tuple[Path, str]]:
    try:
        status = path.stat()
        identity = (status.st_dev, status.st_ino)
        if not stat.S_ISDIR(status.st_mode):
            if above and not stat.S_ISREG(status.st_mode):  # reading a pipe could wait for ever
                log.note(shown, "is no ordinary file, and was not read")
            else:
                budget.spend(shown, status.st_size)
                yield path, shown
        elif identity in above:
            log.note(shown, "links back to a folder that holds it, and was not followed")
        else:
            _require_depth(len(above), shown)
            with os.scandir(path) as entries:
                inside = [entry.name for entry in islice(entries, MOST_FILES + 1)]
            budget.spend(shown, files=len(inside))
            for name in sorted(filterfalse(names.STRAY.fullmatch, inside)):
                inner = f"{shown.rstrip('/')}/{names.on_disk(name)}"
                yield from _walk(path / name, inner, (*above, identity), budget, log)
    except OSError as error:
        log.problem(shown, f"cannot be read: {error.strerror}")


def _require_depth(depth: int, place: str) -> None:
    if depth > MOST_DEPTH:
        raise _TooMuch(place, f"has folders more than {MOST_DEPTH} deep")


def _is_archive(file: File) -> bool:
    """By its name, since many kinds of document are zips. With no suffix, by its first bytes."""
    name, data = file.path.rpartition("/")[2], file.data
    if "." in name:
        return bool(names.ARCHIVE_SUFFIX.search(name))
    if data.startswith(_ZIP_MARKS):
        return b"[Content_Types].xml" not in data and data[30:38] != b"mimetype"
    return data[257:263] == b"ustar\0" or data[257:265] == b"ustar  \0"


def _opened(file: File, nesting: int, budget: _Budget, log: Log) -> list[File]:
    if nesting > MOST_NESTING and _is_archive(file):
        raise _TooMuch(file.path, f"archives are nested more than {MOST_NESTING} deep")
    budget.require(file.path, len(file.data))
    try:
        file = File(file.path, _decompressed(file, budget))
        if not _is_archive(file):
            budget.spend(file.path, len(file.data), nesting == 1)
            return [file]
        is_zip = file.data.startswith(_ZIP_MARKS)
        members = _zip_members(file, budget) if is_zip else _tar_members(file, budget)
    except _TooMuch:
        raise
    except Exception:  # the libraries raise a dozen kinds of error on damaged input
        log.problem(file.path, "is damaged or cut short, or is no zip, tar or gzip file")
        return []
    wanted = _wanted(file.path, members, is_zip, log)
    budget.require(file.path, sum(member.size for member in wanted.values()))
    if not wanted:
        log.note(file.path, "holds no files")
    files = []
    for path in sorted(wanted, key=names.natural):
        try:
            if stream := wanted[path].open():
                files.append(File(path, stream.read(wanted[path].size + 1)))
            else:
                log.note(path, "is a link or no ordinary file, and was not read")
        except Exception as error:
            log.problem(path, str(error) if isinstance(error, InputError) else "is damaged")
    return [found for one in files for found in _opened(one, nesting + 1, budget, log)]


def _wanted(archive: str, members: list[_Member], is_zip: bool, log: Log) -> dict[str, _Member]:
    encoding = names.legacy_encoding((member.name for member in members), dos=is_zip)
    if encoding != "utf-8":
        log.note(archive, f"its file names are not UTF-8, and were read as {encoding}")
    wanted: dict[str, _Member] = {}
    for member in members:
        # Decoded first: half of a Shift JIS character can be the byte of a backslash.
        name = names.decoded(member.name, encoding).replace("\\", "/")
        parts = [part for part in name.split("/") if part not in ("", ".", "..")]
        if not parts or name.endswith("/") or any(map(names.STRAY.fullmatch, parts)):
            continue
        _require_depth(len(parts) - 1, archive)
        path = "/".join([archive, *parts])
        if wanted.setdefault(path, member) is not member:
            log.problem(path, "is in the archive more than once")
    return wanted


def _zip_members(file: File, budget: _Budget) -> list[_Member]:
    budget.require(file.path, files=file.data.count(_ZIP_ENTRY))  # ZipFile lists all at once
    archive = zipfile.ZipFile(io.BytesIO(file.data))
    budget.spend(file.path, files=len(archive.infolist()))

    def member(info: zipfile.ZipInfo) -> _Member:
        name = info.orig_filename.encode("utf-8" if info.flag_bits & _UTF8_NAME else "cp437")
        return _Member(name, info.file_size, partial(_unzipping, archive, info))

    return list(map(member, archive.infolist()))


def _unzipping(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes] | None:
    if info.flag_bits & _ENCRYPTED:
        raise InputError("is encrypted; zip it again without a password")
    # zipfile can bound its output for no other method.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("is compressed in an unusual way; zip it again with Deflate")
    return None if stat.S_ISLNK(info.external_attr >> 16) else archive.open(info)


def _tar_members(file: File, budget: _Budget) -> list[_Member]:
    archive = tarfile.TarFile(fileobj=io.BytesIO(file.data), encoding="utf-8")
    members = []
    for info in archive:
        budget.spend(file.path, files=1)
        if info.size < 0:
            raise tarfile.ReadError
        if not info.isdir():
            name = info.name.encode("utf-8", "surrogateescape")
            opening = partial(archive.extractfile, info) if info.isfile() else lambda: None
            members.append(_Member(name, info.size, opening))
    # tarfile takes a damaged or missing header for the end.
    if not file.data.startswith(bytes(tarfile.BLOCKSIZE), archive.offset):
        raise tarfile.ReadError
    return members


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
