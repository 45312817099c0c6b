import random
import sys
import unicodedata

import pytest

from sentorder.errors import CannotOrder
from sentorder.text import language
from sentorder.text.language import analyzer_for, language_by_script, split_sentences


@pytest.mark.parametrize(
    ("code", "text", "sentences"),
    [
        ("en", "Dr. Lee paid $3.50 in the U.S. on Jan. 5. He left\r\nearly.\r\n\r\nRain fell.",
         ("Dr. Lee paid $3.50 in the U.S. on Jan. 5.", "He left early.", "Rain fell.")),
        ("ja", "彼は「行く。待て。」と言った。雨だ。",
         ("彼は「行く。待て。」と言った。", "雨だ。")),
        ("hi", "बारिश हुई। सड़कें बंद हैं।", ("बारिश हुई।", "सड़कें बंद हैं।")),
        ("fr", "Voici le plan\xa0B\xa0. Nul ne sait.", ("Voici le plan\xa0B\xa0. Nul ne sait.",)),
        ("en", " \n", ()),
    ],
)  # fmt: skip
def test_splitting(code, text, sentences):
    assert split_sentences(text, code) == sentences


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("en", "The crews hadn't cleared the town’s roads.", "crew clear town road"),
        ("en-GB", "A fire cost 2.5 million, or 3,000 each.", "fire cost 2.5 million 3,000"),
        ("pt", "Os ventos destruíram as casas.", "vento destruir casa"),
        ("ja", "彼は路面電車を修理していた。", "路面 電車 修理"),
        ("hi", "किताब", "किताब"),
        ("zh", "大桥关闭", "大桥 桥关 关闭"),
    ],
)
def test_content_words(code, text, words):
    assert analyzer_for(code).content_words(text) == tuple(words.split())


def test_composed_and_decomposed_accents_are_one_word():
    words = analyzer_for("fr").content_words
    assert words("école") == words(unicodedata.normalize("NFD", "école")) == ("école",)


def test_a_language_without_resources_says_so():
    assert analyzer_for("en").caveat == ""
    assert "no lemmas or stop words" in analyzer_for("yo").caveat


def test_japanese_without_its_extra_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "fugashi", None)
    language._analyzer.cache_clear()
    with pytest.raises(CannotOrder, match="pip install fugashi unidic-lite"):
        analyzer_for("ja")


@pytest.mark.parametrize(
    ("text", "code"),
    [("The 東京 office shut.", "en"), ("橋が閉鎖された。", "ja"), ("大桥关闭。", "zh")],
)
def test_an_unstated_language_follows_the_script(text, code):
    assert language_by_script(text) == code


def test_splitting_loses_no_character():
    rng = random.Random(0)
    for _ in range(2000):
        text = "".join(
            rng.choices("AaéΩ雨と。.?!'\"「」()1 \xa0\u3000\u2028\u200b\t\n…", k=rng.randint(1, 25))
        )
        pieces = split_sentences(text, rng.choice(["en", "fr", "de", "ja", "ar"]))
        assert "".join("".join(pieces).split()) == "".join(text.split())
