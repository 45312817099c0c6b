"""The manual's plugin, installed with pip as its author would."""

import json
import os
import subprocess
import sys

import pytest

from tests.builders import corpus_of, random_topic, write_corpus
from tests.transcripts import ROOT, blocks, read

PAGE = read("docs/your-systems.md")
MORE = 'broken = "nowhere:order"\npartial = "longest:partial"\nrandom = "longest:order"\n'
MORE += 'quits = "longest:quits"\n'


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugin")
    (folder / "pyproject.toml").write_text(blocks(PAGE, "toml")[0] + MORE)
    partial = "\ndef partial(topic, rng):\n    return ['s1']\n"
    partial += "\ndef quits(topic, rng):\n    raise SystemExit\n"
    (folder / "longest.py").write_text(blocks(PAGE, "python")[0] + partial)
    install = [
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--no-build-isolation",
        "-t",
        folder / "site",
        folder,
    ]
    subprocess.check_call([sys.executable, "-m", *install])
    env = os.environ | {"PYTHONPATH": str(folder / "site")}
    return lambda *line: subprocess.run(
        [sys.executable, "-m", *line], env=env, cwd=ROOT, capture_output=True, text=True
    )


def test_the_example_fits_in_twenty_lines():
    assert (blocks(PAGE, "toml")[0] + blocks(PAGE, "python")[0]).count("\n") <= 20


def test_it_passes_the_conformance_suite(python):
    done = python(
        "pytest", "-q", "tests/orderers/test_conformance.py", "-k", "longest and not steps"
    )
    assert done.returncode == 0, done.stdout


def test_it_runs_in_workers_and_a_faulty_one_fails_alone(python, tmp_path):
    path = write_corpus(tmp_path / "t.jsonl", corpus_of([random_topic(0), random_topic(1)]))
    methods = "--methods=longest,broken,partial,quits,random"
    done = python("sentorder", "evaluate", path, methods, "--workers=2", "--format=json")
    report = json.loads(done.stdout)
    assert [found["topics"] for found in report["methods"].values()] == [2, 0, 0, 0, 2]
    assert "longest@longest-1.0" in report["signature"]
    assert "nowhere:order, which fails to load" in done.stderr
    assert "its order leaves out 's2'" in done.stderr
    assert "'random', but that name is taken" in done.stderr
