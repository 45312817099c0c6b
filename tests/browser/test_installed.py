"""The package as pip installs it, away from the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv

from playwright.sync_api import expect

from tests.browser import driving as ui
from tests.builders import corpus_of, random_topic, write_corpus

QUIET = ("--quiet", "--no-deps", "--no-build-isolation", "--no-cache-dir")


def call(*command, **options):
    return subprocess.check_output(list(map(str, command)), text=True, **options)


def install(folder, source):
    """Into a new environment that borrows this one's dependencies, but not its sentorder."""
    checkout = folder / "checkout"
    left_out = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "screenshots")
    shutil.copytree(ui.ROOT, checkout, ignore=left_out)
    venv.create(folder / "env")
    python = folder / "env/bin/python"
    packages = call(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip()
    (folder / packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    if source == "wheel":
        call(sys.executable, "-m", "hatchling", "build", "-t", "sdist", cwd=checkout)
        call(python, "-m", "pip", "wheel", *QUIET, "-w", folder, *checkout.glob("dist/*.tar.gz"))
        (target,) = folder.glob("*.whl")
    else:
        author = ("-c", "user.name=Test", "-c", "user.email=test@example.test")
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy", "--no-gpg-sign"]):
            call("git", *author, *step, cwd=checkout)
        target = f"git+{checkout.as_uri()}"
    call(
        python,
        "-m",
        "pip",
        "install",
        *QUIET,
        "--ignore-installed",
        *["--no-compile"] * (source == "git"),
        target,
    )
    shutil.rmtree(checkout)
    found = call(
        python,
        "-c",
        "import importlib.util as u; print(u.find_spec('sentorder').origin)",
        cwd=folder,
    )
    assert found.startswith(packages)
    return folder / "env/bin/sentorder"


def installed_files(folder):
    (package,) = folder.glob("env/lib/*/site-packages/sentorder")
    files = (path for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(package): path.read_bytes() for path in files}


def test_order_demo_and_serve_work_from_any_folder(tmp_path, start, visit, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    program, _ = (install(tmp_path / source, source) for source in ("wheel", "git"))
    assert installed_files(tmp_path / "wheel") == installed_files(tmp_path / "git")
    write_corpus(tmp_path / "topics.jsonl", corpus_of([random_topic(0)]))
    assert call(program, "order", "topics.jsonl", cwd=tmp_path).startswith("# t0\n")

    page = visit(f"{start('demo', program=[program]).link}/grade")
    ui.await_task(page, 0)
    themed = page.get_by_role("button", name="Judge")  # so the settings came along
    expect(themed).to_have_css("background-color", "rgb(37, 99, 168)")

    call(program, "import", "new.db", "topics.jsonl", cwd=tmp_path)
    page.goto(start("serve", "new.db", program=[program]).link)
    ui.click(page, "Open Manage")
    ui.click(page, "Run")
    expect(page.get_by_text("Run 1 has finished")).to_be_visible(timeout=90_000)
