"""Where do readers lose the thread?"""

from sentorder.report.charts.shares import shares_chart
from sentorder.report.gaps import IN_NONE, IN_SOME, Contrast, Gaps
from sentorder.report.render.blocks import Block, Figure, interval_notes, these_judges_cell
from sentorder.report.verdicts import p_of
from sentorder.stats.jackknife import ONE_JUDGE, Judged
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, PValue, Share, Table, cell
from sentorder.wording import counted

_AXIS = "Share of joins marked"


def who_counts(gaps: Gaps) -> str:
    given, kept = gaps.results.grades, gaps.grades
    said = (
        f"Counted: {counted(len(kept), 'grade')} with {counted(int(kept['marks'].sum()), 'mark')}, "
        f"by {counted(kept['judge'].nunique(), 'judge')} who marked a gap anywhere in the study."
    )
    given = given.drop(kept.index)
    if silent := given["judge"][given["in_app"]].nunique():
        said += f" Marking is optional, so {counted(silent, 'judge')} who never did "
        said += f"{'is' if silent == 1 else 'are'} left out."
    if imported := int((~given["in_app"]).sum()):
        said += f" Left out for holding no marks: {counted(imported, 'imported grade')}."
    return said


def verdict(found: Contrast) -> str:
    lead, at_large = found.lead, found.lead.speaks_at_large
    shares = " against ".join(str(Share(share.value)) for share in found.shares.values())
    where = "where no reference has the pair of neighbours than where one has"
    if isinstance(p := p_of(lead, at_large=at_large), Undefined):
        return (
            f"The judges marked {Share(found.shares[IN_NONE].value)} of the joins that no "
            f"reference has and {Share(found.shares[IN_SOME].value)} of the others, but there is "
            f"no test, as {p.reason}."
        )
    chance = f"p = {PValue(p)}".replace("= <", "< ").replace(" ", "\N{NO-BREAK SPACE}")
    figures = f"({shares}, {chance})"
    who = "readers" if at_large else "these judges"
    limit = "" if at_large else f"; {ONE_JUDGE.reason}"
    if not lead.is_shown:
        return f"It is not shown that {who} mark a gap more or less often {where} {figures}{limit}."
    often = "more" if lead.value > 0 else "less"
    return f"{who.capitalize()} mark a gap {often} often {where} {figures}{limit}."


def _shares(found: Judged) -> list[Cell]:
    return [cell(found), these_judges_cell(found)]


def reference_blocks(gaps: Gaps) -> list[Block]:
    name, title = "gaps_by_reference", "Is the thread lost where no reference has the pair?"
    if isinstance(found := gaps.contrast, Undefined):
        return [Figure(name, title, f"Undefined, as {found.reason}.", None)]
    lead = found.lead
    ps = [cell(p_of(lead, at_large=at_large), kind=PValue) for at_large in (True, False)]
    rows: list[list[Cell]] = [
        *([kind, found.joins[kind], *_shares(s), "", ""] for kind, s in found.shares.items()),
        ["Difference", sum(found.joins.values()), *_shares(lead), *ps],
    ]
    notes = [
        who_counts(gaps),
        f"Paired within the {counted(found.orderings, 'ordering')}, on "
        f"{counted(lead.count, 'topic')}, with joins of both kinds. Each topic weighs the same.",
        "A reference has a pair if the second sentence directly follows the first there, which is "
        "what average continuity rewards. An annotator's own ordering is set against the other "
        "references only, unless a method made it too.",
        *interval_notes([*found.shares.values(), lead]),
    ]
    columns = ["Kind of join", "Joins", "Share marked", "These judges", "p", "p, these judges"]
    chart = shares_chart({kind: share.estimate() for kind, share in found.shares.items()}, _AXIS)
    table = Table(name, "Gaps by kind of join", "", columns, rows, notes)
    return [Figure(name, title, verdict(found), chart), table]


def method_blocks(gaps: Gaps) -> list[Block]:
    name, title = "gaps_by_method", "How often is the thread lost in each method’s orderings?"
    if not (shares := gaps.by_method):
        return [Figure(name, title, "None of these grades counts for a method.", None)]
    sums = gaps.credits.assign(grades=1).groupby("system")[["grades", "joins", "marks"]].sum()
    rows: list[list[Cell]] = [
        [system, share.count, *sums.loc[system].tolist(), *_shares(share)]
        for system, share in shares.items()
    ]
    columns = ["Method", "Topics", "Grades", "Joins read", "Marks", "Share marked", "These judges"]
    notes = [
        who_counts(gaps),
        "Each topic weighs the same, so a share need not be the marks over the joins read.",
        *interval_notes(shares.values()),
    ]
    finding = (
        "A join is the place between two sentences. Lines are 95% intervals for readers at large."
    )
    chart = shares_chart({system: share.estimate() for system, share in shares.items()}, _AXIS)
    return [
        Figure(name, title, finding, chart),
        Table(name, "Gaps by method", "", columns, rows, notes),
    ]


def blocks(gaps: Gaps) -> list[Block]:
    """None for a study without marks."""
    return [] if gaps.grades.empty else [*reference_blocks(gaps), *method_blocks(gaps)]
