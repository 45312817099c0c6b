"""Tables, charts and exports. Knows nothing of Streamlit."""
