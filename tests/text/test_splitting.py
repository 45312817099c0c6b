import random
import time
from itertools import pairwise

import pytest

from sentorder.text.splitting import sentences_with_doubts, split_sentences

# ¦ marks where a sentence ends.
CASES = {
    "en": [
        "Dr. Lee paid $3.50 in the U.S. on Jan. 5.¦ He left.",
        "Gov. Ann Lee met Sen. Bob J. Ray at No. 5 Elm St. on Friday.¦ It was no.¦ Bob left.",
        "It hit the U.S.¦ The U.S. Senate met at 5 p.m. Monday.¦ Acme Inc. said so.",
        "J. R. R. Tolkien chose plan B.¦ He wrote to A. A. Milne and Dr. Who.",
        "They backed Hun Sen.¦ The king did not.",
        "``It is over. We won.''¦ He left.¦ ``Why?'' she asked.",
        "``It is over.¦ We won.¦ ``Go home. Now,'' he said.¦ Rain fell.",
        "``He said, `Why not?'''¦ Nobody knew.",
        '"Go!" Bob said.¦ "Stop."¦ Ann ran.¦ Yahoo! is big.',
        "It's the '90s.¦ The boys' dog ran.¦ 'Sit. Stay,' they said.",
        "He waited ... and waited.¦ Then...¦ Nothing came . . . at all.¦ Wait… what?¦ Yes.",
        "She is at Dover (N.H.) High School.¦ (It is new.)¦ He said (see it. Now) so.",
        "1. Open a.com or www.example.org.¦ 2. Pay 3.5 percent.",
        "Roads closed.;¦ Crews came from Tampa, Fla.; Mobile, Ala.; and here.",
        "Roads closed.¦The river rose.",
        "the river rose .¦ did roads close ?¦ yes .",
        'A 12" pipe broke.¦ Crews came (late.¦ Rain fell.',
    ],
    "ja": [
        "彼は「行く。待て。」と言った。¦雨だ。",
        "彼は「母が『行け。早く。』と言う。困る。」と話した。¦雨だ。",
        "「行く。」¦「待て。」¦ところが雨だ。",
        "彼は「行く。」「待て。」と言った。",
        "「行く。」って言った。¦「雨だ。」が口癖だ。¦「晴れ。」、そう思った。",
        "彼は「行く。¦雨だ。¦彼女は「待て。」と言った。",
        "橋（長さ３．５キロ。国道。）は閉鎖された。¦本当？と聞いた。¦えっ！？¦そう……かな。",
        "映画『走れ！』公開。¦Yahoo!ニュースで見た．¦雨だ．",
    ],
    "zh": [
        "“走。等。”他说。¦雨停了。",
        "他说：“好。”¦她说：“走。”¦雨停了！¦真的?¦是的。",
        "“好。”他说，“走吧。”¦她走了。",
        "他喊着“加油！”跑了。¦他读《为什么？》很久……然后睡了。",
        "他说：“她问‘走吗？’我没答。”¦天黑了。",
        '他说:"走。等。"¦天黑了。',
        "「走。等。」他說。¦雨停了。",
    ],
    "ko": ['그는 "간다. 기다려." 라고 말했다.¦ 비가 온다.'],
    "hi": ["डॉ. राम आए।¦ बारिश हुई॥¦ पुल बंद है |¦ वह 5 कि.मी दूर है.¦सब ठीक"],
    "ar": ["هل جاء؟¦ نعم، جاء د. علي.¦ ثم ذهب.¦وانتهى الأمر."],
    "ur": ["وہ آیا۔¦ وہ گیا۔"],
    "el": ["Τι έγινε;¦ Τίποτα."],
    "de": ["Am 3. Oktober kam z. B. Dr. Lee.¦ Er sagte: „Geh. Warte.“¦ Der 2. Zug fuhr."],
    "fr": ["M. Le Gall a dit : « Partez. Vite ! »¦ Voici le plan\xa0B\xa0.¦ Nul ne sait."],
    "pt": ["O Sr. Silva viu a av. Paulista.¦ Foi ao mar.¦ Ele voltou."],
    "es": ["¿Vino?¦ ¡Sí!¦ La Sra. Díaz llegó."],
    "ru": ["А. С. Пушкин жил в г. Москве.¦ Он писал."],
    "xx-unknown": ["One here.¦ Two here."],
    "": ["One here.¦ 雨だ。¦晴れ。"],
}


