import io
import json

import pandas as pd
import pytest

from sentorder.errors import InputError
from sentorder.server.desk_replies import reply_body
from sentorder.store.bundle import make_bundle, opened_bundle
from sentorder.store.kinds import GRADING, ORDERING, RANKING
from sentorder.store.people.entrance import Told
from sentorder.store.topic_import import import_topics
from sentorder.store.work.exercises import Purpose, add_exercise
from sentorder.study import RETURN_IT, Study, datasheet_blocks
from tests.builders import (
    corpus_of,
    exchange,
    exported_answers,
    give_consent,
    member,
    next_task,
    open_round,
    random_topic,
    run,
    send,
    tell,
)

ANSWERS = {
    ORDERING: {"order": [0, 1, 2, 3]},
    GRADING: {"grade": "poor"},
    RANKING: {"ranks": [1, 2]},
}
QUESTIONS = "Age? | under 30 | 30 or over | prefer not to say\n\nYour job?"


def add_topics(study, *languages, start=0):
    topics = [random_topic(n, 4, language=code) for n, code in enumerate(languages, start)]
    import_topics(study, corpus_of(topics))


def work_through(study, person, kind):
    """The language of each task, and the total that was shown at first."""
    total, seen = next_task(study, person, kind).total, []
    while task := next_task(study, person, kind).task:
        seen.append(task.language)
        send(study, person, task, **ANSWERS[kind])
    return seen, total


def rows_of(study, name):
    return next(t.rows for t in datasheet_blocks(Study(study).snapshot()) if t.name == name)


@pytest.mark.parametrize("kind", ANSWERS)
def test_a_person_is_asked_and_then_gets_and_owes_only_what_they_read(study, kind):
    add_topics(study, "en", "pt-BR", "fr", "pt", "en")
    run(study, "random", "chronological")
    systems = ["random", "chronological"] if kind is RANKING else ["random"]
    open_round(study, systems, references=False, rank=kind is RANKING)
    person = member(study, "Pat", kind.role)
    work = next_task(study, person, kind)
    assert (work.tasks, work.entrance.languages) == ((), {"en": None, "fr": None, "pt": None})
    tell(study, person, {"en": False, "fr": True, "pt": True})
    assert [load.total for load in Study(study).overview().progress[kind].values()] == [3]
    assert work_through(study, person, kind) == (["pt-BR", "fr", "pt"], 3)


def test_one_language_asks_nothing_until_a_second_is_imported(study):
    add_topics(study, "en", "en-GB")
    person = member(study, "Pat", "annotator")
    work = next_task(study, person, ORDERING)
    assert (work.entrance, work.total) == (None, 2)
    add_topics(study, "de", start=2)
    assert next_task(study, person, ORDERING).entrance.is_owed
    tell(study, person, {"en": True, "de": False})
    assert next_task(study, person, ORDERING).task.key == work.task.key
    add_topics(study, "fr", start=3)
    asked = next_task(study, person, ORDERING).entrance
    assert (asked.is_owed, asked.languages) == (True, {"de": False, "en": True, "fr": None})
    Study(study).withdraw_topics("t3")
    assert work_through(study, person, ORDERING) == (["en", "en-GB"], 2)


def test_a_pool_fills_from_readers_and_a_correction_gives_the_slot_back(study):
    add_topics(study, "en", "fr", "en")
    owner = Study(study)
    owner.protocol({"ordering.pool": True, "ordering.target": 2})  # one is imported
    ada, bo = member(study, "Ada", "annotator"), member(study, "Bo", "annotator")
    owner.set_languages("Ada", "English")
    assert owner.overview().unread_languages == [
        "No annotator reads French, so its topics go to nobody. Still to be asked: 1 annotator."
    ]
    tell(study, bo, {"en": True, "fr": True})
    assert next_task(study, bo, ORDERING).task.language == "en"
    tell(study, bo, {"en": False})
    assert owner.overview().unread_languages == []
    assert work_through(study, ada, ORDERING) == (["en", "en"], 2)
    assert work_through(study, bo, ORDERING) == (["fr"], 1)
    assert all(load.done == load.total for load in owner.coverage(ORDERING).values())
    owner.set_languages("Ada", [])
    assert next_task(study, ada, ORDERING).entrance.is_owed


