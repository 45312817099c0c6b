"""How the references and the judgements were made. Of imported ones, little is on record."""

from collections.abc import Collection, Iterator
from statistics import fmean

import pandas as pd

from sentorder.questions import PAPERS_QUESTION, Use
from sentorder.report.render.blocks import stated
from sentorder.report.render.prose import Blank, Sentence
from sentorder.report.results import Results
from sentorder.report.sections.agreement import consensus
from sentorder.report.works import BOTTOM_UP, KRIPPENDORFF, OF_MEASURES, WILLIAMS
from sentorder.stats.undefined import Undefined
from sentorder.store.kinds import ORDERING, TaskKind, kind_of
from sentorder.store.snapshot import Snapshot
from sentorder.store.work.exercises import Purpose
from sentorder.study.method.material import between
from sentorder.table import figure
from sentorder.wording import counted, joined


class Answers:
    """Those that count, a row each, with its `person`, `topic` and `source`.

    That is `app`, `file` or `model`. A ranking is one answer, whatever it ranks.
    """

    def __init__(self, whole: Snapshot, results: Results) -> None:
        self.whole, self.results, self.kind = whole, results, kind_of(results.question)
        rows = results.references
        rows = rows[rows["counts"] & rows["topic"].isin(results.topics)]
        dealt = [answer.id for answer in whole.references if answer.shown]
        self.references = _with_source(rows.assign(in_app=rows.index.isin(dealt)))
        self.judgements = _with_source(self.each_once(results.grades))

    def each_once(self, grades: pd.DataFrame) -> pd.DataFrame:
        topics = [self.results.study.orderings[text].topic for text in grades["text"]]
        rows = grades.assign(person=grades["judge"], topic=topics)
        rows = rows[rows["topic"].isin(self.results.topics)]
        return rows.drop_duplicates(["person", "topic" if self.kind.compares else "text"])


def _with_source(rows: pd.DataFrame) -> pd.DataFrame:
    source = rows["in_app"].map({True: "app", False: "file"})
    return rows.assign(source=source.mask(rows["origin"] == "model", "model"))


def _by_source(rows: pd.DataFrame) -> list[pd.DataFrame]:
    return [rows[rows["source"] == source] for source in ("app", "file", "model")]


def references(given: Answers) -> Iterator[Sentence]:
    if (rows := given.references).empty:
        yield ["No reference orderings were used."]
        return
    each = rows.groupby("topic").size()
    which = (
        "Each topic"
        if len(each) == len(given.results.topics)
        else f"Each of {counted(len(each), 'topic')}"
    )
    yield [f"{which} had {between(each, 'reference ordering')}."]
    app, file, model = _by_source(rows)
    if len(app):
        who = counted(app["person"].nunique(), "annotator")
        made = f"{who} made {counted(len(app), 'reference')}, each from a shuffle of their own"
        yield [f"In a web interface, {made}{_sources(given, ORDERING, app)}."]
        yield from _exercises(given.whole, ORDERING, set(app["person"]))
    if len(file):
        yield [
            f"We imported {counted(len(file), 'reference')}",
            Blank("who made them, and how"),
            ".",
        ]
    if len(model):
        made = f"We used {counted(len(model), 'model-labelled reference')}"
        yield [made + _pooled(rows, model), Blank("the language models and prompts"), "."]
    if not isinstance(found := consensus(list(given.results.orders.values())), Undefined):
        tau = figure(fmean(found.values["kendall"]), 2).replace("-", "−")
        agreed = f"Two references of a topic agreed at a mean Kendall’s τ of {tau}"
        yield [agreed, OF_MEASURES["kendall"][1], f", over {counted(found.topics, 'topic')}."]


def judgements(given: Answers) -> Iterator[Sentence]:
    results, rows, noun = given.results, given.judgements, given.kind.answer_noun
    if rows.empty:
        yield [f"No {noun}s are included."]
        return
    topics, texts = counted(rows["topic"].nunique(), "topic"), results.grades["text"].nunique()
    each = rows.groupby("topic" if given.kind.compares else "text").size()
    opening = "In a pilot, we" if results.question.use is Use.PILOT else "We"
    yield [
        f"{opening} analysed {counted(len(rows), noun)} of {counted(texts, 'distinct ordering')} "
        f"of {topics}, with {between(each, noun)} for each {given.kind.item_noun}."
    ]
    yield from _what_was_judged(results)
    yield _scale(results)
    app, file, model = _by_source(rows)
    if len(app):
        yield from _in_the_app(given, app)
    if len(file):
        who = f"{counted(len(file), noun)} by {counted(file['person'].nunique(), 'judge')}"
        how = Blank("what they were asked, whether blind, and in what sequence")
        yield [f"We imported {who}, collected elsewhere", how, "."]
    if len(model):
        who = counted(model["person"].nunique(), "language-model judge")
        made = f"We used {counted(len(model), f'model-labelled {noun}')} by {who}"
        yield [made + _pooled(rows, model), Blank("the models and prompts"), "."]
    if results.verdicts.judges == 1:
        yield ["With one judge, agreement could not be measured."]
    elif isinstance(alpha := results.verdicts.alpha, Undefined):
        yield ["Agreement between the judges could not be estimated."]
    else:
        interval = " (95% interval)" * (alpha.estimate().low is not None)
        agreed = "The judges’ agreement by Krippendorff’s ordinal α"
        yield [agreed, (KRIPPENDORFF,), f"was {stated(alpha)}{interval}."]


