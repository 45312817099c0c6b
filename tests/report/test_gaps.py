"""The marked gaps, against figures from plain loops over what the judges sent."""

import csv
import io
import json
import random
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import fmean, variance

import pytest
from scipy import stats

from sentorder.formats.io.files import File
from sentorder.orderers import HUMAN
from sentorder.report.gaps import IN_NONE, IN_SOME, Gaps
from sentorder.report.render.document import Report
from sentorder.report.sections.gaps import blocks, reference_blocks, who_counts
from sentorder.store.kinds import GRADING
from sentorder.store.people.exclusion import exclude
from sentorder.store.runs.outputs import import_orderings
from sentorder.store.topic_import import import_topics
from sentorder.store.work.seeding import add_grades
from sentorder.topic import Corpus, Reference
from tests.builders import (
    bare,
    exported_answers,
    member,
    next_task,
    open_round,
    report_of,
    results_of,
    send,
)

SECTION = "Where readers lose the thread"
ORDERS = {"Ann": "123456", "Bo": "124356", "near": "123465", "far": "563142", "back": "654321"}
REFERENCES, SYSTEMS = ("Ann", "Bo"), ("near", "far", "back")


def ids(digits):
    return tuple(f"s{digit}" for digit in digits)


def prepare(study, topics=5, references=REFERENCES):
    """Sentence 3 of topic t0 reads "Line t0 3", so that a task shows its ordering."""
    made = [bare(*(f"Line t{t} {n}" for n in range(1, 7)), id=f"t{t}") for t in range(topics)]
    given = tuple(Reference(name, ids(ORDERS[name])) for name in references)
    import_topics(study, Corpus(tuple(made), {topic.id: given for topic in made}))
    rows = [f"{t.id},{s},{' '.join(ids(ORDERS[s]))}" for t in made for s in SYSTEMS]
    import_orderings(study, File("file", "\n".join(["topic,system,order", *rows]).encode()))
    open_round(study, SYSTEMS)


def in_reference(maker):
    others = [ORDERS[name] for name in REFERENCES if name != maker]
    return [any(a + b in other for other in others) for a, b in pairwise(ORDERS[maker])]


def judge(study, name, marks):
    """`marks(topic, maker)` gives the gaps, which are returned under those two."""
    person, sent = member(study, name, "judge"), {}
    while task := next_task(study, person, GRADING).task:
        order = "".join(text[-1] for text in task.texts)
        key = task.texts[0].split()[1], next(m for m in ORDERS if ORDERS[m] == order)
        sent[key] = marks(*key)
        send(study, person, task, grade="poor", gaps=sent[key])
    return sent


def by_chance(name, in_none, in_some):
    def marks(topic, maker):
        rng, kinds = random.Random(name + topic + maker), enumerate(in_reference(maker), 1)
        return [n for n, has in kinds if rng.random() < (in_some if has else in_none)]

    return marks


def panel(study, *chances):
    return [judge(study, f"J{n}", by_chance(f"J{n}", *own)) for n, own in enumerate(chances)]


def two_way(table):
    """The mean of judges by topics, with its error and freedom when both are samples."""
    judges, topics = len(table), len(table[0])
    rows, columns = list(map(fmean, table)), list(map(fmean, zip(*table, strict=True)))
    mean, freedoms = fmean(rows), (topics - 1, judges - 1, (topics - 1) * (judges - 1))
    rest = sum(
        (table[j][t] - rows[j] - columns[t] + mean) ** 2
        for j in range(judges)
        for t in range(topics)
    )
    squares = judges * variance(columns), topics * variance(rows), rest / freedoms[2]
    whole = squares[0] + max(0, squares[1] - squares[2])
    freedom = whole**2 / sum(s**2 / f for s, f in zip(squares, freedoms, strict=True))
    return mean, (whole / judges / topics) ** 0.5, max(freedom, min(freedoms))


def assert_agrees(found, table, lowest):
    mean, error, freedom = two_way(table)
    low, high = stats.t.interval(0.95, freedom, mean, error)
    assert (found.value, found.at_large.low, found.at_large.high, found.at_large.p) == (
        pytest.approx(
            (mean, max(low, lowest), min(high, 1), 2 * stats.t.sf(abs(mean) / error, freedom))
        )
    )
    by_topic = list(map(fmean, zip(*table, strict=True)))
    assert found.these_judges.p == pytest.approx(stats.ttest_1samp(by_topic, 0).pvalue)


def assert_contrast_agrees(found, sent):
    def share(gaps, maker, kind):
        return fmean(n in gaps for n, has in enumerate(in_reference(maker), 1) if has == kind)

    mixed = [maker for maker in ORDERS if len(set(in_reference(maker))) == 2]
    leads = [
        [
            fmean(share(own[t, m], m, False) - share(own[t, m], m, True) for m in mixed)
            for t in sorted({topic for topic, _ in own})
        ]
        for own in sent
    ]
    assert_agrees(found.lead, leads, -1)
    assert found.shares[IN_NONE].value - found.shares[IN_SOME].value == pytest.approx(
        found.lead.value
    )


def gaps_of(study, **chosen):
    return Gaps(results_of(study, **chosen))


def verdict(study, **chosen):
    return reference_blocks(gaps_of(study, **chosen))[0].finding


def joins_file(study):
    return list(csv.DictReader(io.StringIO(exported_answers(study)["joins.csv"].lstrip("\ufeff"))))


