"""The study's results for a page. They are read and summed in another process, which keeps them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

from sentorder.jobs import Progress
from sentorder.report.results import Results
from sentorder.report.sections.plots import scatters
from sentorder.report.selection import Selection
from sentorder.server.hosting import FOR_FIGURES
from sentorder.study import GRADING, Study
from sentorder.ui.waiting import forget, instant, refresh, worked_out

Arguments = ParamSpec("Arguments")
Found = TypeVar("Found")


@dataclass(frozen=True)
class Figures:
    """Until a `refresh`, all tabs and filters show the study at one instant."""

    study: Study
    selection: Selection

    def __call__(
        self,
        view: Callable[Concatenate[Results, Arguments], Found],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Found:
        """`view` is a module's function, which calls no Streamlit and returns plain data."""
        found: Found
        asked = (stamp := instant(self.study), self.selection, view, arguments, options)
        seen, found = worked_out(self.study, _view, *asked, keep=True)
        if seen != stamp:  # the study has changed in between
            forget(stamp)
            refresh(seen)
        return found


def _view(
    study: Study,
    stamp: str,
    selection: Selection,
    view: Callable[..., Any],
    arguments: tuple[Any, ...],
    options: dict[str, Any],
    progress: Progress,
) -> tuple[str, Any]:
    progress(0, 2, "Reading the study")
    seen, results_of = study.results_at(stamp)
    progress(1, 2, "Working out the figures")
    return seen, view(results_of(selection), *arguments, **options)


def prepare(study: Study) -> None:
    """Before the owner asks, since finding the groups reads every article."""
    if any(tally.done for tally in study.coverage(GRADING).values()):
        study.job(FOR_FIGURES, _prepare)


def _prepare(study: Study, _progress: Progress) -> None:
    scatters(study.results()(Selection()))
