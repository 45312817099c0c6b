"""Opening a Dask client within a time limit, and keeping it quiet."""

import asyncio
import logging
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

import distributed
from distributed.versions import VersionMismatchWarning

from sentorder.errors import ClusterError

_dask: Any = distributed  # it is only partly annotated


def told(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".strip(": \n")


@contextmanager
def client_of(address: str, seconds: float) -> Iterator[Any]:
    with _dask_silenced():
        try:
            with ThreadPoolExecutor(1) as thread:  # this one may have an event loop already
                kind = thread.submit(asyncio.run, _kind_of_server(address, seconds)).result()
            if kind != "Scheduler":
                raise ValueError(f"this is the address of a {kind}")
            client = _dask.Client(address, timeout=seconds, set_as_default=False)
        except Exception as error:
            cause = f"within {seconds:g} s" if isinstance(error, OSError) else f"({told(error)})"
            raise ClusterError(f"{address}: no Dask scheduler answers {cause}") from error
        try:
            yield client
        finally:
            with suppress(Exception):  # as when the scheduler is lost
                client.close(timeout=2)


async def _kind_of_server(address: str, seconds: float) -> str:
    """A client's own timeout does not cover a port that accepts a connection and says nothing."""
    security = _dask.Security().get_connection_args("client")
    async with asyncio.timeout(seconds), _dask.rpc(address, connection_args=security) as server:
        return str((await server.identity())["type"])


@contextmanager
def _dask_silenced() -> Iterator[None]:
    """Its tracebacks and warnings are about what is checked and told here in plain words."""
    loggers = [logging.getLogger(name) for name in ("distributed", "distributed.client", "tornado")]
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.CRITICAL + 1)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", VersionMismatchWarning)
            warnings.filterwarnings("ignore", "Sending large graph")
            yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)
