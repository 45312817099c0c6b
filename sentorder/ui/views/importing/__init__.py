"""Importing topics: choosing files, the preview, and mending a topic in it."""
