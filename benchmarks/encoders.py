"""Which small encoder knows most about order? Never give it a corpus that is for reporting only.

python -m benchmarks.encoders CORPUS:N...   on a seeded N topics of each

Each reads the pairs as `neural` does, and a linear head is cross-validated on each of its vectors.
"""

import random
import re
import sys
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from scipy.special import erf, softmax
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from tokenizers import Tokenizer

from sentorder.experiment.folds import group_numbers
from sentorder.experiment.one_thread import one_blas_thread
from sentorder.formats import read_corpus
from sentorder.orderers.neural.encoder import MOST_TOKENS, NAME, Tokens, encoder_from
from sentorder.orderers.neural.reading import read
from sentorder.text.analysis import Analysis

OTHERS = ("sentence-transformers/all-MiniLM-L6-v2", "distilbert/distilbert-base-uncased")
_AS_BERT = {
    r"^distilbert\.": "",
    "^transformer": "encoder",
    "q_lin": "self.query",
    "k_lin": "self.key",
    "v_lin": "self.value",
    "out_lin": "output.dense",
    "sa_layer_norm": "attention.output.LayerNorm",
    r"ffn\.lin1": "intermediate.dense",
    r"ffn\.lin2": "output.dense",
    "output_layer_norm": "output.LayerNorm",
}


class SmallBert:
    """Six layers of twelve heads, in NumPy, with the two methods of `neural`'s encoder."""

    def __init__(self, name: str) -> None:
        self.tokenizer = Tokenizer.from_file(hf_hub_download(name, "tokenizer.json")).compile()
        self.weights = {}
        for key, table in load_file(hf_hub_download(name, "model.safetensors")).items():
            for own, usual in _AS_BERT.items():
                key = re.sub(own, usual, key)
            self.weights[key] = table

    def tokens(self, text: str) -> Tokens:
        *start, last = filter(None, self.tokenizer.encode(text, add_special_tokens=False).ids)
        return (*start[: MOST_TOKENS - 1], last)

    def dense(self, x: np.ndarray, name: str) -> np.ndarray:
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def norm(self, x: np.ndarray, name: str) -> np.ndarray:
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-12)
        return x * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"]

    def states(self, first: Tokens, second: Tokens) -> list[np.ndarray]:
        tokens = [101, *first, 102, *second, 102]
        places = np.arange(len(tokens))
        rows = {"word": tokens, "position": places, "token_type": (places > len(first) + 1) * 1}
        tables = {f"embeddings.{kind}_embeddings.weight": at for kind, at in rows.items()}
        x = sum(self.weights[name][at] for name, at in tables.items() if name in self.weights)
        states = [x := self.norm(x, "embeddings")]
        for layer in (f"encoder.layer.{number}" for number in range(6)):
            q, k, v = (
                self.dense(x, f"{layer}.attention.self.{part}")
                .reshape(len(x), 12, -1)
                .swapaxes(0, 1)
                for part in ("query", "key", "value")
            )
            mixed = softmax(q @ k.swapaxes(1, 2) / q.shape[2] ** 0.5, -1) @ v
            out = f"{layer}.attention.output"
            x = self.norm(x + self.dense(np.hstack(mixed), f"{out}.dense"), out)
            h = self.dense(x, f"{layer}.intermediate.dense")
            h = h * (1 + erf(h / 2**0.5)) / 2
            x = self.norm(x + self.dense(h, f"{layer}.output.dense"), f"{layer}.output")
            states.append(x)
        return states

    def vectors(self, first: Tokens, second: Tokens) -> np.ndarray:
        states, split = self.states(first, second), len(first) + 1
        state = states[4]  # two thirds of the way up, as in ALBERT
        return np.array([states[-1][0], state[1:split].mean(0) - state[split + 1 : -1].mean(0)])


@one_blas_thread()
def main(arguments: list[str]) -> None:
    encoders = {NAME: encoder_from(""), **{name: SmallBert(name) for name in OTHERS}}
    print("| Corpus | Pairs | Encoder | Read together | What each says | Both |")
    for path, _, size in (argument.partition(":") for argument in arguments):
        corpus = read_corpus(Path(path), lines=".jsonl" not in path)
        analyses = list(map(Analysis, random.Random(0).sample(corpus.topics, int(size))))
        places = [
            np.argsort([each.numbers[i] for i in corpus.reference_orders(each.topic)[0]])
            for each in analyses
        ]
        for name, encoder in encoders.items():
            readings = [read(each, encoder) for each in analyses]
            vectors = np.vstack([reading.vectors for reading in readings]).astype(float)
            answers = np.hstack(
                [np.sign(p[r.seconds] - p[r.firsts]) for p, r in zip(places, readings, strict=True)]
            )
            groups = np.repeat(group_numbers(analyses), [len(r.firsts) for r in readings])
            head = make_pipeline(StandardScaler(), RidgeCV(np.logspace(2, 5, 7)))
            said = [
                cross_val_predict(head, rows, answers, groups=groups, cv=GroupKFold(5))
                for rows in vectors.swapaxes(0, 1)
            ]
            shares = (f"{np.mean(each * answers > 0):.3f} |" for each in [*said, sum(said)])
            print(f"| {Path(path).name} | {len(answers)} | {name} |", *shares, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
