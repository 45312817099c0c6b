import pytest

from sentorder.text.detection import detect_language, language_by_script
from sentorder.text.languages import LANGUAGES

TEXTS = {
    "en": "Heavy rain closed the old bridge on Monday, and schools stayed shut all week.",
    "pt": "A chuva forte fechou a ponte velha na segunda-feira, e as escolas não abriram.",
    "es": "La fuerte lluvia cerró el puente viejo el lunes y las escuelas siguen cerradas.",
    "fr": "De fortes pluies ont fermé le vieux pont lundi, et les écoles sont restées fermées.",
    "de": "Starker Regen hat am Montag die alte Brücke gesperrt, und die Schulen blieben zu.",
    "it": "La forte pioggia ha chiuso il vecchio ponte lunedì e le scuole sono rimaste chiuse.",
    "nl": "Door de zware regen ging de oude brug maandag dicht en bleven de scholen gesloten.",
    "sv": "Kraftigt regn stängde den gamla bron i måndags och skolorna var stängda hela veckan.",
    "fi": "Rankkasade sulki vanhan sillan maanantaina, ja koulut olivat kiinni koko viikon.",
    "pl": "Ulewny deszcz zamknął w poniedziałek stary most, a szkoły były nieczynne.",
    "cs": "Silný déšť v pondělí uzavřel starý most a školy zůstaly celý týden zavřené.",
    "tr": "Şiddetli yağmur pazartesi günü eski köprüyü kapattı ve okullar açılmadı.",
    "id": "Hujan deras menutup jembatan tua pada hari Senin karena airnya tidak bisa surut.",
    "vi": "Mưa lớn đã làm cây cầu cũ phải đóng cửa vào thứ Hai và học sinh được nghỉ học.",
    "sw": "Mvua kubwa ilifunga daraja la zamani siku ya Jumatatu na shule zilifungwa.",
    "ru": "Из-за сильного дождя в понедельник закрыли старый мост, и школы не работали.",
    "uk": "Через сильний дощ у понеділок закрили старий міст, і школи не працювали.",
    "el": "Η δυνατή βροχή έκλεισε την παλιά γέφυρα τη Δευτέρα και τα σχολεία έμειναν κλειστά.",
    "he": "הגשם הכבד סגר את הגשר הישן ביום שני ובתי הספר נשארו סגורים.",
    "ar": "أغلقت الأمطار الغزيرة الجسر القديم يوم الاثنين وظلت المدارس مغلقة.",
    "fa": "باران شدید روز دوشنبه پل قدیمی را بست و مدرسه\u200cها تعطیل شدند.",
    "hi": "भारी बारिश के कारण सोमवार को पुराना पुल बंद कर दिया गया और स्कूल भी बंद रहे।",
    "bn": "ভারী বৃষ্টির কারণে সোমবার পুরনো সেতুটি বন্ধ করে দেওয়া হয়েছে।",
    "th": "ฝนตกหนักทำให้สะพานเก่าต้องปิดในวันจันทร์",
    "ko": "폭우로 월요일에 오래된 다리가 폐쇄되었고 학교도 문을 닫았다.",
    "ja": "大雨のため月曜日に古い橋が閉鎖され、学校も休みになった。",
    "zh": "由於暴雨，舊橋週一關閉，學校整個星期都停課。",
}


@pytest.mark.parametrize("code", TEXTS)
def test_one_sentence_is_enough(code):
    assert detect_language(TEXTS[code]) == (code, True)
    assert code in LANGUAGES


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "en"),
        ("12 3.5 ?!", "en"),
        ("A. B. C.", "en"),
        ("Roads closed.", "en"),
        ("First one. \ud800", "en"),
        ("雨だ。", "ja"),
        ("大桥关闭。", "zh"),
        ("비", "ko"),
    ],
)
def test_too_little_text_is_english_unless_the_script_rules_it_out(text, code):
    assert detect_language(text) == (code, False)


def test_close_languages_do_not_fall_to_english():
    text = "Jaka kiša zatvorila je stari most, a škole nisu radile."
    assert detect_language(text).code in {"bs", "hr", "sr"}


def test_a_header_or_markup_does_not_decide():
    assert detect_language(f"{TEXTS['en'] * 30} {TEXTS['de'] * 500}").code == "de"
    assert detect_language(f'<a href="https://example.org/the/news">{TEXTS["ja"]}</a>').code == "ja"


@pytest.mark.parametrize(
    ("text", "code"),
    [("The 東京 office shut.", "en"), ("橋が閉鎖された。", "ja"), ("大桥关闭。", "zh"), ("", "en")],
)
def test_by_script(text, code):
    assert language_by_script(text) == code
