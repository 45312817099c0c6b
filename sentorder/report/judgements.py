"""What `sentorder agreement` prints."""

import json
from collections import defaultdict
from statistics import fmean
from typing import Any

import pandas as pd

from sentorder.formats.judgements.ratings import Judgements
from sentorder.origins import Mix, Origins
from sentorder.report.analysis import alpha_figures, table_verdicts
from sentorder.report.matrix import score_matrix
from sentorder.report.render.tables import sheet_text
from sentorder.report.sections.agreement import (
    Consensus,
    annotators_sheet,
    consensus,
    judges_sheet,
    standings_sheet,
)
from sentorder.report.verdicts import Verdicts
from sentorder.stats.agreement import LEVELS, kendall_w, krippendorff_alpha
from sentorder.stats.undefined import Undefined


def agreement_text(given: Judgements, form: str, origins: Origins = "human") -> str:
    noun, by_model = ("order", [r.by_model for r in given.orders])
    if given.ratings:
        noun, by_model = ("rating", [r.by_model for r in given.ratings])
    mix = Mix.of(by_model, origins)
    whose = mix.remarks(noun)
    if given.orders:
        topics = defaultdict(list)
        for row in (row for row in given.orders if mix.keeps(row.by_model)):
            topics[row.topic].append(row.order)
        found = consensus(list(topics.values()))
        sheets, figures = [annotators_sheet(found)], _of_orders(found)
    else:
        rows = pd.DataFrame([row for row in given.ratings if mix.keeps(row.by_model)])
        text = rows.groupby(["topic", "system"]).ngroup()
        verdicts = table_verdicts(rows.assign(text=text, group=rows["topic"]))
        sheets, figures = [judges_sheet(verdicts), standings_sheet(verdicts)], _of_ratings(verdicts)
    if form == "table":
        return "\n\n".join([*map(sheet_text, sheets), *whose])
    reasons = {name: why.reason for name, why in figures.items() if isinstance(why, Undefined)}
    report = (
        figures | dict.fromkeys(reasons) | {"undefined": reasons, "notes": [*whose, *given.notes]}
    )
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


def _of_ratings(verdicts: Verdicts) -> dict[str, Any]:
    def part(found: object, name: str) -> object:
        return found if isinstance(found, Undefined) else getattr(found, name)

    ratings = score_matrix(verdicts.sample)
    alphas, w = {level: krippendorff_alpha(ratings, level) for level in LEVELS}, kendall_w(ratings)
    return {
        **alpha_figures(verdicts),
        **{f"alpha_{level}": part(alpha, "value") for level, alpha in alphas.items()},
        "kendall_w": part(w, "w"),
        **{f"kendall_w_{name}": part(w, name) for name in ("uncorrected", "chi_square", "p")},
        "kendall": Undefined("the table holds ratings, not orderings"),
        "items": ratings.shape[0],
        "judges": ratings.shape[1],
        "dropped": part(alphas["ordinal"], "dropped"),
    }
