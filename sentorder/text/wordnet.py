"""WordNet, read through nltk from files that are already installed. Nothing is downloaded."""

import io
import os
import re
import threading
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from sentorder.errors import CannotOrder
from sentorder.text.similarity import DECIMALS, Matrix

DEBIAN_FOLDER = "/usr/share/wordnet"

_FILES = [
    name
    for part in ("noun", "verb", "adj", "adv")
    for name in (f"index.{part}", f"data.{part}", f"{part}.exc")
]
_HOW_TO_INSTALL = "python -m nltk.downloader wordnet, or on Debian: apt install wordnet-base"
_NO_PATH = 100  # longer than any path, and twice it still fits a byte
_LOCK = threading.Lock()  # nltk's reader seeks in shared files, and the server is threaded


def wordnet_version() -> str:
    """The version of the WordNet that is used, such as `3.0`, or `CannotOrder` if there is none."""
    with _LOCK:
        root = _root()
        with root.join("data.adj").open() as file:
            found = re.search(rb"Word[Nn]et (\S+) Copyright", file.read(4096))
    if not found:
        raise CannotOrder(f"it needs WordNet's data, but finds none in {root}: {_HOW_TO_INSTALL}")
    return found[1].decode()


def word_similarities(few: Sequence[str], many: Sequence[str]) -> Matrix:
    """[i, j]: 1 / (1 + the fewest is-a links between a sense of each word), or 0 with no path.

    This is nltk's `path_similarity` without a simulated root, at its best over the senses.
    A word is 1 with itself even if WordNet lacks it, as it does most names.
    """
    wordnet_version()
    with _LOCK:
        above_few, above_many = [_ancestors(w) for w in few], [_ancestors(w) for w in many]
    # A path goes up from both words to where they meet, so only ancestors of the few matter.
    rows = {key: row for row, key in enumerate(dict.fromkeys(k for a in above_few for k in a))}
    climbs = np.full((len(rows), len(many)), _NO_PATH, dtype=np.uint8)
    for column, above in enumerate(above_many):
        for key in above.keys() & rows.keys():
            climbs[rows[key], column] = above[key]
    links = np.empty((len(few), len(many)))
    for row, above in enumerate(above_few):
        own = np.array(list(above.values()), dtype=np.uint8)[:, None]
        links[row] = (climbs[[rows[key] for key in above]] + own).min(axis=0, initial=_NO_PATH)
    return np.where(links < _NO_PATH, 1 / (1 + links), 0.0)


def sentence_similarities(few: Sequence[Sequence[str]], many: Sequence[Sequence[str]]) -> Matrix:
    """Formula 4 of Li, Deng and Zhu, between bags of words; 0 if either is empty.

    Each word's best match in the other sentence, summed both ways, over the two lengths.
    """
    rows, columns = _numbered(few), _numbered(many)
    alike = word_similarities(list(rows), list(columns))
    tokens = [columns[word] for bag in many for word in bag]
    lengths = np.array([len(bag) for bag in many], dtype=np.intp)
    filled = np.flatnonzero(lengths)
    starts = (lengths.cumsum() - lengths)[filled]
    result = np.zeros((len(few), len(many)))
    for number, bag in enumerate(few):
        if bag and tokens:
            matches = alike[[rows[word] for word in bag]].take(tokens, axis=1)
            there = np.maximum.reduceat(matches, starts, axis=1).sum(axis=0)
            back = np.add.reduceat(matches.max(axis=0), starts)
            result[number, filled] = (there + back) / (len(bag) + lengths[filled])
    return result.round(DECIMALS)


def _numbered(bags: Sequence[Sequence[str]]) -> dict[str, int]:
    return {word: n for n, word in enumerate(dict.fromkeys(w for bag in bags for w in bag))}


@lru_cache(maxsize=50_000)
def _ancestors(word: str) -> Mapping[str, int]:
    """The word, its senses and all above them, each with the fewest links up to it."""
    links = {f"={word}": 0}
    level, climbed = _reader().synsets(word), 0
    while level := [sense for sense in level if sense.name() not in links]:
        links.update((sense.name(), climbed) for sense in level)
        level = [above for sense in level for above in _hypernyms(sense)]
        climbed += 1
    return links


@cache
def _hypernyms(sense: Any) -> tuple[Any, ...]:
    return (*sense.hypernyms(), *sense.instance_hypernyms())


def _root() -> Any:
    """nltk's pointer to its own download, or else to a plain WordNet folder."""
    try:
        import nltk.data
    except ImportError:
        raise CannotOrder(
            f"it needs the 'wordnet' extra (pip install nltk) and WordNet's data: {_HOW_TO_INSTALL}"
        ) from None
    for resource in ("corpora/wordnet", "corpora/wordnet.zip/wordnet/"):
        try:
            return nltk.data.find(resource)
        except LookupError:
            continue
    named = os.environ.get("WNSEARCHDIR")
    folder = Path(named or DEBIAN_FOLDER).resolve()
    if lacking := [name for name in _FILES if not (folder / name).is_file()]:
        cause = f", and WNSEARCHDIR ({named}) has no {lacking[0]}" if named else ""
        raise CannotOrder(f"it needs WordNet's data{cause}: {_HOW_TO_INSTALL}")
    # nltk reads only from folders on its path, and asks that others be registered there.
    if str(folder) not in nltk.data.path:
        nltk.data.path.append(str(folder))
    return nltk.data.FileSystemPathPointer(str(folder))


@cache
def _reader() -> Any:
    from nltk.corpus.reader import CorpusReader, WordNetCorpusReader

    class EnglishReader(WordNetCorpusReader):  # type: ignore[misc]
        """Does without what Debian's packages lack and English similarity never uses."""

        def open(self, file: str) -> io.TextIOBase:
            if file == "lexnames":
                return io.StringIO("".join(f"{n} file{n} 0\n" for n in range(100)))
            # From memory it is quicker, and no file position is shared with a forked worker.
            with self.root.join(file).open() as stream:
                return io.TextIOWrapper(io.BytesIO(stream.read()), encoding="utf-8")

        def map_wn(self, version: str = "") -> None:
            """The map to other languages' wordnets would need nltk's own download."""

    root = _root()
    return EnglishReader(root, CorpusReader(root, []))
