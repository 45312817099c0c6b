"""What the grades say, in a few plain sentences."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sentorder.report.blocks import Sheet, stated
from sentorder.report.verdicts import Comparison, Verdicts
from sentorder.stats.jackknife import Judged
from sentorder.stats.undefined import Undefined
from sentorder.wording import counted, joined

BRACKETS = "In brackets: 95% intervals, for readers at large unless it says otherwise."
_MOST_NAMES, _MOST_TIES, _ROOM = 4, 3, 210  # the last in characters


class Lead(NamedTuple):
    ahead: str
    behind: str
    by: Judged


def _few(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMES:
        names = [*names[: _MOST_NAMES - 1], f"{len(names) - _MOST_NAMES + 1} more"]
    return joined(names)


def _leads(found: Sequence[Comparison], upward: int, *, differ: bool, at_large: bool) -> list[Lead]:
    return [
        Lead(c.first, c.second, c.lead.times(upward))
        if c.lead.value * upward >= 0
        else Lead(c.second, c.first, c.lead.times(-upward))
        for c in found
        if isinstance(c.lead, Judged) and c.differ(at_large=at_large) is differ
    ]


def _whose(*, at_large: bool) -> str:
    return (
        "" if at_large else "With one judge, nothing can be said of other readers. For this one: "
    )


def better(verdicts: Verdicts) -> str:
    at_large, noun = verdicts.speaks_at_large, verdicts.system_noun
    tested = [c for c in verdicts.differences if c.differ(at_large=at_large) is not None]
    if len(verdicts.means) < 2:
        return f"This takes two {noun}s with {verdicts.scale.noun}s."
    if not tested:
        why = verdicts.differences[0].p_holm_these_judges
        return f"No pair can be tested, as {why.reason if isinstance(why, Undefined) else ''}."
    leads = _leads(tested, verdicts.scale.upward, differ=True, at_large=at_large)
    if not leads:
        best, mean = next(iter(verdicts.means.items()))
        return (
            f"{_whose(at_large=at_large)}No {noun} is shown to be better than another. The best "
            f"mean {verdicts.scale.noun} is {stated(mean, at_large=at_large)}, for {best}."
        )
    beats, alike = defaultdict(list), defaultdict(list)
    for lead in leads:
        beats[lead.ahead].append(lead)
    for system, own in beats.items():
        alike[tuple(lead.behind for lead in own)].append(system)
    told: list[str] = []
    for behind, ahead in alike.items():
        if sum(map(len, told)) > _ROOM:
            told.append(f"In all, {len(leads)} of {counted(len(tested), 'pair')} differ.")
            break
        own = [lead.by for system in ahead for lead in beats[system]]
        closest = stated(min(own, key=lambda by: by.value), at_large=at_large)
        told.append(
            f"{_few(ahead)} {'are' if ahead[1:] else 'is'} better than {_few(behind)}"
            f"{', the closest' * (len(own) > 1)} by {closest}."
        )
    return _whose(at_large=at_large) + " ".join(told)


def tied(verdicts: Verdicts) -> str:
    at_large = verdicts.speaks_at_large
    ties = _leads(verdicts.differences, verdicts.scale.upward, differ=False, at_large=at_large)
    tested = sum(c.differ(at_large=at_large) is not None for c in verdicts.differences)
    untested = len(verdicts.differences) - tested
    rest = f" {counted(untested, 'pair')} cannot be tested." * bool(untested and tested)
    if not ties:
        return f"Every tested pair differs.{rest}" if tested else ""
    allowing = f", allowing for {tested} comparisons" * (tested > 1)
    if len(ties) <= _MOST_TIES:
        each = (f"{t.ahead} and {t.behind}, {stated(t.by, at_large=at_large)} apart" for t in ties)
        return f"{'; '.join(each)}{allowing}.{rest}"
    own = [tie for tie in ties if tie.ahead == ties[0].ahead]
    widest = stated(max((tie.by for tie in own), key=lambda by: by.value), at_large=at_large)
    others = f" Nor can {counted(len(ties) - len(own), 'other pair')}." * (len(ties) > len(own))
    return (
        f"{own[0].ahead} cannot be told from {_few([tie.behind for tie in own])}"
        f"{', the furthest' * (len(own) > 1)} at {widest}{allowing}.{others}{rest}"
    )


def best_measure(verdicts: Verdicts) -> str:
    found = {name: r for name, r in verdicts.pearson.items() if isinstance(r, Judged)}
    if not found:
        why = next(iter(verdicts.pearson.values()))
        return f"Undefined, as {why.reason if isinstance(why, Undefined) else ''}."
    best = max(found, key=lambda name: found[name].value)
    at_large, labels = found[best].speaks_at_large, verdicts.measures
    low = found[best].estimate(at_large=at_large).low
    r = f"r = {stated(found[best], at_large=at_large)}"
    follows = f"the {verdicts.scale.noun}s"
    told = [
        f"{labels[best]} follows {follows}{' most closely' * (len(found) > 1)}, at {r}."
        if low is not None and low > 0
        else f"No measure is shown to follow {follows}; the highest is {labels[best]}, at {r}."
    ]
    own = [c for c in verdicts.measure_leads if c.first == best]
    for differ, verb in ((True, "is ahead of"), (False, "cannot be told from")):
        leads = _leads(own, 1, differ=differ, at_large=at_large)
        if leads := [lead for lead in leads if lead.ahead == best or not differ]:
            closest = stated(
                min((lead.by for lead in leads), key=lambda by: by.value), at_large=at_large
            )
            others = [labels[lead.behind if lead.ahead == best else lead.ahead] for lead in leads]
            told.append(f"It {verb} {_few(others)} ({'closest ' * (len(leads) > 1)}gap {closest}).")
    return _whose(at_large=at_large) + " ".join(told)


def agreement(verdicts: Verdicts) -> str:
    if isinstance(alpha := verdicts.alpha, Undefined):
        return f"Undefined, as {alpha.reason}."
    at_large = alpha.speaks_at_large
    told = (
        f"{'Readers like these' if at_large else 'These'} {counted(verdicts.judges, 'judge')} agree at α = "
        f"{stated(alpha, at_large=at_large)}, where 1 is full agreement and 0 is chance."
    )
    if isinstance(alpha.at_large, Undefined):
        return f"{told} {alpha.at_large.reason.capitalize()}."
    theirs = alpha.estimate(at_large=False)
    return (
        told
        if theirs.low is None
        else f"{told} For these judges alone it is {stated(alpha, at_large=False)}."
    )


def answers(verdicts: Verdicts) -> dict[str, str]:
    """By what each is about; none if there is no grade."""
    if not verdicts.judges:
        return {}
    found = {
        "Better": better(verdicts),
        "Tied": tied(verdicts),
        "Best measure": best_measure(verdicts) if verdicts.measures else "",
        "Agreement": agreement(verdicts),
    }
    return {question: text for question, text in found.items() if text}


def answer_sheet(verdicts: Verdicts, why_none: str = "") -> Sheet:
    rows = list(answers(verdicts).items())
    return Sheet("answer", "In short", BRACKETS if rows else why_none, ["", "Answer"], rows)
