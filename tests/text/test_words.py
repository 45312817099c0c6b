import subprocess
import sys
import unicodedata

import pytest

from sentorder.errors import CannotOrder
from sentorder.text import words
from sentorder.text.languages import LANGUAGES
from sentorder.text.stop_lists import stop_list, stop_list_name
from sentorder.text.words import analyzer_for, language_support
from sentorder.topic import digest


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "The crews hadn't cleared the town’s roads.", "crew clear town road"),
        ("en-GB", "A fire cost 2.5 million, or 3,000 each.", "fire cost 2.5 million 3,000"),
        ("pt", "Os ventos destruíram as casas.", "vento destruir casa"),
        ("ja", "彼は路面電車を修理していた。", "路面 電車 修理"),
        ("zh", "由于洪水，这座大桥已经关闭了。", "洪水 大桥 关闭"),
        ("zh-TW", "由於洪水，這座大橋已經關閉了。", "洪水 大桥 关闭"),
        ("zh", "ＮＡＳＡ的火箭飞了3.5公里", "nasa 火箭 飞 3.5"),
        ("th", "สะพาน", "สะ ะพ พา าน"),
        ("hi", "किताब", "किताब"),
        ("fa", "کتاب\u200cها", "کتاب"),
        ("fa", "كتاب", "کتاب"),
        ("ps", "کور\u200cونه\u200c", "کور\u200cونه"),
        ("tr", "İzmir ve İZMİR, IRMAK ve ırmak", "izmir izmir ırmak ırmak"),
        ("de", "Die Brü\xadcken", "brücke"),
        ("no", "og broene", "bro"),
        ("nn", "ikkje båtane", "båt"),
        ("hr", "mostovi", "most"),
        ("sr-Cyrl", "мостови", "мост"),
        ("iw", "של גשר", "גשר"),
        ("vi", "người dân và nước lũ", "dân lũ"),
    ],
)
def test_content_words(code, text, expected):
    assert analyzer_for(code).content_words(text) == tuple(expected.split())


@pytest.mark.parametrize(
    ("code", "word"),
    [("fr", "école"), ("tr", "İzmir"), ("vi", "lụt"), ("ja", "ガラス"), ("yo", "àdúgbò")],
)
def test_composed_and_decomposed_accents_are_one_word(code, word):
    content_words = analyzer_for(code).content_words
    assert len(content_words(word)) == 1
    assert content_words(word) == content_words(unicodedata.normalize("NFD", word))


@pytest.mark.parametrize(
    ("code", "size", "expected"), [("en", 146, "4f41ca6048"), ("pt", 329, "28295237c3")]
)
def test_the_lists_behind_the_shipped_weights_stay_the_same(code, size, expected):
    listed = sorted(stop_list(code))
    assert (len(listed), digest(listed)[:10]) == (size, expected)


def test_misread_stop_lists_are_mended():
    assert "dėl" in stop_list("lt")
    assert "kırk" in stop_list("tr")


@pytest.mark.parametrize("code", [*LANGUAGES, "nb", "hbs", "xx", ""])
def test_the_preview_says_what_the_analyzer_does(code):
    line, caveat = language_support(code), analyzer_for(code).caveat
    assert caveat == (line if " no " in line else "")
    assert bool(stop_list(code)) == bool(stop_list_name(code))


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("pt-BR", "Portuguese: lemmas and stop words."),
        ("fil", "Tagalog: lemmas but no stop words, so common words count too."),
        ("el", "Greek: lemmas but no stop words, so common words count too."),
        ("ko", "Korean: stop words but no lemmas, so words are compared as written."),
        ("xx", "Language 'xx': no lemmas or stop words, so all words are compared as written."),
    ],
)
def test_support(code, line):
    assert language_support(code) == line


def test_support_loads_no_dictionary_or_model():
    script = (
        "import sys; from sentorder.text.words import language_support as support;"
        "support('ja'), support('zh'), support('de');"
        "sys.exit(bool({'fugashi', 'rjieba', 'opencc', 'py3langid'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("code", "module", "command"),
    [
        ("ja", "fugashi", "pip install fugashi unidic-lite"),
        ("zh", "rjieba", "pip install rjieba opencc"),
        ("zh", "opencc", "pip install rjieba opencc"),
    ],
)
def test_a_missing_extra_says_how_to_get_it(monkeypatch, code, module, command):
    monkeypatch.setitem(sys.modules, module, None)
    words._analyzer.cache_clear()
    assert command in language_support(code)
    with pytest.raises(CannotOrder, match=command):
        analyzer_for(code)
