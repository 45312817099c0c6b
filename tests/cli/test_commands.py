import csv
import io
import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

import sentorder
from sentorder.store.db.database import Database
from sentorder.store.people import accounts
from sentorder.topic import Corpus
from tests.builders import bare, corpus_of, random_topic, write_corpus
from tests.commands import run_command
from tests.processes import outliving

TOPICS = [random_topic(seed) for seed in range(10)]


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds good.jsonl, bare.jsonl and bad.jsonl."""
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "good.jsonl", corpus_of(TOPICS))
    write_corpus(tmp_path / "bare.jsonl", Corpus((bare("One.", "Two."), random_topic(50))))
    (tmp_path / "bad.jsonl").write_text('{"sentences": ["Fine."]}\n{"sentences": 3}\n')

    def call(line, code=0):
        ended, out, err = run_command(monkeypatch, capsys, *line.split())
        assert ended == code, err
        return SimpleNamespace(out=out, err=err)

    return call


def test_order_prints_what_the_library_gives(command):
    printed = command("order good.jsonl --format jsonl --seed 4")
    expected = [
        {"topic": t.id, "method": "ranker", "order": list(sentorder.order(t, seed=4).ids)}
        for t in TOPICS
    ]
    assert [json.loads(line) for line in printed.out.splitlines()] == expected
    assert "shipped weights" in printed.err
    text = command("order good.jsonl --method chronological").out
    assert text.startswith("\n".join(["# t0", *TOPICS[0].texts(sorted(TOPICS[0].sentence_ids))]))


def test_order_gives_the_topics_that_it_can_and_names_the_rest(command):
    printed = command("order bare.jsonl --method agglomerative", code=2)
    assert printed.out.startswith("# t50")
    assert "bare.jsonl: agglomerative gave no order for 1 topic ('topic'): it needs" in printed.err


def test_evaluate_in_every_format(command):
    line = "evaluate good.jsonl --methods chronological,agglomerative --folds 2"
    report = json.loads(command(f"{line} --format json").out)
    found = report["methods"]["chronological"]
    assert [found[key] for key in ("kendall", "spearman", "continuity", "topics")] == [1, 1, 1, 10]
    assert "train:2-fold" in report["signature"]
    rows = list(csv.DictReader(io.StringIO(command(f"{line} --format csv").out)))
    assert float(rows[1]["kendall"]) == report["methods"]["agglomerative"]["kendall"]
    assert "chronological & 10 & $1.000$ & $1.000$" in command(f"{line} --format latex").out
    assert report["signature"] in command(line).out
    low, high = report["methods"]["agglomerative"]["intervals"]["kendall"]
    assert low < report["methods"]["agglomerative"]["kendall"] < high


@pytest.mark.parametrize(
    ("table", "row", "column"),
    [
        ("runs", "chronological", "P3"),
        ("next", "chronological", "2nd after a right 1st"),
        ("openings", "chronological", "Positive"),
        ("first-given", "chronological", "τ, first sentence given"),
    ],
)
def test_evaluate_gives_the_papers_other_tables(command, table, row, column):
    line = f"evaluate good.jsonl --methods chronological --table {table}"
    assert json.loads(command(f"{line} --format json").out)["table"][row][column]["mean"] == 1
    assert column in command(line).out
    assert column in command(f"{line} --format csv").out
    assert command(f"{line} --format latex").out.isascii()


def test_other_systems_are_scored_from_a_file_and_in_a_study(command, tmp_path):
    rows = [f"{t.id},50% mine,{' '.join(sorted(t.sentence_ids, reverse=True))}" for t in TOPICS[:7]]
    (tmp_path / "mine.csv").write_text("\n".join(["topic,system,order", *rows]))
    line = "evaluate good.jsonl --orderings mine.csv --methods none"
    (mine,) = json.loads(command(f"{line} --format json").out)["methods"].values()
    assert (mine["kendall"], mine["topics"], mine["left_out"]) == (
        -1,
        7,
        {"the system gave no order": 3},
    )
    assert r"50\% mine & 7 &" in command(f"{line} --format latex").out
    command("import s.db good.jsonl")
    assert command("import s.db --orderings mine.csv").out == "Imported 7 orderings by 1 system.\n"


def test_a_study_by_commands(command, tmp_path):
    assert command("import s.db good.jsonl").out == "Imported 10 topics and 10 references.\n"
    name, link = command("invite s.db Ann --role both --address https://lab.test/").out.split()
    with Database("s.db") as study:
        assert accounts.sign_in(study, link.removeprefix("https://lab.test/join/")).name == name
    assert "20 orders" in command("run s.db --methods random,topical --set word_counts=true").out
    assert command("export s.db").out == "s-export.zip\n"
    command("export s.db out")
    with zipfile.ZipFile("s-export.zip") as archive:
        assert (
            archive.read("tables/methods.csv") == (tmp_path / "out/tables/methods.csv").read_bytes()
        )
        assert b"topical(word_counts=True)" in archive.read("README.txt")


def test_train_writes_weights(command, tmp_path):
    command("train good.jsonl --output ranker.json")
    assert json.loads((tmp_path / "ranker.json").read_text())["trained_on"] == "good"
    command("train good.jsonl --method agglomerative --output weights.json")
    assert json.loads((tmp_path / "weights.json").read_text())["models"][0]["trained_on"] == "good"


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("order missing.jsonl", "missing.jsonl: cannot be read"),
        ("order .", "bad.jsonl, line 2"),
        ("order bad.jsonl", "bad.jsonl, line 2: sentences must be a list"),
        ("order good.jsonl --set sample", "NAME=VALUE"),
        ("order good.jsonl --format xml", "xml"),
        ("evaluate bare.jsonl", "bare.jsonl: no topic has 'references'"),
        ("evaluate good.jsonl --folds 0", "at least 2 folds"),
        ("evaluate good.jsonl --methods random,best", "no method is called 'best'"),
        ("train good.jsonl -o good.jsonl", "this is the training file"),
        ("import new.db good.jsonl bad.jsonl", "bad.jsonl, line 2"),
        ("import good.jsonl bare.jsonl", "good.jsonl: "),
        ("import nowhere/new.db good.jsonl", "does not exist"),
        ("import s.db --orderings good.jsonl", "good.jsonl, row 1: no header with"),
        ("import s.db", "either files of topics"),
        ("evaluate good.jsonl --table ablation --methods experts", "about one method"),
        ("evaluate good.jsonl --table 7", "no table is called '7'"),
        ("import ~nobody-here/s.db good.jsonl", "does not exist"),
        ("invite new.db Ann --role judge", "no such study"),
        ("invite s.db Ann", "--role"),
        ("invite s.db Ann --again", "nobody called 'Ann'"),
        ("run s.db", "no topics yet"),
        ("export s.db s.db", "never overwrites"),
        ("export s.db .", "never overwrites"),
        ("export s.db nowhere/out.zip", "cannot be written"),
        ("serve good.jsonl", "good.jsonl: "),
    ],
)
def test_bad_input_exits_2_says_why_and_changes_nothing(command, tmp_path, line, says):
    Database("s.db", create=True).close()
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    printed = command(line, code=2)
    assert says in printed.err
    assert printed.out == ""
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_study_is_served_again_on_its_port_or_says_why_not(command, monkeypatch):
    started = []
    monkeypatch.setattr("streamlit.web.cli.main", lambda line, **_: started.append(line))
    monkeypatch.setattr(os, "environ", dict(os.environ))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command(f"serve study.db --port {port}")
    command("serve study.db")
    assert f"--server.port={port}" in started[1]
    with socket.create_server(("127.0.0.1", port)):
        assert "links lead to that port" in command("serve study.db", code=2).err


def test_a_backup_to_a_missing_folder_is_refused(command):
    command("import study.db good.jsonl")
    assert "this is a folder" in command("backup study.db copies/", code=2).err
    assert "does not exist" in command("backup study.db copies/one.db", code=2).err


def test_a_port_in_use_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port}" in command(f"demo --port {port}", code=2).err


def test_the_order_is_the_same_in_any_process_and_locale(tmp_path):
    path = write_corpus(tmp_path / "t.jsonl", Corpus((bare("Été.", "雨.", "Rain.", "Wind."),)))
    plain = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    line = [sys.executable, "-m", "sentorder", "order", path, "--method", "topical"]
    first, second = (subprocess.check_output(line, env=plain | {"PYTHONHASHSEED": s}) for s in "12")
    assert first == second
    assert "雨." in first.decode()


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("--help", ""),
        ("order t.jsonl", "numpy"),
        ("import s.db t.jsonl", "numpy pandas sqlalchemy"),
    ],
)
def test_a_command_loads_only_what_it_uses(tmp_path, line, wanted):
    write_corpus(tmp_path / "t.jsonl", Corpus((bare("It rained.", "We left."),)))
    slow = {"altair", "numpy", "pandas", "scipy.stats", "sklearn", "sqlalchemy", "streamlit"}
    program = (
        "import atexit, sys; from sentorder.cli import main; "
        f"atexit.register(lambda: print(*sorted({slow} & set(sys.modules)))); main()"
    )
    call = [sys.executable, "-c", program, *line.split()]
    assert subprocess.check_output(call, text=True, cwd=tmp_path).splitlines()[-1] == wanted


def test_fieldwork_from_the_command_line(command, tmp_path):
    command("import s.db good.jsonl")
    (tmp_path / "consent.txt").write_text("I agree = 同意します\n", encoding="utf-8")
    line = (
        "protocol s.db --set grading.pool=yes --set grading.most_each=9 --read consent=consent.txt"
    )
    command(line)
    settled = json.loads(command("protocol s.db --set grading.most_each=none").out)
    assert [settled[name] for name in ("grading.pool", "grading.most_each", "consent")] == [
        True,
        None,
        "I agree = 同意します",
    ]
    command("run s.db --methods random,position --grade none")
    assert command("rounds s.db").out == ""
    command("rounds s.db --open random --close 7", 2)
    command("rounds s.db --open random")
    assert command("rounds s.db --open position --no-references --close 1").out.splitlines() == [
        "Round 1 (closed): 20 orderings by random, the references",
        "Round 2 (open): 10 orderings by position",
    ]
    crowd = command("invite s.db --role judge --open 5 --prolific --code C1").out
    assert crowd.endswith("?PROLIFIC_PID={{%PROLIFIC_PID%}}\n")
    lost, owner, jo = (
        command(f"invite s.db {how}").out.strip().rpartition("/")[2]
        for how in ("--owner", "--owner", "Jo --role judge")
    )
    command("invite s.db Jo --revoke")
    assert "reason" in command("exclude s.db r1", 2).err
    command("exclude s.db r1 --reason copied")
    with Database("s.db") as study:
        assert [bool(accounts.sign_in(study, t)) for t in (lost, owner, jo)] == [False, True, False]
    command("export s.db out")
    assert "Excluded: 1 person, with 10 references" in (tmp_path / "out/README.txt").read_text()
    command("exclude s.db r1 --undo")
    command("export s.db again")
    assert "Excluded" not in (tmp_path / "again/README.txt").read_text()


def test_a_report_and_a_bundle_from_the_command_line(command, tmp_path):
    command("import s.db good.jsonl")
    command("run s.db --methods random,position")
    assert command("report s.db").out == "s-report.html\n"
    first = (tmp_path / "s-report.html").read_bytes()
    command("report s.db --methods position --topics t1,t2 --round 1 --combine mean --hold-out")
    assert b"position; 2 topics; round 1" in (tmp_path / "s-report.html").read_bytes()
    (tmp_path / "mine.html").write_text("<p>Mine</p>")
    assert "never overwrites" in command("report s.db mine.html", 2).err
    assert "no grades by 'Jo'" in command("report s.db --judges Jo", 2).err
    command("export s.db")
    assert "10 topics" in command("import new.db s-export.zip").out
    command("report new.db out")
    assert (tmp_path / "out/report.html").read_bytes() == first


def test_agreement_in_ratings_and_in_orderings(command, tmp_path):
    rows = ["t,a,Jo,Poor", "t,a,Kim,poor", "t,b,Jo,perfect", "t,b,Kim,perfect", "u,a,Jo,poor"]
    (tmp_path / "r.csv").write_text("\n".join(["topic,system,judge,grade", *rows]))
    found = json.loads(command("agreement r.csv --format json").out)
    assert [found[key] for key in ("alpha_ordinal", "kendall_w", "dropped")] == [1, None, 1]
    assert "the panel is incomplete" in command("agreement r.csv").out
    (tmp_path / "o.csv").write_text("topic,annotator,order\nt,1,e a b c d\nt,2,a b c d e\nu,1,a b")
    found = json.loads(command("agreement o.csv --format json").out)
    assert [found["kendall"], found["dropped"]] == pytest.approx([0.2, 1])
    assert "identical in 0 of 1 pair" in command("agreement o.csv").out


def test_any_script_goes_in_and_out_under_the_c_locale(tmp_path):
    folder = tmp_path / "記事" / "洪水"
    folder.mkdir(parents=True)
    text = "彼は「行く。待て。」と言った。川の水が町にあふれた。住民は学校へ避難した。"
    (folder / "2031-03-02_新聞.txt").write_bytes(text.encode("cp932"))
    (folder / "summary.txt").write_text(text, encoding="utf-8")
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

    def call(*arguments):
        program = [sys.executable, "-m", "sentorder", *arguments]
        return subprocess.run(
            program, cwd=tmp_path, env=plain, capture_output=True, check=True
        ).stdout

    topic = json.loads(call("convert", "記事"))
    assert (topic["id"], topic["documents"][0]["sentences"][0]) == ("洪水", text[:15])
    call("import", "研究.db", "記事", "--summary-is-reference")
    assert call("invite", "研究.db", "花子", "--role", "judge").decode().startswith("花子\t")
    assert call("export", "研究.db", "結果").decode() == "結果\n"
    assert (
        json.loads((tmp_path / "結果/topics.jsonl").read_bytes())["documents"] == topic["documents"]
    )


def test_pins_and_confidence(command, tmp_path):
    write_corpus(tmp_path / "one.jsonl", Corpus((bare("One.", "Two.", "Three.", "Four."),)))
    line = "order one.jsonl --first s3 --last s4 --together s2,s1 --confidence"
    found = json.loads(command(f"{line} --format jsonl").out)
    assert (found["order"], len(found["confidence"])) == (["s3", "s2", "s1", "s4"], 4)
    assert f"{found['confidence'][0]:4.0%}  Three." in command(line).out
    assert (
        "one.jsonl, topic 'topic': there is no sentence 's9'"
        in command("order one.jsonl --last s9", 2).err
    )
    assert "'ranker' does" in command("order one.jsonl --method random --confidence", 2).err


@pytest.mark.parametrize("damage", ["substr(content, 9)", "replace(content, 'river', 'rover')"])
def test_a_damaged_topic_is_named_and_an_import_repairs_it(command, damage):
    command("import study.db good.jsonl")
    with closing(sqlite3.connect("study.db", isolation_level=None)) as database:
        database.execute(f"UPDATE topics SET content = {damage} WHERE name = 't3'")
    lines = ["backup study.db copy.db", "run study.db --methods random", "report study.db out"]
    for line in lines:
        assert "1 topic is damaged: 't3'. Importing" in command(line, 2).err
    mended = command("import study.db good.jsonl")
    assert "Repaired 1 damaged topic" in mended.out + mended.err
    command(lines[1])


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_its_run(command, ending):
    write_corpus(Path("many.jsonl"), corpus_of([random_topic(n, 20) for n in range(150)]))
    command("import study.db many.jsonl")
    line = "run study.db --methods agglomerative --workers 2"
    parent = psutil.Popen([sys.executable, "-m", "sentorder", *line.split()])
    while sum("LokyProcess" in str(child.cmdline()) for child in parent.children()) < 2:
        assert parent.poll() is None
        time.sleep(0.1)
    children = parent.children(recursive=True)
    parent.send_signal(ending)
    parent.wait()
    assert outliving(children) == []


def test_topics_are_deleted_withdrawn_and_restored(command):
    command("import study.db good.jsonl")
    assert command("topics study.db --delete t0 --delete t1").out.split()[0] == "t2"
    assert command("topics study.db --withdraw t2").out.endswith("t9\nt2\twithdrawn\n")
    assert "withdrawn" not in command("topics study.db --restore t2").out


def test_imported_orderings_say_which_round_they_open_or_open_none(command):
    command("import study.db good.jsonl")
    for system, flag, rounds in (("mine", "--no-round", 0), ("yours", "", 1)):
        order = " ".join(TOPICS[0].sentence_ids)
        Path("own.csv").write_text(f"topic,system,order\nt0,{system},{order}")
        said = command(f"import study.db --orderings own.csv {flag}").err
        assert said.count("2 orderings by yours, the references") == rounds
        assert command("rounds study.db").out.count("Round") == rounds


def test_an_export_has_names_only_if_asked(command):
    command("import study.db good.jsonl")
    command("invite study.db Josephine --role judge")
    for flag, expected in {"": False, "--anonymous": False, "--names": True}.items():
        command(f"export study.db out{flag} {flag}")
        files = [path for path in Path(f"out{flag}").rglob("*") if path.is_file()]
        assert any(b"Josephine" in path.read_bytes() for path in files) == expected
