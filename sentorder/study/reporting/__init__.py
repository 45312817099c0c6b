"""A study as what `report` takes, and the tables and files that need more than its grades."""
