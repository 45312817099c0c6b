"""A reader for each kind of input. Each makes drafts of topics."""
