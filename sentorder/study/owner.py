"""The owner's one object, through which pages, commands and scripts act on a study."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import pandas as pd
from pydantic import Field, PositiveInt

from sentorder.arguments import all_checked, checked
from sentorder.errors import InputError, NotAllowed
from sentorder.experiment.cluster import on_cluster
from sentorder.experiment.outcome import Outcome, outcome_remarks
from sentorder.experiment.plan import Plan, names_of
from sentorder.formats import choices_of, read_corpus, require_references
from sentorder.formats.io.files import read_bytes
from sentorder.formats.judgements.keyed_grades import read_keyed_grades
from sentorder.formats.judgements.score_table import read_grades
from sentorder.formats.sources import source_name
from sentorder.jobs import Job, Progress, Worker, unwatched
from sentorder.measures import choices
from sentorder.metrics import Combine
from sentorder.origins import Origins
from sentorder.questions import question_of
from sentorder.report.analysis import GradeAnalysis, study_analysis
from sentorder.report.render.paper import Format
from sentorder.report.render.saving import check_target, write_files, write_report
from sentorder.report.results import Results
from sentorder.report.selection import Selection, judges_named
from sentorder.store import bundle, counts, measure_scores, topic_removal, topics
from sentorder.store.db import backup
from sentorder.store.db.database import Database
from sentorder.store.db.schema import OWNER_NAME
from sentorder.store.db.settings import put_setting, setting
from sentorder.store.kinds import TaskKind
from sentorder.store.material import material_stamp
from sentorder.store.overview import Overview, overview
from sentorder.store.people import accounts, exclusion, open_links
from sentorder.store.people.open_links import Entry, OpenLink
from sentorder.store.people.protocol_changes import change_protocol
from sentorder.store.people.roles import Role, roles_called
from sentorder.store.runs import outputs, running
from sentorder.store.runs.state import Run, all_runs, last_choices
from sentorder.store.snapshot import Snapshot, snapshot
from sentorder.store.system_names import Systems, name_systems
from sentorder.store.topic_import import Imported, import_topics
from sentorder.store.work import exercises, rounds
from sentorder.store.work.allocation import Tally
from sentorder.store.work.blind_texts import blind_texts, import_model_grades
from sentorder.store.work.exchange import Exchange
from sentorder.store.work.exercises import Exercise, Purpose
from sentorder.store.work.given_grades import ImportedGrades, import_grades
from sentorder.store.work.round_plan import Load, RoundPlan
from sentorder.store.work.rounds import Round
from sentorder.study import frames
from sentorder.study.current_results import ResultsOf, current_results
from sentorder.study.export import BUNDLE, bundle_among, export_files
from sentorder.study.participant import Participant
from sentorder.study.report_contents import study_report, table_for_paper
from sentorder.study.rooms import Rooms
from sentorder.topic import Corpus, Topic

WORKER_PARAMETER = "PROLIFIC_PID"
Names: TypeAlias = str | tuple[str | int, ...] | list[str]
Address: TypeAlias = Annotated[str, Field(pattern=r"^(https?://.+)?$")]
_parsed_topics: dict[str, Topic] = {}  # what a worker keeps from job to job


def _each(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else [str(name) for name in names]


def _warn(notes: Iterable[str]) -> None:
    for note in filter(None, notes):
        warnings.warn(note, stacklevel=4)


@checked
def _round_plan(
    methods: Any,
    *,
    references: bool = True,
    question: str = "",
    levels: Names = (),
    rank: bool = False,
    pilot: bool = False,
    spread: int = 0,
    topics: int | None = None,
) -> RoundPlan:
    scale = levels if isinstance(levels, str) else _each(levels)
    asked = question_of(question, scale, rank=rank, pilot=pilot)
    return RoundPlan(names_of(methods), references, asked, spread, topics)


@all_checked
class Study(AbstractContextManager["Study"]):
    """Every change is stored whole or not at all. Safe to share between threads."""

    def __init__(self, db: Database) -> None:
        self._db, self._exchange, self.rooms = db, Exchange(db), Rooms(db)
        self.name, self.location, self.stem, self.uid = db.name, db.location, db.stem, db.uid

    def __exit__(self, *details: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<study {self.name}>"

    def close(self) -> None:
        self._db.close()

    # Topics, and what others made of them

    def add_topics(self, source: Any, **options: Any) -> Imported:
        """With their references, from what `load` takes. A repeat adds nothing."""
        return self.add_corpus(read_corpus(source, **options), source_name(source))

    def add_corpus(self, corpus: Corpus, name: str) -> Imported:
        return import_topics(self._db, corpus, name)

    def add_orderings(
        self, source: Any, *, encoding: str = "", open_round: bool = True, **options: Any
    ) -> outputs.ImportedOrderings:
        """Other systems' orderings: a table of topic, system and order."""
        choices = choices_of(encoding=encoding, **options)
        return outputs.import_orderings(self._db, source, choices, open_round=open_round)

    def add_grades(self, source: Any, *, encoding: str = "", **options: Any) -> ImportedGrades:
        """Grades given elsewhere: a table of topic, system, judge and grade, and maybe origin."""
        rows, notes = read_grades(source, choices_of(encoding=encoding, **options))
        _warn(notes)
        return import_grades(self._db, rows)

    def add_model_grades(
        self, source: Any, model: str, *, encoding: str = "", **options: Any
    ) -> ImportedGrades:
        """A model's grades of the `blind_texts`: a dict by key, or a table of key and grade."""
        done, notes = self.add_noted_model_grades(source, model, encoding=encoding, **options)
        _warn(notes)
        return done

    def add_scores(
        self, source: Any, *, lower_is_better: Names = (), encoding: str = "", **options: Any
    ) -> measure_scores.ImportedScores:
        """Your own measures: a table of topic, system or order, and a column for each."""
        table = measure_scores.read_own_scores(source, choices_of(encoding=encoding, **options))
        return measure_scores.import_scores(self._db, table, _each(lower_is_better))

    def remove_scores(self, names: Names) -> None:
        """These imported measures, with all their scores."""
        measure_scores.remove_measures(self._db, _each(names))

    def own_measures(self) -> list[measure_scores.OwnMeasure]:
        return self._db.read(measure_scores.own_measures)

    def add_bundle(self, source: tuple[str, bytes] | Path) -> bundle.ImportedStudy:
        """A whole study, from an export or its bundle, into this one while it is empty."""
        source = source / BUNDLE if isinstance(source, Path) and source.is_dir() else source
        file = source if isinstance(source, tuple) else (str(source), read_bytes(source))
        if not (found := bundle_among([file])):
            raise InputError(f"{file[0]}: is neither a bundle nor an export")
        return bundle.import_bundle(self._db, *found)

    def delete_topics(self, names: Names) -> None:
        """Those that nobody has been shown and no method has run on, with their references."""
        topic_removal.delete_topics(self._db, _each(names))

    def withdraw_topics(self, names: Names) -> None:
        """Nobody is given them, and they count in no figure. Their answers stay."""
        topic_removal.set_withdrawn(self._db, _each(names), withdrawn=True)

    def restore_topics(self, names: Names) -> None:
        topic_removal.set_withdrawn(self._db, _each(names), withdrawn=False)

    def withdrawn_topics(self) -> list[str]:
        return self._db.read(topics.withdrawn_topics)

    # People

    def invite(
        self, names: Names, role: str = "", *, address: Address = "", languages: Names = ()
    ) -> Any:
        """The personal link; or for a list of names, each one's. Only their hashes are stored."""
        tokens = accounts.invite(self._db, _each(names), roles_called(role), _each(languages))
        return self._links(tokens, address, one=isinstance(names, str))

    def set_languages(self, names: Names, languages: Names) -> None:
        """Those that these people read, by code or English name. With none, they are asked."""
        accounts.change_languages(self._db, _each(names), _each(languages))

    def invite_again(self, names: Names, *, address: Address = "") -> Any:
        """As `invite`, in place of the links that these people had."""
        tokens = accounts.revoke(self._db, _each(names), reissue=True)
        return self._links(tokens, address, one=isinstance(names, str))

    def owner_link(self, *, replace: bool = False, address: Address = "") -> str:
        """In place of the earlier ones. With `replace`, the owner's browsers are signed out too."""
        if replace:
            return str(self.invite_again(OWNER_NAME, address=address))
        return f"{self._address(address)}/join/{accounts.owner_token(self._db)}"

    def open_link(
        self, role: str, cap: int, *, code: str = "", prolific: bool = False, address: Address = ""
    ) -> str:
        """One link by which up to `cap` people can join. `code` is shown when they are done."""
        token = open_links.create_open_link(
            self._db, roles_called(role), cap, for_prolific=prolific, completion_code=code
        )
        # Prolific fills in the placeholder for each worker.
        query = f"?{WORKER_PARAMETER}={{{{%{WORKER_PARAMETER}%}}}}" * prolific
        return f"{self._address(address)}/open/{token}{query}"

    def _links(self, tokens: Mapping[str, str], address: str, *, one: bool) -> Any:
        address = self._address(address)
        links = {name: f"{address}/join/{token}" for name, token in tokens.items()}
        return links.popitem()[1] if one else links

    def _address(self, given: str) -> str:
        # Past the link's guard, as the owner may just have replaced that link.
        with self._db.backend.reading() as connection:
            return (given or setting(connection, "address") or "http://127.0.0.1:8501").rstrip("/")

    def revoke(self, names: Names) -> None:
        """Their links stop working. Their answers stay, and count."""
        accounts.revoke(self._db, _each(names))

    def exclude(self, names: Names, reason: str = "") -> None:
        """Their answers stay, and count in no figure. The report states the reason."""
        exclusion.exclude(self._db, _each(names), reason)

    def include(self, names: Names) -> None:
        """Undo an exclusion."""
        exclusion.exclude(self._db, _each(names), None)

    def protocol(self, changes: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Every setting, under names such as `grading.target`, after any changes."""
        return change_protocol(self._db, changes or {}).flat()

    def open_links(self) -> list[OpenLink]:
        return open_links.list_open_links(self._db)

    def change_open_link(self, number: int, **changes: Any) -> None:
        open_links.change_open_link(self._db, number, **changes)

    def exercises(self) -> list[Exercise]:
        return [each for each in self._db.read(exercises.find_exercises) if not each.retired]

    def add_exercise(self, purpose: Purpose, kind: TaskKind, text: str, **details: Any) -> None:
        exercises.add_exercise(self._db, purpose, kind, text, **details)

    def retire_exercise(self, number: int) -> None:
        exercises.retire_exercise(self._db, number)

    # Runs and rounds

    def run(
        self,
        methods: Any = None,
        *,
        grade: Any = None,
        replace: Any = (),
        seed: int = 0,
        settings: Mapping[str, Any] | None = None,
        folds: int | None = None,
        train: Any = None,
        experiments: Names = (),
        workers: PositiveInt | None = None,
        scheduler: str | None = None,
        progress: Progress = unwatched,
    ) -> running.FinishedRun:
        """Run methods, by default all but `neural`, and open a round of those in `grade`.

        Without it, the round has the methods that are named, or else the usual few.
        Graded orderings stay in place, but for those of the methods in `replace`.
        """
        if train is not None:
            train = require_references(read_corpus(train), source_name(train))
        plan = Plan(methods, seed, settings or {}, folds, train, _each(experiments), grade, replace)
        # The cluster is checked first, so that a bad one leaves no failed run behind.
        with on_cluster(scheduler, workers):
            run_id = running.start_run(self._db, plan)
            finished = running.execute_run(self._db, run_id, plan, progress, workers)
        _warn(outcome_remarks(finished.outcomes))
        return finished

    def launch_run(self, plan: Plan) -> int:
        return running.launch_run(self._db, plan)

    def cancel_run(self, number: int) -> bool:
        return running.cancel_run(self._db, number)

    def runs(self) -> list[Run]:
        return self._db.read(all_runs)

    def last_choices(self) -> dict[str, Any]:
        return self._db.read(last_choices)

    def run_remarks(self, number: int) -> list[str]:
        return running.run_remarks(self._db, number)

    def rounds(self) -> list[Round]:
        return self._db.read(rounds.all_rounds)

    def open_round(
        self, methods: Any, *, references: bool = True, close_others: bool = False, **terms: Any
    ) -> Round:
        """Freeze these systems' latest orderings for the judges.

        `terms` are `question`, `levels`, `rank`, `pilot`, `spread` and `topics`.
        """
        plan = _round_plan(methods, references=references, **terms)
        return rounds.open_round(self._db, plan, close_others=close_others)

    def round_load(self, methods: Any, *, close_others: bool = False, **terms: Any) -> Load:
        """The texts and the minutes for a judge, if that round were opened."""
        return rounds.round_load(self._db, _round_plan(methods, **terms), close_others=close_others)

    def run_load(self, plan: Plan) -> Load:
        load = partial(rounds.run_load, one_reference=plan.nobody_chose)
        return self._db.read(load, plan.for_judges)

    def close_round(self, number: int) -> None:
        rounds.set_round_open(self._db, number, is_open=False)

    def reopen_round(self, number: int) -> None:
        rounds.set_round_open(self._db, number, is_open=True)

    # Taking things out

    def grades(self, *, origin: Origins = "human", question: int | None = None) -> pd.DataFrame:
        """A row for each grade that counts."""
        return frames.grades_frame(self._part(origin=origin, question=question))

    def references(self, *, origin: Origins = "human") -> pd.DataFrame:
        """A row for each reference that counts."""
        return frames.references_frame(self.results()(Selection(origins=origin)))

    def orderings(
        self, *, combine: Combine = "any", origin: Origins = "human", measures: Any = ()
    ) -> pd.DataFrame:
        """Each system's latest ordering of each topic, with its measures."""
        results = self._part(combine=combine, origin=origin, measures=measures)
        _warn(results.remarks if measures else [])
        return frames.orderings_frame(results)

    def texts(self) -> pd.DataFrame:
        """Every ordering that counts, once, with its text, for a measure to score elsewhere."""
        return pd.DataFrame(
            measure_scores.texts_to_score(self._db), columns=["topic", "order", "text"]
        )

    def blind_texts(self, rounds: tuple[int, ...] = ()) -> dict[str, Any]:
        """The question, levels, guidelines and texts of these rounds, for a model to grade."""
        return blind_texts(self._db, rounds)

    def analyze(self, **part: Any) -> GradeAnalysis:
        """As `sentorder.analyze`, with the figures of Results. `part` is as for `report`."""
        if (results := self._part(**part)).grades.empty:
            raise InputError(f"{self.name}: cannot be analysed, as {results.why_no_grade}")
        _warn([results.notice, *results.caveats, *results.unplotted * ("measures" in part)])
        return study_analysis(results)

    def report(self, target: Path | None = None, **part: Any) -> Path:
        """Write one .html file, or a new folder or .zip with the tables and charts too."""
        check_target(target := target or Path(f"{self.stem}-report.html"))
        write_report(study_report(self.snapshot(), self._part(**part)), target)
        return target

    def table(self, format: Format = "markdown", **part: Any) -> str:
        """The main table, for a paper. `part` is as for `report`."""
        _warn((results := self._part(**part)).caveats)
        return table_for_paper(results, format)

    def systems(self, names: Mapping[str, str] | None = None, *, order: Any = None) -> Systems:
        """The systems' display names and order, after any changes."""
        return name_systems(self._db, names or {}, None if order is None else names_of(order))

    @checked
    def _part(
        self,
        *,
        methods: Any = (),
        topics: Names = (),
        judges: Names = (),
        rounds: tuple[int, ...] = (),
        combine: Combine = "any",
        hold_out: bool = False,
        origin: Origins = "human",
        measures: Any = (),
        question: int | None = None,
        epsilon: float | None = None,
    ) -> Results:
        results_of = self.results()
        ids = judges_named(results_of(Selection()).study, _each(judges))
        kept = tuple(names_of(methods)), tuple(_each(topics)), ids, tuple(sorted(set(rounds)))
        rest = choices(measures), question, epsilon
        return results_of(Selection(*kept, combine, hold_out, origin, *rest))

    def export(self, target: Path | None = None, *, anonymous: bool = True) -> Path:
        """Write the report, every answer and the bundle to a new folder or .zip."""
        check_target(target := target or Path(f"{self.stem}-export.zip"))
        write_files(self.export_files(anonymous=anonymous), target)
        return target

    def export_files(self, *, anonymous: bool, progress: Progress = unwatched) -> dict[str, bytes]:
        return export_files(self._db, anonymous=anonymous, progress=progress)

    def backup(self, target: str | Path = "") -> str:
        """Copy the study to a new file or an empty database, and return the copy's name."""
        with self._db.reading():  # which checks the link
            return backup.back_up(self.location, os.fspath(target))

    def move(self, target: str | Path) -> str:
        """As `backup`, after which this place takes no more answers."""
        return backup.move(self._db, os.fspath(target))

    # What the pages show

    def results(self) -> ResultsOf:
        """A function that gives any part of the study as it is now."""
        return current_results(self._db)[1]

    def stamp(self) -> str:
        """Changes whenever the results might."""
        return material_stamp(self._db)

    def results_at(self, stamp: str) -> tuple[str, ResultsOf]:
        """As they were at that stamp if they are still kept, or else now; and which that is."""
        return current_results(self._db, stamp)

    def coverage(self, kind: TaskKind, question: int = 0) -> dict[str, Tally]:
        return self._db.read(counts.coverage, kind, question)

    def who_did_what(self, kind: TaskKind, question: int = 0) -> list[tuple[str, str, int]]:
        return self._db.read(counts.who_did_what, kind, question)

    def job(self, worker: Worker, work: Callable[..., object], *arguments: object) -> Job:
        """Calls `work(study, *arguments, progress)` in the worker's process."""
        with self._db.reading():  # which checks the link
            return Job(_on_study, self.location, self.name, work, arguments, worker=worker)

    def snapshot(self) -> Snapshot:
        return snapshot(self._db)

    def overview(self) -> Overview:
        return overview(self._db)

    def corpus(self) -> Corpus:
        return topics.study_corpus(self._db)

    def explained(self, topic: str) -> list[Outcome]:
        return outputs.traced_outcomes(self._db, topic)

    def settings_behind(self, topic: str, method: str) -> dict[str, Any]:
        return self._db.read(outputs.settings_behind, topic, method)

    def add_noted_model_grades(
        self, source: Any, model: str, **options: Any
    ) -> tuple[ImportedGrades, list[str]]:
        """For a page, which hears no warnings."""
        rows, notes = read_keyed_grades(source, choices_of(**options))
        done, left_out = import_model_grades(self._db, rows, model)
        return done, [*notes, *left_out]

    # What a server needs

    def sign_in(self, token: str) -> Participant | None:
        try:
            return participant if (participant := self.participant(token)).person else None
        except NotAllowed:
            return None

    def participant(self, token: str) -> Participant:
        """Whoever holds the token, if anyone, without asking the database yet."""
        return Participant(self._db, self._exchange, token)

    def check_health(self) -> None:
        """Raises `StorageError` unless a change reaches the disk."""
        with self._db.writing() as connection:
            put_setting(connection, "uid", self.uid)

    @staticmethod
    def of(owner: Participant) -> "Study":
        """The one way from a link to the whole study, which it opens until it is revoked."""
        return Study(owner.require(Role.OWNER))

    def join(self, token: str, cookie: str) -> str:
        return accounts.join(self._db, token, cookie)

    def enter(self, token: str, worker_id: str, cookie: str) -> Entry:
        return open_links.enter(self._db, token, worker_id, cookie)

    def recall(self, name: Literal["address", "port", "notice"]) -> str:
        return self._db.read(setting, name)

    def remember(self, name: Literal["address", "port"], value: object) -> None:
        with self._db.writing() as connection:
            put_setting(connection, name, str(value))


def _on_study(
    location: str, name: str, work: Callable[..., object], arguments: tuple[Any], progress: Progress
) -> object:
    with Database(location, name=name) as db:
        db.parsed_topics = _parsed_topics
        return work(Study(db), *arguments, progress)
