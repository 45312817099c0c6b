"""Standard output that cannot take it all."""

import os
import resource
from pathlib import Path

import pytest

from sentorder.cli.terminal import checked_output
from sentorder.errors import SentorderError


def print_to(descriptor, text):
    with checked_output(descriptor) as output:
        print(text, file=output)


@pytest.mark.parametrize("size", [1, 100_000])
def test_a_full_disk_is_an_error(size):
    with Path("/dev/full").open("wb") as full, pytest.raises(SentorderError, match="No space left"):
        print_to(full.fileno(), "x" * size)


def test_a_write_that_is_cut_short_is_an_error(tmp_path):
    before, size = resource.getrlimit(resource.RLIMIT_FSIZE), 2**40
    with (tmp_path / "big").open("wb") as file, pytest.raises(SentorderError, match="too large"):
        file.seek(size - 10)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            print_to(file.fileno(), "x" * 100_000)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_closed_pipe_ends_the_command_without_a_word():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb"), pytest.raises(SystemExit, match="1"):
        print_to(writer, "x")
