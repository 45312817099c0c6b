"""The methods of docs/methods/preferences.md."""