def test_exercises_go_only_to_those_who_read_them(study):
    add_topics(study, "en", "fr")
    run(study, "random")
    open_round(study, ["random"], references=False)
    for purpose in Purpose:
        for text in (
            "The ferry lost power in the harbour.\nIt was then towed to the pier by a tug.",
            "Le bateau est tombé en panne dans le port.\nIl a été remorqué vers le quai.",
            "Die Fähre ist im Hafen ausgefallen.\nSie wurde dann von einem Schlepper gezogen.",
        ):
            add_exercise(study, purpose, GRADING, text, grades=["poor"])
    judge = member(study, "Jo", "judge")
    Study(study).set_languages("Jo", ["fr"])
    assert work_through(study, judge, GRADING) == (["fr"] * 3, 2)
    assert "No judge reads German, so its practice" in Study(study).overview().unread_languages[0]


def test_a_worker_who_reads_none_is_asked_no_more_and_told_to_return_it(study):
    add_topics(study, "en", "ja")
    owner = Study(study)
    owner.protocol({"background": QUESTIONS})
    token = owner.open_link("annotator", 2, code="C0DE", prolific=True).split("/")[-1][:32]
    worker = owner.participant(owner.enter(token, "w1", "").token)
    reply = exchange(worker, ORDERING, told=Told(languages={"en": False, "ja": False, "xx": True}))
    (data,) = json.loads(reply_body(reply, ORDERING, [], gzipped=False))
    entrance, rest = data["work"]["entrance"], data["work"]["rest"]
    assert (entrance["owed"], entrance["languages"][1]) == (
        False,
        ["ja", "日本語", "Japanese", False],
    )
    assert rest["detail"] == f"The study's texts are in English and Japanese. {RETURN_IT}"
    assert (rest["code"], data["work"]["total"]) == ("", 0)


def test_an_unknown_language_invites_nobody(study):
    with pytest.raises(InputError, match="'Frnch' is no language"):
        Study(study).invite("Ada", "judge", languages=["en", "Frnch"])
    assert len(Study(study).overview().people) == 1


def test_background_answers_keep_their_wording_and_free_text_stays_private(study):
    add_topics(study, "en")
    owner, (ada, bo) = Study(study), (member(study, name, "annotator") for name in ("Ada", "Bo"))
    owner.protocol({"background": QUESTIONS, "consent": "Fine?", "pay": "£12 an hour"})
    tell(study, ada, answers={"Age?": "under 30", "Your job?": "before consent"})
    for person in (ada, bo):
        give_consent(study, person, "Fine?")
    tell(study, ada, answers={"Age?": "no such choice", "Your job?": "=Lighthouse keeper"})
    assert [q.wording for q in next_task(study, ada, ORDERING).entrance.questions] == ["Age?"]
    for _ in "sent", "sent again":
        tell(study, ada, answers={"Age?": "30 or over", "Your job?": "=Lighthouse keeper"})
    tell(study, bo, answers={"Age?": None, "Your job?": None})
    work_through(study, ada, ORDERING)
    owner.protocol({"background": "Your trade?"})
    assert next_task(study, ada, ORDERING).entrance.is_owed

    assert rows_of(study, "datasheet_background") == [
        ["Your job?", "In their own words", 1, 1, 0],
        ["Your job?", "Prefer not to say", 1, 0, 0],
        ["Age?", "under 30", 0, 0, 0],
        ["Age?", "30 or over", 1, 1, 0],
        ["Age?", "Prefer not to say", 1, 0, 0],
    ]
    assert rows_of(study, "datasheet_terms")[:2] == [
        ["Recruitment", "not recorded"],
        ["Pay", "£12 an hour"],
    ]

    def jobs(db):
        people = pd.read_csv(io.StringIO(exported_answers(db)["people.csv"]))
        return people["background: Your job?"].dropna().tolist()

    assert jobs(study) == ["'=Lighthouse keeper", "Prefer not to say"]
    assert b"Lighthouse" in make_bundle(study, anonymous=False)
    bundle = make_bundle(study, anonymous=True)
    assert b"Lighthouse" not in bundle
    with opened_bundle("bundle", bundle) as (opened, _):
        assert jobs(opened) == ["(withheld)", "Prefer not to say"]
        assert rows_of(opened, "datasheet_background") == rows_of(study, "datasheet_background")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("\n".join("ABCDEFG"), "has 7 questions"),
        ("Job?\nAge? | young", "question 2: give 2 to 12 choices"),
        ("Age? | a | a", "the choice 'a' twice"),
        ("| a | b", "question 1: its wording"),
        ("Job?\nJob?", "asks 'Job.' twice"),
    ],
)
def test_a_faulty_question_is_refused_by_its_place(study, text, says):
    with pytest.raises(InputError, match=says):
        Study(study).protocol({"background": text, "pay": "None"})
    assert Study(study).protocol()["pay"] == ""
