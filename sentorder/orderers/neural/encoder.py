"""The pretrained encoder: where its files come from, and what it makes of two sentences."""

import hashlib
import re
import time
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock

import numpy as np

from sentorder.errors import CannotOrder
from sentorder.text.similarity import Matrix

NAME, REVISION = "albert/albert-base-v2", "8e2f239c5f8a2c0f253781ca60135db913e5c80c"
VERSION = f"albert-base-v2-{REVISION[:8]}"
WIDTH = 768
_WEIGHTS, _TOKENIZER = "model.safetensors", "tokenizer.json"
_SHA256 = {
    _WEIGHTS: "d24c30ec641e40087eed68adf958afe2dab0432790ec3ffa88b31ce773ae33eb",
    _TOKENIZER: "6e2aa3d5ca4c6841bc36a5028179cb4d63c129931fa18fce38fdb38cec4d2ac3",
}
_EXTRA = ("huggingface_hub", "onnx", "onnxruntime", "safetensors", "tokenizers")
_FILES = f"{_WEIGHTS} and {_TOKENIZER} of {NAME}"
MOST_TOKENS = 32  # of a sentence; time grows with them
_LAYER_OF_PLACES = 8
_MOST_REMEMBERED = 20_000  # pairs, of 3 kB each
_TOKENISED_GAP = re.compile(r" (?=[,.;:!?)](?: |$))|(?<=\() ")
_LOADING = Lock()
# The hub's client tries for some 20 seconds, too long to repeat for each topic of a run.
_SECONDS_BETWEEN_TRIES = 60
_failures: dict[str, tuple[float, str]] = {}

Tokens = tuple[int, ...]


class Encoder:
    def __init__(self, files: dict[str, Path]) -> None:
        from tokenizers import Tokenizer

        from sentorder.orderers.neural.albert import Albert

        self._tokenizer = Tokenizer.from_file(str(files[_TOKENIZER])).compile()
        self._albert = Albert(files[_WEIGHTS])
        self.vectors = lru_cache(_MOST_REMEMBERED)(self._vectors)

    def tokens(self, text: str) -> Tokens:
        """Of a long sentence, the start and the final stop."""
        plain = _TOKENISED_GAP.sub("", " ".join(text.split()))
        found = self._tokenizer.encode(plain, add_special_tokens=False, encode_special_tokens=True)
        *start, last = found.ids or [self._tokenizer.token_to_id("<unk>") or 0]
        return (*start[: MOST_TOKENS - 1], last)

    def _vectors(self, first: Tokens, second: Tokens) -> Matrix:
        """Two rows: on how the two read in this order, and on how they differ."""
        states, pooled = self._albert.read(first, second)
        state, split = states[_LAYER_OF_PLACES - 1], len(first) + 1
        difference = state[1:split].mean(axis=0) - state[split + 1 : -1].mean(axis=0)
        return np.array([pooled, difference], np.float16)


def encoder_from(folder: str) -> Encoder:
    """With no folder, from the hub's cache, to which it is downloaded the first time."""
    with _LOADING:
        return _loaded(folder)


@cache
def _loaded(folder: str) -> Encoder:
    if not all(map(find_spec, _EXTRA)):
        raise CannotOrder(f"it needs the 'neural' extra: pip install {' '.join(_EXTRA)}")
    return Encoder(files_in(folder))


def files_in(folder: str) -> dict[str, Path]:
    files = {name: Path(folder).expanduser() / name if folder else _fetch(name) for name in _SHA256}
    for name, path in files.items():
        try:
            is_right = hashlib.sha256(path.read_bytes()).hexdigest() == _SHA256[name]
        except OSError as error:
            raise CannotOrder(f"it needs {_FILES}, but {path}: {error.strerror}") from None
        if not is_right:
            raise CannotOrder(
                f"it needs {_FILES} at revision {REVISION}, but {path} is another file, or damaged"
            )
    return files


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    until, why = _failures.get(name, (0.0, ""))
    if time.monotonic() < until:
        raise CannotOrder(why)
    try:
        return Path(hf_hub_download(NAME, name, revision=REVISION, token=False))
    except Exception as error:  # the client lets through those of its transport and of the disk
        why = (
            f"it needs {_FILES} (49 MB), and could not download them from the Hugging Face hub "
            f"({type(error).__name__}); go online once, or put them in a folder and give it as "
            "the setting 'encoder'"
        )
        _failures[name] = time.monotonic() + _SECONDS_BETWEEN_TRIES, why
        raise CannotOrder(why) from error
