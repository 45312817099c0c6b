"""How the study's answers were collected. It is always about the whole study."""

from collections import Counter
from collections.abc import Callable

from sentorder.experiment.signature import span
from sentorder.grades import GRADES
from sentorder.report.render.blocks import Block
from sentorder.stats.undefined import Undefined
from sentorder.store.people.roles import Origin, Role
from sentorder.store.pseudonyms import under_pseudonyms
from sentorder.store.snapshot import Snapshot
from sentorder.store.work.exercises import Kind
from sentorder.study.fieldwork import Fieldwork
from sentorder.table import Cell, Table, cell
from sentorder.wording import counted, duration

_ROLES = (Role.ANNOTATOR, Role.JUDGE)
_ORIGINS = {
    Origin.INVITED: "invited",
    Origin.CROWD: "by an open link",
    Origin.FILE: "from imported files",
    Origin.MODEL: "language model",
    Origin.VISITOR: "visitor to the demo",
}


def _material(study: Snapshot) -> Table:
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
        rows.append([f"Round {found.id}", f"{size} by {', '.join(found.makers)}"])
    return Table(
        "datasheet_material",
        "Material",
        "The datasheet is of the whole study, whatever is filtered.",
        ["Part", "Description"],
        rows,
    )


def _by_role(label: str, value: Callable[[Role], object]) -> list[Cell]:
    return [label, *(str(value(role)) for role in _ROLES)]


def _protocol(study: Snapshot) -> Table:
    work = study.protocol.work

    def exercises(kind: Kind) -> Callable[[Role], int]:
        return lambda role: sum(
            e.kind is kind and e.role is role and not e.retired for e in study.exercises
        )

    rows = [
        _by_role("Staffing", lambda role: "a pool" if work(role).pool else "a fixed panel"),
        _by_role("Target per item", lambda role: work(role).target),
        _by_role("Most answers per person", lambda role: work(role).most_each or "no limit"),
        _by_role("Source articles", lambda role: "shown" if work(role).sources else "hidden"),
        _by_role("Practice items", exercises(Kind.PRACTICE)),
        _by_role("Attention checks", exercises(Kind.CHECK)),
        _by_role("Flagged under a median of", lambda role: duration(work(role).fastest_seconds)),
    ]
    finding = (
        "As it stands now. In the app, each annotator starts from a shuffle of their own. Judges "
        "see no method's name, never grade their own reference, and meet a topic's orderings in "
        "a balanced sequence. Answers from a file or a model did not come through the app."
    )
    return Table("datasheet_protocol", "Protocol", finding, ["", "Ordering", "Grading"], rows)


def _texts(study: Snapshot) -> Table:
    agreed = Counter(consent.text for consent in study.consents)
    consent = [(f"Consent, given by {count}", text) for text, count in agreed.items()]
    rows = [
        *((f"Guidelines for {role}s", study.protocol.work(role).guidelines) for role in _ROLES),
        *(consent or [("Consent", study.protocol.consent)]),
        *((f"{word.capitalize()} ({g.score:g})", g.meaning) for word, g in GRADES.items()),
    ]
    told = [[label, text or "none"] for label, text in rows]
    return Table("datasheet_texts", "What people were told", "", ["Text", "Wording"], told)


def _counts(fieldwork: Fieldwork) -> Table:
    study = fieldwork.study
    given = {Role.ANNOTATOR: study.references, Role.JUDGE: study.grades}

    def people(role: Role) -> str:
        origins = Counter(p.origin for p in {answer.person for answer in fieldwork.counting(role)})
        return ", ".join(f"{origins[o]} {_ORIGINS[o]}" for o in _ORIGINS if origins[o]) or "none"

    def period(role: Role) -> str:
        days = sorted({a.at.date() for a in given[role] if a.seconds is not None})
        return " to ".join(map(str, dict.fromkeys(days[:1] + days[-1:]))) or "not recorded"

    def timed(seconds: float | None) -> str:
        return duration(seconds) if seconds else "not recorded"

    def per_item(role: Role) -> str:
        answers = fieldwork.counting(role)
        return span(Counter(a.item if a.grade else a.topic for a in answers).values())

    def agreement(role: Role) -> str:
        found = fieldwork.tau if role is Role.ANNOTATOR else fieldwork.alpha
        if isinstance(found, Undefined):
            return f"undefined, as {found.reason}"
        return f"τ = {cell(found)}" if isinstance(found, float) else f"α = {cell(found.value)}"

    rows = [
        _by_role("People whose answers count", people),
        _by_role("Answers that count", lambda role: f"{len(fieldwork.counting(role)):,}"),
        _by_role("Answers per answered item", per_item),
        _by_role("Corrected later", lambda role: sum(not a.current for a in given[role])),
        _by_role("Excluded", lambda role: sum(a.current and not a.counts for a in given[role])),
        _by_role("Skipped", lambda role: sum(skip.role is role for skip in study.skips)),
        _by_role("Collected (UTC)", period),
        _by_role("Median time per answer", lambda role: timed(fieldwork.seconds(role))),
        _by_role("Time in all", lambda role: timed(sum(a.seconds or 0 for a in given[role]))),
        _by_role("Agreement", agreement),
    ]
    return Table("datasheet_counts", "Counts and times", "", ["", "Ordering", "Grading"], rows)


def _people(fieldwork: Fieldwork) -> Table:
    rows: list[list[Cell]] = [
        [
            person.name,
            f"{role}, {_ORIGINS[person.origin]}",
            conduct.answers,
            "" if conduct.seconds is None else duration(conduct.seconds),
            f"{conduct.checks_passed} of {conduct.checks}" if conduct.checks else "",
            ", ".join(conduct.flags),
            person.exclusion or "",
        ]
        for role in _ROLES
        for person, conduct in fieldwork.people(role).items()
        if conduct.answers or person.exclusion
    ]
    excluded = sum(bool(person.exclusion) for person in fieldwork.study.people)
    finding = f"Under pseudonyms. Excluded: {counted(excluded, 'person', 'people')}."
    columns = ["Person", "Role", "Answers", "Median time", "Checks passed", "Flags", "Excluded for"]
    return Table("datasheet_people", "People and exclusions", finding, columns, rows)


def blocks(study: Snapshot) -> list[Block]:
    """With people under pseudonyms."""
    study = under_pseudonyms(study)
    fieldwork = Fieldwork(study)
    return [
        _material(study),
        _protocol(study),
        _texts(study),
        _counts(fieldwork),
        _people(fieldwork),
    ]
