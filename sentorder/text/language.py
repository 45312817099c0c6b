"""What depends on the language: where sentences end, and what the content words are."""

from sentorder.text.codes import LANGUAGE_NAMES, base_language
from sentorder.text.splitting import join_sentences, split_sentences
from sentorder.text.words import Analyzer, analyzer_for, language_support

__all__ = [
    "LANGUAGE_NAMES",
    "Analyzer",
    "analyzer_for",
    "base_language",
    "join_sentences",
    "language_support",
    "split_sentences",
]
