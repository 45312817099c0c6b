"""A checked connection to a Dask scheduler, which gives every job's result or says why not."""

import asyncio
import logging
import pickle
import time
import warnings
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

import cloudpickle  # type: ignore[import-untyped]
import distributed
from distributed.versions import VersionMismatchWarning
from tblib import pickling_support

from sentorder.errors import ClusterError
from sentorder.experiment.cluster.environment import check_worker, environment
from sentorder.experiment.one_thread import one_blas_thread

SECONDS_TO_CONNECT = 10.0  # for the scheduler to answer, and again for a first worker
SECONDS_OF_PATIENCE = 60.0  # mid-run, with a silent scheduler or without workers
_SECONDS_TO_SEND = 600
_SECONDS_BETWEEN_CHECKS = 0.5
_BYTES_WORTH_SCATTERING = 10_000

dask: Any = distributed  # it is only partly annotated


@contextmanager
def connected(address: str) -> Iterator["Cluster"]:
    # Dask's tracebacks and warnings are about what is checked here, and said in plain words.
    with ExitStack() as stack, warnings.catch_warnings():
        warnings.simplefilter("ignore", VersionMismatchWarning)
        warnings.filterwarnings("ignore", "Sending large graph")
        for logger in map(logging.getLogger, ("distributed", "distributed.client", "tornado")):
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL + 1)
        client = _client_of(address)
        try:
            cluster = Cluster(address, client)
            cluster.check()
            yield cluster
        finally:
            with suppress(Exception):  # as when the scheduler is lost
                client.close(timeout=2)


def _client_of(address: str) -> Any:
    seconds = SECONDS_TO_CONNECT

    async def kind_of_server() -> Any:
        """A client's own timeout does not cover a port that accepts a call and says nothing."""
        security = dask.Security().get_connection_args("client")
        async with asyncio.timeout(seconds), dask.rpc(address, connection_args=security) as server:
            return (await server.identity())["type"]

    try:
        with ThreadPoolExecutor(1) as thread:  # this one may have an event loop already
            kind = thread.submit(asyncio.run, kind_of_server()).result()
        if kind != "Scheduler":
            raise ValueError(f"this is the address of a {kind}")
        return dask.Client(address, timeout=seconds, set_as_default=False)
    except Exception as error:
        cause = f"within {seconds:g} s" if isinstance(error, OSError) else f"({_brief(error)})"
        raise ClusterError(f"{address}: no Dask scheduler answers {cause}") from error


def run_job(expected: Mapping[str, str], *call: bytes) -> bytes:
    """On a worker: call a pickled function with pickled arguments, which no other thread shares.

    Its error comes back as a value, apart from the cluster's own; an exit would end the worker.
    """
    check_worker(dask.get_worker().address, expected, environment())  # it may have joined mid-run
    function, *arguments = map(pickle.loads, call)
    try:
        with one_blas_thread():
            value = function(*arguments)
    except BaseException as error:
        pickling_support.install(error)
        value = error
    return bytes(cloudpickle.dumps(value))


class Cluster:
    def __init__(self, address: str, client: Any) -> None:
        self._address, self._client = address, client

    def check(self) -> None:
        with self._explaining_failures():
            self._wait_for_a_worker(SECONDS_TO_CONNECT)
            found = self._client.run(
                environment, on_error="return", callback_timeout=SECONDS_OF_PATIENCE
            )
            for worker, there in sorted(found.items()):
                if isinstance(there, Exception):
                    raise ClusterError(
                        f"the worker {worker} cannot load sentorder ({_brief(there)}); "
                        "install the same version there, and restart it"
                    )
                check_worker(worker, environment(), there)

    def results(self, jobs: Iterable[Any]) -> Iterator[Any]:
        """What each job returns, in order. The jobs are `delayed` calls without keywords."""
        calls = [(function, *arguments) for function, arguments, _ in jobs]
        with self._explaining_failures():
            self._wait_for_a_worker(SECONDS_OF_PATIENCE)
            submit = partial(self._client.submit, run_job, environment(), pure=False)
            futures = deque(submit(*call) for call in self._packed(calls))
        while futures:
            with self._explaining_failures():
                value = pickle.loads(self._result(futures.popleft()))
            if isinstance(value, BaseException):
                raise value
            yield value

    def _result(self, future: Any) -> Any:
        """`future.result()` would wait without end for a silent scheduler, or for new workers."""
        gathering = self._client.gather(future, asynchronous=True)
        fetched = asyncio.run_coroutine_threadsafe(gathering, self._client.loop.asyncio_loop)
        while wait([fetched], _SECONDS_BETWEEN_CHECKS).not_done:
            self._wait_for_a_worker(SECONDS_OF_PATIENCE)
        return fetched.result()

    def _packed(self, calls: Sequence[tuple[Any, ...]]) -> list[list[Any]]:
        """Each part of each call as bytes; a large one that calls share is sent ahead, once."""
        uses = Counter(id(part) for call in calls for part in call)
        packed = {}
        for key, part in {id(part): part for call in calls for part in call}.items():
            try:
                packed[key] = cloudpickle.dumps(part)
            except Exception as error:
                raise ClusterError(f"a method cannot be sent to it ({_brief(error)})") from error
            if uses[key] > 1 and len(packed[key]) > _BYTES_WORTH_SCATTERING:
                send = partial(
                    self._client.scatter, packed[key], broadcast=True, hash=False, asynchronous=True
                )
                packed[key] = self._client.sync(send, callback_timeout=_SECONDS_TO_SEND)
        return [[packed[id(part)] for part in call] for call in calls]

    def _wait_for_a_worker(self, patience: float) -> None:
        deadline = time.monotonic() + patience
        while self._client.status == "running":
            if self._client.sync(self._client.scheduler.ncores_running, callback_timeout=patience):
                return
            if time.monotonic() > deadline:
                raise ClusterError(
                    f"the cluster has had no workers for {patience:g} s; "
                    f"start some with: dask worker {self._address}"
                )
            time.sleep(_SECONDS_BETWEEN_CHECKS)
        raise ConnectionError("the connection was closed")

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise ClusterError(f"{self._address}: {self._explained(error)}") from error

    def _explained(self, error: Exception) -> str:
        if isinstance(error, ClusterError):
            return str(error)
        if self._client.status != "running" or isinstance(error, dask.comm.CommClosedError):
            return "the connection to the scheduler was lost"
        if isinstance(error, TimeoutError):
            return "the cluster stopped answering"
        if isinstance(error, dask.KilledWorker):
            return "workers died on one job again and again; they may need more memory"
        if isinstance(error, CancelledError):
            return f"the cluster dropped a job, as when a worker loses data ({_brief(error)})"
        return f"the cluster failed ({_brief(error)})"


def _brief(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".strip(": \n")
