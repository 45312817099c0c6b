"""The ranker's tables in the manual.

python -m benchmarks.ranker public CORPUS...     tau through the command, on disguised topics
python -m benchmarks.ranker training CORPUS...   corpus left out, ablation and calibration
python -m benchmarks.ranker speed CORPUS

Never give `training` a corpus that is for reporting only.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

import sentorder
from benchmarks.stopwatch import Seconds, timed
from sentorder.experiment.design import Design
from sentorder.experiment.outcome import Outcome
from sentorder.experiment.run import run_methods
from sentorder.experiment.scores import summarise_methods
from sentorder.experiment.weights import PARTS, Case, examples_in, training_cases
from sentorder.formats import read_corpus
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.jobs import unwatched
from sentorder.orderers import make_orderers
from sentorder.orderers.ranker.evidence import Evidence, reduced_to
from sentorder.orderers.ranker.model import Beliefs
from sentorder.orderers.ranker.search import best_order
from sentorder.orderers.ranker.signals import Signals
from sentorder.orderers.ranker.training import TrainingExample, fit
from sentorder.report.render.blocks import interval
from sentorder.table import figure
from sentorder.topic import Corpus, Sentence, Topic


def command(*arguments: object) -> str:
    return subprocess.check_output(
        [sys.executable, "-m", "sentorder", *map(str, arguments)], text=True
    )


def through_the_command(corpus: Corpus, method: str) -> list[Outcome]:
    """Without references, and with the sentences shuffled and renamed."""
    rng, disguised, own_ids = random.Random(0), [], {}
    for topic in corpus.topics:
        shuffled = rng.sample(topic.sentences, len(topic.sentences))
        own_ids[topic.id] = {f"x{n}": sentence.id for n, sentence in enumerate(shuffled)}
        disguised.append(
            replace(topic, sentences=[replace(s, id=f"x{n}") for n, s in enumerate(shuffled)])
        )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "topics.jsonl"
        path.write_text(corpus_to_jsonl(Corpus(tuple(disguised))), encoding="utf-8")
        lines = command("order", path, "--method", method, "--format", "jsonl").splitlines()
    return [
        Outcome(found["topic"], method, tuple(own_ids[found["topic"]][i] for i in found["order"]))
        for found in map(json.loads, lines)
    ]


def public(paths: Sequence[Path]) -> None:
    print("| Corpus | chronological | ranker | adapted | no dates | no sources |")
    ranker = make_orderers(["ranker"])
    for path in paths:
        corpus = read_corpus(path)
        runs = [through_the_command(corpus, method) for method in ("chronological", "ranker")]
        # Adapting is training, which a corpus for reporting must not be used for.
        runs.append([] if path.name.startswith("duc2004") else run_methods(Design(corpus, ranker)))
        for evidence in (Evidence.UNDATED, Evidence.SENTENCES):
            reduced = Corpus(tuple(reduced_to(topic, evidence) for topic in corpus.topics))
            runs.append(run_methods(Design(reduced, ranker)))
        taus = [run and summarise_methods(corpus, run)[0].estimates["kendall"] for run in runs]
        cells = (f"{figure(tau.mean)} {interval(tau)}" if tau else "" for tau in taus)
        print(f"| `{path.name.split('.')[0]}` | {' | '.join(cells)} |", flush=True)


def without(example: TrainingExample, families: Sequence[str]) -> TrainingExample:
    size, *tables = vars(example.signals).values()
    kept = ({key: v for key, v in table.items() if key[0] not in families} for table in tables)
    return example._replace(signals=Signals(size, *kept))


def held_out(
    cases: Sequence[Case], splits: Sequence[Sequence[bool]], families: Sequence[str] = ()
) -> tuple[dict[str, list[float]], list[tuple[float, bool]]]:
    """Each corpus's taus, and each join's confidence with whether it was right."""
    taus: dict[str, list[float]] = {case.corpus: [] for case in cases}
    joins = []
    for tested in splits:
        rest = [case for case, out in zip(cases, tested, strict=True) if not out]
        weights = fit([without(example, families) for example in examples_in(rest, Evidence.FULL)])
        for case in (case for case, out in zip(cases, tested, strict=True) if out):
            for example in case.examples.get(Evidence.FULL, ()):
                signals, reference, _ = without(example, families)
                beliefs, blocks = Beliefs(signals, weights), [[n] for n in range(signals.size)]
                order = best_order(beliefs.scores(), np.random.default_rng(0), blocks)
                taus[case.corpus].append(sentorder.kendall_tau(order, reference))
                right = np.diff(np.argsort(reference)[order]) == 1
                joins += zip(beliefs.confidence(order), right, strict=True)
    return taus, joins


def training(paths: Sequence[Path]) -> None:
    cases = training_cases({p.name.split(".")[0]: read_corpus(p) for p in paths}, unwatched)
    by_part = [[case.part == part for case in cases] for part in range(1, PARTS + 1)]
    # Two corpora of one year share their documents, and so are left out together.
    sources = [case.corpus.split("-")[0] for case in cases]
    by_source = [[source == name for source in sources] for name in dict.fromkeys(sources)]

    def row(label: str, taus: dict[str, list[float]]) -> None:
        means = [np.mean(values) for values in taus.values()]
        print(f"| {label} |", *(f"{mean:.3f} |" for mean in [*means, np.mean(means)]), flush=True)

    taus, joins = held_out(cases, by_part)
    print("| |", *(f"{name} |" for name in [*taus, "mean"]))
    row("All signals", taus)
    row("The corpus left out whole", held_out(cases, by_source)[0])
    said, right = np.array(joins).T
    for low in np.arange(0, 1, 0.2):
        band = (low <= said) & (said < low + 0.2)
        print(f"{band.sum()} joins said {said[band].mean():.2f}, right {right[band].mean():.2f}")
    for family in dict.fromkeys(key[0] for key in _every_key(cases)):
        row(f"Without {family}", held_out(cases, by_part, [family])[0])


def _every_key(cases: Sequence[Case]) -> list[tuple[str, str]]:
    signals = examples_in(cases, Evidence.FULL)[0].signals
    return [*signals.own, *signals.leads]


def _timed_command(*arguments: object) -> Seconds:
    """With the child's CPU time, which `timed` does not see."""
    before = os.times()
    wall = timed(command, *arguments)[1].wall
    after = os.times()
    user = after.children_user - before.children_user
    return Seconds(wall, user + after.children_system - before.children_system)


