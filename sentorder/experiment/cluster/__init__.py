"""Sending experiments to a Dask cluster. Nothing here loads Dask until an address is given."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from sentorder.errors import ClusterError, InputError

if TYPE_CHECKING:
    from sentorder.experiment.cluster.connection import Cluster

current_cluster: ContextVar["Cluster | None"] = ContextVar("current_cluster", default=None)


@contextmanager
def on_cluster(address: str | None, workers: int | None = None) -> Iterator[None]:
    """Experiments that this thread runs in the block go to the scheduler, if there is one.

    The cluster is checked on entry, so a caller can enter before it changes anything.
    """
    if address is None:
        yield
        return
    if workers:
        raise InputError("give workers or a scheduler, not both: a cluster uses all its workers")
    _check_address(address)
    try:
        import distributed  # noqa: F401
    except ImportError:
        raise ClusterError("a cluster needs the 'dask' extra: pip install distributed") from None
    from sentorder.experiment.cluster.connection import connected

    with connected(address) as cluster:
        token = current_cluster.set(cluster)
        try:
            yield
        finally:
            current_cluster.reset(token)


def _check_address(address: str) -> None:
    try:
        parts = urlsplit(address if "://" in address else f"tcp://{address}")
        whole = parts.hostname and parts.port and address.endswith(parts.netloc)
    except (ValueError, TypeError):
        whole = False
    if not whole or parts.scheme not in ("tcp", "tls"):
        raise InputError(f"{address!r} is not a scheduler's address; give one like tcp://host:8786")
