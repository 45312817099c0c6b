"""The analysis of a study, or of any table of scores or ranks, as DataFrames."""

import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

import pandas as pd

from sentorder.arguments import checked
from sentorder.errors import InputError
from sentorder.formats import choices_of
from sentorder.formats.judgements.score_table import NO_SYSTEM, REFERENCE, ScoreTable, read_scores
from sentorder.measures.own import given_measure
from sentorder.origins import Mix, Origins
from sentorder.report.render.tables import table_frame
from sentorder.report.results import Results
from sentorder.report.sections.measure_ranking import possible_ranks
from sentorder.report.stand_ins import StandIns, study_stand_ins
from sentorder.report.verdicts import Scale, Verdicts, p_of
from sentorder.stats.jackknife import Judged
from sentorder.stats.levels import COEFFICIENTS, Correlations
from sentorder.stats.undefined import Undefined, part_of
from sentorder.table import Table
from sentorder.version import __version__

Record = dict[str, Any]
_CONSTANT = Undefined("nothing varies from topic to topic")


def _as_a_study_numbers(judge: Any) -> tuple[str, Any]:
    """By a pseudonym's number, since a crowd is dealt into blocks in the order of its judges."""
    return "".join(re.findall(r" (\d+)$", str(judge))).zfill(20), judge


def table_verdicts(
    rows: pd.DataFrame,
    measures: pd.DataFrame | None = None,
    *,
    ranks: bool = False,
    ends: tuple[float, float] | None = None,
) -> Verdicts:
    """`rows` are those of a `ScoreTable`. `measures` shares their index."""
    texts, given = rows.filter(["text", "topic", "group", "is_reference"]), {}
    names = sorted(rows["judge"].unique(), key=_as_a_study_numbers)
    rows = rows.assign(judge=pd.Index(names).get_indexer(rows["judge"]))
    for name, values in () if measures is None else measures.items():
        texts = texts.assign(**{f"measure {name}": values})
        # Its values come with the table, so there is nothing to compute.
        given[f"measure {name}"] = given_measure(name, {}, higher_is_better=None)
    # A judge can have met one text under two systems.
    grades = rows.groupby(["text", "judge"], as_index=False)["score"].mean()
    ends = ends or (float(rows["score"].min()), float(rows["score"].max()))
    kinds = rows.get("system_kind", pd.Series("", rows.index))
    credits = rows.loc[kinds != NO_SYSTEM, ["system", "text", "judge", "score"]]
    return Verdicts(
        grades.assign(name=[names[judge] for judge in grades["judge"]]),
        texts.groupby("text").first().sort_values(["group", "topic"], kind="stable"),
        credits.sort_values("system", kind="stable"),
        Scale("rank", *ends, upward=-1) if ranks else Scale("score", *ends),
        given,
        set(rows["system"][kinds == REFERENCE]),
    )


def figures(name: str, found: Judged | Undefined, prefix: str = "") -> Record:
    """The value, and the ends of both its intervals."""
    record: Record = {name: found.value if isinstance(found, Judged) else found}
    for whose, at_large in (("", True), ("_these_judges", False)):
        ends = found.interval(at_large=at_large) if isinstance(found, Judged) else found
        for end in ("low", "high"):
            value = ends if isinstance(ends, Undefined) else getattr(ends, end)
            record[f"{prefix}{end}{whose}"] = _CONSTANT if value is None else value
    return record


def _coefficients(level: str, found: Correlations) -> Record:
    record: Record = {}
    for number, name in enumerate(level + each.lower() for each in COEFFICIENTS):
        record |= figures(
            name, found if isinstance(found, Undefined) else found[number], f"{name}_"
        )
    return record


def _frame(records: Sequence[Record], *columns: str) -> pd.DataFrame:
    """NaN where a figure is undefined, with the reasons last. `columns` are for an empty one."""
    frame = table_frame(Table.of_records(records), "undefined").infer_objects()
    frame = frame.assign(undefined=frame.get("undefined", ""))
    return frame if records else pd.DataFrame(columns=columns)


