import random
import time
from contextlib import suppress
from datetime import date

import babel.dates
import pytest

from sentorder.errors import InputError
from sentorder.formats.dates.parsing import (
    AmbiguousDate,
    find_date,
    inferred_order,
    is_date,
    read_date,
)

FOURTH_OF_MARCH = """2021-03-04|2021/03/04|2021.3.4|20210304|4.3.2021|4. 3. 2021|04.03.21|04-Mar-21
04MAR2021|March 4th, 2021|Mar. 4, 2021|the 4th of March 2021|Thursday, March 4, 2021|2021-Mar-04
4 de março de 2021|quinta-feira, 4 de marco de 2021|4. März 2021|jeudi 4 mars 2021|4 marca 2021
4 марта 2021 г.|2021. március 4.|٤ مارس ٢٠٢١|4 آذار 2021|४ मार्च २०२१|2021年3月4日|令和3年3月4日
２０２１年３月４日（木）|2021년 3월 4일|2021‑03‑04|2021-03-04 00:00:00|2021-03-04 12:00 AM|44259
44259.0|1614816000000|\u200f2021/03/04\xa0""".replace("\n", "|").split("|")


@pytest.mark.parametrize("text", FOURTH_OF_MARCH)
def test_spellings(text):
    assert read_date(text).isoformat() == "2021-03-04"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2021-03-04T10:30", "10:30:00"),
        ("2021-03-04T10:30:05.25Z", "10:30:05.250000+00:00"),
        ("2021-03-04T00:00:00Z", "00:00:00+00:00"),
        ("2021-03-04 10:30:00-05:30", "10:30:00-05:30"),
        ("20210304T103000Z", "10:30:00+00:00"),
        ("Thu, 04 Mar 2021 10:30:00 GMT", "10:30:00+00:00"),
        ("Thu, 4 Mar 2021 10:30:00 -0500 (EST)", "10:30:00-05:00"),
        ("Thu, 4 Mar 2021 10:30:00 +1100 (AEDT)", "10:30:00+11:00"),
        ("4 March 2021 10:30 GMT+1", "10:30:00+01:00"),
        ("4 March 2021 10.30am", "10:30:00"),
        ("Thu Mar  4 10:30:00 +0100 2021", "10:30:00+01:00"),
        ("March 4, 2021 at 12:05 a.m. EST", "00:05:00-05:00"),
        ("3 pm, March 4, 2021", "15:00:00"),
        ("4.3.2021, 10.30 Uhr", "10:30:00"),
        ("04-03-2021_07h42", "07:42:00"),
        ("2021年3月4日午後3時5分", "15:05:00"),
        ("44259.4375", "10:30:00"),
        ("1614853800", "10:30:00+00:00"),
        ("1614853800000.0", "10:30:00+00:00"),
        ("1614853800000000000", "10:30:00+00:00"),
        ("2021-03-04 10:30 CST", "10:30:00"),
        ("2021-03-04 10:30 CST +0800", "10:30:00+08:00"),
    ],
)
def test_times(text, expected):
    assert read_date(text).isoformat() == f"2021-03-04T{expected}"


@pytest.mark.parametrize(
    "locale",
    [
        "en",
        "de",
        "fr",
        "es",
        "pt",
        "it",
        "nl",
        "sv",
        "da",
        "nb",
        "fi",
        "pl",
        "cs",
        "ro",
        "hu",
        "el",
        "ru",
        "uk",
        "tr",
        "ca",
        "ar",
        "ar_SY",
        "hi",
        "ja",
        "zh",
        "ko",
    ],
)
def test_every_month(locale):
    for month in range(1, 13):
        day = date(2021, month, 14)
        for style in ("long", "full"):
            assert read_date(babel.dates.format_date(day, style, locale)) == day


