import pytest

from sentorder.formats.readers.pasted import pasted_topic
from tests.formats.reading import parsed, worded

BODY = "A gale hit the coast. It shut the pier."
# A backslash stands for a line break.
BYLINES = r"""By Ann Vane, March 4, 2031
Ann Vane, transport correspondent, Tuesday 4 March 2031
Ann Vane March 4, 2031
Posted on March 4, 2031 by admin
Posted by Ann Vane on Mar 4th, 2031 in Local news
March 4, 2031 · 5 min read
March 4, 2031 / 2:55 PM / Updated 2 hours ago
Updated 2:55 PM EST, Tue March 4, 2031
Published March 4, 2031 Updated March 6, 2031, 9:10 a.m. ET
Updated: March 6, 2031; Published: March 4, 2031
Tue 4 Mar 2031 14.55 GMT Last modified on Thu 6 Mar 2031 09.10 GMT
Tue Mar  4 14:55:20 PST 2031
Tue Mar 04 14:55:20 +0000 2031
Last Updated: Tuesday, 4 March, 2031, 14:55 GMT
The Harbour Post, March 4, 2031, Page 3
The Harbour Post (4 March 2031)
[2031-03-04 14:55]
Northmere, 4 March 2031
March 4, 2031 (updated March 6, 2031)
4 March 2031, by Ann Vane
Von Anna Holm, 04.03.2031, 14:55 Uhr
Stand: 04.03.2031 14:55 Uhr
Nordmeer, den 4. März 2031
Par Anne Vane, publié le 4 mars 2031 à 14h55, modifié le 6 mars 2031 à 09h10
Publié le 4 mars 2031 à 14h55, mis à jour hier
Por Ana Vane, 4 de março de 2031
04/03/2031 14h55 Atualizado há 2 horas
di Anna Vane 4 marzo 2031
4 марта 2031, 14:55 Источник: Гавань
Julkaistu 4.3.2031 14:55
2031/3/4(火) 14:55配信
2031年3月4日 14:55 (2031年3月6日 9:10更新)
港新聞 2031/3/4 14:55（最終更新 3/6 09:10）
【2031年3月4日】
2031.03.04 Tue posted at 14:55 JST
2031-03-04 14:55:20 来源：海港日报
来源：海港日报 2031年03月04日 14:55 作者：李安
2031年03月04日14:55 | 来源：海港网
北京时间2031年3月4日 14:55
입력 2031.03.04. 오후 2:55 수정 2031.03.06. 오전 9:10
김하나 기자 2031.03.04 14:55
نشر في: 4 مارس 2031 - 14:55
Published\4 March 2031
March 4, 2031\by Ann Vane
By A. Lee\March 4, 2031
Sent: Tuesday, March 4, 2031 2:55 PM
4 March 2031 14:55 AEDT
Ann Vane, Mar. 4, 2031, 2:55 p.m.
Posted on\4 March 2031
By Ann Vane, March 4, 2031.
Date: 4 March 2031.
4 марта 2031 г."""
MENTIONS = r"""Pier to reopen on March 4, 2031
Pier Will Reopen March 4, 2031
Vote set for Tuesday, March 4, 2031
March 4, 2031: the day the pier fell
On March 4, 2031, a gale hit the coast.
By March 4, 2031, the pier had gone.
By March 4, 2031 all boats must go
Published 4 March 2031, the report blames the dam.
Gale\Deadline: 4 March 2031
Gale\The storm of 4 March 2031 in pictures
It shut the pier on\4 March 2031\and nobody came.
It shut the pier on\4 March 2031\Mayor Vane said.
It shut on\Tuesday, March 4, 2031,\the mayor said.
The pier has been shut since\4 March 2031.
A gale hit.\4 March 2031\was the worst day.
Updated on 4 March 2031,\the plan names two piers.
強風が吹いた。桟橋は\2031年3月4日\に閉鎖された。
2031年3月4日、桟橋が閉鎖された。
2031年3月4日に桟橋を閉鎖へ
2031年3月4日，大风导致码头关闭。
码头将于2031年3月4日关闭
Am 4. März 2031 wurde die Brücke gesperrt.
Brücke ab 4. März 2031 gesperrt
Gale\At 2:55 pm on March 4, 2031, Mayor Vane resigned.
Gale\The meeting starts on March 4, 2031 at 2:55 pm
Gale\Ann Vane (born 4 March 1971) is the mayor.
Gale\"We open on March 4, 2031," Vane said.
Gale\The pier shut - 4 March 2031 - and nobody came.
Gale\Tickets go on sale 4 March 2031
Gale\Photo: the pier on 2 March 2019
Gale\Version 2031.3.4 is out
On March 4, 2031, Mayor Vane shut the\pier.
It was signed\by Mayor Vane on March 4, 2031.
The plan was first\published on 4 March 2031."""


