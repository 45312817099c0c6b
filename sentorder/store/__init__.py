"""A study in its database. The only SQL."""
