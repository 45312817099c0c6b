"""Live rooms: what an audience is shown, and what it answers. No other figure reads them."""
