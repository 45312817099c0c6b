"""What runs on a cluster's worker."""

import pickle
from collections.abc import Mapping

import cloudpickle  # type: ignore[import-untyped]
from distributed import get_worker
from joblib import parallel_config

from sentorder.errors import ClusterError
from sentorder.experiment.cluster.environment import differences, environment
from sentorder.experiment.one_thread import one_blas_thread


def check_worker(address: str, here: Mapping[str, str], there: Mapping[str, str]) -> None:
    if found := differences(here, there):
        raise ClusterError(
            f"the worker {address} could give other results ({'; '.join(found)}); "
            "install the same on both, and restart it"
        )


def run_job(expected: Mapping[str, str], *call: bytes) -> bytes:
    """Call a pickled function with its pickled arguments, which no other thread then shares."""
    check_worker(get_worker().address, expected, environment())  # it may have joined mid-run
    function, *arguments = map(pickle.loads, call)
    # Left as joblib sets it, scikit-learn's inner loops would be sent round the cluster too.
    with one_blas_thread(), parallel_config(backend="sequential"):
        return bytes(cloudpickle.dumps(function(*arguments)))
