import random
from collections import namedtuple
from types import SimpleNamespace

import pytest

from sentorder.errors import InputError
from sentorder.formats.judgements.ratings import read_judgements
from sentorder.store.topic_import import import_topics
from tests.builders import corpus_of, exported_answers, grade_all, member, random_topic, run
from tests.formats.reading import files_of

Rating = namedtuple("Rating", "topic system judge score by_model", defaults=[False])


def parse(data):
    rows, notes = read_judgements(files_of({"in": data}))
    given = tuple(rows.itertuples(index=False))
    ratings, orders = ((), given) if "order" in rows else (given, ())
    return SimpleNamespace(ratings=ratings, orders=orders, notes=notes)


@pytest.mark.parametrize(
    "data",
    [
        "topic,judge,score\n007,NA,0.5\n7,NA,1",
        "Item ID;Rater;Rating\n007;NA;0,5\n7;NA;1,0",
        "topic,system,annotator,grade\n007,,NA,POOR\n7,,NA, Perfect",
        "topic,judge,grade,score\n007,NA,poor,\n7,NA,perfect,",
    ],
)
def test_every_way_to_write_ratings_gives_the_same(data):
    found = parse(data)
    assert found.ratings == (Rating("007", "", "NA", 0.5), Rating("7", "", "NA", 1.0))
    assert found.orders == found.notes == ()


@pytest.mark.parametrize("order", ["b a c", "b>a>c", "b -> a -> c", '"b, a, c"', "b;a;c"])
def test_every_way_to_write_an_order_gives_the_same(order):
    found = parse(f"topic,annotator,order\nt,1,a b c\nt,2,{order}")
    assert found.orders == (("t", "1", ("a", "b", "c"), False), ("t", "2", ("b", "a", "c"), False))


def test_what_is_left_out_is_counted():
    rows = ["t,Zoë,1,,", "t,Zoë,1.0,,", "t,b,NA,,", "t,c,,,", "t,Zoë,2,False,", "t,d,2,,TRUE"]
    found = parse("\n".join(["topic,judge,score,current,excluded", *rows]).encode("cp1252"))
    assert found.ratings == (Rating("t", "", "Zoë", 1.0),)
    assert found.notes == (
        "in: is not UTF-8, and was read as Windows-1252",
        "in: left out 1 row that a later answer replaced",
        "in: left out 1 row marked as excluded",
        "in: left out 2 rows with no score",
        "in: left out 1 row repeating an earlier one",
    )


@pytest.mark.parametrize(
    ("cells", "expected"),
    [(["1,125", "2,5"], [1.125, 2.5]), (["1.125", "'-2"], [1.125, -2]), (["３", "1e1"], [3, 10])],
)
def test_a_column_shows_its_decimal_mark(cells, expected):
    found = parse(f"topic;judge;score\nt;a;{cells[0]}\nt;b;{cells[1]}")
    assert [rating.score for rating in found.ratings] == expected


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("t,s,c,poor", "'poor' is a word, but other scores are numbers"),
        ("t,s,c,good", "'good' is not a finite number nor one of 'perfect', 'acceptable'"),
        ("t,s,c,inf", "not a finite number"),
        ("t,s,c,1e999", "not a finite number"),
        ("t,s,c,1_0", "not a finite number"),
        ('t,s,c,"1,250"', "could be 1.25 or 1250"),
        ("t,s,c,3,5", "more cells than the header"),
        ("t,s,a,2", "row 2 has another score for this item by 'a'"),
        (",s,,2", "has no topic and no judge"),
        ("t,,c,2", "has no system"),
    ],
)
def test_a_faulty_rating_is_named(row, says):
    with pytest.raises(InputError, match=f"^in, row 4: .*{says}[^\n]*$"):
        parse(f"topic,system,judge,score\nt,s,a,1\nt,s,b,2\n{row}")


def test_each_faulty_order_is_named_even_if_it_comes_first():
    rows = ["t,1,a b", "t,2,a b c", "t,3,c b a", "t,4,a a c", "t,5,a b x", "t,2,b a c", "t,6,"]
    with pytest.raises(InputError) as refusal:
        parse("\n".join(["topic,annotator,order", *rows]))
    assert str(refusal.value).splitlines() == [
        "in, row 2: the order of topic 't' by '1' leaves out 'c'",
        "in, row 5: the order of topic 't' by '4' repeats 'a' and leaves out 'b'",
        "in, row 6: the order of topic 't' by '5' leaves out 'c' and has the unknown 'x'",
        "in, row 7: row 3 has another order of this topic by '2'",
        "in, row 8: has no order",
    ]


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ("topic,judge\nt,a", "lacks score or grade or order"),
        ("topic,judge,score\nt,a,NA", "holds no ratings\n.*1 row with no score"),
        ("topic,judge,order", "holds no orders"),
        ("topic,judge,score,current\nt,a,1,maybe", "write True or False"),
    ],
)
def test_a_table_without_judgements_is_refused(data, says):
    with pytest.raises(InputError, match=says):
        parse(data)


def test_a_study_s_export_reads_back(study):
    topics = [random_topic(seed) for seed in range(2)]
    import_topics(study, corpus_of(topics))
    run(study, "random")
    graded = grade_all(study, member(study, "=Jo", "judge"), lambda _: "poor")
    files = exported_answers(study)
    ratings = parse(files["grades.csv"]).ratings
    assert [(rating.judge, rating.score) for rating in ratings] == [("=Jo", 0.5)] * len(graded)
    assert len({(rating.topic, rating.system) for rating in ratings}) == len(graded) > len(topics)
    assert [(one.topic, set(one.order)) for one in parse(files["references.csv"]).orders] == [
        (topic.id, set(topic.sentence_ids)) for topic in topics
    ]


def test_damage_gives_judgements_or_our_own_error():
    rng, refused = random.Random(0), 0
    files = [b"topic,judge,score\nt,a,1.5\nt,b,2", b"topic,judge,order\nt,a,x y z\nt,b,[z y x]"]
    for _ in range(1000):
        data = bytearray(rng.choice(files))
        at = rng.randrange(len(data))
        data[at : at + rng.randrange(3)] = rng.choices(b'",[]\0\r\xff e9', k=rng.randrange(3))
        try:
            found = parse(bytes(data))
        except InputError:
            refused += 1
        else:
            assert bool(found.ratings) != bool(found.orders)
            assert len({(one.topic, *sorted(one.order)) for one in found.orders}) == len(
                {one.topic for one in found.orders}
            )
    assert 0 < refused < 1000


def test_names_that_look_alike_are_pointed_out():
    found = parse("topic,judge,score\ncaf\xe9,Ann,1\ncafe\u0301,ann,2")
    assert found.ratings == (Rating("caf\xe9", "", "Ann", 1), Rating("caf\xe9", "", "ann", 2))
    assert found.notes == ("in: the judges 'Ann', 'ann' look alike, but were kept apart",)


def test_answers_by_models_are_marked():
    rated = parse("topic,person,origin,score\nt,a,human,1\nt,b,Model,2")
    ordered = parse("topic,person,origin,order\nt,a,human,x y\nt,b,model,y x")
    assert [one.by_model for one in (*rated.ratings, *ordered.orders)] == [False, True] * 2
