"""Which stretches of a paragraph stand in quotes or brackets."""

from collections import defaultdict

import regex

# A longer stretch is a speech of many sentences, or two marks that never belonged together.
_LONGEST = 400
_OPENERS, _CLOSERS = "(（[［「｢『【〔《〈〝", ")）]］」｣』】〕》〉〟"
_SINGLE = "'`‘’‚"
# A mark closes any of its kind, whatever the width. The rest are double quotes.
_KINDS = dict(zip(_OPENERS + _CLOSERS + _SINGLE, "(([[「「『【〔《〈〝" * 2 + "'" * 5, strict=True))
_MARK = regex.compile(r"""``|''|["“”„«»'`‘’‚()（）\[\]［］「」｢｣『』【】〔〕《》〈〉〝〟]""")
_AT_START = regex.compile(r"(?<![^\s(\[])")
_AT_END = regex.compile(r"(?![^\s,.;:!?)\]])")
_CASED_OR_DIGIT = regex.compile(r"[\p{Cased}\d]")


def enclosures(text: str) -> dict[int, int]:
    """Where each closed stretch starts, by where it ends. A mark with no partner is ignored."""
    waiting: dict[str, list[int]] = defaultdict(list)
    found = {}
    for mark in _MARK.finditer(text):
        starts = waiting[_KINDS.get(mark[0], '"')]
        near = bool(starts) and mark.end() - starts[-1] <= _LONGEST
        if (opens := _opens(mark, near)) is None:
            continue
        if opens:
            starts.append(mark.start())
        elif starts:
            start = starts.pop()
            # After a letter it may be a plural's apostrophe, which must not join sentences.
            if near and not (mark[0] in _SINGLE and text[mark.start() - 1].isalpha()):
                found[mark.end()] = start
    return found


def _opens(mark: regex.Match, one_is_open: bool) -> bool | None:
    """Spacing decides before shape, as “ closes in German and » opens. None for an apostrophe."""
    text, shape = mark.string, mark[0]
    if shape in _OPENERS or shape in _CLOSERS:
        return shape in _OPENERS
    if shape in _SINGLE and _CASED_OR_DIGIT.match(text, mark.end()):
        starts_word = _AT_START.match(text, mark.start()) and not text[mark.end()].isdigit()
        return True if starts_word else None
    at_start, at_end = _AT_START.match(text, mark.start()), _AT_END.match(text, mark.end())
    if bool(at_start) != bool(at_end):
        return bool(at_start)
    return not one_is_open if shape in "\"'" else shape in {"``", "`", "“", "„", "«", "‘", "‚"}
