"""Time and memory of `sentorder import` for each format, on a corpus and on ten times that.

python -m benchmarks.importing CORPUS

The baseline of each is its own smaller import, and that of the workbook the same table as CSV.
"""

import csv
import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import openpyxl

from sentorder.formats import read_corpus
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.topic import Corpus, Topic

Topics = Sequence[Topic]


def copies(topics: Topics, number: int) -> list[Topic]:
    """Each article gets a line of its own, so that no copy is split or stored for free."""
    return [
        replace(
            topic,
            id=f"{topic.id}-{copy}",
            documents=[
                replace(d, sentences=(*d.sentences, f"This is copy {copy}."))
                for d in topic.documents
            ],
        )
        for copy in range(number)
        for topic in topics
    ]


def rows(topics: Topics) -> list[list[object]]:
    table: list[list[object]] = [["topic", "document", "date", "position", "text", "selected"]]
    for topic in topics:
        chosen = {(sentence.document, sentence.index) for sentence in topic.sentences}
        for d in topic.documents:
            for line, text in enumerate(d.sentences):
                table.append([topic.id, d.id, d.date, line + 1, text, int((d.id, line) in chosen)])
    return table


def as_json(topics: Topics, path: Path) -> None:
    path.write_text(corpus_to_jsonl(Corpus(tuple(topics))), encoding="utf-8")


def as_csv(topics: Topics, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows(topics))


def as_workbook(topics: Topics, path: Path) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows(topics):
        sheet.append([cell.lstrip("=") if isinstance(cell, str) else cell for cell in row])
    book.save(path)


def summary(topic: Topic) -> str:
    return " ".join(sentence.text for sentence in topic.sentences)


def as_folders(topics: Topics, path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for topic in topics:
            archive.writestr(f"{topic.id}/summary.txt", summary(topic))
            for n, d in enumerate(topic.documents):
                archive.writestr(f"{topic.id}/article {n} {d.date}.txt", " ".join(d.sentences))


def as_sgml(topics: Topics, path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, topic in enumerate(topics, 30001):
            archive.writestr(f"models/D{number}.M.100.T.A", summary(topic))
            for n, d in enumerate(topic.documents):
                name, text = f"APW19981001.{n:04}", " ".join(d.sentences).replace("<", "&lt;")
                article = f"<DOC>\n<DOCNO> {name} </DOCNO>\n<TEXT>\n{text}\n</TEXT>\n</DOC>\n"
                archive.writestr(f"docs/d{number}t/{name}", article)


def as_multi_news(topics: Topics, path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        for topic in topics:
            articles = " ||||| ".join(" ".join(d.sentences) for d in topic.documents)
            print(json.dumps({"document": articles, "summary": summary(topic)}), file=file)


WRITERS: dict[str, Callable[[Topics, Path], None]] = {
    "topics.jsonl": as_json,
    "topics.csv": as_csv,
    "topics.xlsx": as_workbook,
    "folders.zip": as_folders,
    "sgml.zip": as_sgml,
    "multi-news.jsonl": as_multi_news,
}
# A child's peak starts at its parent's size, so a small process stands between.
METER = (
    "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], check=True, stdout=s.DEVNULL);"
    "u = r.getrusage(r.RUSAGE_CHILDREN); print(u.ru_utime + u.ru_stime, u.ru_maxrss / 1024)"
)


def cost(name: str, topics: Topics) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        WRITERS[name](topics, Path(folder) / name)
        command = [sys.executable, "-m", "sentorder", "import", "study.db", name]
        printed = subprocess.check_output([sys.executable, "-c", METER, *command], cwd=folder)
    seconds, megabytes = map(float, printed.split())
    return seconds, megabytes


def main(path: Path) -> None:
    topics = read_corpus(path).topics
    seconds = {}
    for name in WRITERS:
        once, tenfold = (cost(name, copies(topics, number)) for number in (1, 10))
        seconds[name] = once[0], tenfold[0]
        ratios = [ten / one for one, ten in zip(once, tenfold, strict=True)]
        print(
            f"{name:18}{once[0]:5.1f} s {once[1]:5.0f} MB; tenfold {tenfold[0]:6.1f} s "
            f"{tenfold[1]:5.0f} MB; time x{ratios[0]:.1f}, memory x{ratios[1]:.1f}",
            flush=True,
        )
    pairs = zip(seconds["topics.xlsx"], seconds["topics.csv"], strict=True)
    print("xlsx against CSV:", " and tenfold ".join(f"x{book / text:.1f}" for book, text in pairs))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
