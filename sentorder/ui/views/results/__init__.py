"""The tabs of the Results page."""
