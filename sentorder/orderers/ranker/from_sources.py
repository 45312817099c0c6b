"""Signals from the articles: when and where a sentence, its like and its words were printed.

Each is scaled to vary by about 1, as all weights are drawn to 0 alike.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from sentorder.orderers.context.graph import build_graph, is_in_text
from sentorder.orderers.ranker.signals import (
    CONTEXT,
    DATE,
    ECHOES,
    LEADS,
    PLACE,
    WORDS,
    Signals,
    gaps,
    weighted_mean,
)
from sentorder.orderers.shared.criteria import compare_dates, like_context
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix

_SAME_SENTENCE = 0.95


class Sources:
    """`time` is each document's rank by day, from 0 to 1, and NaN if it has no date."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.days = np.array([d.toordinal() if d else np.nan for d in analysis.dates], float)
        dated = np.sort(self.days[~np.isnan(self.days)])
        middles = (dated.searchsorted(self.days) + dated.searchsorted(self.days, "right")) / 2
        self.time = np.where(np.isnan(self.days), np.nan, middles / max(len(dated), 1))
        self.document, self.line = np.array(analysis.source_places, int).reshape(-1, 2).T
        self.depth = np.log1p(self.line) / 3
        self.like = analysis.similarities("tfidf").to_sources

    def by_document(self, reduce: Callable[..., Any]) -> Matrix:
        """Sentences by documents, from the likeness to each document's sentences."""
        found = np.zeros((len(self.like), len(self.days)))
        for number in np.unique(self.document):
            found[:, number] = reduce(self.like[:, self.document == number], axis=1)
        return found

    def of_own_document(self, values: Matrix) -> Matrix:
        return np.array([values[p.document] if p else np.nan for p in self.analysis.places], float)


def add_source_signals(signals: Signals, analysis: Analysis) -> None:
    """Every signal is added whatever the topic lacks, as 0 if need be."""
    sources = Sources(analysis)
    _publication(signals, sources)
    _echoes(signals, sources)
    _leads(signals, sources)
    _words(signals, sources)
    _context(signals, sources)


def _publication(signals: Signals, sources: Sources) -> None:
    analysis, places = sources.analysis, sources.analysis.places
    lines = np.array(
        [
            p.line if p and (s.index is not None or is_in_text(analysis, p)) else np.nan
            for s, p in zip(analysis.sentences, places, strict=True)
        ],
        float,
    )
    sizes = np.array([len(d.sentences) or np.nan for d in analysis.documents], float)
    days = sources.of_own_document(sources.days)
    same = gaps(sources.of_own_document(np.arange(len(sources.days), dtype=float))) == 0
    later, deeper = np.nan_to_num(gaps(days)), np.nan_to_num(gaps(lines))
    dates = [analysis.dates[p.document] if p else None for p in places]
    by_clock = np.array([[compare_dates(a, b) < 0 for b in dates] for a in dates])

    signals.add_own(DATE, "rank", sources.of_own_document(sources.time))
    signals.add_lead(DATE, "earlier", by_clock)
    signals.add_lead(DATE, "days earlier", np.log1p(np.maximum(later, 0)) / 5)
    signals.add_own(PLACE, "line", np.log1p(lines) / 3)
    signals.add_own(PLACE, "share", lines / sources.of_own_document(sizes))
    signals.add_own(PLACE, "is the lead", lines == 0)
    signals.add_lead(PLACE, "earlier in one article", same & (deeper > 0))
    signals.add_lead(PLACE, "just before", same & (deeper == 1))
    signals.add_lead(PLACE, "earlier line on one day", ~same & (later == 0) & (deeper > 0))
    signals.add_lead(PLACE, "earlier line", ~same & (deeper > 0))
    onwards = (same & (deeper > 0)) * 1.0
    signals.bonds |= {
        (PLACE, "same article"): same * 1.0,
        (PLACE, "next line"): (same & (deeper == 1)) * 1.0,
        (PLACE, "next taken line"): onwards * (onwards @ onwards == 0),
        (DATE, "distance"): abs(gaps(signals.own[DATE, "rank"])),
    }


def _echoes(signals: Signals, sources: Sources) -> None:
    """When and where the source sentences that resemble each sentence were printed."""
    like, time = sources.like, sources.time[sources.document]
    others = np.where(like > _SAME_SENTENCE, 0, like)
    for name, weights in (("broad", like**2), ("sharp", like**5), ("others", others**2)):
        signals.add_own(ECHOES, f"{name} date", weighted_mean(weights, time))
        signals.add_own(ECHOES, f"{name} line", weighted_mean(weights, sources.depth))
    best = sources.by_document(np.max)
    highest = best.max(axis=1, initial=0)
    for name, share in (("first date", 0.6), ("first hint", 0.3)):
        near = (best > 0) & (best >= share * np.minimum(highest, 0.7)[:, np.newaxis])
        signals.add_own(ECHOES, name, _earliest(near, sources.time))
    documents = max(np.count_nonzero(sources.line == 0), 1)
    signals.add_own(ECHOES, "spread", np.minimum(best, 0.5).sum(axis=1) * 2 / documents)
    signals.add_own(ECHOES, "best match", highest)
    _majority(signals, best, sources.by_document(np.argmax))


