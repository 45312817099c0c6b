"""Which language a text is in, by py3langid's model, which comes with the package."""

from functools import cache
from typing import Any, NamedTuple

import regex

from sentorder.text.languages import LANGUAGES

_PIECES, _PIECE_LENGTH = 5, 400
_SURE = 0.6
_FEWEST_BYTES = 20  # of letters; a word or two may belong to many languages
# These divide the probability between them, and any of them serves far better than English.
_CLOSE = ({"bs", "hr", "sr"}, {"id", "ms"}, {"da", "nn", "no"}, {"es", "gl", "pt"}, {"cs", "sk"})
_ONLY_ENGLISH = frozenset({"the", "and", "that", "with", "were", "from", "said", "which", "been"})
_MARKUP = regex.compile(r"https?://\S+|<[^<>]*>")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_KANA_OR_HAN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")


class Detected(NamedTuple):
    """A language code. When it is not `sure`, the user should be asked to check it."""

    code: str
    sure: bool


def detect_language(text: str) -> Detected:
    """When in doubt English, unless the script or a group of close languages rules it out."""
    sample = _MARKUP.sub(" ", _sample(text))
    letters = "".join(regex.findall(r"\p{L}", sample))
    if not letters:
        return Detected("en", False)
    # The model takes a second to load, so the plainest cases go without it.
    if (code := language_by_script(letters)) != "en":
        return Detected(code, len(letters.encode()) >= _FEWEST_BYTES * (2 if code == "zh" else 1))
    if _plainly_english(sample):
        return Detected("en", True)
    return _by_model(sample, letters)


def language_by_script(text: str) -> str:
    """Japanese or Chinese if most of the text is in their scripts, or else English."""
    wide = len(_KANA_OR_HAN.findall(text))
    if 2 * wide <= len(text):
        return "en"
    # Chinese news may quote a Japanese name.
    return "ja" if 20 * len(_KANA.findall(text)) >= wide else "zh"


def _sample(text: str) -> str:
    """Pieces from all over the text, so that a header in another language cannot decide."""
    if len(text) <= _PIECES * _PIECE_LENGTH:
        return text
    step = (len(text) - _PIECE_LENGTH) // (_PIECES - 1)
    return " ".join(text[n * step : n * step + _PIECE_LENGTH] for n in range(_PIECES))


def _plainly_english(sample: str) -> bool:
    words = regex.findall(r"\p{Latin}+|\p{L}", sample.lower())
    found = [word for word in words if word in _ONLY_ENGLISH]
    return len(set(found)) >= 3 and 12 * len(found) >= len(words)


def _by_model(sample: str, letters: str) -> Detected:
    chances: dict[str, float] = dict(_model().rank(sample))
    best = max(chances, key=chances.__getitem__)
    enough = len(letters.encode()) >= _FEWEST_BYTES
    if enough and chances[best] >= _SURE:
        return Detected(best, True)
    group = next((group for group in _CLOSE if best in group), ())
    close = enough and sum(chances[code] for code in sorted(group)) >= _SURE
    latin = 2 * len(regex.findall(r"\p{Latin}", letters)) > len(letters)
    return Detected("en" if latin and not close else best, False)


@cache
def _model() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    model = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # Its dialects and creoles would draw text away from the languages that have word lists.
    model.set_languages([code for code in model.labels if code in LANGUAGES])
    return model
