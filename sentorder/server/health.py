"""`GET /health`, for a monitor. It needs no sign-in, and tells nothing of the study."""

import asyncio
import time

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from sentorder.errors import StudyError
from sentorder.server.hosting import hosted_study
from sentorder.server.log import report_outage

_PATIENCE_SECONDS = 5
_PAUSE_SECONDS = 0.2
_trial: asyncio.Task[bool] | None = None


def _can_store() -> bool:
    time.sleep(_PAUSE_SECONDS)  # callers share a trial, so no number of them can crowd answers out
    try:
        hosted_study().check_health()
    except StudyError as error:
        report_outage(error)
        return False
    return True


async def health(_request: Request) -> Response:
    global _trial
    if _trial is None or _trial.done():
        _trial = asyncio.create_task(run_in_threadpool(_can_store))
    ended, _ = await asyncio.wait([_trial], timeout=_PATIENCE_SECONDS)
    well = any(trial.result() for trial in ended)
    headers = {"Cache-Control": "no-store"}
    return PlainTextResponse("ok" if well else "unavailable", 200 if well else 503, headers)
