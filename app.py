"""The app. `streamlit run app.py` opens the demo; `sentorder serve STUDY` opens a study."""

import streamlit as st

from sentorder.server import hosting, routes
from sentorder.ui import frame


def main() -> None:
    # Given a callable from this file, Streamlit finds the pages beside it but never runs one alone.
    frame.run_page()


app = st.App(main, routes=routes.ROUTES, lifespan=hosting.lifespan)
