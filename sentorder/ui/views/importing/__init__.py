"""Importing topics: choosing files, the preview, and correcting a topic in it."""
