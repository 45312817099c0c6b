"""Runs of the methods, and what they made."""
