"""Each table and figure of results in the two papers, with the published figures beside ours."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from sentorder.experiment.published import BOLLEGALA, LI, Paper
from sentorder.experiment.replication import Replication
from sentorder.experiment.signature import span
from sentorder.report.render.blocks import Block
from sentorder.report.render.document import Report
from sentorder.report.replication import first_paper, graded, second_paper
from sentorder.report.replication.beside import Exhibit
from sentorder.report.results import Results
from sentorder.table import Cell, Table
from sentorder.topic import Corpus
from sentorder.wording import counted, joined

_NOT_COMPARABLE = (
    "The published figures are from the papers' own corpora, which each column names. A gap "
    "between theirs and ours can come from the data as well as from a method."
)
_NO_RESULTS = (
    "The papers' other tables and figures are diagrams and worked examples: in Bollegala et al., "
    "Table 4 and Figures 1 to 9, 11, 12, 14 and 18 to 21; in Li et al., Table 1 and Figures 1 "
    "and 2."
)
_RUN_ANEW = (
    "The methods were run anew on the study's topics. What rests on grades is about the orderings "
    "that its judges saw."
)


def _described(corpus: Corpus) -> str:
    topics = corpus.topics
    references = span(len(corpus.reference_orders(topic)) for topic in topics)
    return (
        f"{counted(len(topics), 'topic')} in {joined(sorted({t.language for t in topics}))}, of "
        f"{fmean(len(t.sentences) for t in topics):.1f} sentences on average, with {references} "
        f"reference{'s' * (references != '1')} each"
    )


def _contents(exhibits: Mapping[Paper, Sequence[Exhibit]]) -> Table:
    def row(paper: Paper, each: Exhibit) -> list[Cell]:
        reasons = "; ".join(each.table.reasons)
        ours = "missing" if not each.has_ours else "in part" if reasons else "given"
        return [f"{paper.authors}, {each.place}", each.table.title, ours, reasons]

    rows = [row(paper, each) for paper, own in exhibits.items() for each in own]
    columns = ["In the papers", "Result", "Ours", "Why not all"]
    return Table("contents", "Every result of the two papers", "", columns, rows, [_NO_RESULTS])


def _section(paper: Paper, exhibits: Sequence[Exhibit]) -> list[Block | str]:
    parts: list[Block | str] = [f"“{paper.title}”. Its corpus is {paper.corpus}: {paper.data}."]
    for each in exhibits:
        place = f"({paper.authors}, {each.place})"
        parts += [replace(b, title=f"{b.title} {place}") for b in (each.table, *each.more)]
    return parts


def replication_report(found: Replication, name: str, results: Results | None = None) -> Report:
    """`name` is that of the source, and `results` are its own if it is a study."""
    design, grades = found.design, graded.graded(results)
    exhibits = {
        BOLLEGALA: [
            first_paper.annotators(found),
            graded.shares(grades),
            graded.concordance(grades),
            first_paper.scores(found),
            first_paper.variance(found),
            first_paper.tukey(found),
            first_paper.runs(found),
            graded.correlations(grades),
            first_paper.ablation(found),
        ],
        LI: [
            second_paper.settings(found),
            second_paper.scores(found),
            second_paper.next_sentences(found),
            second_paper.openings(found),
            second_paper.first_given(found),
        ],
    }
    opening = [f"Ours are on {name}: {_described(design.corpus)}."]
    signature = f"{design.signature(found.outcomes)}|combine:{design.combine}"
    # A chart has no room for these, which the table beside it has.
    parts = [
        part for part in signature.split("|") if not part.startswith(("methods:", "analyzer:"))
    ]
    notice, caveats = design.notice, []
    if results:
        opening.append(_RUN_ANEW)
        parts += results.scoring_signature.split("|")
        signature += f" [graded: {results.signature}]"
        trained_on = design.train.mix("all").remarks("training reference") if design.train else []
        notice = " ".join(filter(None, [results.notice, *trained_on]))
        caveats = results.caveats
    return Report(
        "Replication of two papers on sentence ordering",
        {
            "Contents": [" ".join(opening), _contents(exhibits)],
            **{paper.authors: _section(paper, own) for paper, own in exhibits.items()},
        },
        signature,
        notice,
        [_NOT_COMPARABLE, *caveats],
        chart_signature="|".join(dict.fromkeys(parts)),
    )
