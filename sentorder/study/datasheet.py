"""How the study's answers were collected. It is always about the whole study."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from sentorder.experiment.signature import span
from sentorder.questions import PAPERS_QUESTION
from sentorder.report.render.blocks import Block
from sentorder.stats.undefined import Undefined
from sentorder.store.kinds import TaskKind
from sentorder.store.people.background import DECLINED, question_titles
from sentorder.store.people.roles import Origin, Role, pseudonyms
from sentorder.store.snapshot import Snapshot
from sentorder.store.work.exercises import Purpose
from sentorder.study.fieldwork import Fieldwork, all_fieldwork
from sentorder.table import Cell, Table, cell
from sentorder.text.languages import language_name
from sentorder.wording import counted, duration

_FREE = "In their own words"
_ORIGINS = {
    Origin.INVITED: "invited",
    Origin.CROWD: "by an open link",
    Origin.FILE: "from imported files",
    Origin.MODEL: "language model",
    Origin.VISITOR: "visitor to the demo",
}


def _material(study: Snapshot, called: Callable[[str], str]) -> Table:
    topics = study.corpus.topics
    languages = Counter(topic.language for topic in topics)
    rows: list[list[Cell]] = [
        ["Topics", f"{len(topics):,}"],
        ["Languages", ", ".join(f"{code} ({count:,})" for code, count in languages.items())],
        ["Sentences per topic", span(len(topic.sentences) for topic in topics)],
        ["Source articles per topic", span(len(topic.documents) for topic in topics)],
    ]
    for found in study.rounds:
        size = counted(len(found.orderings), "ordering")
        asked = f"; {found.question.title.lower()}" * (found.question != PAPERS_QUESTION)
        rows.append(
            [f"Round {found.id}", f"{size} by {', '.join(map(called, found.makers))}{asked}"]
        )
    return Table(
        "datasheet_material",
        "Material",
        "The datasheet is of the whole study, whatever is filtered.",
        ["Part", "Description"],
        rows,
    )


def _by_kind(
    name: str, title: str, finding: str, columns: Mapping[str, Mapping[str, object]]
) -> Table:
    labels = next(iter(columns.values()))
    rows = [[label, *(str(column[label]) for column in columns.values())] for label in labels]
    return Table(name, title, finding, ["", *columns], rows)


def _protocol(study: Snapshot, kinds: Sequence[TaskKind]) -> Table:
    def column(kind: TaskKind) -> dict[str, object]:
        work = study.protocol.work(kind)
        exercises = Counter(e.purpose for e in study.exercises if e.kind is kind and not e.retired)
        return {
            "Staffing": "a pool" if work.pool else "a fixed panel",
            "Target per item": work.target,
            "Most answers per person": work.most_each or "no limit",
            "Source articles": "shown" if work.sources else "hidden",
            "Practice items": exercises[Purpose.PRACTICE],
            "Attention checks": exercises[Purpose.CHECK],
            "Flagged under a median of": duration(work.fastest_seconds),
        }

    finding = (
        "As it stands now. In the app, each annotator starts from a shuffle of their own. Judges "
        "see no method's name, never grade their own reference, and meet a topic's orderings in "
        "a balanced sequence. Answers from a file or a model did not come through the app."
    )
    columns = {kind.name.capitalize(): column(kind) for kind in kinds}
    return _by_kind("datasheet_protocol", "Protocol", finding, columns)


def _texts(study: Snapshot) -> Table:
    agreed = Counter(consent.text for consent in study.consents)
    consent = [(f"Consent, given by {count}", text) for text, count in agreed.items()]
    guidelines = {
        f"Guidelines for {k.role}s": study.protocol.work(k).guidelines for k in study.answers
    }
    rows = [*guidelines.items(), *(consent or [("Consent", study.protocol.consent)])]
    for question in study.questions:
        rows.append((question.title, question.wording))
        rows += [
            (f"Score {s:g}", ": ".join(filter(None, [label, m]))) for label, s, m in question.levels
        ]
    told = [[label, text or "none"] for label, text in rows]
    return Table("datasheet_texts", "What people were told", "", ["Text", "Wording"], told)


def _terms(study: Snapshot) -> Table:
    protocol = study.protocol
    texts = {"Recruitment": protocol.recruitment, "Pay": protocol.pay}
    texts["Ethics approval"] = protocol.ethics
    rows = [[label, text or "not recorded"] for label, text in texts.items()]
    return Table("datasheet_terms", "Recruitment, pay and ethics", "", ["Part", "Record"], rows)


def _background(study: Snapshot, parts: Sequence[Fieldwork]) -> list[Table]:
    """Only as counts, and none if nothing was asked."""
    who: dict[tuple[str, str], set[int]] = {}
    for language in sorted({x for p in study.people for x in p.reads | p.cannot_read}):
        readers = {person.id for person in study.people if language in person.reads}
        who["Languages that they read", language_name(language)] = readers
    titles = question_titles(answer.question for answer in study.background)
    for question, title in titles.items():
        who |= {(title, label): set() for label in (*(question.choices or [_FREE]), DECLINED)}
    for answer in study.background:
        label = answer.text if answer.question.choices else _FREE
        who[titles[answer.question], DECLINED if answer.text is None else str(label)].add(
            answer.person
        )
    counting = [
        {a.person.id for part in parts if part.kind.role is role for a in part.counting}
        for role in (Role.ANNOTATOR, Role.JUDGE)
    ]
    rows: list[list[Cell]] = [
        [*said, len(people), *(len(people & each) for each in counting)]
        for said, people in who.items()
    ]
    columns = ["Question", "Answer", "Everyone", "Annotators", "Judges"]
    finding = "Numbers of people. The last two columns are of those whose answers count."
    return [Table("datasheet_background", "Background", finding, columns, rows)] * bool(rows)


def _counts(fieldwork: Fieldwork) -> dict[str, object]:
    kind, given, counting = fieldwork.kind, fieldwork.answers, fieldwork.counting
    origins = Counter(person.origin for person in {answer.person for answer in counting})
    people = ", ".join(f"{origins[o]} {_ORIGINS[o]}" for o in _ORIGINS if origins[o])
    days = sorted({answer.at.date() for answer in given if answer.seconds is not None})
    period = " to ".join(map(str, dict.fromkeys(days[:1] + days[-1:])))

    def timed(seconds: float | None) -> str:
        return duration(seconds) if seconds else "not recorded"

    return {
        "People whose answers count": people or "none",
        "Answers that count": f"{len(counting):,}",
        "Answers per answered item": span(Counter(map(kind.item_of, counting)).values()),
        "Corrected later": sum(not answer.current for answer in given),
        "Excluded": sum(a.current and a.excluded and not a.withdrawn for a in given),
        "Of withdrawn topics": sum(answer.current and answer.withdrawn for answer in given),
        "Skipped": len(fieldwork.skips),
        "Collected (UTC)": period or "not recorded",
        "Median time per answer": timed(fieldwork.seconds),
        "Time in all": timed(sum(answer.seconds or 0 for answer in given)),
        "Agreement": f"undefined, as {found.reason}"
        if isinstance(found := fieldwork.agreement, Undefined)
        else f"{kind.statistic[0]} = {cell(found)}",
    }


def _people(study: Snapshot, parts: Sequence[Fieldwork]) -> Table:
    names = pseudonyms(study.people)
    rows: list[list[Cell]] = [
        [
            names[person],
            f"{fieldwork.kind.role}, {_ORIGINS[person.origin]}"
            + f"; {fieldwork.title.lower()}" * (fieldwork.question != PAPERS_QUESTION),
            conduct.answers,
            "" if conduct.seconds is None else duration(conduct.seconds),
            f"{conduct.checks_passed} of {conduct.checks}" if conduct.checks else "",
            ", ".join(conduct.flags),
            person.exclusion or "",
        ]
        for fieldwork in parts
        for person, conduct in fieldwork.people().items()
        if conduct.answers or conduct.flags or person.exclusion
    ]
    excluded = sum(bool(person.exclusion) for person in study.people)
    finding = f"Under pseudonyms. Excluded: {counted(excluded, 'person', 'people')}."
    columns = ["Person", "Role", "Answers", "Median time", "Checks passed", "Flags", "Excluded for"]
    return Table("datasheet_people", "People and exclusions", finding, columns, rows)


def datasheet_blocks(study: Snapshot, called: Callable[[str], str] = str) -> list[Block]:
    """With people under pseudonyms."""
    parts = all_fieldwork(study)
    return [
        _material(study, called),
        _protocol(study, list(dict.fromkeys(part.kind for part in parts))),
        _texts(study),
        _by_kind("datasheet_counts", "Counts and times", "", {f.title: _counts(f) for f in parts}),
        _people(study, parts),
        *_background(study, parts),
        _terms(study),
    ]
