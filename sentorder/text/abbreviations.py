"""Whether a full stop ends its sentence, or only an abbreviation, an initial or an ordinal."""

from functools import lru_cache

import regex
import sentencex

from sentorder.text.stop_lists import stop_list

# What a name follows, where sentencex lacks it or would end the sentence before "Le" or "Who".
_TITLES = {
    "": "Dr Dra Mr Mrs Ms Prof Sr Sra Srta St",
    "en": "Adm Amb Atty Brig Capt Cmdr Col Cpl Det Ft Gen Gov Govs Hon Insp Lt Maj Messrs Mt Pfc "
    "Pres Pvt Rep Reps Rev Sen Sens Sgt Spc Supt v vs",
    "fr": "M MM Me Mgr Mlle Mme Pr Ste av bd cf",
    "pt": "Av av Cel cel D Dep dr dra Exmo Gal Jd Pe Profa prof Sen sr sra Sta Sto Ten",
    "es": "Av Avda D Dña Gral Ing Lic Sta",
    "ru": "г ул им св проф акад",
    "hi": "डॉ डा प्रो पं स्व रु मो ए बी सी डी एफ एच आई जे के एल एम एन ओ पी आर एस टी यू वी",
    "mr": "डॉ प्रा श्री सौ",
}
_ALSO_LAST = frozenset({"St", "Sr", "Sen", "Ft"})  # Elm St., Hun Sen
_BEFORE_NUMBERS = regex.compile(
    r"(?i)nos?|nr|art|fig|vol|pp?|ch|sec|tel|ca|approx|rs|jan|feb|mar|apr|jun|jul|aug|sept?|oct"
    r"|nov|dec"
)
_ORDINALS_TAKE_A_STOP = regex.compile(r"bs|cs|da|de|et|fi|hr|hu|is|lv|nb|nn|no|pl|sk|sl|sr|tr")
_INITIALS = regex.compile(r"\p{Lu}\p{M}*|\p{L}{1,2}(?:\.-?\p{L}{1,2})*\.-?\p{L}")
# An initial or a title, but for the two letters that follow a year.
_ARABIC_LETTER = regex.compile(r"(?![مه])\p{Arabic}")
_PLAIN_WORD = regex.compile(r"[\p{L}\p{M}]{3,}|है|था|थी|थे")
_UNCASED_WORD = regex.compile(r"\p{Lo}[\p{Lo}\p{M}]*")


@lru_cache(maxsize=10_000)
def ends_sentence(word: str, following: str, language: str) -> bool:
    """`word` stands before the stop. `following` is the next, with its own stop if it has one."""
    if word in f"{_TITLES['']} {_TITLES.get(language, '')}".split():
        return language == "en" and word in _ALSO_LAST and _starts_sentence(following, language)
    if following[:1].isdigit() and _BEFORE_NUMBERS.fullmatch(word):
        return False
    if word in {"no", "No", "art"} and following[:1].isupper():
        return True
    if _ARABIC_LETTER.fullmatch(word):
        return False
    ordinal = len(word) <= 2 and word.isdigit() and _ORDINALS_TAKE_A_STOP.fullmatch(language)
    if ordinal or _INITIALS.fullmatch(word) or _is_abbreviation(word, following, language):
        return _starts_sentence(following, language)
    return True


def lacks_its_space(word: str, following: str, language: str) -> bool:
    """Whether a stop between two words is a slip, and not part of an address or abbreviation."""
    if not _PLAIN_WORD.fullmatch(word) or not ends_sentence(word, following, language):
        return False
    return bool(_UNCASED_WORD.fullmatch(following)) or _starts_sentence(following, language)


def _is_abbreviation(word: str, following: str, language: str) -> bool:
    # sentencex is shown two words only: on whole texts it can panic or take quadratic time.
    if not word[-1:].isalpha() or not following:
        return False
    return len(sentencex.segment(language, f"{word}. {following.rstrip('.')}")) == 1


def _starts_sentence(word: str, language: str) -> bool:
    """A stop word has a capital only at the start of a sentence."""
    return word[:1].isupper() and not word[1:].isupper() and word.lower() in stop_list(language)
