"""The methods of docs/methods/bottom-up.md."""
