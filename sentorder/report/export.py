"""A study as files: its topics, every answer, and the tables behind the figures."""

import io
import json
import os
import shutil
import zipfile
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import pandas as pd

from sentorder.errors import InputError
from sentorder.experiment.tables import TABLES, measures_table
from sentorder.formats.files import write_whole
from sentorder.formats.topic_json import corpus_to_jsonl
from sentorder.report.charts import grade_shares, points_table
from sentorder.report.fieldwork import Fieldwork
from sentorder.report.results import Point, Results, correlations
from sentorder.report.tables import long_frame, scores_frame, table_latex, to_csv
from sentorder.stats.correlation import Fit
from sentorder.study.grading import GRADES
from sentorder.study.permissions import Role
from sentorder.study.snapshot import Answer, Snapshot

CONTENTS = {
    "topics.jsonl": "The topics with their current references; it can be imported again",
    "references.csv": "Every reference; 'current' is False where a later one replaced it",
    "grades.csv": "Every grade, likewise; a grade belongs to a topic and an order",
    "skips.csv": "Every skip, with its reason",
    "people.csv": "Each person's answers, times, checks and flags, consent, and any exclusion",
    "rounds.csv": "The orderings that each grading round covers",
    "orderings.csv": "What each run's methods made of each topic",
    "methods.csv": "Each method's mean scores, with intervals and chance levels",
    "experiments.csv": "The papers' other tables, a row for each cell",
    "methods.tex": "The scores as a LaTeX table",
    "grades_by_method.csv": "How each method's grades divide",
    "points.csv": "Each graded ordering's measures and mean grade",
    "correlations.csv": "Pearson's r of each measure with mean grade",
}
_CONVENTIONS = """\
An order is a JSON list of sentence ids. Times are UTC. An empty figure is undefined.
Text that starts with = + - or @ has an apostrophe in front, so that spreadsheets keep it as text.
"""


def export_files(study: Snapshot) -> dict[str, str]:
    """Each file's text by its name. A study's notice is repeated in every one."""
    results = Results(study)
    points, unplotted = results.points()
    figures = {
        "methods.csv": scores_frame(results.summaries),
        "grades_by_method.csv": grade_shares(results.grade_counts),
        "points.csv": points_table(points).assign(order=[_order(p.item.order) for p in points]),
        "correlations.csv": _correlations(points),
    }
    grades = _answers(study.grades).assign(
        grade=[answer.grade for answer in study.grades],
        score=[GRADES[answer.grade].score for answer in study.grades],
        comment=[answer.comment for answer in study.grades],
        gaps=[" ".join(map(str, answer.gaps)) for answer in study.grades],
    )
    shuffles = [_order(answer.shown) for answer in study.references]
    tables = {
        "references.csv": _answers(study.references).assign(shown=shuffles),
        "grades.csv": grades,
        "skips.csv": _skips(study),
        "people.csv": _people(study),
        "rounds.csv": _rounds(study),
        "orderings.csv": _orderings(study),
        "experiments.csv": _experiments(results),
        **{name: table.assign(signature=results.signature) for name, table in figures.items()},
    }
    notice = {"notice": study.corpus.notice} if study.corpus.notice else {}
    remarks = "\n".join([*results.remarks, *unplotted])
    contents = "\n".join(f"{name:22}{text}" for name, text in CONTENTS.items())
    readme = [study.corpus.notice, results.signature, remarks, contents, _CONVENTIONS]
    return {
        "README.txt": "\n\n".join(filter(None, readme)),
        "topics.jsonl": corpus_to_jsonl(study.corpus),
        "methods.tex": table_latex(
            measures_table(results.summaries, "any"), results.signature, study.corpus.notice
        )
        + "\n",
        # Without the byte-order mark, Excel reads UTF-8 as the local code page.
        **{name: "\ufeff" + to_csv(table.assign(**notice)) for name, table in tables.items()},
    }


