"""The methods of docs/methods/adjacency.md."""