@pytest.mark.parametrize(("code", "marked"), [(c, m) for c in CASES for m in CASES[c]])
def test_where_sentences_end(code, marked):
    expected = tuple(part.strip() for part in marked.split("¦"))
    assert split_sentences(marked.replace("¦", ""), code) == expected


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("en", "It began at 3 a.m.‽ Police came. They wrote to the U.S.‽ Army about it."),
        ("en", "It sank.[1]‽Crews came.\u200b It weighed 9 lbs.‽ and more."),
        ("en", '"Who pays?"‽ Vane left the room. "Why?"‽ Lee asked.'),
        ("en", "Dr. Lee met John F. Ray at 3 a.m. Tuesday. He fell ill. Doctors saw a.com."),
        ("de", "Er kam am 3. Mai zum 100. Mal. Die Zahl stieg auf 25.‽ Experten warnen."),
        ("id", "Ia tinggal di Kab.‽ Sari sekarang."),
        ("ja", "直るのか？‽はたして動くのか。雨だ。"),
    ],
)
def test_a_guess_is_marked_and_nothing_else(code, marked):
    text, shown = marked.replace("‽", ""), ""
    for sentence, places in sentences_with_doubts(text, code):
        shown += "‽".join(sentence[a:b] for a, b in pairwise([0, *places, None]))
    assert shown.replace(" ", "") == marked.replace(" ", "")


@pytest.mark.parametrize(
    ("code", "text", "sentences"),
    [
        ("en", "He left\r\n  early.\rRain\nFell.", ("He left early.", "Rain Fell.")),
        ("en", 'Flood\n \t\nSee "Dr.\r\n\r\nlee."\u2029Go', ("Flood", 'See "Dr.', 'lee."', "Go")),
        ("ja", "橋は\n3日に閉\n鎖。\nNew\nYorkへ。", ("橋は3日に閉鎖。", "New Yorkへ。")),
        ("ja", "「行く。」\nと言った。", ("「行く。」と言った。",)),
        ("zh", "他说\n“好”\n就走了。", ("他说“好”就走了。",)),
        ("ko", "비가\n온다.", ("비가 온다.",)),
        ("en", " \n", ()),
        ("en", "Flood\n\u200b\nRain fell. \u200b", ("Flood", "Rain fell. \u200b")),
    ],
)
def test_line_breaks(code, text, sentences):
    assert split_sentences(text, code) == sentences


def test_a_long_speech_is_split():
    assert len(split_sentences(f"「{'雨が降った。' * 100}」", "ja")) == 100


def seen(text):
    return "".join(text.replace("\u200b", "").split())


def test_no_text_is_lost_or_reordered():
    rng = random.Random(0)
    parts = [*"AaéΩİß雨とहد。．।؟.?!;|'\"`“”„«»‘’「」()1 \xa0\u3000\u2028\u200b\t\n…\0\ud800\u0301"]
    parts += [". ", ". ", "Dr", "The", "U.S", "``", "''", "\n\n", "[1]", "²"]
    for _ in range(10_000):
        text = "".join(rng.choices(parts, k=rng.randint(1, 25)))
        pieces = split_sentences(text, rng.choice([*CASES]))
        assert seen("".join(pieces)) == seen(text)
        assert all(seen(piece) and piece == piece.strip() for piece in pieces)


@pytest.mark.parametrize(
    "unit",
    [
        "It rose. ",
        "``A b. ",
        "A. ",
        "a.",
        ". ",
        " ",
        "「雨。",
        "「雨。」と",
        "(a.) ",
        "雨\n",
        '." ',
        "a.[1]",
    ],
)
def test_time_is_linear(unit):
    def seconds(count):
        start = time.process_time()
        split_sentences(f"A{unit * count}z", "en")
        return time.process_time() - start

    seconds(10)
    assert seconds(20_000) < 30 * seconds(2_000) + 0.05
