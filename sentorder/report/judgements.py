"""What `sentorder agreement` prints."""

import json
from statistics import fmean
from typing import Any

from sentorder.formats.judgements.ratings import Judgements
from sentorder.origins import Mix, Origins
from sentorder.report.analysis import figures, table_verdicts
from sentorder.report.render.tables import table_text
from sentorder.report.sections import agreement
from sentorder.report.verdicts import Verdicts
from sentorder.stats.agreement import LEVELS, kendall_w, krippendorff_alpha
from sentorder.stats.undefined import Undefined, part_of


def agreement_text(given: Judgements, form: str, origins: Origins = "human") -> str:
    mix = Mix.of(given.rows["by_model"], origins)
    rows = given.rows[given.rows["by_model"].map(mix.keeps)]
    whose = mix.remarks("order" if "order" in rows else "rating")
    if "order" in rows:
        consensus = agreement.consensus(list(rows.groupby("topic", sort=False)["order"].agg(list)))
        tables, found = [agreement.annotators_table(consensus)], _of_orders(consensus)
    else:
        text = rows.groupby(["topic", "system"]).ngroup()
        verdicts = table_verdicts(rows.assign(text=text, group=rows["topic"]))
        tables, found = agreement.judges_tables(verdicts), _of_ratings(verdicts)
    if form == "table":
        return "\n\n".join([*map(table_text, tables), *whose])
    reasons = {name: why.reason for name, why in found.items() if isinstance(why, Undefined)}
    found |= dict.fromkeys(reasons) | {"undefined": reasons, "notes": [*whose, *given.notes]}
    return json.dumps(found, indent=2, ensure_ascii=False)


def _of_orders(found: agreement.Consensus | Undefined) -> dict[str, Any]:
    no_grades = Undefined("the table holds orderings, not ratings")
    absent = {"alpha_ordinal": no_grades, "kendall_w": no_grades}
    if isinstance(found, Undefined):
        return {"kendall": found, **absent}
    means = {name: fmean(values) for name, values in found.values.items()}
    counts = {name: getattr(found, name) for name in ("topics", "dropped", "pairs", "identical")}
    return means | counts | absent


def _of_ratings(verdicts: Verdicts) -> dict[str, Any]:
    ratings = verdicts.sample
    alphas, w = {level: krippendorff_alpha(ratings, level) for level in LEVELS}, kendall_w(ratings)
    return {
        **figures("alpha_ordinal", verdicts.alpha, "alpha_"),
        **{f"alpha_{level}": part_of(alpha, "value") for level, alpha in alphas.items()},
        "kendall_w": part_of(w, "w"),
        **{f"kendall_w_{name}": part_of(w, name) for name in ("uncorrected", "chi_square", "p")},
        "kendall": Undefined("the table holds ratings, not orderings"),
        "items": len(verdicts.texts),
        "judges": verdicts.judges,
        "dropped": part_of(alphas["ordinal"], "dropped"),
    }
