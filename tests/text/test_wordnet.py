"""These need WordNet, which `make test` sets up."""

import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import nltk.data
import numpy as np
import pytest

from sentorder.errors import CannotOrder
from sentorder.text import wordnet
from sentorder.text.wordnet import sentence_similarities, word_similarities, wordnet_version
from tests.builders import WORDS

MIXED = [*WORDS, "paris", "london", "walk", "sprint", "geese", "big", "large", "quickly", "zzyq"]


def by_nltk(a, b):
    senses = wordnet._reader().synsets
    paths = [x.path_similarity(y, simulate_root=False) or 0 for x in senses(a) for y in senses(b)]
    return max([float(a == b), *paths])


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("car", "automobile", 1),
        ("dog", "canine", 1 / 2),
        ("paris", "london", 1 / 3),  # instances of the same kind
        ("big", "green", 0),  # adjectives have no is-a links
        ("zzyq", "zzyq", 1),
        ("zzyq", "qyzz", 0),
    ],
)
def test_known_pairs(a, b, expected):
    assert word_similarities([a], [b])[0, 0] == pytest.approx(expected)


def test_word_similarity_is_nltks_path_similarity():
    expected = [[by_nltk(a, b) for b in MIXED] for a in MIXED[::2]]
    assert word_similarities(MIXED[::2], MIXED) == pytest.approx(np.array(expected))


def test_formula_4_by_hand():
    # dog finds canine (1/2) and zzyq itself; back, canine finds dog, zzyq itself, quickly nothing.
    result = sentence_similarities([["dog", "zzyq"]], [["canine", "zzyq", "quickly"]])
    assert result[0, 0] == pytest.approx((1.5 + 1.5) / (2 + 3))


def test_formula_4_against_plain_loops():
    def literal(a, b):
        if not a or not b:
            return 0
        alike = word_similarities(a, b)
        return (sum(map(max, alike)) + sum(map(max, alike.T))) / (len(a) + len(b))

    rng = np.random.default_rng(0)
    bags = [rng.choice(MIXED, size).tolist() for size in (0, 3, 1, 0, 0, 7, 4, 0)]
    expected = [[literal(a, b) for b in bags] for a in bags[:6]]
    assert sentence_similarities(bags[:6], bags) == pytest.approx(np.array(expected))
    assert sentence_similarities([["dog"], []], [[]]).tolist() == [[0], [0]]


def test_threads_agree_with_one():
    words = ["anchor", "violin", "glacier", "whisper", "ladder", "parrot", "melt", "treaty"]
    with ThreadPoolExecutor(4) as pool:
        rows = list(pool.map(lambda word: word_similarities([word], words)[0].tolist(), words))
    assert rows == [[by_nltk(a, b) for b in words] for a in words]


@pytest.fixture
def files(monkeypatch, tmp_path):
    """WordNet's files by name. For the test, none is installed."""
    contents = {}
    for name in wordnet._FILES:
        with wordnet._root().join(name).open() as file:
            contents[name] = file.read()
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    monkeypatch.setattr(wordnet, "DEBIAN_FOLDER", str(tmp_path / "absent"))
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    return contents


def test_without_the_data_it_says_how_to_install_it(files, monkeypatch, tmp_path):
    with pytest.raises(CannotOrder, match=r"it needs WordNet's data: .*nltk.downloader"):
        word_similarities(["dog"], ["cat"])
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    with pytest.raises(CannotOrder, match=r"WNSEARCHDIR .* has no index.noun"):
        wordnet_version()


def test_without_nltk_it_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "nltk.data", None)
    with pytest.raises(CannotOrder, match="it needs the 'wordnet' extra"):
        wordnet_version()


def test_a_folder_is_found_through_wnsearchdir(files, monkeypatch, tmp_path):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    assert wordnet_version().startswith("3.")
    (tmp_path / "data.adj").write_bytes(b"")
    with pytest.raises(CannotOrder, match="it needs WordNet's data"):
        wordnet_version()


def test_nltks_download_is_read_from_its_zip(files, tmp_path):
    (tmp_path / "corpora").mkdir()
    with zipfile.ZipFile(tmp_path / "corpora" / "wordnet.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(f"wordnet/{name}", content)
    assert wordnet_version().startswith("3.")
    assert wordnet._reader.__wrapped__().synsets("dog")[0].name() == "dog.n.01"
