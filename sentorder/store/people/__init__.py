"""Who takes part, how they sign in, and what they are told."""
