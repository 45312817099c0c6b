"""The way into a study, which loads the database's libraries only when it is taken."""

import os
from typing import TYPE_CHECKING

from sentorder.arguments import checked

if TYPE_CHECKING:
    from sentorder.study import Study


@checked
def open_study(location: str | os.PathLike[str], *, create: bool = True) -> "Study":
    """The study in a file or at a PostgreSQL URL, created if new. Close it, or use `with`."""
    from sentorder.store.db.database import Database
    from sentorder.study import Study

    return Study(Database(location, create=create))
