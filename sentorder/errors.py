"""Every error that sentorder raises on purpose. Each message is written for the user."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_MOST_PROBLEMS_SHOWN = 20


class Remark(NamedTuple):
    """A problem or a note about some input. `option` is how a command would settle it."""

    place: str
    text: str
    option: str = ""

    def __str__(self) -> str:
        return self.on_a_page + f" ({self.option})" * bool(self.option)

    @property
    def on_a_page(self) -> str:
        return ": ".join(filter(None, [self.place, self.text]))


class SentorderError(Exception):
    """Base of all errors that a user can act on."""

    @property
    def on_a_page(self) -> str:
        """Without the options of commands."""
        return re.sub(r"(?m) \(--[a-z-]+\)$", "", str(self))


class InputError(SentorderError, ValueError):
    """A file or an argument is wrong. Nothing was changed."""

    problems: Sequence[Remark] = ()

    @classmethod
    def at(cls, place: str, text: str, option: str = "") -> "InputError":
        return cls.listing([Remark(place, text, option)])

    @classmethod
    def listing(cls, problems: Sequence[Remark | str]) -> "InputError":
        lines = list(map(str, problems[:_MOST_PROBLEMS_SHOWN]))
        if len(problems) > len(lines):
            lines.append(f"... and {len(problems) - len(lines)} more")
        error = cls("\n".join(lines))
        error.problems = [Remark("", each) if isinstance(each, str) else each for each in problems]
        return error


class CannotOrder(SentorderError):
    """A method lacks something that it needs, such as source documents or an extra."""


class UndefinedError(SentorderError, ValueError):
    """A measure has no value for this input."""


class StudyError(SentorderError):
    """A study cannot be opened, or cannot do this in its present state."""


class StorageError(StudyError):
    """The database could not be read or written; the same call may work later."""


class Busy(StorageError):
    """More is asked of the study than it can do just now."""


class ClusterError(SentorderError):
    """A cluster cannot be reached, has failed, or might not give the results of a local run."""


class NotAllowed(SentorderError):
    """The person lacks the role for this."""
