"""The tabs of the Manage page."""
