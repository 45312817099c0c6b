"""Preferences between two sentences, for the methods that build an order out of them."""

import numpy as np

from sentorder.orderers.shared.criteria import compare_dates
from sentorder.text.analysis import Analysis, Place
from sentorder.text.similarity import Matrix


def potentials(preferences: Matrix) -> Matrix:
    """Each sentence's outgoing less incoming weight, by which Cohen et al. order greedily.

    `preferences[..., u, v]` is the weight for u before v.
    """
    return np.asarray((preferences - preferences.swapaxes(-1, -2)).sum(axis=-1))


def published_before(analysis: Analysis) -> Matrix:
    """[u, v]: 1 if u came out before v, 0 if after, 0.5 if dates and lines do not tell."""

    def preference(u: Place | None, v: Place | None) -> float:
        if u is None or v is None or u == v:
            return 0.5
        if u.document == v.document:
            return float(u.line < v.line)
        return 0.5 - 0.5 * compare_dates(analysis.dates[u.document], analysis.dates[v.document])

    places = analysis.places
    return analysis.shared(
        (__name__, "published"),
        lambda: np.array([[preference(u, v) for v in places] for u in places]),
    )
