"""Whether a full stop ends its sentence, or only an abbreviation, an initial or an ordinal."""

from functools import cache, lru_cache
from typing import NamedTuple

import babel
import regex
import sentencex
import simplemma
from stop_words import get_stop_words

from sentorder.text.stop_lists import stop_list

# What a name follows, where sentencex lacks it or would end the sentence before "Le" or "Who".
_TITLES = {
    "": "Dr Dra Mr Mrs Ms Prof Sr Sra Srta St",
    "en": "Adm Amb Atty Brig Capt Cmdr Col Cpl Det Ft Gen Gov Govs Hon Insp Lt Maj Messrs Mt Pfc "
    "Pres Pvt Rep Reps Rev Sen Sens Sgt Spc Supt cf e.g i.e v vs",
    "fr": "M MM Me Mgr Mlle Mme Pr Ste av bd cf",
    "pt": "Av av Cel cel D Dep dr dra Exmo Gal Jd Pe Profa prof Sen sr sra Sta Sto Ten",
    "es": "Av Avda D Dña Gral Ing Lic Sta",
    "ru": "г ул им св проф акад",
    "vi": "BS GS KS KTS LS NSND NSƯT PGS ThS TP TS TSKH TT TX",
    "hi": "डॉ डा प्रो पं स्व रु मो ए बी सी डी एफ एच आई जे के एल एम एन ओ पी आर एस टी यू वी",
    "mr": "डॉ प्रा श्री सौ",
}
_ALSO_LAST = frozenset({"St", "Sr", "Sen", "Ft"})  # Elm St., Hun Sen
_BEFORE_NUMBERS = regex.compile(
    r"(?i)nos?|nr|art|fig|vol|pp?|ch|sec|tel|ca|approx|rs|jan|feb|mar|apr|jun|jul|aug|sept?|oct"
    r"|nov|dec"
)
_ORDINALS_TAKE_A_STOP = regex.compile(r"bs|cs|da|de|et|fi|hr|hu|is|lv|nb|nn|no|pl|sk|sl|sr|tr")
_ORDINAL = regex.compile(r"\d{1,3}|\d+000|(?:\d\d?\.)+\d\d?|[IVX]{2,5}")
# German nouns have capitals, so only an article or a genitive before a number shows an ordinal.
_BEFORE_ORDINAL = regex.compile(
    r"(?i:d(?:er|ie|as|e[mns])|[aiv]o?m|[ai]ns|zu[mr]|beim|als|(?:.?ein|ihr|unser|jed)(?:e.?)?)"
    r"|\p{Lu}\w+s|\d+\.|"
)
# Initials; a capital with no vowel after it; an Arabic letter, but for the two that follow a year.
_SHORT = regex.compile(
    r"(?V1)\p{Lu}\p{M}*|[\d:.]*(?:\p{L}{1,2}\.-?)+\p{L}\p{L}?"
    r"|[A-Z--AEIOUY][a-z--aeiouy]{1,3}|[\p{Arabic}--مه]"
)
# The last two words. A score is one word, and so is a possessive, but not "l'on".
_BEFORE = regex.compile(
    r"(?r)(?:(\S*)\s+\p{P}?)?((?:[^\W_](?:\w|\.-?|(?<=\d)[:,–])*)?"
    r"(?:(?<!\b[dl])['’](?:\p{Ll}\p{Ll}?|[ST]))?)"
)
_AFTER = regex.compile(r"[^\p{L}\p{N}]{0,8}([\w-]*\.?)\s?(\w*)")


class Verdict(NamedTuple):
    ends: bool
    sure: bool = True


def word_after(text: str, end: int) -> str:
    return str(_AFTER.match(text, end, end + 64)[1])


