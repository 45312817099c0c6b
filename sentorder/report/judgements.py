"""What `sentorder agreement` prints."""

import json
from collections import defaultdict
from statistics import fmean
from typing import Any

from sentorder.formats.ratings import Judgements
from sentorder.report.matrix import rating_matrix
from sentorder.report.sections.agreement import (
    Consensus,
    annotators_sheet,
    consensus,
    judges_sheet,
    standings_sheet,
)
from sentorder.report.tables import sheet_text
from sentorder.stats.agreement import LEVELS, Ratings, kendall_w, krippendorff_alpha
from sentorder.stats.undefined import Undefined


def agreement_text(given: Judgements, form: str) -> str:
    if given.orders:
        topics = defaultdict(list)
        for row in given.orders:
            topics[row.topic].append(row.order)
        found = consensus(list(topics.values()))
        sheets, figures = [annotators_sheet(found)], _of_orders(found)
    else:
        cells = (((r.topic, r.system), r.judge, r.score) for r in given.ratings)
        _, judges, ratings = rating_matrix(cells)
        sheets, figures = (
            [judges_sheet(ratings), standings_sheet(ratings, judges)],
            _of_ratings(ratings),
        )
    if form == "table":
        return "\n\n".join(map(sheet_text, sheets))
    reasons = {name: why.reason for name, why in figures.items() if isinstance(why, Undefined)}
    report = figures | dict.fromkeys(reasons) | {"undefined": reasons, "notes": given.notes}
    return json.dumps(report, indent=2, ensure_ascii=False)


def _of_orders(found: Consensus | Undefined) -> dict[str, Any]:
    no_grades = Undefined("the table holds orderings, not ratings")
    absent = {"alpha_ordinal": no_grades, "kendall_w": no_grades}
    if isinstance(found, Undefined):
        return {"kendall": found, **absent}
    means = {name: fmean(values) for name, values in found.values.items()}
    return (
        means
        | {name: getattr(found, name) for name in ("topics", "dropped", "pairs", "identical")}
        | absent
    )


def _of_ratings(ratings: Ratings) -> dict[str, Any]:
    def part(found: object, name: str) -> object:
        return found if isinstance(found, Undefined) else getattr(found, name)

    alphas, w = {level: krippendorff_alpha(ratings, level) for level in LEVELS}, kendall_w(ratings)
    return {
        **{f"alpha_{level}": part(alpha, "value") for level, alpha in alphas.items()},
        "kendall_w": part(w, "w"),
        **{f"kendall_w_{name}": part(w, name) for name in ("uncorrected", "chi_square", "p")},
        "kendall": Undefined("the table holds ratings, not orderings"),
        "items": ratings.shape[0],
        "judges": ratings.shape[1],
        "dropped": part(alphas["ordinal"], "dropped"),
    }
