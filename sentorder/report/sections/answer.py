"""What the grades say, in a few plain sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from sentorder.grouping import grouped
from sentorder.report.render.blocks import stated
from sentorder.report.verdicts import Comparison, Verdicts
from sentorder.stats.jackknife import Judged
from sentorder.stats.undefined import Undefined
from sentorder.table import Table, figure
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


def _closest(leads: Sequence[Lead], *, at_large: bool) -> str:
    return stated(min((lead.by for lead in leads), key=lambda by: by.value), at_large=at_large)


def _whose(verdicts: Verdicts, *, at_large: bool) -> str:
    if at_large:
        return ""
    if verdicts.judges == 1:
        return "With one judge, nothing can be said of other readers. For this one: "
    return "Too much rests on one judge to say anything of other readers. For these judges: "


def better(verdicts: Verdicts) -> str:
    at_large, noun = verdicts.speaks_at_large, verdicts.system_noun
    tested = [c for c in verdicts.differences if c.differ(at_large=at_large) is not None]
    if len(verdicts.means) < 2:
        return f"This takes two {noun}s with {verdicts.scale.noun}s."
    if not tested:
        why = verdicts.differences[0].p_holm_these_judges
        return f"No pair can be tested, as {why.reason if isinstance(why, Undefined) else ''}."
    leads = _leads(tested, verdicts.scale.upward, differ=True, at_large=at_large)
    among = _among_methods(verdicts, leads)
    told = _who_beats_whom(among, at_large=at_large)
    if not told:
        best = next((s for s in verdicts.means if s not in verdicts.yardsticks), None)
        none = "References aside, no" if leads else "No"
        told = [f"{none} {noun} is shown to be better than another."]
        if best is not None:
            mean = stated(verdicts.means[best], at_large=at_large)
            topics, most = verdicts.means[best].count, len(verdicts.sample.group)
            part = f" on {topics} of {most} topics" * (topics < most)
            told.append(f"The best mean {verdicts.scale.noun} is {mean}, for {best}{part}.")
        if theirs := sum(bool(c.differ(at_large=False)) for c in tested) * (not leads):
            told.append(
                f"For these judges alone, {theirs} of {counted(len(tested), 'pair')} differ."
            )
    against = [lead for lead in leads if lead not in among]
    return _whose(verdicts, at_large=at_large) + " ".join(
        [*told, *_who_beats_whom(against, at_large=at_large)]
    )


def _among_methods(verdicts: Verdicts, leads: Sequence[Lead]) -> list[Lead]:
    return [lead for lead in leads if not {lead.ahead, lead.behind} & set(verdicts.yardsticks)]


def _who_beats_whom(leads: Sequence[Lead], *, at_large: bool) -> list[str]:
    """A sentence for those that beat the same ones, best first, as far as there is room."""
    beats = grouped((lead.ahead, lead) for lead in leads)
    alike = grouped((tuple(lead.behind for lead in own), system) for system, own in beats.items())
    told: list[str] = []
    for behind, ahead in alike.items():
        if sum(map(len, told)) > _ROOM:
            return [*told, f"In all, {counted(len(leads), 'pair')} differ."]
        margins = [lead for system in ahead for lead in beats[system]]
        told.append(
            f"{_few(ahead)} {'are' if ahead[1:] else 'is'} better than {_few(behind)}"
            f"{', the closest' * (len(margins) > 1)} by {_closest(margins, at_large=at_large)}."
        )
    return told


def tied(verdicts: Verdicts) -> str:
    at_large = verdicts.speaks_at_large
    ties = _leads(verdicts.differences, verdicts.scale.upward, differ=False, at_large=at_large)
    tested = sum(c.differ(at_large=at_large) is not None for c in verdicts.differences)
    untested = len(verdicts.differences) - tested
    rest = f" {counted(untested, 'pair')} cannot be tested." * bool(untested and tested)
    if not ties:
        return f"None: every tested pair differs.{rest}" if tested else ""
    first, *others = _among_methods(verdicts, ties) or ties
    quoted = ties if len(ties) <= _MOST_TIES else [first]
    allowing = ""
    if any((tie.by.estimate(at_large=at_large).low or 0) > 0 for tie in quoted):
        allowing = f" An interval is for its pair alone, but a verdict allows for all {tested}."
    if len(ties) <= _MOST_TIES:
        each = (
            f"{t.ahead} cannot be told from {t.behind}, at a gap of "
            f"{stated(t.by, at_large=at_large)}."
            for t in ties
        )
        return f"{' '.join(each)}{allowing}{rest}"
    behind = [tie.behind for tie in others if tie.ahead == first.ahead]
    return (
        f"{first.ahead} cannot be told from {first.behind}, at a gap of "
        f"{stated(first.by, at_large=at_large)}{f', nor from {_few(behind)}' * bool(behind)}. "
        f"{len(ties)} of {tested} pairs are tied.{allowing}{rest}"
    )


def best_measure(verdicts: Verdicts) -> str:
    best = verdicts.strongest(verdicts.pearson) or next(iter(verdicts.measures))
    if isinstance(found := verdicts.pearson[best], Undefined):
        return f"Undefined, as {found.reason}."
    at_large, labels = found.speaks_at_large, verdicts.labels
    r = f"r = {stated(found, at_large=at_large)}"
    if found.count < (most := max(each.count for each in verdicts.ranked_measures.values())):
        r += f" on {found.count:,} of {counted(most, verdicts.text_noun)}"
    follows = f"the {verdicts.scale.noun}s"
    how = " most closely" * bool(verdicts.measure_leads) + ", inversely" * (found.value < 0)
    end = "highest" if verdicts.direction(best) > 0 else "nearest"
    told = [
        f"{labels[best]} follows {follows}{how}, at {r}."
        if found.is_shown and found.value * verdicts.direction(best) > 0
        else f"No measure is shown to follow {follows}; the {end} is {labels[best]}, at {r}."
    ]
    own = [c for c in verdicts.measure_leads if c.first == best]
    for differ, verb in ((True, "is ahead of"), (False, "cannot be told from")):
        leads = _leads(own, 1, differ=differ, at_large=at_large)
        if leads := [lead for lead in leads if lead.ahead == best or not differ]:
            closest = _closest(leads, at_large=at_large)
            others = [labels[lead.behind if lead.ahead == best else lead.ahead] for lead in leads]
            told.append(f"It {verb} {_few(others)} ({'closest ' * (len(leads) > 1)}gap {closest}).")
    if verdicts.judges == 2 and at_large and not found.is_shown:  # one degree of freedom
        told.append(
            "Two judges say little of other readers, so add a third; "
            f"for these two alone, r = {stated(found, at_large=False)}."
        )
    if isinstance(verdicts.ceiling, Judged):
        told.append(f"The judges’ agreement allows about {figure(verdicts.ceiling.value, 2)}.")
    return _whose(verdicts, at_large=at_large) + " ".join(told) + fragility(verdicts)


def fragility(verdicts: Verdicts) -> str:
    """A warning if another measure leads once the references are left out."""
    best, without = verdicts.strongest(verdicts.pearson), verdicts.best_without_references
    if without is None or without == best:
        return ""
    references = verdicts.texts[verdicts.texts["is_reference"]].dropna(subset=best)
    return (
        f" That rests on the {counted(len(references), 'ordering')} equal to a reference: "
        f"without them, {verdicts.labels[without]} is highest."
    )


def agreement(verdicts: Verdicts) -> str:
    if isinstance(alpha := verdicts.alpha, Undefined):
        return f"Undefined, as {alpha.reason}."
    judges, theirs = counted(verdicts.judges, "judge"), stated(alpha, at_large=False)
    scale = "where 1 is full agreement and 0 is chance"
    if isinstance(alpha.at_large, Undefined):
        why = f"For readers at large there is no interval, as {alpha.at_large.reason}."
        return f"These {judges} agree at α = {theirs}, {scale}. {why}"
    return f"Judges agree at α = {stated(alpha)}, {scale}. For these {judges} alone: {theirs}."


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


def answer_table(verdicts: Verdicts) -> Table:
    why_none = f"{verdicts.no_grade.reason.capitalize()}."
    rows = list(answers(verdicts).items())
    return Table("answer", "In short", BRACKETS if rows else why_none, ["", "Answer"], rows)
