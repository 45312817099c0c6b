"""A study's topics and every answer, as files for a spreadsheet or a script."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace

import pandas as pd

from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.grouping import grouped
from sentorder.measures import ALL
from sentorder.report.gaps import Gaps
from sentorder.report.render.tables import spreadsheet_file
from sentorder.report.results import Results
from sentorder.report.selection import Selection
from sentorder.store.kinds import kind_of
from sentorder.store.kinds.base import Answer
from sentorder.store.people.background import DECLINED, question_titles
from sentorder.store.people.roles import pseudonyms
from sentorder.store.snapshot import Snapshot
from sentorder.study.fieldwork import all_fieldwork


def answer_files(study: Snapshot, results: Results) -> dict[str, str]:
    """Each file's text by its name. A study's notice is repeated in every row."""
    shuffles = [_order(answer.shown) for answer in study.references]
    tables = {
        "references.csv": _answers(study.references).assign(shown=shuffles),
        "skips.csv": _skips(study),
        "people.csv": _people(study),
        "rounds.csv": _rounds(study),
        "orderings.csv": _orderings(study),
    }
    files = {n: spreadsheet_file(table, notice=study.corpus.notice) for n, table in tables.items()}
    return {"topics.jsonl": corpus_to_jsonl(study.corpus), **files, **judges_files(study, results)}


def judges_files(study: Snapshot, results: Results) -> dict[str, str]:
    """Of the one question that `results` are about."""
    question = results.question
    answers = [a for a in study.answers[kind_of(question)] if a.question == question]
    pooled = Results(results.study, Selection(origins="all", question=question.id))
    name, given = ("rankings.csv", _rankings) if question.ranks else ("grades.csv", _grades)
    measured = Results(results.study, Selection(measures=(ALL,), question=question.id))
    tables = {"points.csv": _points(measured)} | (
        {} if question.ranks else {"joins.csv": _joins(results)}
    )
    files = {n: spreadsheet_file(table, notice=results.notice) for n, table in tables.items()}
    return files | {name: spreadsheet_file(given(answers, pooled), notice=study.corpus.notice)}


def _grades(answers: Sequence[Answer], pooled: Results) -> pd.DataFrame:
    makers = grouped(zip(pooled.credits["id"], pooled.credits["system"], strict=True))
    return _answers(answers).assign(
        grade=[answer.grade for answer in answers],
        score=[answer.question.scores[answer.grade] for answer in answers],
        comment=[answer.comment for answer in answers],
        gaps=[" ".join(map(str, answer.gaps)) for answer in answers],
        group=[pooled.groups.get(answer.topic, "") for answer in answers],
        rounds=[" ".join(map(str, answer.rounds)) for answer in answers],
        methods=[_names(makers[answer.id]) for answer in answers],
    )


def _rankings(answers: Sequence[Answer], pooled: Results) -> pd.DataFrame:
    """A row for each ordering of each ranking."""
    makers = {pooled.study.orderings[text]: names for text, names in pooled.makers.items()}
    rows = [replace(answer, order=order) for answer in answers for order, _ in answer.scores]
    return _answers(rows).assign(
        rank=[rank for answer in answers for _, rank in answer.scores],
        shown=[place for answer in answers for place, _ in enumerate(answer.scores, 1)],
        comment=[row.comment for row in rows],
        group=[pooled.groups.get(row.topic, "") for row in rows],
        rounds=[row.rounds[0] for row in rows],
        methods=[_names(makers.get(row.item, ())) for row in rows],
    )


def _order(ids: Sequence[str] | None) -> str:
    return json.dumps(ids, ensure_ascii=False) if ids else ""


def _names(systems: Sequence[str]) -> str:
    """Between commas, unless a name holds one."""
    return _order(systems) if "," in "".join(systems) else ", ".join(systems)


def _answers(answers: Sequence[Answer]) -> pd.DataFrame:
    rows = [
        (a.topic, _order(a.order), a.person.name, a.person.origin.value, a.current, a.seconds, a.at)
        for a in answers
    ]
    columns = ["topic", "order", "person", "origin", "current", "seconds", "time"]
    return pd.DataFrame(rows, columns=columns).assign(excluded=[a.excluded for a in answers])


def _skips(study: Snapshot) -> pd.DataFrame:
    rows = [
        (*(s.item or ("", ())), s.person.name, s.kind.role.value, s.reason, s.at)
        for s in study.skips
    ]
    frame = pd.DataFrame(rows, columns=["topic", "order", "person", "role", "reason", "time"])
    return frame.assign(order=frame["order"].map(_order))


def _people(study: Snapshot) -> pd.DataFrame:
    agreed = {given.person: given.at for given in study.consents}
    names, background = pseudonyms(study.people), _background(study)
    rows = [
        {"person": person.name, "pseudonym": names[person], "worker_id": person.worker_id}
        | {"role": fieldwork.kind.role.value}
        | asdict(conduct)
        | {"flags": "; ".join(conduct.flags), "consented": agreed.get(person)}
        | {"exclusion": person.exclusion, "question": fieldwork.question.id}
        | {"languages": " ".join(sorted(person.reads))}
        | dict(background[person.id])
        for fieldwork in all_fieldwork(study)
        for person, conduct in fieldwork.people().items()
    ]
    return pd.DataFrame(rows or {"person": []})


def _background(study: Snapshot) -> dict[int, list[tuple[str, str]]]:
    """By person: a column's name and its value. An anonymous bundle has no free text."""
    titles = question_titles(answer.question for answer in study.background)
    return grouped(
        (
            a.person,
            (
                f"background: {titles[a.question]}",
                DECLINED if a.text is None else a.text or "(withheld)",
            ),
        )
        for a in study.background
    )


def _rounds(study: Snapshot) -> pd.DataFrame:
    rows = [
        (found.id, found.opened, found.closed, item.topic, _order(item.order), found.question.id)
        for found in study.rounds
        for item in map(study.orderings.__getitem__, sorted(found.orderings))
    ]
    return pd.DataFrame(rows, columns=["round", "opened", "closed", "topic", "order", "question"])


def _orderings(study: Snapshot) -> pd.DataFrame:
    rows = [
        (o.topic, _order(o.order), o.method, out.run.id, out.current, o.failure, " ".join(o.notes))
        for out in study.outputs
        for o in [out.outcome]
    ]
    columns = ["topic", "order", "method", "run", "current", "failure", "notes"]
    signatures = [output.run.signature for output in study.outputs]
    return pd.DataFrame(rows, columns=columns).assign(signature=signatures)


def _joins(results: Results) -> pd.DataFrame:
    joins, texts = Gaps(results).joins, results.texts.index
    return joins.assign(
        order=joins["text"].map({t: _order(results.study.orderings[t].order) for t in texts}),
        methods=joins["text"].map({t: _names(results.makers.get(t, ())) for t in texts}),
    )[["topic", "order", "methods", "join", "first", "second", "judges", "marks", "in_reference"]]


def _points(results: Results) -> pd.DataFrame:
    grades = results.grades.groupby("text")["score"]
    points, measures, noun = results.plotted, results.measures, results.question.noun
    return points.assign(
        order=[_order(results.study.orderings[text].order) for text in points.index],
        methods=[", ".join(results.makers.get(text, ())) for text in points.index],
        **{f"mean_{noun}": grades.mean(), f"{noun}s": grades.size()},
        signature=results.signature,
    )[
        [
            "topic",
            "order",
            "methods",
            "references",
            *measures,
            f"mean_{noun}",
            f"{noun}s",
            "signature",
        ]
    ]
