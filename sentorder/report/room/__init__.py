"""What a live room is shown, and what the reveal sets beside its answers."""
