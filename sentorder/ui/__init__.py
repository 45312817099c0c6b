"""The parts of the app. The only Streamlit in the package."""