def test_every_figure_and_file_rests_on_the_judges_who_mark(study):
    prepare(study)
    sent = panel(study, (0.8, 0.1), (0.5, 0.1), (0.6, 0.2), (0.7, 0.05))
    judge(study, "Silent", lambda *_: [])
    found = gaps_of(study)
    for system, makers in {HUMAN: REFERENCES, **{s: [s] for s in SYSTEMS}}.items():
        shares = [
            [fmean(len(own[f"t{t}", m]) / 5 for m in makers) for t in range(5)] for own in sent
        ]
        assert_agrees(found.by_method[system], shares, 0)
    assert_contrast_agrees(found.contrast, sent)
    assert verdict(study).startswith("Readers mark a gap more often where no reference has")
    marks = sum(len(gaps) for own in sent for gaps in own.values())
    assert who_counts(found) == (
        f"Counted: 100 grades with {marks} marks, by 4 judges who marked a gap anywhere in the "
        "study. Marking is optional, so 1 judge who never did is left out."
    )
    assert gaps_of(study, hold_out=True).contrast == found.contrast

    expected, pairs = set(), defaultdict(Counter)
    for topic, maker in sent[0]:
        for n, pair in enumerate(pairwise(order := ids(ORDERS[maker])), 1):
            marks, has = sum(n in own[topic, maker] for own in sent), in_reference(maker)[n - 1]
            expected.add((topic, json.dumps(order), str(n), *pair, "4", str(marks), str(has)))
            pairs[topic, *pair].update(marks=marks, judges=4)
    rows = joins_file(study)
    assert len(rows) == len(expected)
    assert {tuple(v for name, v in row.items() if name != "methods") for row in rows} == expected
    worst = found.most_marked(4)
    assert list(worst["marks"]) == sorted((p["marks"] for p in pairs.values()), reverse=True)[:4]
    for row in worst.itertuples():
        assert pairs[row.topic, row.first, row.second] == {"marks": row.marks, "judges": row.judges}

    page = Report(
        "", {SECTION: report_of(study).sections[SECTION]}, ""
    ).html()  # few charts to draw
    assert ("Gaps by method" in page, "Line t" in page) == (True, False)


@pytest.mark.parametrize(
    ("chances", "begins"),
    [
        ([(0.05, 0.8)] * 3, "Readers mark a gap less often"),
        ([(0.9, 0.05), (0.9, 0.05), (0.2, 0.3)], "It is not shown that readers"),
    ],
)
def test_the_verdict_follows_the_test_for_readers_at_large(study, chances, begins):
    prepare(study)
    sent = panel(study, *chances)
    found = gaps_of(study).contrast
    assert_contrast_agrees(found, sent)
    assert found.lead.these_judges.p < 0.05
    assert verdict(study).startswith(begins)


def test_one_judge_speaks_for_no_other_and_one_topic_has_no_test(study):
    prepare(study)
    panel(study, (0.8, 0.1))
    assert verdict(study).startswith("These judges mark a gap more often")
    assert verdict(study).endswith("nothing can be said of other readers.")
    assert "there is no test" in verdict(study, topics=("t0",))


def test_a_filter_keeps_a_judge_who_marked_elsewhere(study):
    prepare(study, 2)
    judge(study, "Jo", lambda _, maker: [1, 2] * (maker == "far"))
    judge(study, "Kim", lambda _, maker: [1] * (maker == "back"))
    assert gaps_of(study, systems=("far",)).by_method["far"].value == pytest.approx(0.2)
    unmarked = gaps_of(study, systems=("near",))
    assert (unmarked.by_method["near"].value, len(unmarked.most_marked(5))) == (0, 0)
    assert blocks(unmarked)[0].finding.startswith("It is not shown")


def test_an_imported_grade_is_no_reading_without_a_gap(study):
    prepare(study, 2)
    person = member(study, "Jo", "judge")
    add_grades(study, person, [("t0", ids(ORDERS["far"]), "poor")])
    while task := next_task(study, person, GRADING).task:
        send(study, person, task, grade="poor", gaps=[1])
    add_grades(study, person, [("t0", ids(ORDERS["back"]), "poor")])  # in place of one with a mark
    found = gaps_of(study)
    assert [share.value for share in found.by_method.values()] == pytest.approx([0.2] * 4)
    assert who_counts(found).endswith("2 imported grades.")
    exclude(study, ["Jo"], "a trial run")
    assert blocks(gaps_of(study)) == []


def test_a_lone_reference_is_not_set_against_itself(study):
    prepare(study, 2, ["Ann"])
    judge(study, "Jo", lambda *_: [1])
    assert {row["in_reference"] for row in joins_file(study) if row["methods"] == HUMAN} == {""}
    assert "none of these orderings has a reference" in verdict(study, systems=(HUMAN,))
    assert "no ordering has both" in verdict(study, systems=("back",))
    assert gaps_of(study, hold_out=True).contrast.orderings == 4
    assert gaps_of(study, systems=(HUMAN,)).most_marked(5)["in_reference"].isna().all()


def test_a_reference_that_a_method_made_too_is_not_in_the_test(study):
    prepare(study, 2)
    rows = [f"t{t},same,{' '.join(ids(ORDERS['Bo']))}" for t in range(2)]
    import_orderings(study, File("file", "\n".join(["topic,system,order", *rows]).encode()))
    judge(study, "Jo", lambda *_: [1])
    assert "no ordering has both" in verdict(study, systems=("same",))


def test_without_marks_there_is_no_section_and_a_mark_changes_the_signature(study):
    prepare(study, 1)
    assert joins_file(study) == []
    person = member(study, "Jo", "judge")
    send(study, person, task := next_task(study, person, GRADING).task, grade="poor")
    assert report_of(study).sections[SECTION] == []
    assert [(row["judges"], row["marks"]) for row in joins_file(study)] == [("0", "0")] * 5
    signatures = {results_of(study).signature}
    for gap in (1, 2):
        send(study, person, task, grade="poor", gaps=[gap])
        signatures.add(results_of(study).signature)
    assert len(signatures) == 3
