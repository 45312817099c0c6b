"""The report: one HTML file that opens offline, and its tables and charts as files."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from sentorder.report.blocks import Block, Figure, Sheet
from sentorder.report.html import Html, tag
from sentorder.report.latex import all_tables_latex, sheet_latex
from sentorder.report.pictures import chart_svg, picture_files
from sentorder.report.results import Results
from sentorder.report.sections import (
    agreement,
    correlations,
    datasheet,
    differences,
    disputes,
    methods,
    planning,
    plots,
)
from sentorder.report.selection import Selection
from sentorder.report.tables import sheet_frame, sheet_html, spreadsheet_file
from sentorder.study.pseudonyms import under_pseudonyms
from sentorder.study.snapshot import Snapshot
from sentorder.wording import counted

OPENING = '<!doctype html><html lang="en"><meta name="generator" content="sentorder">'
_PLOTS, _DATASHEET = "Measures against grades", "Datasheet"
_SECTIONS: dict[str, Callable[[Results], list[Block]]] = {
    _PLOTS: plots.blocks,
    "Correlations": correlations.blocks,
    "Methods": methods.blocks,
    "Differences between methods": differences.blocks,
    "Agreement": agreement.blocks,
    "Disputed orderings": disputes.blocks,
    "Planning": planning.blocks,
    "Further tables": methods.experiment_blocks,
    _DATASHEET: datasheet.blocks,
}
_HEADLINES = (
    "correlations", "measure_tests", "grades", "methods", "ceiling", "annotator_agreement",
    "judge_agreement",
)  # fmt: skip
_MOST_ROWS_UNFOLDED = 30
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


class Report:
    """People appear in it under pseudonyms."""

    def __init__(self, study: Snapshot, selection: Selection | None = None) -> None:
        self.results = Results(under_pseudonyms(study), selection)
        self._notice = study.corpus.notice
        made = {title: make(self.results) for title, make in _SECTIONS.items()}
        self.sections = {title: blocks for title, blocks in made.items() if blocks}
        self.blocks = [block for blocks in self.sections.values() for block in blocks]

    @cached_property
    def _pictures(self) -> dict[str, str]:
        footer = " ".join([self._notice, self.results.signature.partition(" [run")[0]]).strip()
        figures = (block for block in self.blocks if isinstance(block, Figure) and block.chart)
        return {found.name: chart_svg(found.chart, footer) for found in figures}

    def html(self) -> str:
        links = (tag("a", title, href=f"#part-{n}") for n, title in enumerate(self.sections))
        return self._page(
            "Evaluation of sentence ordering",
            self.results,
            self.sections,
            self._summary(),
            tag("nav", *links),
        )

    def datasheet_html(self) -> str:
        whole = Results(self.results.whole_study)
        parts = {_DATASHEET: self.sections[_DATASHEET], "Agreement": agreement.blocks(whole)}
        return self._page("A study of sentence ordering", whole, parts)

    def files(self) -> dict[str, bytes]:
        """By their paths in a folder."""
        sheets = [block for block in self.blocks if isinstance(block, Sheet)]
        signature = self.results.signature
        texts = {
            "report.html": self.html(),
            "datasheet.html": self.datasheet_html(),
            "tables/all.tex": all_tables_latex(sheets, signature, self._notice),
        }
        for sheet in (sheet for sheet in sheets if sheet.rows):
            beside = {"signature": sheet.signature or signature, "notice": self._notice}
            texts[f"tables/{sheet.name}.csv"] = spreadsheet_file(sheet_frame(sheet), **beside)
            texts[f"tables/{sheet.name}.tex"] = sheet_latex(sheet, signature, self._notice)
        pictures = {
            f"charts/{name}.{suffix}": data
            for name, svg in self._pictures.items()
            for suffix, data in picture_files(svg).items()
        }
        return {name: text.encode() for name, text in texts.items()} | pictures

    def _summary(self) -> Html:
        results = self.results
        grades = results.all_grades
        size = (
            f"{counted(len(results.topics), 'topic')}, {counted(len(results.methods), 'method')}, "
            f"{counted(len(results.references), 'reference')}, and {counted(len(grades), 'grade')} "
            f"of {counted(len(results.grades), 'ordering')} by "
            f"{counted(len({answer.person.id for answer in grades}), 'judge')}."
        )
        first = {block.name: block for block in reversed(self.blocks)}
        points = (tag("li", tag("b", first[n].title), " ", first[n].finding) for n in _HEADLINES)
        return tag("section", tag("p", size), tag("ul", *points))

    def _page(
        self, title: str, results: Results, sections: Mapping[str, Sequence[Block]], *opening: Html
    ) -> str:
        numbers: Counter[type] = Counter()
        caveats = filter(None, [self._notice, *results.caveats])
        body = [tag("h1", title), *(tag("p.caveat", caveat) for caveat in caveats), *opening]
        for number, (heading, blocks) in enumerate(sections.items()):
            body.append(tag("h2", heading, id=f"part-{number}"))
            if heading == _PLOTS and results.points:
                body.append(tag("p", " ".join([plots.HOW_TO_READ, *plots.plot_notes(results)])))
            for block in blocks:
                numbers[type(block)] += 1
                body.append(self._block(block, numbers[type(block)]))
        body += [tag("h2", "Signature"), tag("p.signature", results.signature)]
        style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
        return (
            f'{OPENING}<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
            f"{tag('title', title)}<style>{style}</style>{tag('body', *body)}</html>\n"
        )

    def _block(self, block: Block, number: int) -> Html:
        label = tag("span", f"{'Figure' if isinstance(block, Figure) else 'Table'} {number}")
        parts = [tag("h3", label, block.title), tag("p", block.finding)]
        if isinstance(block, Figure):
            if block.chart:
                picture = b64encode(self._pictures[block.name].encode()).decode()
                source = f"data:image/svg+xml;base64,{picture}"
                parts.append(tag("img", src=source, alt=block.finding))
            return tag("figure", *parts)
        if len(block.rows) > _MOST_ROWS_UNFOLDED:
            parts.append(
                tag("details", tag("summary", f"{len(block.rows):,} rows"), sheet_html(block))
            )
        elif block.rows:
            parts.append(sheet_html(block))
        notes = (tag("p.notes", " ".join(block.footnotes)), tag("p.signature", block.signature))
        return tag("section", *parts, *notes)