def read(head, below=f"\n\n{BODY}"):
    text = head.replace("\\", "\n") + below
    reading = worded(parsed({"a.txt": text}, language="en").reading())
    (document,) = reading.corpus.topics[0].documents
    assert pasted_topic("One.\nTwo.", text, "en").documents[0].date == document.date
    return document, " ".join(reading.notes)


@pytest.mark.parametrize("line", BYLINES.split("\n"))
def test_a_byline_gives_the_date_and_is_no_sentence(line):
    document, _ = read(f"Gale shuts the pier\\{line}")
    assert str(document.date)[:10] == "2031-03-04"
    assert document.sentences[0] == "Gale shuts the pier"
    assert "2031" not in "".join(document.sentences)


@pytest.mark.parametrize("text", MENTIONS.split("\n"))
def test_a_mention_keeps_every_word_and_the_article_is_named(text):
    document, notes = read(text)
    assert "".join(document.sentences).replace(" ", "") == "".join(
        (text + BODY).replace("\\", " ").split()
    )
    assert (document.date, "no date was found for 'a'" in notes) == (None, True)


def test_a_wrapped_date_stays_in_its_sentence():
    document, _ = read(r"Date: 2031-03-05\\It shut on\4 March 2031\and nobody\came.", "")
    assert (document.date.day, document.sentences) == (
        5,
        ("It shut on 4 March 2031 and nobody came.",),
    )


@pytest.mark.parametrize("headline", ["Police arrest man", "Gale hits Monday", "Gov. Vane quits"])
def test_a_headline_does_not_run_into_the_date(headline):
    document, notes = read(f"{headline}\\4 March 2031", f"\n{BODY}")
    assert (str(document.date), len(document.sentences), notes) == ("2031-03-04", 3, "")


@pytest.mark.parametrize(
    "line", ["NORTHMERE, March 4, 2031 (Wire) - A gale hit.", "Gale shuts the pier | March 4, 2031"]
)
def test_a_dateline_or_a_headline_gives_the_date_and_stays(line):
    document, notes = read(line)
    assert (str(document.date), document.sentences[0]) == ("2031-03-04", line)
    assert "has the date 'March 4, 2031' in" in notes


def test_a_zone_that_could_be_several_is_not_guessed():
    document, notes = read("2031年3月4日 14:55 CST")
    assert (str(document.date), "times in CST stay" in notes) == ("2031-03-04 14:55:00", True)


def test_every_undated_article_is_named_unless_all_are():
    files = {f"{topic}/{n}.txt": BODY for topic in "ab" for n in range(7)}
    (note,) = worded(parsed(files, language="en").reading()).notes
    assert note.endswith("nor for any article of the other topics")
    notes = worded(parsed(files | {"a/2031-03-04.txt": BODY}, language="en").reading()).notes
    assert [note.endswith("for '0', '1', '2', '3', '4', '5', '6'") for note in notes] == [True] * 2
