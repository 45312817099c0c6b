"""The results of Bollegala et al. that need no judge."""

from dataclasses import replace

from sentorder.experiment import published
from sentorder.experiment.published import BOLLEGALA, Figures
from sentorder.experiment.replication import FULL, WITHOUT, Replication
from sentorder.experiment.scores import floor_notes
from sentorder.experiment.tables import LONGEST_RUN_SHOWN, measures_table, runs_table
from sentorder.measures import PAPERS
from sentorder.report.charts.comparison import curves_chart
from sentorder.report.charts.style import system_colours
from sentorder.report.render.blocks import Figure
from sentorder.report.replication.beside import (
    ONLY_A_PICTURE,
    Cells,
    Exhibit,
    beside,
    method_cells,
    numbers,
    signed,
)
from sentorder.report.sections.agreement import annotators_table, consensus
from sentorder.stats.bootstrap import Estimate
from sentorder.stats.jackknife import LEVEL
from sentorder.stats.significance import anova, tukey_hsd
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, PValue, cell
from sentorder.wording import counted

METHODS = list(published.FIRST_SCORES)
LABELS = {name: PAPERS[name].label for name in published.MEASURES}
_NO_VERDICT = (
    "For comparison with the paper only: it takes every score as independent, which those of one "
    "topic or group are not."
)


def _labelled(figures: Figures) -> Figures:
    return {name: {LABELS[m]: value for m, value in row.items()} for name, row in figures.items()}


def annotators(found: Replication) -> Exhibit:
    corpus = found.design.corpus
    agreed = consensus([corpus.reference_orders(topic) for topic in corpus.topics])
    theirs = numbers({LABELS[name]: row for name, row in published.ANNOTATORS.items()})
    own = annotators_table(agreed)
    rows = {row[0]: dict(zip(own.columns, row, strict=True)) for row in own.rows}
    ours: Cells = {
        name: {c: agreed if isinstance(agreed, Undefined) else rows[name][c] for c in columns}
        for name, columns in theirs.items()
    }
    title = "Agreement between references"
    table = beside("bollegala_table_1", title, BOLLEGALA, ours, theirs, "Measure")
    finding = (
        f"{own.finding * bool(own.rows)} In the paper, {published.IDENTICAL_PAIRS} of "
        f"{published.PAIRS} pairs are identical."
    )
    return Exhibit("Table 1", replace(table, finding=finding.strip(), notes=own.notes))


def scores(found: Replication) -> Exhibit:
    own = measures_table(found.summaries(METHODS), found.design.combine)
    ours = method_cells(found, METHODS, own.means, list(LABELS.values()))
    theirs = numbers(_labelled(published.FIRST_SCORES))
    title = "Methods against the references"
    table = beside("bollegala_table_2", title, BOLLEGALA, ours, theirs, "Method")
    finding = "These measures rise with the number of references, of which the paper has two."
    return Exhibit("Table 2", signed(found, replace(table, finding=finding), METHODS, own.notes))


def _samples(found: Replication, measure: str) -> dict[str, list[float]] | Undefined:
    """Each method's scores, on the topics that all six have."""
    if why := next(filter(None, map(found.why_unscored, METHODS)), None):
        return why
    own = {
        summary.system: {score.topic: score.values[measure] for score in summary.scores}
        for summary in found.summaries(METHODS)
    }
    shared = [topic for topic in own[FULL] if all(topic in each for each in own.values())]
    if len(shared) < 2:
        return Undefined(f"the six methods share {counted(len(shared), 'topic')}; it takes two")
    return {name: [each[topic] for topic in shared] for name, each in own.items()}


