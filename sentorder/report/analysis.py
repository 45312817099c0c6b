"""The analysis of any table of scores or ranks, with no study."""

import warnings
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import pandas as pd

from sentorder.errors import InputError
from sentorder.formats.judgements.score_table import ScoreTable, read_scores
from sentorder.origins import Mix, Origins
from sentorder.report.verdicts import Scale, Verdicts, p_of
from sentorder.stats.jackknife import Judged
from sentorder.stats.levels import Correlations
from sentorder.stats.model_judges import StandIn, alternative_annotator_test
from sentorder.stats.undefined import Undefined
from sentorder.version import __version__

Figures = dict[str, float | Undefined]
_COEFFICIENTS = ("pearson", "spearman", "kendall")
_CONSTANT = Undefined("nothing varies from topic to topic")


def table_verdicts(
    rows: pd.DataFrame, noun: str = "score", measures: pd.DataFrame | None = None
) -> Verdicts:
    """`rows` has topic, group, system, text, judge and score. `measures` shares its index."""
    labels = {} if measures is None else {f"measure {name}": name for name in measures}
    texts = rows[["text", "topic", "group"]]
    if measures is not None:
        texts = texts.join(measures.set_axis(list(labels), axis=1))
    # A judge can have met one text under two systems.
    grades = rows.groupby(["text", "judge"], as_index=False)["score"].mean()
    return Verdicts(
        grades.assign(name=grades["judge"]),
        texts.groupby("text").first().sort_values(["group", "topic"], kind="stable"),
        rows[["system", "text", "judge", "score"]].sort_values("system", kind="stable"),
        Scale(noun, float(rows["score"].min()), float(rows["score"].max())),
        labels,
    )


def _ends(found: Judged | Undefined, prefix: str = "", *, at_large: bool = True) -> Figures:
    names = [f"{prefix}{end}{'_these_judges' * (not at_large)}" for end in ("low", "high")]
    if isinstance(found, Judged):
        ends = found.at_large if at_large else found.these_judges
        if isinstance(ends, Undefined):
            return dict.fromkeys(names, ends)
        if ends.low is None or ends.high is None:
            return dict.fromkeys(names, _CONSTANT)
        return dict(zip(names, (ends.low, ends.high), strict=True))
    return dict.fromkeys(names, found)


def _figures(name: str, found: Judged | Undefined, prefix: str = "") -> Figures:
    value = found.value if isinstance(found, Judged) else found
    return {name: value, **_ends(found, prefix), **_ends(found, prefix, at_large=False)}


def alpha_figures(verdicts: Verdicts) -> Figures:
    return _figures("alpha_ordinal", verdicts.alpha, "alpha_")


def _coefficients(level: str, found: Correlations) -> Figures:
    each: Sequence[Judged | Undefined] = (
        [found] * len(_COEFFICIENTS) if isinstance(found, Undefined) else found
    )
    return {
        key: value
        for name, r in zip(_COEFFICIENTS, each, strict=True)
        for key, value in _figures(f"{level}{name}", r, f"{level}{name}_").items()
    }


def _frame(rows: Sequence[dict[str, object]], columns: Sequence[str]) -> pd.DataFrame:
    """NaN where a figure is undefined, with the reasons in the last column."""

    def plain(row: dict[str, object]) -> dict[str, object]:
        why = {name: value.reason for name, value in row.items() if isinstance(value, Undefined)}
        reasons = "; ".join(dict.fromkeys(why.values()))
        return row | dict.fromkeys(why, float("nan")) | {"undefined": reasons}

    return pd.DataFrame(map(plain, rows)) if rows else pd.DataFrame(columns=list(columns))


