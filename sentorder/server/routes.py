"""Every route, and those by which people come in: a personal link, or an open one."""

from collections.abc import Callable
from typing import TypeAlias

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from sentorder.errors import NotAllowed, StorageError
from sentorder.report.render.html import Html, tag
from sentorder.server.address import path_prefix, public_address
from sentorder.server.desk import desk
from sentorder.server.downloads import download
from sentorder.server.health import health
from sentorder.server.hosting import cookie_name, hosted, is_presenters, presenters_cookie
from sentorder.server.log import report_outage
from sentorder.server.phones import phone_answer, phone_page, phone_step
from sentorder.server.projector import projector
from sentorder.study import WORKER_PARAMETER, Role, Study

_Handler: TypeAlias = Callable[[Request], Response]
_COOKIE_SECONDS = 365 * 24 * 3600
_PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}
_UNKNOWN = (
    "This link does not open this study. It may be cut short, or have been revoked. "
    "Ask the study's owner for a new one."
)
# A second click would come before the cookie, and so take a second place.
_ONCE = "if (Date.now() < this.until) return false; this.until = Date.now() + 15000"
_HEAD = (
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>sentorder</title>'
    '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><style>'
    ":root { color-scheme: light dark; background: light-dark(#fbfaf7, #14181f) }"
    "body { max-width: 30rem; margin: 28vh auto 0; padding: 1rem; font: 1.15rem/1.5 system-ui;"
    " text-align: center } h1 { font: 600 1.8rem Georgia, serif }"
    "button { padding: .7rem 2.4rem; border: 0; border-radius: .6rem; background: #2563a8;"
    " color: #fff; font: inherit; cursor: pointer }</style>"
)


def _page(body: Html, status: int = 200) -> Response:
    return HTMLResponse(_HEAD + tag("main", tag("h1", "sentorder"), body), status, _PRIVATE)


def _signed_in(
    request: Request, study: Study, token: str, roles: frozenset[Role] | None = None
) -> Response:
    """Trade a token for a cookie, as Streamlit drops query parameters on a page switch."""
    if not (participant := study.sign_in(token)):
        return _page(tag("p", _UNKNOWN), 404)
    kinds = [kind for kind in participant.kinds if not roles or kind.role in roles]
    has_one_role = len({kind.role for kind in kinds}) == 1
    page = kinds[0].page.lower() if has_one_role else ""  # Home offers the choice
    return _with_cookie(request, page, cookie_name(study), token)


def _with_cookie(request: Request, page: str, name: str, token: str) -> Response:
    response = RedirectResponse(f"../{page}", 303, _PRIVATE)
    public = public_address()
    secure = public.is_secure if public else request.url.scheme == "https"
    path = path_prefix() or "/"
    response.set_cookie(name, token, _COOKIE_SECONDS, path=path, httponly=True, secure=secure)
    if path != "/":
        # One left from serving this study without the prefix would be read instead of the new one.
        response.delete_cookie(name, "/")
    return response


def _unless_the_study_fails(route: _Handler) -> _Handler:
    def guarded(request: Request) -> Response:
        try:
            return route(request)
        except StorageError as error:
            report_outage(error)
            return _page(tag("p", "The study cannot take you in just now. Please try again."), 503)

    return guarded


@_unless_the_study_fails
def _join(request: Request) -> Response:
    if not isinstance(study := hosted(), Study):
        if is_presenters(key := request.path_params["token"]):
            return _with_cookie(request, "", presenters_cookie(), key)
        return _page(tag("p", _UNKNOWN), 404)
    cookie = request.cookies.get(cookie_name(study), "")
    return _signed_in(request, study, study.join(request.path_params["token"], cookie))


@_unless_the_study_fails
def _open(request: Request) -> Response:
    if not isinstance(study := hosted(), Study):
        return _page(tag("p", _UNKNOWN), 404)
    if request.method != "POST":
        # Mail scanners open a link, and some run its scripts. Only a click takes a place.
        form = tag("form", tag("button", "Take part"), method="post", onsubmit=_ONCE)
        return _page(Html(tag("p", "A study of how sentences are ordered.") + form))
    worker = request.query_params.get(WORKER_PARAMETER, "")
    cookie = request.cookies.get(cookie_name(study), "")
    try:
        entry = study.enter(request.path_params["token"], worker, cookie)
    except NotAllowed as error:
        return _page(tag("p", error), 403)
    return _signed_in(request, study, *entry)


# Streamlit puts only its own routes under server.baseUrlPath.
ROUTES = [
    Route(path_prefix() + "/join/{token}", _join),
    Route(path_prefix() + "/open/{token}", _open, methods=["GET", "POST"]),
    Route(path_prefix() + "/desk/{kind}", desk, methods=["POST"]),
    Route(path_prefix() + "/r/{code}", phone_page),
    Route(path_prefix() + "/r/{code}/step", phone_step),
    Route(path_prefix() + "/r/{code}/answer", phone_answer, methods=["POST"]),
    Route(path_prefix() + "/projector", projector, methods=["POST"]),
    Route(path_prefix() + "/download/{key}", download),
    Route(path_prefix() + "/health", health),
]
