"""The method section of a paper. It says only what the study has on record of the part shown."""

from sentorder.report.render.prose import Prose, ProseFormat
from sentorder.report.results import Results
from sentorder.report.sections.main_table import under_display_names
from sentorder.store.snapshot import Snapshot
from sentorder.study.method import analysis, answers, material, people

METHOD_FILES: dict[str, ProseFormat] = {
    "method.tex": "latex",
    "method.bib": "bibtex",
    "method.md": "markdown",
}
_ADVICE = (
    r"Needs \usepackage{natbib} and method.bib. For scripts other than Latin, use lualatex.",
    "Staffing, targets and whether sources were shown are as the protocol now stands.",
)


def method_prose(whole: Snapshot, shown: Results) -> Prose:
    results = under_display_names(shown)
    given = answers.Answers(whole, results)
    paragraphs = {
        "Material": [*material.topics(results), *material.systems(results)],
        "Reference orderings": list(answers.references(given)),
        "Judgements": list(answers.judgements(given)),
        "Participants": list(people.participants(given)),
        "Exclusions": list(people.exclusions(given)),
        "Analysis": list(analysis.analysis(results)),
    }
    return Prose(paragraphs, [*_ADVICE, results.signature])
