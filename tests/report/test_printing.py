import io
import re
import xml.etree.ElementTree as xml
import zlib
from collections import Counter
from itertools import combinations, pairwise

import altair as alt
import numpy as np
import pytest
from PIL import Image

from sentorder.demo import build_demo
from sentorder.grades import GRADES
from sentorder.questions import PAPERS_QUESTION
from sentorder.report.charts.panels import dot_panels, pairs_chart
from sentorder.report.charts.style import grades_chart, score_axis
from sentorder.report.render.blocks import Figure
from sentorder.report.render.document import Report
from sentorder.report.verdicts import Scale
from sentorder.stats.bootstrap import Estimate
from sentorder.store.db.database import Database
from tests.builders import report_of

NOTICE = "model-labelled, on invented news"
SVG = "{http://www.w3.org/2000/svg}"
LONG = [f"some-lab/Model-3.1-{n}B-Instruct, few-shot with reranking" for n in range(20)]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    build_demo(path := tmp_path_factory.mktemp("printing") / "demo.db")
    with Database(path) as db:
        report = report_of(db)
    return report, report.files()


def files_of(chart, finding="So it is."):
    figure = Figure("it", "A title", finding, chart)
    return Report("", {"": [figure]}, "sentorder:1|a_b:2").files()


def dots(names):
    return dot_panels({"τ": dict.fromkeys(names, Estimate(0.5, 0.2, 0.8, 9))}, names)


def matrix(names):
    return pairs_chart(names, dict.fromkeys(combinations(names, 2), (0.3, 0.01)))


def page_size(pdf):
    return tuple(map(float, re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf).groups()))


def text_runs(pdf):
    """The size in points and the place of each, by following the page's drawing commands."""
    number = re.search(rb"/Contents (\d+) 0 R", pdf)[1]
    stream = re.search(rb"\n%b 0 obj.*?stream\n(.*)" % number, pdf, re.DOTALL)[1]
    saved, space, place, size, runs = [], np.eye(3), None, None, []
    for line in zlib.decompressobj().decompress(stream).split(b"\n"):
        *given, command = line.split() or [b""]
        if command == b"q":
            saved.append(space)
        elif command == b"Q":
            space = saved.pop()
        elif command == b"Tf":
            size = float(given[1])
        elif command in (b"cm", b"Tm"):
            place = np.c_[np.array(given, float).reshape(3, 2), [0, 0, 1]] @ space
            space = place if command == b"cm" else space
        elif command in (b"Tj", b"TJ"):
            runs.append((size * np.hypot(*place[1, :2]), *place[2, :2]))
    return runs


def assert_is_for_print(pdf, width):
    across, up = page_size(pdf)
    sizes, xs, ys = zip(*text_runs(pdf), strict=True)
    assert (across, up <= 570) == (width, True)
    assert min(sizes) >= 7 - 1e-3
    assert 0 <= min(xs) < max(xs) < across
    assert 0 <= min(ys) < max(ys) < up


def pdf_subject(pdf):
    """Found as a reader finds it: from the file's end, through its index."""
    index = pdf[int(pdf.split()[-2]) :]
    number = re.search(rb"/Info (\d+) 0 R", index)[1]
    information = pdf[int(re.search(rb"\n%b 1\n(\d{10})" % number, index)[1]) :]
    assert information.startswith(number + b" 0 obj")
    return bytes.fromhex(re.search(rb"/Subject <(\w+)>", information)[1].decode()).decode("utf-16")


def drawn_texts(svg):
    return ["".join(text.itertext()) for text in xml.fromstring(svg).iter(f"{SVG}text")]


def test_every_chart_of_the_demo_has_7_point_text_at_both_widths(demo):
    report, files = demo
    names = [block.name for block in report.blocks if isinstance(block, Figure) and block.chart]
    assert len(names) >= 14
    for name in names:
        assert_is_for_print(files[f"charts/{name}.pdf"], 453)
        if name.startswith("paired_"):  # a matrix of about 20 by 20
            assert f"charts/{name}-column.pdf" not in files
            assert f"{name} (Two columns only".encode() in files["charts/captions.txt"]
        else:
            assert_is_for_print(files[f"charts/{name}-column.pdf"], 218)
    assert "PROBLEMS-WITH-CHARTS.txt" not in files


