"""The error of a cluster."""

from sentorder.errors import SentorderError


class ClusterError(SentorderError):
    """A cluster cannot be reached, has failed, or might not give the results of a local run."""


def told(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".strip(": \n")
