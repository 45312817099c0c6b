"""Running methods over a corpus and scoring them. Knows nothing of storage."""
