"""Which systems a grade counts for."""

import pandas as pd


def credited(entries: pd.DataFrame, placed: pd.DataFrame) -> pd.DataFrame:
    """A row of `system` and `id` for each grade that was given in a round which held that system.

    `entries` has round, text, system, topic, and the `author` of a reference; later ones last.
    `placed` has round, text, a grade's `id`, and whether it was `given_there`.
    """
    anew = placed.groupby(["round", "text"])["given_there"].any()
    rows = entries.join(anew, on=["round", "text"]).reset_index(drop=True)
    is_graded, in_round = rows["given_there"].notna(), [rows["round"], rows["system"]]
    # A round starts with its orderings' earlier grades. Those alone must not bring in a system
    # that happens to have another's order on a topic or two.
    begun = rows["given_there"].eq(True).groupby(in_round).transform("any")
    rows = rows[is_graded & (begun | is_graded.groupby(in_round).transform("all"))]
    latest = rows.groupby(["system", "author", "topic"])["text"].transform("last")
    grades = rows[rows["text"] == latest].merge(placed, on=["round", "text"])
    return grades[["system", "id"]].drop_duplicates()
