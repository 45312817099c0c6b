"""The line that stands beside every figure and says how to make it again."""

from collections.abc import Iterable, Sequence

from sentorder.errors import CannotOrder
from sentorder.formats.readers.topic_json import topic_to_json
from sentorder.measures import PAPERS
from sentorder.measures.base import Measures
from sentorder.orderers import Orderer
from sentorder.orderers.base import spelled
from sentorder.text.languages import base_language
from sentorder.text.words import analyzer_for
from sentorder.topic import Corpus, digest, mix_of


def data_hash(corpus: Corpus) -> str:
    """Changes with any topic or reference order, but not with who gave it or when."""
    return digest(
        sorted(
            digest([topic_to_json(topic), sorted(corpus.reference_orders(topic))])
            for topic in corpus.topics
        )
    )[:10]


def span(counts: Iterable[int]) -> str:
    """`2`, or `1-3` where the counts differ."""
    distinct = sorted(set(counts)) or [0]
    return f"{distinct[0]}-{distinct[-1]}" if len(distinct) > 1 else str(distinct[0])


def references_part(corpus: Corpus) -> str:
    counts = (len(corpus.reference_orders(topic)) for topic in corpus.topics)
    return f"refs:{span(counts)}|data:{data_hash(corpus)}"


def origin_parts(corpora: Iterable[Corpus], train: Corpus | None = None) -> list[str]:
    """Whose references these hold; nothing if all are people's."""
    origin = mix_of(corpora, "all").counting
    training = train.mix("all").counting if train else origin
    if training != origin:
        return [f"origin:{origin}", f"train-origin:{training}"]
    return [] if origin == "human" else [f"origin:{origin}"]


def run_part(corpus: Corpus, orderers: Sequence[Orderer], training: str) -> str:
    return f"methods:{','.join(map(_described, orderers))}|train:{training}|{analyzer_part(corpus)}"


def analyzer_part(corpus: Corpus) -> str:
    languages = sorted({base_language(topic.language) for topic in corpus.topics})
    return f"analyzer:{','.join(map(_analyzer_name, languages))}"


def measures_parts(measures: Measures) -> list[str]:
    """Nothing for the paper's three. A user's own has its version, and says if less is better."""
    each = (
        name + f"@{m.resource}{'(lower)' * (m.sign < 0)}" * bool(m.resource)
        for name, m in measures.items()
    )
    return [] if measures.keys() == PAPERS.keys() else [f"measures:{','.join(each)}"]


def _described(orderer: Orderer) -> str:
    """The method, with the settings that differ from this version's defaults."""
    alias = f"{orderer.alias}=" if orderer.alias else ""
    resource = f"@{orderer.resource}" if orderer.resource else ""
    return f"{alias}{orderer.base_name}{resource}{spelled(orderer.changed_settings)}"


def _analyzer_name(language: str) -> str:
    try:
        return analyzer_for(language).name
    except CannotOrder:
        return f"{language}=none"
