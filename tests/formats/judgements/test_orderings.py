import random

import pytest

from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Log
from sentorder.formats.judgements.orderings import read_orderings
from sentorder.topic import Sentence, Topic

TOPICS = [
    Topic("007", [Sentence(i, "Text.") for i in ("7", "007", "NA")]),
    Topic("spaced", [Sentence(i, "Text.") for i in ("A 1", "A 2")]),
]


def parse(data, topics=TOPICS, log=None):
    data = data.encode() if isinstance(data, str) else data
    return read_orderings(File("in.csv", data), topics, {"random"}, log or Log())


@pytest.mark.parametrize(
    "data",
    [
        "topic,system,order\n007,Zoë,NA 7 007\n",
        'Order;Score;METHOD;Topic ID\r\n"NA, 7, 007";0,5;Zoë;007',
        "My runs\n\ntopic\tsystem\torder\n\t\t\n007\tZoë\tNA>7>007\n007\tZoë\tNA > 7 > 007".encode(
            "utf-16"
        ),
        'topic, system, order\n007, Zoë, "[""NA"", 7, ""007""]"',
        "topic,system,order\n007,Zoë,\"['NA', '7', '007']\"",
        '{"topic": "007", "method": "Zoë", "order": ["NA", 7, "007"]}',
        '[{"topic": "007", "system": "Zoë", "method": "other", "order": "NA 7 007"}]',
    ],
)
def test_every_way_to_write_it_gives_the_same(data):
    assert parse(data) == [("007", "Zoë", ("NA", "7", "007"))]


def test_ids_may_hold_spaces():
    assert parse("topic,system,order\nspaced,x,A 2; A 1") == [("spaced", "x", ("A 2", "A 1"))]


def test_each_faulty_row_is_named():
    rows = [
        "007,x,7 007 NA",
        "007,y,7 7 NA",
        "7,y,7",
        "007,random,7 007 NA",
        "007,,7",
        "007,x,NA 7 007",
        "007,z,7,007,NA",
    ]
    with pytest.raises(InputError) as refusal:
        parse("\n".join(["topic,system,order", *rows]))
    assert str(refusal.value).splitlines() == [
        "in.csv, row 3: the order of topic '007' by 'y' repeats '7' and leaves out '007'",
        "in.csv, row 4: there is no topic '7'",
        "in.csv, row 5: 'random' is one of sentorder's own names; call the system otherwise",
        "in.csv, row 6: has no system",
        "in.csv, row 7: row 2 has another order of this topic by 'x'",
        "in.csv, row 8: has more cells than the header; "
        "put the order in quotes, or spaces between its ids",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("data", "says"),
    [("007,x,7 007 NA", "no header"), ("topic,system,order\n", "no orderings"), ("", "no header")],
)
def test_a_file_without_orderings_is_refused(data, says):
    with pytest.raises(InputError, match=says):
        parse(data)


def test_damage_gives_permutations_or_our_own_error():
    rng, refused = random.Random(0), 0
    for _ in range(1000):
        data = bytearray(
            rng.choice(
                [
                    b"topic,system,order\n007,x,NA 7 007",
                    b'{"topic":"007","system":"x","order":[7,"NA","007"]}',
                ]
            )
        )
        start = rng.randrange(len(data))
        data[start : start + rng.randrange(3)] = rng.choice(
            [b"", b'"', b"[", b"\0", b"\r", b",", b"\xff", b"null"]
        )
        try:
            assert all(sorted(order) == ["007", "7", "NA"] for _, _, order in parse(bytes(data)))
        except InputError:
            refused += 1
    assert 0 < refused < 1000


def test_a_guessed_encoding_is_told():
    data, log = "[draft]\ntopic,system,order\n007,Zoë,NA 7 007".encode("cp1252"), Log()
    assert parse(data, log=log)[0].system == "Zoë"
    assert log.notes == [("in.csv", "is not UTF-8, and was read as Windows-1252", "")]


def test_an_accent_matches_however_it_is_composed():
    topics = [Topic("caf\xe9", [Sentence(i, "Text.") for i in ("e\u0301", "b")])]
    data = "topic,system,order\ncafe\u0301,x,b \xe9".encode()
    assert parse(data, topics) == [("caf\xe9", "x", ("b", "e\u0301"))]
