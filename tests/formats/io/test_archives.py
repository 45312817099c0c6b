import gzip
import io
import os
import random
import tarfile
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from sentorder.formats.io import archives
from sentorder.formats.io.archives import unpacked
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Log
from tests.formats.reading import worded, zipped

MEMBERS = {"t/10.txt": b"Ten. " * 20, "t/2.txt": b"Two."}
STRAYS = [
    "__MACOSX/t/a",
    "t/._2.txt",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
    ".git/x",
    "~$a",
    "a~",
]


def tarred(members, compression=""):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, data in members.items():
            info = tarfile.TarInfo(f"./{name}")
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


def write(root, members):
    for name, data in members.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


def all_unpacked(given, log):
    found = [file for group in unpacked(given, log) for file in group]
    worded(log)
    return found


def files_at(path, log):
    return all_unpacked([path], log)


def opened(name, data):
    log = Log()
    return [file.path for file in all_unpacked([File(name, data)], log)], log.problems


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.ZIP", "zip"), ("a", "zip"), ("a.tar", ""), ("a.tgz", "gz"), ("a.tar.bz2", "bz2")],
)
def test_members_come_in_natural_order_without_strays(name, kind):
    members = MEMBERS | dict.fromkeys(STRAYS, b"x")
    data = zipped(members) if kind == "zip" else tarred(members, kind)
    expected = [File(f"{name}/{path}", MEMBERS[path]) for path in ("t/2.txt", "t/10.txt")]
    assert all_unpacked([File(name, data)], log := Log()) == expected
    assert log == Log()


@pytest.mark.parametrize("name", ["a.xlsx", "a.docx", "a.jsonl.gz", "a"])
def test_documents_stay_packed(name):
    assert opened(name, zipped({"[Content_Types].xml": b""})) == ([name], [])


@pytest.mark.parametrize(
    ("stored", "name"),
    [
        ("cafe\u0301/洪水.txt".encode(), "café/洪水.txt"),
        ("Müller/café.txt".encode("cp437"), "Müller/café.txt"),
        ("ação.txt".encode("cp850"), "ação.txt"),
        ("表示\\記事.txt".encode("cp932"), "表示/記事.txt"),
        (b"..\\..\\t\\a.txt", "t/a.txt"),
    ],
)
def test_names_in_zips(stored, name):
    data = zipped({"x" * len(stored): b"A."}).replace(b"x" * len(stored), stored)
    assert opened("a.zip", data) == ([f"a.zip/{name}"], [])


def encrypted():
    data = bytearray(zipped({"a": b"A."}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (encrypted(), "a.zip/a: is encrypted"),
        (zipped({"t/a": b"A.", "t\\a": b"B."}), "a.zip/t/a: is in the archive more than once"),
        (zipped({"a": b"Good"}, 0).replace(b"Good", b"Evil"), "a.zip/a: is damaged"),
        (zipped({"a": b"A."}, zipfile.ZIP_BZIP2), "with Deflate"),
        (zipped(MEMBERS)[:-30], "a.zip: is damaged"),
        (b"", "a.zip: is damaged"),
        (tarred(MEMBERS)[:1024], "cut short"),
        (tarred(MEMBERS).replace(b"t/2.txt", b"t/3.txt"), "is damaged"),
        (zipped({"d/" * 33 + "a": b""}), "more than 32 deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_problems(data, problem):
    (found,) = opened("a.zip", data)[1]
    assert problem in found


def test_nesting():
    data = zipped({"a.txt": b"A."})
    for _ in range(archives.MOST_NESTING - 1):
        data = zipped({"z.zip": data})
    assert opened("z.zip", data) == (["z.zip/" * 4 + "a.txt"], [])
    assert "nested more than 4" in opened("z.zip", zipped({"z.zip": data}))[1][0]


@pytest.mark.parametrize("pack", [zipped, lambda members: tarred(members, "gz")])
def test_size_is_refused_before_memory_is_spent(pack, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 16 * 2**20)
    data = pack({"a": bytes(17 * 2**20)})
    tracemalloc.start()
    result = opened("a.zip", data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert result == ([], ["a.zip: makes more than 16 MiB in all; split it"])
    assert peak < 8 * 2**20


def test_gzipped_files_count_as_unpacked(monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 2**20)
    files = [File(f"{n}.txt.gz", gzip.compress(bytes(2**19))) for n in range(3)]
    assert all_unpacked(files, log := Log()) == []
    assert log.problems == ["2.txt.gz: makes more than 1 MiB in all; split it"]


def test_limits_apply_to_the_sum(monkeypatch, tmp_path):
    monkeypatch.setattr(archives, "MOST_FILES", 3)
    log = Log()
    assert not all_unpacked([File("a.zip", zipped(MEMBERS)), File("b.tar", tarred(MEMBERS))], log)
    write(tmp_path, dict.fromkeys("abcd", b""))
    assert not files_at(tmp_path, log)
    assert ["more than 3 files" in problem for problem in log.problems] == [True, True]


def test_a_folder(tmp_path, monkeypatch):
    odd = {os.fsdecode(b"t/caf\xe9.txt"): b"", os.fsdecode("t/ze\u0301.txt".encode()): b""}
    write(tmp_path, MEMBERS | odd | dict.fromkeys(STRAYS, b"x"))
    (tmp_path / "t/loop").symlink_to(tmp_path)
    (tmp_path / "t/gone").symlink_to("nowhere")
    os.mkfifo(tmp_path / "t/pipe")
    monkeypatch.chdir(tmp_path)
    log = Log()
    paths = [file.path for file in files_at(Path(), log)]
    assert paths == ["./t/2.txt", "./t/10.txt", "./t/café.txt", "./t/zé.txt"]
    assert log.problems == ["./t/gone: cannot be read: No such file or directory"]
    assert [note.partition(":")[0] for note in log.notes] == ["./t/loop", "./t/pipe"]
    assert files_at(Path("t/2.txt"), log) == [File("t/2.txt", b"Two.")]


@pytest.mark.parametrize("kind", ["zip", "", "gz", "bz2", "xz"])
def test_damage_goes_to_the_log(kind):
    whole = zipped(MEMBERS) if kind == "zip" else tarred(MEMBERS, kind)[:3072]
    generator = random.Random(kind)
    for _ in range(300):
        data = bytearray(whole)
        for _ in range(generator.randint(1, 3)):
            at = generator.randrange(len(data))
            data[at : at + generator.choice([1, 1, 1, 9])] = generator.randbytes(1)
        log = Log()
        assert all_unpacked([File("a.zip", bytes(data))], log) or log.problems or log.notes
