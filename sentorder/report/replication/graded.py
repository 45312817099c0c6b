"""The results of Bollegala et al. that rest on grades, which only a study has."""

from dataclasses import replace

from sentorder.experiment import published
from sentorder.experiment.published import BOLLEGALA
from sentorder.grades import GRADES
from sentorder.measures import PAPERS
from sentorder.orderers import HUMAN
from sentorder.report.render.blocks import interval_notes
from sentorder.report.replication.beside import Exhibit, beside, numbers
from sentorder.report.results import Results
from sentorder.report.sections import grades, plots
from sentorder.stats.agreement import kendall_w
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, Number, Share, Table, cell
from sentorder.wording import counted, joined

_SHARES = {
    "Perfect": ["perfect"],
    "Acceptable": ["acceptable"],
    "Perfect or acceptable": ["perfect", "acceptable"],
}


def graded(results: Results | None) -> Results | Undefined:
    if results is None:
        return Undefined("a file of topics has no grades; it takes a study")
    return results if results.verdicts.judges else results.verdicts.no_grade


def _signed(table: Table, results: Results | Undefined) -> Table:
    return table if isinstance(results, Undefined) else replace(table, signature=results.signature)


def _shares(results: Results | Undefined, system: str) -> dict[str, Cell]:
    def lacking(why: Undefined) -> dict[str, Cell]:
        return {"Grades": 0, **dict.fromkeys(_SHARES, why)}

    if isinstance(results, Undefined):
        return lacking(results)
    credits, words = results.verdicts.credits, results.verdicts.scale.words
    if not len(given := credits["score"][credits["system"] == system].map(words)):
        return lacking(Undefined(f"{system} has no grade"))
    if set(words.values()) != set(GRADES):
        return lacking(Undefined("the scale is not the paper's")) | {"Grades": len(given)}
    shares = {name: Share(float(given.isin(counting).mean())) for name, counting in _SHARES.items()}
    return {"Grades": len(given), **shares}


def shares(results: Results | Undefined) -> Exhibit:
    ours = {system: _shares(results, system) for system in (*published.FIRST_SCORES, HUMAN)}
    theirs = numbers(published.GRADE_SHARES, Share)
    table = beside("bollegala_figure_10", "Grades by method", BOLLEGALA, ours, theirs, "Method")
    finding = (
        "The paper has 90 grades a method. Its text states these shares; it gives the rest only "
        "as a picture, from which no value is read."
    )
    blocks = [] if isinstance(results, Undefined) else grades.blocks(results)
    chart = [block for block in blocks if block.name == "grades"]
    return Exhibit("Figure 10", _signed(replace(table, finding=finding), results), chart)


def concordance(results: Results | Undefined) -> Exhibit:
    w = results if isinstance(results, Undefined) else kendall_w(results.verdicts.sample)
    ours = {"Kendall’s W": {"Value": w if isinstance(w, Undefined) else cell(w.w)}}
    theirs = {"Kendall’s W": {"Value": Number(published.JUDGES_W)}}
    title = "Agreement between judges"
    table = beside("bollegala_w", title, BOLLEGALA, ours, theirs, "Statistic")
    finding = "The paper has three judges, though its sentence on W speaks of two."
    if not isinstance(results, Undefined):
        judges, texts = results.verdicts.judges, len(results.verdicts.texts)
        finding += f" Ours is over {counted(judges, 'judge')} and {counted(texts, 'ordering')}."
    table = replace(table, finding=finding, notes=["Ours is corrected for ties."])
    return Exhibit("section 4.3", _signed(table, results))


def correlations(results: Results | Undefined) -> Exhibit:
    def r(measure: str) -> Cell:
        if isinstance(results, Undefined):
            return results
        return cell(results.verdicts.pearson.get(measure, Undefined("no topic has a reference")))

    ours = {PAPERS[name].label: {"Pearson’s r": r(name)} for name in published.CORRELATIONS}
    stated = {PAPERS[name].label: {"Pearson’s r": r} for name, r in published.CORRELATIONS.items()}
    title = "Measures against the mean grade"
    theirs = numbers(stated, digits=4)
    table = beside("bollegala_figures_15_to_17", title, BOLLEGALA, ours, theirs, "Measure")
    finding = (
        "The paper's is over 90 orderings by random, chronological and agglomerative, and it "
        "gives the points only as pictures."
    )
    if isinstance(results, Undefined):
        return Exhibit("Figures 15 to 17", replace(table, finding=finding))
    verdicts = results.verdicts
    finding += (
        f" Ours is over every graded ordering that has a score; the judges graded "
        f"{joined(list(verdicts.means)) or 'no method'}. The mix of systems bears on r."
    )
    notes = [*interval_notes(verdicts.pearson.values()), *plots.plot_notes(results)]
    scatters = [each for each in plots.scatters(results) if each.measure in published.CORRELATIONS]
    table = _signed(replace(table, finding=finding, notes=notes), results)
    return Exhibit("Figures 15 to 17", table, plots.plot_blocks(scatters, {}))