def speed(paths: Sequence[Path]) -> None:
    topics = read_corpus(paths[0]).topics
    for method in ("agglomerative", "ranker"):
        print(f"order, {method}: {_timed_command('order', paths[0], '--method', method)}")
        scoring = _timed_command("evaluate", paths[0], "--methods", method, "--workers", 1)
        print(f"evaluate, {method}: {scoring}")
    seconds = {
        method: timed(lambda m=method: [sentorder.order(topic, m) for topic in topics])[1].cpu
        for method in ("ranker", "agglomerative", "ranker")  # the first round reads the words
    }
    print(f"with the words read: {seconds}")
    documents = max(
        (topic.documents for topic in topics), key=lambda d: sum(len(e.sentences) for e in d)
    )
    every = [(d, line) for d in documents for line in range(len(d.sentences))]
    for size in (200, 500):
        picks = random.Random(0).sample(every, min(size, len(every)))
        long = [
            Sentence(f"s{n}", d.sentences[line], d.id, line) for n, (d, line) in enumerate(picks)
        ]
        print(f"{len(long)} sentences: {timed(sentorder.order, Topic('long', long, documents))[1]}")


if __name__ == "__main__":
    {"public": public, "training": training, "speed": speed}[sys.argv[1]](
        list(map(Path, sys.argv[2:]))
    )
