"""Context inference with the WordNet similarity of Li, Deng and Zhu."""

from dataclasses import dataclass

from sentorder.errors import CannotOrder
from sentorder.orderers.context.inference import Context
from sentorder.text.analysis import Analysis
from sentorder.text.languages import base_language
from sentorder.text.similarity import Matrix
from sentorder.text.wordnet import sentence_similarities, wordnet_version


@dataclass(frozen=True)
class ContextWordNet(Context):
    name = "context-wordnet"
    label = "Co-WN"
    summary = "As context, with words compared by meaning in WordNet"

    @property
    def resource(self) -> str:
        try:
            return f"wordnet-{wordnet_version()}"
        except CannotOrder:
            return "none"

    def check(self, analysis: Analysis) -> list[str]:
        notes = super().check(analysis)
        language = analysis.topic.language
        if base_language(language) != "en":
            raise CannotOrder(
                f"it needs English text, as WordNet is English, and the language is {language!r}; "
                "'context' works in any"
            )
        wordnet_version()
        return notes

    def to_sources(self, analysis: Analysis) -> Matrix:
        """Formula 4."""
        return analysis.shared(
            "wordnet similarities",
            lambda: sentence_similarities(analysis.words, analysis.source_words),
        )