def test_the_notice_and_signature_are_in_the_metadata_and_caption_and_not_the_picture(demo):
    report, files = demo
    read = {
        "pdf": pdf_subject,
        "png": lambda data: Image.open(io.BytesIO(data)).info["Description"],
        "svg": lambda data: xml.fromstring(data).find(f"{SVG}desc").text,
    }
    for name, data in files.items():
        if (suffix := name[-3:]) in read:
            assert NOTICE in read[suffix](data), name
            assert report.signature in read[suffix](data), name
        if suffix == "svg":
            assert not re.search("labelled|sentorder:", " ".join(drawn_texts(data))), name
    for name in ("means.tex", "means-column.tex", "captions.txt"):
        assert re.search(
            f"{NOTICE}.*sentorder:", files[f"charts/{name}"].decode().replace("{}", ""), re.DOTALL
        )
    png = Image.open(io.BytesIO(files["charts/means.png"]))
    assert png.width / png.info["dpi"][0] * 2.54 == pytest.approx(16, abs=0.05)


@pytest.mark.parametrize(("chart", "times"), [(dots, 1), (matrix, 2)])
def test_twenty_long_names_are_whole_on_a_page(chart, times):
    files = files_of(chart(LONG))
    assert_is_for_print(files["charts/it.pdf"], 453)
    drawn = Counter(text.replace(" ", "") for text in drawn_texts(files["charts/it.svg"]))
    assert {drawn[name.replace(" ", "")] for name in LONG} == {times}


def test_a_small_matrix_fits_one_column_and_names_stay_text():
    names = ["a'b\"\\", "__proto__", "datum.label"]
    files = files_of(matrix(names), "50% of $x_1$")
    assert_is_for_print(files["charts/it-column.pdf"], 218)
    assert set(names) <= set(drawn_texts(files["charts/it.svg"]))
    latex = files["charts/it-column.tex"].decode()
    assert r"\caption{A title. 50\% of \$x\_1\$" in latex
    assert r"{charts/it-column.pdf}" in latex
    assert r"\begin{figure*}" in files["charts/it.tex"].decode()


def test_a_chart_that_is_too_large_for_a_page_says_so():
    with pytest.warns(UserWarning, match="a page is too small for it"):
        files = files_of(dots([f"system {n}" for n in range(70)]))
    assert b"too small" in files["PROBLEMS-WITH-CHARTS.txt"]
    assert b"too small" in files["charts/it.tex"]


def test_in_grey_the_grades_go_from_dark_to_pale():
    files = files_of(grades_chart({"a": Counter(list(GRADES))}, PAPERS_QUESTION))
    grey = np.array(Image.open(io.BytesIO(files["charts/it.png"])).convert("L"))
    row = grey[len(grey) // 3]
    shades = [int(shade) for shade in dict.fromkeys(row) if (row == shade).sum() > len(row) / 6]
    assert len(shades) == len(GRADES)
    assert min(b - a for a, b in pairwise(shades)) > 50


def test_characters_that_no_font_draws_are_named_with_the_cure():
    nowhere = "\u0378"  # Unicode has not given it out, so no computer has a font for it
    with pytest.warns(UserWarning, match=r"draws . \(U\+0378\), so .* of it .* Install a font"):
        files = files_of(dots([f"é{nowhere}", "Ωμέγα", "ёж"]))
    assert "U+0378" in files["PROBLEMS-WITH-CHARTS.txt"].decode()


@pytest.mark.filterwarnings("ignore:No font")
def test_hindi_gets_a_note_whether_or_not_there_is_a_font():
    with pytest.warns(UserWarning, match="can set the letters of .*हिन्दी.* SVG file in a browser"):
        files_of(dots(["हिन्दी", "plain"]))


def test_the_words_of_a_scale_break_into_lines_and_none_is_dropped():
    words = ['it\'s "bad"', "poor", "neither good nor bad, or I cannot tell", "good", "fine"]
    scale = Scale("grade", 1, 5, dict(enumerate(words, 1)))
    axes = {
        along: {"field": "at", "type": "quantitative", "title": None} | score_axis(scale, along)
        for along in "xy"
    }
    files = files_of(alt.Chart(alt.Data(values=[{"at": 2}])).mark_point().encode(**axes))
    assert_is_for_print(files["charts/it-column.pdf"], 218)
    drawn = [text.replace(" ", "") for text in drawn_texts(files["charts/it.svg"])]
    assert drawn == [word.replace(" ", "") for word in words] * 2
    assert words[2].encode() not in files["charts/it.svg"]