def export_zip(study: Snapshot) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in export_files(study).items():
            archive.writestr(name, text)
    return buffer.getvalue()


def write_export(study: Snapshot, target: Path) -> None:
    """Write a new zip file, or a new folder if the name does not end in .zip."""
    if target.is_file() or (target.is_dir() and any(target.iterdir())):
        raise InputError(f"{target}: exists already, and an export never overwrites")
    if target.suffix.lower() == ".zip":
        write_whole(target, export_zip(study))
        return
    files = export_files(study)
    partial = target.absolute().parent / f".export.{os.getpid()}.partial"
    try:
        partial.mkdir()
        for name, text in files.items():
            (partial / name).write_bytes(text.encode())
        partial.replace(target)
    except OSError as error:
        raise InputError(f"{target}: cannot be written: {error.strerror}") from None
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _order(ids: Sequence[str] | None) -> str:
    return json.dumps(ids, ensure_ascii=False) if ids else ""


def _answers(answers: Sequence[Answer]) -> pd.DataFrame:
    rows = [
        (a.topic, _order(a.order), a.person.name, a.person.origin.value, a.current, a.seconds, a.at)
        for a in answers
    ]
    columns = ["topic", "order", "person", "origin", "current", "seconds", "time"]
    excluded = [bool(answer.person.exclusion) for answer in answers]
    return pd.DataFrame(rows, columns=columns).assign(excluded=excluded)


def _skips(study: Snapshot) -> pd.DataFrame:
    rows = [
        (*(s.item or ("", ())), s.person.name, s.role.value, s.reason, s.at) for s in study.skips
    ]
    frame = pd.DataFrame(rows, columns=["topic", "order", "person", "role", "reason", "time"])
    return frame.assign(order=frame["order"].map(_order))


def _people(study: Snapshot) -> pd.DataFrame:
    fieldwork, agreed = Fieldwork(study), {given.person: given.at for given in study.consents}
    rows = [
        {"person": person.name, "worker_id": person.worker_id, "role": role.value}
        | asdict(conduct)
        | {"flags": "; ".join(conduct.flags), "consented": agreed.get(person)}
        | {"exclusion": person.exclusion}
        for role in (Role.ANNOTATOR, Role.JUDGE)
        for person, conduct in fieldwork.people(role).items()
    ]
    return pd.DataFrame(rows or {"person": []})


def _rounds(study: Snapshot) -> pd.DataFrame:
    rows = [
        (found.id, found.opened, found.closed, item.topic, _order(item.order))
        for found in study.rounds
        for item in map(study.orderings.__getitem__, sorted(found.orderings))
    ]
    return pd.DataFrame(rows, columns=["round", "opened", "closed", "topic", "order"])


def _orderings(study: Snapshot) -> pd.DataFrame:
    rows = [
        (o.topic, _order(o.order), o.method, out.run.id, out.current, o.failure, " ".join(o.notes))
        for out in study.outputs
        for o in [out.outcome]
    ]
    columns = ["topic", "order", "method", "run", "current", "failure", "notes"]
    signatures = [output.run.signature for output in study.outputs]
    return pd.DataFrame(rows, columns=columns).assign(signature=signatures)


def _correlations(points: Sequence[Point]) -> pd.DataFrame:
    rows = [
        (name, len(points), *((fit.r, "") if isinstance(fit, Fit) else (None, fit.reason)))
        for name, fit in correlations(points).items()
    ]
    return pd.DataFrame(rows, columns=["measure", "points", "pearson_r", "undefined_because"])


def _experiments(results: Results) -> pd.DataFrame:
    tables = {name: make(results.method_summaries, "any") for name, make in TABLES.items()}
    del tables["measures"]  # it has a file of its own
    return pd.concat(
        long_frame(table).assign(table=name, signature=table.signature or results.signature)
        for name, table in {**tables, **results.study.findings}.items()
    )
