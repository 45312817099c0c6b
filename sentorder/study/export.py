"""Everything that can be taken from a study, as files."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress

from sentorder.errors import InputError
from sentorder.formats.io.files import MOST_BYTES
from sentorder.jobs import Progress, unwatched
from sentorder.report.render.tables import spreadsheet_file
from sentorder.report.results import Results
from sentorder.report.selection import Selection
from sentorder.report.tidy import TIDY
from sentorder.store.bundle import is_bundle, make_bundle, opened_bundle
from sentorder.store.db.database import Database
from sentorder.store.kinds import GRADING, RANKING
from sentorder.store.material import material
from sentorder.study.answer_files import answer_files, judges_files
from sentorder.study.report_contents import study_report
from sentorder.study.rooms import Rooms

BUNDLE = "study.bundle"
EXPORTED = {
    "report.html": "The whole evaluation with its charts; it opens offline",
    "datasheet.html": "Protocol, counts, times, exclusions and agreement",
    "tables/": "Every table as CSV and LaTeX; all.tex sets them all, and main.* is for a paper",
    "method.tex": "The method section for a paper; also as .md, with its works in method.bib",
    "charts/": "Every chart for print as PDF, SVG and PNG, with its caption",
    TIDY: "For R and `sentorder analyze`: what counts, a row for each system, topic and judge",
    BUNDLE: "The whole study without anyone's link; it imports into an empty study",
    "topics.jsonl": "The topics with their current references",
    "references.csv": "Every reference; 'current' is False where a later one replaced it",
    "grades.csv": "Every grade, likewise, with its comment, marked gaps, rounds and methods",
    "rankings.csv": "In its place for a ranking: each ordering's rank, and where it was shown",
    "skips.csv": "Every skip, with its reason",
    "people.csv": "Each person's pseudonym, times, checks, flags, consent, exclusion, background",
    "rounds.csv": "The orderings that each grading round covers",
    "rooms.csv": "Every answer in a live room; 'counts' marks each phone's last",
    "orderings.csv": "What each run's methods made of each topic",
    "points.csv": "Each graded ordering's mean grade, and its value by every measure",
    "joins.csv": "Their joins: the gaps marked at each, and whether a reference has the pair",
    "question-N/": "For each further question, a pilot's too: its report and its answers",
}
_REAL_NAMES = (
    f"The report, the datasheet, the tables, the charts and {TIDY} use pseudonyms. "
    "The other files hold people's names."
)
_CONVENTIONS = """\
An order is a JSON list of sentence ids. Times are UTC. An empty figure is undefined.
Text that starts with = + - or @ has an apostrophe in front, so that spreadsheets keep it as text.
"""


def export_files(
    db: Database, *, anonymous: bool, progress: Progress = unwatched
) -> dict[str, bytes]:
    """All of one instant, as it is made from the bundle. The report always has pseudonyms."""
    progress(0, 4, "Copying the study")
    bundle = make_bundle(db, anonymous=anonymous)
    with opened_bundle(BUNDLE, bundle) as (opened, whole):
        results, rooms = Results(material(opened)), Rooms(opened).table()
    progress(1, 4, "Working out the figures")
    report = study_report(whole, results)
    progress(2, 4, "Listing the answers")
    names = "People appear under pseudonyms." if anonymous else _REAL_NAMES
    contents = "\n".join(f"{name:17}{text}" for name, text in EXPORTED.items())
    readme = [results.notice, *results.caveats, results.signature, contents, names]
    texts = {
        "README.txt": "\n\n".join(filter(None, [*readme, _CONVENTIONS])),
        **answer_files(whole, results),
        "rooms.csv": spreadsheet_file(rooms),
    }
    progress(3, 4, "Drawing the charts")
    files = _encoded(texts) | report.files() | {BUNDLE: bundle}
    answered = {answer.question.id for kind in (GRADING, RANKING) for answer in whole.answers[kind]}
    for number in sorted(answered - {results.question.id}):
        other = Results(results.study, Selection(question=number))
        own = _encoded(judges_files(whole, other)) | study_report(whole, other).files()
        files |= {f"question-{number}/{name}": data for name, data in own.items()}
    return files


def _encoded(texts: Mapping[str, str]) -> dict[str, bytes]:
    return {name: text.encode() for name, text in texts.items()}


def bundle_among(files: Sequence[tuple[str, bytes]]) -> tuple[str, bytes] | None:
    """The name and the data of a bundle, given as itself or in an export's zip file."""
    for name, data in files:
        if data.startswith(b"PK"):
            # Any other zip file, damaged or not, is for the readers of topics to judge.
            with suppress(Exception), zipfile.ZipFile(io.BytesIO(data)).open(BUNDLE) as member:
                data = member.read(MOST_BYTES + 1)
        if is_bundle(data):
            if len(files) > 1:
                raise InputError(f"{name}: a bundle is a whole study; import it alone")
            if len(data) > MOST_BYTES:
                raise InputError(f"{name}: is too large to import; serve the bundle as it is")
            return name, data
    return None
