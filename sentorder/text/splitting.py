"""Where sentences end. Each decision looks only a short way round, so time is linear."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby

import regex

from sentorder.text.abbreviations import ends_sentence, lacks_its_space
from sentorder.text.languages import CHINESE, base_language
from sentorder.text.quotes import enclosures

_WITHOUT_SPACES = CHINESE | {"ja"}
_WIDE = r"[\p{Han}\p{Hiragana}\p{Katakana}\u3001-\u303f\u30fb\u30fc\uff01-\uff65]"
_IS_WIDE = regex.compile(_WIDE)
# Greek asks with a semicolon; a colon and a bar are typed for the Armenian and Hindi stops.
_STOP = r"(?:[\p{Sentence_Terminal}…]|(?<=\p{Greek})[;\u037e]|(?<=\p{Armenian}):|(?<=\p{Deva} ?)\|)"
_CLOSER = r"""(?:[\p{Pe}”’»]|["'“‘«](?![\p{L}\p{N}])|\s[»”](?!\w)|\s(?:''|")(?=\s*$))"""
# Some archives put a semicolon where a paragraph ended.
_ENDING = regex.compile(
    rf"(?<stops>{_STOP}(?:{_STOP}|\s\.(?!\w))*+)(?<closers>{_CLOSER}*+)(?:;(?=\s))?"
)
_WORD_BEFORE = regex.compile(r"(?r)(?:[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|\.-?){0,30})?")
_WORD_AFTER = regex.compile(r"[^\p{L}\p{N}]{0,8}([\p{L}\p{M}\p{N}]{0,30}\.?)")
_NO_START = regex.compile(r"\s{0,8}[,;:、，；：،]")
_LIST_NUMBER = regex.compile(r"\s{0,8}(?:\d{1,2}(?:\.\d{1,2}){0,3}|[IVX]{1,4})")
# What carries a sentence on after a quotation or a question.
_CARRIES_ON = regex.compile(
    r"""\s?(?:
        と(?!ても|ころ|にかく|もかく|もあれ|はいえ|りあえず|うとう|つぜん|くに|きどき|なり)
      | など | って | を | の(?!ち) | が(?!ん) | は(?![いじっ])
      | に(?!もかかわらず|わか) | だと | でした | です
      | 이?라(?:고|며|는|면서) | 하고\s
    )""",
    regex.VERBOSE,
)
_SPEAKER = regex.compile(
    r"""\s(?:[\p{Lu}][\w.]{0,20}\s){1,3}(?:said|asked|shouted|cried|replied|added)[.,]
      | \s?[\p{Han}\w·]{0,30}(?:[说說道问問喊答称稱]|表示|指出|强调|強調)(?:。|[，,](?=[“「]))""",
    regex.VERBOSE,
)


def split_sentences(text: str, language: str) -> tuple[str, ...]:
    """A blank line always ends a sentence, and a line break alone never does."""
    language = base_language(language)
    return tuple(
        sentence
        for lines in _paragraphs(text)
        for sentence in _sentences(_unwrapped(lines, language), language)
    )


def join_sentences(sentences: Iterable[str], language: str) -> str:
    return ("" if base_language(language) in _WITHOUT_SPACES else " ").join(sentences)


def _paragraphs(text: str) -> Iterator[list[str]]:
    lines = map(str.strip, text.replace("\u2029", "\n\n").splitlines())
    return (list(run) for filled, run in groupby(lines, bool) if filled)


def _unwrapped(lines: list[str], language: str) -> str:
    parts = lines[:1]
    for line in lines[1:]:
        wide = [_IS_WIDE.match(edge) for edge in (parts[-1][-1], line[0])]
        tight = any(wide) if language in _WITHOUT_SPACES else all(wide)
        parts.append(line if tight else f" {line}")
    return "".join(parts)


def _sentences(text: str, language: str) -> Iterator[str]:
    enclosed = enclosures(text)
    depths = _depths(enclosed, len(text))
    cased = text != text.lower()
    start = 0
    for ending in _ENDING.finditer(text):
        end = _end(ending, enclosed)
        if depths[end] or _NO_START.match(text, end):
            continue
        if _LIST_NUMBER.fullmatch(text, start, ending.start()) and ending[0] in ".．":
            continue
        if _ends(ending, end, start, enclosed.get(end), language, cased):
            yield text[start:end].strip()
            start = end
    if rest := text[start:].strip():
        yield rest


def _depths(enclosed: dict[int, int], length: int) -> list[int]:
    """How many quotes or brackets a cut before each character would fall inside."""
    changes = [0] * (length + 1)
    for end, start in enclosed.items():
        changes[start + 1] += 1
        changes[end] -= 1
    return list(accumulate(changes))


def _end(ending: regex.Match, enclosed: dict[int, int]) -> int:
    """Past the marks whose shape does not show that they close, but whose partner does."""
    end: int = ending.end()
    for width in (1, 2, 3):
        rest = ending.string[end : ending.end() + width]
        if ending.end() + width in enclosed and not rest.strip(" \"'“‘«"):
            end = ending.end() + width
    return end


def _ends(
    ending: regex.Match, end: int, start: int, opened: int | None, language: str, cased: bool
) -> bool:
    text, stops = ending.string, ending["stops"]
    closed = bool(ending["closers"]) or end > ending.end()
    if (closed or stops[-1] in "!?！？") and _CARRIES_ON.match(text, end):
        return False
    if opened is not None and _quote_goes_on(text, start, opened, end, stops):
        return False
    if _IS_WIDE.match(stops[-1]) or _IS_WIDE.match(text, max(0, ending.start() - 1)):
        return _ends_wide(ending, closed)
    return _ends_spaced(ending, end, closed, language, cased)


def _ends_spaced(ending: regex.Match, end: int, closed: bool, language: str, cased: bool) -> bool:
    text, stops = ending.string, ending["stops"]
    word = _WORD_BEFORE.match(text, max(0, ending.start() - 32), ending.start())[0]
    following = _WORD_AFTER.match(text, end)[1]
    if stops[-1] in ".!?…:;|" and not text[end : end + 1].isspace():
        return text[end : end + 1].isalpha() and lacks_its_space(word, following, language)
    if text[end - 1] == ";" and stops != ";" and following[:1].islower():
        return False
    if stops == "." and (not closed or "." in word):
        return ends_sentence(word, following, language)
    if stops[-1] == "…" or stops.count(".") > 1:
        return bool(following[:1].isupper()) and (closed or following != "I")
    return not (cased and following[:1].islower())


def _quote_goes_on(text: str, start: int, opened: int, end: int, stops: str) -> bool:
    """Whether the sentence that began at `start` outlasts a quotation or a bracket."""
    if opened - start <= 8 and not text[start:opened].strip():
        return bool(_SPEAKER.match(text, end))
    lead = text[opened - 1]
    if text[opened] in "(（[《〈":  # an aside or a title
        return not text[end : end + 1].isspace() or stops != "."
    if not (_IS_WIDE.match(lead) and lead.isalpha()):
        return False
    # With no colon or comma before it, it is a part of the clause, and the clause goes on.
    return stops[-1] != "。" or text[end : end + 1] in {"「", "『"}


def _ends_wide(ending: regex.Match, closed: bool) -> bool:
    """Japanese and Chinese need no space after the stop, and an ellipsis is only a pause."""
    text, stops = ending.string, ending["stops"]
    if stops[-1] == "…" or stops.endswith(".."):
        return closed
    if stops in ".．":  # a decimal point, an initial or a file's name
        return not regex.match(r"[\d\p{Latin}]", text[ending.end() : ending.end() + 1])
    return True
