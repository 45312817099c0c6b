"""From drafts to topics: dates, language, splitting, the extract, and every check."""

import datetime
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sentorder.errors import CannotOrder, InputError, Remark
from sentorder.formats.dates.parsing import DATE_ORDERS, AmbiguousDate, inferred_order, read_date
from sentorder.formats.dates.times import TIME
from sentorder.formats.drafts import Draft, DraftDocument
from sentorder.formats.extraction import extract_of
from sentorder.formats.io.log import DateOrder, Log
from sentorder.formats.readers.sgml.markup import without_markup
from sentorder.formats.readers.topic_schema import broken_character, language_code
from sentorder.grouping import grouped
from sentorder.text.detection import detect_language
from sentorder.text.splitting import split_sentences
from sentorder.topic import (
    MOST_SOURCE_CHARACTERS,
    Corpus,
    Document,
    Reference,
    Topic,
    name_fault,
    reference_faults,
    size_fault,
    topic_faults,
)
from sentorder.wording import counted, listed

_SAMPLE_CHARACTERS = 4000
_HTML = re.compile(r"</\w+>|<(?:br|p|img)\b[^<>]{0,99}>|&(?:[a-z]{2,6}|#\w{2,6});")


@dataclass
class Reading:
    """What some files hold. With `problems` it is only fit to be looked at.

    A topic that has no extract yet has no sentences. `ambiguous` is a date that the user must
    decide, with its readings.
    """

    corpus: Corpus
    problems: list[Remark]
    notes: list[Remark]
    drafts: dict[str, Draft]
    suggested: set[str] = field(default_factory=set)
    ambiguous: tuple[str, dict[DateOrder, datetime.date]] | None = None

    def checked(self, *, with_extracts: bool = True) -> Corpus:
        bare = [topic for topic in self.corpus.topics if with_extracts and not topic.sentences]
        remedy = "give some, as in a folder's summary.txt, or have N chosen"
        lack = f"it has no sentences to order; {remedy}", "--extract N"
        if problems := [*self.problems, *(Remark(self.drafts[t.id].label, *lack) for t in bare)]:
            raise InputError.listing(problems)
        return self.corpus


def assemble(batches: Sequence[Sequence[Draft]], log: Log) -> Reading:
    """The drafts of one batch come from one source, and so write their dates alike."""
    assembly = _Assembly(log)
    for drafts in batches:
        assembly.add(drafts)
    return assembly.finish()


