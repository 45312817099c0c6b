"""Tables of orderings, scores and grades that were made elsewhere."""
