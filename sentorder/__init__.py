"""Order the sentences of a multi-document summary, and measure how good an order is."""

from importlib import import_module
from typing import TYPE_CHECKING

from sentorder.errors import SentorderError
from sentorder.version import __version__

# Each name is loaded when first used, so that a command or a script waits only for what it needs.
_HOMES = {
    "experiment.evaluation": ["evaluate"],
    "formats": ["load", "load_references"],
    "measures.own": ["measure"],
    "metrics": ["average_continuity", "kendall_tau", "run_precision", "spearman_rho"],
    "opening": ["open_study"],
    "orderers": ["method"],
    "orderers.base": ["Ordering"],
    "orderers.one_topic": ["order"],
    "report.analysis": ["analyze"],
    "topic": ["Document", "Sentence", "Topic"],
}
__all__ = [
    "Document", "Ordering", "Sentence", "SentorderError", "Topic", "__version__", "analyze",
    "average_continuity", "evaluate", "kendall_tau", "load", "load_references", "measure",
    "method", "open_study", "order", "run_precision", "spearman_rho",
]  # fmt: skip

if TYPE_CHECKING:
    from sentorder.experiment.evaluation import evaluate
    from sentorder.formats import load, load_references
    from sentorder.measures.own import measure
    from sentorder.metrics import average_continuity, kendall_tau, run_precision, spearman_rho
    from sentorder.opening import open_study
    from sentorder.orderers import method
    from sentorder.orderers.base import Ordering
    from sentorder.orderers.one_topic import order
    from sentorder.report.analysis import analyze
    from sentorder.topic import Document, Sentence, Topic
else:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"sentorder.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module 'sentorder' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
