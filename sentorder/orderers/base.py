"""What every ordering method is, and what it returns."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

import numpy as np
from pydantic import TypeAdapter, ValidationError

from sentorder.errors import CannotOrder, InputError
from sentorder.text.analysis import Analysis
from sentorder.text.splitting import join_sentences
from sentorder.text.words import analyzer_for
from sentorder.topic import digest
from sentorder.wording import counted

Item = TypeVar("Item", int, str)


@dataclass(frozen=True)
class Step(Generic[Item]):
    """One decision: the sentences `after` were put directly behind the sentences `before`."""

    before: tuple[Item, ...]
    after: tuple[Item, ...]
    values: Mapping[str, float] = field(default_factory=dict)
    reason: str = ""


@dataclass(frozen=True)
class Edge(Generic[Item]):
    """Evidence that `after` follows `before`. `source` is the source sentence that gave it."""

    before: Item
    after: Item
    weight: float
    source: str = ""
    reason: str = ""


@dataclass(frozen=True)
class Arrangement:
    """A method's answer, in the sentence numbers of an `Analysis`."""

    order: Sequence[int]
    steps: Sequence[Step[int]] = ()
    notes: Sequence[str] = ()
    edges: Sequence[Edge[int]] = ()


@dataclass(frozen=True)
class Ordering:
    """A topic's sentences in order. `notes` say what the method had to assume or do without."""

    topic: str
    method: str
    ids: tuple[str, ...]
    sentences: tuple[str, ...]
    text: str
    steps: tuple[Step[str], ...]
    notes: tuple[str, ...]
    edges: tuple[Edge[str], ...] = ()


class Example(NamedTuple):
    """A learner's features from one reference. One group never falls on both sides of a split."""

    features: Any
    group: int


def generator(seed: int, *context: str) -> np.random.Generator:
    return np.random.default_rng(int(digest([seed, *context]), 16))


def bounded(default: float, least: float, most: float = math.inf, *, strict: bool = False) -> Any:
    """The field of a setting that is a finite number. If `strict`, it must be above `least`."""
    return field(default=default, metadata={"least": least, "most": most, "strict": strict})


def _check_bounds(key: str, value: float, least: float, most: float, strict: bool) -> None:
    if not least <= value <= most or value == math.inf or (strict and value == least):
        end = f"to {most:,}" if most < math.inf else "up"
        but = f", but not {least}" if strict else ""
        raise InputError(f"{key} is {value}; give a number from {least:,} {end}{but}")


def spelled(settings: Mapping[str, object]) -> str:
    """`(theta=0.2;w=0.5)`, as settings follow a method's name."""
    return f"({';'.join(f'{key}={v}' for key, v in settings.items())})" if settings else ""


