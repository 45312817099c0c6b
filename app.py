"""The app. `streamlit run app.py` opens the demo; `sentorder serve STUDY` opens a study."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.middleware import Middleware

from sentorder.server import hosting, routes
from sentorder.server.static import StaticFiles
from sentorder.ui import figures, frame


def main() -> None:
    # Given a callable from this file, Streamlit finds the pages beside it but never runs one alone.
    frame.run_page()


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    async with hosting.lifespan(app):
        figures.prepare(hosting.hosted_study())
        yield


app = st.App(main, routes=routes.ROUTES, middleware=[Middleware(StaticFiles)], lifespan=lifespan)
