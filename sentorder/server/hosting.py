"""What this server holds: a study or the demo."""

import gc
import os
import secrets
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing
from pathlib import Path

import streamlit as st

from sentorder import open_study
from sentorder.demo import Demo
from sentorder.jobs import Worker
from sentorder.scratch import scratch_folder
from sentorder.server.address import network_address, public_address
from sentorder.study import Study

STUDY_VARIABLE = "SENTORDER_STUDY"  # tells the app which study to open
REVOKED = (
    "Your link has been revoked or replaced. Ask the study's owner for a new one; an answer "
    "that was not yet saved is sent when you open it in this browser."
)
FOR_FIGURES = Worker()
_MOST_OPEN_FILES = 10_240  # macOS may refuse more
_hosted: list[Study | Demo] = []
_scratch: list[Path] = []
_presenters_key: list[str] = []


def hosted() -> Study | Demo:
    return _hosted[0]


def hosted_study() -> Study:
    return opened.current.study if isinstance(opened := hosted(), Demo) else opened


def scratch() -> Path:
    """A private folder that lasts as long as the server."""
    return _scratch[0]


def cookie_name(study: Study) -> str:
    """Cookies ignore the port, so two studies on one machine need two names."""
    return f"sentorder-{study.uid}"


def presenters_cookie() -> str:
    """Not named after the study, which Reset replaces."""
    return f"sentorder-demo-{st.get_option('server.port')}"


def is_open_demo() -> bool:
    """A demo needs no sign-in for as long as only this machine can reach it."""
    is_private = st.get_option("server.address") in ("127.0.0.1", "localhost", "::1")
    return isinstance(hosted(), Demo) and is_private and not public_address()


def is_presenters(key: str) -> bool:
    return secrets.compare_digest(key.encode(errors="replace"), _presenters_key[0].encode())


def token_in(cookies: Mapping[str, str]) -> str:
    if isinstance(opened := hosted(), Demo):
        is_in = is_open_demo() or is_presenters(cookies.get(presenters_cookie(), ""))
        return opened.current.token if is_in else ""
    return cookies.get(cookie_name(opened), "")


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    location = os.environ.get(STUDY_VARIABLE)
    opened: Study | Demo = open_study(location) if location else Demo()
    with closing(opened), scratch_folder() as folder:
        _hosted[:], _scratch[:] = [opened], [folder]
        _presenters_key[:] = [secrets.token_hex(16)]
        _announce(opened)
        _tune_for_many_pages()
        allow_many_connections()
        yield


def _tune_for_many_pages() -> None:
    # The libraries stay for good, and searching them for garbage would stall every page.
    gc.freeze()
    gc.set_threshold(10_000)
    # After each SQL call, a thread waits this long for one that computes, such as the owner's.
    sys.setswitchinterval(0.0002)


def allow_many_connections() -> None:
    """Each counts as an open file, and macOS starts a program with 256: too few for a hall."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(_MOST_OPEN_FILES, hard)), hard))


def own_address() -> str:
    host = st.get_option("server.address") or "0.0.0.0"
    host = network_address() if host in ("0.0.0.0", "::") else host
    return f"http://{f'[{host}]' if ':' in host else host}:{st.get_option('server.port')}"


def _announce(opened: Study | Demo) -> None:
    address = own_address()
    if public := public_address():
        print(f"The proxy must pass {public.url}/ to {address}{public.prefix}/", file=sys.stderr)
        address = public.url
    if isinstance(opened, Study):
        opened.remember("address", address)
        link = opened.owner_link()
        greeting = (
            f"Serving {opened.name}. Ctrl+C stops it. The owner's link, until the next start:"
        )
    elif is_open_demo():
        link, greeting = address, "The demo is ready. Ctrl+C stops it. Open:"
    else:
        link = f"{address}/join/{_presenters_key[0]}"
        greeting = "The demo is ready. Ctrl+C stops it. The presenter's link, to keep to yourself:"
    print(greeting, file=sys.stderr, flush=True)
    print(link, flush=True)
    if not st.get_option("server.headless"):
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
