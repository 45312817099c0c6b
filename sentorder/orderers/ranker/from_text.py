"""Signals from the sentences alone: their shape, cue words, names, dates and shared words."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import regex

from sentorder.orderers.ranker.cues import KINDS, cue_words
from sentorder.orderers.ranker.mentioned_dates import mentioned_date
from sentorder.orderers.ranker.signals import (
    CUES,
    ECHOES,
    NAMES,
    PLACE,
    SHAPE,
    SHARED,
    TEXT_DATES,
    Signals,
    gaps,
    weighted_mean,
)
from sentorder.text.analysis import Analysis
from sentorder.text.languages import base_language
from sentorder.text.similarity import Matrix

_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*")
_NAME = regex.compile(r"\p{Lu}[\p{L}\p{M}-]+(?: \p{Lu}[\p{L}\p{M}-]+)*")
_DATELINE = regex.compile(r"^\p{Lu}[^\"“]{2,40}?(\(\p{Lu}\p{L}+\) ?[_—–-]| [_—–-]{1,2} \p{Lu})")
_QUOTE = regex.compile(r"``|''|[\"“”«»「]")
_OPENING_WORDS, _OPENING_CHARACTERS = 3, 8


def add_text_signals(signals: Signals, analysis: Analysis) -> None:
    texts = [sentence.text for sentence in analysis.sentences]
    language = base_language(analysis.topic.language)
    words = [_WORD.findall(text.lower()) for text in texts]
    _shape(signals, analysis, texts)
    _cues(signals, texts, words, language)
    _names(signals, texts, words, language)
    _text_dates(signals, analysis, texts, language)
    _shared_words(signals, analysis)


def _shape(signals: Signals, analysis: Analysis, texts: Sequence[str]) -> None:
    signals.add_own(SHAPE, "length", np.log([len(text) + 10 for text in texts]))
    signals.add_own(SHAPE, "content words", np.log1p([len(words) for words in analysis.words]))
    for name, pattern in (("dateline", _DATELINE), ("quotes", _QUOTE)):
        signals.add_own(SHAPE, name, [bool(pattern.search(text)) for text in texts])
    signals.add_own(SHAPE, "opens with a quote", [bool(_QUOTE.match(text)) for text in texts])
    signals.add_own(SHAPE, "brackets", ["(" in text for text in texts])
    signals.add_own(SHAPE, "commas", np.log1p([len(regex.findall("[,،、，]", t)) for t in texts]))
    signals.add_own(SHAPE, "numbers", np.log1p([len(regex.findall(r"\d+", t)) for t in texts]))


def _cues(
    signals: Signals, texts: Sequence[str], words: Sequence[Sequence[str]], language: str
) -> None:
    lists = cue_words(language)
    for kind in KINDS:
        cues = lists[kind]
        if language in ("ja", "zh"):
            first = [text.startswith(tuple(cues)) for text in texts]
            early = [any(cue in text[:_OPENING_CHARACTERS] for cue in cues) for text in texts]
            anywhere = [any(cue in text for cue in cues) for text in texts]
        else:
            first, early, anywhere = (
                [not cues.isdisjoint(own[:stop]) for own in words]
                for stop in (1, _OPENING_WORDS, None)
            )
        signals.add_own(CUES, f"{kind} at the start", (np.array(first) * 1.0 + early) / 2)
        signals.add_own(CUES, kind, anywhere)
    leaning = sum(signals.own[CUES, f"{kind} at the start"] for kind in KINDS[:4])
    signals.bonds[CUES, "leans on its article"] = (
        np.minimum(leaning, 1) * signals.bonds[PLACE, "next taken line"]
    )


def _names(
    signals: Signals, texts: Sequence[str], words: Sequence[Sequence[str]], language: str
) -> None:
    """A name comes in full before it is shortened, and "a ship" before "the ship"."""
    lists = cue_words(language)
    function_words = frozenset().union(*lists.values())
    lower = {word for text in texts for word in _WORD.findall(text) if word.islower()}
    full: list[set[str]] = []
    short: list[set[str]] = []
    for text in texts:
        runs = [
            [part for part in run.split() if part.lower() not in function_words | lower]
            for run in _NAME.findall(text)
        ]
        spelled = {"".join(part[0] for part in run) for run in runs if len(run) > 2}
        bracketed = set(regex.findall(r"\((\p{Lu}{2,8})\)", text))
        full.append({run[-1] for run in runs if len(run) > 1} | spelled | bracketed)
        short.append({run[0] for run in runs if len(run) == 1} - full[-1])
    introduced, known = (
        [{b for a, b in pairwise(own) if a in lists[kind]} for own in words]
        for kind in ("indefinite", "definite")
    )
    nouns = [
        {w for n, w in enumerate(own) if lists["indefinite"] & set(own[max(0, n - 3) : n])}
        for own in words
    ]
    in_full, either = _overlaps(full, short), [a | b for a, b in zip(full, short, strict=True)]
    signals.add_lead(NAMES, "in full first", in_full)
    signals.add_lead(
        NAMES,
        "indefinite first",
        _overlaps(nouns, [k - i for k, i in zip(known, introduced, strict=True)]),
    )
    signals.add_own(NAMES, "full names", np.log1p([len(names) for names in full]))
    signals.add_own(NAMES, "short names", np.log1p([len(names) for names in short]))
    signals.add_own(NAMES, "introduces", np.log1p(in_full.sum(axis=1)))
    signals.add_own(NAMES, "is introduced", in_full.max(axis=0))
    signals.bonds[NAMES, "shared"] = _overlaps(either, either)
    signals.bonds[NAMES, "in full first"] = in_full


def _overlaps(first: Sequence[set[str]], second: Sequence[set[str]]) -> Matrix:
    found = np.array([[not a.isdisjoint(b) for b in second] for a in first], float)
    np.fill_diagonal(found, 0)
    return found


def _text_dates(signals: Signals, analysis: Analysis, texts: Sequence[str], language: str) -> None:
    published = [analysis.dates[place.document] if place else None for place in analysis.places]
    named = [mentioned_date(t, language, when) for t, when in zip(texts, published, strict=True)]
    day, slack = np.array([found or (np.nan, np.nan) for found in named], float).T
    printed = np.array([when.toordinal() if when else np.nan for when in published], float)
    event = np.where(np.isnan(day), printed, day)
    room = np.nan_to_num(slack)[:, np.newaxis] + np.nan_to_num(slack)
    signals.add_lead(TEXT_DATES, "both name a date", gaps(day) > room)
    signals.add_lead(TEXT_DATES, "the event is earlier", gaps(event) > room)
    signals.add_own(TEXT_DATES, "names a date", ~np.isnan(day))
    signals.add_own(TEXT_DATES, "names a day", slack == 0)
    signals.add_own(
        TEXT_DATES, "names a year", [bool(regex.search(r"\b(19|20)\d\d\b", t)) for t in texts]
    )
    signals.add_own(
        TEXT_DATES, "looks back", np.log1p(np.maximum(np.nan_to_num(printed - day - slack), 0)) / 5
    )
    signals.add_own(TEXT_DATES, "looks ahead", day - slack > printed)


def _shared_words(signals: Signals, analysis: Analysis) -> None:
    within = analysis.similarities("tfidf").within * (1 - np.eye(len(analysis)))
    bags = [set(words) for words in analysis.words]
    shared = np.array([[len(a & b) for b in bags] for a in bags], float)
    np.fill_diagonal(shared, 0)
    starts = [set(words[:_OPENING_WORDS]) for words in analysis.words]
    ends = [set(words[_OPENING_WORDS:]) for words in analysis.words]
    takes_up = _overlaps(ends, starts)
    signals.add_lead(SHARED, "covers", shared / np.maximum([len(bag) for bag in bags], 1))
    signals.add_lead(SHARED, "is taken up", takes_up)
    signals.add_own(SHARED, "central", 5 * within.sum(axis=1) / (len(bags) - 1))
    signals.add_own(SHARED, "reach", (shared > 0).sum(axis=1) / (len(bags) - 1))
    for name in ("broad date", "broad line"):
        signals.add_own(
            SHARED, f"its like's {name}", weighted_mean(within**2, signals.own[ECHOES, name])
        )
    signals.bonds |= {
        (SHARED, "cosine"): 3 * within,
        (SHARED, "nearest"): within / (within.max(axis=0) + 0.02),
        (SHARED, "is taken up"): takes_up,
    }