@dataclass(frozen=True)
class Orderer(ABC):
    """A method. The dataclass fields that it shows are its settings; it never changes once made.

    Its `name` is its `alias`, or else its class's with the settings that were given to it alone.
    """

    name: ClassVar[str]
    label: ClassVar[str]  # the paper's abbreviation
    summary: ClassVar[str]
    package: ClassVar[str] = ""  # for a method from another package, its name and version
    reads: ClassVar[Literal["nothing", "words", "places", "sources"]] = "sources"

    alias: str = field(default="", repr=False, kw_only=True)
    own_settings: frozenset[str] = field(
        default=frozenset(), repr=False, compare=False, kw_only=True
    )

    def __post_init__(self) -> None:
        for item in fields(self):
            if item.metadata:
                _check_bounds(item.name, getattr(self, item.name), **item.metadata)
        own = {key: v for key, v in self.changed_settings.items() if key in self.own_settings}
        object.__setattr__(self, "name", self.alias or self.base_name + spelled(own))

    @property
    def base_name(self) -> str:
        """What all its variants share. It seeds their draws, so that they differ by no luck."""
        return type(self).name

    @classmethod
    def description(cls) -> str:
        return f"{cls.label}: {cls.summary}"

    @property
    def resource(self) -> str:
        """For the signature: the version of what the method uses from outside sentorder."""
        return self.package

    def check(self, analysis: Analysis) -> list[str]:
        """Refuse a topic that lacks what the method reads; note what it must do without."""
        if self.reads in ("words", "sources"):
            analyzer_for(analysis.topic.language)
        if self.reads in ("nothing", "words"):
            return []
        if not analysis.documents:
            raise CannotOrder("it needs source documents; 'ranker', 'topical' and 'random' do not")
        if self.reads == "sources" and not analysis.source_places:
            raise CannotOrder("it needs the text of the source documents, and none has any")
        lost = analysis.places.count(None)
        if lost == len(analysis):
            raise CannotOrder(
                "it needs to know where the sentences come from, but none names a document or "
                "shares a word with one"
            )
        return [f"No source was found for {counted(lost, 'sentence')}."] if lost else []

    @abstractmethod
    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        """Order the sentences, or raise `CannotOrder`. Ties must fall to `rng` or to content."""

    @property
    def settings(self) -> dict[str, Any]:
        return {item.name: getattr(self, item.name) for item in fields(self) if item.repr}

    @property
    def changed_settings(self) -> dict[str, Any]:
        return {key: v for key, v in self.settings.items() if v != getattr(type(self), key)}

    @property
    def setting_names(self) -> Collection[str]:
        return self.settings

    def with_settings(self, settings: Mapping[str, Any]) -> Self:
        """A value may be given as text."""
        typed = {}
        for key, value in settings.items():
            default = getattr(type(self), key)
            try:
                typed[key] = TypeAdapter(type(default)).validate_python(value)
            except ValidationError:
                raise InputError(
                    f"the setting {key} is {value!r}; give a value like {default!r}"
                ) from None
        return replace(self, **typed)

    def arrange_from(self, analysis: Analysis, rng: np.random.Generator, first: int) -> Arrangement:
        """Order the sentences with the first one given. By default it is moved to the front."""
        free = self.arrange(analysis, rng)
        return Arrangement([first, *(n for n in free.order if n != first)], notes=free.notes)

    def order(self, analysis: Analysis, seed: int = 0, first: int | None = None) -> Ordering:
        rng = generator(seed, self.base_name, analysis.fingerprint)
        if len(analysis) == 1:
            arrangement = Arrangement([0])
        elif first is None:
            arrangement = self.arrange(analysis, rng)
        else:
            arrangement = self.arrange_from(analysis, rng, first)
        if sorted(arrangement.order) != list(range(len(analysis))):
            raise RuntimeError(f"{self.name} did not return a permutation of the sentences")

        id_of = [sentence.id for sentence in analysis.sentences]

        def ids(numbers: Sequence[int]) -> tuple[str, ...]:
            return tuple(id_of[number] for number in numbers)

        texts = tuple(analysis.sentences[number].text for number in arrangement.order)
        return Ordering(
            topic=analysis.topic.id,
            method=self.name,
            ids=ids(arrangement.order),
            sentences=texts,
            text=join_sentences(texts, analysis.topic.language),
            steps=tuple(
                Step(ids(step.before), ids(step.after), step.values, step.reason)
                for step in arrangement.steps
            ),
            notes=tuple(note for note in arrangement.notes if note),
            edges=tuple(
                Edge(id_of[e.before], id_of[e.after], e.weight, e.source, e.reason)
                for e in arrangement.edges
            ),
        )


@dataclass(frozen=True)
class Sequential(Orderer):
    """A method that places one sentence after another, and so can go on from a given start."""

    @abstractmethod
    def extend(
        self, analysis: Analysis, rng: np.random.Generator, opening: tuple[int, ...]
    ) -> Arrangement:
        """A whole order that starts with `opening`, which may be empty."""

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        return self.extend(analysis, rng, ())

    def arrange_from(self, analysis: Analysis, rng: np.random.Generator, first: int) -> Arrangement:
        return self.extend(analysis, rng, (first,))


@dataclass(frozen=True)
class Learner(Orderer):
    """A method that learns from references. Untrained, it uses the weights that it ships with."""

    @abstractmethod
    def features(self, analysis: Analysis, order: tuple[int, ...], seed: int) -> Any:
        """What there is to learn from one reference, as plain numbers, or `CannotOrder`.

        It is worked out once and serves every fold, so the costly part belongs here.
        """

    @abstractmethod
    def trained(self, examples: Sequence[Example], seed: int) -> Self:
        """A copy that has learned from the examples, which come in an order fixed by content."""
