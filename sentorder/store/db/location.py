"""From a file's name or a URL to the backend for that kind of database."""

import re

from sentorder.errors import StudyError
from sentorder.store.db.backend import Backend
from sentorder.store.db.postgresql import URL_FORM, PostgreSQL
from sentorder.store.db.sqlite import SQLite, checked_path


def backend_at(location: str, *, create: bool) -> Backend:
    scheme, is_url, _ = location.partition("://")
    # Taken for a file's name, this would be shown with its password.
    if not is_url and re.search(r"^postgres(ql)?(\+\w+)?:|\b(password|dbname)=", location):
        raise StudyError(f"the URL cannot be read; {URL_FORM}")
    if not is_url or location.startswith("sqlite:///"):
        return SQLite(checked_path(location, create=create), location)
    if scheme in ("postgresql", "postgres", "postgresql+psycopg"):
        return PostgreSQL(location)
    raise StudyError(
        f"{scheme}:// is not supported: a study is a file, or postgresql://USER@HOST/DATABASE"
    )
