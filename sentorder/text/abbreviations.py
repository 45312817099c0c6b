"""Whether a full stop ends its sentence, or only an abbreviation, an initial or an ordinal."""

from functools import cache, lru_cache
from typing import NamedTuple

import babel
import regex
import sentencex
import simplemma

from sentorder.text.stop_lists import stop_list

# What a name follows, where sentencex lacks it or would end the sentence before "Le" or "Who".
_TITLES = {
    "": "Dr Dra Mr Mrs Ms Prof Sr Sra Srta St",
    "en": "Adm Amb Atty Brig Capt Cmdr Col Cpl Det Ft Gen Gov Govs Hon Insp Lt Maj Messrs Mt Pfc "
    "Pres Pvt Rep Reps Rev Sen Sens Sgt Spc Supt cf e.g i.e v viz vs",
    "fr": "M MM Me Mgr Mlle Mme Pr Ste av bd cf",
    "pt": "Av av Cel cel D Dep dr dra Exmo Gal Jd Pe Profa prof Sen sr sra Sta Sto Ten",
    "es": "Av Avda D Dña Gral Ing Lic Sta",
    "ru": "г ул им св проф акад",
    "vi": "BS GS KS KTS LS NSND NSƯT PGS ThS TP TS TSKH TT TX",
    "hi": "डॉ डा प्रो पं स्व रु मो ए बी सी डी एफ एच आई जे के एल एम एन ओ पी आर एस टी यू वी",
    "mr": "डॉ प्रा श्री सौ",
}
_OF_ZONES = frozenset({"time", "standard", "daylight"})
_ALSO_LAST = frozenset({"St", "Sr", "Sen", "Ft"})  # Elm St., Hun Sen
_BEFORE_NUMBERS = regex.compile(
    r"(?i)nos?|nr|art|fig|vol|pp?|ch|sec|tel|ca|approx|rs|jan|feb|mar|apr|jun|jul|aug|sept?|oct"
    r"|nov|dec"
)
_ORDINALS_TAKE_A_STOP = regex.compile(r"bs|cs|da|de|et|fi|hr|hu|is|lv|nb|nn|no|pl|sk|sl|sr|tr")
_NUMBER = regex.compile(r"[\d.]*\d|[IVX]{2,5}")
# German nouns have capitals, so only an article or a genitive before it shows an ordinal.
_GERMAN_ARTICLE = regex.compile(
    r"(?i:d(?:er|ie|as|e[mns])|[ai]m|[ai]ns|vom|zu[mr]|beim|als|(?:.?ein|ihr|unser|jed)(?:e.?)?)"
    r"|\p{Lu}\w+s|\d+\.|"
)
_INITIALS = regex.compile(r"\p{Lu}\p{M}*|\p{L}{1,2}(?:\.-?\p{L}{1,2})*\.-?\p{L}")
_NO_VOWEL = regex.compile(r"(?=\p{Lu}\p{Ll})(?i:[b-df-hj-np-tv-xz]{2,4})")
# An initial or a title, but for the two letters that follow a year.
_ARABIC_LETTER = regex.compile(r"(?![مه])\p{Arabic}")
_BEFORE = regex.compile(
    r"(?r)(?:(?<previous>\S*)\s+\p{P}?)?"
    r"(?<word>(?:[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|\.-?|(?<=\d)[:,–])*)?"
    r"(?:(?<!\b[dl])['’](?:\p{Ll}{1,2}|[ST]))?)"
)
_AFTER = regex.compile(r"[^\p{L}\p{N}]{0,8}([\p{L}\p{M}\p{N}-]*\.?)\S*\s?(\w*)")


class Verdict(NamedTuple):
    ends: bool
    sure: bool = True


class Stop(NamedTuple):
    """The two words on each side. `following` has its own stop, if there is one."""

    previous: str
    word: str
    following: str
    second: str
    early: bool  # too few words precede it to make a sentence


def stop_at(text: str, start: int, stop: int, end: int) -> Stop:
    before = _BEFORE.match(text, max(start, stop - 48), stop)
    following, second = _AFTER.match(text, end, end + 64).groups()
    early = stop - start < 32 and len(text[start:stop].split()) <= 3
    return Stop(before["previous"] or "", before["word"], following, second, early)


