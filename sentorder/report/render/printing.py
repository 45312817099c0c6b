"""The folder of charts: each at the widths of a two-column paper, with its caption."""

import re
import warnings
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property

import vl_convert

from sentorder.report.render.fitting import fitted
from sentorder.report.render.grey import shade_for_grey
from sentorder.report.render.latex import figure_latex
from sentorder.report.render.lettering import FONT_PX, misjoined, undrawn, with_lines_placed
from sentorder.report.render.metadata import About, described_pdf, described_png, described_svg
from sentorder.report.render.pictures import SCREEN_LOOK, chart_svg
from sentorder.report.render.views import Spec
from sentorder.wording import joined, listed

# In a PDF's points, 72 to the inch: just inside 7.7 cm and 16 cm, which TeX calls 219 and 455 pt.
COLUMN_PT, PAGE_PT = 218, 453
TALLEST_PT = 570  # which leaves room for a caption
_TEXT_PT = 7
_PX_PER_PT = FONT_PX / _TEXT_PT
_DOTS_PER_INCH = 300
_MOST_DRAWINGS = 4
_TEXT = {"labelFontSize": FONT_PX, "titleFontSize": FONT_PX}
_LOOK = SCREEN_LOOK | {
    "padding": 2,
    "view": {"stroke": "#a8a8a8"},
    "axis": {**_TEXT, "gridColor": "#dddddd", "titlePadding": 6},
    "legend": {**_TEXT, "symbolSize": 160},
    "header": _TEXT,
}
_SIZE = re.compile(r'width="([\d.]+)" height="([\d.]+)" viewBox="[^"]*"')


@dataclass(frozen=True)
class Drawing:
    """Its size is in points."""

    svg: str
    width: float
    height: float

    def on_page(self, width: float, unit: str = "") -> str:
        """Centred in that width. The converter takes a bare number for points."""
        page = max(width, self.width)
        box = ((self.width - page) / 2, 0, page, self.height)
        shown = " ".join(f"{at * _PX_PER_PT:g}" for at in box)
        size = f'width="{page:g}{unit}" height="{self.height:g}{unit}" viewBox="{shown}"'
        white = f'<rect x="{box[0] * _PX_PER_PT:g}" width="100%" height="100%" fill="#ffffff"/>'
        return _SIZE.sub(size, self.svg, count=1).replace(">", f">{white}", 1)


def _drawn(chart: Spec) -> Drawing:
    svg = with_lines_placed(chart_svg(chart, _LOOK))
    return Drawing(svg, *(float(px) / _PX_PER_PT for px in _SIZE.findall(svg)[0]))


def _drawn_within(chart: Spec, width: float) -> Drawing | None:
    """The widths of text are guessed, so a drawing that comes out too wide is made again."""
    aim = width
    for _ in range(_MOST_DRAWINGS):
        laid_out, fits = fitted(chart, aim * _PX_PER_PT)
        if not fits:
            break
        if (drawing := _drawn(laid_out)).width <= width:
            return drawing
        aim -= drawing.width - width + 1
    return None


@dataclass(frozen=True, eq=False)
class Printed:
    name: str
    chart: Spec
    about: About

    @cached_property
    def _shaded(self) -> Spec:
        shade_for_grey(chart := deepcopy(self.chart))
        return chart

    @cached_property
    def wide(self) -> Drawing:
        within = _drawn_within(self._shaded, PAGE_PT)
        return within or _drawn(fitted(self._shaded, PAGE_PT * _PX_PER_PT)[0])

    @cached_property
    def narrow(self) -> Drawing | None:
        drawing = _drawn_within(self._shaded, COLUMN_PT)
        return drawing if drawing and drawing.height <= TALLEST_PT else None

    @property
    def is_too_large(self) -> bool:
        return self.wide.width > PAGE_PT or self.wide.height > TALLEST_PT

    @property
    def remark(self) -> str:
        if self.is_too_large:
            return _too_large([self.name])
        return "" if self.narrow else "Two columns only: it would not be legible in one."

    def files(self) -> Iterator[tuple[str, bytes]]:
        about, path = self.about, f"charts/{self.name}"
        png = vl_convert.svg_to_png(self.wide.on_page(PAGE_PT), ppi=_DOTS_PER_INCH)
        yield f"{path}.png", described_png(png, about)
        yield f"{path}.svg", described_svg(self.wide.on_page(PAGE_PT, "pt"), about)
        for stem, drawing, width in (
            (path, self.wide, PAGE_PT),
            (f"{path}-column", self.narrow, COLUMN_PT),
        ):
            if drawing:
                yield (
                    f"{stem}.pdf",
                    described_pdf(vl_convert.svg_to_pdf(drawing.on_page(width)), about),
                )
                words = (about.caption, about.short_signature, self.remark)
                latex = figure_latex(f"{stem}.pdf", self.name, *words, is_wide=width == PAGE_PT)
                yield f"{stem}.tex", latex.encode()

    def caption(self) -> str:
        heading = self.name + f" ({self.remark})" * bool(self.remark)
        return f"{heading}\n{self.about.caption} {self.about.short_signature}\n"


def _too_large(names: Sequence[str]) -> str:
    return (
        f"With text of {_TEXT_PT} pt, a page is too small for {joined(names)}. "
        "Choose fewer methods or measures."
    )


def _problems(charts: Sequence[Printed]) -> Iterator[str]:
    if large := [chart.name for chart in charts if chart.is_too_large]:
        yield _too_large(large)
    lacking = {chart.name: undrawn(chart.wide.svg) for chart in charts}
    if characters := sorted({character for found in lacking.values() for character in found}):
        named = " ".join(f"{character} (U+{ord(character):04X})" for character in characters)
        yield (
            f"No font on this computer draws {named}, so the PDF and PNG files of "
            f"{joined([name for name, found in lacking.items() if found])} have boxes there. "
            "Install a font for that script, such as Noto Sans (on Debian, fonts-noto-core and "
            "fonts-noto-cjk), start sentorder again and repeat the export."
        )
    if texts := sorted({text for chart in charts for text in misjoined(chart.wide.svg)}):
        yield (
            f"Even with a font, PDF and PNG files can set the letters of {listed(texts)} wrongly. "
            "Open the chart's SVG file in a browser and print that to PDF, or use Latin names."
        )


def printed_files(charts: Sequence[Printed]) -> dict[str, bytes]:
    """By their paths in a report's folder. What is wrong with them is also given as a warning."""
    files = {path: data for chart in charts for path, data in chart.files()}
    if charts:
        files["charts/captions.txt"] = "\n".join(chart.caption() for chart in charts).encode()
    if problems := list(_problems(charts)):
        files["PROBLEMS-WITH-CHARTS.txt"] = "".join(f"{line}\n" for line in problems).encode()
    for problem in problems:
        warnings.warn(problem, stacklevel=2)
    return files
