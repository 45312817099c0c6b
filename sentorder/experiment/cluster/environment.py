"""What an installation contributes to a result, so that two machines can be compared."""

import hashlib
import platform
from collections.abc import Mapping
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from sentorder.errors import CannotOrder, ClusterError
from sentorder.orderers import METHODS
from sentorder.text.wordnet import wordnet_version
from sentorder.version import __version__

_LIBRARIES = (
    "numpy", "scipy", "scikit-learn", "joblib", "simplemma", "stop-words", "stopwords", "regex",
    "sentencex", "babel", "fugashi", "unidic-lite", "rjieba", "opencc", "nltk", "onnxruntime",
    "tokenizers",
)  # fmt: skip
_DECIDING_FILES = (
    "topic.py",
    "text/**/*.py",
    "orderers/**/*.py",
    "orderers/**/*.json",
    "experiment/**/*.py",
)
_ABSENT = "none"


@cache
def environment() -> dict[str, str]:
    return {
        "sentorder": f"{__version__} (code {_code_hash()})",
        "Python": ".".join(platform.python_version_tuple()[:2]),
        **{library: _version_of(library) for library in _LIBRARIES},
        "WordNet": _wordnet(),
        **{f"the method {name}": m.package for name, m in METHODS.items() if m.package},
    }


def check_worker(address: str, here: Mapping[str, str], there: Mapping[str, str]) -> None:
    if differences := [
        f"{name}: {there.get(name, _ABSENT)} there, {own} here"
        for name, own in here.items()
        if there.get(name, _ABSENT) != own
    ]:
        raise ClusterError(
            f"the worker {address} could give other results ({'; '.join(differences)}); "
            "install the same on both, and restart it"
        )


def _code_hash() -> str:
    """Two checkouts can differ under one version number."""
    package, found = Path(__file__).parents[2], hashlib.sha256()
    for pattern in _DECIDING_FILES:
        for path in sorted(package.glob(pattern), key=Path.as_posix):
            found.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return found.hexdigest()[:8]


def _version_of(library: str) -> str:
    try:
        return version(library)
    except PackageNotFoundError:
        return _ABSENT


def _wordnet() -> str:
    try:
        return wordnet_version()
    except CannotOrder:
        return _ABSENT
