"""Where sentences end. Each decision looks only a short way round, so time is linear."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby

import regex

from sentorder.text.abbreviations import Verdict, ends_sentence, starts_sentence, word_after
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
# Invisible characters, and a footnote's mark after a stop. No decision sees them.
_UNSEEN = regex.compile(
    r"""\p{Cf}+ | [\p{Sentence_Terminal}…] [\p{Pe}"'”’»]{0,3}? \K (?:
        [\[［][^\[\]［］]{1,24}[\]］](?::\s?\d[\d–-]*(?!\w))? | \s\[\d[\d,\s–-]{0,12}\](?!\s\p{Ll})
      | [⁰¹²³⁴-⁹]+(?:[,˒⁻–-][⁰¹²³⁴-⁹]+)* | [*†‡]+ | ※\d\d? | [(（]注?\d\d?[)）] | \p{Cf}
      | (?<=\b\p{Ll}{4,20}\.["”]?)\d{1,3}(?:[,–-]\d{1,3})*(?=\s\p{Lu}|$)
    )++""",
    regex.VERBOSE,
)
# A stop that lacks its space, and is no part of an address, a file's name or a program.
_SLIP = regex.compile(
    r"""(?<!(?:[@/\\_]|www\.)[!-~]{0,40}) (?<=(?:\w\w|[\d\p{Pe}%"”’])[^\w\s]{1,3})
    (?: ["“‘«]?(?!(?:Com|Net|Org)\b)(?:\p{Lu}\p{Ll}+|[AI](?=[ '’]\p{Ll}))\b(?![(@/_]|\.\w)
      | (?<=(?:[\p{Lo}\p{M}]{3}|है|था|थी|थे).)\p{Lo} )""",
    regex.VERBOSE,
)
_DATELINE = regex.compile(
    r"""(?<=(?<place>\p{Lu}\p{Lu})?,\s\p{Lu}[\w.]{1,6}) \s(?:\w{3,9}\.?\s\d[\d,\s]{1,9})?
    (?:\([^()]{1,30}\)\s?[-–—_:] | (?(place)[-–—_(]|(?!)))""",
    regex.VERBOSE,
)
_SEEN = regex.compile(r"[^\s\p{Cf}]")
_NO_START = regex.compile(r"\s{0,8}[,;:、，；：،]")
_LIST_NUMBER = regex.compile(r"\s{0,8}(?:\d{1,2}(?:\.\d{1,2}){0,3}|[IVX]{1,4})")
# What carries a sentence on after a quotation or a question. Before more hiragana, a particle's
# letter more often begins a word.
_CARRIES_ON = regex.compile(
    r"""\s?(?:
        と(?![っんら-ろ]|ても|ころ|にかく|も[かあに]|はいえ|うとう|つぜん|くに|きどき|なり)
      | (?:[はがのに]|[のに][はがも])(?!\p{Hiragana}) | など | って | を | のよう | につい
      | だと(?![すし]) | でした | です(?![がかの]) | 이?라(?:고|며|는|면서) | 하고\s
    )""",
    regex.VERBOSE,
)
# After a question, it may be a particle or the speaker's name.
_MAY_CARRY_ON = regex.compile(r"[とはがのに](?!いう)\p{Hiragana}|(?<=[?!][\"”’']+)\s\p{Lu}")
_SPEAKER = regex.compile(
    r"""\s(?!(?:(?:No|Some|Every)(?:body|one)?|The|(?:S?[Hh]e|They)\s\w+)\s)
        \p{Lu}[\w.'’-]{0,20}\s(?:(?:\p{Ll}{2,3}\s){0,2}\p{Lu}[\w.'’-]{0,20}\s){0,4}(?:\w+ly\s)?
        (?:said|told|wrote|(?<=[?!]\S{1,3}\s\S{1,20}\s)\w+ed(?=\.)|(?:say|tell|writ|ask|shout|cri|add
          |repli|answer|call|yell|scream|exclaim|demand|wonder|[ie]nquir|whisper|mutter|insist|jok
          |declar|respond|retort|quipp?|warn|recall|plead|tweet|post|continu|complain)(?:e?s|ed))
        (?:\.|,(?!\s["“`])|(?<=[?!]\S{1,3}\s[^?!]{1,120})(?:,|\s(?!(?:that|s?he|it|they)\b)))
      | \s?[\p{Han}\w·]{0,30}(?:[说說道问問喊答称稱]|表示|指出|强调|強調)(?:。|[，,](?=[“「]))""",
    regex.VERBOSE,
)


def split_sentences(text: str, language: str) -> tuple[str, ...]:
    """A blank line always ends a sentence, and a line break alone never does."""
    return tuple(sentence for sentence, _ in sentences_with_doubts(text, language))


def sentences_with_doubts(text: str, language: str) -> Iterator[tuple[str, list[int]]]:
    """Each sentence, with the places in it, or at its end, where the split was a guess."""
    language = base_language(language)
    for lines in _paragraphs(text):
        paragraph, start, doubts = _unwrapped(lines, language), 0, list[int]()
        for end, verdict in [*_verdicts(paragraph, language), (len(paragraph), Verdict(True))]:
            doubts += [] if verdict.sure else [end]
            if verdict.ends:
                sentence = paragraph[start:end].lstrip()
                yield sentence, [len(sentence) - (end - place) for place in doubts]
                start, doubts = end, []


def join_sentences(sentences: Iterable[str], language: str) -> str:
    return ("" if base_language(language) in _WITHOUT_SPACES else " ").join(sentences)


def _paragraphs(text: str) -> Iterator[list[str]]:
    lines = map(str.strip, text.replace("\u2029", "\n\n").splitlines())
    return (list(run) for blank, run in groupby(lines, lambda s: not _SEEN.search(s)) if not blank)


def _unwrapped(lines: list[str], language: str) -> str:
    parts = lines[:1]
    for line in lines[1:]:
        wide = [_IS_WIDE.match(edge) for edge in (parts[-1][-1], line[0])]
        tight = any(wide) if language in _WITHOUT_SPACES else all(wide)
        parts.append(line if tight else f" {line}")
    return "".join(parts)


def _verdicts(paragraph: str, language: str) -> Iterator[tuple[int, Verdict]]:
    """On each stop but the last, by where the cut would fall: after any unseen characters."""
    unseen = [found.span() for found in _UNSEEN.finditer(paragraph)]
    skipped = [0, *accumulate(end - start for start, end in unseen)]
    gaps = [start - count for (start, _), count in zip(unseen, skipped, strict=False)]
    text = (_UNSEEN.sub("", paragraph) if unseen else paragraph).rstrip()
    enclosed = enclosures(text)
    depths = _depths(enclosed, len(text))
    start = 0
    for ending in _ENDING.finditer(text):
        end = _end(ending, enclosed)
        if end == len(text) or depths[end] or _NO_START.match(text, end):
            continue
        if _LIST_NUMBER.fullmatch(text, start, ending.start()) and ending[0] in ".．":
            continue
        verdict = _ends(ending, end, start, enclosed.get(end), language)
        yield end + skipped[bisect(gaps, end)], verdict
        start = end if verdict.ends else start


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


def _ends(ending: regex.Match, end: int, start: int, opened: int | None, language: str) -> Verdict:
    text, stops = ending.string, ending["stops"]
    closed = bool(ending["closers"]) or end > ending.end()
    opens = starts_sentence(following := word_after(text, end), language)
    sure = opens or not ((closed or stops[-1] in "!?！？") and _MAY_CARRY_ON.match(text, end))
    if (closed or stops[-1] in "!?！？") and _CARRIES_ON.match(text, end):
        return Verdict(False, sure)
    if opened is not None and _quote_goes_on(text, start, opened, end, stops):
        return Verdict(False, sure)
    if _IS_WIDE.match(stops[-1]) or _IS_WIDE.match(text, max(0, ending.start() - 1)):
        return Verdict(_ends_wide(ending, closed), sure)
    before = text[max(start, ending.start() - 64) : ending.start()]
    # Some write with no capitals, and Georgian has none, though its letters count as lower case.
    plain = word_after(text, start)[:1].islower() or text[start : start + 200].islower()
    cased = not plain and following != following.title()
    slip = stops[-1] in ".!?…:;|" and not text[end].isspace()
    listed = text[end - 1] == ";" != stops and (following[:1].islower() or ", " in before[-8:])
    if slip and not _SLIP.match(text, end):
        return Verdict(False, sure=not (text[end].isupper() and before[-3:].islower()))
    if (listed and not opens) or _DATELINE.match(text, end):
        return Verdict(False)
    if stops == "." and (not closed or "." in before[-3:]):
        ends, sure = ends_sentence(before, text[end : end + 64], language, cased)
    elif stops[-1] == "…" or stops.count(".") > 1:
        ends = following[:1].isupper() and (closed or following != "I")
    else:
        ends = not (cased and following[:1].islower())
    return Verdict(ends, sure and (opens or not slip))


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
