"""The methods of docs/methods/context.md."""
