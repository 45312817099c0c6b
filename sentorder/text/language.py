"""What depends on the language: where sentences end, and what the content words are."""

import threading
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import version

import regex
import sentencex

from sentorder.errors import CannotOrder, InputError

_WRITTEN_WITHOUT_SPACES = frozenset({"zh", "th", "lo", "km", "my"})
# Marks belong to their word, or Hindi would lose its vowel signs.
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:\.|(?<=\d),(?=\d))[\p{L}\p{N}]+)*")
_JAPANESE_CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞", "副詞"})


@dataclass(frozen=True)
class Analyzer:
    """Turns a sentence into its content words. `caveat` says what it has to do without."""

    name: str
    content_words: Callable[[str], tuple[str, ...]]
    caveat: str = ""


def base_language(language: str) -> str:
    """`pt` for `pt-BR`."""
    return regex.split(r"[-_]", language.lower())[0]  # type: ignore[no-any-return]


def language_by_script(text: str) -> str:
    """The language to assume when none is given: English, unless the script rules it out."""
    if 2 * len(regex.findall(r"[\p{Han}\p{Hiragana}\p{Katakana}]", text)) <= len(text):
        return "en"
    return "ja" if regex.search(r"[\p{Hiragana}\p{Katakana}]", text) else "zh"


def split_sentences(text: str, language: str) -> tuple[str, ...]:
    sentences: list[str] = []
    for piece in _segments(text, base_language(language)):
        piece = regex.sub(r"\s*\n\s*", " ", piece.strip())
        # sentencex ends a sentence at a closing Japanese quote, also before "... と言った".
        if sentences and sentences[-1].endswith(("」", "』")) and piece.startswith(("と", "など")):
            sentences[-1] += piece
        elif piece:
            sentences.append(piece)
    return tuple(sentences)


def _segments(text: str, language: str) -> list[str]:
    """sentencex panics on some wide spaces, so it reads plain ones; the pieces keep their own."""
    text = regex.sub(r"\r\n?", "\n", text)
    plain = regex.sub(r"[^\S\n]", " ", text)
    try:
        pieces = [piece.strip() for piece in sentencex.segment(language, plain)]
    except BaseException as error:  # a Rust panic is no Exception
        if type(error).__name__ != "PanicException":
            raise
        raise InputError(
            f"the text that starts {text[:30]!r} cannot be split; give it as 'sentences'"
        ) from None
    found, end = [], 0
    for piece in pieces:
        start = plain.index(piece, end)
        end = start + len(piece)
        found.append(text[start:end])
    return found


def join_sentences(sentences: Iterable[str], language: str) -> str:
    return ("" if base_language(language) in {"ja", "zh"} else " ").join(sentences)


def analyzer_for(language: str) -> Analyzer:
    return _analyzer(base_language(language))


@cache
def _analyzer(language: str) -> Analyzer:
    if language == "ja":
        plain = _japanese()
    elif language in _WRITTEN_WITHOUT_SPACES:
        caveat = f"Language {language!r} has no word segmenter; pairs of characters are compared."
        plain = Analyzer("character-pairs", _character_pairs, caveat)
    else:
        plain = _spaced(language)

    # The topics of a group share their documents, so each sentence comes up several times.
    @lru_cache(maxsize=100_000)
    def content_words(text: str) -> tuple[str, ...]:
        return plain.content_words(unicodedata.normalize("NFKC", text))

    return Analyzer(f"{language}={plain.name}", content_words, plain.caveat)


def _character_pairs(text: str) -> tuple[str, ...]:
    words = _WORD.findall(text.casefold())
    return tuple(word[i : i + 2] for word in words for i in range(max(1, len(word) - 1)))


def _stop_words(language: str) -> tuple[str, frozenset[str]]:
    import stop_words
    import stopwords

    if language == "en":
        # Snowball's list: the longer English ones drop news words such as "fire" and "million".
        package, words = "stopwords", stopwords.get_stopwords("en")
    elif language in stop_words.LANGUAGE_MAPPING:
        package, words = "stop-words", stop_words.get_stop_words(language)
    else:
        return "", frozenset()
    # Cut as the text is cut, so that "isn't" removes both "isn" and "t".
    pieces = _WORD.findall(unicodedata.normalize("NFKC", " ".join(words)).lower())
    return f"{package}-{version(package)}", frozenset(pieces) - _whole_words(language)


def _whole_words(language: str) -> frozenset[str]:
    """Pieces of listed contractions that are content words on their own."""
    return frozenset({"won", "haven", "let"} if language == "en" else ())


def _spaced(language: str) -> Analyzer:
    import simplemma
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    language = {"no": "nb"}.get(language, language)
    stop_list, stop = _stop_words(language)
    lemmatizer = f"simplemma-{version('simplemma')}" if language in SUPPORTED_LANGUAGES else ""

    def content_words(text: str) -> tuple[str, ...]:
        words = [word for word in _WORD.findall(text) if word.lower() not in stop]
        if lemmatizer:
            words = [simplemma.lemmatize(word, language) for word in words]
        return tuple(word for word in map(str.lower, words) if word not in stop)

    parts = {"lemmas": lemmatizer, "stop words": stop_list}
    lacking = " or ".join(part for part, source in parts.items() if not source)
    return Analyzer(
        "+".join(filter(None, parts.values())) or "words",
        content_words,
        f"Language {language!r} has no {lacking}; words are compared without." if lacking else "",
    )


def _japanese() -> Analyzer:
    try:
        import fugashi
        import unidic_lite
    except ImportError:
        raise CannotOrder(
            "Japanese words need the 'ja' extra: pip install fugashi unidic-lite"
        ) from None
    tagger = fugashi.Tagger(f'-d "{unidic_lite.DICDIR}"')
    lock = threading.Lock()  # a tagger reuses its nodes, and the server is threaded

    def content_words(text: str) -> tuple[str, ...]:
        with lock:
            return tuple(
                (word.feature.lemma or word.surface).casefold()
                for word in tagger(text)
                if word.feature.pos1 in _JAPANESE_CONTENT and word.feature.pos2 != "非自立可能"
            )

    return Analyzer(f"unidic-lite-{version('unidic-lite')}", content_words)
