"""What counts in a study, as the DataFrames that a script gets."""

import pandas as pd

from sentorder.report.results import Results


def _framed(results: Results, rows: pd.DataFrame, columns: list[str]) -> pd.DataFrame:
    items = [results.study.orderings[text] for text in rows["text"]]
    frame = rows.assign(
        topic=pd.Series([item.topic for item in items], rows.index, str),
        order=pd.Series([item.order for item in items], rows.index, object),
    )[columns].reset_index(drop=True)
    frame.attrs.update(signature=results.signature, notice=results.notice)
    return frame


def grades_frame(results: Results) -> pd.DataFrame:
    placed, rows = results.study.round_grades, results.grades
    first = placed.sort_values(["given_there", "round"], ascending=[False, True]).groupby("id")
    methods = results.credits.groupby("id")["system"].agg(tuple)
    rows = rows.assign(
        methods=pd.Series([methods.get(grade, ()) for grade in rows.index], rows.index, object),
        judge=rows["name"],
        rank=rows["score"],
        round=first["round"].first().reindex(rows.index),
    ).astype({"round": "Int64", "position": "Int64"})
    given = "rank" if results.question.ranks else "grade score"
    columns = f"topic order methods judge origin round position {given} seconds comment"
    return _framed(results, rows, columns.split())


def references_frame(results: Results) -> pd.DataFrame:
    rows = results.references[results.references["counts"]]
    columns = ["topic", "annotator", "order", "origin"]
    return _framed(results, rows.assign(annotator=rows["name"]), columns)


def orderings_frame(results: Results) -> pd.DataFrame:
    scores = {(s.system, x.topic): x.values for s in results.method_summaries for x in s.scores}
    rows = results.outputs[results.outputs["text"] > 0]
    found = [scores.get(place, {}) for place in zip(rows["system"], rows["topic"], strict=True)]
    values = pd.DataFrame(found, rows.index, list(results.measures), float)
    rows = rows[["text"]].assign(method=rows["system"]).join(values)
    return _framed(results, rows, ["topic", "method", "order", *results.measures])
