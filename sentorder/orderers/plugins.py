"""Methods that other packages register under the entry-point group `sentorder.methods`."""

import logging
from collections.abc import Collection
from dataclasses import dataclass, replace
from importlib.metadata import EntryPoint, entry_points
from typing import ClassVar

import numpy as np

from sentorder.errors import CannotOrder
from sentorder.orderers.base import Arrangement, Orderer
from sentorder.text.analysis import Analysis
from sentorder.topic import Topic, permutation_faults

GROUP = "sentorder.methods"


@dataclass(frozen=True)
class Plugin(Orderer):
    """Calls `function(topic, rng)`, which returns the topic's sentence ids in order.

    It is loaded on first use, so that a broken package costs only its own method.
    """

    reads = "nothing"  # as far as can be known
    target: ClassVar[str]

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        try:
            function = EntryPoint(self.name, self.target, GROUP).load()
        except (Exception, SystemExit) as error:
            raise CannotOrder(f"it needs {self.target}, which fails to load: {error!r}") from None
        numbers = {f"s{rank}": int(n) for rank, n in enumerate(rng.permutation(len(analysis)), 1)}
        try:
            ids = list(function(_anonymous(analysis, numbers), rng))
        except SystemExit as error:  # as a wrapped script may
            raise CannotOrder(f"it called sys.exit({error.code!r})") from None
        if faults := permutation_faults(ids, numbers):
            raise CannotOrder(f"its order {faults}")
        return Arrangement([numbers[sentence_id] for sentence_id in ids])


def _anonymous(analysis: Analysis, numbers: dict[str, int]) -> Topic:
    """The topic shuffled and renamed, so that its listing order and ids cannot leak."""
    names = {document.id: f"d{rank}" for rank, document in enumerate(analysis.documents, 1)}
    sentences = [replace(analysis.sentences[number], id=name) for name, number in numbers.items()]
    return Topic(
        "topic",
        tuple(replace(s, document=s.document and names[s.document]) for s in sentences),
        tuple(replace(document, id=names[document.id]) for document in analysis.documents),
        analysis.topic.language,
    )


def installed_plugins(taken: Collection[str]) -> dict[str, type[Orderer]]:
    found: dict[str, type[Orderer]] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        package = f"{entry.dist.name}-{entry.dist.version}" if entry.dist else entry.module
        if entry.name in taken or entry.name in found:
            logging.getLogger(__name__).warning(
                "%s offers a method called %r, but that name is taken", package, entry.name
            )
            continue
        details = {"name": entry.name, "label": entry.name, "summary": f"From {package}"}
        found[entry.name] = type(
            "Plugin", (Plugin,), details | {"target": entry.value, "package": package}
        )
    return found
