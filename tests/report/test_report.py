import csv
import io
import re
import xml.etree.ElementTree as xml
from collections import Counter
from statistics import fmean

import pytest
from scipy import stats

from sentorder import kendall_tau
from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.measures.papers import KENDALL
from sentorder.questions import PAPERS_QUESTION
from sentorder.report.charts.style import grades_chart
from sentorder.report.leaders import leaders
from sentorder.report.render.blocks import Figure
from sentorder.report.render.pictures import chart_spec, chart_svg
from sentorder.report.render.tables import table_text
from sentorder.report.sections.planning import Aim, grades_plan
from sentorder.stats.bootstrap import Estimate
from sentorder.store.db.database import Database
from sentorder.store.people.exclusion import exclude
from sentorder.store.people.roles import Origin, Role
from sentorder.store.runs.outputs import import_orderings
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.store.topics import study_corpus
from sentorder.store.work.seeding import add_grades, add_member
from sentorder.study.report_contents import study_report
from sentorder.table import Share, Table
from sentorder.topic import Corpus, Reference
from tests.builders import (
    grade_all,
    member,
    open_round,
    random_topic,
    report_of,
    results_of,
    stored,
)

TRAPS = ["=1+1", "50% & $x_1$", "</script>"]
WORTH = {"perfect": 1, "acceptable": 0.75, "poor": 0.5, "unacceptable": 0.25}
TOPICS = [random_topic(seed, title=TRAPS[seed % 3]) for seed in range(6)]


def turned(topic, by):
    ids = sorted(topic.sentence_ids)
    return tuple(ids[by:] + ids[:by])