def _pooled(rows: pd.DataFrame, by_models: pd.DataFrame) -> str:
    return ", pooled with people’s" * (len(by_models) < len(rows))


def _what_was_judged(results: Results) -> Iterator[Sentence]:
    references = {name: f"the {name}s" for name in results.reference_systems.values()}
    if systems := [references.get(name, name) for name in results.credits["system"].unique()]:
        yield [f"They cover {joined(systems)}; an ordering that several share counts for each."]
    unowned = set(results.grades["text"]) - set(results.all_credits["text"])
    if spread := len(unowned & results.spread):
        yield [
            f"We made {spread:,} of the orderings from references, by moving sentences and blocks "
            "so as to cover the range of τ; these count for correlations and agreement only."
        ]
    if replaced := len(unowned - results.spread):
        yield [
            f"No system is credited with {counted(replaced, 'ordering')}, such as replaced ones."
        ]
    made = results.credits[~results.credits["system"].isin(references)]
    pairs = (set(map(tuple, f[["system", "text"]].to_numpy())) for f in (made, results.outputs))
    if older := len(set.difference(*pairs)):
        yield [f"Of the judged orderings, {older:,} came from an earlier run than those scored."]


def _scale(results: Results) -> Sentence:
    question = results.question
    if question.ranks:
        ranked = (
            f"A ranking put the orderings of {len(question.systems)} systems from best to worst"
        )
        return [f"{ranked}, with ties allowed; tied ones share the mean of their ranks."]
    named = (
        x if x == f"{score:g}" else f"“{x}” ({score:g})" for x, score in question.scores.items()
    )
    cited = (BOTTOM_UP,) * (question.levels == PAPERS_QUESTION.levels)
    levels = joined([name.replace("-", "−") if name[0] == "-" else name for name in named])
    return [f"The scale had {len(question.levels)} levels", cited, f", from the best: {levels}."]


def _in_the_app(given: Answers, rows: pd.DataFrame) -> Iterator[Sentence]:
    kind, results, judges = given.kind, given.results, set(rows["person"])
    work, asked = given.whole.protocol.work(kind), results.question.wording
    yield [
        f"In a web interface, {counted(len(judges), 'judge')} gave "
        f"{counted(len(rows), kind.answer_noun)} in answer to “{asked}”, blind to where an "
        f"ordering came from{_sources(given, kind, rows)}."
    ]
    staffing = (
        f"a pool, with a target of {work.target} for each {kind.item_noun}"
        if work.pool
        else "a fixed panel"
    )
    if len(judges) > 1:
        loads = between(rows.groupby("person").size(), kind.answer_noun)
        yield [f"They worked as {staffing}, and each gave {loads}."]
    if kind.compares or rows.duplicated(["person", "topic"]).any():
        what = "places on the screen" if kind.compares else "sequence"
        yield [f"The {what} of a topic’s orderings followed a Williams design", (WILLIAMS,), "."]
    if both := len(judges & set(results.references["person"])):
        yield [
            f"Of the judges, {both:,} also made references; nobody was given their own to judge."
        ]
    yield from _exercises(given.whole, kind, judges)


def _sources(given: Answers, kind: TaskKind, rows: pd.DataFrame) -> str:
    have = {bool(given.results.topics[topic].documents) for topic in rows["topic"].unique()}
    if not (any(have) and given.whole.protocol.work(kind).sources):
        return ", without source articles"
    return f", with {'the' if all(have) else 'any'} source articles at hand"


def _exercises(whole: Snapshot, kind: TaskKind, people: Collection[int]) -> Iterator[Sentence]:
    """From what they did, as an exercise may have been added after they had finished."""
    tried = [a for a in whole.attempts if a.exercise.kind is kind and a.person.id in people]
    for purpose, noun in ((Purpose.PRACTICE, "practice item"), (Purpose.CHECK, "attention check")):
        own = [attempt for attempt in tried if attempt.exercise.purpose is purpose]
        if purpose is Purpose.CHECK:
            own = [attempt for attempt in own if not attempt.exercise.retired]
        if len(each := pd.Series([attempt.person.id for attempt in own]).value_counts()):
            who = (
                f"Each {kind.role}"
                if len(each) == len(people)
                else f"Of these {kind.role}s, {len(each):,}"
            )
            passed = f"; {sum(attempt.passed for attempt in own):,} of {len(own):,} answers passed"
            yield [f"{who} had {between(each, noun)}{passed * (purpose is Purpose.CHECK)}."]
