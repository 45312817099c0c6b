import io

import openpyxl
import pytest

from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.formats.judgements.measure_scores import read_measure_scores


def read(data):
    data = data.encode() if isinstance(data, str) else data
    return read_measure_scores(File("s.csv", data), lambda headings: {"grades"} & set(headings))


@pytest.mark.parametrize(
    "text",
    [
        "topic,system,bleu,ppl\na,x,0.5,12\nb,x,NA,-1.25\nc,x,,\n",
        "My scores\n\nTopic ID;Method; bleu ;ppl\r\na;x;0,5;12\r\nb;x;;−1,25\r\n",
        ",Unnamed: 0,topic,system,bleu,ppl\n0,0,a,x,5e-1,12\n1,1,b,x,nan,'-1.25\n",
        "topic,topic_id,system,grades,remark,bleu,ppl\na,1,x,3,fine,.5,12.0\nb,2,x,3,,,-1.25\n",
    ],
)
def test_as_people_save_it(text):
    assert [(row.topic, row.system, row.scores) for row in read(text).rows] == [
        ("a", "x", {"bleu": 0.5, "ppl": 12}),
        ("b", "x", {"ppl": -1.25}),
    ]


def test_every_other_column_is_named():
    table = read(",topic,order,grades,why,blank,id\n0,a,s1 s2,3,as it is,,0.5\n")
    assert table.measures == ["id"]
    assert table.notes == [
        "s.csv: ignored as ids or row numbers: 'column 1'",
        "s.csv: ignored as sentorder's own: 'grades'",
        "s.csv: ignored as text: 'why'",
        "s.csv: ignored as empty: 'blank'",
    ]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("topic,system,m\na,x,1\nb,x,oops\n", "row 3: the m score 'oops' is not a finite number"),
        ("topic,system,m,n\na,x,inf,1\n", "row 2: the m score 'inf' is not a finite"),
        ("topic,system,m,n\na,x,12%,1\n", "row 2: the m score '12%'"),
        ('topic,system,m,n\na,x,"1,234.5",1\n', "row 2: .* grouped digits"),
        ("topic,system,m\n,x,1\nb,,2\n", "row 2: has no topic\n.*row 3: has no system and no"),
        ("topic,system,m,M\na,x,1,2\n", "two columns called 'm'"),
        ("topic,system,m\na,x,good\n", "has no column of scores.*\n.*ignored as text: 'm'"),
        ("topic,system,m\n", "has no rows"),
        ("topic,m\na,1\n", "lacks system or order"),
    ],
)
def test_faults_are_named(text, says):
    with pytest.raises(InputError, match=says):
        read(text)


def test_a_column_of_unsaved_formulas_is_not_taken_as_empty():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["topic", "system", "m", "twice"], ["a", "x", 1, "=C2*2"]):
        book.active.append(row)
    book.save(file)
    with pytest.raises(InputError, match="D2 is a formula without a saved value"):
        read(file.getvalue())
