"""The method section says what happened in the study, and no more."""

import re
from dataclasses import replace

import pandas as pd
import pytest

from sentorder.measures import MEASURES
from sentorder.orderers import METHODS
from sentorder.report.works import OF_MEASURES, OF_METHODS
from sentorder.store.db.database import Database
from sentorder.store.kinds import GRADING, ORDERING, RANKING
from sentorder.store.topic_import import import_topics
from sentorder.store.work.exercises import Purpose
from sentorder.study import Study, method_prose
from sentorder.topic import Corpus
from tests.builders import (
    corpus_of,
    give_consent,
    give_order,
    member,
    next_task,
    random_topic,
    report_of,
    results_of,
    run,
    send,
    tell,
)

TOPICS = [random_topic(n, 5) for n in range(4)]
TRAP = r"£12/h & 5% \input{x} $a_b$ -- *all*"


@pytest.fixture
def db(tmp_path):
    with Database(tmp_path / "study.db", create=True) as opened:
        yield opened


def prose_of(db, **chosen):
    return method_prose(Study(db).snapshot(), results_of(db, **chosen))


def check(prose, says=(), never=()):
    text = prose.text("text")
    assert [words for words in says if words not in text] == [], text
    assert [words for words in never if words in text] == [], text
    cited = ",".join(re.findall(r"\\citep\{(.*?)\}", prose.text("latex"))).split(",")
    assert set(cited) - {""} == set(re.findall(r"@\w+\{(\w+),", prose.text("bibtex")))


def answer_all(db, person, kind, answer):
    number = 0
    while task := next_task(db, person, kind).task:
        send(db, person, task, **answer(task, number := number + 1))


def fill_a_whole_study(db):
    owner = Study(db)
    import_topics(db, corpus_of(TOPICS))
    run(db, "random", "chronological", "ranker", "context")
    owner.open_round(["random", "chronological"], spread=1, close_others=True)
    owner.protocol({"consent": "Fine?", "pay": TRAP, "background": "Age? | young | old\nJob?"})
    owner.add_exercise(Purpose.PRACTICE, GRADING, "It rained.\nWe left.", grades=["perfect"])
    owner.add_exercise(Purpose.CHECK, GRADING, "We left.\nIt rained.", grades=["poor"])
    for step, name in enumerate(["Ada", "Bo", "Cy", "Di"], 1):
        give_consent(db, judge := member(db, name, "judge"), "Fine?")
        tell(db, judge, answers={"Age?": "young" if step > 1 else None, "Job?": "Baker"})

        def grade(task, number, step=step):
            is_poor = len(task.texts) == 2 or (len(task.texts[0]) + (number % 5 == step)) % 2
            return {"grade": "poor" if is_poor else "perfect"}

        answer_all(db, judge, GRADING, grade)
    owner.exclude("Di", "too fast")
    owner.systems({"ranker": "Ours"})


def test_a_whole_study_and_a_part_of_it(db):
    fill_a_whole_study(db)
    grades = Study(db).grades()
    table = grades.assign(text=grades["topic"] + grades["order"].astype(str))
    table = table.pivot(index="judge", columns="text", values="score")
    high = (table == 1).sum()  # with two values in use, the ordinal alpha is the nominal
    alpha = 1 - (table.size - 1) * (high * (3 - high) / 2).sum() / (high.sum() * (3 - high).sum())
    texts = table.shape[1]
    says = [
        "We used 4 topics in English, with 5 sentences",
        "chronological (Bollegala et al., 2010), context (Li et al., 2011), random and Ours,",
        "The weights of Ours were",
        f"{3 * texts} grades of {texts} distinct orderings of 4 topics, with 3 grades for each",
        "We made 4 of the orderings from references",
        "blind to where an ordering came from, with the source articles",
        f"a fixed panel, and each gave {texts} grades",
        "Williams design (Williams, 1949)",
        "Each judge had 1 practice item. Each judge had 1 attention check; 3 of 3 answers passed",
        f"(Krippendorff, 2004) was {alpha:.2f}",
        "from 3 people, who took part by personal invitation",
        "“young” (2) and “Prefer not to say” (1)",
        "All agreed to a consent text",
        f"Recruitment: [To fill in: how people were recruited]. Pay: {TRAP}.",
        f"We excluded 1 person, and so {texts} grades, for “too fast” (1)",
        "jackknife over both topics and judges",
    ]
    check(prose := prose_of(db), says, ["Ada", "Baker", "Lapata", "pilot", "several references"])
    assert r"5\% \textbackslash{}input\{x\} \$a\_b\$ -{}- {*}all{*}." in prose.text("latex")
    assert r"**\[To fill in: how people were recruited\]**" in prose.text("markdown")

    files = report_of(db).data
    assert (files["method.tex"], files["method.bib"]) == (prose.text("latex"), prose.text("bibtex"))

    ada = Study(db).snapshot().people[2].id
    part = prose_of(
        db, judges=(ada,), topics=("t0", "t1", "t2"), systems=("random", "chronological")
    )
    says = [
        "3 of 4 topics",
        "With one judge",
        "only for those who judged",
        "selected systems and judges",
    ]
    check(part, says, ["Krippendorff", "Dorfman", "Li et al.", "Ours", "panel", "We made"])


