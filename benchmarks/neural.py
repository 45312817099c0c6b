"""The tables of `neural` in the manual.

python -m benchmarks.neural tau CORPUS[:N]...   tau and calibration, on all topics or a seeded N
python -m benchmarks.neural speed CORPUS...     on topics of six sentences
"""

import random
import resource
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from scipy.special import softmax

import sentorder
from benchmarks.stopwatch import timed
from sentorder.experiment.one_thread import one_blas_thread
from sentorder.experiment.run import order_topics
from sentorder.experiment.scores import summarise_methods
from sentorder.formats import read_corpus
from sentorder.orderers import make_orderers
from sentorder.orderers.neural.encoder import encoder_from, files_in
from sentorder.orderers.ranker.evidence import Evidence, reduced_to
from sentorder.report.render.blocks import interval
from sentorder.table import figure
from sentorder.topic import Corpus


class PlainAlbert:
    """The paper's model in 32-bit floats and NumPy, as a baseline and to test against."""

    def __init__(self) -> None:
        self.weights = load_file(files_in("")["model.safetensors"])

    def dense(self, x: np.ndarray, name: str) -> np.ndarray:
        return x @ self.weights[f"albert.{name}.weight"].T + self.weights[f"albert.{name}.bias"]

    def norm(self, x: np.ndarray, name: str) -> np.ndarray:
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-12)
        return x * self.weights[f"albert.{name}.weight"] + self.weights[f"albert.{name}.bias"]

    def pooled(self, first: Sequence[int], second: Sequence[int]) -> np.ndarray:
        tokens, layer = [2, *first, 3, *second, 3], "encoder.albert_layer_groups.0.albert_layers.0"
        places = np.arange(len(tokens))
        rows = {"word": tokens, "position": places, "token_type": (places > len(first) + 1) * 1}
        x = sum(
            self.weights[f"albert.embeddings.{k}_embeddings.weight"][r] for k, r in rows.items()
        )
        x = self.dense(self.norm(x, "embeddings.LayerNorm"), "encoder.embedding_hidden_mapping_in")
        for _ in range(12):
            q, k, v = (
                self.dense(x, f"{layer}.attention.{part}").reshape(-1, 12, 64).swapaxes(0, 1)
                for part in ("query", "key", "value")
            )
            mixed = (softmax(q @ k.swapaxes(1, 2) / 8, -1) @ v).swapaxes(0, 1).reshape(x.shape)
            x = x + self.dense(mixed, f"{layer}.attention.dense")
            x = self.norm(x, f"{layer}.attention.LayerNorm")
            h = self.dense(x, f"{layer}.ffn")
            h = h * (1 + np.tanh(0.7978846 * (h + 0.044715 * h * h * h))) / 2
            x = self.norm(
                x + self.dense(h, f"{layer}.ffn_output"), f"{layer}.full_layer_layer_norm"
            )
        return np.tanh(self.dense(x[0], "pooler"))


def tau(arguments: Sequence[str]) -> None:
    print("| Corpus | Topics | ranker | neural | ranker, no sources | neural, no sources |")
    joins = []
    for path, _, most in (argument.partition(":") for argument in arguments):
        whole = read_corpus(Path(path), lines=".jsonl" not in path)
        random.Random(0).shuffle(topics := list(whole.topics))
        topics = topics[: int(most)] if most else topics
        corpus = Corpus(tuple(topics), {topic.id: whole.references[topic.id] for topic in topics})
        alone = [reduced_to(topic, Evidence.SENTENCES) for topic in topics]
        runs = [
            order_topics(given, make_orderers(method))
            for given in (topics, alone)
            for method in ("ranker", "neural")
        ]
        taus = (summarise_methods(corpus, run)[0].estimates["kendall"] for run in runs)
        cells = " | ".join(f"{figure(tau.mean)} {interval(tau)}" for tau in taus)
        name, ordered = Path(path).name.split(".")[0], [o for o in runs[1] if o.order]
        print(f"| `{name}` | {len(ordered)} | {cells} |", flush=True)
        for outcome in ordered:
            place = corpus.references[outcome.topic][0].order.index
            joins += [
                (step.values["confidence"], place(step.after[0]) - place(step.before[-1]) == 1)
                for step in outcome.steps[1:]
            ]
    said, right = np.array(joins).T
    for low in np.arange(0, 1, 0.2):
        if (band := (low <= said) & (said < low + 0.2)).any():
            print(
                f"{band.sum()} joins said {said[band].mean():.2f}, right {right[band].mean():.2f}"
            )


@one_blas_thread()
def speed(paths: Sequence[str]) -> None:
    encoder, seconds = timed(encoder_from, "")
    print(f"loading: {seconds}")
    for path in paths:
        topics = [t for t in read_corpus(Path(path)).topics if len(t.sentences) == 6]
        topics = random.Random(0).sample(topics, 8)
        for method in ("ranker", "neural", "neural"):  # the last finds every pair remembered
            cpu = [timed(sentorder.order, topic, method)[1].cpu for topic in topics]
            print(f"{Path(path).name}, {method}: median {np.median(cpu):.2f}, most {max(cpu):.2f}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    plain, tokens = PlainAlbert(), [encoder.tokens(s.text) for s in topics[0].sentences]
    pairs = [(one, other) for one in tokens for other in tokens if one != other]
    print(f"floats, both ways round: {timed(lambda: [plain.pooled(*p) for p in pairs])[1]}")
    encoder.vectors.cache_clear()
    print(f"neural on that topic: {timed(sentorder.order, topics[0], 'neural')[1]}")


if __name__ == "__main__":
    {"tau": tau, "speed": speed}[sys.argv[1]](sys.argv[2:])
