"""Methods that are a `function(topic, rng)`: a user's own, and those of installed plugins."""

import inspect
import logging
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from multiprocessing import parent_process
from typing import Any, ClassVar, Self

import numpy as np
from tblib import pickling_support

from sentorder.errors import CannotOrder, InputError
from sentorder.orderers.base import Arrangement, Orderer
from sentorder.orderers.code_hash import code_hash
from sentorder.text.analysis import Analysis
from sentorder.topic import Topic, permutation_faults

GROUP = "sentorder.methods"


@dataclass(frozen=True)
class UserFunction(Orderer):
    """Its settings are its further parameters. Its errors are raised, as the user can mend them."""

    reads = "nothing"  # as far as can be known

    function: Callable[..., Any]
    keywords: dict[str, object] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        try:
            inspect.signature(self.function).bind_partial("topic", "rng")
        except (TypeError, ValueError):
            raise InputError(
                f"{self.function!r} is neither a method's name nor a function(topic, rng)"
            ) from None
        super().__post_init__()

    @property
    def base_name(self) -> str:
        return getattr(self.function, "__name__", "<callable>")

    @property
    def resource(self) -> str:
        return f"function-{code_hash(self.function)}"

    @property
    def settings(self) -> dict[str, Any]:
        return dict(sorted(self.keywords.items()))

    changed_settings = settings

    @property
    def setting_names(self) -> Collection[str]:
        return list(inspect.signature(self.function).parameters)[2:]

    def with_settings(self, settings: Mapping[str, Any]) -> Self:
        plain = {k: v.item() if isinstance(v, np.generic) else v for k, v in settings.items()}
        for key, value in plain.items():
            if not isinstance(value, str | int | float | None):  # so that it can be signed
                raise InputError(f"the setting {key} is {value!r}; give a number or a text")
        return replace(self, keywords=self.keywords | plain)

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        place = f"{self.name}, topic {analysis.topic.id!r}"
        function = partial(self.function, **self.keywords)
        try:
            return _arranged(function, analysis, rng, lambda why: InputError(f"{place}: {why}"))
        except BaseException as error:
            error.add_note(f"In {place}")  # the function itself sees no topic's id
            if parent_process():  # a worker's: lets any class of error travel, with its traceback
                pickling_support.install(error)
            raise


@dataclass(frozen=True)
class Plugin(Orderer):
    """It is loaded on first use, so that a broken package costs only its own method."""

    reads = "nothing"
    target: ClassVar[str]

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        try:
            function = EntryPoint(self.base_name, self.target, GROUP).load()
        except (Exception, SystemExit) as error:
            raise CannotOrder(f"it needs {self.target}, which fails to load: {error!r}") from None
        try:
            return _arranged(function, analysis, rng, CannotOrder)
        except SystemExit as error:  # as a wrapped script may
            raise CannotOrder(f"it called sys.exit({error.code!r})") from None

    def __reduce__(self) -> tuple[object, ...]:
        """Its class is made at run time, so pickle cannot find it by name."""
        return _plugin, (self.base_name, self.target, self.package), vars(self)


def _arranged(
    function: Callable[..., Any],
    analysis: Analysis,
    rng: np.random.Generator,
    refusal: Callable[[str], Exception],
) -> Arrangement:
    """The function gets the topic shuffled and renamed, so no listing order or id can leak."""
    numbers = {f"s{rank}": int(n) for rank, n in enumerate(rng.permutation(len(analysis)), 1)}
    names = {document.id: f"d{rank}" for rank, document in enumerate(analysis.documents, 1)}
    sentences = [replace(analysis.sentences[number], id=name) for name, number in numbers.items()]
    topic = Topic(
        "topic",
        tuple(replace(s, document=s.document and names[s.document]) for s in sentences),
        tuple(replace(document, id=names[document.id]) for document in analysis.documents),
        analysis.topic.language,
    )
    given = function(topic, rng)
    if isinstance(given, str | set | frozenset) or not isinstance(given, Iterable):
        raise refusal(f"it returned {type(given).__name__}, not a list of sentence ids")
    ids = list(given)
    if others := [item for item in ids if not isinstance(item, str)]:
        raise refusal(f"its order holds {type(others[0]).__name__}, not sentence ids such as 's1'")
    if faults := permutation_faults(ids, numbers):
        raise refusal(f"its order {faults}")
    return Arrangement([numbers[sentence_id] for sentence_id in ids])


@cache
def plugin_class(name: str, target: str, package: str) -> type[Orderer]:
    details = {"name": name, "label": name, "summary": f"From {package}"}
    return type("Plugin", (Plugin,), details | {"target": target, "package": package})


def _plugin(name: str, target: str, package: str) -> Orderer:
    return plugin_class(name, target, package)()


def installed_plugins(taken: Collection[str]) -> dict[str, type[Orderer]]:
    found: dict[str, type[Orderer]] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        package = f"{entry.dist.name}-{entry.dist.version}" if entry.dist else entry.module
        if entry.name in taken or entry.name in found:
            logging.getLogger(__name__).warning(
                "%s offers a method called %r, but that name is taken", package, entry.name
            )
        else:
            found[entry.name] = plugin_class(entry.name, entry.value, package)
    return found