class _Assembly:
    def __init__(self, log: Log) -> None:
        self._choices = log.choices
        self._topics: dict[str, Topic] = {}
        self._references: dict[str, tuple[Reference, ...]] = {}
        self._splits: dict[tuple[str, str], tuple[str, ...]] = {}  # topics share documents
        self._log = Log(log.choices, list(log.problems), list(log.notes))
        self._reading = Reading(Corpus(()), [], [], {})

    def add(self, drafts: Sequence[Draft]) -> None:
        order = self._date_order([document for draft in drafts for document in draft.documents])
        for draft, language in zip(drafts, self._languages(drafts), strict=True):
            try:
                faults = self._add(draft, language_code(language), order)
            except (InputError, CannotOrder) as error:
                faults = [str(error)]
            self._log.problems += [Remark(draft.label, fault) for fault in faults]
        self._name_undated([draft for draft in drafts if draft.id in self._topics])

    def finish(self) -> Reading:
        notices = dict.fromkeys(draft.notice for draft in self._reading.drafts.values())
        topics, notice = tuple(self._topics.values()), " ".join(filter(None, notices))
        return replace(
            self._reading,
            corpus=Corpus(topics, self._references, notice),
            problems=list(dict.fromkeys(self._log.problems)),
            notes=list(dict.fromkeys(self._log.notes)),
        )

    def _add(self, draft: Draft, language: str, order: DateOrder) -> list[str]:
        texts = [draft.summary, *(each.text for each in draft.documents)]
        if (size := sum(map(len, texts))) > MOST_SOURCE_CHARACTERS:  # before any is split
            return [f"its texts have {size:,} characters; at most {MOST_SOURCE_CHARACTERS:,} fit"]
        plain = [replace(each, text=without_markup(each.text)) for each in draft.documents]
        draft = replace(draft, documents=plain, summary=without_markup(draft.summary))
        documents = tuple(self._document(each, language, order) for each in draft.documents)
        topic = Topic(draft.id, (), documents, language, draft.group, draft.title)
        if fault := size_fault(topic):
            return [fault]
        extract = extract_of(draft, documents, language, self._choices)
        topic = replace(topic, sentences=extract.sentences)
        references = (*draft.references, *extract.references)
        names = [topic.id, topic.group, *topic.sentence_ids, *(each.id for each in documents)]
        if fault := size_fault(topic) or name_fault(*names, *(each.by for each in references)):
            return [fault]
        if fault := broken_character(text := _every_text(topic)):
            return [f"it {fault}"]
        if markup := _HTML.search(text):
            self._log.note(draft.label, f"HTML such as {markup[0]!r} was kept as text")
        if draft.id in self._topics:
            return self._merge(topic, references)
        self._topics[draft.id], self._references[draft.id] = topic, references
        self._reading.drafts[draft.id] = draft
        self._reading.suggested |= {draft.id} if extract.suggested else set()
        self._log.notes += [Remark(draft.label, note) for note in extract.notes]
        awaits_extract = not topic.sentences and any(each.sentences for each in documents)
        faults = topic_faults(topic)[awaits_extract:]
        return faults or reference_faults(topic, references)

    def _name_undated(self, drafts: Sequence[Draft]) -> None:
        """Where nothing has a date, as in Multi-News, one note will do."""
        sources = {draft.label: self._topics[draft.id].documents for draft in drafts}
        is_all = len(sources) > 1 and not any(d.date for each in sources.values() for d in each)
        for label, documents in sources.items():
            if names := [document.id for document in documents if document.date is None]:
                rest = ", nor for any article of the other topics" * is_all
                self._log.note(label, f"no date was found for {listed(names, len(names))}{rest}")
                if is_all:
                    return

    def _merge(self, topic: Topic, references: Sequence[Reference]) -> list[str]:
        """Files may repeat a topic or a reference, but not contradict each other."""
        other = self._reading.drafts[topic.id].place
        if topic != self._topics[topic.id]:
            return [f"{other} has a different topic with the same id"]
        self._references[topic.id] = tuple(
            dict.fromkeys([*self._references[topic.id], *references])
        )
        return reference_faults(topic, self._references[topic.id])

    def _languages(self, drafts: Sequence[Draft]) -> list[str]:
        """Too little text to be sure by takes the language of the rest of its batch."""
        given = [self._choices.language or draft.language for draft in drafts]
        found = {n: detect_language(_sample(drafts[n])) for n, code in enumerate(given) if not code}
        sure = Counter(each.code for each in found.values() if each.sure)
        guesses = []
        for number, (code, is_sure) in found.items():
            given[number] = code if is_sure or len(sure) != 1 else next(iter(sure))
            if given[number] != "en" or not is_sure:
                guesses.append(((given[number], is_sure), drafts[number].place))
        for (code, is_sure), places in grouped(guesses).items():
            how = "detected" if is_sure else "assumed, as the text does not tell"
            topics = counted(len(places), "topic")
            self._log.note(places[0], f"no language is given for {topics}; {code!r} was {how}")
        return given

    def _date_order(self, documents: Sequence[DraftDocument]) -> DateOrder:
        if self._choices.dates:
            return self._choices.dates
        order = inferred_order(document.date for document in documents)
        for document in documents if order else ():
            try:
                read_date(document.date)
            except AmbiguousDate:
                self._log.note(
                    document.place,
                    f"dates such as {document.date!r} were read "
                    f"{DATE_ORDERS[order]}, as other dates there allow nothing else",
                )
                break
            except InputError:
                continue
        return order

    def _document(self, draft: DraftDocument, language: str, order: DateOrder) -> Document:
        date = None
        try:
            date = read_date(draft.date, order)
        except AmbiguousDate as error:
            self._reading.ambiguous = self._reading.ambiguous or (draft.date, error.readings)
            options = " or ".join(f"--dates {order}" for order in error.readings)
            self._log.problem(draft.place, f"{error}; say which", options)
        except InputError as error:
            self._log.problem(draft.place, str(error))
        is_local = isinstance(date, datetime.datetime) and not date.tzinfo
        if is_local and (time := TIME.search(draft.date)) and time["zone"]:
            self._log.note("", f"times in {time['zone']} stay as written, as that zone is unclear")
        if draft.sentences is not None:
            return Document(draft.id, date, draft.sentences)
        if (draft.text, language) not in self._splits:
            self._splits[draft.text, language] = split_sentences(draft.text, language)
        return Document(draft.id, date, self._splits[draft.text, language])


def _sample(draft: Draft) -> str:
    texts = [draft.summary, *(sentence.text for sentence in draft.sentences)]
    texts += [each.text or " ".join((each.sentences or ())[:20]) for each in draft.documents[:8]]
    return " ".join(word for text in texts for word in text[:_SAMPLE_CHARACTERS].split())


def _every_text(topic: Topic) -> str:
    sources = (text for document in topic.documents for text in document.sentences)
    return "".join([topic.title, *(sentence.text for sentence in topic.sentences), *sources])
