"""What some tests need of the machine. Without it they are left out, and the run says so."""

import os
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest

# Beside PATH: where `make servers` puts conda-forge's programs, and where Debian keeps its own.
_FOLDERS = [
    Path(sys.prefix, "programs/bin"),
    *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
    Path("/usr/sbin"),
]
linux = pytest.mark.skipif(
    sys.platform != "linux", reason="they need Linux, to set a limit or to fill a disk"
)


def program(name, what):
    path = os.pathsep.join([os.environ["PATH"], *map(str, _FOLDERS)])
    found = shutil.which(name, path=path)
    return found or pytest.skip(f"they need {what}, and `{name}` is not on PATH")


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="Fail a test that would be left out.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("whole"):
        report.outcome, report.longrepr = "failed", report.longrepr[2]
    return report


def pytest_terminal_summary(terminalreporter):
    left_out = Counter(
        (report.longrepr[2].removeprefix("Skipped: "), report.nodeid.partition("::")[0])
        for report in terminalreporter.stats.get("skipped", [])
    )
    for why in dict.fromkeys(why for why, _ in left_out):
        files = {file: n for (reason, file), n in sorted(left_out.items()) if reason == why}
        terminalreporter.section(f"{sum(files.values())} tests were left out", yellow=True)
        terminalreporter.line(f"{why[0].upper()}{why[1:]}. They are in:")
        terminalreporter.line(", ".join(f"{file} ({n})" for file, n in files.items()))
