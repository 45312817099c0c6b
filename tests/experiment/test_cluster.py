import os
import signal
import socket
import subprocess
import sys
import threading
import traceback
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

import pytest
from distributed import Client, LocalCluster
from distributed import Status as NannyStatus
from joblib import delayed
from threadpoolctl import threadpool_info, threadpool_limits

import sentorder
from sentorder.errors import ClusterError
from sentorder.experiment.cluster import connection, current_cluster, on_cluster
from sentorder.experiment.cluster.environment import environment
from sentorder.experiment.design import Design
from sentorder.experiment.one_thread import one_blas_thread
from sentorder.experiment.plan import Plan
from sentorder.experiment.run import run_methods
from sentorder.experiment.trials import TRIALS
from sentorder.jobs import unwatched
from sentorder.orderers import METHODS, make_orderers
from sentorder.orderers.base import Arrangement, Learner
from sentorder.orderers.functions import plugin_class
from sentorder.store.runs.running import execute_run, start_run
from sentorder.store.runs.state import Status
from sentorder.store.topic_import import import_topics
from sentorder.study import Study
from tests.builders import corpus_of, random_topic, stored, write_corpus
from tests.commands import run_command

CORPUS = corpus_of([random_topic(seed, size=5) for seed in range(6)])
LOOPBACK = "127.0.0.1"


def local_cluster(workers, threads=1):
    # Dask would give each worker one BLAS thread itself, which would hide a missing limit.
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=threads,
        processes=True,
        host=LOOPBACK,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": f"{LOOPBACK}:0"},
        env={"OPENBLAS_NUM_THREADS": "2"},
        silence_logs=100,
    )


@pytest.fixture(scope="module")
def client():
    with local_cluster(2, threads=2) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


@pytest.fixture
def address(client):
    return client.scheduler.address


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connection, "SECONDS_TO_CONNECT", 1)


@pytest.fixture
def filled(study):
    import_topics(study, CORPUS, "topics")
    return study


@pytest.fixture
def command(monkeypatch, capsys):
    return partial(run_command, monkeypatch, capsys)


@pytest.fixture
def refusal(command, filled):
    def refused(*options):
        code, out, err = command("run", filled.location, "--methods", "random", *options)
        assert (code, out, Study(filled).runs()) == (2, "", [])
        assert err.startswith("error: ") and err.count("\n") == 1
        return err

    return refused


def witness():
    """A learner that notes where each stage ran. It is local, so that it travels by value."""

    def whereabouts():
        threads = {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}
        return f"{os.getpid()} {max(threads)}"

    @dataclass(frozen=True)
    class Witness(Learner):
        name = "witness"
        seen: object = field(default=(), repr=False)

        def features(self, analysis, order, seed):
            return whereabouts(), bytes(5000)  # large enough together to be scattered

        def trained(self, examples, seed):
            return replace(self, seen=(whereabouts(), *(e.features[0] for e in examples)))

        def arrange(self, analysis, rng):
            return Arrangement(range(len(analysis)), notes=self.seen)

    return Witness()


def witnessed():
    """The processes of both stages, and their numbers of BLAS threads."""
    notes = [note.split() for o in run_methods(Design(CORPUS, [witness()])) for note in o.notes[1:]]
    assert len(notes) == len(CORPUS.topics) ** 2
    return {int(pid) for pid, _ in notes}, {int(threads) for _, threads in notes}


def jobs_run(client):
    def count(dask_scheduler):
        prefixes = dask_scheduler.task_prefixes.items()
        return sum(p.state_counts["memory"] for name, p in prefixes if "run_job" in name)

    return client.run_on_scheduler(count)


def test_both_stages_run_on_the_workers_with_one_blas_thread(client, address):
    with on_cluster(address):
        processes, threads = witnessed()
    assert processes <= set(client.run(os.getpid).values()) and threads == {1}
    assert witnessed()[0] == {os.getpid()}


def test_the_blas_limit_holds_until_its_last_holder_leaves():
    def threads():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    first, second = one_blas_thread(), one_blas_thread()
    with threadpool_limits(2):
        first.__enter__(), second.__enter__()
        first.__exit__(None, None, None)
        assert threads() == {1}
        second.__exit__(None, None, None)
        assert threads() == {2}


