"""The content words of a sentence, by the best means that its language has."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import version
from importlib.util import find_spec

from sentorder.errors import CannotOrder
from sentorder.text.languages import CHINESE, base_language, language_name
from sentorder.text.stop_lists import WORD, normalized, stop_list, stop_list_name

_WITHOUT_SEGMENTER = frozenset({"th", "lo", "km", "my"})
_IN_SIMPLEMMA = {"no": "nb", "bs": "hbs", "hr": "hbs", "sr": "hbs", "cnr": "hbs"}
_EXTRAS = {"ja": ("fugashi", "unidic-lite"), "zh": ("rjieba", "opencc")}
_JAPANESE_CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞", "副詞"})
# The first letters of jieba's tags for conjunctions, adverbs, localizers, prepositions, measure
# words, pronouns and particles.
_CHINESE_FUNCTION = ("c", "d", "f", "p", "q", "r", "u", "y")


@dataclass(frozen=True)
class Analyzer:
    """Turns a sentence into its content words. `caveat` says what it has to do without."""

    name: str
    content_words: Callable[[str], tuple[str, ...]]
    caveat: str = ""


def analyzer_for(language: str) -> Analyzer:
    return _analyzer(base_language(language))


def language_support(language: str) -> str:
    """One line on what a language gets or lacks. No dictionary is loaded."""
    code = base_language(language)
    name = f"Language {code!r}" if language_name(code) == code else language_name(code)
    if (extra := "zh" if code in CHINESE else code) in _EXTRAS:
        if not all(find_spec(package.replace("-", "_")) for package in _EXTRAS[extra]):
            return _needs_extra(extra)
        detail = "lemmas" if extra == "ja" else "stop words, simplified or traditional"
        return f"{name}: word segmentation and {detail}."
    if code in _WITHOUT_SEGMENTER:
        return f"{name}: no word segmenter, so pairs of characters are compared."
    means = {
        (True, True): "lemmas and stop words",
        (True, False): "lemmas but no stop words, so common words count too",
        (False, True): "stop words but no lemmas, so words are compared as written",
        (False, False): "no lemmas or stop words, so all words are compared as written",
    }
    return f"{name}: {means[bool(_lemmatizer_name(code)), bool(stop_list_name(code))]}."


@cache
def _analyzer(language: str) -> Analyzer:
    if language == "ja":
        plain = _japanese()
    elif language in CHINESE:
        plain = _chinese()
    elif language in _WITHOUT_SEGMENTER:
        plain = Analyzer("character-pairs", _character_pairs, language_support(language))
    else:
        plain = _spaced(language)

    # The topics of a group share their documents, so each sentence comes up several times.
    @lru_cache(maxsize=100_000)
    def content_words(text: str) -> tuple[str, ...]:
        return plain.content_words(normalized(text, language))

    return Analyzer(f"{language}={plain.name}", content_words, plain.caveat)


def _character_pairs(text: str) -> tuple[str, ...]:
    words = WORD.findall(text.casefold())
    return tuple(word[i : i + 2] for word in words for i in range(max(1, len(word) - 1)))


def _lemmatizer_name(language: str) -> str:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    known = _IN_SIMPLEMMA.get(language, language) in SUPPORTED_LANGUAGES
    return f"simplemma-{version('simplemma')}" if known else ""


def _spaced(language: str) -> Analyzer:
    import simplemma

    stop, lemmatizer = stop_list(language), _lemmatizer_name(language)
    dictionary = _IN_SIMPLEMMA.get(language, language)

    def content_words(text: str) -> tuple[str, ...]:
        words = [word for word in WORD.findall(text) if word.lower() not in stop]
        if lemmatizer:
            words = [simplemma.lemmatize(word, dictionary) for word in words]
        if language == "tr":  # the lemma of a name comes back with its capital
            words = [normalized(word, language) for word in words]
        return tuple(word for word in map(str.lower, words) if word not in stop)

    packages = [lemmatizer, stop_list_name(language)]
    caveat = "" if all(packages) else language_support(language)
    return Analyzer("+".join(filter(None, packages)) or "words", content_words, caveat)


def _needs_extra(extra: str) -> str:
    packages = " ".join(_EXTRAS[extra])
    return f"{language_name(extra)} words need the {extra!r} extra: pip install {packages}"


def _japanese() -> Analyzer:
    try:
        import fugashi
        import unidic_lite
    except ImportError:
        raise CannotOrder(_needs_extra("ja")) from None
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


def _chinese() -> Analyzer:
    try:
        import opencc
        import rjieba
    except ImportError:
        raise CannotOrder(_needs_extra("zh")) from None
    # jieba's dictionary is in simplified characters, and cuts traditional ones badly.
    simplified = opencc.OpenCC("t2s").convert
    stop = stop_list("zh")

    def content_words(text: str) -> tuple[str, ...]:
        return tuple(
            word.casefold()
            for word, tag in rjieba.tag(simplified(" ".join(WORD.findall(text))))
            if WORD.match(word) and word not in stop and not tag.startswith(_CHINESE_FUNCTION)
        )

    packages = [f"{package}-{version(package)}" for package in _EXTRAS["zh"]]
    return Analyzer("+".join([*packages, stop_list_name("zh")]), content_words)
