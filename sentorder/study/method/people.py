"""Who took part, on what terms, and what was left out."""

from collections import Counter
from collections.abc import Collection, Iterator

import pandas as pd

from sentorder.grouping import grouped
from sentorder.questions import Use
from sentorder.report.render.prose import Blank, Sentence
from sentorder.store.people.background import DECLINED
from sentorder.store.people.roles import Origin, Person
from sentorder.store.snapshot import Snapshot
from sentorder.study.method.answers import Answers
from sentorder.text.languages import base_language
from sentorder.wording import counted, joined

_WAYS = {
    Origin.INVITED: "by personal invitation",
    Origin.CROWD: "by an open link",
    Origin.VISITOR: "as a visitor to the demo",
    Origin.FILE: "outside the web interface",
}


def participants(given: Answers) -> Iterator[Sentence]:
    """Not whoever stands behind imported references, whose labels need not be people."""
    whole, references, judgements = given.whole, given.references, given.judgements
    kept = references[references["source"] == "app"], judgements[judgements["source"] != "model"]
    rows = pd.concat([each[["person", "topic"]] for each in kept])
    ids = set(rows["person"])
    if not (people := [person for person in whole.people if person.id in ids]):
        return
    ways = Counter(_WAYS[person.origin] for person in people)
    how = joined([f"{n:,} {way}" if len(ways) > 1 else way for way, n in ways.items()])
    yield [f"The answers are from {counted(len(people), 'person', 'people')}, who took part {how}."]
    yield from _languages(given, rows, people)
    yield from _background(whole, ids)
    yield _consent(whole, people)
    protocol = whole.protocol
    for label, text, wanted in (
        ("Recruitment", protocol.recruitment, "how people were recruited"),
        ("Pay", protocol.pay, "whether and what they were paid"),
        ("Ethics approval", protocol.ethics, "who approved or exempted the study"),
    ):
        yield [f"{label}:", text or Blank(wanted), "." * (not text.endswith(tuple(".!?。")))]


def _languages(given: Answers, rows: pd.DataFrame, people: list[Person]) -> Iterator[Sentence]:
    """From the answers, as some may be older than the question."""
    languages = {name: base_language(t.language) for name, t in given.results.topics.items()}
    reads = {person.id: person.reads for person in people}
    if all(
        languages[topic] in reads[person] for person, topic in rows.drop_duplicates().to_numpy()
    ):
        yield ["All answers are to topics in a language that the person was recorded as reading."]
    elif len(set(languages.values())) > 1:
        yield ["Their command of the languages:", Blank("how it was established"), "."]


def _background(whole: Snapshot, people: Collection[int]) -> Iterator[Sentence]:
    answers = grouped((a.question, a.text) for a in whole.background if a.person in people)
    with_choices = {asked: Counter(texts) for asked, texts in answers.items() if asked.choices}
    for asked, counts in with_choices.items():
        said = [f"“{c or DECLINED}” ({counts[c]:,})" for c in (*asked.choices, None) if counts[c]]
        yield [f"To “{asked.wording}”, the answers were {joined(said)}."]
    if not with_choices:
        yield ["Background:", Blank("who they were"), "."]


def _consent(whole: Snapshot, people: list[Person]) -> Sentence:
    agreed = grouped((consent.person.id, consent.at) for consent in whole.consents)
    began = grouped((a.person.id, a.at) for own in whole.answers.values() for a in own)
    number = sum(bool(agreed[p.id]) and min(agreed[p.id]) <= min(began[p.id]) for p in people)
    in_time = "agreed to a consent text before their first answer"
    if number == len(people):
        return [f"{'All' if number > 1 else 'They'} {in_time}."]
    if not number:
        return ["Consent:", Blank("whether and how it was given"), "."]
    return [f"Of them, {number:,} {in_time}", Blank("the others’ consent"), "."]


def exclusions(given: Answers) -> Iterator[Sentence]:
    results, noun = given.results, given.kind.answer_noun
    study, chosen = results.study, results.selection
    if reasons := Counter(filter(None, study.people["exclusion"])):
        made = results.references[results.references["current"]]
        made, judged = (
            made[made["topic"].isin(results.topics)],
            given.each_once(results.chosen_grades),
        )
        numbers = (int((rows["exclusion"] != "").sum()) for rows in (made, judged))
        theirs = [
            counted(n, name) for n, name in zip(numbers, ("reference", noun), strict=True) if n
        ]
        lost = f", and so {joined(theirs)}" * bool(theirs)
        why = joined([f"“{reason}” ({n:,})" for reason, n in reasons.items()])
        yield [f"We excluded {counted(reasons.total(), 'person', 'people')}{lost}, for {why}."]
    else:
        yield ["We excluded no annotator or judge."]
    if dropped := len(results.excluded_orderings):
        yield [f"We also left out {counted(dropped, 'ordering')} that only excluded people made."]
    if study.withdrawn:
        number = counted(len(study.withdrawn), "further topic")
        yield [f"We withdrew {number}, with any answers, because", Blank("the reason"), "."]
    if skips := sum(
        skip.item.topic in results.topics and not skip.person.exclusion
        for skip in given.whole.skips
        if skip.item and (skip.kind.rearranges or skip.question_id == results.question.id)
    ):
        yield [f"Participants skipped {counted(skips, 'task')} on these topics."]
    parts = {"systems": chosen.systems, "judges": chosen.judges, "rounds": chosen.rounds}
    if narrowed := [name for name, kept in parts.items() if kept]:
        yield [f"The analysis is limited to selected {joined(narrowed)}", Blank("why"), "."]
    for mix, name in ((results.reference_mix, "reference"), (results.grade_mix, "grade")):
        if mix.left_out(name):
            whose = "Model-labelled" if mix.counting == "human" else "People’s"
            yield [f"{whose} {name}s were set aside, and not pooled with the rest."]
    answered = {study.questions[n] for n in study.grades["question"].unique()} - {results.question}
    if any(question.use is Use.PILOT for question in answered):
        yield ["The answers from a separate pilot are not included."]
    if others := sum(question.use is Use.RESULTS for question in answered):
        yield [f"The answers to {counted(others, 'other question')} are not pooled with these."]
