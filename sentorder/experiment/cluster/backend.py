"""joblib's Dask backend, made to fail where it would wait for ever or work locally."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from joblib._dask import DaskDistributedBackend  # type: ignore[import-untyped]

_BEFORE_SUBMIT = not hasattr(DaskDistributedBackend, "submit")  # joblib 1.4 calls it apply_async


class FailingBackend(DaskDistributedBackend):  # type: ignore[misc]
    """Serves one call of `Parallel`, which raises any exception that a job's callback is given."""

    def __init__(self, client: Any, threads: int) -> None:
        super().__init__(client=client)
        self._threads = threads
        self._callbacks_given: list[Callable[[Any], None]] = []

    def effective_n_jobs(self, n_jobs: int) -> int:
        return max(2, self._threads)  # told of one, joblib would run the jobs in this process

    def submit(self, func: Any, callback: Callable[[Any], None]) -> Future[Any]:
        # joblib calls nobody back when Dask itself fails a task, as one that kills its workers.
        def pass_on_failure(ended: Future[Any]) -> None:
            if error := ended.exception():
                callback(error)

        self._callbacks_given.append(callback)
        inherited = getattr(super(), "apply_async" if _BEFORE_SUBMIT else "submit")
        job: Future[Any] = inherited(func, callback)
        job.add_done_callback(pass_on_failure)
        return job

    apply_async = submit

    def abort_everything(self, ensure_ready: bool = True) -> None:
        """joblib's own empties a queue that the client's thread is emptying too, and waits for
        ever if that takes the last result. It cancels no job, so nothing is lost without it."""

    def fail(self, error: Exception) -> None:
        """End the call with this error. Jobs that have ended ignore it."""
        for callback in list(self._callbacks_given):
            callback(error)
