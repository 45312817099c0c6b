"""Tables and figures, and their forms as HTML, text, CSV, LaTeX and pictures."""
