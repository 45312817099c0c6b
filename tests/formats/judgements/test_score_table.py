import random

import numpy as np
import pandas as pd
import pytest

from sentorder.errors import InputError
from sentorder.formats.judgements.score_table import read_scores
from sentorder.store.topic_import import import_topics
from tests.builders import corpus_of, exported_answers, grade_all, member, random_topic, run


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text, *measures):
        (tmp_path / "in.csv").write_bytes(text.encode() if isinstance(text, str) else text)
        return read_scores("in.csv", measures)

    return read


def cells(table, *columns):
    return table.rows[list(columns)].to_numpy().tolist()


@pytest.mark.parametrize(
    "text",
    [
        "topic,system,judge,score,bleu\n007,A,NA,0.5,1.5\n7,A,NA,1,",
        "Scores\n\nItem ID;Method;Rater;Rating;BLEU\n007;A;NA;0,5;1,5\n;;;;\n7;A;NA;1,0;NA",
        "topic\tsystem\tjudge\tgrade\tbleu\r\n007\tA\tNA\tPOOR\t15e-1\r\n7\tA\tNA\t Perfect\t",
    ],
)
def test_every_way_to_write_a_table_gives_the_same(read, text):
    table = read(text, "bleu")
    assert table.rows.to_dict("list") == {
        "topic": ["007", "7"],
        "group": ["007", "7"],
        "system": ["A", "A"],
        "text": ["0", "1"],
        "judge": ["NA", "NA"],
        "by_model": [False, False],
        "score": [0.5, 1.0],
    }
    assert list(map(str, table.rows.dtypes)) == ["str"] * 5 + ["bool", "float64"]
    pd.testing.assert_frame_equal(table.measures, pd.DataFrame({"bleu": [1.5, np.nan]}))
    assert (table.name, table.ranks, table.notes) == ("in.csv", False, ())


def test_ranks_stay_ranks(read):
    table = read("topic,system,judge,rank\nt,A,x,2\nt,B,x,1\nt,C,x,")
    assert table.ranks
    assert cells(table, "system", "score") == [["A", 2], ["B", 1]]
    assert table.notes == ("in.csv: left out 1 row with no score",)


def test_what_is_given_once_holds_for_its_topic_judge_or_text(read):
    rows = ["t,,A,x,,1,", "t,g,A,y,,2,0.5", "u,,A,x,Model,3,"]
    table = read("\n".join(["topic,group,system,judge,origin,score,m", *rows]), "m")
    assert cells(table, "group", "by_model") == [["g", True], ["g", False], ["u", True]]
    assert table.measures["m"].fillna(-1).tolist() == [0.5, 0.5, -1]
    assert table.notes == ("in.csv: no origin is given for 'y', so it was taken as human",)


def test_an_id_that_became_a_decimal_is_the_same_id(read):
    table = read("topic,system,judge,score\n1,A,x,1\n1.0,B,x,2")
    assert cells(table, "topic") == [["1"], ["1"]]
    assert table.notes == ("in.csv: the topics '1.0' were read without their decimals",)


def test_systems_with_one_order_share_a_text(read):
    rows = ["t,A,a b", "t,B,a>b", "t,C,b a", "t,D,", "t,E,", "u,A,a b"]
    table = read("\n".join(["judge,score,topic,system,order", *(f"x,1,{row}" for row in rows)]))
    assert pd.factorize(table.rows["text"])[0].tolist() == [0, 0, 1, 2, 3, 4]


def test_a_grade_counts_for_each_of_its_methods(read):
    rows = ['t,a b c,"A, reference",x,poor', "t,b a c,reference,x,perfect", "t,c b a,,x,poor"]
    table = read("\n".join(["topic,order,methods,judge,grade", *rows]))
    assert cells(table, "system", "text", "score") == [
        ["A", "0", 0.5],
        ["reference", "0", 0.5],
        ["reference", "1", 1],
    ]
    assert table.notes == ("in.csv: left out 1 row with no method",)


