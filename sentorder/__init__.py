"""Order the sentences of a multi-document summary, and measure how good an order is."""

from sentorder.errors import SentorderError
from sentorder.experiment.evaluation import evaluate
from sentorder.formats import load, load_references
from sentorder.metrics import average_continuity, kendall_tau, run_precision, spearman_rho
from sentorder.orderers import method
from sentorder.orderers.base import Ordering
from sentorder.orderers.one_topic import order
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
    "evaluate",
    "kendall_tau",
    "load",
    "load_references",
    "method",
    "order",
    "run_precision",
    "spearman_rho",
]
