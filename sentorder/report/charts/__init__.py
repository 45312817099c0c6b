"""Altair charts. Name each channel's class, as in `alt.X("low:Q")`: a bare text costs 15 ms."""