def test_every_method_gives_the_local_outcomes(address):
    plugin = plugin_class("absent", "no_such_module:order", "absent-1")
    design = Design(CORPUS, [*make_orderers(METHODS), plugin()], seed=3)
    with on_cluster(address):
        remote = run_methods(design, unwatched)
    assert remote == run_methods(design, unwatched)
    assert all(o.order for o in remote if o.method in ("ranker", "agglomerative", "context"))


def test_a_closure_runs_there_and_its_own_error_comes_back(client, address):
    class Unready(Exception):
        def __init__(self, *, code):
            super().__init__(f"code {code}")

    here = os.getpid()

    def mine(topic, rng, fault=""):
        assert os.getpid() != here
        if fault:
            raise Unready(code=7) if fault == "own" else SystemExit(3)
        return topic.sentence_ids

    def run(**settings):
        return run_methods(Design(CORPUS, make_orderers(mine, settings)))

    workers = client.run(os.getpid)
    with on_cluster(address):
        assert all(outcome.order for outcome in run())
        with pytest.raises(Unready, match="code 7") as raised:
            run(fault="own")
        with pytest.raises(SystemExit):
            run(fault="exit")
    assert traceback.extract_tb(raised.tb)[-1].name == "mine"
    assert client.run(os.getpid) == workers


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_evaluate_in_python_goes_to_the_cluster(client, address, tmp_path):
    file, before = write_corpus(tmp_path / "topics.jsonl", CORPUS), jobs_run(client)
    remote = sentorder.evaluate(file, "random", scheduler=address)
    assert remote.equals(sentorder.evaluate(file, "random"))
    assert jobs_run(client) == before + len(CORPUS.topics)


@pytest.mark.parametrize("trial", TRIALS)
def test_a_trial_goes_to_the_cluster_and_prints_the_same(trial, client, address, command, tmp_path):
    file = write_corpus(tmp_path / "topics.jsonl", CORPUS)
    method = "agglomerative" if trial == "ablation" else "context"
    asked = ("evaluate", file, "--table", trial, "--methods", method, "--format", "json")
    before = jobs_run(client)
    code, out, _ = command(*asked, "--scheduler", address)
    assert jobs_run(client) >= before + len(CORPUS.topics)
    assert (code, out) == (0, command(*asked)[1])


def test_a_study_stores_the_same_run(client, address, command, filled):
    asked = ("run", filled.location, "--methods", "experts,context")
    before = jobs_run(client)
    assert command(*asked, "--scheduler", address)[0] == 0
    assert jobs_run(client) == before + 2 * len(CORPUS.topics)
    orderings = stored(filled, "orderings")
    assert command(*asked)[0] == 0
    local, remote = Study(filled).runs()
    assert (remote.status, remote.signature) == (Status.FINISHED, local.signature)
    assert orderings and stored(filled, "orderings") == orderings


@pytest.mark.parametrize(
    "given",
    [
        "",
        LOOPBACK,
        "tcp://:8786",
        f"tcp://{LOOPBACK}:port",
        f"{LOOPBACK}:99999",
        "tcp://[::1",
        f"ftp://{LOOPBACK}:0",
    ],
)
def test_a_malformed_address_is_refused(given, refusal):
    assert "is not a scheduler's address" in refusal("--scheduler", given)


def test_workers_and_a_scheduler_exclude_each_other(refusal, address):
    assert "not both" in refusal("--scheduler", address, "--workers", 2)


