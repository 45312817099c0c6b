"""DUC's and TAC's model summaries: <SUM> elements, and text files named as ROUGE wants them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from sentorder.formats.io.log import Log
from sentorder.formats.readers.layout import FINISHED
from sentorder.formats.readers.sgml.markup import Tagged, elements, plain_text, tagged_sentences

# Cluster, M for many documents, length, who chose the cluster, and author; systems have numbers.
_MODEL_NAME = re.compile(
    r"(D\d+[A-Z]?(?:-[A-Z])?)\.M\.(\d+)\.[A-Z]\.([A-Z])(?:\.(?:txt|html?))?(?:\.gz)?", re.IGNORECASE
)


class Model(NamedTuple):
    path: str
    place: str
    cluster: str
    by: str
    size: str
    summary: str
    picks: Sequence[Tagged] = ()  # an extract, if each sentence names its source


def has_model_name(path: str) -> bool:
    return bool(_MODEL_NAME.fullmatch(PurePosixPath(path).name))


def read_models(text: str, path: str, log: Log) -> Iterator[Model]:
    named = _MODEL_NAME.fullmatch(PurePosixPath(path).name)
    sums = list(elements(text, ("SUM",)))
    if named and not sums:
        yield Model(path, path, named[1], named[3].upper(), named[2], _summary(text))
    several = [s for s in sums if s.attributes.get("TYPE", "").upper() != "PERDOC"]
    if len(several) < len(sums):
        log.note(path, "summaries of single documents were left out")
    for element in several:
        place, given = f"{path}, line {element.line}", element.attributes
        by, size = given.get("SUMMARIZER", ""), given.get("SIZE", "")
        if not element.is_closed:
            log.problem(place, "<SUM> is never closed; the file is damaged or cut short")
        elif not given.get("DOCSET"):
            log.problem(place, "the summary has no DOCSET to name its cluster")
        elif by.isdigit():
            log.note(place, f"is by system {by}, so no model summary, and was left out")
        else:
            summary, tagged = _summary(element.inner), tagged_sentences(element.inner)
            picks = tagged if all(sentence.document for sentence in tagged) else []
            yield Model(path, place, given["DOCSET"], by or "model", size, summary, picks)


def _summary(markup: str) -> str:
    # The pages made for the SEE tool hold each sentence in a link.
    tagged = [e for e in elements(markup, ("S", "A")) if e.name == "S" or "HREF" in e.attributes]
    if tagged:
        return "\n\n".join(filter(None, (plain_text(element.inner) for element in tagged)))
    lines = [plain_text(line) for line in markup.split("\n")]
    full = list(filter(None, lines))
    # A sentence on each line, rather than wrapped text. The last line tells nothing either way.
    if 3 * sum(bool(FINISHED.search(line)) for line in full[:-1]) > 2 * len(full[:-1]):
        return "\n\n".join(full)
    paragraphs = " ".join(line or "\n" for line in lines).split("\n")
    return "\n\n".join(filter(None, map(str.strip, paragraphs)))