@pytest.mark.parametrize(("topics", "adapts"), [(3, False), (6, True)])
def test_a_ranker_that_learnt_is_said_to_start_from_the_shipped_weights(db, topics, adapts):
    import_topics(db, corpus_of([random_topic(n, 4) for n in range(topics)]))
    run(db, "ranker")
    text = prose_of(db).text("text")
    assert ("learned from other topics" in text, "ranker started from" in text) == (adapts, adapts)


@pytest.mark.parametrize("origin", ["human", "model"])
def test_imported_grades_are_never_called_blind_or_balanced(db, origin):
    import_topics(db, Corpus(tuple(TOPICS)))
    owner, columns = Study(db), ["topic", "system", "order"]
    orders = [
        (t.id, s, " ".join(t.sentence_ids[::way]))
        for t in TOPICS
        for s, way in (("a", 1), ("b", -1))
    ]
    owner.add_orderings(pd.DataFrame(orders, columns=columns), open_round=False)
    rows = [
        (t, s, j, "poor" if n % 3 else "perfect", origin)
        for n, (t, s, _) in enumerate(orders)
        for j in "xy"
    ]
    owner.add_grades(pd.DataFrame(rows, columns=["topic", "system", "judge", "grade", "origin"]))
    says = {
        "human": ["We imported 16 grades by 2 judges", "Consent: [To fill in"],
        "model": ["16 model-labelled grades by 2 language-model judges"],
    }[origin]
    says += ["No reference orderings", "a and b [To fill in: description and citation]"]
    never = ["blind to", "Williams", "panel", "How well", "Kendall", "implemented"]
    check(prose_of(db), says, never + ["Participants", "people"] * (origin == "model"))


def test_each_question_has_its_own_account(db):
    import_topics(db, Corpus((*TOPICS[:3], replace(TOPICS[3], language="pt"))))
    owner, (ada, bo) = Study(db), (member(db, name, "both") for name in ("Ada", "Bo"))
    owner.set_languages(["Ada", "Bo"], ["en", "pt"])
    while task := next_task(db, ada, ORDERING).task:
        give_order(db, ada, sorted(task.texts), task)
    run(db, "random", "chronological")
    owner.protocol(
        {"grading.pool": True, "grading.target": 2, "grading.sources": False, "consent": "Late"}
    )
    for person in (ada, bo):
        give_consent(db, person, "Late")
    terms = {"references": False, "close_others": True}
    pilot = owner.open_round(
        ["random"], question="Clear?", levels=["no", "yes"], pilot=True, **terms
    )
    answer_all(db, bo, GRADING, lambda *_: {"grade": "no"})
    ranking = owner.open_round(["random", "chronological"], rank=True, **terms)
    for person in (ada, bo):
        answer_all(db, person, RANKING, lambda _, number: {"ranks": [1, 1 + number % 2]})
    says = [
        "English (3) and Portuguese (1)",
        "1 annotator made 4 references",
        "8 rankings of 8 distinct orderings of 4 topics, with 2 rankings for each topic",
        "without source articles",
        "a pool, with a target of 2",
        "places on the screen",
        "1 also made references",
        "a language that the person was recorded as reading",
        "Of them, 1 agreed to a consent text before their first answer [To fill in",
        "a separate pilot are not included",
    ]
    check(prose_of(db, question=ranking.question.id), says, ["grade", "Clear?"])
    says = [
        "In a pilot, we analysed 4 grades",
        "2 levels, from the best: “yes” (2) and “no” (1)",
        "“Clear?”",
    ]
    check(prose_of(db, question=pilot.question.id), says, ["Williams", "ranking", "separate pilot"])


def test_an_empty_study_claims_nothing(db):
    check(prose_of(db), ["has no topics", "No grades"], ["Analysis", "Participants"])


def test_every_built_in_method_and_measure_has_its_works():
    assert (set(OF_METHODS), set(OF_MEASURES)) == (set(METHODS), set(MEASURES))
