"""The measures, intervals and tests, as far as they give a figure for this study."""

from collections.abc import Iterator

from sentorder.report.render.prose import Blank, Sentence, series
from sentorder.report.results import Results
from sentorder.report.sections.differences import measure_comparisons
from sentorder.report.works import BOOTSTRAP, BOTTOM_UP, HOLM, JACKKNIFE, OF_MEASURES
from sentorder.stats.bootstrap import RESAMPLES
from sentorder.stats.jackknife import Judged
from sentorder.wording import counted

_COMBINED: dict[str, Sentence] = {
    "any": ["we took them together: a pair, a run or a place counts if any has it", (BOTTOM_UP,)],
    "mean": ["we took the mean of the scores against each"],
    "best": ["we took the best of the scores against each"],
}


def analysis(results: Results) -> Iterator[Sentence]:
    verdicts, held_out = results.verdicts, results.selection.hold_out
    correlated = [name for name, r in verdicts.pearson.items() if isinstance(r, Judged)]
    scored = [name for name in results.measures if name in correlated or results.scores(name)]
    if scored:
        yield from _measures(results, scored)
    groups = len({results.groups[topic] for topic in results.topics})
    unit = "topics" if groups == len(results.topics) else "groups"
    if unit == "groups":
        yield [f"Topics that share articles were kept together, in {counted(groups, 'group')}."]
    summaries = results.held_out_summaries if held_out else results.method_summaries
    if any(s.estimates[name].low is not None for s in summaries for name in scored):
        kind = "The measures’ means have 95% expanded percentile bootstrap intervals"
        yield [kind, (BOOTSTRAP,), f"from {RESAMPLES:,} resamples of {unit}."]
    by_measure = any(
        c.differ() is not None for n in scored for c in measure_comparisons(results, n)
    )
    if by_measure:
        yield [f"We compared systems on each measure by paired t-tests over {unit}."]
    by_grade = any(c.differ(at_large=False) is not None for c in verdicts.differences)
    yield from _judged(results, unit, correlated=bool(correlated), tested=by_grade)
    if by_measure or by_grade:
        corrected = "Tests were two-sided at the 5% level, with Holm’s correction"
        equal = "where all differences were equal, we used a sign test"
        yield [corrected, (HOLM,), f"over the pairs of systems; {equal}."]


def _measures(results: Results, names: list[str]) -> Iterator[Sentence]:
    def phrase(name: str) -> Sentence:
        measure = results.measures[name]
        return OF_MEASURES.get(name) or [measure.label, Blank("definition and citation")]

    yield ["We scored orderings by", *series(map(phrase, names)), "."]
    several = any(
        len(orders) > 1 + results.selection.hold_out for orders in results.orders.values()
    )
    if any(results.measures[name].needs_references for name in names):
        if results.selection.hold_out:
            yield ["Each reference was held out in turn."]
        if several:
            yield ["Where a topic had several references,", *_COMBINED[results.combine], "."]


def _judged(results: Results, unit: str, *, correlated: bool, tested: bool) -> Iterator[Sentence]:
    verdicts, noun = results.verdicts, results.question.noun
    if correlated:
        yield [f"We set each measure against the orderings’ mean {noun}s by Pearson’s r."]
    if not (
        tested or any(m.estimate(at_large=False).low is not None for m in verdicts.means.values())
    ):
        return
    what = (
        f"Intervals for the systems’ mean {noun}s"
        + ", and tests of their paired differences," * tested
    )
    if verdicts.speaks_at_large and verdicts.judges > 1:
        both = f"{what} come from a jackknife over both {unit} and judges"
        yield [both, (JACKKNIFE,), ", which takes the judges as a sample too."]
    else:
        only = "and so hold only for those who judged, not for readers at large"
        yield [f"{what} come from a jackknife over {unit} alone, {only}."]
