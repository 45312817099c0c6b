"""Language codes: their usual spelling, and their names."""

import re
from collections.abc import Collection

import babel

from sentorder.errors import InputError

# Withdrawn codes, three-letter codes, and countries that are often written for their language.
_ALIASES = {
    "iw": "he", "in": "id", "ji": "yi", "mo": "ro", "sh": "hbs", "fil": "tl", "jp": "ja",
    "cn": "zh", "cmn": "zh", "zho": "zh", "chi": "zh", "jpn": "ja", "eng": "en", "por": "pt",
    "fra": "fr", "fre": "fr", "deu": "de", "ger": "de", "spa": "es", "ita": "it", "rus": "ru",
    "ara": "ar", "hin": "hi", "kor": "ko",
}  # fmt: skip

# Those that are detected and offered in a picker. Any other code works too.
LANGUAGES = """
    af am ar as ast az be bg bn br bs ca cs cy da de el en eo es et eu fa fi fo fr ga gd gl grc gu
    gv ha he hi hr ht hu hy id ig is it ja jv ka kk km kn ko ku ky la lb lo lt lv mg mk ml mn mr ms
    mt my ne nl nn no om or pa pl ps pt ro ru rw se si sk sl sn so sq sr sv sw ta te tg th tk tl tr
    tt ug uk ur uz vi xh yo zh zu
""".split()  # noqa: SIM905
CHINESE = frozenset({"zh", "yue", "wuu"})


def base_language(language: str) -> str:
    """`pt` for `pt-BR`, and `he` for `iw`."""
    code = re.split(r"[-_]", language.strip().lower())[0]
    return _ALIASES.get(code, code)


def language_name(code: str) -> str:
    """In English, or else the code itself."""
    return str(babel.Locale("en").languages.get(code, code))


def own_name(code: str) -> str:
    """As its speakers write it, or else in English."""
    if not code.isalpha() or not babel.localedata.exists(code):
        return language_name(code)
    return str(babel.Locale(code).languages.get(code, language_name(code)))


def language_code(given: str, others: Collection[str] = ()) -> str:
    """Of a code or an English name. `others` are codes that count though they have no name."""
    names = babel.Locale("en").languages
    by_name = {name.casefold(): code for code, name in names.items()}
    for code in (base_language(given), base_language(by_name.get(given.strip().casefold(), ""))):
        if code in others or code in names:
            return code
    raise InputError(f"{given!r} is no language; give a code such as pt, or a name in English")