@dataclass(frozen=True, eq=False, repr=False)
class GradeAnalysis:
    """Each part is computed when it is asked for."""

    name: str
    verdicts: Verdicts
    stand_ins: StandIns
    notice: str
    notes: Sequence[str]
    _sign: Callable[[], str]

    def __repr__(self) -> str:
        return f"<analysis of {self.name}: .systems, .differences, .measures, .model_judges>"

    @property
    def remarks(self) -> list[str]:
        """Whose answers count, and what was assumed or left out."""
        return list(filter(None, [self.notice, *self.notes]))

    @cached_property
    def signature(self) -> str:
        return self._sign()

    @cached_property
    def systems(self) -> pd.DataFrame:
        """Best first."""
        records = [
            {"system": system, **figures("mean", mean), "topics": mean.count}
            for system, mean in self.verdicts.means.items()
        ]
        return _frame(records, "system", "mean", "low", "high").set_index("system")

    @cached_property
    def differences(self) -> pd.DataFrame:
        records = [
            {
                "a": c.first,
                "b": c.second,
                **figures("difference", c.lead),
                "p": p_of(c.lead),
                "p_holm": c.p_holm,
                "p_these_judges": p_of(c.lead, at_large=False),
                "topics": c.count,
            }
            for c in self.verdicts.differences
        ]
        return _frame(records, "a", "b", "difference", "low", "high", "p", "p_holm")

    @cached_property
    def measures(self) -> pd.DataFrame:
        found, places = self.verdicts, possible_ranks(self.verdicts)
        records = [
            {"measure": measure.name}
            | _coefficients("", found.over_all[column])
            | _coefficients("topic_", found.within_topics[column])
            | _coefficients("system_", found.between_systems[column])
            | dict(zip(("best_rank", "worst_rank"), places.get(column, [None] * 2), strict=True))
            for column, measure in found.measures.items()
        ]
        columns = ("measure", "pearson", "spearman", "kendall", "system_kendall")
        return _frame(records, *columns).set_index("measure")

    @cached_property
    def model_judges(self) -> pd.DataFrame:
        columns = ["winning_rate", "advantage", "verdict", "matched", "people", "texts"]
        records = [
            {"judge": model}
            | {column: part_of(found, column) for column in columns}
            | {"epsilon": self.stand_ins.epsilon}
            for model, found in self.stand_ins.tests.items()
        ]
        return _frame(records, "judge", *columns).set_index("judge")

    @cached_property
    def agreement(self) -> pd.Series:
        alpha = figures("alpha_ordinal", self.verdicts.alpha, "alpha_")
        ceiling = figures("ceiling", self.verdicts.ceiling, "ceiling_")
        return _frame([alpha | ceiling]).iloc[0].rename("agreement")


def study_analysis(results: Results) -> GradeAnalysis:
    """With the very figures of the Results page."""
    models = study_stand_ins(results)
    said = (results.notice, [*results.caveats, *results.unplotted])
    return GradeAnalysis("a study", results.verdicts, models, *said, lambda: results.signature)


def table_analysis(
    table: ScoreTable, origin: Origins = "human", epsilon: float | None = None
) -> GradeAnalysis:
    noun, by_model = "rank" if table.ranks else "score", table.rows["by_model"]
    mix = Mix.of(by_model, origin)
    rows = table.rows[by_model.map(mix.keeps)]
    if cause := _why_not(rows, noun):
        raise InputError(f"{table.name}: cannot be analysed: {cause}. {mix.left_out(noun)}".strip())

    def signature() -> str:
        cells = rows.drop(columns="text").join(table.measures.add_prefix("measure "))
        lines = sorted(cells.to_csv(index=False).splitlines())
        mark = sha256("\n".join(lines).encode()).hexdigest()[:10]
        whose = f"|judged-by:{mix.counting}" * (mix.counting != "human")
        whose += "" if epsilon is None else f"|epsilon:{epsilon:g}"
        return f"sentorder:{__version__}|{noun}s:{len(cells)}@{mark}{whose}"

    verdicts = table_verdicts(rows, table.measures, ranks=table.ranks, ends=table.ends)
    theirs = table.rows[by_model & (origin == "human")]
    models = StandIns(verdicts if mix.people else None, theirs, table.has_crowd, epsilon)
    notes = [*mix.caveats(noun), *table.notes]
    return GradeAnalysis(table.name, verdicts, models, mix.notice(noun), notes, signature)


def _why_not(rows: pd.DataFrame, noun: str) -> str:
    def most(of: str, per: str) -> int:
        return int(rows.groupby(per)[of].nunique().max())

    if "system_kind" in rows and (rows := rows[rows["system_kind"] != NO_SYSTEM]).empty:
        return f"no {noun} counts for a system"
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


@checked
def analyze(
    table: Any,
    measures: str | tuple[str, ...] = (),
    origin: Origins = "human",
    encoding: str = "",
    epsilon: float | None = None,
    **options: Any,
) -> GradeAnalysis:
    """Which systems are better, and which measures follow the judges, for readers at large.

    The table has `topic`, `system`, `judge`, and `score` or `rank`. `measures` name its further
    columns. What was assumed or left out comes as a warning. `epsilon` is what a model is
    allowed as a judge.
    """
    names = measures.split(",") if isinstance(measures, str) else measures
    given = read_scores(table, names, choices_of(encoding=encoding, **options))
    analysis = table_analysis(given, origin, epsilon)
    for note in analysis.remarks:
        warnings.warn(note, stacklevel=3)
    return analysis
