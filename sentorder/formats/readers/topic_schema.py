"""The shape of a topic in JSON."""

import difflib
from typing import Annotated, Any

import regex
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from sentorder.errors import InputError
from sentorder.topic import MOST_SENTENCES

_RARE_KEYS = {"notice", "origin"}  # a user's own "note" or "original" is no misspelling of these
_SYNONYMS = {
    "lang": "language",
    "doc": "document",
    "doc_id": "document",
    "docs": "documents",
    "articles": "documents",
    "refs": "references",
    "published": "date",
    "timestamp": "date",
}


def broken_character(text: str) -> str:
    """Empty if the text can be stored."""
    found = regex.search(r"[\0\p{Surrogate}]", text)
    return f"holds the broken character U+{ord(found[0]):04X}" if found else ""


def _whole_characters(text: str) -> str:
    if fault := broken_character(text):
        raise ValueError(fault)
    return text


def _name(value: object) -> object:
    if isinstance(value, str) and not value.strip():
        raise ValueError("is empty")
    return _digits(value) if type(value) is not float or value.is_integer() else value


def _digits(value: object) -> object:
    return str(value).removesuffix(".0") if type(value) in (int, float) else value


def _whole_number(value: object) -> object:
    """pandas writes 1.0 in a column with gaps, and some tools put every value in quotes."""
    found = regex.fullmatch(r"(-?[0-9]{1,9})(\.0*)?", str(value))
    return int(found[1]) if found else value


def language_code(code: str) -> str:
    if not regex.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*", code):
        raise InputError(f"{code!r} is not a language code such as 'en', 'ja' or 'pt-BR'")
    return code.replace("_", "-")


Text = Annotated[str, AfterValidator(_whole_characters)]
Name = Annotated[Text, BeforeValidator(_name)]


class Record(BaseModel):
    model_config = ConfigDict(strict=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_misspelt_keys(cls, data: Any) -> Any:
        """Keys of the user's own pass, but a misspelt one would drop data in silence."""
        if not isinstance(data, dict):
            return data
        absent = [key for key in cls.model_fields if key not in data and key not in _RARE_KEYS]
        for key in sorted(data.keys() - cls.model_fields.keys()):
            plain = key.strip().lower()
            if meant := difflib.get_close_matches(_SYNONYMS.get(plain, plain), absent, 1, 0.75):
                raise ValueError(f"has the unknown key {key!r}; did you mean {meant[0]!r}?")
        return {key: value for key, value in data.items() if value is not None}


class DocumentRecord(Record):
    id: Name | None = None
    date: Annotated[Text, BeforeValidator(_digits)] = ""
    sentences: list[Text] | None = None
    text: Text | None = None

    @model_validator(mode="after")
    def _one_form(self) -> "DocumentRecord":
        if self.sentences is not None and self.text is not None:
            raise ValueError("has both 'sentences' and 'text'; keep one")
        return self


class SentenceRecord(Record):
    id: Name | None = None
    text: Text
    document: Name | None = None
    index: Annotated[int, BeforeValidator(_whole_number)] | None = None


class ReferenceRecord(Record):
    by: Name | None = None
    order: list[Name]
    origin: Text = ""


def _bare_text(value: object) -> object:
    return {"text": value} if isinstance(value, str) else value


class TopicRecord(Record):
    id: Name | None = None
    group: Name | None = None
    language: Annotated[Text, AfterValidator(language_code)] | None = None
    title: Text = ""
    notice: Text = ""
    documents: list[DocumentRecord] = []
    sentences: list[Annotated[SentenceRecord, BeforeValidator(_bare_text)]] = Field(
        default=[], max_length=MOST_SENTENCES
    )
    references: list[ReferenceRecord] = []

    @model_validator(mode="after")
    def _has_text(self) -> "TopicRecord":
        if "sentences" not in self.model_fields_set and not self.documents:
            raise ValueError("has neither 'sentences' nor 'documents'")
        return self
