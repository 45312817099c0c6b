"""Which package's stop words a language gets, and what a word is."""

import unicodedata
from functools import cache
from importlib.metadata import version

import regex
import stop_words
import stopwords

# Marks belong to their word, or Hindi would lose its vowel signs; so does Persian's non-joiner.
WORD = regex.compile(
    r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*"
    r"(?:(?:\.|(?<=\d),(?=\d))[\p{L}\p{N}]+|\u200c+[\p{L}\p{M}][\p{L}\p{M}\p{N}]*)*"
)

# Lists of the package stopwords. Its English is Snowball's: the longer ones drop news words such
# as "fire" and "million". Its Urdu is garbled.
_IN_STOPWORDS = {
    "ckb": "kurdish", "en": "english", "eu": "basque", "ga": "irish",
    "gl": "galician", "hy": "armenian", "la": "latin", "lt": "lithuanian", "lv": "latvian",
    "mr": "marathi", "sl": "slovenian", "zh": "chinese",
}  # fmt: skip
# Codes that stop-words spells otherwise. Its Norwegian has both standards, and its Greek, like
# the other package's, is ancient.
_IN_STOP_WORDS = {"no": "nb", "nn": "nb", "grc": "el", "el": ""}
# These lists were read as Latin-1 on their way into the packages.
_MISREAD = {"lt": str.maketrans("àèæëáðøûþ", "ąčęėįšųūž"), "tr": str.maketrans("ýþð", "ışğ")}
# Pieces of listed contractions that are content words on their own.
_WHOLE_WORDS = {"en": {"won", "haven", "let"}}


def stop_list_name(language: str) -> str:
    """The package and its version; empty if none has the language."""
    if language in _IN_STOPWORDS:
        return f"stopwords-{version('stopwords')}"
    known = _IN_STOP_WORDS.get(language, language) in stop_words.LANGUAGE_MAPPING
    return f"stop-words-{version('stop-words')}" if known else ""


@cache
def stop_list(language: str) -> frozenset[str]:
    if language in _IN_STOPWORDS:
        entries = stopwords.get_stopwords(_IN_STOPWORDS[language])
    elif stop_list_name(language):
        entries = stop_words.get_stop_words(_IN_STOP_WORDS.get(language, language))
    else:
        return frozenset()
    # A phrase's words need not be stop words on their own.
    text = " ".join(entry for entry in entries if " " not in entry.strip())
    text = normalized(text.translate(_MISREAD.get(language, {})), language)
    # Cut as the text is cut, so that "isn't" removes both "isn" and "t".
    return frozenset(WORD.findall(text.lower())).difference(_WHOLE_WORDS.get(language, ()))


def normalized(text: str, language: str) -> str:
    """One spelling for what looks the same, less the soft hyphens and joiners that hide in it."""
    text = unicodedata.normalize("NFKC", text.replace("\xad", "").replace("\u200d", ""))
    if language in {"tr", "az"}:  # str.lower would give "i" and a loose dot, and "i"
        return text.replace("İ", "i").replace("I", "ı")
    if language == "fa":  # as typed on an Arabic keyboard
        return text.replace("ي", "ی").replace("ك", "ک")
    return text