def ends_sentence(before: str, after: str, language: str, cased: bool) -> Verdict:
    """`before` is the end of the sentence so far, and `after` what follows its stop."""
    previous, word = _BEFORE.match(before).groups("")
    following = word_after(after, 0)
    opens = starts_sentence(following, language)
    if {word, word.rpartition(".")[2]} & {*_TITLES[""].split(), *_TITLES.get(language, "").split()}:
        return Verdict(language == "en" and word in _ALSO_LAST and opens)
    if _ORDINAL.match(following) and _BEFORE_NUMBERS.fullmatch(word):
        return Verdict(False)
    if not opens and _ORDINALS_TAKE_A_STOP.fullmatch(language) and _ORDINAL.fullmatch(word):
        if not following[:1].isupper() or following in _calendar(language):
            return Verdict(False)
        if language == "de" and _BEFORE_ORDINAL.fullmatch(previous):
            return Verdict(False, sure=previous.islower())
        return Verdict(language != "tr", sure=False)  # a Turkish sentence ends in its verb
    if _is_abbreviation(word, language):
        if opens or not following[:1].isupper():
            return Verdict(opens)
        return _in_english(before, after) if language == "en" else Verdict(False, len(word) == 1)
    if word and following.islower() and cased:  # a slip, or a rare abbreviation
        plain = language == "en" and len(word) > 3 and _is_common(word) and previous.isalpha()
        return Verdict(len(word) > 6 or (plain and following not in stop_list("en")), sure=False)
    short = not opens and word.istitle() and len(word) <= 4  # a name, or a title that no list has
    return Verdict(True, sure=not short or (language == "en" and simplemma.is_known(word, "en")))


def _in_english(before: str, after: str) -> Verdict:
    """Is the capital after an abbreviation that of a name, or of a new sentence?"""
    previous, word = _BEFORE.match(before).groups("")
    following, second = _AFTER.match(after.replace(".", "")).groups()
    of_time = following in _calendar("en") or second.lower() in {"time", "standard", "daylight"}
    if word.isalpha() and (word.islower() or (word in _calendar("en") and not of_time)):
        return Verdict(True)  # a unit, or a word such as "ill" or "May"
    if of_time or following.isupper() or (len(word) == 1 and not previous.islower()):
        return Verdict(False)
    common, alone = _is_common(following.lower()), not second[:1].isupper()
    if len(before.split()) <= 3:
        return Verdict(False, sure=not (common and alone))
    if word.lower() in {"a.m", "p.m"} or following in {"Mr", "Mrs", "Ms", "Dr"}:
        return Verdict(True, sure=False)
    if word.isupper():  # most often it begins a name, as in U.S. Army
        lower = following.lower()
        no_name = simplemma.lemmatize(lower, "en") != lower or lower in get_stop_words("en")
        is_noun = previous == "the" or previous.endswith(",") or len(word) == 1
        return Verdict(common and alone and no_name and is_noun, sure=not alone)
    closes_name = not previous.islower() and not _is_abbreviation(following, "en")
    return Verdict(closes_name and (alone or not common), sure=False)


def starts_sentence(word: str, language: str) -> bool:
    """A stop word has a capital only at the start of a sentence."""
    return word[:1].isupper() and not word[1:].isupper() and word.lower() in stop_list(language)


@cache
def _calendar(language: str) -> set[str]:
    names = babel.Locale(language).months["format"], babel.Locale(language).days["format"]
    return {n for of in names for n in (*of["wide"].values(), *of["abbreviated"].values())}


def _is_common(word: str) -> bool:
    """In English, as the dictionaries of other languages take a second and 100 MB to load."""
    return simplemma.is_known(word, "en") and simplemma.lemmatize(word, "en").islower()


@lru_cache(maxsize=50_000)
def _is_abbreviation(word: str, language: str) -> bool:
    if _SHORT.fullmatch(word):
        return True
    # sentencex is shown two words only: on whole texts it can panic or take quadratic time.
    plain = word.replace(".", "").isalpha() and word not in {"no", "No", "art"}
    return plain and len(sentencex.segment(language, f"{word}. Xy")) == 1
