"""The report: one HTML file that opens offline, and its tables and charts as files."""

import warnings
from base64 import b64encode
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from sentorder.report.render.blocks import Block, Figure
from sentorder.report.render.html import Html, tag
from sentorder.report.render.latex import MAIN, all_tables_latex, table_latex
from sentorder.report.render.metadata import About, described_svg
from sentorder.report.render.paper import paper_text
from sentorder.report.render.pictures import chart_spec, chart_svg, why_no_charts
from sentorder.report.render.printing import Printed, printed_files
from sentorder.report.render.tables import BYTE_ORDER_MARK, table_csv, table_html
from sentorder.report.render.views import Spec
from sentorder.table import Table

OPENING = '<!doctype html><html lang="en"><meta name="generator" content="sentorder">'
_MOST_ROWS_UNFOLDED = 30
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


@dataclass(frozen=True, eq=False)
class Report:
    """A section holds blocks and paragraphs. `attached` are further pages, by their file names.

    `notice` goes into every file, and `caveats` at the top of the page.
    """

    title: str
    sections: Mapping[str, Sequence[Block | str]]
    signature: str
    notice: str = ""
    caveats: Sequence[str] = ()
    attached: Mapping[str, "Report"] = field(default_factory=dict)
    chart_signature: str = ""  # where `signature` is too long for a caption
    data: Mapping[str, str] = field(default_factory=dict)  # further files, by their names

    @property
    def blocks(self) -> list[Block]:
        parts = (part for section in self.sections.values() for part in section)
        return [part for part in parts if not isinstance(part, str)]

    @cached_property
    def _charts(self) -> dict[str, tuple[Spec, About]]:
        figures = [block for block in self.blocks if isinstance(block, Figure) and block.chart]
        if figures and why_no_charts():
            warnings.warn(why_no_charts(), stacklevel=2)
            return {}
        return {f.name: (chart_spec(f.chart), self._about(f)) for f in figures}

    def _about(self, figure: Figure) -> About:
        title = figure.title + "." * (not figure.title.endswith("?"))
        caption = " ".join(filter(None, [title, figure.finding, self.notice]))
        return About(figure.title, caption, self.signature, self.chart_signature or self.signature)

    def files(self) -> dict[str, bytes]:
        """By their paths in a folder."""
        tables = [block for block in self.blocks if isinstance(block, Table)]
        pages = {"report.html": self, **self.attached}
        texts = {name: page.html() for name, page in pages.items()} | dict(self.data)
        texts["tables/all.tex"] = all_tables_latex(tables, self.signature, self.notice)
        for table in (table for table in tables if table.rows):
            path, beside = f"tables/{table.name}", (self.signature, self.notice)
            texts[f"{path}.csv"] = BYTE_ORDER_MARK + table_csv(table, *beside)
            if table.name == MAIN:
                texts[f"{path}.tex"] = paper_text(table, "latex", *beside, self.caveats)
                texts[f"{path}.md"] = paper_text(table, "markdown", *beside, self.caveats)
            else:
                texts[f"{path}.tex"] = table_latex(table, *beside)
        charts = printed_files([Printed(name, *chart) for name, chart in self._charts.items()])
        return {name: text.encode() for name, text in texts.items()} | charts

    def html(self) -> str:
        sections = {heading: parts for heading, parts in self.sections.items() if parts}
        links = (tag("a", heading, href=f"#part-{n}") for n, heading in enumerate(sections))
        caveats = (tag("p.caveat", caveat) for caveat in [self.notice, *self.caveats] if caveat)
        body = [tag("h1", self.title), *caveats, tag("nav", *links)]
        numbers: Counter[type] = Counter()
        for number, (heading, parts) in enumerate(sections.items()):
            body.append(tag("h2", heading, id=f"part-{number}"))
            for part in parts:
                numbers[type(part)] += 1
                body.append(self._part(part, numbers[type(part)]))
        body += [tag("h2", "Signature"), tag("p.signature", self.signature)]
        style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
        return (
            f'{OPENING}<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
            f"{tag('title', self.title)}<style>{style}</style>"
            f"{tag('body', tag('main', *body))}</html>\n"
        )

    def _part(self, block: Block | str, number: int) -> Html:
        if isinstance(block, str):
            return tag("p", block)
        label = tag("span", f"{'Figure' if isinstance(block, Figure) else 'Table'} {number}")
        parts = [tag("h3", label, block.title), tag("p", block.finding)]
        if isinstance(block, Figure):
            if block.name in self._charts:
                spec, about = self._charts[block.name]
                picture = b64encode(described_svg(chart_svg(spec), about)).decode()
                source = f"data:image/svg+xml;base64,{picture}"
                parts.append(tag("img", src=source, alt=block.finding))
            elif block.chart:
                parts.append(tag("p.notes", why_no_charts()))
            return tag("figure", *parts)
        if len(block.rows) > _MOST_ROWS_UNFOLDED:
            parts.append(
                tag("details", tag("summary", f"{len(block.rows):,} rows"), table_html(block))
            )
        elif block.rows:
            parts.append(table_html(block))
        notes = (tag("p.notes", " ".join(block.footnotes)), tag("p.signature", block.signature))
        return tag("section", *parts, *notes)
