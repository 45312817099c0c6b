"""Language codes: their usual spelling, and their names."""

import re

# Withdrawn codes, three-letter codes, and countries that are often written for their language.
_ALIASES = {
    "iw": "he", "in": "id", "ji": "yi", "mo": "ro", "sh": "hbs", "fil": "tl", "jp": "ja",
    "cn": "zh", "cmn": "zh", "zho": "zh", "chi": "zh", "jpn": "ja", "eng": "en", "por": "pt",
    "fra": "fr", "fre": "fr", "deu": "de", "ger": "de", "spa": "es", "ita": "it", "rus": "ru",
    "ara": "ar", "hin": "hi", "kor": "ko",
}  # fmt: skip

_NAMES = """
    af Afrikaans, sq Albanian, am Amharic, grc Ancient Greek, ar Arabic, hy Armenian, as Assamese,
    ast Asturian, az Azerbaijani, eu Basque, be Belarusian, bn Bengali, bs Bosnian, br Breton,
    bg Bulgarian, my Burmese, ca Catalan, zh Chinese, hr Croatian, cs Czech, da Danish, nl Dutch,
    en English, eo Esperanto, et Estonian, fo Faroese, fi Finnish, fr French, gl Galician,
    ka Georgian, de German, el Greek, gu Gujarati, ht Haitian Creole, ha Hausa, he Hebrew,
    hi Hindi, hu Hungarian, is Icelandic, ig Igbo, id Indonesian, ga Irish, it Italian,
    ja Japanese, jv Javanese, kn Kannada, kk Kazakh, km Khmer, rw Kinyarwanda, ko Korean,
    ku Kurdish, ky Kyrgyz, lo Lao, la Latin, lv Latvian, lt Lithuanian, lb Luxembourgish,
    mk Macedonian, mg Malagasy, ms Malay, ml Malayalam, mt Maltese, gv Manx, mr Marathi,
    mn Mongolian, ne Nepali, se Northern Sami, no Norwegian, nn Norwegian Nynorsk, or Odia,
    om Oromo, ps Pashto, fa Persian, pl Polish, pt Portuguese, pa Punjabi, ro Romanian,
    ru Russian, gd Scottish Gaelic, sr Serbian, sn Shona, si Sinhala, sk Slovak, sl Slovenian,
    so Somali, es Spanish, sw Swahili, sv Swedish, tl Tagalog, tg Tajik, ta Tamil, tt Tatar,
    te Telugu, th Thai, tr Turkish, tk Turkmen, uk Ukrainian, ur Urdu, ug Uyghur, uz Uzbek,
    vi Vietnamese, cy Welsh, xh Xhosa, yo Yoruba, zu Zulu
"""
# In the order of the names, for a picker. Any other code works too.
LANGUAGE_NAMES: dict[str, str] = dict(re.findall(r"(\w+) (\w[\w ]*)", _NAMES))

CHINESE = frozenset({"zh", "yue", "wuu"})


def base_language(language: str) -> str:
    """`pt` for `pt-BR`, and `he` for `iw`."""
    code = re.split(r"[-_]", language.strip().lower())[0]
    return _ALIASES.get(code, code)
