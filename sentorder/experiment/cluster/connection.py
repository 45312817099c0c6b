"""A checked connection to a Dask scheduler, which gives every job's result or a `ClusterError`."""

import pickle
import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

import cloudpickle  # type: ignore[import-untyped]
from distributed import KilledWorker
from joblib import Parallel, delayed

from sentorder.errors import ClusterError
from sentorder.experiment.cluster.backend import FailingBackend
from sentorder.experiment.cluster.client import client_of, told
from sentorder.experiment.cluster.environment import environment
from sentorder.experiment.cluster.worker import check_worker, run_job

SECONDS_TO_CONNECT = 10.0  # for the scheduler to answer, and again for a first worker
SECONDS_OF_PATIENCE = 60.0  # mid-run, with a silent scheduler or without workers
_SECONDS_TO_SEND = 600
_SECONDS_BETWEEN_CHECKS = 0.5
_BYTES_WORTH_SCATTERING = 10_000


@contextmanager
def connected(address: str) -> Iterator["Cluster"]:
    with client_of(address, SECONDS_TO_CONNECT) as client:
        cluster = Cluster(address, client)
        cluster.check()
        yield cluster


class Cluster:
    def __init__(self, address: str, client: Any) -> None:
        self._address, self._client = address, client

    def check(self) -> None:
        with self._explaining_failures():
            self._threads(SECONDS_TO_CONNECT)
            found = self._client.run(
                environment, on_error="return", callback_timeout=SECONDS_OF_PATIENCE
            )
            for worker, there in sorted(found.items()):
                if isinstance(there, Exception):
                    raise ClusterError(
                        f"the worker {worker} cannot load sentorder ({told(there)}); "
                        "install the same version there, and restart it"
                    )
                check_worker(worker, environment(), there)

    def results(self, jobs: Iterable[Any]) -> Iterator[Any]:
        """What each job returns, in order. The jobs are `delayed` calls without keywords."""
        if not (calls := [(function, *arguments) for function, arguments, _ in jobs]):
            return
        with self._explaining_failures():
            backend = FailingBackend(self._client, self._threads(SECONDS_OF_PATIENCE))
            packed = [delayed(run_job)(environment(), *call) for call in self._packed(calls)]
            # All at once, so that workers who join later find work.
            parallel = Parallel(
                backend=backend, return_as="generator", batch_size=1, pre_dispatch="all"
            )
            with self._watching(backend):
                yield from map(pickle.loads, parallel(packed))

    def _packed(self, calls: Sequence[tuple[Any, ...]]) -> list[list[Any]]:
        """Each part of each call as bytes; a large one that calls share is sent ahead, once.

        joblib would send a shared list anew with every job, and hang on what does not pickle.
        """
        uses = Counter(id(part) for call in calls for part in call)
        packed = {}
        for key, part in {id(part): part for call in calls for part in call}.items():
            try:
                packed[key] = cloudpickle.dumps(part)
            except Exception as error:
                raise ClusterError(f"a method cannot be sent to it ({told(error)})") from error
            if uses[key] > 1 and len(packed[key]) > _BYTES_WORTH_SCATTERING:
                send = partial(
                    self._client.scatter, packed[key], broadcast=True, hash=False, asynchronous=True
                )
                packed[key] = self._client.sync(send, callback_timeout=_SECONDS_TO_SEND)
        return [[packed[id(part)] for part in call] for call in calls]

    def _threads(self, patience: float) -> int:
        """How many jobs can run at once; while none can, it waits that many seconds."""
        deadline = time.monotonic() + patience
        while True:
            if self._client.status != "running":
                raise ConnectionError("the connection was closed")
            ask = self._client.scheduler.ncores_running
            if threads := sum(self._client.sync(ask, callback_timeout=patience).values()):
                return int(threads)
            if time.monotonic() > deadline:
                raise ClusterError(
                    f"the cluster has had no workers for {patience:g} s; "
                    f"start some with: dask worker {self._address}"
                )
            time.sleep(_SECONDS_BETWEEN_CHECKS)

    @contextmanager
    def _watching(self, backend: FailingBackend) -> Iterator[None]:
        """Dask would wait without end for a silent scheduler, or for workers to come back."""
        ended = threading.Event()

        def watch() -> None:
            while not ended.wait(_SECONDS_BETWEEN_CHECKS):
                try:
                    self._threads(SECONDS_OF_PATIENCE)
                except Exception as error:
                    backend.fail(error)

        threading.Thread(target=watch, daemon=True).start()
        try:
            yield
        finally:
            ended.set()

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise ClusterError(f"{self._address}: {self._explained(error)}") from error

    def _explained(self, error: Exception) -> str:
        if isinstance(error, ClusterError):
            return str(error)
        if self._client.status != "running":
            return "the connection to the scheduler was lost"
        if isinstance(error, TimeoutError):
            return "the cluster stopped answering"
        if isinstance(error, KilledWorker):
            return "workers died on one job again and again; they may need more memory"
        if isinstance(error, CancelledError):
            return f"the cluster dropped a job, as when a worker is lost with data ({told(error)})"
        return f"the cluster failed ({told(error)})"
