"""Splitting, content words, similarity, and aligning a sentence to its source."""