@pytest.mark.parametrize("text", ["", " ", "unknown", "n.d.", "NA", "N/A", "null", "-", "—"])
def test_unknown(text):
    assert read_date(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "2021",
        "2021-03",
        "March 2021",
        "Mar-21",
        "March 4",
        "03/04",
        "2021年3月",
        "2021-02-30",
        "13/13/2021",
        "3.25.2021",
        "soon",
        "40321",
        "99999",
        "04359",
        "2021030410",
        "202103041030",
        "9999999999",
        "2021-03-04 25:00",
        "2021-03-04 10:30 XYZ",
        "4-5 March 2021",
        "before 2021-03-04",
        "1442/07/20",
        "202103",
        "yesterday",
        "March 4 10:30",
        "We met on 4 March 2021.",
        "2021-03-04 2021-03-05",
    ],
)
def test_refused(text):
    with pytest.raises(InputError) as caught:
        read_date(text)
    assert not isinstance(caught.value, AmbiguousDate)


def test_ambiguity_offers_the_readings():
    with pytest.raises(AmbiguousDate, match=r"2021-04-03 \(day first\) or 2021-03-04") as caught:
        read_date("03/04/2021", "ymd")
    assert caught.value.readings == {"dmy": date(2021, 4, 3), "mdy": date(2021, 3, 4)}
    with pytest.raises(InputError, match="month first"):
        read_date("25/03/2021", "mdy")


@pytest.mark.parametrize(
    ("text", "order", "expected"),
    [
        ("03/04/2021", "dmy", "2021-04-03"),
        ("03/04/2021", "mdy", "2021-03-04"),
        ("21/03/04", "ymd", "2021-03-04"),
        ("3.4.2021", "mdy", "2021-03-04"),
        ("2021-03-04", "dmy", "2021-03-04"),
        ("03/03/2021", "", "2021-03-03"),
        ("3/25/68", "", "2068-03-25"),
        ("3/25/69", "", "1969-03-25"),
    ],
)
def test_orders(text, order, expected):
    assert read_date(text, order).isoformat() == expected


@pytest.mark.parametrize(
    ("texts", "order"),
    [
        (["03/04/2021", "25/04/2021", "2021-01-02", "", "soon"], "dmy"),
        (["03/04/2021", "04/25/2021"], "mdy"),
        (["98/03/04", "01/02/03"], "ymd"),
        (["03/04/2021"], ""),
        (["25/04/2021", "04/25/2021"], ""),
        (["2021-03-04"], ""),
        ([], ""),
    ],
)
def test_inferred_order(texts, order):
    assert inferred_order(texts) == order


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("2021-03-04_post.txt", "2021-03-04"),
        ("D1_C1_Paper_04-08-2006_07h42.txt", "04-08-2006_07h42"),
        ("12_2021_03_04", "2021_03_04"),
        ("post_4_March_2021", "4_March_2021"),
        ("WIRE20210304.0299", "20210304"),
        ("Date: March 4, 2021", "March 4, 2021"),
        ("Published 4 March 2021 10:30", "4 March 2021 10:30"),
        ("2021-03-04 the 10:30 train", "2021-03-04 the 10:30"),
        ("2021-03-04 train at 10:30", "2021-03-04"),
        *((text, "") for text in ["v1.2.10", "doc_44259", "210304", "12345678", "March 2021"]),
    ],
)
def test_find_date(text, found):
    assert find_date(text) == found


def test_damaged_dates_raise_nothing_else():
    generator = random.Random(0)
    for _ in range(3000):
        letters = list(generator.choice(FOURTH_OF_MARCH) + generator.choice(["", " 10:30 pm +01"]))
        for _ in range(generator.randint(1, 3)):
            letters[generator.randrange(len(letters))] = generator.choice("0199 -/.:Thİ²٣\0\udc80")
        text = "".join(letters)
        with suppress(InputError):
            read_date(text, generator.choice(["", "dmy", "mdy", "ymd"]))
        assert not (found := find_date(text)) or is_date(found)


@pytest.mark.parametrize("piece", ["1", "1 ", "a", "1 ab ", "1-"])
def test_long_texts_are_quick(piece):
    start = time.process_time()
    assert find_date(piece * 20_000) == ""
    assert time.process_time() - start < 5
