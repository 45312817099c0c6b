"""The names of months and weekdays, from Unicode's CLDR."""

import re
import unicodedata
from functools import cache

import babel

_LOCALES = (
    *("en", "de", "de_AT", "nl", "sv", "da", "nb", "fi", "fr", "es", "pt", "it", "ca", "ro"),
    *("pl", "cs", "sk", "hu", "ru", "uk", "bg", "el", "tr", "id", "hi"),
    *("ar", "ar_SY", "ar_DZ", "ar_MA"),
)
_ALSO = {"sept": 9, "setiembre": 9, "maerz": 3, "mrz": 3, "अक्टूबर": 10, "अक्तूबर": 10}
# Accents, the nukta and the hamza are often left out. Hindi's vowel signs are not.
_OPTIONAL = re.compile("[\u0300-\u036f\u093c\u064b-\u0655.॰]")
_JOINING = (
    "at on of the am um den uhr a as le la las el de em alle ore om kl klo г года р року r في م"
)


def month_number(word: str) -> int | None:
    return _months().get(_folded(word))


def is_padding(word: str) -> bool:
    """A weekday, or a small word such as joins a date to its time."""
    return _folded(word) in _padding()


def _folded(word: str) -> str:
    bare = _OPTIONAL.sub("", unicodedata.normalize("NFKD", word.casefold()))
    return bare.replace("म्ब", "ंब").replace("ı", "i")


@cache
def _months() -> dict[str, int]:
    numbers = {_folded(name): {number} for name, number in _ALSO.items()}
    for code in _LOCALES:
        for widths in babel.Locale.parse(code).months.values():
            for number, name in (*widths["wide"].items(), *widths["abbreviated"].items()):
                numbers.setdefault(_folded(re.sub("^de |^d’", "", name)), set()).add(number)
    return {name: min(found) for name, found in numbers.items() if len(found) == 1}


@cache
def _padding() -> frozenset[str]:
    names = [_JOINING, "tues thur thurs"]
    for code in (*_LOCALES, "ja", "zh", "ko"):
        for widths in babel.Locale.parse(code).days.values():
            names += [*widths["wide"].values(), *widths["abbreviated"].values()]
    return frozenset(_folded(" ".join(names)).replace("-", " ").split())
