"""What Windows and macOS do otherwise than Linux, imitated here."""

import errno
import io
import os
import pkgutil
import re
import resource
import socket
import sys
from importlib import import_module
from pathlib import Path

import pytest

import sentorder.formats
from sentorder.cli import main
from sentorder.errors import InputError
from sentorder.report.render.saving import write_files
from sentorder.server import hosting, launch


def test_an_empty_folder_is_filled_though_no_rename_replaces_a_folder(tmp_path, monkeypatch):
    def replace(source, target):
        if target.is_dir():
            raise PermissionError(errno.EACCES, "Access is denied")
        source.rename(target)

    monkeypatch.setattr(Path, "replace", replace)
    (folder := tmp_path / "export").mkdir()
    write_files({"first.txt": b"1"}, folder)
    with pytest.raises(InputError, match="not empty"):
        write_files({"second.txt": b"2"}, folder)
    assert [path.name for path in tmp_path.rglob("*")] == ["export", "first.txt"]


def test_output_keeps_its_line_ends_and_its_letters(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n", write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    monkeypatch.setattr("sentorder.cli.app", lambda **_: print("τ,1\r\n", end=""))
    main()
    assert output.buffer.getvalue() == "τ,1\r\n".encode()


def test_a_reserved_port_is_passed_over(monkeypatch):
    def listen(address, family):
        if address[1] < 8510:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return io.BytesIO()

    monkeypatch.setattr(socket, "create_server", listen)
    assert launch._free_port("127.0.0.1", None) == 8510
    with pytest.raises(InputError, match="port 8501: Permission denied"):
        launch._free_port("127.0.0.1", 8501)


def test_a_server_that_starts_with_256_open_files_has_room_for_a_hall():
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        hosting.allow_many_connections()
        for connection in [socket.socket() for _ in range(500)]:
            connection.close()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 500
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


def test_no_style_waits_for_a_change_of_text_that_webkit_misses():
    sheets = list(Path(__file__).parents[1].glob("sentorder/**/*.css"))
    assert sheets
    assert [s.name for s in sheets if re.search(r":has\([^)]+:empty", s.read_text("utf-8"))] == []


def test_no_possessive_group_is_left_to_re_which_misreads_them_in_debian_12():
    package = pkgutil.walk_packages(sentorder.formats.__path__, "sentorder.formats.")
    values = [v for each in package for v in vars(import_module(each.name)).values()]
    patterns = [value.pattern for value in values if isinstance(value, re.Pattern)]
    assert len(patterns) > 20
    assert [p for p in patterns if re.search(r"\)[*+?]\+", str(p))] == []
