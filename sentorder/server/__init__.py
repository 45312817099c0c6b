"""Hosting a study, and the HTTP routes. No pages."""
