"""Time and memory of a whole evaluation, and of ten times as many topics.

python -m benchmarks.all_methods CORPUS
"""

import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import psutil
import regex

from sentorder.formats import read_corpus
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.orderers import METHODS
from sentorder.topic import Corpus, Topic

COPIES = 10
CHOSEN = ",".join(name for name in METHODS if name not in ("context-wordnet", "ranker"))


def distinct_copy(topic: Topic, copy: int) -> Topic:
    """The same topic with its numbers' and long words' endings changed.

    No cache or leak guard takes it for the original, and it is as much work.
    """

    def changed(text: str) -> str:
        return str(regex.sub(r"\w{6,}|\d+", rf"\g<0>{copy}", text))

    return replace(
        topic,
        id=f"{topic.id}/{copy}",
        group=f"{topic.group}/{copy}",
        sentences=tuple(replace(s, text=changed(s.text)) for s in topic.sentences),
        documents=tuple(
            replace(d, sentences=tuple(map(changed, d.sentences))) for d in topic.documents
        ),
    )


def multiplied(corpus: Corpus, copies: int) -> Corpus:
    pairs = [
        (topic, distinct_copy(topic, copy)) for copy in range(copies) for topic in corpus.topics
    ]
    references = {new.id: corpus.references[old.id] for old, new in pairs}
    return Corpus(tuple(new for _, new in pairs), references)


def evaluated(path: Path, *options: str) -> tuple[float, float]:
    """The command's seconds, and the most megabytes that it and its workers held at once."""
    line = [sys.executable, "-m", "sentorder", "evaluate", str(path), "--methods", CHOSEN, *options]
    start, most = time.perf_counter(), 0
    process = psutil.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            family = [process, *process.children(recursive=True)]
            most = max(most, sum(member.memory_info().rss for member in family))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.2)
    if process.returncode:
        sys.exit(f"{' '.join(line)} failed")
    return time.perf_counter() - start, most / 1e6


def main(path: Path) -> None:
    corpus = read_corpus(path)
    alone, _ = evaluated(path, "--workers=1")
    seconds, megabytes = evaluated(path)
    print(f"All but WordNet, {len(corpus.topics)} topics: {seconds:.0f} s, {megabytes:.0f} MB")
    print(f"  {alone / seconds:.1f} times as fast as one worker ({alone:.0f} s)", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        runs = []
        for copies in (1, COPIES):
            larger = Path(folder) / f"{copies}.jsonl"
            larger.write_text(corpus_to_jsonl(multiplied(corpus, copies)), encoding="utf-8")
            runs.append(evaluated(larger))
    (once, _), (many, megabytes) = runs
    print(f"{COPIES} distinct copies: {many:.0f} s, {megabytes:.0f} MB")
    print(f"  {many / once:.1f} times as long as one copy ({once:.0f} s)")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