def variance(found: Replication) -> Exhibit:
    def row(measure: str) -> dict[str, Cell]:
        samples = _samples(found, measure)
        fit = samples if isinstance(samples, Undefined) else anova(list(samples.values()))
        if isinstance(fit, Undefined):
            return {"F": fit, "df": fit, "p": fit}
        return {"F": cell(fit.f, 2), "df": "{}, {}".format(*fit.freedom), "p": PValue(fit.p)}

    ours = {label: row(name) for name, label in LABELS.items()}
    theirs = {label: {"p": f"<{published.ANOVA_P_BELOW}"} for label in ours}
    title = "Analysis of variance between the six methods"
    table = beside("bollegala_anova", title, BOLLEGALA, ours, theirs, "Measure")
    table = replace(table, finding=_NO_VERDICT, notes=["On the topics that all six have."])
    return Exhibit("section 4.6", found.signed(table, METHODS))


def _lead(test: tuple[Estimate, float] | Undefined) -> dict[str, Cell]:
    if isinstance(test, Undefined):
        return {"Lead": test, "p": test, "Verdict": test}
    lead, p = test
    verdict = "not told apart" if p >= LEVEL else "ahead" if (lead.mean or 0) > 0 else "behind"
    return {"Lead": cell(lead), "p": PValue(p), "Verdict": verdict}


def tukey(found: Replication) -> Exhibit:
    others = [name for name in METHODS if name != FULL]
    ours: dict[str, dict[str, Cell]] = {}
    for measure, label in LABELS.items():
        own = _samples(found, measure)
        # The first pairs are those of the first sample with each other one.
        tests = own if isinstance(own, Undefined) else tukey_hsd([own[m] for m in (FULL, *others)])
        for n, other in enumerate(others):
            ours[f"{other}: {label}"] = _lead(tests if isinstance(tests, Undefined) else tests[n])
    theirs = {row: {"Verdict": "ahead"} for row in ours}
    title = f"Tukey’s HSD: {FULL} less each other method"
    table = beside("bollegala_tukey", title, BOLLEGALA, ours, theirs, "Against")
    note = (
        "On the topics that all six have, with simultaneous 95% intervals. The paper gives one "
        "verdict for the whole test, and no number."
    )
    table = replace(table, finding=_NO_VERDICT, notes=[note])
    return Exhibit("section 4.6", found.signed(table, METHODS))


def runs(found: Replication) -> Exhibit:
    own = runs_table(found.summaries(METHODS), found.design.combine)
    columns = [f"P{n}" for n in range(2, LONGEST_RUN_SHOWN + 1)]
    ours = method_cells(found, METHODS, own.means, columns)
    table = beside("bollegala_figure_13", own.title, BOLLEGALA, ours, {}, "Method")
    finding = (
        f"{ONLY_A_PICTURE} Its text says that on {BOLLEGALA.corpus}, {FULL} is highest at every "
        "length, and chronological second."
    )
    table = signed(found, replace(table, finding=finding), METHODS, own.notes)
    if not own.rows:
        return Exhibit("Figure 13", table)
    colours = system_colours(list(own.means))
    chart = curves_chart(own.means, colours, "Sentences in the run", "Precision")
    shows = "Ours, with 95% intervals."
    curves = Figure(table.name, table.title, shows, chart.properties(width=760))
    return Exhibit("Figure 13", table, [curves])


def ablation(found: Replication) -> Exhibit:
    methods = list(WITHOUT.values())
    ours: dict[str, dict[str, Cell]] = {}
    theirs: dict[str, dict[str, float]] = {}
    for measure, label in LABELS.items():
        means = {
            s.system: {"Score": s.estimates[measure], "Change": found.change(s, measure)}
            for s in found.summaries(methods)
        }
        cells = method_cells(found, methods, means, ["Score", "Change"])
        for criterion, stated in published.WITHOUT_CRITERION.items():
            row, full = f"{criterion}: {label}", published.FIRST_SCORES[FULL][measure]
            ours[row] = dict(cells[WITHOUT[criterion]])
            theirs[row] = {"Score": stated[measure], "Change": round(stated[measure] - full, 3)}
    title = f"{FULL} with a criterion left out"
    table = beside("bollegala_table_3", title, BOLLEGALA, ours, numbers(theirs), "Left out")
    table = replace(table, finding="The change is from the model with all four criteria.")
    return Exhibit("Table 3", signed(found, table, [FULL, *methods], floor_notes(PAPERS)))
