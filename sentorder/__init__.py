"""Order the sentences of a multi-document summary, and measure how good an order is."""

import os
from typing import TYPE_CHECKING

from sentorder.arguments import checked
from sentorder.errors import SentorderError
from sentorder.experiment.evaluation import evaluate
from sentorder.formats import load, load_references
from sentorder.measures.own import measure
from sentorder.metrics import average_continuity, kendall_tau, run_precision, spearman_rho
from sentorder.orderers import method
from sentorder.orderers.base import Ordering
from sentorder.orderers.one_topic import order
from sentorder.report.analysis import analyze
from sentorder.topic import Document, Sentence, Topic
from sentorder.version import __version__

if TYPE_CHECKING:
    from sentorder.study import Study

__all__ = [
    "Document", "Ordering", "Sentence", "SentorderError", "Topic", "__version__", "analyze",
    "average_continuity", "evaluate", "kendall_tau", "load", "load_references", "measure",
    "method", "open_study", "order", "run_precision", "spearman_rho",
]  # fmt: skip


@checked
def open_study(location: str | os.PathLike[str], *, create: bool = True) -> "Study":
    """The study in a file or at a PostgreSQL URL, created if new. Close it, or use `with`."""
    from sentorder.store.db.database import Database  # only now, as it loads SQLAlchemy
    from sentorder.study import Study

    return Study(Database(location, create=create))
