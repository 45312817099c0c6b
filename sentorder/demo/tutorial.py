"""The demo's topics as a folder of articles, with stand-ins for the answers of people."""

import csv
import io
from dataclasses import replace
from pathlib import Path

from sentorder.demo import demo_corpus, demo_data
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.report.render.saving import check_target, write_files
from sentorder.topic import Topic

METHODS = ("random", "chronological", "context", "ranker")


def write_tutorial(target: Path) -> None:
    demo = demo_corpus()
    topics = tuple(t for t in demo.topics if t.language == "en")  # which needs no extra
    files = {name: text for topic in topics for name, text in _articles(topic).items()}
    # The demo's own topics, not the folder's reading of them: a topic's content seeds its ties,
    # and only the demo's orderings were graded.
    files["model-references.jsonl"] = corpus_to_jsonl(replace(demo, topics=topics))
    files["model-grades.csv"] = _grades(topics)
    check_target(target)
    write_files({name: text.encode() for name, text in files.items()}, target)


def _articles(topic: Topic) -> dict[str, str]:
    texts = {f"{d.date} {d.id}": " ".join(d.sentences) for d in topic.documents}
    texts["summary"] = "\n\n".join(sentence.text for sentence in topic.sentences)
    return {f"articles/{topic.id}/{name}.txt": f"{text}\n" for name, text in texts.items()}


def _grades(topics: tuple[Topic, ...]) -> str:
    """Each row names its order, so it is refused if a method has since come to another."""
    table = csv.writer(text := io.StringIO(), lineterminator="\n")
    table.writerow(["topic", "system", "judge", "grade", "origin", "order"])
    judges = demo_data("grades.json")
    for method in METHODS:
        made = demo_data(f"orderings/{method}.json")
        for topic in topics:
            order = made[topic.id]["order"]
            for judge, grades in judges.items():
                grade = grades[topic.id][order][0]
                table.writerow([topic.id, method, judge, grade, "model", order])
    return text.getvalue()
