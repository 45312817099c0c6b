import csv
import io
import json
import re
from dataclasses import replace

import pytest

from sentorder.experiment.given import HUMAN, SUPERSEDED
from sentorder.formats import parse_corpus
from sentorder.study.reporting.answer_files import answer_files
from sentorder.study.reporting.export import CONTENTS, export_files
from sentorder.report.latex import latex_text
from sentorder.report.results import Results
from sentorder.report.selection import Selection
from sentorder.study.permissions import OPERATOR, Role
from sentorder.study.rounds import open_round
from sentorder.study.snapshot import snapshot
from sentorder.study.tasks import next_task
from sentorder.study.topics import import_topics
from sentorder.topic import Corpus
from tests.builders import document, extract, give_order, grade_all, member, random_topic, run

TOPIC = extract([document("A", "2031-03-02", *"abcde")], "A0", "A1", "A2", "A3", "A4")


def results(study, **chosen):
    return Results(snapshot(study, OPERATOR), Selection(**chosen))


def plotted(found):
    return {
        "".join(TOPIC.texts(p.item.order)): (
            p.systems,
            p.references,
            p.values["kendall"],
            p.mean_grade,
        )
        for p in found.points
    }


@pytest.fixture
def graded(study):
    """Chronology gives abcde, which is also Ann's reference; Bo's is eabcd."""
    import_topics(study, OPERATOR, {"file": Corpus((TOPIC,))})
    give_order(study, member(study, "Ann", "annotator"), "abcde")
    give_order(study, member(study, "Bo", "annotator"), "eabcd")
    run(study, "chronological")
    for name, best, worst in (("Jo", "perfect", "poor"), ("Kim", "acceptable", "unacceptable")):
        verdicts = {"a": best, "e": worst}
        grade_all(study, member(study, name, "judge"), lambda texts, v=verdicts: v[texts[0]])
    return study


def test_a_shared_ordering_is_one_point_and_a_reference_never_scores_itself(graded):
    assert plotted(results(graded)) == {
        "abcde": (("chronological", HUMAN), 2, 1, 0.875),
        "eabcd": ((HUMAN,), 1, pytest.approx(0.2), 0.375),
    }


def test_choosing_systems_does_not_change_a_points_score(graded):
    points = results(graded, systems=(HUMAN,)).points
    assert (points[0].systems, points[0].values["kendall"]) == ((HUMAN,), 1)


def test_the_tables_of_a_study_worked_by_hand(graded):
    found = results(graded)
    chronological, human = *found.method_summaries, found.ceiling
    assert (chronological.means["kendall"], chronological.chance["kendall"]) == pytest.approx(
        (1, 0.4)
    )
    assert (human.means["kendall"], human.chance["kendall"]) == pytest.approx((0.2, 0))
    assert results(graded, combine="mean").method_summaries[0].means["kendall"] == pytest.approx(
        0.6
    )
    assert found.grade_counts["chronological"] == {"perfect": 1, "acceptable": 1}
    assert found.grade_counts[HUMAN].total() == 4


def test_grades_outlive_a_rerun_without_moving_to_its_orderings(study):
    import_topics(study, OPERATOR, {"file": Corpus((TOPIC,))})
    give_order(study, member(study, "Ann", "annotator"), "abcde")
    (first,) = run(study, "random")
    grade_all(study, member(study, "Jo", "judge"), lambda _: "poor")
    run(study, "random", seed=1)
    found = results(study)
    assert not found.grade_counts["random"]
    points, left_out = found.points, found.unplotted
    assert [(p.item.order, p.systems) for p in points] == [(first.order, (SUPERSEDED,))]
    assert left_out == [
        "1 ordering not plotted, as there is no grade yet.",
        "1 ordering not plotted, as there is no reference to compare with.",
    ]


def test_a_corrected_reference_is_not_scored_against_its_author(graded):
    cy = member(graded, "Cy", "annotator")
    task = next_task(graded, cy, Role.ANNOTATOR).task
    give_order(graded, cy, "edcba", task)
    open_round(graded, OPERATOR, [], close_others=False)
    grade_all(graded, member(graded, "Lu", "judge"), lambda _: "poor")
    give_order(graded, cy, "edcab", task)
    assert plotted(results(graded))["edcba"][:3] == ((SUPERSEDED,), 2, pytest.approx(-0.2))


def test_topics_that_a_method_has_not_seen_are_mentioned(graded):
    import_topics(graded, OPERATOR, {"file": Corpus((random_topic(0),))})
    assert (
        "chronological: 1 order not scored, as the system gave no order." in results(graded).remarks
    )


def texts(files):
    return {name: data.decode(errors="replace") for name, data in files.items()}


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def test_the_export_holds_every_answer_and_its_topics_import_again(graded):
    study = snapshot(graded, OPERATOR)
    files = texts(export_files(graded, OPERATOR))
    assert {re.sub("/.*", "/", name) for name in files} == {"README.txt", *CONTENTS}
    assert parse_corpus(files["topics.jsonl"].encode(), "topics.jsonl") == study.corpus
    grades = {
        (r["person"], json.loads(r["order"])[0], r["score"]) for r in rows(files["grades.csv"])
    }
    assert grades == {
        ("Jo", "A0", "1.0"),
        ("Jo", "A4", "0.5"),
        ("Kim", "A0", "0.75"),
        ("Kim", "A4", "0.25"),
    }
    correlation = rows(files["tables/correlations.csv"])[0]
    assert correlation["Pearson"] == ""
    assert correlation["undefined because"] == "it takes 3 points, and has 2 points"
    assert "refs:2" in correlation["signature"]


def test_an_empty_study_exports_headers(study):
    files = answer_files(snapshot(study, OPERATOR))
    assert [name for name, text in files.items() if rows(text)] == []
    assert "comment" in files["grades.csv"]


def test_a_formula_stays_text_in_a_spreadsheet_and_a_negative_number_a_number(study):
    import_topics(study, OPERATOR, {"file": Corpus((replace(TOPIC, id="=1+1\r=2"),))})
    give_order(study, member(study, "@Ann", "annotator"), "edcba")
    run(study, "chronological")
    files = texts(export_files(study, OPERATOR))
    (reference,) = rows(files["references.csv"])
    assert (reference["topic"], reference["person"]) == ("'=1+1\r=2", "'@Ann")
    assert rows(files["tables/methods.csv"])[0]["Kendall’s τ"] == "-1.0"


def test_text_stays_text_in_latex():
    assert latex_text("50% & $x_1$\n\\input{a}") == r"50\% \& \$x\_1\$ \textbackslash{}input\{a\}"