def ends_sentence(stop: Stop, language: str, *, capitals: bool = True) -> Verdict:
    """`capitals` says that the writer begins sentences with one."""
    word, following = stop.word, stop.following
    opens = starts_sentence(following, language)
    if {word, word.rpartition(".")[2]} & _titles(language):
        return Verdict(language == "en" and word in _ALSO_LAST and opens)
    if _ARABIC_LETTER.fullmatch(word) or (
        following[:1].isdigit() and _BEFORE_NUMBERS.fullmatch(word)
    ):
        return Verdict(False)
    if not opens and _NUMBER.fullmatch(word) and _ORDINALS_TAKE_A_STOP.fullmatch(language):
        return _after_number(stop, language)
    if _is_abbreviation(word, language):
        if opens or not following[:1].isupper():
            return Verdict(opens)
        return _before_capital(stop) if language == "en" else Verdict(False, len(word) == 1)
    if capitals and word and following.islower():  # a slip, or an abbreviation that no list has
        plain = len(word) > 6 or (language == "en" and len(word) > 3 and _is_common(word))
        unit = stop.previous[-1:].isdigit() or following in stop_list(language)
        return Verdict(plain and word.islower() and (len(word) > 6 or not unit), sure=False)
    return Verdict(True, opens or not (word.istitle() and len(word) <= 3 and language != "en"))


def starts_sentence(word: str, language: str) -> bool:
    """A stop word has a capital only at the start of a sentence."""
    return word[:1].isupper() and not word[1:].isupper() and word.lower() in stop_list(language)


def _after_number(stop: Stop, language: str) -> Verdict:
    if not stop.following[:1].isupper() or stop.following in _calendar(language):
        return Verdict(len(stop.word) == 4 and stop.word.isdigit() and not stop.following.islower())
    is_year = len(stop.word) == 4 and not stop.word.endswith("00")
    if language == "de" and not is_year and _GERMAN_ARTICLE.fullmatch(stop.previous):
        return Verdict(False, stop.previous.islower())
    return Verdict(is_year or language != "tr", is_year)  # a Turkish sentence ends in its verb


def _before_capital(stop: Stop) -> Verdict:
    """After an English abbreviation: is the capital that of a name, or of a new sentence?"""
    word, following = stop.word, stop.following.rstrip(".")
    if word.islower() and "." not in word:  # a unit, or a word such as "ill"
        return Verdict(True)
    if following.isupper() or following in _calendar("en") or stop.second.lower() in _OF_ZONES:
        return Verdict(False)
    common, alone = _is_common(following.lower()), not stop.second[:1].isupper()
    if stop.early or (len(word) == 1 and not stop.previous.islower()):
        return Verdict(False, not (common and alone) or len(word) == 1)
    if word.islower() or following in {"Mr", "Mrs", "Ms", "Dr"}:
        return Verdict(True, sure=False)
    if word.isupper():  # most often it begins a name, as in U.S. Army
        inflected = common and simplemma.lemmatize(following.lower(), "en") != following.lower()
        return Verdict(inflected and alone, not (common and alone))
    closes_name = stop.previous[:1].isupper() or stop.previous == "&"
    is_short = _is_abbreviation(following, "en") or following in _titles("en")
    return Verdict(closes_name and not is_short and (alone or not common), sure=False)


@cache
def _titles(language: str) -> frozenset[str]:
    return frozenset(f"{_TITLES['']} {_TITLES.get(language, '')}".split())


@cache
def _calendar(language: str) -> frozenset[str]:
    names = babel.Locale(language).months["format"], babel.Locale(language).days["format"]
    return frozenset(
        n for of in names for size in ("wide", "abbreviated") for n in of[size].values()
    )


def _is_common(word: str) -> bool:
    """In English, as the dictionaries of other languages take a second and 100 MB to load."""
    return simplemma.is_known(word, "en") and simplemma.lemmatize(word, "en").islower()


@lru_cache(maxsize=50_000)
def _is_abbreviation(word: str, language: str) -> bool:
    if _INITIALS.fullmatch(word) or _NO_VOWEL.fullmatch(word):
        return True
    # sentencex is shown two words only: on whole texts it can panic or take quadratic time.
    plain = word.replace(".", "").isalpha() and word not in {"no", "No", "art"}
    return plain and len(sentencex.segment(language, f"{word}. Xy")) == 1
