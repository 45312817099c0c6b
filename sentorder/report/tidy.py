"""The grades that count as one tidy table, for R and for `analyze`."""

import json

import pandas as pd

from sentorder.formats.judgements.score_table import METHOD, NO_SYSTEM, REFERENCE, is_own_heading
from sentorder.report.render.tables import to_csv
from sentorder.report.results import Results

TIDY = "tidy.csv"


def tidy_frame(results: Results) -> pd.DataFrame:
    """A row for each grade and each system that it counts for, and one if it counts for none."""
    verdicts, study, scale = results.verdicts, results.study, results.verdicts.scale
    columns = ["text", "judge", "score"]
    unowned = results.grades[~results.grades.index.isin(results.credits["id"])]
    credited = results.credits[["system", *columns]]
    kinds = credited["system"].isin(verdicts.yardsticks).map({True: REFERENCE, False: METHOD})
    rows = pd.concat(
        [credited.assign(kind=kinds), unowned[columns].assign(system="NA", kind=NO_SYSTEM)],
        ignore_index=True,
    )
    texts = results.texts.assign(
        group=[f"g{number + 1}" for number in pd.factorize(results.texts["group"])[0]],
        order=[
            json.dumps(study.orderings[text].order, ensure_ascii=False)
            for text in results.texts.index
        ],
    )
    about = texts.loc[rows["text"]].set_axis(rows.index)
    judges = study.people.loc[rows["judge"]].set_axis(rows.index)
    frame = pd.DataFrame(
        {
            "system": rows["system"],
            "topic": about["topic"],
            "judge": judges["pseudonym"],
            "rank" if scale.upward < 0 else "score": rows["score"],
            **{"measure_" * is_own_heading(name) + name: about[name] for name in results.measures},
            "group": about["group"],
            "order": about["order"],
            "origin": judges["origin"].where(judges["origin"] == "model", "human"),
            "system_kind": rows["kind"],
            "is_reference": about["is_reference"].map({True: "TRUE", False: "FALSE"}),
            "scale_low": scale.low,
            "scale_high": scale.high,
        }
    )
    return frame.sort_values(["system_kind", "system", "topic", "order", "judge"])


def tidy_csv(results: Results) -> str:
    """With no byte order mark, which some versions of R take as part of the first heading."""
    return to_csv(tidy_frame(results), signature=results.scoring_signature, notice=results.notice)
