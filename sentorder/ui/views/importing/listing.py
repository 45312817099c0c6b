"""Topics in a table."""

import pandas as pd

from sentorder.topic import Corpus, Topic
from sentorder.ui.widgets import markup


def _dates(topic: Topic) -> str:
    days = sorted(str(document.date)[:10] for document in topic.documents if document.date)
    undated = len(topic.documents) - len(days)
    span = " to ".join(dict.fromkeys(days[:1] + days[-1:]))
    return "; ".join(filter(None, [span, f"{undated} undated" * bool(undated)]))


def topics_grid(corpus: Corpus) -> None:
    table = pd.DataFrame(
        {
            "Topic": topic.id,
            "Language": topic.language,
            "Articles": len(topic.documents),
            "Dates": _dates(topic),
            "Sentences": len(topic.sentences),
            "References": len(corpus.references[topic.id]),
            "Title": topic.title or next((sentence.text for sentence in topic.sentences), ""),
        }
        for topic in corpus.topics
    )
    if not any(topic.title for topic in corpus.topics):
        table = table.rename(columns={"Title": "A sentence"})
    markup.data_grid(table)
