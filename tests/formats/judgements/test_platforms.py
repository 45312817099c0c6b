"""Ratings and orders as crowd platforms and survey tools export them."""

import json

import pandas as pd
import pytest

from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Choices
from sentorder.formats.judgements.ratings import read_judgements
from sentorder.formats.judgements.score_table import read_scores

RATINGS = [("1", "x", 1), ("1", "y", 2), ("2", "x", 5), ("2", "y", 4)]
LONG = "item,rater,score\n1,x,{}\n1,y,{}\n2,x,{}\n2,y,{}\n"
CLEAN = LONG.format(1, 2, 5, 4)
QUALTRICS = """StartDate,Status,Progress,Duration (in seconds),Finished,ResponseId,\
DistributionChannel,1,2,Q9_Page Submit,Q10
Start Date,Response Type,Progress,Duration (in seconds),Finished,Response ID,\
Distribution Channel,How coherent?,How coherent?,Timing,Anything else?
"{""ImportId"":""startDate""}",,,,,"{""ImportId"":""_recordId""}",,,,,
2031-03-04 10:00,1,100,9,1,me,preview,3,3,1.5,
2031-03-04 11:00,0,100,85,1,x,anonymous,1,5,7.25,Thanks
2031-03-04 12:00,0,100,97,1,y,anonymous,2,4,3.5,
2031-03-04 13:00,0,20,4,0,z,anonymous,-99,,2,
"""
WIDE = {"wide": True}
SAME = {
    "MTurk": (
        "HITId,WorkerId,AssignmentStatus,Answer.q\n1,x,Approved,1\n1,y,Submitted,2\n"
        "1,z,Rejected,5\n2,x,Approved,5\n2,y,Approved,4",
        {"columns": {"HITId": "topic", "Answer.q": "score"}},
    ),
    "Prolific": (
        "item,Participant id,score,Status\n1,x,1,APPROVED\n1,y,2,AWAITING REVIEW\n"
        "1,z,5,RETURNED\n1,w,5,TIMED-OUT\n2,x,5,APPROVED\n2,y,4,APPROVED",
        {},
    ),
    "Qualtrics": (QUALTRICS, WIDE),
    "SurveyMonkey": (
        "Respondent ID,Collector ID,1,\n,,a,2\nx,77,1,5\ny,77,2 - Poor,4",
        WIDE,
    ),
    "Google Forms": (
        "Timestamp,Name,Age,1,2\n4/3/2031 9:00,x,31,1,5\n4/3/2031 9:05,y,45,2,4",
        WIDE | {"columns": {"Name": "judge"}},
    ),
    "Label Studio": (
        json.dumps(
            [
                {"data": {"n": int(t)}, "annotator": j, "rating": [{"rating": s}]}
                for t, j, s in RATINGS
            ]
        ),
        {"columns": {"data.n": "topic"}},
    ),
    "a column a judge": (",item,x,y,mean\n0,1,1,2,1.5\n1,2,5,4,4.5\n2,Mean,3,3,3", WIDE),
    "named columns": (
        "rater,wave,1,2\nx,1,1,5\ny,2,2,4",
        WIDE | {"columns": {"1*": "score", "2": "score"}},
    ),
    "codes": (CLEAN + "1,z,-99\n2,z,999\n1,w,-9\n2,w,99\n1,v,#NULL!\n2,v,6 - Don't know", {}),
    "decimal ids": (CLEAN.replace("2,y", "2.0,y"), {}),
    "labels": (LONG.format("1 - Very poor", "Poor (2)", "5 Excellent", "4=good"), {}),
    "words": (
        LONG.format("Strongly disagree", "disagree", "Strongly Agree", "Agree") + "2,z,N/A",
        {},
    ),
    "typed once": ("item,rater,score\n1,x,1\n,y,2\n2,x,5\n,y,4", {}),
    "turns": ("item,rater,score,order\n1,x,1,1\n1,y,2,2\n2,x,5,2\n2,y,4,1", {}),
}


def read(text, **choices):
    return read_judgements(File("in", text.encode()), Choices(**choices))


