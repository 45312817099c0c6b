"""Opening, upgrading and copying a database of either kind."""
