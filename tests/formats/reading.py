"""Giving the readers files that a test has typed."""

import io
import zipfile

from sentorder.formats.dispatch import parse
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.sources import open_sources


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()


def files_of(texts):
    return [File(path, t if isinstance(t, bytes) else t.encode()) for path, t in texts.items()]


def parsed(texts, **choices):
    return parse(files_of(texts), Choices(**choices))


def parse_corpus(data, name):
    return parsed({name: data}).reading().checked()


def worded(log):
    log.problems, log.notes = (list(map(str, each)) for each in (log.problems, log.notes))
    return log


def read_with(reader, texts, **choices):
    """The drafts and the log of one reader, which is given the files that could be opened."""
    sources = open_sources(files_of(texts), log := Log(Choices(**choices)))
    log.problems += [fault for source in sources for fault in source.faults]
    drafts = []
    with log.going_on():
        drafts = reader([source for source in sources if not source.faults], log)
    return drafts, worded(log)