def test_a_study_s_export_reads(read, study):
    import_topics(study, corpus_of([random_topic(seed) for seed in range(2)]))
    run(study, "random")
    graded = grade_all(study, member(study, "=Jo", "judge"), lambda _: "poor")
    texts = read(exported_answers(study)["grades.csv"]).rows.drop_duplicates("text")
    assert texts[["judge", "score"]].to_numpy().tolist() == [["=Jo", 0.5]] * len(graded)


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("t,g,A,x,human,1,0.5", "row 2 already has what 'x' gave 'A' on topic 't'"),
        ("t,h,B,x,human,1,0.5", "row 2 puts topic 't' in another group, 'g'"),
        ("t,g,B,x,model,1,0.5", "row 2 gives 'x' another origin"),
        ("t,g,B,z,robot,1,0.5", "the origin is 'robot'; write human or model"),
        ("t,g,B,x,human,inf,0.5", "the score 'inf' is not a finite number"),
        ("t,g,B,x,human,poor,0.5", "'poor' is a word, but other scores are numbers"),
        ("t,g,B,x,human,1,high", "the m value 'high' is not a finite number"),
        ('t,g,B,x,human,1,"1,200.5"', "the m value '1,200.5' has grouped digits"),
        ("t,g,A,z,human,1,0.6", "row 2 has another m value for this topic and system, 0.5"),
        ("t,g,,,human,1,0.5", "has no system and no judge"),
    ],
)
def test_a_faulty_row_is_named(read, row, says):
    sound = "topic,group,system,judge,origin,score,m\nt,g,A,x,human,1,0.5\nt,g,A,y,human,2,0.50"
    with pytest.raises(InputError, match=f"^in.csv, row 4: {says}[^\n]*$"):
        read(f"{sound}\n{row}", "m")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("topic,judge,score,m\nt,x,1,1", "lacks system"),
        ("topic,system,score,m\nt,A,1,1", "lacks judge"),
        ("topic,system,judge,m\nt,A,x,1", "lacks score or grade or rank"),
        ("topic,system,judge,score,rank,m\nt,A,x,1,1,1", "both scores and ranks"),
        ("topic,system,judge,score\nt,A,x,1", "no column for the measure 'm'; its columns are 't"),
        ("topic,system,judge,score,m,m\nt,A,x,1,1,2", "2 columns for the measure 'm'"),
        ("topic,system,judge,score,m", "holds no scores"),
        ("topic,system,judge,rank,m\nt,A,x,poor,1", "'poor' is not a finite number$"),
    ],
)
def test_a_table_that_lacks_something_is_refused(read, text, says):
    with pytest.raises(InputError, match=f"^in.csv.*{says}"):
        read(text, "m")


FRAME = pd.DataFrame(
    {
        "topic": [1, 1, 2, 2],
        "system": ["A", 'B, "new"', "A", 'B, "new"'],
        "judge": [7, 7, 8, 8],
        "score": [1.125, np.nan, 1 / 3, 4],
        "m": [0.25, 1, None, 1e-9],
    }
)


@pytest.mark.parametrize(
    "frame",
    [
        FRAME,
        FRAME.astype({"topic": "category", "system": "category"}),
        FRAME.convert_dtypes(),
        FRAME.set_index(["topic", "system"]),
        FRAME.set_index("topic", drop=False),
        FRAME.set_axis([5, 5, 0, 0]),
    ],
)
def test_a_frame_gives_what_its_csv_gives(read, frame):
    table, saved = read_scores(frame, ["m"]), read(FRAME.to_csv(index=False), "m")
    pd.testing.assert_frame_equal(table.rows, saved.rows)
    pd.testing.assert_frame_equal(table.measures, saved.measures)
    assert cells(table, "topic", "score") == [["1", 1.125], ["2", 1 / 3], ["2", 4]]
    assert (table.name, table.notes) == ("the table", ("the table: left out 1 row with no score",))


def test_a_frame_s_rows_count_from_0():
    with pytest.raises(InputError, match=r"^the table, row 4: row 0 already has"):
        read_scores(pd.concat([FRAME, FRAME[:1]]))


def test_damage_gives_a_table_or_our_own_error(read):
    rng, refused = random.Random(0), 0
    files = [
        b"topic,group,system,judge,origin,score,m\nt,g,A,x,model,1.5,2\nt,g,B,x,,2,",
        b"topic,order,methods,judge,rank,m\nt,a b,A,x,1,2",
    ]
    for _ in range(200):
        data = bytearray(rng.choice(files))
        at = rng.randrange(30, len(data))
        data[at : at + rng.randrange(3)] = rng.choices(b'",[\n\xff e9', k=rng.randrange(3))
        try:
            assert read(bytes(data), "m").rows.notna().all(axis=None)
        except InputError:
            refused += 1
    assert 0 < refused < 200