def ratings(found):
    return sorted(found.rows[["topic", "system", "judge", "score"]].itertuples(index=False))


@pytest.mark.parametrize("kind", SAME)
def test_each_export_gives_the_same_ratings(kind):
    text, choices = SAME[kind]
    assert ratings(read(text, **choices)) == [(t, "", j, score) for t, j, score in RATINGS]


@pytest.mark.parametrize("scores", [(99, 20, 55, 80), (-9, -3, 0, 8), (97, 98, 99, 88)])
def test_a_code_that_could_be_a_score_is_one(scores):
    assert tuple(read(LONG.format(*scores)).rows["score"]) == scores


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (LONG.format(1, 2, 5, 9), "9 was read as a score"),
        (CLEAN + "1,z,-99", "left out 1 row with -99"),
        ("item,rater,score,run\n1,x,1,1\n1,y,2,2", "'run' may tell texts apart"),
    ],
)
def test_a_doubt_is_told(text, says):
    assert says in read(text).notes[0]


UNREAD = "doc,by,rater,score\n" + "\n".join(
    f"{doc},{by},{rater},1"
    for doc, bys in (("d", "AABB"), ("e", "BBAA"))
    for by, rater in zip(bys, "wxyz", strict=True)
)


@pytest.mark.parametrize(
    ("text", "choices", "says"),
    [
        (UNREAD, {}, "'by' may tell texts apart"),
        (UNREAD, {"columns": {"by": "sytem"}}, "no column 'sytem'"),
        (UNREAD, {"columns": {"By": "system"}}, "has no column 'By'"),
        ("item,Ann,Bob\na,1,2", {}, "--column.*\n.*--wide"),
        ("rater,years,a,b\nx,31,1,2\ny,45,2,3", WIDE, "'years' are far above"),
        ("rater,a,b\nx,1,2\ny,2,3 or 4", WIDE, "row 3: the score '3 or 4'"),
        (CLEAN, WIDE, "no column of ratings for each"),
        ("topic,judge,order\nt,x,2. a 1. b\nt,y,2. b 1. a", {}, "do not count up from 1"),
    ],
)
def test_what_is_in_doubt_is_refused(text, choices, says):
    with pytest.raises(InputError, match=says):
        read(text, **choices)


@pytest.mark.parametrize(("name", "items"), [("system", 4), ("", 2)])
def test_an_unread_column_can_be_settled(name, items):
    found = read(UNREAD, columns={"by": name})
    assert (found.rows.groupby(["topic", "system"]).ngroups, found.notes) == (items, ())


@pytest.mark.parametrize(
    "order",
    [
        *(
            "1. b 2. c 3. a",
            "1) b, 2) c, 3) a",
            "1.b\n2.c\n3.a",
            "1 b 2 c 3 a",
            "1 - b; 2 - c; 3 - a",
        ),
        *("b (1) c (2) a (3)", "#1: b > #2: c > #3: a", 'c(""b"", ""c"", ""a"")'),
    ],
)
def test_a_numbered_order_loses_its_numbers(order):
    assert read(f'topic,judge,order\nt,x,"{order}"').rows["order"].tolist() == [("b", "c", "a")]


@pytest.mark.parametrize(
    ("order", "ids"), [("1 3 2 4", "1 3 2 4"), ("1.1 2.1", "1.1 2.1"), ("1. 2 2. 1", "2 1")]
)
def test_numbers_that_are_ids_stay(order, ids):
    assert read(f"topic,judge,order\nt,x,{order}").rows["order"].tolist() == [tuple(ids.split())]


def test_turns_do_not_make_two_systems_one_text():
    frame = pd.DataFrame({"topic": "t", "system": ["A", "B"], "judge": ["x", "y"], "order": 1})
    assert read_scores(frame.assign(score=[1, 2])).rows["text"].nunique() == 2


def test_wide_columns_can_be_ranks():
    choices = Choices(columns={"sys*": "rank"}, wide=True)
    found = read_scores(File("in", b"topic,judge,sysA,sysB\nt,x,2,1"), (), choices)
    assert (found.ranks, found.rows["score"].tolist()) == (True, [2, 1])
