"""Order the sentences of a multi-document summary, and measure how good an order is."""

from sentorder.errors import SentorderError
from sentorder.formats import load, load_references
from sentorder.metrics import average_continuity, kendall_tau, run_precision, spearman_rho
from sentorder.orderers import Ordering, order
from sentorder.report.analysis import analyze
from sentorder.topic import Document, Sentence, Topic
from sentorder.version import __version__

__all__ = [
    "Document",
    "Ordering",
    "Sentence",
    "SentorderError",
    "Topic",
    "__version__",
    "analyze",
    "average_continuity",
    "kendall_tau",
    "load",
    "load_references",
    "order",
    "run_precision",
    "spearman_rho",
]