class TableAnalysis:
    """Each part is computed when it is asked for."""

    def __init__(self, table: ScoreTable, origin: Origins = "human") -> None:
        self._table, noun = table, "rank" if table.ranks else "score"
        self._mix = mix = Mix.of(table.rows["by_model"], origin)
        self._rows = table.rows[table.rows["by_model"].map(mix.keeps)]
        if cause := _why_not(self._rows, noun):
            whose = f" {mix.left_out(noun)}".rstrip()
            raise InputError(f"{table.name}: cannot be analysed: {cause}.{whose}")
        self.name, self.notice = table.name, mix.notice(noun)
        self.notes = [note for note in (*mix.remarks(noun), *table.notes) if note != self.notice]
        self.verdicts = table_verdicts(self._rows, noun, table.measures)

    def __repr__(self) -> str:
        return f"<analysis of {self.name}: .systems, .differences, .measures, .model_judges>"

    @cached_property
    def systems(self) -> pd.DataFrame:
        """Best first."""
        rows: list[dict[str, object]] = [
            {"system": system, **_figures("mean", mean), "topics": mean.count}
            for system, mean in self.verdicts.means.items()
        ]
        return _frame(rows, []).set_index("system")

    @cached_property
    def differences(self) -> pd.DataFrame:
        rows: list[dict[str, object]] = [
            {
                "a": c.first,
                "b": c.second,
                **_figures("difference", c.lead),
                "p": p_of(c.lead),
                "p_holm": c.p_holm,
                "p_these_judges": p_of(c.lead, at_large=False),
                "topics": c.lead.count if isinstance(c.lead, Judged) else 0,
            }
            for c in self.verdicts.differences
        ]
        return _frame(rows, [])

    @cached_property
    def measures(self) -> pd.DataFrame:
        found = self.verdicts
        rows: list[dict[str, object]] = [
            {
                "measure": label,
                **_coefficients("", found.over_all[name]),
                **_coefficients("topic_", found.within_topics[name]),
                **_coefficients("system_", found.between_systems[name]),
            }
            for name, label in found.measures.items()
        ]
        return _frame(rows, ["measure", *_COEFFICIENTS, "system_kendall"]).set_index("measure")

    @cached_property
    def stand_ins(self) -> dict[str, StandIn | Undefined]:
        """Each model against the people; none unless people alone count."""
        if self._mix.counting != "human":
            return {}
        rows, texts = self._table.rows, self.verdicts.texts.index
        theirs = rows[rows["by_model"]].drop_duplicates(["text", "judge"]).set_index("text")
        return {
            model: alternative_annotator_test(self.verdicts.sample, own.reindex(texts).to_numpy())
            for model, own in theirs.groupby("judge")["score"]
        }

    @cached_property
    def model_judges(self) -> pd.DataFrame:
        columns = ["winning_rate", "advantage"]
        rows: list[dict[str, object]] = [
            {"judge": model}
            | {c: found if isinstance(found, Undefined) else getattr(found, c) for c in columns}
            for model, found in self.stand_ins.items()
        ]
        return _frame(rows, ["judge", *columns]).set_index("judge")

    @cached_property
    def agreement(self) -> pd.Series:
        return _frame([dict(alpha_figures(self.verdicts))], []).iloc[0].rename("agreement")

    @cached_property
    def signature(self) -> str:
        cells = self._rows.drop(columns="text").join(self._table.measures.add_prefix("measure "))
        lines = sorted(cells.to_csv(index=False).splitlines())
        mark = sha256("\n".join(lines).encode()).hexdigest()[:10]
        origin = f"|judged-by:{self._mix.counting}" * (self._mix.counting != "human")
        return f"sentorder:{__version__}|{self.verdicts.scale.noun}s:{len(cells)}@{mark}{origin}"


def _why_not(rows: pd.DataFrame, noun: str) -> str:
    def most(of: str, per: str) -> int:
        return int(rows.groupby(per)[of].nunique().max())

    if rows["system"].nunique() < 2:
        return f"it has one system, {rows['system'].iloc[0]!r}, and a comparison takes two"
    if rows["score"].nunique() < 2:
        return f"the {noun}s are constant: every one is {rows['score'].iloc[0]:g}"
    if most("system", per="topic") < 2:
        return "the systems do not overlap: no two have a topic in common"
    if most("system", per="judge") < 2 and most("judge", per="system") < 2:
        return "the judges do not overlap: each system has one of its own, so either may differ"
    if rows["group"].nunique() < 2:
        return "it has one topic, or one group of topics, and a test takes two"
    return ""


def analyze(
    table: str | Path | pd.DataFrame,
    measures: Sequence[str] = (),
    origin: Origins = "human",
    encoding: str = "",
) -> TableAnalysis:
    """Which systems are better, and which measures follow the judges, for readers at large.

    The table has `topic`, `system`, `judge`, and `score` or `rank`. `measures` name its further
    columns. What was assumed or left out comes as a warning.
    """
    names = measures.split(",") if isinstance(measures, str) else measures
    analysis = TableAnalysis(read_scores(table, names, encoding), origin)
    for note in filter(None, [analysis.notice, *analysis.notes]):
        warnings.warn(note, stacklevel=2)
    return analysis