def fill(study, references=2, topics=TOPICS):
    """Each of three systems with hostile names turns the sorted order further."""
    given = {
        t.id: tuple(Reference(by, turned(t, -k * (n % 3))) for k, by in enumerate(["Ann", "Bo"]))[
            :references
        ]
        for n, t in enumerate(topics)
    }
    import_topics(study, Corpus(tuple(topics), given))
    made = {
        (t.id, s): turned(t, 1 + (k + n // 4) % 3)
        for n, t in enumerate(topics)
        for k, s in enumerate(TRAPS)
    }
    rows = ["topic,system,order", *(f"{t},{s},{' '.join(o)}" for (t, s), o in made.items())]
    import_orderings(study, File("file", "\n".join(rows).encode()))
    return made


def judge(study, name, given):
    add_grades(study, add_member(study, name, [Role.JUDGE], Origin.INVITED), given)


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    with Database(tmp_path_factory.mktemp("full") / "s.db", create=True) as study:
        made = fill(study)
        for k, name in enumerate(["Josephine", "Kimberley", "Lucretius"]):
            grades = [list(WORTH)[(n % 3 + (n * k) % 5 // 3) % 4] for n in range(len(made))]
            judge(
                study,
                name,
                [(t, o, g) for ((t, _), o), g in zip(made.items(), grades, strict=True)],
            )
        yield study, made


def stored_orders(study, topic):
    return study_corpus(study).reference_orders(topic)


def tables(report):
    return {block.name: block for block in report.blocks if isinstance(block, Table)}


def row(table, *start):
    (found,) = (cells for cells in table.rows if set(start) == set(cells[: len(start)]))
    return dict(zip(table.columns, found, strict=True))


def test_the_tables_agree_with_scipy_on_the_answers(full):
    study, made = full
    found = tables(report_of(study))
    orders = {t.id: stored_orders(study, t) for t in TOPICS}
    taus = {s: [kendall_tau(made[t, s], *orders[t]) for t in orders] for s in TRAPS}
    grades = {
        s: [
            fmean(WORTH[a.grade] for a in stored(study, "grades") if a.item == (t, made[t, s]))
            for t in orders
        ]
        for s in TRAPS
    }
    assert row(found["anova"], "Kendall’s τ")["F"].value == pytest.approx(
        stats.f_oneway(*taus.values()).statistic
    )
    for name, values, p in (("kendall", taus, "p"), ("grade", grades, "p, these judges")):
        expected = stats.ttest_rel(values[TRAPS[0]], values[TRAPS[2]]).pvalue
        assert row(found[f"paired_{name}"], *TRAPS[::2])[p].value == pytest.approx(expected)
    flat = [[value for s in TRAPS for value in values[s]] for values in (taus, grades)]
    overall = row(found["correlations"], "Over all orderings", "Kendall’s τ")
    assert overall["Pearson"].value == pytest.approx(stats.pearsonr(*flat).statistic)
    means = [[fmean(values[s]) for s in TRAPS] for values in (taus, grades)]
    between = row(found["correlations"], "Between methods", "Kendall’s τ")
    assert between["Pearson"].value == pytest.approx(stats.pearsonr(*means).statistic)
    mutual = [kendall_tau(*pair) for pair in orders.values()]
    first_table = row(found["annotator_agreement"], "Kendall’s τ")
    assert [first_table[name].value for name in ("Mean", "Deviation", "Minimum")] == pytest.approx(
        [fmean(mutual), stats.tstd(mutual), min(mutual)]
    )
    assert "identical in 2 of 6 pairs" in found["annotator_agreement"].finding


def test_beside_the_ceiling_everything_has_one_reference_fewer(full):
    study, made = full
    orders = {t.id: stored_orders(study, t) for t in TOPICS}
    found = tables(report_of(study))["ceiling"]
    assert {cells[2] for cells in found.rows} == {1}
    alone = fmean(kendall_tau(made[t, TRAPS[0]], one) for t in orders for one in orders[t])
    ceiling = fmean(kendall_tau(*pair) for pair in orders.values())
    values = [
        row(found, name)["Kendall’s τ"].value
        for name in (TRAPS[0], "human ceiling", "chance level")
    ]
    assert values == pytest.approx([alone, ceiling, 0])
    held = results_of(study, hold_out=True)
    assert held.guides["kendall"] == pytest.approx({"chance": 0, "ceiling": ceiling})
    assert results_of(study).guides["kendall"] == pytest.approx({"chance": (1 - ceiling) / 2})


def test_filters_narrow_every_figure_and_sign_it(full):
    study, _ = full
    kim = next(person.id for person in stored(study, "people") if person.name == "Kimberley")
    part = results_of(study, systems=(TRAPS[1],), topics=("t0", "t1"), judges=(kim,), rounds=(1,))
    assert (list(part.texts["topic"]), len(part.grades)) == (["t0", "t1"], 2)
    assert list(part.verdicts.means) == [TRAPS[1]]
    assert part.caveats == [
        f"Only a part of the study is shown: {TRAPS[1]}; 2 topics; the grades of Judge 4; round 1."
    ]
    assert "|round:1|" in part.signature
    for wrong in ({"systems": ("x",)}, {"topics": ("x",)}, {"rounds": (9,)}):
        with pytest.raises(InputError, match="the study has no"):
            results_of(study, **wrong)


def test_every_file_keeps_text_as_text_and_holds_no_name(full):
    report = report_of(full[0])
    files = report.files()
    for block in report.blocks:
        names = [f"charts/{block.name}.{suffix}" for suffix in ("svg", "png", "pdf")]
        if isinstance(block, Table):
            names = [f"tables/{block.name}.{suffix}" for suffix in ("csv", "tex")]
        assert set(names) <= files.keys()
    assert files["charts/grades.png"].startswith(b"\x89PNG")
    assert files["charts/grades.pdf"].startswith(b"%PDF")
    labels = set(xml.fromstring(files["charts/methods.svg"]).itertext())
    assert set(TRAPS) <= labels
    table = csv.DictReader(io.StringIO(files["tables/disputed_orderings.csv"].decode("utf-8-sig")))
    assert {line["Topic"] for line in table} == {"'=1+1", *TRAPS[1:]}
    latex = files["tables/disputed_orderings.tex"].decode()
    assert r"50\% \& \$x\_1\$" in latex
    assert r"\textless{}/script\textgreater{}" in latex
    page = files["report.html"].decode()
    assert ("script>" in page, "&lt;/script&gt;" in page) == (False, True)
    assert not re.search(r'(src|href)="(?!data:|#)', page)
    assert report.signature in page
    assert not re.search(rb"Josephine|Kimberley|Lucretius", b"".join(files.values()))
    assert b"Judge 5" in files["datasheet.html"]


def one_judge(study):
    judge(
        study,
        "Jo",
        [(t, o, "poor" if s == TRAPS[0] else "perfect") for (t, s), o in fill(study).items()],
    )


def constant(study):
    made = fill(study)
    for name in ("Jo", "Kim"):
        judge(study, name, [(t, order, "poor") for (t, _), order in made.items()])


def apart(study):
    given = [
        (t, order, list(WORTH)[n % 4]) for n, ((t, _), order) in enumerate(fill(study).items())
    ]
    judge(study, "Jo", given[:9])
    judge(study, "Kim", given[9:])


def two_points(study):
    first, second, *_ = fill(study).items()
    judge(study, "Jo", [("t0", first[1], "poor"), ("t0", second[1], "perfect")])


@pytest.mark.parametrize(
    ("make", "block", "says"),
    [
        (lambda study: None, "methods", "This takes references, and a method"),
        (fill, "correlations", "There is no grade yet"),
        (fill, "kendall_against_grade", "There is no grade yet"),
        (one_judge, "judge_agreement", "there is one judge; it takes a second"),
        (lambda study: fill(study, 1), "annotator_agreement", "it takes a second annotator"),
        (lambda study: fill(study, 1), "ceiling", "it takes a topic with two references"),
        (
            constant,
            "correlations",
            "mean grade is the same for every point; a correlation needs two",
        ),
        (constant, "judge_agreement", "every grade is the same; it takes two different"),
        (apart, "judge_agreement", "no two judges have an item in common; one shared item"),
        (two_points, "correlations", "it takes 3 points, and has 2 points"),
        (two_points, "correlations", "26 orderings not plotted, as there is no grade yet"),
    ],
)
def test_an_undefined_figure_says_why_and_what_would_define_it(study, make, block, says):
    make(study)
    report = report_of(study)
    words = [
        b.finding if isinstance(b, Figure) else table_text(b)
        for b in report.blocks
        if b.name == block
    ]
    assert says in " ".join(words)
    text = re.sub(r"<style>.*</style>|<img .*?>", "", report.html(), flags=re.DOTALL)
    assert not re.search(r"\b(nan|inf|None\b(?! is))", text)


@pytest.mark.parametrize(
    ("found", "says"),
    [
        ({"a": (0.1, 12), "b": (0.9, 11)}, "The highest τ is 0.90, for b (on 11 of 12 topics)."),
        ({"a": (0.5, 4), "b": (0.5, 4)}, "The highest τ is 0.50, for a and b."),
        (dict.fromkeys("abc", (0.5, 4)), "The highest τ is 0.50, for a, b and c."),
        (
            {"a": (0.1, 6), "b": (0.9, 2)},
            "The highest τ is 0.10, for a. On too few topics to compare, b (on 2 of 6 topics) "
            "has 0.90.",
        ),
    ],
)
def test_a_leader_is_named_with_its_ties_and_its_topics(found, says):
    assert (
        leaders({name: Estimate(mean, count=n) for name, (mean, n) in found.items()}, KENDALL)
        == says
    )


def test_an_excluded_persons_graded_references_leave_the_figures(study):
    fill(study)
    grade_all(study, member(study, "Jo", "judge"), lambda _: "poor")
    exclude(study, ["Bo"], "careless")
    found = results_of(study)
    assert (len(found.texts), len(found.texts.dropna())) == (18 + 6, 18)
    assert found.caveats[1].endswith("are left out too: 4 orderings.")


def test_a_round_without_references_does_not_call_them_ungraded(study):
    fill(study)
    grade_all(study, member(study, "Jo", "judge"), lambda _: "poor")
    open_round(study, TRAPS[:1], references=False)
    found = results_of(study, rounds=(2,))
    assert (list(found.verdicts.means), found.unplotted) == (TRAPS[:1], [])


def test_a_filter_that_matches_nothing_says_so(study):
    two_points(study)
    report = report_of(study, topics=("t1",))
    assert tables(report)["answer"].finding == "No grade matches the filter."
    sections = [parts for title, parts in report.sections.items() if title != "Datasheet"]
    findings = [part.finding for parts in sections for part in parts if not isinstance(part, str)]
    assert "no grade yet" not in " ".join(findings)


def test_the_downloads_have_the_planners_figures_and_no_stars(full):
    study, _ = full
    aim = Aim(difference=0.25)
    report = study_report(snapshot(study), results_of(study), aim)
    plan, usual = (tables(each)["plan_for_grades"] for each in (report, report_of(study)))
    assert plan == grades_plan(results_of(study), aim) != usual
    assert "a difference of 0.25" in plan.finding
    words = " ".join(table_text(table) for table in tables(report).values())
    assert not re.search(r"[Ss]ignifican|\*|Williams", words)


def test_a_share_is_rounded_alike_in_a_table_and_its_chart():
    chart = grades_chart({"a": Counter(perfect=45, poor=27)}, PAPERS_QUESTION)
    assert str(Share(45 / 72)) == "63%"
    assert "63%" in xml.fromstring(chart_svg(chart_spec(chart))).itertext()