def _earliest(holds: NDArray[np.bool_], time: Matrix) -> Matrix:
    """For each row, the time of the first dated document that it holds for."""
    first = np.where(holds & ~np.isnan(time), time, np.inf).min(axis=1, initial=np.inf)
    return np.where(np.isinf(first), np.nan, first)


def _majority(signals: Signals, best: Matrix, line: Matrix) -> None:
    """Each document votes by where its nearest sentences stand, weighted by their likeness."""
    votes, sure_votes, close = np.zeros((3, len(best), len(best)))
    for likeness, lines in zip(best.T, line.T, strict=True):
        ahead, both = gaps(lines), np.outer(likeness, likeness)
        votes += both * (ahead > 0)
        sure_votes += both**2 * (ahead > 0)
        close += both * ((ahead > 0) & (ahead <= 2))
    total, lengths = best @ best.T, np.linalg.norm(best, axis=1)
    signals.add_lead(ECHOES, "majority", votes / (total + 0.05))
    signals.add_lead(ECHOES, "sure majority", sure_votes / (best**2 @ best.T**2 + 0.01))
    signals.bonds[ECHOES, "follows"] = close / (total + 0.05)
    signals.bonds[ECHOES, "same articles"] = total / (np.outer(lengths, lengths) + 0.01)


def _leads(signals: Signals, sources: Sources) -> None:
    like, is_lead = sources.like, sources.line == 0
    leads = like[:, is_lead]
    signals.add_own(LEADS, "most", leads.max(axis=1, initial=0))
    signals.add_own(LEADS, "mean", 3 * leads.sum(axis=1) / max(leads.shape[1], 1))
    signals.add_own(LEADS, "date", weighted_mean(leads**2, sources.time[sources.document[is_lead]]))
    opening = like[:, (sources.document == 0) & (sources.line < 3)]
    signals.add_own(LEADS, "first article", opening.max(axis=1, initial=0))
    signals.add_own(LEADS, "central", 10 * like.sum(axis=1) / max(like.shape[1], 1))


def _words(signals: Signals, sources: Sources) -> None:
    """When each word first appears, and how early in its articles; averaged over the sentence."""
    size = len(sources.like)
    vectors = sources.analysis.vectors("tfidf")
    used = np.unique(vectors[:size].indices)
    weights = vectors[:size][:, used].toarray()
    printed = sparse.coo_array(vectors[size:][:, used])
    first_line = np.full((len(used), len(sources.days)), np.inf)
    np.minimum.at(
        first_line, (printed.col, sources.document[printed.row]), sources.depth[printed.row]
    )
    holds = np.isfinite(first_line)
    count = holds.sum(axis=1)
    arrival = _earliest(holds, sources.time)
    depth = np.where(holds, first_line, 0).sum(axis=1) / np.where(count, count, np.nan)
    settled = weights * np.log1p(count)
    signals.add_own(WORDS, "arrival", weighted_mean(weights, arrival))
    signals.add_own(WORDS, "arrival of the frequent", weighted_mean(settled * (count > 1), arrival))
    signals.add_own(
        WORDS,
        "last arrival",
        np.where(weights * (count > 1), np.nan_to_num(arrival), 0).max(axis=1, initial=0),
    )
    signals.add_own(WORDS, "date", weighted_mean(weights, weighted_mean(holds * 1.0, sources.time)))
    signals.add_own(WORDS, "line", weighted_mean(settled, depth))
    signals.add_own(WORDS, "spread", weighted_mean(weights, count / max(len(sources.days), 1)))
    everywhere = (count / max(len(sources.days), 1)) ** 2 * np.exp(-3 * np.nan_to_num(depth))
    signals.add_own(
        WORDS, "names the subject", (weights > 0) @ everywhere / (everywhere.sum() + 0.1)
    )


def _context(signals: Signals, sources: Sources) -> None:
    """The first paper's precedence and succession, and the second's graph."""
    analysis, like = sources.analysis, sources.like
    before = like_context(analysis, like, before=True)
    after = like_context(analysis, like, before=False).T.copy()
    graph = build_graph(analysis, like, theta=0.2, w=0.6).weight
    for name, evidence in (("precedence", before), ("succession", after), ("graph", graph)):
        signals.add_lead(CONTEXT, name, evidence)
        signals.bonds[CONTEXT, name] = evidence
