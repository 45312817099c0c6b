"""A room's answers beside the study's, as the projector draws them."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

import numpy as np

from sentorder.grouping import grouped
from sentorder.measures.base import Ids
from sentorder.metrics import kendall_tau
from sentorder.orderers import HUMAN, MODEL, SPREAD, YOURS
from sentorder.report.material import Item
from sentorder.report.room.programme import Programme, Text
from sentorder.report.room.step import Response, Step

_MOST_METHOD_ROWS, _MOST_REFERENCE_ROWS = 6, 2
_NO_METHOD = {
    HUMAN: "a person’s reference",
    MODEL: "a model-labelled reference",
    YOURS: "your own order",
    SPREAD: "a reference, shuffled on purpose",
}


def revealed(step: Step, responses: Sequence[Response], programme: Programme) -> dict[str, Any]:
    own = _grades if step.kind == "grading" else _orders
    return {"step": step.blind, "answers": len(responses), **own(step, responses, programme)}


def _grades(step: Step, responses: Sequence[Response], programme: Programme) -> dict[str, Any]:
    scores, labels = step.question.scores, list(map(str, responses))
    text = programme.texts.get(Item(step.topic.id, step.order), Text((), None, {}))
    # Answers to different questions never share a plot.
    same = programme.question == step.question
    theirs, others = (text.grades, programme.texts.values()) if same else ({}, ())
    points = Counter(
        (round(each.value, 2), round(mean, 2))
        for each in others
        if each.value is not None and (mean := programme.mean(each.grades)) is not None
    )
    return {
        "methods": [maker for maker in step.makers if maker not in _NO_METHOD],
        "others": [_NO_METHOD[maker] for maker in step.makers if maker in _NO_METHOD],
        "levels": [
            {
                "label": label,
                "score": score,
                "room": labels.count(label),
                "study": theirs.get(label, 0),
            }
            for label, score in scores.items()
        ],
        "mean": fmean(scores[label] for label in labels) if labels else None,
        "study_mean": programme.mean(theirs),
        "by_model": programme.grades_by == "model",
        "measure": programme.measure,
        "range": programme.range,
        "value": text.value,
        "points": [[*point, times] for point, times in points.items()],
    }


def consensus(orders: Sequence[Response]) -> tuple[list[int], bool]:
    """By mean place, which is Borda's count; and whether a tie was left as it was shown."""
    places = np.argsort(np.array(orders), axis=1).sum(axis=0)
    return np.argsort(places, kind="stable").tolist(), len(set(places)) < len(places)


def _orders(step: Step, responses: Sequence[Response], programme: Programme) -> dict[str, Any]:
    entry = programme.topics.get(step.topic.id)
    references, methods = (entry.references, entry.methods) if entry else ([], {})
    places, tied = consensus(responses) if responses else ([], False)
    rooms = tuple(step.order[place] for place in places)
    against = references or [rooms] * bool(rooms)

    def row(order: Ids, names: Sequence[str] = ()) -> dict[str, Any]:
        tau = kendall_tau(order, *against) if against else None
        return {"names": names, "order": list(map(step.order.index, order)), "tau": tau}

    alike = grouped((order, method) for method, order in methods.items())
    rows = sorted((row(*each) for each in alike.items()), key=lambda each: -(each["tau"] or 0))
    room = row(rooms) if rooms else None
    margins = [room["tau"] - r["tau"] for r in rows for _ in r["names"]] if room else []
    spaced = np.linspace(0, len(rows) - 1, min(len(rows), _MOST_METHOD_ROWS)).round().astype(int)
    return {
        "room": room,
        "tied": tied,
        "references": [row(order) for order in dict.fromkeys(references)][:_MOST_REFERENCE_ROWS],
        "reference_count": len(references),
        "by_model": programme.references_by == "model",
        "rows": [rows[place] for place in spaced],
        "distinct": len(rows),
        "methods": len(methods),
        "beaten": sum(margin > 0 for margin in margins),
        "matched": margins.count(0),
    }