def test_the_missing_extra_is_named(refusal, address, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install distributed" in refusal("--scheduler", address)


@pytest.mark.parametrize("listening", [False, True])
def test_an_address_where_nobody_answers_is_refused(listening, refusal, impatient):
    with socket.socket() as mute:
        mute.bind((LOOPBACK, 0))
        if listening:
            mute.listen()
        given = f"{LOOPBACK}:{mute.getsockname()[1]}"
        assert f"{given}: no Dask scheduler answers" in refusal("--scheduler", given)


def test_a_workers_address_is_refused(client, refusal):
    assert "address of a Worker" in refusal("--scheduler", min(client.nthreads()))


def test_a_cluster_without_workers_is_refused(refusal, impatient):
    with local_cluster(0) as cluster:
        assert "no workers" in refusal("--scheduler", cluster.scheduler_address)


@contextmanager
def claiming(client, name, version):
    """The workers report another version of something."""

    def claim(value):
        environment()[name] = value

    client.run(claim, version)
    try:
        yield
    finally:
        client.run(claim, environment()[name])


@pytest.mark.parametrize("name", ["sentorder", "scikit-learn", "WordNet"])
def test_a_worker_with_another_version_is_refused(name, client, address, refusal):
    with claiming(client, name, "0.0.1"):
        assert f"{name}: 0.0.1 there, {environment()[name]} here" in refusal("--scheduler", address)


def test_every_job_checks_its_worker_again(client, address):
    changed = claiming(client, "numpy", "1.0")
    with on_cluster(address), changed, pytest.raises(ClusterError, match=r"numpy: 1\.0 there"):
        witnessed()


def test_a_worker_without_sentorder_is_refused(client, address, refusal):
    def hide():
        sys.hidden = {n: sys.modules.pop(n) for n in list(sys.modules) if n.startswith("sentorder")}
        sys.modules["sentorder"] = None

    client.run(hide)
    try:
        assert "cannot load sentorder" in refusal("--scheduler", address)
    finally:
        client.run(lambda: sys.modules.update(sys.hidden))


def test_what_does_not_pickle_is_an_error_and_no_hang(address):
    with on_cluster(address):
        with pytest.raises(ClusterError, match=r"cannot be sent.*lock"):
            run_methods(Design(CORPUS, [replace(witness(), seen=threading.Lock())]))
        with pytest.raises(ClusterError, match=r"cannot pickle.*lock"):
            list(current_cluster.get().results([delayed(lambda: threading.Lock())()]))


def test_a_lone_worker_does_the_work_and_its_loss_is_an_error(monkeypatch):
    with local_cluster(1) as cluster, on_cluster(cluster.scheduler_address):
        assert witnessed()[0] == {cluster.workers[0].pid}

        def jobs_that_end_the_worker():
            return current_cluster.get().results([delayed(os._exit)(1)])

        cluster.scheduler.allowed_failures = 0
        with pytest.raises(ClusterError, match="workers died"):
            list(jobs_that_end_the_worker())

        cluster.wait_for_workers(1)
        cluster.scheduler.allowed_failures = 1
        cluster.workers[0].status = NannyStatus.closing_gracefully  # its nanny will not restart it
        monkeypatch.setattr(connection, "SECONDS_OF_PATIENCE", 1)
        with pytest.raises(ClusterError, match="no workers"):
            list(jobs_that_end_the_worker())


@pytest.fixture
def lone_scheduler(tmp_path):
    """The process and address of a scheduler with one worker, which can both be killed.

    A `LocalCluster` whose scheduler was closed behind its back can wait for ever to close.
    """
    card = tmp_path / "scheduler.json"
    common = ("--host", LOOPBACK, "--scheduler-file", card, "--no-dashboard")
    common += ("--dashboard-address", f"{LOOPBACK}:0")
    with ExitStack() as stack:

        def start(program, *options):
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *common, *options]
            settings = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
            process = stack.enter_context(subprocess.Popen(command, env=settings))
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        start("worker", "--no-nanny", "--nthreads", "1")
        with Client(scheduler_file=str(card), set_as_default=False, timeout=120) as client:
            client.wait_for_workers(1, timeout=120)
            address = client.scheduler.address
        yield scheduler, address


def test_losing_the_scheduler_fails_the_run_and_stores_nothing(lone_scheduler, filled, monkeypatch):
    """It is frozen in one run and killed in the next, as starting a worker takes seconds."""
    scheduler, address = lone_scheduler

    def strike_midway(blow, patch, done, total, stage):
        if done == 1:
            patch.setattr(connection, "SECONDS_OF_PATIENCE", 2)
            scheduler.send_signal(blow)

    for blow, says in ((signal.SIGSTOP, "stopped answering"), (signal.SIGKILL, "was lost")):
        run_id = start_run(filled, plan := Plan(["random", "experts"]))
        with (
            monkeypatch.context() as patch,
            on_cluster(address),
            pytest.raises(ClusterError, match=says),
        ):
            execute_run(filled, run_id, plan, partial(strike_midway, blow, patch))
        run = Study(filled).runs()[0]
        assert run.status is Status.FAILED and says in run.detail
        assert not stored(filled, "outputs")
        scheduler.send_signal(signal.SIGCONT)
