"""Reading a file within the limit, and writing one whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sentorder.errors import InputError, SentorderError
from sentorder.scratch import scratch_folder

MOST_BYTES = 256 * 2**20  # packed or unpacked; DUC 2002 unpacks to 8 MiB


class File(NamedTuple):
    """`path` has forward slashes, and is what messages call the file."""

    path: str
    data: bytes


def read_bytes(path: Path, shown: str = "") -> bytes:
    """One byte past the limit shows that there are too many, even in a pipe."""
    try:
        with path.open("rb") as file:
            return (
                file.read() if 0 < path.stat().st_size <= MOST_BYTES else file.read(MOST_BYTES + 1)
            )
    except OSError as error:
        raise InputError.at(shown or str(path), f"cannot be read: {error.strerror}") from None


@contextmanager
def writing_whole(
    path: Path, failure: type[SentorderError] = InputError, *, new: bool = False
) -> Iterator[Path]:
    """Where to write a file or a folder, which gets its name only once it is whole."""
    try:
        with scratch_folder(path.absolute().parent) as folder:
            yield (partial := folder / "new")
            _flush(partial)
            if new:
                path.touch(exist_ok=False)  # of two who write at once, one gets the name
            elif partial.is_dir() and path.is_dir():
                path.rmdir()  # only if it is empty; Windows renames onto no folder
            partial.replace(path)
        _flush(path.absolute().parent)
    except FileExistsError:
        raise failure(f"{path}: exists already; choose a new name") from None
    except OSError as error:
        raise failure(f"{path}: cannot be written: {error.strerror}") from None


def _flush(path: Path) -> None:
    if path.is_file() or os.name == "posix":  # Windows cannot open a folder
        descriptor = os.open(path, os.O_RDWR if path.is_file() else os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_whole(path: Path, data: bytes, *, new: bool = False) -> None:
    with writing_whole(path, new=new) as partial:
        partial.write_bytes(data)
