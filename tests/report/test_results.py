import csv
import io
import json
import re
from dataclasses import replace

import pytest

from sentorder.orderers import HUMAN
from sentorder.report.render.latex import latex_text
from sentorder.report.results import each_held_out
from sentorder.report.sections.grades import grade_counts
from sentorder.store.kinds import ORDERING
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.study.export import EXPORTED, export_files
from sentorder.topic import Corpus
from tests.builders import (
    document,
    exported_answers,
    extract,
    give_order,
    grade_all,
    member,
    next_task,
    open_round,
    random_topic,
    results_of,
    run,
)
from tests.formats.reading import parse_corpus

TOPIC = extract([document("A", "2031-03-02", *"abcde")], "A0", "A1", "A2", "A3", "A4")


def plotted(found):
    """By the order's texts: its makers, its number of references, its tau and its mean grade."""
    means = found.grades.groupby("text")["score"].mean()
    return {
        "".join(TOPIC.texts(found.study.orderings[text].order)): (
            tuple(found.makers.get(text, ())),
            point["references"],
            point["kendall"],
            means[text],
        )
        for text, point in found.texts.dropna().iterrows()
    }


@pytest.fixture
def graded(study):
    """Chronology gives abcde, which is also Ann's reference; Bo's is eabcd."""
    import_topics(study, Corpus((TOPIC,)))
    give_order(study, member(study, "Ann", "annotator"), "abcde")
    give_order(study, member(study, "Bo", "annotator"), "eabcd")
    run(study, "chronological")
    for name, best, worst in (("Jo", "perfect", "poor"), ("Kim", "acceptable", "unacceptable")):
        verdicts = {"a": best, "e": worst}
        grade_all(study, member(study, name, "judge"), lambda texts, v=verdicts: v[texts[0]])
    return study


def test_a_shared_ordering_is_one_point_and_a_reference_never_scores_itself(graded):
    assert plotted(results_of(graded)) == {
        "abcde": (("chronological", HUMAN), 2, 1, 0.875),
        "eabcd": ((HUMAN,), 1, pytest.approx(0.2), 0.375),
    }


def test_choosing_systems_does_not_change_a_points_score(graded):
    assert plotted(results_of(graded, systems=(HUMAN,))) == plotted(results_of(graded))


def test_the_tables_of_a_study_worked_by_hand(graded):
    found = results_of(graded)
    chronological, human = *found.method_summaries, found.ceiling
    assert (chronological.means["kendall"], chronological.chance["kendall"]) == pytest.approx(
        (1, 0.4)
    )
    assert (human.means["kendall"], human.chance["kendall"]) == pytest.approx((0.2, 0))
    assert results_of(graded, combine="mean").method_summaries[0].means["kendall"] == pytest.approx(
        0.6
    )
    assert grade_counts(found)["chronological"] == {"perfect": 1, "acceptable": 1}
    assert grade_counts(found)[HUMAN].total() == 4


def test_a_corrected_reference_is_not_scored_against_its_author(graded):
    cy = member(graded, "Cy", "annotator")
    task = next_task(graded, cy, ORDERING).task
    give_order(graded, cy, "edcba", task)
    open_round(graded, [], close_others=False)
    grade_all(graded, member(graded, "Lu", "judge"), lambda _: "poor")
    give_order(graded, cy, "edcab", task)
    assert plotted(results_of(graded))["edcba"][:3] == ((HUMAN,), 2, pytest.approx(-0.2))


def test_topics_that_a_method_has_not_seen_are_mentioned(graded):
    import_topics(graded, Corpus((random_topic(0),)))
    assert (
        "chronological: 1 order not scored, as the system gave no order."
        in results_of(graded).remarks
    )


def texts(files):
    return {name: data.decode(errors="replace") for name, data in files.items()}


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


_UNLISTED = {"README.txt", "method.md", "method.bib"}
_IF_ASKED = {"question-N/", "rankings.csv"}


def test_the_export_holds_every_answer_and_its_topics_import_again(graded):
    study = snapshot(graded)
    files = texts(export_files(graded, anonymous=False))
    assert {re.sub("/.*", "/", name) for name in files} == {*_UNLISTED, *EXPORTED} - _IF_ASKED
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
    files = exported_answers(study)
    assert [name for name, text in files.items() if rows(text)] == []
    assert "comment" in files["grades.csv"]


def test_a_formula_stays_text_in_a_spreadsheet_and_a_negative_number_a_number(study):
    import_topics(study, Corpus((replace(TOPIC, id="=1+1\r=2"),)))
    give_order(study, member(study, "@Ann", "annotator"), "edcba")
    run(study, "chronological")
    files = texts(export_files(study, anonymous=False))
    (reference,) = rows(files["references.csv"])
    assert (reference["topic"], reference["person"]) == ("'=1+1\r=2", "'@Ann")
    assert rows(files["tables/methods.csv"])[0]["Kendall’s τ"] == "-1.0"


def test_text_stays_text_in_latex():
    assert latex_text("50% & $x_1$\n\\input{a}") == r"50\% \& \$x\_1\$ \textbackslash{}input\{a\}"


def test_of_very_many_references_an_even_sample_is_held_out():
    references = [(str(n),) for n in range(600)]
    assert len(each_held_out(references[:300])) == 300
    turns = each_held_out(references)
    assert list(turns) == list(range(0, 600, 4))
    assert turns[4] == [*references[:4], *references[5:]]
