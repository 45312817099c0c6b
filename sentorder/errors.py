"""Every error that sentorder raises on purpose. Each message is written for the user."""

from collections.abc import Sequence

_MOST_PROBLEMS_SHOWN = 20


class SentorderError(Exception):
    """Base of all errors that a user can act on."""


class InputError(SentorderError, ValueError):
    """A file or an argument is wrong. Nothing was changed."""

    @classmethod
    def listing(cls, problems: Sequence[str]) -> "InputError":
        lines = list(problems[:_MOST_PROBLEMS_SHOWN])
        if len(problems) > len(lines):
            lines.append(f"... and {len(problems) - len(lines)} more")
        return cls("\n".join(lines))


class CannotOrder(SentorderError):
    """A method lacks something that it needs, such as source documents or an extra."""


class UndefinedError(SentorderError, ValueError):
    """A measure has no value for this input."""


class StudyError(SentorderError):
    """A study cannot be opened, or cannot do this in its present state."""


class StorageError(StudyError):
    """The database could not be read or written; the same call may work later."""


class ClusterError(SentorderError):
    """A cluster cannot be reached, has failed, or might not give the results of a local run."""


class NotAllowed(SentorderError):
    """The person lacks the role for this."""
